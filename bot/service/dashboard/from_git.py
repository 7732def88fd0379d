"""The pages that ask the service's mirror: where any fix is, and the notes of a release."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.orm import Session

from bot.flows.context import mirror_path
from bot.flows.values.ledger import TAGS, described
from bot.git import Repository
from bot.model import CommitId, PickgateError
from bot.names import DECISIONS_BRANCH, quoted
from bot.picking.ledger import notes as release_notes
from bot.picking.ledger.answers import Presence
from bot.picking.ledger.decisions import Decisions
from bot.picking.ledger.where import Finder, Whereabouts, matching
from bot.redact import redact
from bot.service.dashboard.cells import Cell, Row, followed_in
from bot.service.dashboard.common import BadQuery, distinct
from bot.service.dashboard.naming import name_of
from bot.service.dashboard.searching import references
from bot.store.tables import LedgerBranch

_MOST_PLACES = 40
_MOST_REPOS = 3


@dataclass(frozen=True)
class Where:
    repos: list[str]
    repo: str
    title: str = ""
    rows: list[Whereabouts] = field(default_factory=list)


@dataclass(frozen=True)
class Notes:
    repos: list[str]
    repo: str
    notes: list[release_notes.Note] = field(default_factory=list)
    markdown: str = ""


def where(session: Session, data_dir: Path, repo: str, source: str, on: str) -> Where:
    """Say where a fix is on the branches and tags of `on`, or else on the ledger's branches."""
    repos, repo = choice(session, repo)
    if not source:
        return Where(repos, repo)
    with _mirror(session, data_dir, repo) as mirror:
        places = mirror.places(on.replace(",", " ").split() or followed_in(session, repo))
        change = mirror.finder.look_up(_as_a_source(source), list(places.values()))
        rows = [mirror.finder.whereabouts(source, change, *place) for place in places.items()]
        return Where(repos, repo, redact(mirror.git.commit(change.commits[-1]).subject), rows)


def notes(session: Session, data_dir: Path, repo: str, span: str) -> Notes:
    repos, repo = choice(session, repo)
    if not span:
        return Notes(repos, repo)
    start, _, end = (part.strip() for part in span.partition(".."))
    if not (start and end) or end.startswith("."):
        raise BadQuery(f"{quoted(span)} is not a range. Write A..B, such as v2.10.0..v2.10.1.")
    with _mirror(session, data_dir, repo) as mirror:
        histories = [tip for name in mirror.histories if (tip := mirror.git.resolve(name))]
        listed = release_notes.notes(
            mirror.git, mirror.commit(start), mirror.commit(end), histories
        )
    return Notes(repos, repo, listed, redact(release_notes.as_markdown(span, listed)))


def unlisted(session: Session, data_dir: Path, repo: str, search: str) -> list[Row]:
    """Look in git for a searched fix that has no row, as one from before every cut has none."""
    if len(search.split()) != 1 or not references(search):
        return []
    found = []
    for key in [repo] if repo else distinct(session, LedgerBranch.repo)[:_MOST_REPOS]:
        with suppress(BadQuery), _mirror(session, data_dir, key) as mirror:
            found.append(mirror.row(_as_a_source(search), followed_in(session, key)))
    return [row for row in found if row.cells or row.missing]


def choice(session: Session, repo: str) -> tuple[list[str], str]:
    """Return the repositories that a form offers, and the one that is meant."""
    repos = distinct(session, LedgerBranch.repo)
    return repos, repo or (repos[0] if len(repos) == 1 else "")


def _as_a_source(word: str) -> str:
    """Take only a PR or a commit's id, since git would read other text as an expression."""
    for reference in references(word)[:1]:
        return reference.commit or f"{reference.repo or ''}#{reference.number}"
    raise BadQuery(f"{quoted(word)} is not a PR or a commit. Write #123, a URL or a commit's id.")


class _Mirror:
    def __init__(self, git: Repository, name: str, read: LedgerBranch) -> None:
        self.git, self._name, self._read = git, name, read
        self._branches, self._tags = git.branches(), git.refs(TAGS)
        upstream = [f"refs/upstream/{branch}" for branch in git.refs("refs/upstream/")]
        self.histories = [f"refs/heads/{read.history}", *upstream]
        decisions = Decisions.read(git, self._branches.get(DECISIONS_BRANCH))
        self.finder = Finder(git, self.histories, decisions, (), TAGS)

    def commit(self, name: str) -> CommitId:
        named = self._branches.get(name) or self._tags.get(name)
        ids = [named] if named else [one.commit for one in references(name) if one.commit]
        for sha in filter(None, map(self.git.resolve, ids)):
            return sha
        raise BadQuery(f"There is no branch, tag or commit {quoted(name)}.")

    def places(self, patterns: Sequence[str]) -> dict[str, CommitId]:
        names = [n for one in patterns for n in matching(one, self._branches, self._tags) or [one]]
        if len(names) > _MOST_PLACES:
            raise BadQuery(
                f"That is {len(names)} branches and tags. Ask about at most {_MOST_PLACES}."
            )
        return {name: self.commit(name) for name in names}

    def row(self, source: str, branches: Sequence[str]) -> Row:
        change = self.finder.look_up(source)
        commit = self.git.commit(change.commits[-1])
        change, origin = described(change, commit, [self._name], self._read.url)
        at = datetime.fromtimestamp(commit.committer.time, UTC)
        row = Row(self._read.repo, change.label, redact(origin.title), origin.url, at, {})
        for name in (name for name in branches if name in self._branches):
            found = self.finder.answer(change, name, self._branches[name])
            if found.state is Presence.MISSING:
                row.missing[name] = found.reason
            else:
                row.cells[name] = Cell(
                    *(None, found.state, None, ""),
                    how=found.how or "",
                    commit=found.commit,
                    reason=found.reason,
                )
        return row


@contextmanager
def _mirror(session: Session, data_dir: Path, repo: str) -> Iterator[_Mirror]:
    if not repo:
        raise BadQuery("Choose a repository.")
    read = session.scalars(sa.select(LedgerBranch).filter_by(repo=repo).limit(1)).first()
    if read is None or not (mirror_path(data_dir, repo) / "HEAD").exists():
        raise BadQuery("This service has not read that repository's release branches yet.")
    try:
        with Repository(mirror_path(data_dir, repo)) as git:
            yield _Mirror(git, name_of(session, repo), read)
    except PickgateError as error:
        raise BadQuery(redact(str(error)).replace("refs/heads/", "")) from None
