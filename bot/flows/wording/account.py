"""How a backport differs from its source, and what may not work on its target."""

from collections.abc import Sequence

from bot.flows.values.landing import Compared
from bot.flows.wording.text import block, code, count, paragraphs, plain, sentence, some
from bot.model import Account, Difference, Fate, Misfit
from bot.picking.accounting import heading, summary

_CHARS = 20_000


def comparison(compared: Compared) -> str:
    """Write the part of a check that is for the approver of a backport."""
    named = ", ".join(some(list(compared.claimed)))
    return paragraphs(
        f"This PR names {named} as its source." if named else "",
        _differences(compared.account) if compared.account else "",
        _warnings(compared.misfits),
    )


def _differences(account: Account) -> str:
    """Say that a backport is identical to its source, or show just where it is not."""
    notes = [f"Why, from the commit: {plain(note[:1000])}" for note in account.notes[:5]]
    if account.is_identical:
        return paragraphs(f"**{summary(account)}**", *notes)
    shown, room = [], _CHARS
    for difference in account.differences:
        text = _difference(difference)
        room -= len(text)
        if room > 0:
            shown.append(text)
    rest = sum(n for fate, n in account.counts.items() if fate is not Fate.APPLIED) - len(shown)
    return paragraphs(
        "### What differs from the source",
        summary(account),
        *notes,
        *shown,
        f"There is no room here for {count(rest, 'more difference')}." if rest else "",
        ""
        if notes or account.counts.keys() <= {Fate.APPLIED, Fate.ALREADY_THERE}
        else "To record why, put a line `Backport-note: REASON` in a commit's message, "
        "or use `pickgate finish --why REASON`.",
    )


def _difference(one: Difference) -> str:
    place = code(one.path) + (f", line {one.line}" if one.line else "")
    if one.source and one.backport:
        lines = ["@@ only in the source @@", *one.source, "@@ only here @@", *one.backport]
    else:
        lines = [*one.source, *one.backport]
    return paragraphs(f"{place}: {plain(heading(one))}", block("\n".join(lines), "diff"))


def _warnings(misfits: Sequence[Misfit]) -> str:
    """List what may keep a backport from working on its target."""
    if not misfits:
        return ""
    return paragraphs(
        "### Warnings",
        "This may not work on the target. The warnings don't block the merge, so please look "
        "at them before you approve, and push a fix if they are right.",
        misfit_list(misfits),
    )


def misfit_list(misfits: Sequence[Misfit]) -> str:
    lines = [
        f"- {f'{code(one.path)}: ' if one.path else ''}{sentence(one.detail)}" for one in misfits
    ]
    return "\n".join(some(lines, "- "))
