"""What the checks need to know of a source file, in the same form for every language."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Call:
    name: str
    rows: range
    positional: int
    keywords: tuple[str, ...] = ()


@dataclass(frozen=True)
class Signature:
    """What a function takes, without `self`."""

    name: str
    rows: range
    positional: tuple[str, ...]
    required: frozenset[str]
    keywords: frozenset[str] = frozenset()
    more_positional: bool = False
    more_keywords: bool = False

    def accepts(self, call: Call) -> bool:
        given = set(self.positional[: call.positional])
        return (
            (self.more_positional or call.positional <= len(self.positional))
            and (self.more_keywords or self.keywords.issuperset(call.keywords))
            and given.isdisjoint(self.keywords.intersection(call.keywords))
            and self.required <= given.union(call.keywords)
        )

    def accepts_all_of(self, other: "Signature") -> bool:
        """Whether the shortest and the longest call of another version fit this one too."""
        named = tuple(other.keywords.difference(other.positional))
        least = sum(name in other.required for name in other.positional)
        calls = (
            Call("", self.rows, least, tuple(other.required.intersection(named))),
            Call("", self.rows, len(other.positional), named),
        )
        return other.keywords <= self.keywords and all(map(self.accepts, calls))


class Code(Protocol):
    """A parsed file. Rows count from 1."""

    @property
    def errors(self) -> int:
        """How many places the parser could not read."""

    @property
    def calls(self) -> list[Call]:
        """The calls whose arguments can be counted."""

    @property
    def signatures(self) -> list[Signature]: ...

    def doubled(self) -> Counter[str]:
        """How often each name is defined again in a scope that has it already."""

    def undefined(self, source: "Code") -> set[str]:
        """The names that are used here without a definition in reach."""

    def borrowed(self, rows: Collection[int]) -> set[str]:
        """The names on these rows that some other file may define."""

    def imports(self, rows: Collection[int]) -> Iterator[tuple[str, str]]:
        """The modules or headers that these rows bring in, each with a name from it or ""."""
