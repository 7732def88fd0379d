"""Notices a person's backport that only its PR's description calls one.

git can't see a description, so this is recorded as a decision, which every clone can read.
"""

import logging
from collections.abc import Iterator, Sequence
from itertools import islice

from bot import limits
from bot.commands import SourceRef
from bot.flows.backporting import sources
from bot.flows.context import Context
from bot.flows.ledger import deciding
from bot.flows.wording import ledger as wording
from bot.git import Commit
from bot.github import Pull
from bot.model import BRANCH_PREFIX, Change, CommitId
from bot.names import DECISIONS_BRANCH
from bot.picking.identity import identity
from bot.picking.ledger import decisions
from bot.picking.ledger.answers import Presence
from bot.picking.ledger.decisions import Decision, Decisions, Ruling, RulingError
from bot.picking.ledger.reading import Reader
from bot.picking.messages import Landing, picked_from
from bot.picking.references import said_to_carry
from bot.picking.reverts import claims
from bot.store import backports
from bot.store.tables import Backport, BackportState

log = logging.getLogger(__name__)

_MOST_PULLS = 50


def record_described(
    ctx: Context,
    reader: Reader,
    target: str,
    news: Sequence[Commit] | None,
    branches: dict[str, CommitId],
) -> bool:
    """Record what the PRs that brought `news` say they backport. Return whether any did."""
    if news is None:
        # On a first reading, only a closed backport suggests that a person's has replaced it.
        closed = Backport.target == target, Backport.state == BackportState.CLOSED
        is_worth_asking = bool(backports.where(ctx.db, Backport.repo == ctx.repo, *closed))
    else:
        is_worth_asking = any(not picked_from(one.message) and not claims(one) for one in news)
    if not is_worth_asking:
        return False
    new = reader.branch(target).target.own if news is None else {one.sha for one in news}
    earlier = Decisions.read(ctx.mirror, branches.get(DECISIONS_BRANCH)).lines
    decided = {
        line.fix for line in earlier if line.target == target and line.kind != decisions.SKIP
    }
    lines: list[Decision] = []
    for pull in islice(ctx.api.pulls(base=target, state="closed"), _MOST_PULLS):
        if not (pull.merged_at and pull.merge_commit_sha in new):
            continue
        lacking = [
            change
            for change in _described(ctx, pull)
            if identity(ctx.mirror, change.commits[-1]) not in decided
            and reader.branch(target).answer(change).state is not Presence.PRESENT
        ]
        reason = wording.by_description(pull.number)
        ruling, tips = (
            Ruling(decisions.PRESENT, reason, pull.merge_commit_sha),
            {target: branches[target]},
        )
        lines += ruling.lines(ctx.mirror, lacking, tips, pull.author, pull.merged_at, pull.number)
    try:
        deciding.record(ctx, lines, branches)
    except RulingError as error:
        log.warning("a backport by hand was not recorded: %s", error)
        return False
    return bool(lines)


def _described(ctx: Context, pull: Pull) -> Iterator[Change]:
    if pull.head_ref.startswith(BRANCH_PREFIX) and pull.author_is_bot:
        return
    for named in said_to_carry(f"{pull.title}\n{pull.body}")[: limits.SOURCES_PER_COMMAND]:
        if isinstance(named, Landing):
            reference = SourceRef(named.repository and named.repository.lower(), named.number)
        else:
            reference = SourceRef(commit=str(named))
        try:
            yield from sources.as_landed(ctx, [reference])
        except sources.SourceError as error:
            log.info("#%s names a source that was not found: %s", pull.number, error)
