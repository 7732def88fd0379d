"""What a plan is made from, and what it says."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum

Numbers = tuple[int, ...]


@dataclass(frozen=True)
class Entry:
    """A PR that needs nothing but validation before it merges."""

    number: int
    alone: bool = False
    """It shares no batch, for example because a waiver of its must excuse no other PR."""
    added_tests: tuple[str, ...] = ()
    batch: Numbers = ()
    """The batch that the last plan put it in."""


@dataclass(frozen=True)
class Queue:
    entries: tuple[Entry, ...]
    """In the order in which they are to merge."""
    batch: int = 1
    """The most PRs that are tested as one tree."""
    concurrency: int = 1
    """Another batch starts only while fewer PRs than this wait for their results."""


@dataclass(frozen=True)
class Stack:
    """Some PRs as one tree, on top of the branch and of the PRs ahead of them."""

    members: Numbers
    ahead: Numbers = ()
    failures_of: Numbers = ()
    """In a search, the batch that failed. Only what failed there is run."""
    narrow: bool = False
    """Run only the tests that failed, and not the whole of each validation that did."""
    thorough: bool = False
    """Rerun its failed tests on both sides, as for a single PR, to tell which of them are flaky."""
    again: bool = False
    """Run it although it has a result."""


@dataclass(frozen=True)
class Untried:
    pass


@dataclass(frozen=True)
class Running:
    pass


@dataclass(frozen=True)
class Passed:
    pass


@dataclass(frozen=True)
class Failed:
    suspects: Numbers = ()
    """The members that touch what failed."""
    tests: frozenset[str] = frozenset()
    """The tests that failed, if all of them can be run by themselves."""
    repeated: bool = False
    """This tree has failed in more than one run."""
    intermittent: bool = False
    """In a search, each test that failed also passed in another try."""


@dataclass(frozen=True)
class NoBaseline:
    """The runner gave up on the tree underneath, so no run on top of that could be judged."""


@dataclass(frozen=True)
class Clash:
    """One PR can't be put on top of those before it, so there is no tree to test."""

    number: int


StackResult = Untried | Running | Passed | Failed | NoBaseline | Clash
StackEvidence = Callable[[Stack], StackResult]
"""Looks up what is known of a stack. It starts nothing, and always gives the same answer."""


@dataclass(frozen=True)
class Culprit:
    number: int
    shown_by: Stack
    """A stack that fails, and that passes without this PR."""
    cleared: Numbers = ()
    """The PRs that were run without it. If that was a run in full, they need no other."""


class Stage(StrEnum):
    """How far a queued PR has got. These values are stored."""

    UNEXAMINED = "unexamined"
    """An upgrade has brought it over, and the gate has yet to learn what a plan needs of it."""
    WAITING = "waiting"
    TESTING = "testing"
    SEARCHING = "searching"
    """Its batch has failed, and the culprit is being looked for."""
    PASSED = "passed"
    CLASHING = "clashing"
    """It conflicts with a PR ahead of it, or builds on one, and waits for that to merge."""


@dataclass(frozen=True)
class Place:
    stage: Stage
    batch: Numbers = ()
    rounds: int = 0
    """How many runs, one after another, are likely to come before its own."""


@dataclass(frozen=True)
class Plan:
    merge: Numbers
    """The PRs at the front that have passed as one tree, in order."""
    validate: tuple[Stack, ...]
    """The stacks to start or to keep running. Any other run of the queue is to be cancelled."""
    culprits: tuple[Culprit, ...]
    places: Mapping[int, Place]
    """For every PR but the culprits."""
