"""Accounts for a whole fix: what became of each of its changes in a backport, whoever made that.

It compares two diffs, the source's and the backport's, and trusts nothing that a rule, a program
or a person says about its own work.
"""

from collections.abc import Sequence

from bot.git import Commit, Repository
from bot.model import Account, CommitId, Difference, Fate, TreeId
from bot.picking.messages import backport_notes
from bot.redact import redact

MOST_SHOWN = 200


def account_for(
    repo: Repository,
    sources: Sequence[CommitId],
    before: TreeId,
    after: TreeId,
    commits: Sequence[Commit] = (),
) -> Account:
    """Compare the change from `before` to `after` with `sources`, which are in their order.

    `commits` are the backport's own, whose messages may say why it differs.
    """
    # A clean pick has no need of these modules, and is over before they would have loaded.
    from bot.picking.accounting.matching import compare

    applied, differences = compare(repo, [repo.commit(sha) for sha in sources], before, after)
    # What a reviewer must not miss comes first, in case that not all can be shown.
    order = [Fate.LEFT_OUT, Fate.ADDED, Fate.ADAPTED, Fate.ALREADY_THERE]
    differences.sort(key=lambda one: order.index(one.fate))
    counts = {Fate.APPLIED: applied} | {
        fate: sum(one.fate is fate for one in differences) for fate in order
    }
    notes = (redact(note) for commit in commits for note in backport_notes(commit.message))
    return Account(
        {fate: number for fate, number in counts.items() if number},
        tuple(differences[:MOST_SHOWN]),
        tuple(dict.fromkeys(notes)),
    )


def summary(account: Account) -> str:
    """Say in one sentence how a backport compares with its source."""
    if account.is_identical:
        return "Identical to the source."
    parts = [
        f"{number} {fate.value}"
        for fate, number in account.counts.items()
        if fate is not Fate.ADDED
    ]
    added = account.counts.get(Fate.ADDED, 0)
    more = f" The backport makes {added} more of its own." if added else ""
    return f"Of the source's changes: {', '.join(parts) or 'it has none'}.{more}"


def heading(difference: Difference) -> str:
    """Say what one difference is, in words that follow its path."""
    said = {
        Fate.LEFT_OUT: "left out",
        Fate.ADDED: "added, and not in the source",
        Fate.ADAPTED: "adapted",
        Fate.ALREADY_THERE: "already so on the target",
    }[difference.fate]
    return f"{said} ({difference.remark})" if difference.remark else said
