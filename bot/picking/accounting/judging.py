"""Says what became of one change of a fix, once it is known which lines the backport has."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from bot import limits
from bot.git import Repository
from bot.model import Difference, Fate, TreeId
from bot.picking.accounting.changes import File, Part, read_lines
from bot.picking.accounting.places import is_in_place, stands_in_place
from bot.picking.resolve.text import Lines, likeness, names_in
from bot.redact import printable, redact

_ALIKE = 0.6
_RELATED = 0.4
_TELLING_CHARS = 12
_MOST_COMPARISONS = 250_000
_SHOWN_LINES = 40
_SHOWN_CHARS = 300
_ELSEWHERE = "the same lines, in another place or order"


@dataclass
class Match:
    """One change of the fix, and the backport's changes that carry it."""

    part: Part
    home: str
    """The path that the backport has for the fix's file."""
    missing: list[str]
    carriers: list[Part] = field(default_factory=list)
    extra: list[str] = field(default_factory=list)


def is_telling(lines: Iterable[str]) -> bool:
    return any(len(line[1:].strip()) >= _TELLING_CHARS for line in lines)


class Judge:
    def __init__(self, repo: Repository, before: TreeId, after: TreeId) -> None:
        self._repo = repo
        self._before = before
        self._after = after
        self._read: dict[str, Lines] = {}

    def judge(self, match: Match, as_git: bool) -> Difference | None:
        """Say what became of one change. None if it was applied as it is."""
        part, missing = match.part, match.missing
        moved = f"made in {printable(match.home)}" if match.home != part.file.path else ""

        def differs(fate: Fate, remark: str = moved) -> Difference:
            path, line = printable(part.file.path), line_of(part)
            return Difference(fate, path, line, shown(missing), shown(match.extra), remark)

        if as_git:
            return (
                None if match.carriers or self._was_written(match) else differs(Fate.ALREADY_THERE)
            )
        if match.extra:
            if self._drops_a_line(match):
                return differs(Fate.LEFT_OUT, "the rest of this change is adapted")
            writes_the_same = not any(line[0] == "+" for line in (*missing, *match.extra))
            if writes_the_same and part.signed("+") and not self._kept_its_place(match):
                missing = part.lines
                return differs(Fate.ADAPTED, _ELSEWHERE)
            return differs(Fate.ADAPTED)
        if missing and self._is_there(match):
            partly = "the rest of this change is applied" if match.carriers else ""
            return differs(Fate.ALREADY_THERE, partly)
        if missing:
            if self._repo.entry(self._before, match.home) is None and part.file.diff.before:
                return differs(Fate.LEFT_OUT, "the target has no such file")
            return differs(
                Fate.LEFT_OUT, "the rest of this change is applied" * bool(match.carriers)
            )
        if self._kept_its_place(match):
            return differs(Fate.ADAPTED) if moved else None
        missing = part.lines
        return differs(Fate.ADAPTED, _ELSEWHERE)

    def _drops_a_line(self, match: Match) -> bool:
        """Whether a new line has nothing in its place, as the backport's lines stand for others."""
        wanted = [line for line in match.missing if line[0] == "+"]
        written = [line for line in match.extra if line[0] == "+"]
        if len(written) >= len(wanted) or len(written) * len(wanted) > _MOST_COMPARISONS:
            return False
        words = {line: names_in([line]) for line in wanted}
        for names in (names_in([line]) for line in written):
            score, nearest = max((likeness(names, words[line]), line) for line in wanted)
            if score < _RELATED:
                return False
            wanted.remove(nearest)
        # Lines may have been joined, or have been on the target before.
        kept = names_in(written)
        there = {line.strip() for line in self._lines(self._after, match.home)}
        return any(
            is_telling([line])
            and line[1:].strip() not in there
            and 2 * len(words[line] & kept) < len(words[line])
            for line in wanted
        )

    def _was_written(self, match: Match) -> bool:
        """Whether git made this change, in runs that were cut too differently to be paired."""
        before, after = self._lines(self._before, match.home), self._lines(self._after, match.home)
        return any(before.count(line[1:]) != after.count(line[1:]) for line in match.part.lines)

    def _kept_its_place(self, match: Match) -> bool:
        if match.part.signed("+"):
            return stands_in_place(match.part, match.carriers[0].file.after)
        return any(is_in_place(match.part, carrier) for carrier in match.carriers)

    def _is_there(self, match: Match) -> bool:
        """Whether the missing lines need no change: the result is as they would leave it."""
        file = match.part.file
        if match.part.span is None:
            return self._is_so(file, match.home, match.missing[0])
        if self._repo.entry(self._after, match.home) is None:
            return file.diff.after is None
        result = self._lines(self._after, match.home)
        have, wanted = Counter(result), Counter(file.after)
        if match.part.signed("+"):
            gone = (line[1:] for line in match.missing if line[0] == "-")
            return stands_in_place(match.part, result) and all(have[t] <= wanted[t] for t in gone)
        # The target's own version of a line that the fix removes must not pass for its absence.
        others = [names_in([line]) for line in have - wanted if line.strip()]
        removed = [names_in([line]) for line in match.missing if is_telling([line])]
        if len(others) * len(removed) > _MOST_COMPARISONS:
            return False
        return all(have[line[1:]] <= wanted[line[1:]] for line in match.missing) and not any(
            likeness(one, other) >= _ALIKE for one in removed for other in others
        )

    def _is_so(self, file: File, home: str, described: str) -> bool:
        wanted, found = file.diff.after, self._repo.entry(self._after, home)
        if wanted is None or found is None:
            return wanted is found
        if described.startswith("!renamed"):
            return self._repo.entry(self._after, file.diff.old_path) is None
        return (
            wanted.mode == found.mode if described.startswith("!mode") else wanted.sha == found.sha
        )

    def _lines(self, tree: TreeId, path: str) -> Lines:
        entry = self._repo.entry(tree, path)
        if entry is None or not entry.is_file:
            return ()
        if entry.sha not in self._read:
            fits = self._repo.size_of(entry.sha) <= limits.MERGED_FILE_BYTES
            self._read[entry.sha] = read_lines(self._repo, entry) if fits else ()
        return self._read[entry.sha]


def line_of(part: Part) -> int:
    return part.span.new_start + 1 if part.span else 0


def shown(lines: Sequence[str]) -> tuple[str, ...]:
    more = [f"! and {len(lines) - _SHOWN_LINES} more lines"] * (len(lines) > _SHOWN_LINES)
    # Together, since a private key has many lines.
    safe = redact(printable("\n".join(lines))).split("\n") if lines else []
    return (*(line[:_SHOWN_CHARS] for line in safe[:_SHOWN_LINES]), *more)
