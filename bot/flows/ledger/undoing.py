"""Opens the PR that takes a fix out of a branch again, when a person asks for that."""

from dataclasses import dataclass, replace

from bot.digests import digest
from bot.flows.backporting import publishing, requests
from bot.flows.backporting.publishing import Draft
from bot.flows.context import Context
from bot.flows.values.backports import Origin, Request, Source, Undoing
from bot.flows.values.outcomes import AlreadyOpen, NotOpened, Outcome
from bot.flows.wording import ledger as wording
from bot.flows.wording import replies
from bot.model import Change, CommitId, Pick, Status
from bot.names import DECISIONS_BRANCH
from bot.picking.ledger import reverting
from bot.picking.ledger.answers import Arrival, Presence
from bot.picking.ledger.decisions import Decisions
from bot.picking.ledger.where import Finder
from bot.picking.messages import pull_number
from bot.store import backports
from bot.store.tables import Backport


@dataclass(frozen=True)
class Asked:
    """A `!revert` command. Its key is the same whenever it is tried again."""

    key: str
    requester: str
    reason: str


def take_out(
    ctx: Context, asked: Asked, fix: Change, target: str, branches: dict[str, CommitId]
) -> tuple[Outcome, Undoing | None]:
    """Propose the revert of whatever brought a fix to a target."""
    if refusal := requests.check_target(ctx, target, branches):
        return refusal, None
    main = f"refs/heads/{ctx.api.info().default_branch}"
    decided = Decisions.read(ctx.mirror, branches.get(DECISIONS_BRANCH))
    found = Finder(ctx.mirror, [main], decided).answer(fix, target, branches[target])
    if found.state not in (Presence.PRESENT, Presence.PARTIAL):
        reason = wording.nothing_to_revert(found.reason)
        return NotOpened(target, Pick(Status.REFUSED, reason)), None
    # A commit that brought other work too stays, and only the fix's own changes go.
    is_shared = found.how in (Arrival.COMBINED, Arrival.CONTENT, None)
    commits = fix.commits if is_shared else found.carriers
    later = reverting.dependents(ctx.mirror, commits, branches[target], found.carriers)
    besides = reverting.beyond_the_fix(ctx.mirror, commits, fix.commits)
    undoing = Undoing(target, fix.label, commits, _in_words(ctx, later), besides)
    return _open(ctx, asked, fix, undoing, branches), undoing


def _open(
    ctx: Context, asked: Asked, fix: Change, undoing: Undoing, branches: dict[str, CommitId]
) -> Outcome:
    target = undoing.target
    result = reverting.revert(
        *(ctx.mirror, undoing.commits, branches[target]),
        reason=asked.reason,
        committer=ctx.me.committer,
        target_name=target,
    )
    if result.commit is None:
        return NotOpened(target, result)
    title, url = ctx.mirror.commit(result.commit).subject, ctx.api.info().html_url
    source = Source(
        (Origin(Change((result.commit,)), title, url, f"Reason: {asked.reason}"),), undoing=undoing
    )
    about = f"revert of {fix.label}", title, Origin(fix, title, url).url
    row = backports.remember_fix(ctx.db, ctx.repo, digest("revert", undoing.commits), *about)
    request = Request(asked.key, source, (target,), asked.requester)
    earlier = backports.where(ctx.db, Backport.fix_id == row, Backport.target == target)
    if resumed := publishing.resume(ctx, request, earlier):
        return resumed
    branch = source.branch(target)
    for pull in ctx.api.pulls(base=target):
        is_ours = pull.head_ref == branch and not pull.is_from_fork
        if is_ours or pull.number in (one.number for one in earlier):
            return AlreadyOpen(target, pull.head_ref, pull.number)
    if branch in branches and _has_someones_work(ctx, branches[branch], branches[target]):
        result = Pick(Status.ERROR, replies.branch_in_use(branch))
    elif result.conflicts and ctx.policy.backport.conflicts == "refuse":
        result = replace(result, commit=None)
    return publishing.publish(ctx, request, row, [Draft(target, source, result)], branches)[0]


def _has_someones_work(ctx: Context, head: CommitId, onto: CommitId) -> bool:
    commits = ctx.mirror.log(head, exclude=[onto])
    return any(commit.committer.person != ctx.me.committer for commit in commits)


def _in_words(ctx: Context, later: dict[CommitId, str]) -> tuple[str, ...]:
    def named(sha: CommitId) -> str:
        commit = ctx.mirror.commit(sha)
        number = pull_number(commit.subject)
        title = commit.subject.removesuffix(f" (#{number})")
        return f"{f'#{number}' if number else sha[:12]} ({title})"

    return tuple(f"{named(sha)} {how}." for sha, how in later.items())
