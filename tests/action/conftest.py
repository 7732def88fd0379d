import json
import os

import pytest

from bot.policy import POLICY_PATH
from tests.support.forked import run_pickgate
from tests.support.people import app_client
from tests.support.world import REPO, World

WRITES = dict.fromkeys(("contents", "issues", "pull_requests"), "write")


class Serverless(World):
    """A world without a service, until `serve`. A test hands each event to `pickgate event`."""

    service = None

    def __enter__(self):
        super().__enter__()
        self.events = []
        self.sandbox._world.listeners.append(self._note)
        self.token = self.sandbox.workflow_token(REPO, **WRITES)
        return self

    def start(self):
        pass

    def settle(self, **options):
        if self.service:
            super().settle(**options)

    def serve(self):
        # The service listens from its start, and GitHub's times are whole seconds.
        self.clock.advance(2)
        super().start()
        self.settle()

    def policy(self, text):
        self.maintainer.commit("main", {POLICY_PATH: text}, "Set the policy")

    def app_token(self):
        app_client(self.sandbox, REPO, self.folder / "app").close()
        return self.sandbox.tokens[self.sandbox.bot_login]

    def last(self, kind="issue_comment"):
        """The latest event of this kind that a person caused."""
        return next(payload for name, payload in reversed(self.events) if name == kind)

    def event(self, kind, payload=None, *, status=0, **variables):
        payload = self.last(kind.removesuffix("_target")) if payload is None else payload
        (self.folder / "event.json").write_text(json.dumps(payload))
        env = os.environ | {
            "GITHUB_API_URL": self.sandbox.url,
            "GITHUB_EVENT_NAME": kind,
            "GITHUB_EVENT_PATH": str(self.folder / "event.json"),
            "GITHUB_REPOSITORY": REPO,
            "GITHUB_TOKEN": self.token,
            "PICKGATE_API_URL": "",
            "PICKGATE_DATA_DIR": str(self.folder / f"run-{len(self.sandbox.requests)}"),
            "PICKGATE_WRITE_INTERVAL": "0",
        }
        done = run_pickgate("event", env=env | variables)
        assert done.returncode == status, done.stdout + done.stderr
        assert self.token not in done.stdout + done.stderr
        return done

    def ask(self, person, number, text, **options):
        """Comment, run that event, and return the one reply."""
        before = len(person.replies(number))
        person.comment(number, text)
        self.event("issue_comment", **options)
        (reply,) = person.replies(number)[before:]
        return reply

    def writes_of(self, kind, payload=None):
        """Run an event, and list the requests with which it changed anything."""
        before = len(self.sandbox.requests)
        self.event(kind, payload)
        made = (each for each in self.sandbox.requests[before:] if each.method != "GET")
        return [each for each in made if not each.path.endswith(("upload-pack", "/graphql"))]

    def _note(self, _, repo, kind, sender, payload):
        if sender.kind == "User" and kind in ("issue_comment", "pull_request"):
            self.events.append((kind, payload()))


@pytest.fixture
def world(tmp_path):
    with Serverless(tmp_path) as world:
        yield world
