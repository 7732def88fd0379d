"""Cuts a diff into changes: runs of lines, and what happens to a file as a whole."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.git import Commit, Entry, Repository
from bot.git.diffs import FileDiff, file_diffs
from bot.model import TreeId
from bot.picking.resolve.text import Lines, Span, decode


class File:
    """One file of a diff, whose lines are read when they are first needed."""

    def __init__(self, repo: Repository, diff: FileDiff) -> None:
        self._repo = repo
        self.diff = diff
        self.path = diff.path

    @cached_property
    def before(self) -> Lines:
        return read_lines(self._repo, self.diff.before) if self.diff.runs else ()

    @cached_property
    def after(self) -> Lines:
        return read_lines(self._repo, self.diff.after) if self.diff.runs else ()


@dataclass(eq=False)
class Part:
    """One change. Each of its lines starts with + or -; blank lines are left out."""

    file: File
    lines: list[str]
    span: Span | None = None
    """None for a change to the file as a whole, which one line starting with ! describes."""

    def signed(self, sign: str) -> list[str]:
        return [line[1:] for line in self.lines if line[0] == sign]


def read_lines(repo: Repository, entry: Entry | None) -> Lines:
    data = repo.read_blob(entry.sha) if entry and entry.is_file else b""
    return tuple(line.removesuffix("\n") for line in decode(data))


def parts_between(repo: Repository, before: TreeId, after: TreeId) -> list[Part]:
    files = (File(repo, diff) for diff in file_diffs(repo, before, after))
    return [part for file in files for part in _parts(file)]


def _parts(file: File) -> Iterator[Part]:
    yield from (Part(file, [f"!{text}"]) for text in _as_a_whole(file.diff))
    for span in (Span(*run) for run in file.diff.runs):
        old, new = file.before[span.start : span.end], file.after[span.new_start : span.new_end]
        signed = [*(f"-{line}" for line in old), *(f"+{line}" for line in new)]
        if lines := [line for line in signed if line[1:].strip()]:
            yield Part(file, lines, span)


def _as_a_whole(diff: FileDiff) -> Iterator[str]:
    before, after = diff.before, diff.after
    if diff.old_path != diff.path:
        yield f"renamed from {diff.old_path}"
    if after is None:
        yield "deleted"
        return
    if after.mode != (before.mode if before else "100644"):
        yield f"mode {after.mode}"
    if not diff.runs and (before is None or before.sha != after.sha):
        yield f"{'submodule at' if after.is_submodule else 'content'} {after.sha}"


def parts_of_fix(repo: Repository, commits: Sequence[Commit]) -> list[Part]:
    """Cut up what the commits do together, so that work which a later one redoes counts once."""
    stretches: list[tuple[TreeId, TreeId]] = []
    for commit in commits:
        if stretches:
            start, end = stretches[-1]
            merge = None if repo.parent_tree(commit) == end else repo.apply(commit, end)
            if merge is None or not merge.conflicts:
                stretches[-1] = start, merge.tree if merge else commit.tree
                continue
        stretches.append((repo.parent_tree(commit), commit.tree))
    parts: list[Part] = []
    for start, end in stretches:
        later = parts_between(repo, start, end)
        _cancel(parts, later)
        parts += later
    return [part for part in parts if part.lines]


def _cancel(earlier: Sequence[Part], later: Sequence[Part]) -> None:
    """Drop each line that one commit adds and a later one removes again."""
    added: dict[tuple[str, str], list[Part]] = {}
    for part in earlier:
        for text in part.signed("+"):
            added.setdefault((part.file.path, text), []).append(part)
    for part in later:
        for text in part.signed("-"):
            if holders := added.get((part.file.diff.old_path, text)):
                holders.pop().lines.remove(f"+{text}")
                part.lines.remove(f"-{text}")
