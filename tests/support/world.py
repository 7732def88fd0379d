"""A sandbox, pickgate and one repository: where scenario tests take place."""

import re
import time
from contextlib import ExitStack

from bot.cli import rehearsal
from bot.sandbox import Sandbox
from tests.support.clock import Clock
from tests.support.engines import InTurn, Live
from tests.support.gpu_host import GpuHost
from tests.support.people import People

REPO = "acme/widgets"
NEW, OLD = "release/2.11", "release/2.10"
FILES = {"a.txt": "one\n", "b.txt": "two\n", "c.txt": "three\n"}


class World:
    """`main` has FILES, and NEW and OLD are cut from it. The default policy has no validation.

    Jobs run in the test's thread, and only within `settle`, `until`, `step` and the methods that
    call them. With `live`, the real service runs them whenever it likes.
    """

    def __init__(self, folder, *, live=False, files=FILES, **settings):
        self.folder, self._files = folder, files
        self._engine = Live if live else InTurn
        self._changes = settings
        self.gpu = GpuHost(folder / "gpu")

    def __enter__(self):
        with ExitStack() as stack:
            self.clock = stack.enter_context(Clock())
            self.sandbox = stack.enter_context(Sandbox(self.folder / "github"))
            self.sandbox.add_repo(REPO)
            self.people = stack.enter_context(People(self.sandbox, REPO, self.folder))
            self.maintainer, self.developer = self.people.maintainer, self.people.developer
            self.outsider = self.people.outsider
            self.maintainer.commit("main", self._files, "Start")
            for branch in (NEW, OLD):
                self.maintainer.create_branch(branch)
            self.settings = rehearsal.settings_for(
                self.sandbox, self.folder / "service", "acme", **self._changes
            )
            self._running = stack.enter_context(ExitStack())
            stack.callback(self.gpu.release)
            self.start()
            # The look at the start would race with a test's first webhooks.
            self.settle()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def start(self):
        engine = self._engine(self.sandbox, self.settings, self.clock)
        self.service = self._running.enter_context(engine)

    def stop(self):
        self._running.close()

    def policy(self, text):
        """Set the operator's policy."""
        draft = self.settings.policy_dir / "draft"
        draft.write_text(text)
        draft.replace(self.settings.policy_dir / f"{REPO}.toml")

    def gpu_policy(self, gate="", validation="", rest=""):
        """A policy with one suite, "gpu", on a stand-in host that answers from checks.json."""
        self.policy(
            f'[gate]\n{gate}\n[[gate.validation]]\nname = "gpu"\nsuite = "gpu"\n'
            f'python = "{self.gpu.python}"\n{validation}\n{rest}'
        )

    def settle(self, *, with_runs=True, failures=0):
        """Go on until no webhook, job or validation is under way."""
        self.service.settle(with_runs=with_runs)
        failed = self.service.failed_jobs()
        assert len(failed) == failures, failed

    def until(self, condition):
        """Go on, a job at a time, until the condition holds, and return its value."""
        deadline = time.monotonic() + 60
        while not (found := condition()):
            assert time.monotonic() < deadline, "the condition never came to hold"
            self.service.go_on()
        return found

    def step(self, lane=None):
        """Run one due job, of any lane or of this one. Return its row, or None if none is due."""
        return self.service.step(lane)

    def jobs(self):
        assert self.sandbox.deliveries_idle(60)
        return self.service.jobs()

    def run(self, job):
        self.service.add(job)
        self.settle()

    def periodic_look(self):
        self.service.add_periodic_look()
        self.settle()

    def say(self, person, number, text, **settling):
        """Comment, settle, and return the bot's one reply."""
        before = len(person.replies(number))
        person.comment(number, text)
        self.settle(**settling)
        (reply,) = person.replies(number)[before:]
        return reply

    def backport(self, files, *targets, title="Fix it", **settling):
        """Land a fix on main, ask for it on the targets, and return the new PRs' numbers."""
        source = self.developer.land(files, title)
        command = f"!cherry-pick --onto {' '.join(targets or [NEW])}"
        reply = self.say(self.maintainer, source, command, **settling)
        return [int(n) for n in re.findall(r"^Created branch \S+ and #(\d+)", reply, re.MULTILINE)]

    def backports(self, state="open"):
        return [pull for pull in self.maintainer.pulls(state) if pull["user"]["type"] == "Bot"]

    def merged(self, number):
        return self.maintainer.pull(number)["merged"]

    def gate(self, number, name="pickgate"):
        """A check's conclusion, or "pending", and all that it says."""
        run = self.maintainer.check_run(number, name)
        if run is None:
            return None, ""
        words = (run["output"][part] or "" for part in ("title", "summary", "text"))
        return run["conclusion"] or "pending", "\n".join(words)

    def bot_requests(self):
        return [each for each in self.sandbox.requests if each.actor == self.sandbox.bot_login]
