"""What a PR's check says of its place in the queue, of its batch, and of a batch that failed."""

from collections.abc import Iterable, Iterator, Sequence

from bot.flows.values.landing import Batch
from bot.flows.wording.text import block, code, codes, paragraphs, some
from bot.gate.decision import Blame
from bot.gate.queue.values import Stage
from bot.github import CheckContent
from bot.store.tables import Priority, QueueEntry

POLICY_CHANGED = "The policy changed before the rest had merged."
# Nearer the front, a check is rewritten whenever its PR moves up.
_EXACT_PLACES = 4


def place(entry: QueueEntry, *, has_passed: bool) -> str:
    """Say where a PR is in its queue, what is happening to it, and when it is likely to merge."""
    if has_passed and not entry.shown_behind:
        return f"Nothing is missing, so pickgate merges this PR into {code(entry.branch)}."
    where = f"This PR is first in the queue for {code(entry.branch)}"
    if entry.shown_behind:
        where = f"This PR is behind #{entry.shown_behind} in the queue for {code(entry.branch)}"
        where += f", in place {entry.shown_place}"
        where += " or a little further ahead" if entry.shown_place > _EXACT_PLACES else ""
    urgent = "It was marked as urgent." if entry.priority == Priority.URGENT else ""
    when = entry.expected_at if not has_passed else None
    expected = f"It should merge at about {when:%Y-%m-%d %H:%M} UTC." if when else ""
    return " ".join(filter(None, (f"{where}.", urgent, _stage(entry), expected)))


def _stage(entry: QueueEntry) -> str:
    others = _numbers(number for number in entry.batch if number != entry.number)
    match entry.stage:
        case Stage.TESTING if others:
            return f"It is being tested in one batch with {others}."
        case Stage.TESTING if entry.shown_behind:
            return "It is being tested on top of the PRs ahead of it."
        case Stage.SEARCHING if others:
            return f"Its batch with {others} failed, and I am finding out which PR caused that."
        case Stage.SEARCHING:
            return (
                "It failed on top of the PRs ahead. Their results will show which PR is at fault."
            )
        case Stage.PASSED:
            return "It has passed on top of the PRs ahead of it, and merges after them."
        case Stage.CLASHING:
            return "It overlaps with a PR ahead of it, so it is tested once that one has merged."
    return ""


def tested_together(batch: Batch, number: int) -> str:
    """Say that a PR's results are its batch's, and what that leaves untested."""
    last = batch.numbers[-1]
    until = f" The branch has the tested tree only once #{last} has merged." * (number != last)
    return (
        f"{_numbers(batch.numbers)} were tested as one tree, and merge in that order. "
        f"The commits in between were not tested singly.{until}"
    )


def blamed(blame: Blame) -> Iterator[str]:
    """Say what a PR failed in the queue, and what can be done about it."""
    others = _numbers(number for number, _ in blame.on_top_of)
    tree = f"this PR on top of {others}" if others else "this PR"
    log = f" [The run and its log]({blame.url})" if blame.url else ""
    if blame.is_fault:
        yield f"In the queue, {codes(blame.validations)} gave no result for {tree}.{log}"
    else:
        yield f"Its batch failed. The failure comes with {tree}, and not without this PR.{log}"
    yield from _failures(blame)
    if not blame.is_fault:
        back = " It also joins the queue again if one of those PRs does not merge." * bool(others)
        yield f"Push a fix, or comment `!validate` to have it tested by itself.{back}"


def failed_earlier(failure: Blame) -> Iterator[str]:
    """Say what failed before the target moved, since that is what still blocks a PR."""
    log = f" [The run and its log]({failure.url})" if failure.url else ""
    yield f"This failed before the target moved, and would most likely fail again.{log}"
    yield from _failures(failure)
    yield "Push a fix. If the target's new commits mend it, comment `!validate`."


def _failures(blame: Blame) -> Iterator[str]:
    for name, message in blame.failures:
        yield paragraphs(f"{code(name)}:", block(message)) if message else code(name)


def refused(number: int, reason: str) -> str:
    return paragraphs(f"GitHub refused to merge #{number}:", block(reason))


def changed(number: int) -> str:
    return f"Before #{number} could merge, that PR, the branch or the policy changed."


def broken_off(
    branch: str, merged: Sequence[int], numbers: Sequence[int], why: str
) -> CheckContent:
    """Write the alarm for a batch of which only a part has merged."""
    rest = [number for number in numbers if number not in merged]
    summary = paragraphs(
        f"**Alarm: {code(branch)} is on a tree that was not tested.**",
        f"{_numbers(numbers)} passed as one tree, but {_numbers(rest)} did not merge. {why}",
        "Whatever is still queued is tested on top of the branch as it is now, and a test that "
        f"{_numbers(merged)} broke would then count as an old failure. So check the branch, or "
        "revert what has merged, and then clear the alarm here with `!waive alarm REASON`.",
        'With `merge = "fast-forward"` in the policy, a batch lands whole or not at all.',
    )
    title = f"Alarm: a batch stopped at #{merged[-1]}, on an untested tree"
    return CheckContent(title=title, summary=summary, conclusion="failure")


def _numbers(numbers: Iterable[int]) -> str:
    return ", ".join(some([f"#{number}" for number in numbers]))
