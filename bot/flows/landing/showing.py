"""Stores a decision, and shows it in the PR's check."""

from bot.flows import checks
from bot.flows.context import Context
from bot.flows.landing import outside_checks, states
from bot.flows.values.landing import Observation
from bot.flows.wording import gate as wording
from bot.flows.wording import history
from bot.flows.wording.text import paragraphs
from bot.gate.decision import Decision, decide
from bot.store import backports, pulls, queues


def decide_and_store(ctx: Context, seen: Observation) -> Decision:
    """Decide on a PR, and store its new state."""
    decision, number = decide(seen.snapshot), seen.pull.number
    for login in decision.approvers:
        backports.note(ctx.db, ctx.repo, number, history.approved(seen.snapshot.head), login)
    is_doubtful = decision.queued and outside_checks.may_be_refused(ctx, seen)
    states.decided(ctx, seen, decision, may_be_refused=is_doubtful)
    return decision


def show(
    ctx: Context, seen: Observation, decision: Decision, *, its_turn: bool = False, more: str = ""
) -> None:
    """Bring a PR's check up to date. `more` goes at the end of its summary."""
    number, head = seen.pull.number, seen.snapshot.head
    queue = queues.entries(ctx.db, ctx.repo, seen.snapshot.base) if decision.queued else []
    place = next((at for at, entry in enumerate(queue) if entry.number == number), None)
    entry = None if place is None else queue[place]
    if entry and place is not None:
        entry.shown_place, entry.shown_behind = (
            place + 1,
            queue[place - 1].number if place else None,
        )
    content = wording.check(seen, decision, entry)
    content = content.model_copy(update={"summary": paragraphs(content.summary, more)})
    twins = [other.number for other in pulls.open_ones(ctx.db, ctx.repo, head=head)]
    if (
        len(twins) > 1
        and seen.snapshot.gate.mode == "enforce"
        and not (its_turn and decision.merge)
    ):
        content = wording.shared(content, number, twins)
    checks.show(ctx, checks.GATE_CHECK, head, content)
    states.shown(ctx, number, content.title)
    if entry:
        queues.save(ctx.db, [entry])
