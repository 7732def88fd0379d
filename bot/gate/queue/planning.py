"""Decides for a whole branch what to validate, cancel or merge."""

from collections.abc import Sequence

from bot.gate.queue.searching import search
from bot.gate.queue.values import (
    Clash,
    Culprit,
    Entry,
    Failed,
    NoBaseline,
    Numbers,
    Passed,
    Place,
    Plan,
    Queue,
    Running,
    Stack,
    StackEvidence,
    Stage,
    Untried,
)


def plan(queue: Queue, evidence: StackEvidence) -> Plan:
    """Walk down the queue a batch at a time, and put each batch on top of those ahead of it."""
    waiting = list(queue.entries)
    ahead: Numbers = ()
    merge: Numbers = ()
    cleared: Numbers = ()
    undecided = 0
    validate: list[Stack] = []
    culprits: list[Culprit] = []
    places: dict[int, Place] = {}

    def take(numbers: Numbers, place: Place | None) -> None:
        waiting[:] = [entry for entry in waiting if entry.number not in numbers]
        places.update(dict.fromkeys(numbers, place) if place else {})

    while waiting:
        stack, is_full = _next_batch(queue, waiting, ahead, cleared, evidence)
        # While runs are under way, a batch that has room left waits for more PRs.
        may_start = undecided < queue.concurrency and (is_full or not undecided)
        match result := evidence(stack):
            case Clash(number):
                take((number,), Place(Stage.CLASHING, rounds=1))
                continue
            case Passed():
                merge = merge if ahead else stack.members
                take(stack.members, Place(Stage.PASSED, stack.members))
            case Running() | Untried() if may_start or isinstance(result, Running):
                validate.append(stack)
                undecided += len(stack.members)
                take(stack.members, Place(Stage.TESTING, stack.members))
            case Failed() | NoBaseline() if not ahead:
                found = search(stack, result, evidence)
                if isinstance(found, list):
                    culprits += found
                    take(tuple(culprit.number for culprit in found), None)
                    cleared = found[-1].cleared
                    continue
                validate.append(found)
                take(stack.members, Place(Stage.SEARCHING, stack.members, rounds=1))
                break
            case Failed():
                # A PR ahead may be at fault, so the search waits until those have their results.
                # Whoever it is, nothing on top of this tree is worth a run.
                take(stack.members, Place(Stage.SEARCHING, stack.members, rounds=1))
                break
            case _:
                break
        ahead += stack.members

    at_once = -(-queue.concurrency // queue.batch) * queue.batch
    busy = max((place.rounds + 1 for place in places.values()), default=0)
    for index, entry in enumerate(waiting):
        places[entry.number] = Place(Stage.WAITING, rounds=busy + index // at_once)
    return Plan(merge, tuple(validate), tuple(culprits), places)


def _next_batch(
    queue: Queue,
    waiting: Sequence[Entry],
    ahead: Numbers,
    cleared: Numbers,
    evidence: StackEvidence,
) -> tuple[Stack, bool]:
    """Return the batch at the front of `waiting`, and whether it can take no more PRs.

    `cleared` are the PRs that a search has just seen pass, which may have been a run in full.
    """
    largest = _largest_batch(waiting, queue.batch)
    # A run that has begun is not thrown away because more PRs have joined the queue since.
    for members in dict.fromkeys((cleared, waiting[0].batch, largest[:1])):
        if members and members == largest[: len(members)]:
            stack = Stack(members, ahead)
            if not isinstance(evidence(stack), Untried):
                return stack, True
    is_full = len(largest) == queue.batch or len(largest) < len(waiting) or waiting[0].alone
    return Stack(largest, ahead), is_full


def _largest_batch(waiting: Sequence[Entry], limit: int) -> Numbers:
    members = [waiting[0]]
    for entry in waiting[1:limit]:
        # Added tests run in their own order in one process, which another list would disturb.
        lists = {member.added_tests for member in (*members, entry)} - {()}
        if members[0].alone or entry.alone or len(lists) > 1:
            break
        members.append(entry)
    return tuple(member.number for member in members)
