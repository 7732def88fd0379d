"""Accounts, Apps, repositories and the clock of one sandbox."""

import itertools
import re
import secrets
import threading
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from bot.sandbox.actions.records import Fleet
from bot.sandbox.faults import Faults
from bot.sandbox.records import Actor, App, Json, Repo, User
from bot.sandbox.storage import SandboxError
from bot.sandbox.webhooks import Webhooks


@cache
def private_key(index: int) -> str:
    """Making a key is slow, so the nth App of every sandbox in a process has the same one."""
    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    return key.private_bytes(
        serialization.Encoding.PEM,
        serialization.PrivateFormat.TraditionalOpenSSL,
        serialization.NoEncryption(),
    ).decode()


class World:
    def __init__(self, root: Path, url: str) -> None:
        self.root = root
        self.url = url
        self.offset = 0.0
        self.users: dict[str, User] = {}
        self.teams: dict[str, set[User]] = {}
        self.tokens: dict[str, Actor] = {}
        self.apps: list[App] = []
        self.repos: dict[str, Repo] = {}
        self.old_names: dict[str, Repo] = {}
        """Where a name leads after a rename or a transfer, unless a repository has it now."""
        self.manifest_codes: dict[str, App] = {}
        self.downloads: dict[str, tuple[int, bytes]] = {}
        self.faults = Faults()
        self.webhooks = Webhooks(self.faults, self.now)
        self.fleet = Fleet()
        self.listeners: list[Callable[[World, Repo, str, User, Callable[[], Json]], None]] = []
        """GitHub's own parts that act on events: workflows and auto-merge."""
        self.current = threading.local()
        self.next_id = itertools.count(1001).__next__

    @property
    def api(self) -> str:
        """Links in a reply keep the prefix that its request came with."""
        return self.url + str(getattr(self.current, "prefix", ""))

    def now(self) -> int:
        return int(time.time() + self.offset)

    def account(self, login: str, kind: str = "User") -> User:
        """The account with this login, made if it is new."""
        if login.lower() not in self.users:
            number = self.next_id()
            email = f"{number}+{login}@users.noreply.github.com"
            self.users[login.lower()] = User(number, login, login, email, kind)
        return self.users[login.lower()]

    def user(self, login: str) -> User:
        if login.lower() not in self.users:
            raise SandboxError(f"the sandbox has no user {login}")
        return self.users[login.lower()]

    def repo(self, name: str) -> Repo:
        if name.lower() not in self.repos:
            raise SandboxError(f"the sandbox has no repository {name}")
        return self.repos[name.lower()]

    def reached_by(self, name: str) -> Repo | None:
        """The repository that has this name, or else the one that had it last."""
        return self.repos.get(name.lower()) or self.old_names.get(name.lower())

    def add_app(
        self, name: str, owner: User, permissions: dict[str, str], events: list[str]
    ) -> App:
        slug = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")
        app = App(
            id=self.next_id(),
            name=name,
            slug=slug,
            owner=owner,
            bot=self.account(f"{slug}[bot]", "Bot"),
            private_key=private_key(len(self.apps)),
            webhook_secret=secrets.token_hex(20),
            permissions={"metadata": "read"} | permissions,
            events=events,
            created=self.now(),
        )
        self.apps.append(app)
        return app

    def announce(self, repo: Repo, event: str, payload: Callable[[], Json], to: App | None) -> None:
        """Send an event to the installed Apps that subscribe to it, or only `to` one."""
        for app in [to] if to else self.apps:
            installation = app.installation_on(repo)
            if installation and app.webhook_url and (to or event in app.events):
                about = {"id": installation.id, "node_id": f"I_{installation.id}"}
                self.webhooks.send(app, event, payload() | {"installation": about})
