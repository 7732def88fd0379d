"""What the dashboard's queries share."""

import re
from collections.abc import Iterable

import sqlalchemy as sa
from sqlalchemy.orm import Session

from bot.model import PickgateError
from bot.names import REPOSITORY
from bot.policy import matching_branches
from bot.store.tables import Backport, PullRow, Timer
from bot.store.workers import survey_timer

PULL_OF_BACKPORT = (PullRow.repo == Backport.repo) & (PullRow.number == Backport.number)


class BadQuery(PickgateError):
    pass


class NotFound(PickgateError):
    pass


def as_stored(session: Session, repo: str) -> str:
    """A repository's name as GitHub spells it, whatever case it was typed in."""
    if not re.fullmatch(REPOSITORY, repo):
        return repo
    timers = sa.select(Timer.name).where(sa.func.lower(Timer.name) == survey_timer(repo).lower())
    found = session.scalar(timers.order_by(Timer.at.desc()))
    return found.removeprefix(survey_timer("")) if found else repo


def in_repo(column: sa.SQLColumnExpression[str], repo: str) -> sa.ColumnElement[bool]:
    """No name stands for every repository."""
    return column == repo if repo else sa.true()


def in_version_order(branches: Iterable[str]) -> list[str]:
    return matching_branches(["*"], branches)


def row_number(text: str, what: str) -> int:
    """A number that both databases can look up."""
    if not (text.isascii() and text.isdigit() and len(text) <= 18):
        raise NotFound(f"That is not the number of a {what}.")
    return int(text)
