"""Gives a backport's PR what the policy asks for: its title, its opening words and its people."""

import logging
import re
from collections.abc import Sequence

from bot.flows.context import Context
from bot.flows.values.backports import Source
from bot.flows.wording import pulls as wording
from bot.flows.wording.text import inert, without_markers
from bot.github import Pull
from bot.policy import templates
from bot.store.tables import Backport

log = logging.getLogger(__name__)

_OPENING_CHARS = 20_000


def title(ctx: Context, source: Source, row: Backport, branches: Sequence[str]) -> str:
    values = _values(source, row) | {"title": wording.title(source, branches)}
    return templates.fill(ctx.policy.backport.title, values)


def opening(ctx: Context, source: Source, row: Backport) -> str:
    """Fill in the policy's description. Without one, and for a revert, this is empty."""
    text = wording.quoted_description(source)
    named = without_markers(wording.title(source, ()))
    values = _values(source, row) | {"title": named, "description": text}
    filled = templates.fill(ctx.policy.backport.description, values)
    return "" if source.undoing else filled.strip()[:_OPENING_CHARS]


def assign(ctx: Context, source: Source, row: Backport, pull: Pull) -> None:
    """Set a new PR's assignees and milestone."""
    rules, origins = ctx.policy.backport, source.origins
    people: dict[str, list[str | None]] = {
        "${author}": [origin.author for origin in origins],
        "${requester}": [row.requester],
        "${assignees}": [login for origin in origins for login in origin.assignees],
    }
    logins = (login for name in rules.assignees for login in people.get(name, [name]) if login)
    ctx.api.add_assignees(pull.number, dict.fromkeys(logins))
    values = _values(source, row) | {"milestone": origins[0].milestone}
    if wanted := templates.fill(rules.milestone, values).strip():
        known = (each for each in ctx.api.open_milestones() if each.title.lower() == wanted.lower())
        if milestone := next(known, None):
            ctx.api.set_milestone(pull.number, milestone)
        else:
            log.warning("#%s has no milestone, since none that is open is %r", pull.number, wanted)


def _values(source: Source, row: Backport) -> dict[str, str]:
    first = source.origins[0]
    version = re.search(r"\d.*", row.target)
    return {
        "target": inert(row.target),
        "version": inert(version[0] if version else row.target),
        "source": ", ".join(origin.change.label for origin in source.origins),
        "number": first.change.short_name.replace("pr-", ""),
        "author": first.author or "",
        "requester": row.requester or "",
    }
