"""Questions about lines: what differs, who changed it, and where it occurs."""

import re
import tempfile
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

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
    return set(_grep(repo, tree, words, suffixes, seconds, "-h", "-o", "-w").split())


def files_with(
    repo: Repository,
    tree: TreeId,
    texts: Collection[str],
    suffixes: Collection[str],
    seconds: float,
) -> list[str]:
    """The files with one of these suffixes that hold one of the texts, each a part of a line."""
    names = _grep(repo, tree, texts, suffixes, seconds, "-l", "-z").split("\0")
    return [name.removeprefix(f"{tree}:") for name in names if name]


def _grep(
    repo: Repository,
    tree: TreeId,
    texts: Collection[str],
    suffixes: Collection[str],
    seconds: float,
    *options: str,
) -> str:
    if not texts:
        return ""
    # One pattern: with several, git's time grows with the square of a file's length.
    pattern = "|".join(_SPECIAL.sub(r"\\\g<0>", text) for text in texts)
    globs = ["*" + _SPECIAL.sub(r"\\\g<0>", suffix) for suffix in suffixes]
    variables = {**repo.git.variables, "GIT_LITERAL_PATHSPECS": "0", "LC_ALL": "C"}
    done = replace(repo.git, variables=variables).run(
        *_GREP, *options, "-f", "-", tree, "--", *globs,
        stdin=encode(pattern), ok=(0, 1), seconds=seconds,
    )  # fmt: skip
    return decode(done.stdout)


def merge_attribute(repo: Repository, tree: TreeId, path: str) -> str:
    """The path's `merge` attribute by the tree's own files, as `git check-attr` words it."""
    names = [str(folder / ".gitattributes") for folder in PurePosixPath(path).parents]
    rows = [
        f"{entry.mode} {entry.sha}\t{name}\0"
        for name in names
        if (entry := repo.entry(tree, name)) and entry.is_file
    ]
    if not rows:
        return "unspecified"
    # git 2.39 reads attributes from an index, but not from a tree.
    with tempfile.TemporaryDirectory(prefix="pickgate-") as folder:
        variables = {**repo.git.variables, "GIT_INDEX_FILE": f"{folder}/index"}
        git = replace(repo.git, variables=variables).configured({"core.splitIndex": "false"})
        git.run("update-index", "-z", "--index-info", stdin=encode("".join(rows)))
        return git.text("check-attr", "-z", "--cached", "merge", "--", path).split("\0")[2]
