"""Fixes by release branch. Nothing is counted, so the plain page costs the same at any size."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.orm import Session

from bot.names import quoted
from bot.service.dashboard import from_git
from bot.service.dashboard.cells import Row, rows
from bot.service.dashboard.common import BadQuery, distinct, in_repo, in_version_order
from bot.service.dashboard.narrowing import MISSING, UNMERGED, narrowing
from bot.service.dashboard.searching import search
from bot.service.dashboard.states import State
from bot.store.tables import Backport, Fix, LedgerBranch

PAGE = 40
STATE_FILTERS = (UNMERGED, MISSING, *(state.value for state in State))

_SEARCH_CHARS = 200
# A repository with more branches gets columns only for those that the page's fixes went to.
_ALWAYS_SHOWN = 8
_EPOCH = datetime.fromtimestamp(0, UTC)
_TICK = timedelta(microseconds=1)
_CURSOR = re.compile(r"(older|newer)-([0-9]{1,17})-([0-9]{1,18})")


@dataclass(frozen=True)
class Filter:
    repo: str = ""
    branch: str = ""
    state: str = ""
    search: str = ""
    page: str = ""

    def __post_init__(self) -> None:
        if self.state and self.state not in STATE_FILTERS:
            states = ", ".join(STATE_FILTERS)
            raise BadQuery(f"{quoted(self.state)} is not a state. The states are: {states}.")
        if self.state == MISSING and not self.branch:
            raise BadQuery("Choose the branch that the fixes are missing from.")
        if len(self.search) > _SEARCH_CHARS:
            raise BadQuery(f"A search has at most {_SEARCH_CHARS} characters.")
        if self.page and not _CURSOR.fullmatch(self.page):
            raise BadQuery("The page must be the `older` or `newer` value of another page.")


@dataclass(frozen=True)
class Matrix:
    fixes: list[Row]
    columns: dict[str, list[str]]
    """The branches to show, for each repository on this page."""
    repos: list[str]
    branches: list[str]
    newer: str | None
    older: str | None


def matrix(session: Session, wanted: Filter, data_dir: Path) -> Matrix:
    """Give one page of the fixes that pass the filter, with their state on each branch."""
    form = choices(session, wanted.repo)
    named = search(session, wanted.search, form.repos)
    conditions = [
        *narrowing(
            session,
            wanted.repo,
            wanted.branch,
            wanted.state,
            form.repos,
            is_a_search=bool(wanted.search),
        )
    ]
    conditions += named.conditions
    fixes, newer, older = _page(session, [*conditions, Fix.id.not_in(named.first)], wanted.page)
    found: list[Row] = []
    if named.first and newer is None:
        exact = session.scalars(sa.select(Fix).where(*conditions, Fix.id.in_(named.first)))
        fixes = [*sorted(exact, key=lambda fix: named.first.index(fix.id)), *fixes]
    elif newer is None:
        asked = from_git.unlisted(session, data_dir, wanted.repo, wanted.search)
        found = [row for row in asked if _passes(row, wanted)]
    found += rows(session, fixes)
    columns = {}
    for repo in (
        dict.fromkeys(row.repo for row in found)
        if wanted.search
        else sorted({row.repo for row in found})
    ):
        known = _branches(session, repo)
        used = {wanted.branch, *(name for row in found if row.repo == repo for name in row.cells)}
        shown = known if len(known) <= _ALWAYS_SHOWN else used.intersection(known)
        columns[repo] = in_version_order(shown or known)
    return Matrix(found, columns, form.repos, form.branches, newer, older)


def choices(session: Session, repo: str) -> Matrix:
    """Give a matrix without fixes: what its form offers."""
    repos = sorted({*distinct(session, Backport.repo), *distinct(session, LedgerBranch.repo)})
    return Matrix([], {}, repos, in_version_order(_branches(session, repo)), None, None)


def _branches(session: Session, repo: str) -> set[str]:
    followed = session.scalars(sa.select(LedgerBranch.name).where(in_repo(LedgerBranch.repo, repo)))
    return {*distinct(session, Backport.target, in_repo(Backport.repo, repo)), *followed}


def _passes(row: Row, wanted: Filter) -> bool:
    """Filter a row that is not in the database."""
    if wanted.state == MISSING:
        return wanted.branch in row.missing
    states = [cell.state for name, cell in row.cells.items() if wanted.branch in ("", name)]
    return wanted.state in states if wanted.state else bool(states or not wanted.branch)


def _page(
    session: Session, conditions: list[sa.ColumnElement[bool]], cursor: str
) -> tuple[Sequence[Fix], str | None, str | None]:
    """Fetch one page of fixes, the last changed first, with the cursors of its neighbours."""
    query = sa.select(Fix).where(*conditions).limit(PAGE + 1)
    downwards = query.order_by(Fix.updated_at.desc(), Fix.id.desc())
    if parts := _CURSOR.fullmatch(cursor):
        at, last = _EPOCH + int(parts[2]) * _TICK, int(parts[3])
        if parts[1] == "older":
            beyond = Fix.updated_at <= at, (Fix.updated_at < at) | (Fix.id < last)
            downwards = downwards.where(*beyond)
        else:
            beyond = Fix.updated_at >= at, (Fix.updated_at > at) | (Fix.id > last)
            found = session.scalars(query.where(*beyond).order_by(Fix.updated_at, Fix.id)).all()
            if len(found) <= PAGE:
                return _page(session, conditions, "")
            fixes = found[:PAGE][::-1]
            return fixes, _cursor("newer", fixes[0]), _cursor("older", fixes[-1])
    found = session.scalars(downwards).all()
    newer = _cursor("newer", found[0]) if cursor and found else None
    return found[:PAGE], newer, _cursor("older", found[PAGE - 1]) if len(found) > PAGE else None


def _cursor(direction: str, fix: Fix) -> str:
    return f"{direction}-{(fix.updated_at - _EPOCH) // _TICK}-{fix.id}"
