"""What a backport's PR shows: its description, the recipe for a conflict, and its labels."""

from bot.flows.backporting import adopting, dressing
from bot.flows.context import Context
from bot.flows.values.backports import Source
from bot.flows.wording import pulls as wording
from bot.flows.wording import unmerged
from bot.flows.wording.action import WORKFLOW_BOT
from bot.model import Pick
from bot.picking.recipe import cherry_pick_arguments
from bot.policy import branch_matches
from bot.store.tables import Backport


def description(ctx: Context, row: Backport, source: Source, pick: Pick, *, kept: bool) -> str:
    recipe = recipe_for(ctx, source, row.target, pick)
    return wording.description(
        source,
        pick,
        recipe,
        key=row.request,
        requester=row.requester,
        sweep=row.sweep,
        kept=kept,
        opening=dressing.opening(ctx, source, row),
        record=adopting.record_for(ctx, row, source, pick),
        awaits_approval=ctx.me.login == WORKFLOW_BOT,
    )


def recipe_for(ctx: Context, source: Source, target: str, pick: Pick) -> str:
    if not pick.conflicts:
        return ""
    arguments = cherry_pick_arguments(ctx.mirror, source.commits)
    return wording.recipe(source, target, arguments, pick.commit)


def labels(ctx: Context, source: Source, pick: Pick) -> list[str]:
    rules = ctx.policy.backport
    copied = {
        label
        for origin in source.origins
        for label in origin.labels
        # A copied backport label would ask for a backport of the backport.
        if not label.lower().startswith((f"{rules.command} ", "cherry-pick "))
        and not rules.label_target(label)
        and label not in wording.OWN_LABELS
        and not branch_matches(rules.skip_labels, label)
    }
    copied |= {unmerged.LABEL for origin in source.origins if origin.pinned}
    own = wording.label(pick)
    return sorted(copied | {own} if own else copied)
