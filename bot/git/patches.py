"""What many commits change, asked of few processes: their paths, and their lines."""

import codecs
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.git.process import decode
from bot.git.repository import Repository
from bot.model import CommitId

_OPTIONS = ("-r", "--patch", "--unified=0", "--no-renames", "--no-ext-diff", "--no-prefix")
_COMMITS_AT_ONCE = 200


class Line(NamedTuple):
    path: str
    added: bool
    text: bytes
    """Without the white space around it. Blank lines are left out."""


def changed_lines(repo: Repository, before: str, after: str) -> set[Line]:
    output = repo.git.run("diff-tree", *_OPTIONS, "--end-of-options", before, after, "--").stdout
    return {line for _, lines in _parse(output) for line in lines}


def lines_of_commits(
    repo: Repository, commits: Sequence[CommitId], paths: Sequence[str]
) -> Iterator[tuple[CommitId, set[Line]]]:
    """The lines that each commit changes in these paths. Merges have none."""
    for output in _diff_each(repo, commits, *_OPTIONS, "--", *paths):
        yield from _parse(output)


def paths_of_commits(
    repo: Repository, commits: Sequence[CommitId]
) -> Iterator[tuple[CommitId, list[str]]]:
    """The paths that each commit changes. Merges and empty commits are left out."""
    for output in _diff_each(
        repo, commits, "-r", "-z", "--raw", "--no-renames", "--ignore-submodules=none"
    ):
        found: dict[CommitId, list[str]] = {}
        fields = iter(decode(output).split("\0")[:-1])
        for field in fields:
            if field.startswith(":"):
                found[next(reversed(found))].append(next(fields))
            else:
                found[CommitId(field)] = []
        yield from found.items()


def _diff_each(repo: Repository, commits: Sequence[CommitId], *options: str) -> Iterator[bytes]:
    for start in range(0, len(commits), _COMMITS_AT_ONCE):
        asked = "".join(f"{sha}\n" for sha in commits[start : start + _COMMITS_AT_ONCE])
        yield repo.git.run("diff-tree", "--stdin", "--root", *options, stdin=asked.encode()).stdout


def _parse(output: bytes) -> Iterator[tuple[CommitId, set[Line]]]:
    commit, path, in_hunk = CommitId(""), "", False
    lines: set[Line] = set()
    for row in output.split(b"\n"):
        if in_hunk and row.startswith((b"+", b"-")):
            if text := row[1:].strip():
                lines.add(Line(path, row.startswith(b"+"), text))
        elif row.startswith((b"@@", b"diff ")):
            in_hunk = row.startswith(b"@@")
        elif row.startswith((b"--- ", b"+++ ")) and row[4:] != b"/dev/null":
            name = row[4:].removesuffix(b"\t")
            path = decode(codecs.escape_decode(name[1:-1])[0] if name.startswith(b'"') else name)
        elif len(row) in (40, 64) and row.isalnum():
            if lines:
                yield commit, lines
            commit, lines, in_hunk = CommitId(row.decode()), set(), False
    if lines:
        yield commit, lines
