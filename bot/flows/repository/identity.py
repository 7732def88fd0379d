"""Follows a repository through renames and transfers, by GitHub's id for it.

Tables, jobs and digests name a repository by its *key*, which is the name that it had when pickgate
first saw it. GitHub is always asked under the current name.
"""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta

from bot.github import App, GitHub, GitHubError, NotFound, NotInstalled, Repo, RepoInfo
from bot.store import jobs, repositories
from bot.store.database import Database
from bot.store.tables import Repository

log = logging.getLogger(__name__)

_NOT_INSTALLED = "the App is not installed on"
_CLOCK_DRIFT = timedelta(minutes=1)


def provisional_key(name: str, github_id: int | None = None) -> str:
    """Stand in for a key where GitHub can't be asked. `Directory.key_for` finds the real one."""
    return f"{name}@{github_id or ''}"


def stored_key(db: Database, name: str, github_id: int) -> str | None:
    """Give the key if the stored name agrees. A webhook may be late, so it changes no name."""
    row = repositories.with_id(db, github_id)
    return row.key if row and row.name == name else None


@dataclass(frozen=True)
class Directory:
    """Keeps the table of repositories in step with GitHub."""

    db: Database
    github: GitHub
    serves: Callable[[str], bool]

    def key_for(self, text: str) -> str | None:
        """Find the key that a job's `repo` stands for, or None if its owner is not served."""
        row = repositories.get(self.db, text)
        if row and row.github_id and self.serves(row.name):
            return row.key
        if row is None and not self.serves(text):
            return None
        if not isinstance(self.github, App):
            return text
        name, _, number = text.partition("@")
        if number and (key := stored_key(self.db, name, int(number))):
            return key
        self.refresh()
        if number:
            row = repositories.with_id(self.db, int(number))
        elif row:
            row = repositories.get(self.db, text)
        else:
            with self.db.read() as session:
                row = repositories.named(session, name)
        if row and not self.serves(row.name):
            return None
        if row is None or row.github_id is None:
            raise NotInstalled(f"{_NOT_INSTALLED} {name}")
        return row.key

    def connect(self, key: str) -> Repo:
        """Make a client for the repository with this key, wherever it is now."""
        row = repositories.get(self.db, key)
        if row is None:
            return self.github.repo(key)
        if client := self._client_if_unmoved(row):
            return client
        self.refresh()
        found = repositories.get(self.db, key) or row
        if client := self._client_if_unmoved(found):
            return client
        raise NotInstalled(f"{_NOT_INSTALLED} {row.name}")

    def refresh(self) -> list[tuple[str, RepoInfo]]:
        """Store the names of all the repositories that are served, and list them by key."""
        app = self.github
        if not isinstance(app, App):
            return []
        listed: dict[int, list[RepoInfo]] = {}
        for installation in app.installations():
            if self.serves(f"{installation.account}/") and not installation.suspended_at:
                try:
                    listed[installation.id] = app.repositories(installation.id)
                except GitHubError as error:
                    log.warning(
                        "the repositories of %s are closed: %s", installation.account, error
                    )
        self._recognise_old_rows(app, listed)
        known = {row.github_id: row for row in repositories.everything(self.db)}
        found = [info for infos in listed.values() for info in infos]
        return [(self._note(known.get(info.id), info).key, info) for info in found]

    def _client_if_unmoved(self, row: Repository) -> Repo | None:
        if repositories.has_lost_its_name(row) or not self.serves(row.name):
            return None
        # The token in hand may be for the repository that had this name before.
        for _ in range(2):
            try:
                client = self.github.repo(row.name)
                info = client.info()
            except (NotInstalled, NotFound):
                self.github.forget(row.name)
                return None
            if (info.id, info.full_name) == (row.github_id, row.name):
                return client
            self.github.forget(row.name)
            if info.id == row.github_id and info.full_name != row.name:
                break
        if info.id == row.github_id:
            # Its new owner may not be served, and then no listing has this name.
            self._note(row, info)
        return None

    def _note(self, row: Repository | None, info: RepoInfo) -> Repository:
        if row and row.name == info.full_name:
            return row
        noted = repositories.note_name(self.db, info.id, info.full_name)
        if row:
            log.info("%s is now %s", row.name, noted.name)
            self.github.forget(noted.name)
            # After a transfer, it takes the new owner a while to install the App.
            jobs.retry_failed_for(self.db, row.key, cause=_NOT_INSTALLED)
        return noted

    def _recognise_old_rows(self, app: App, listed: dict[int, list[RepoInfo]]) -> None:
        """Give their ids to rows of the first release, which knew only names."""
        rows = repositories.everything(self.db)
        known = {row.github_id for row in rows}
        new = {i.full_name: i for infos in listed.values() for i in infos if i.id not in known}
        nameless = (r for r in rows if not r.github_id and not repositories.has_lost_its_name(r))
        # A rename under the first release left two rows. The one with today's name is in use.
        for row in sorted(nameless, key=lambda row: row.name not in new):
            if not new:
                return
            info = new.get(row.name) or _follow_redirect(app, row.name, [*listed])
            if info and not _is_younger(info, row) and new.pop(info.full_name, None):
                repositories.give_id(self.db, row.key, info.id)


def _follow_redirect(app: App, name: str, installations: Sequence[int]) -> RepoInfo | None:
    """Only its present owner's installation can see a private repository."""
    return next(filter(None, (app.look_up(name, each) for each in installations)), None)


def _is_younger(info: RepoInfo, row: Repository) -> bool:
    """Say whether a repository was made after the first release had stopped."""
    made, stopped = info.created_at, row.unidentified_since
    return bool(made and stopped and made > stopped + _CLOCK_DRIFT)
