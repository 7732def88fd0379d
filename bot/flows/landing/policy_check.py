"""A check on each PR that changes the policy, so that a broken one is seen before it lands."""

from bot.flows import checks
from bot.flows.context import Context
from bot.flows.wording import gate as wording
from bot.github import Pull, TooLarge
from bot.policy import POLICY_PATH, PolicyError


def review(ctx: Context, pull: Pull) -> None:
    if pull.base_ref != ctx.api.info().default_branch or not _changes_the_policy(ctx, pull):
        return
    try:
        ctx.policy_at(pull.head_sha)
        problem = ""
    except PolicyError as error:
        problem = str(error)
    checks.show(ctx, checks.POLICY_CHECK, pull.head_sha, wording.policy_review(problem))


def _changes_the_policy(ctx: Context, pull: Pull) -> bool:
    try:
        # Most PRs have the default branch's version, and this spares them a fetch.
        if ctx.api.file(POLICY_PATH, pull.head_sha) == ctx.api.file(POLICY_PATH):
            return False
    except TooLarge:
        pass
    base = ctx.fetch_branches()[pull.base_ref]
    ctx.fetch_missing(pull.head_sha)
    start = ctx.mirror.merge_base(base, pull.head_sha) or base
    return ctx.mirror.entry(start, POLICY_PATH) != ctx.mirror.entry(pull.head_sha, POLICY_PATH)
