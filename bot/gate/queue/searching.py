"""Finds the PR that made a batch fail, by running what failed on parts of the batch."""

from dataclasses import replace

from bot.gate.queue.values import (
    Clash,
    Culprit,
    Failed,
    NoBaseline,
    Numbers,
    Passed,
    Stack,
    StackEvidence,
)


def search(batch: Stack, failure: Failed | NoBaseline, evidence: StackEvidence) -> Culprit | Stack:
    """Return the culprit, or else the stack whose result the search needs next.

    The search keeps no state: each call halves the batch again, and stops at the first result
    that is not known yet. A batch of eight takes at most four runs.
    """
    if isinstance(failure, NoBaseline) or len(batch.members) == 1:
        return Culprit(batch.members[0], Stack(batch.members[:1]))
    others = tuple(number for number in batch.members if number not in failure.suspects)
    if 0 < len(failure.suspects) <= len(others):
        order = failure.suspects + others
        if found := _halve(batch, failure, order, len(failure.suspects), evidence):
            return found
    return _halve(batch, failure, batch.members, None, evidence) or replace(batch, again=True)


def _halve(
    batch: Stack, failure: Failed, order: Numbers, first_cut: int | None, evidence: StackEvidence
) -> Culprit | Stack | None:
    """Look for the shortest start of `order` that fails. Return None if it can't be stacked."""
    # A failure that came twice, and never with its tests alone, needs the other tests around it.
    narrow = failure.names_tests and not failure.repeated

    def start(length: int) -> Stack:
        if length == len(order) and not narrow:
            return batch
        members = batch.members if length == len(order) else order[:length]
        return Stack(members, failures_of=batch.members, narrow=narrow)

    # One past the end stands for a failure that does not come back: a flaky one.
    passes, fails = 0, len(order) + 1
    while fails - passes > 1:
        cut, first_cut = first_cut or (passes + fails) // 2, None
        if start(cut) == batch and not failure.repeated:
            break
        match evidence(start(cut)):
            case Passed():
                passes = cut
            case Failed() | NoBaseline():
                fails = cut
            case Clash():
                return None
            case _:
                return start(cut)
    if fails > len(order):
        return replace(batch, again=True)
    return Culprit(order[fails - 1], start(fails))
