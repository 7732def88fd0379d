"""What the dashboard's queries share."""

from collections.abc import Iterable

import sqlalchemy as sa
from sqlalchemy.orm import Session

from bot.model import PickgateError
from bot.policy import matching_branches
from bot.store.tables import Backport, LedgerCell, PullRow

PULL_OF_BACKPORT = (PullRow.repo == Backport.repo) & (PullRow.number == Backport.number)
CELL_OF_BACKPORT = (LedgerCell.fix_id == Backport.fix_id) & (LedgerCell.target == Backport.target)


class BadQuery(PickgateError):
    pass


class NotFound(PickgateError):
    pass


def in_repo(column: sa.SQLColumnExpression[str], repo: str) -> sa.ColumnElement[bool]:
    """Narrow a query to the repository with this key, or for an empty key not at all."""
    return column == repo if repo else sa.true()


def in_version_order(branches: Iterable[str]) -> list[str]:
    return matching_branches(["*"], branches)


def row_number(text: str, what: str) -> int:
    """Read a number from an address, and refuse one that a database could not look up."""
    if not (text.isascii() and text.isdigit() and len(text) <= 18):
        raise NotFound(f"That is not the number of a {what}.")
    return int(text)


def distinct(
    session: Session, column: sa.SQLColumnExpression[str], *conditions: sa.ColumnElement[bool]
) -> list[str]:
    """List a column's values by hopping through an index, where DISTINCT would read every row."""
    least = sa.select(sa.func.min(column).label("value")).where(*conditions)
    hops = least.cte(recursive=True)
    following = least.where(column > hops.c.value).correlate(hops).scalar_subquery()
    hops = hops.union_all(sa.select(following).where(hops.c.value.is_not(None)))
    return [value for value in session.scalars(sa.select(hops.c.value)) if value is not None]
