"""All that is known of one backport, or of a person's gated PR."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa
from sqlalchemy.orm import Session

from bot.flows.values.backports import as_it_stands, source_of
from bot.flows.wording.pulls import recipe
from bot.model import Pick
from bot.picking.recipe import for_any_commits
from bot.redact import redact
from bot.service.dashboard.common import (
    CELL_OF_BACKPORT,
    PULL_OF_BACKPORT,
    NotFound,
    in_version_order,
)
from bot.service.dashboard.states import STATE, State
from bot.service.dashboard.validations import JudgedValidation, comparisons
from bot.store.tables import Backport, CommandRow, Event, Grant, GrantKind, LedgerCell, PullRow


@dataclass(frozen=True)
class Picked:
    label: str
    title: str
    url: str
    commits: tuple[str, ...]
    note: str
    prerequisite: bool


@dataclass(frozen=True)
class Sibling:
    """A backport of the same fix, this one included."""

    backport: int
    branch: str
    state: str
    number: int | None


@dataclass(frozen=True)
class BackportFacts:
    id: int
    state: str
    requester: str | None
    sweep: str | None
    command: str | None
    asked_at: datetime
    head_branch: str
    reverted_by: str | None
    sources: list[Picked]
    pick: Pick
    siblings: list[Sibling]
    fix: int
    evidence: str
    """What the ledger says about the fix on this branch."""
    recipe: str
    """How to resolve the conflicts that are left, as Markdown."""


@dataclass(frozen=True)
class GateFacts:
    open: bool
    author: str
    head: str
    conclusion: str
    headline: str
    waits_for: list[str]
    approvers: list[str]
    alarm: str
    looked_at: datetime


@dataclass(frozen=True)
class Waiver:
    name: str
    actor: str
    reason: str
    head: str
    at: datetime
    current: bool
    """It was given for the PR's last head and base."""


@dataclass(frozen=True)
class Line:
    at: datetime
    actor: str | None
    text: str


@dataclass(frozen=True)
class History:
    repo: str
    number: int | None
    title: str
    url: str
    branch: str
    backport: BackportFacts | None
    gate: GateFacts | None
    validations: list[JudgedValidation]
    waivers: list[Waiver]
    events: list[Line]


def of_backport(session: Session, backport_id: int) -> History:
    """Tell a backport's story, also if it never got a PR."""
    backport = session.get(Backport, backport_id)
    if backport is None:
        raise NotFound(f"There is no backport {backport_id}. A later request may have replaced it.")
    pull = session.get(PullRow, (backport.repo, backport.number)) if backport.number else None
    return _of_backport(session, backport, pull)


def of_pull(session: Session, repo: str, number: int) -> History:
    """Tell the story of a PR, be it a backport or a person's."""
    pull = session.get(PullRow, (repo, number))
    query = sa.select(Backport).filter_by(repo=repo, number=number)
    if backport := session.scalars(query.order_by(Backport.id.desc())).first():
        return _of_backport(session, backport, pull)
    if pull is None:
        raise NotFound(f"#{number} is neither a backport nor a gated PR of that repository.")
    about = repo, number, redact(pull.title), pull.url, pull.base
    return History(*about, None, *_gating(session, pull), _events(session, repo, number))


def _of_backport(session: Session, backport: Backport, pull: PullRow | None) -> History:
    facts = _facts(session, backport, pull)
    asker = f"The sweep {backport.sweep} asked" if backport.sweep else "Asked"
    asked = Line(facts.asked_at, backport.requester, f"{asker} for it on {backport.target}")
    events = _events(session, backport.repo, backport.number) if backport.number else []
    branch = pull.base if pull else backport.target
    about = backport.repo, backport.number, backport.fix.title, backport.url, branch
    return History(*about, facts, *_gating(session, pull), [asked, *events])


def _facts(session: Session, backport: Backport, pull: PullRow | None) -> BackportFacts:
    source, command = source_of(backport), session.get(CommandRow, backport.request)
    sources = [Picked(c.label, "", "", c.commits, c.note, True) for c in source.prerequisites]
    sources += [
        Picked(o.change.label, o.title, o.url, o.change.commits, o.change.note, False)
        for o in source.origins
    ]
    query = sa.select(Backport.id, Backport.target, STATE, Backport.number)
    query = query.outerjoin(PullRow, PULL_OF_BACKPORT).outerjoin(LedgerCell, CELL_OF_BACKPORT)
    query = query.where(Backport.fix_id == backport.fix_id)
    siblings = [Sibling(*row) for row in session.execute(query)]
    order = in_version_order({sibling.branch for sibling in siblings})
    state = next(sibling.state for sibling in siblings if sibling.backport == backport.id)
    cell, pick = session.get(LedgerCell, (backport.fix_id, backport.target)), as_it_stands(backport)
    arguments = for_any_commits(source.commits)
    pushed = (pull.head if pull else pick.commit) if backport.number else None
    is_to_do = pick.conflicts and state == State.CONFLICT
    return BackportFacts(
        id=backport.id,
        state=state,
        fix=backport.fix_id,
        evidence=cell.reason if cell else "",
        recipe=recipe(source, backport.target, arguments, pushed) if is_to_do else "",
        requester=backport.requester,
        sweep=backport.sweep,
        command=redact(command.label or command.text) if command else None,
        asked_at=command.at if command else backport.created_at,
        head_branch=backport.branch,
        reverted_by=backport.reverted_by,
        sources=sources,
        pick=pick,
        siblings=sorted(siblings, key=lambda each: (order.index(each.branch), each.backport)),
    )


def _gating(
    session: Session, pull: PullRow | None
) -> tuple[GateFacts | None, list[JudgedValidation], list[Waiver]]:
    if pull is None:
        return None, [], []
    query = sa.select(Grant).filter_by(repo=pull.repo, number=pull.number, kind=GrantKind.WAIVER)
    grants = session.scalars(query.order_by(Grant.at, Grant.id)).all()
    last = pull.head, pull.base
    waivers = [
        Waiver(g.names[0], g.actor, redact(g.reason), g.head, g.at, (g.head, g.base) == last)
        for g in grants
    ]
    gate = GateFacts(
        *(pull.open, pull.author, pull.head, pull.conclusion, redact(pull.headline)),
        *(pull.waits_for, pull.approvers, pull.alarm, pull.looked_at),
    )
    return gate, comparisons(session, pull, [g for g in grants if g.base == pull.base]), waivers


def _events(session: Session, repo: str, number: int) -> list[Line]:
    query = sa.select(Event).filter_by(repo=repo, number=number).order_by(Event.id)
    return [Line(event.at, event.actor, event.text) for event in session.scalars(query)]
