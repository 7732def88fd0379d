"""Several processes on one PostgreSQL database, each with a data folder of its own."""

import signal
import threading
from contextlib import ExitStack, closing

import pytest

from bot.sandbox import Sandbox
from bot.store import jobs
from bot.store.database import Database
from tests.support.people import People
from tests.support.postgres import Cluster
from tests.support.processes import Process, wait_for

REPO, TARGET = "acme/widgets", "release/1"


class Site:
    def __init__(self, stack, folder, database_url):
        self.sandbox = stack.enter_context(Sandbox(folder / "github"))
        self.sandbox.add_repo(REPO)
        self.people = stack.enter_context(People(self.sandbox, REPO, folder))
        self.maintainer = self.people.maintainer
        self.maintainer.commit("main", {"a.txt": "one\n"})
        self.maintainer.create_branch(TARGET)
        self.source = self.people.developer.land({"a.txt": "two\n"})
        self.db = stack.enter_context(closing(Database(database_url)))
        self._stack, self._folder, self._url = stack, folder, database_url

    def start(self, command, name):
        settings = {"database_url": self._url, "takeover_seconds": 6}
        process = Process(self.sandbox, self._folder / name, command, **settings)
        self._stack.enter_context(process)
        if command == "serve":
            process.wait_for_first_look()
        return process

    def ask_and_hold(self, write="*/pulls"):
        """Returns once that write is on its way, with the event that lets it land."""
        reached, released = threading.Event(), threading.Event()
        self._stack.callback(released.set)
        faults = self.sandbox.faults

        def hold():
            faults.before("POST", write, lambda: (reached.set(), released.wait()))

        faults.before("POST", "*/reactions", hold)
        self.maintainer.comment(self.source, f"!cherry-pick --onto {TARGET}")
        assert reached.wait(120)
        return released

    def assert_one_pull_and_one_reply(self):
        wait_for(lambda: self.maintainer.replies(self.source))
        wait_for(lambda: self.sandbox.deliveries_idle() and not jobs.count_unfinished(self.db))
        (pull,) = self.maintainer.pulls("all", base=TARGET)
        (reply,) = self.maintainer.replies(self.source)
        assert reply.startswith(f"Created branch {pull['head']['ref']} and #{pull['number']}\n")


@pytest.fixture
def site(tmp_path, postgres):
    with ExitStack() as stack:
        yield Site(stack, tmp_path, postgres.new_database())


def messages(process):
    return [line["message"] for line in process.records()]


def test_the_backport_of_a_worker_that_is_killed_for_good_ends_in_one_pr_and_one_reply(site):
    doomed = site.start("serve", "doomed")
    site.ask_and_hold()
    # Or its request would time out, and be tried again, while the other worker starts.
    doomed.popen.send_signal(signal.SIGSTOP)
    survivor = site.start("worker", "survivor")
    doomed.kill()
    site.assert_one_pull_and_one_reply()
    assert "backport opened" in messages(survivor)
    assert any(message.startswith("taking over") for message in messages(survivor))


def test_a_worker_that_was_taken_for_dead_doubles_nothing_when_it_wakes(site):
    sleeper = site.start("serve", "sleeper")
    released = site.ask_and_hold()
    sleeper.popen.send_signal(signal.SIGSTOP)
    site.start("worker", "other")
    released.set()
    wait_for(lambda: site.maintainer.replies(site.source))
    sleeper.popen.send_signal(signal.SIGCONT)
    sleeper.wait_for_job("intake")
    site.assert_one_pull_and_one_reply()


def test_a_worker_that_froze_with_its_reply_on_the_way_removes_the_twin(site):
    sleeper = site.start("serve", "sleeper")
    released = site.ask_and_hold("*/comments")
    sleeper.popen.send_signal(signal.SIGSTOP)
    site.start("worker", "other")
    wait_for(lambda: site.maintainer.replies(site.source))
    released.set()
    wait_for(lambda: len(site.maintainer.replies(site.source)) == 2)
    sleeper.popen.send_signal(signal.SIGCONT)
    sleeper.wait_for_job("intake")
    site.assert_one_pull_and_one_reply()


def test_an_outage_of_the_database_shows_in_the_health_check_and_loses_nothing(tmp_path, postgres):
    with ExitStack() as stack:
        cluster = stack.enter_context(Cluster())
        site = Site(stack, tmp_path, cluster.new_database())
        service = site.start("serve", "service")
        released = site.ask_and_hold()
        assert service.get("/healthz").json() == {"healthy": True, "problems": []}

        cluster.stop()
        released.set()
        health = service.get("/healthz")
        assert health.status_code == 503
        assert "the database does not answer" in health.json()["problems"]
        site.maintainer.label(site.source, "bug")
        wait_for(lambda: 'webhooks_total{status="503"}' in service.get("/metrics").text)
        wait_for(lambda: any("could not be recorded" in each for each in messages(service)))

        cluster.start()
        site.assert_one_pull_and_one_reply()
        wait_for(lambda: service.get("/healthz").is_success)
