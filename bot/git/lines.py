"""Questions about lines: what differs, who changed it, and where it occurs."""

import re
import tempfile
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from bot.git.objects import Entry
from bot.git.process import decode, encode
from bot.git.repository import Repository
from bot.model import CommitId, TreeId

_MOST_HISTORY = 20_000
_PLAIN_DIFF = ("--no-ext-diff", "--no-textconv", "--no-color", "--inter-hunk-context=0")
_HUNK_HEADER = re.compile(rb"@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@")
_SPECIAL = re.compile(r"[.\[\\()*+?{|^$]")
_GREP = ("grep", "-I", "-E", "--no-color", "--no-line-number", "--no-column", "--no-textconv")


@dataclass(frozen=True)
class Patch:
    """The lines that one commit added to some files, and removed from them."""

    commit: CommitId
    added: frozenset[str]
    removed: frozenset[str]


def differences(
    repo: Repository, old: str, new: str, *, by_indentation: bool
) -> list[tuple[int, int, int, int]]:
    """Each run of changed lines between two blobs: start and end in the old, then in the new.

    Where a run could slide, `by_indentation` aligns it with the code's blocks. Merges don't.
    """
    sliding = "--indent-heuristic" if by_indentation else "--no-indent-heuristic"
    # Without context git trims the common end first, and can align differently from a merge.
    options = (*_PLAIN_DIFF, "--text", "--histogram", "--unified=1", sliding)
    git = repo.git.configured({"diff.suppressBlankEmpty": "false"})
    runs: list[tuple[int, int, int, int]] = []
    position = None
    for row in git.run("diff", *options, old, new, "--").stdout.split(b"\n"):
        if header := _HUNK_HEADER.match(row):
            position = (int(header[1]) - (header[2] != b"0"), int(header[3]) - (header[4] != b"0"))
        elif position and row[:1] in (b" ", b"-", b"+"):
            start, new_start = position
            position = (start + (row[:1] != b"+"), new_start + (row[:1] != b"-"))
            if row[:1] != b" ":
                if runs and runs[-1][1::2] == (start, new_start):
                    start, _, new_start, _ = runs.pop()
                runs.append((start, position[0], new_start, position[1]))
    return runs


def missing_commits(
    repo: Repository, tips: Sequence[CommitId], onto: CommitId, *, seconds: float
) -> list[CommitId]:
    """The commits of `tips` that are not in the history of `onto`, children before parents."""
    asked = ("rev-list", "--date-order", f"--max-count={_MOST_HISTORY}", *tips, f"^{onto}", "--")
    return list(map(CommitId, decode(repo.git.run(*asked, seconds=seconds).stdout).split()))


def patches(
    repo: Repository, commits: Sequence[CommitId], paths: Sequence[str], *, seconds: float
) -> list[Patch]:
    """What each commit did to these paths; a merge, against its first parent."""
    options = (*_PLAIN_DIFF, "-r", "-M", "--unified=0", "--diff-merges=first-parent", "--root")
    listed = "".join(f"{commit}\n" for commit in commits).encode()
    asked = ("diff-tree", "--stdin", "--format=%x00%H", *options, "--", *paths)
    found = []
    for entry in (b"\n" + repo.git.run(*asked, stdin=listed, seconds=seconds).stdout).split(
        b"\n\0"
    ):
        commit, *rows = decode(entry).split("\n")
        added, removed = (
            frozenset(row[1:] for row in rows if row.startswith(sign)) for sign in "+-"
        )
        if commit:
            found.append(Patch(CommitId(commit), added, removed))
    return found


def size(repo: Repository, commit: CommitId) -> tuple[int, int]:
    """How many files and lines a commit changes."""
    found = repo.commit(commit)
    asked = ("diff-tree", "-r", "-M", "--numstat", repo.parent_tree(found), found.tree)
    rows = [row.split(b"\t")[:2] for row in repo.git.run(*asked).stdout.splitlines()]
    return len(rows), sum(int(count) for row in rows for count in row if count.isdigit())


def words_in(
    repo: Repository,
    tree: TreeId,
    words: Collection[str],
    suffixes: Collection[str],
    seconds: float,
) -> set[str]:
    """Those of the words that some file of the tree with one of these suffixes holds."""
    return set(_grep(repo, tree, any_of(words), suffixes, seconds, "-h", "-o", "-w").split())


def files_with(
    repo: Repository,
    tree: TreeId,
    texts: Collection[str],
    suffixes: Collection[str],
    seconds: float,
) -> list[str]:
    """The files with one of these suffixes that hold one of the texts, each a part of a line."""
    names = _grep(repo, tree, any_of(texts), suffixes, seconds, "-l", "-z").split("\0")
    return [name.removeprefix(f"{tree}:") for name in names if name]


def any_of(texts: Collection[str]) -> str:
    """An extended regular expression for any of these texts, as they are."""
    # One pattern: with several, git's time grows with the square of a file's length.
    return "|".join(_SPECIAL.sub(r"\\\g<0>", text) for text in sorted(texts))


def matches_in(
    repo: Repository, tree: TreeId, pattern: str, suffixes: Collection[str], seconds: float
) -> dict[str, set[str]]:
    """For each run of whole words that an extended expression matches, the files that hold it."""
    found: dict[str, set[str]] = {}
    for row in _grep(repo, tree, pattern, suffixes, seconds, "-o", "-w", "-z").split("\n"):
        name, _, text = row.partition("\0")
        if text:
            found.setdefault(text, set()).add(name.removeprefix(f"{tree}:"))
    return found


def all_paths(repo: Repository, tree: TreeId) -> list[str]:
    return repo.git.text("ls-tree", "-r", "-z", "--name-only", tree).split("\0")[:-1]


def _grep(
    repo: Repository,
    tree: TreeId,
    pattern: str,
    suffixes: Collection[str],
    seconds: float,
    *options: str,
) -> str:
    if not pattern:
        return ""
    globs = ["*" + _SPECIAL.sub(r"\\\g<0>", suffix) for suffix in suffixes]
    variables = {**repo.git.variables, "GIT_LITERAL_PATHSPECS": "0", "LC_ALL": "C"}
    done = replace(repo.git, variables=variables).run(
        *_GREP, *options, "-f", "-", tree, "--", *globs,
        stdin=encode(pattern), ok=(0, 1), seconds=seconds,
    )  # fmt: skip
    return decode(done.stdout)


def merge_attribute(repo: Repository, tree: TreeId, path: str) -> str:
    """The path's `merge` attribute by the tree's own files, as `git check-attr` words it."""
    return attributes(repo, tree, [path], ["merge"]).get((path, "merge"), "unspecified")


def attribute_files(repo: Repository, tree: TreeId, paths: Collection[str]) -> dict[str, Entry]:
    """The `.gitattributes` files of a tree that have a say on these paths."""
    folders = {folder for path in paths for folder in PurePosixPath(path).parents}
    names = (str(folder / ".gitattributes") for folder in sorted(folders))
    return {name: entry for name in names if (entry := repo.entry(tree, name)) and entry.is_file}


def attributes(
    repo: Repository, tree: TreeId, paths: Collection[str], names: Sequence[str]
) -> dict[tuple[str, str], str]:
    """The value of each named attribute for each path, where the tree's own files specify one."""
    files = attribute_files(repo, tree, paths)
    if not files:
        return {}
    rows = (f"{entry.mode} {entry.sha}\t{name}\0" for name, entry in files.items())
    # git 2.39 reads attributes from an index, but not from a tree.
    with tempfile.TemporaryDirectory(prefix="pickgate-") as folder:
        variables = {**repo.git.variables, "GIT_INDEX_FILE": f"{folder}/index"}
        git = replace(repo.git, variables=variables).configured({"core.splitIndex": "false"})
        git.run("update-index", "-z", "--index-info", stdin=encode("".join(rows)))
        asked = encode("".join(f"{path}\0" for path in paths))
        fields = git.text("check-attr", "-z", "--cached", "--stdin", *names, stdin=asked).split(
            "\0"
        )
    triples = zip(fields[::3], fields[1::3], fields[2::3], strict=False)
    return {(path, name): value for path, name, value in triples if value != "unspecified"}
