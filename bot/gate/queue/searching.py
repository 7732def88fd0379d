"""Finds the PRs that made a batch fail, by running what failed on parts of the batch."""

from dataclasses import replace

from bot.gate.queue.values import (
    Clash,
    Culprit,
    Failed,
    NoBaseline,
    Numbers,
    Passed,
    Running,
    Stack,
    StackEvidence,
    Untried,
)


def search(
    batch: Stack, failure: Failed | NoBaseline, evidence: StackEvidence
) -> list[Culprit] | Stack:
    """Return the culprits, or else the stack whose result the search needs next.

    The search keeps no state: each call halves the batch again, and stops at the first result
    that is not known yet. In a batch of eight, a culprit takes at most four runs.
    """
    if isinstance(failure, NoBaseline) or len(batch.members) == 1:
        return [Culprit(batch.members[0], Stack(batch.members[:1]))]
    others = tuple(number for number in batch.members if number not in failure.suspects)
    found = None
    if 0 < len(failure.suspects) <= len(others):
        found = _halve(batch, failure, failure.suspects + others, len(failure.suspects), evidence)
    if found is None:
        found = _halve(batch, failure, batch.members, None, evidence)
    # A failure that does not come back was a flaky one, and the batch gets one more run.
    return found or replace(batch, again=True)


def _halve(
    batch: Stack, failure: Failed, order: Numbers, first_cut: int | None, evidence: StackEvidence
) -> list[Culprit] | Stack | None:
    """Look for the shortest start of `order` that fails. Return None if it can't be stacked."""
    # A failure that came twice, and never with its tests alone, needs the other tests around it.
    unexplained = frozenset() if failure.repeated else failure.tests
    narrow = bool(unexplained)

    def start(length: int) -> Stack:
        if length < len(batch.members):
            return Stack(order[:length], failures_of=batch.members, narrow=narrow)
        return replace(batch, failures_of=batch.members, narrow=True) if narrow else batch

    culprits: list[Culprit] = []
    thorough = replace(batch, thorough=True)
    # One past the end stands for a failure that does not come back.
    passes, fails, failing = 0, len(order) + 1, unexplained
    while passes < len(order):
        if fails == passes + 1:
            culprits.append(Culprit(order[passes], start(fails), order[:passes]))
            unexplained -= failing
            if not unexplained:
                break
            # Other tests failed too, so the rest would fail again: go on without this PR.
            order, fails = order[:passes] + order[fails:], len(order)
            continue
        cut, first_cut = first_cut or (passes + fails) // 2, None
        if start(cut) == batch and not failure.repeated:
            break
        match result := evidence(start(cut)):
            case Passed():
                passes = cut
            case Failed(intermittent=True) if not isinstance(evidence(thorough), Failed):
                return thorough
            case Failed() | NoBaseline():
                fails = cut
                failing = (isinstance(result, Failed) and result.tests) or unexplained
            case Clash():
                return culprits or None
            case _:
                return start(cut)
    if narrow and culprits and not passes:
        return _with_a_control(batch, culprits, evidence)
    return culprits


def _with_a_control(
    batch: Stack, culprits: list[Culprit], evidence: StackEvidence
) -> list[Culprit] | Stack:
    """Blame nobody until the tests have been seen to pass, since an outage fails every part alike.

    The rest of the batch has to run in full in any case, and that run shows it at no further cost.
    """
    blamed = {culprit.number for culprit in culprits}
    rest = tuple(number for number in batch.members if number not in blamed)
    control = evidence(Stack(rest)) if rest else Failed()
    if isinstance(control, Untried | Running):
        return Stack(rest)
    if isinstance(control, Passed):
        return [replace(culprit, cleared=rest) for culprit in culprits]
    # A PR that is tested by itself is judged by all the rules, reruns on the target among them.
    alone = Stack((culprits[0].number,))
    match evidence(alone):
        case Untried() | Running():
            return alone
        case Failed():
            return [Culprit(culprits[0].number, alone, rest)]
    return []
