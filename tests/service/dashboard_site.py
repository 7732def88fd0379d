"""The service's HTTP side over a database that a test fills in, with no worker behind it."""

from contextlib import closing, contextmanager
from datetime import timedelta
from hashlib import sha1
from itertools import count

import httpx

from bot.flows.values.backports import Origin, Source, as_columns
from bot.model import Change, Pick, Status
from bot.service.listening import listen, serving
from bot.service.metrics import Metrics
from bot.service.settings import Settings
from bot.service.webhook import create_app
from bot.store.database import Database
from bot.store.tables import (
    Backport,
    Claim,
    Fix,
    JobRow,
    LedgerBranch,
    LedgerCell,
    PullRow,
    QueueEntry,
    Run,
    now,
)

REPO = "acme/widgets"
NEW, OLD = "release/2.11", "release/2.10"
TOKEN = "a-token-for-the-dashboard"


def sha(name):
    return sha1(str(name).encode()).hexdigest()


class Site:
    def __init__(self, db, folder, **settings):
        self.db = db
        self.settings = Settings(data_dir=folder, port=0, webhook_secret="hook-secret", **settings)
        self.app = create_app(self.settings, db, Metrics(db), list, lambda: None)
        self._numbers = count(101)

    def get(self, path, **params):
        return self.client.get(path, params=params)

    def json(self, path, **params):
        return self.get(f"/api{path}", **params).raise_for_status().json()

    def titles(self, **params):
        return [fix["title"] for fix in self.json("/matrix", **params)["fixes"]]

    def add(self, row):
        with self.db.write() as session:
            session.add(row)
        return row

    def fix(self, title="Fix it", repo=REPO, **fields):
        number = next(self._numbers)
        fields = {"url": f"https://github.example/{repo}/pull/{number}"} | fields
        return self.add(
            Fix(repo=repo, identity=sha(number), label=f"#{number}", title=title, **fields)
        )

    def backport(self, fix, target=NEW, state="open", pick=None, gate=None, **fields):
        """`gate` holds the fields of the gate's last look, if it has had one."""
        number = None if state in ("opening", "present", "refused") else next(self._numbers)
        change = Change((fix.identity,), int(fix.label[1:]))
        source = Source((Origin(change, fix.title, f"https://github.example/{fix.repo}"),))
        pick = pick or Pick(Status.CLEAN, commit=sha(number))
        url = f"https://github.example/{fix.repo}/pull/{number}" if number else ""
        values = {"fix_id": fix.id, "repo": fix.repo, "target": target, "state": state}
        values |= {"branch": change.branch(target), "number": number, "url": url}
        values |= {"request": "key", "requester": "maintainer", "readied": not pick.conflicts}
        if gate is not None:
            self.pull(fix.title, number, repo=fix.repo, base=target, open=state == "open", **gate)
        return self.add(Backport(**(values | as_columns(source, pick) | fields)))

    def pull(
        self,
        title="A change",
        number=None,
        repo=REPO,
        *,
        open=True,
        queued_at=None,
        from_sweep=False,
        **fields,
    ):
        number = number or next(self._numbers)
        values = {"url": f"https://github.example/{repo}/pull/{number}", "author": "developer"}
        values |= {"base": NEW, "head": sha(number)}
        values |= {"state": "closed" if not open else "queued" if queued_at else "waiting"}
        row = self.add(PullRow(repo=repo, number=number, title=title, **(values | fields)))
        if queued_at:
            place = {"branch": row.base, "joined_at": queued_at, "priority": 1 + from_sweep}
            self.add(QueueEntry(repo=repo, number=number, head=row.head, **place))
        return row

    def run(self, pull, side, checks=None, **fields):
        """A run that `pull` claims. `checks` maps names to a status, or to "status: reason"."""
        token = sha(next(self._numbers))
        parts = ((name, *text.partition(": ")) for name, text in (checks or {}).items())
        results = [
            {"name": name, "status": status, "reason": why} for name, status, _, why in parts
        ]
        values = {"repo": pull.repo, "number": pull.number, "token": token, "key": token}
        values |= {"name": "gpu", "runner": "local", "definition": "gpu", "tests": []}
        values |= {"validation": {"name": "gpu", "suite": "gpu"}, "tree": token}
        values |= {
            "base_commit": sha("base"),
            "head": sha(pull.number) if side == "after" else None,
        }
        if checks:
            values |= {"report": {"checks": results}, "state": "finished", "finished_at": now()}
        run = self.add(Run(content=(values | fields)["tree"], **(values | fields)))
        self.claim(pull, side, run.key)
        return run

    def cell(self, fix, state, target=NEW, **fields):
        """What git has said about a fix on a branch."""
        with self.db.write() as session:
            about = {"history": "main", "url": "", "tip": sha(target), "read_at": now()}
            session.merge(LedgerBranch(repo=fix.repo, name=target, **about))
        values = {"how": "", "reason": f"It is {state}.", "carriers": [], "url": ""} | fields
        return self.add(
            LedgerCell(fix_id=fix.id, repo=fix.repo, target=target, state=state, **values)
        )

    def claim(self, pull, side, key):
        with self.db.write() as session:
            claim = Claim(repo=pull.repo, number=pull.number, key=key, side=side, current=False)
            session.merge(claim)

    def job(self, cause, state="failed", repo=REPO, **fields):
        payload = {"kind": "land", "repo": repo, "number": 7}
        values = {"lane": "gate", "payload": payload, "digest": cause, "run_at": ago(minutes=5)}
        return self.add(JobRow(repo=repo, state=state, cause=cause, **(values | fields)))


def ago(**length):
    return now() - timedelta(**length)


@contextmanager
def open_site(folder, database_url=None, **settings):
    """It listens on loopback, whatever `settings` say."""
    with closing(Database(database_url or f"sqlite:///{folder}/pickgate.sqlite")) as db:
        db.migrate()
        site = Site(db, folder, **settings)
        on_loopback = site.settings.model_copy(update={"host": "127.0.0.1"})
        with (
            listen(on_loopback) as listener,
            serving(site.app, listener) as site.url,
            httpx.Client(base_url=site.url, trust_env=False) as site.client,
        ):
            yield site
