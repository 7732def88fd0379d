"""Finds the fixes that a search names exactly: by a PR, or by any commit that a page prints."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import Session

from bot.commands import SourceRef
from bot.commands.sources import parse_source
from bot.commands.words import INVISIBLE, bare
from bot.service.dashboard.common import PULL_OF_BACKPORT, in_repo
from bot.service.dashboard.naming import key_of
from bot.store.tables import Backport, Event, Fix, LedgerCell, PullRow, Run

_MOST_HITS = 40


@dataclass(frozen=True)
class Search:
    conditions: list[sa.ColumnElement[bool]]
    first: list[int]
    """The fixes that a word names exactly, the surest first."""


def search(session: Session, text: str, repos: Sequence[str]) -> Search:
    """Match each word: it is in the title or the label, or it names a PR or a commit of the fix."""
    conditions, first = [], []
    for word in INVISIBLE.sub("", text).split():
        named = [fix for each in references(word) for fix in _named(session, each, repos)]
        found = [column.icontains(word, autoescape=True) for column in (Fix.title, Fix.label)]
        conditions.append(sa.or_(*found, Fix.id.in_(named)))
        first += named
    return Search(conditions, list(dict.fromkeys(first))[:_MOST_HITS])


def references(word: str) -> list[SourceRef]:
    """List what a word may name. Seven digits may be a PR's number, or begin a commit's id."""
    word = bare(INVISIBLE.sub("", word).strip("(),"))
    found = [parse_source(word), parse_source(f"#{word}") if word.isdigit() else None]
    if re.fullmatch(r"[0-9a-fA-F]{41,64}", word):
        found.append(SourceRef(commit=word.lower()))
    return [reference for reference in found if reference]


def _named(session: Session, reference: SourceRef, repos: Sequence[str]) -> list[int]:
    if reference.commit:
        return _by_commit(session, reference.commit)
    number, by_key = reference.number, {repo.lower(): repo for repo in repos}
    own = by_key.get(key_of(session, reference.repo).lower()) if reference.repo else None
    homes = [own] if own else [] if reference.repo else list(repos)
    labelled = sa.select(Fix.id).order_by(Fix.updated_at.desc())
    queries = [
        labelled.where(Fix.repo.in_(homes), Fix.label == f"#{number}"),
        sa.select(Backport.fix_id).where(Backport.repo.in_(homes), Backport.number == number),
        sa.select(LedgerCell.fix_id).where(LedgerCell.repo.in_(homes), LedgerCell.number == number),
        labelled.where(Fix.label.iendswith(f"{reference.repo or ''}#{number}", autoescape=True)),
    ]
    # Until its PR has merged, a command's second source is only in its backport's row.
    inside = sa.cast(Backport.source, sa.Text).like(f'%"number": {number},%')
    among = in_repo(Backport.repo, own or "") if homes else sa.false()
    return _ids(session, queries) or _ids(
        session, [sa.select(Backport.fix_id).where(among, inside)]
    )


def _by_commit(session: Session, start: str) -> list[int]:
    def begins(column: sa.SQLColumnExpression[Any]) -> sa.ColumnElement[bool]:
        return sa.cast(column, sa.Text).startswith(start)

    def holds(column: sa.SQLColumnExpression[Any]) -> sa.ColumnElement[bool]:
        return sa.cast(column, sa.Text).contains(f'"{start}')

    made = sa.select(Backport.fix_id)
    noted = (Event.repo == Backport.repo) & (Event.number == Backport.number)
    run = (Run.repo == Backport.repo) & (Run.number == Backport.number)
    # Each further group reads more rows, and a commit means less to the fixes that it finds.
    groups = [
        [sa.select(Fix.id).where(begins(Fix.identity) | holds(Fix.change))],
        [
            sa.select(LedgerCell.fix_id).where(
                begins(LedgerCell.commit) | holds(LedgerCell.carriers)
            )
        ],
        [
            made.where(holds(Backport.source) | begins(Backport.reverted_by)),
            made.join(PullRow, PULL_OF_BACKPORT).where(begins(PullRow.head)),
            made.where(sa.cast(Backport.pick, sa.Text).contains(start[:12])),
            made.join(Event, noted).where(Event.text.contains(start[:12])),
        ],
        [
            made.join(Run, run).where(
                begins(Run.head) | begins(Run.base_commit) | begins(Run.tree)
            ),
            sa.select(LedgerCell.fix_id).where(LedgerCell.reason.contains(start[:12])),
        ],
    ]
    return next(filter(None, (_ids(session, queries) for queries in groups)), [])


def _ids(session: Session, queries: Sequence[sa.Select[int]]) -> list[int]:
    return [fix for query in queries for fix in session.scalars(query.limit(_MOST_HITS))]
