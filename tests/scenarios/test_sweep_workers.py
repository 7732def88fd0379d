"""A sweep among other work: several workers, and commands that come meanwhile."""

import os
import subprocess
import sys
import threading
from datetime import timedelta

import pytest

from bot.flows import jobs
from bot.flows.reconciling.repositories import ReconcileRepository
from bot.flows.sweeps.running import PlanSweep
from bot.flows.sweeps.schedules import StartDueSweeps
from bot.store import jobs as stored
from bot.store import sweeps, workers
from bot.store.tables import now
from tests.support.fork import UPSTREAM, fork_of_upstream
from tests.support.world import NEW, OLD, REPO, World


def test_a_turn_fires_once_among_two_workers(tmp_path, postgres):
    url = postgres.new_database()
    with World(tmp_path, live=True, database_url=url) as world, fork_of_upstream(world) as fork:
        fork.land({"a.txt": "1\n"}, "Fix")
        fork.sweep_policy("schedule = '0 6 1 1 *'\nlabels = ['rocm']")
        world.periodic_look()
        settings = {
            "API_URL": world.sandbox.url,
            "APP_ID": str(world.sandbox.app_id),
            "PRIVATE_KEY": world.sandbox.private_key,
            "WEBHOOK_SECRET": world.sandbox.webhook_secret,
            "OWNERS": "acme",
            "DATABASE_URL": url,
            "DATA_DIR": str(tmp_path / "other-host"),
            "POLICY_DIR": str(world.settings.policy_dir),
            "WRITE_INTERVAL": "0",
        }
        env = os.environ | {f"PICKGATE_{name}": value for name, value in settings.items()}
        db = world.service.db
        with subprocess.Popen([sys.executable, "-m", "bot", "worker"], env=env) as other:
            try:
                world.until(lambda: len(workers.alive(db, 60)) == 2)
                sweeps.save(db, REPO, "fixes", next_at=now() + timedelta(seconds=1))

                def has_run():
                    looks = ReconcileRepository(repo=REPO), StartDueSweeps(repo=REPO)
                    stored.add(db, [jobs.storable(look) for look in looks])
                    return fork.row().issue

                world.until(has_run)
                world.settle()
            finally:
                other.terminate()
        # Each plan lists the label's PRs once.
        paths = [each.path.partition("?")[0] for each in world.sandbox.requests]
        assert paths.count(f"/repos/{UPSTREAM}/issues") == 1
        assert len(world.maintainer.issues()) == 1


@pytest.mark.live
def test_a_command_waits_for_no_plan_and_for_one_pr_at_most(world):
    with fork_of_upstream(world) as fork:
        for name in "xyz":
            fork.up.label(fork.land({name: "1\n"}, "Fix")[0], "rocm")
        fork.sweep_policy("labels = ['rocm']")
        first, second = (world.developer.land({name: "1\n"}) for name in "ab")
        reached, released = threading.Semaphore(0), threading.Semaphore(0)

        def pause():
            reached.release()
            released.acquire(timeout=60)

        world.sandbox.faults.before("GET", f"/repos/{UPSTREAM}/issues", pause)
        stored.add(world.service.db, [jobs.storable(PlanSweep(repo=REPO, name="fixes"))])
        assert reached.acquire(timeout=60)
        world.maintainer.comment(first, f"!cherry-pick --onto {OLD}")
        world.until(lambda: world.maintainer.replies(first))

        world.sandbox.faults.before("POST", f"/repos/{REPO}/pulls", pause)
        released.release()
        assert reached.acquire(timeout=60)
        world.maintainer.comment(second, f"!cherry-pick --onto {OLD}")
        world.until(lambda: any(job.payload["kind"] == "intake" for job in world.jobs()))
        released.release()
        world.settle()

        pulls = sorted(world.backports(), key=lambda pull: pull["number"])
        assert [pull["base"]["ref"] for pull in pulls] == [OLD, NEW, OLD, NEW, NEW]
