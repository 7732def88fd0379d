"""The commands that keep a fix off a branch: `--skip` and its kin, and `!revert`."""

from dataclasses import replace

from bot.commands import Decide, Revert, SourceRef
from bot.flows.backporting import carries, requests, sources
from bot.flows.context import Context
from bot.flows.intake.answers import Answer
from bot.flows.jobs import Next
from bot.flows.landing.carrying import UpdateCarries
from bot.flows.landing.pulls import checks_after
from bot.flows.ledger import deciding, undoing
from bot.flows.ledger.updating import UpdateLedger
from bot.flows.sweeps.running import ReportSweep
from bot.flows.values.backports import source_of
from bot.flows.values.outcomes import Opened
from bot.flows.wording import ledger as wording
from bot.flows.wording import replies
from bot.flows.wording.text import paragraphs
from bot.model import Change
from bot.picking.ledger import decisions
from bot.picking.ledger.decisions import Ruling, RulingError
from bot.store import backports, sweeps
from bot.store.tables import CommandRow


def decide(ctx: Context, row: CommandRow, command: Decide) -> Answer:
    """Record a decision for all of its sources and targets, or for none."""
    branches = ctx.fetch_branches()
    unusable = (requests.check_target(ctx, target, branches) for target in command.targets)
    if refusals := [refusal for refusal in unusable if refusal]:
        return Answer(paragraphs(wording.not_recorded(""), replies.outcomes(None, refusals)))
    if not command.sources and ctx.api.pull(row.number) is None:
        return Answer(replies.NO_SOURCE)
    kind = decisions.PRESENT if command.present_as else decisions.SKIP
    ruling = Ruling(decisions.TAKEN_BACK if command.takes_back else kind, command.reason)
    ruling = replace(ruling, present_as=command.present_as)
    tips = {target: branches[target] for target in command.targets}
    try:
        changes = _changes(ctx, row.number, command.sources)
        lines = ruling.lines(ctx.mirror, changes, tips, row.actor, row.at, row.comment_id or 0)
        deciding.record(ctx, lines, branches)
    except (sources.SourceError, RulingError) as error:
        return Answer(wording.not_recorded(str(error)))
    undo = Decide(command.sources, command.targets, takes_back=True, word=row.word)
    following: list[Next] = [UpdateLedger(repo=ctx.repo)]
    if set(carries.under_way(branches)).intersection(command.targets):
        following.append(UpdateCarries(repo=ctx.repo))
    following += (
        ReportSweep(repo=ctx.repo, name=name) for name in sweeps.of_repo(ctx.db, ctx.repo)
    )
    return Answer(wording.decided(lines, deciding.still_open(ctx, lines), undo.text), following)


def revert(ctx: Context, row: CommandRow, command: Revert) -> Answer:
    """Open a PR for each branch that is to lose this PR, or its backport."""
    pull = ctx.api.pull(row.number)
    if pull is None:
        return Answer(replies.NOT_A_PULL)
    if pull.state == "open":
        return Answer(wording.NOT_MERGED)
    is_a_backport = pull.base_ref != ctx.api.info().default_branch
    if not (
        command.targets or is_a_backport or backports.of_pull(ctx.db, ctx.repo, row.number, None)
    ):
        return Answer(wording.name_the_branch(command))
    branches = ctx.fetch_branches()
    try:
        fix = sources.as_landed(ctx, [SourceRef(number=row.number)])[0]
    except sources.SourceError as error:
        return Answer(wording.nothing_to_revert(str(error)))
    asked, texts, outcomes = undoing.Asked(row.key, row.actor, command.reason), [], []
    for target in command.targets or (pull.base_ref,):
        outcome, undone = undoing.take_out(ctx, asked, fix, target, branches)
        outcomes.append(outcome)
        texts.append(replies.outcomes(None, [outcome]))
        if undone and (undone.dependents or isinstance(outcome, Opened)):
            texts += [wording.besides(undone), wording.dependents(undone, target)]
    return Answer(paragraphs(*texts), checks_after(ctx, outcomes))


def _changes(ctx: Context, number: int, named: tuple[SourceRef, ...]) -> list[Change]:
    """Without sources, a command means the PR that it is on, or what that PR backports."""
    if not named and (backport := backports.of_pull(ctx.db, ctx.repo, number, None)):
        changes = [origin.change for origin in source_of(backport).origins]
        if any(change.upstream for change in changes):
            sources.fetch_upstream(ctx)
        return changes
    return sources.as_landed(ctx, named or [SourceRef(number=number)])
