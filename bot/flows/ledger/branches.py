"""Chooses the branches that the ledger follows."""

from collections import Counter
from collections.abc import Collection

from bot.flows.context import Context
from bot.names import family_of
from bot.policy import matching_branches
from bot.store import ledger

MOST_BRANCHES = 30
_NEWEST_TARGETS = 10


def followed(ctx: Context, branches: Collection[str]) -> list[str]:
    """List the branches that are gated, swept or picked onto, and the newest named targets."""
    policy, default = ctx.policy, ctx.api.info().default_branch
    others = [name for name in branches if name != default]
    asked_for = [name for name in ledger.targets_asked_for(ctx.db, ctx.repo) if name in branches]
    swept = [matching_branches(sweep.onto, others, sweep.newest) for sweep in policy.sweeps]
    named = [pattern for pattern in policy.backport.targets if pattern != "*"]
    wanted = [
        *asked_for[: MOST_BRANCHES // 2],
        *reversed(matching_branches(policy.gate.branches, others)),
        *(name for names in swept for name in reversed(names)),
        *asked_for,
        *(name for pattern in named for name in _releases(matching_branches([pattern], others))),
    ]
    return list(dict.fromkeys(wanted))[:MOST_BRANCHES]


def _releases(names: list[str]) -> list[str]:
    """A pattern for releases also matches people's own branches, such as `v0.9-my-test`."""
    usual = Counter(map(family_of, names)).most_common(1)
    return [name for name in reversed(names) if family_of(name) == usual[0][0]][:_NEWEST_TARGETS]
