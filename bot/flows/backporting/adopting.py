"""Takes over the backports that the Action has opened: in its own later runs, and in a service."""

from bot.flows.context import Context
from bot.flows.values.backports import Source, as_columns
from bot.flows.values.records import Record, read_record
from bot.flows.wording.pulls import CONFLICT_LABEL
from bot.github import Pull
from bot.model import Pick
from bot.policy import PolicyError
from bot.store import backports
from bot.store.tables import Backport, BackportState


def record_for(ctx: Context, row: Backport, source: Source, pick: Pick) -> str:
    """Make the hidden line by which a PR can be adopted. A service has its database instead."""
    if not ctx.bot.is_action:
        return ""
    fix = backports.fix_of(ctx.db, row)
    of_fix = {name: getattr(fix, name) for name in ("identity", "label", "title", "url")}
    of_row = {name: getattr(row, name) for name in ("target", "request", "requester", "sweep")}
    return Record.model_validate(of_fix | of_row | as_columns(source, pick)).hidden()


def adopt(ctx: Context, pull: Pull) -> Backport | None:
    """Return the backport that a PR with a record is, and store it if it is new."""
    record = None if pull.is_from_fork else read_record(pull.body)
    if record is None:
        return None
    if known := backports.of_pull(ctx.db, ctx.repo, pull.number, pull.head_ref):
        return known
    if not _is_genuine(ctx, pull, record):
        return None
    about = record.identity, record.label, record.title, record.url
    is_conflicted = CONFLICT_LABEL in pull.labels or pull.head_sha == record.pick.commit
    row = Backport(
        fix_id=backports.remember_fix(ctx.db, ctx.repo, *about),
        repo=ctx.repo,
        target=record.target,
        branch=pull.head_ref,
        state=BackportState.MERGED if pull.merged else BackportState(pull.state),
        number=pull.number,
        url=pull.url,
        request=record.request,
        requester=record.requester,
        sweep=record.sweep,
        readied=not (record.pick.conflicts and is_conflicted),
        **as_columns(record.source, record.pick),
    )
    return backports.record_once(ctx.db, row)


def _is_genuine(ctx: Context, pull: Pull, record: Record) -> bool:
    """Other bots copy strangers' text into their PRs, but not onto a backport's branch."""
    try:
        is_backports = ctx.policy.backport.is_backports_branch(pull.head_ref)
        is_as_recorded = pull.head_ref == record.source.branch(record.target)
    except (PolicyError, KeyError, ValueError):
        return False
    bases = record.target, record.source.footing and record.source.footing.branch
    if not (is_backports and is_as_recorded and pull.base_ref in bases):
        return False
    return pull.author_is_bot or ctx.may(pull.author, "write")
