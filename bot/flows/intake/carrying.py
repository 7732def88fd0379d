"""The `!carry` command."""

from bot.commands import Carry
from bot.flows.backporting import carries, requests
from bot.flows.backporting.sources import SourceError
from bot.flows.context import Context
from bot.flows.intake.answers import Answer
from bot.flows.landing.pulls import CheckPull
from bot.flows.values.outcomes import UnknownBranch
from bot.flows.wording import carries as wording
from bot.flows.wording import replies
from bot.flows.wording.action import CARRY_BY_COMMAND
from bot.flows.wording.text import paragraphs
from bot.picking.carrying.values import Asked, CarryError
from bot.picking.ledger.decisions import DecisionsError
from bot.store.tables import CommandRow


def request(ctx: Context, row: CommandRow, command: Carry) -> Answer:
    """Open a carry's PR, or bring the open one up to date with both of its branches."""
    branches = ctx.fetch_branches()
    of_old = requests.check_target(ctx, command.old, branches)
    unknown = of_old if isinstance(of_old, UnknownBranch) else None
    if refusal := unknown or requests.check_target(ctx, command.target, branches):
        return Answer(replies.outcomes(None, [refusal]))
    asked, dry_run = Asked(row.key, row.actor, row.number), command.dry_run
    try:
        done = carries.start(
            ctx, command.old, command.target, command.upstream, asked, branches, dry_run=dry_run
        )
    except (CarryError, DecisionsError, SourceError) as error:
        return Answer(wording.refused(str(error)))
    has_more_to_do = not dry_run and bool(done.pull or done.carried.open_rows)
    hint = CARRY_BY_COMMAND if ctx.bot.is_action and has_more_to_do else ""
    if done.pull is None:
        url = ctx.api.info().html_url
        text = wording.without_a_pull(done.order, done.carried, url, dry_run=dry_run)
        return Answer(paragraphs(text, hint))
    is_new = done.is_new or wording.is_for(done.pull.body, asked)
    text = wording.opened(done.order, done.carried, done.pull.number, is_new=is_new)
    return Answer(paragraphs(text, hint), [CheckPull(repo=ctx.repo, number=done.pull.number)])
