"""The three versions of a file, and the hunks in which they conflict."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

Lines = tuple[str, ...]

_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_WORD = re.compile(r"\w+|[^\w\s]")


def decode(data: bytes) -> Lines:
    """Split as git does, at line feeds only, and keep every byte."""
    return tuple(_LINE.findall(data.decode(errors="surrogateescape")))


def encode(lines: Iterable[str]) -> bytes:
    return "".join(lines).encode(errors="surrogateescape")


def words(text: str) -> list[str]:
    return _WORD.findall(text)


def names_in(lines: Iterable[str]) -> frozenset[str]:
    """The words of some lines, without their punctuation."""
    return frozenset(re.findall(r"\w+", " ".join(lines)))


def likeness(one: frozenset[str], other: frozenset[str]) -> float:
    """How much two sets of words share, from 0 to 1."""
    return 2 * len(one & other) / (len(one) + len(other) or 1)


def filled(lines: Iterable[str]) -> list[str]:
    return [line for line in lines if line.strip()]


def stripped(lines: Iterable[str]) -> frozenset[str]:
    return frozenset(line.strip() for line in filled(lines))


def occurrences(needle: Sequence[str], lines: Sequence[str]) -> list[int]:
    size = len(needle)
    return [
        at
        for at in range(len(lines) - size + 1)
        if lines[at] == needle[0] and tuple(lines[at : at + size]) == tuple(needle)
    ]


@dataclass(frozen=True)
class Span:
    """The base's lines start..end became a side's lines new_start..new_end."""

    start: int
    end: int
    new_start: int
    new_end: int


def unchanged(spans: Iterable[Span], size: int) -> dict[int, int]:
    """Where a side has each of the base's `size` items that its spans leave alone."""
    places: dict[int, int] = {}
    old = new = 0
    for span in (*spans, Span(size, size, 0, 0)):
        places.update((at, new + at - old) for at in range(old, span.start))
        old, new = span.end, span.new_end
    return places


@dataclass(frozen=True)
class Edit:
    """Replaces the target's lines start..end."""

    start: int
    end: int
    lines: Lines


def apply(lines: Lines, edits: Iterable[Edit]) -> Lines | None:
    """None if edits overlap or run lines together. Insertions at one place keep their order."""
    result: list[str] = []
    done = 0
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        if edit.start < done:
            return None
        result += lines[done : edit.start] + edit.lines
        done = edit.end
    result += lines[done:]
    return tuple(result) if all(line.endswith("\n") for line in result[:-1]) else None


@dataclass(frozen=True)
class History:
    """The lines that the source's branch changed in commits which the target lacks."""

    added: frozenset[str] = frozenset()
    removed: frozenset[str] = frozenset()

    @cached_property
    def retired(self) -> frozenset[str]:
        """The removed lines, without the white space around them."""
        return stripped(self.removed)

    def explains(self, base: Lines, target: Lines) -> bool:
        """Whether the target's lines are an earlier version of the base's, and not its own work."""
        old, new = ([line.removesuffix("\n") for line in filled(side)] for side in (target, base))
        changed = self.added | self.removed
        if [one for one in old if one not in changed] != [one for one in new if one not in changed]:
            return False
        return {*old} - {*new} <= self.removed and {*new} - {*old} <= self.added


@dataclass(frozen=True)
class Versions:
    path: str
    base: Lines
    target: Lines
    source: Lines
    target_spans: tuple[Span, ...]
    source_spans: tuple[Span, ...]
    statements: tuple[tuple[int, int], ...] = ()
    """Runs of the base's lines that no hunk may cut in two."""
    union: bool = False
    """Whether the attribute merge=union is set."""
    history: Callable[[], History] = History
    elsewhere: frozenset[int] = frozenset()
    """Where the changes start whose passage another file of the target holds. They stay open."""
    needed: frozenset[str] = frozenset()
    """Names that the merged file uses, and must import if either side does."""

    @cached_property
    def kept(self) -> dict[int, int]:
        """Where the target has each line of the base that it left alone."""
        return unchanged(self.target_spans, len(self.base))

    @cached_property
    def own_lines(self) -> frozenset[str]:
        """The lines that the target has in places where the base has not, without their margins."""
        runs = (self.target[span.new_start : span.new_end] for span in self.target_spans)
        return stripped(line for run in runs for line in run)

    def hunks(self) -> list["Hunk"]:
        """Every change of the source, grouped with the changes of the target that it touches."""
        changes = (*self.target_spans, *self.source_spans)
        extents: list[tuple[int, int]] = []
        for start, end in sorted(map(self._extent, changes)):
            if extents and start <= extents[-1][1]:
                start, reach = extents.pop()
                end = max(end, reach)
            extents.append((start, end))
        pairs = zip(_cut(self.target_spans, extents), _cut(self.source_spans, extents), strict=True)
        return [
            Hunk(self, in_target, in_source, ours, theirs)
            for (in_target, ours), (in_source, theirs) in pairs
            if theirs
        ]

    def _extent(self, span: Span) -> tuple[int, int]:
        start, end = span.start, span.end
        for first, last in self.statements:
            if span.start < last and first < span.end:
                start, end = min(start, first), max(end, last)
        return start, end


def _cut(
    spans: Sequence[Span], extents: Iterable[tuple[int, int]]
) -> Iterator[tuple[Span, tuple[Span, ...]]]:
    """For each extent of the base: what it became on one side, and by which changes."""
    waiting = deque(spans)
    shift = 0
    for start, end in extents:
        inside = []
        new_start = start + shift
        while waiting and waiting[0].start <= end:
            inside.append(span := waiting.popleft())
            shift = span.new_end - span.end
        yield Span(start, end, new_start, end + shift), tuple(inside)


@dataclass(frozen=True)
class Hunk:
    file: Versions
    in_target: Span
    in_source: Span
    target_spans: tuple[Span, ...]
    source_spans: tuple[Span, ...]

    @property
    def base(self) -> Lines:
        return self.file.base[self.in_target.start : self.in_target.end]

    @property
    def target(self) -> Lines:
        return self.file.target[self.in_target.new_start : self.in_target.new_end]

    @property
    def source(self) -> Lines:
        return self.file.source[self.in_source.new_start : self.in_source.new_end]

    @property
    def conflicts(self) -> bool:
        return bool(self.target_spans) and self.target != self.source

    @property
    def inherited(self) -> bool:
        """Whether the target differs from the base only in that it lacks some commits."""
        return self.file.history().explains(self.base, self.target)

    def becomes(self, lines: Iterable[str]) -> Edit:
        return Edit(self.in_target.new_start, self.in_target.new_end, tuple(lines))

    def holds(self, edit: Edit) -> bool:
        return self.in_target.new_start <= edit.start and edit.end <= self.in_target.new_end

    def after(self, edits: Iterable[Edit]) -> Lines:
        """What stands in the hunk's place once the edits are made."""
        start, end = self.in_target.new_start, self.in_target.new_end
        result = apply(self.file.target, filter(self.holds, edits)) or ()
        return result[start : end + len(result) - len(self.file.target)]
