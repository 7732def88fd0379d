"""The tests that `!validate` has added to a PR, and that its backports inherit."""

from dataclasses import dataclass

from bot.flows.context import Context
from bot.flows.values.backports import source_of
from bot.store import backports, commands
from bot.store.tables import Grant, GrantKind

_GENERATIONS = 5


@dataclass(frozen=True)
class AddedTests:
    grants: list[Grant]
    """Those that stand, oldest first."""
    resets: list[Grant]
    numbers: set[int]
    """The PR, and those that it inherits from."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for grant in self.grants for name in grant.names))


def of_pull(ctx: Context, number: int, generations: int = _GENERATIONS) -> AddedTests:
    row = backports.of_pull(ctx.db, ctx.repo, number, None) if generations else None
    sources = source_of(row).own_numbers if row else []
    inherited = [of_pull(ctx, source, generations - 1) for source in sources]
    own = [
        grant
        for grant in commands.grants(ctx.db, ctx.repo, [number])
        if grant.kind in (GrantKind.TESTS, GrantKind.RESET)
    ]
    standing: list[Grant] = []
    resets = [grant for each in inherited for grant in each.resets]
    everything = [*own, *(grant for each in inherited for grant in each.grants)]
    for grant in sorted(everything, key=lambda grant: (grant.at, grant.id)):
        if grant.kind == GrantKind.RESET:
            standing.clear()
            resets.append(grant)
        else:
            standing.append(grant)
    return AddedTests(standing, resets, {number}.union(*(each.numbers for each in inherited)))
