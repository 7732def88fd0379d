"""Captures a release in the middle of its work, as data for test_upgrade.py.

    PYTHONPATH=CHECKOUT_OF_THE_RELEASE python tests/upgrade/capture.py tests/upgrade/releases/0.2

The release's own service, sandbox and test helpers do all the work. They are internal, so the
imports below are those of the release that was captured last. What was captured is never edited.
"""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import get_args

import github_side
import sqlalchemy as sa

from bot.commands import parse
from bot.flows import jobs, routing
from bot.flows.context import Bot, Context
from bot.flows.intake.running import remember
from bot.github import App
from bot.sandbox import Sandbox
from bot.service.listening import listen, serving
from bot.service.metrics import Metrics
from bot.service.webhook import create_app
from bot.store import jobs as stored
from bot.store import runs
from bot.store.database import Database
from bot.store.tables import JobRow, now
from tests.support.gpu_host import GpuHost
from tests.support.people import People
from tests.support.postgres import Cluster
from tests.support.processes import Process, wait_for

REPO = "acme/widgets"
# Each story has a branch of its own, so that no merge makes another story's evidence stale.
PLAIN = ("evidence", "waiver", "again", "queue", "later", "cut-off", "conflict", "swept")
POLICY = f"""
[gate]
waivers = ["maintainer"]

[[gate.validation]]
name = "unit"
branches = {json.dumps([f"release/{story}" for story in PLAIN])}
command = ["sh", "-c", '''
git rev-parse "HEAD^{{tree}}" >> "$PICKGATE_CACHE/trees"
while test -e "$PICKGATE_CACHE/hold"; do sleep 0.1; done
test ! -e broken.txt''']

[[gate.validation]]
name = "gpu"
branches = ["release/suite"]
suite = "gpu"
python = "gpu-python"

[[sweep]]
name = "fixes"
from = "main"
onto = ["release/swept"]
subject = "^Swept"
schedule = "0 3 * * *"
"""
WHOLE_REPOSITORY = (
    routing.UpdateRuns,
    routing.ReconcileRepository,
    routing.StartDueSweeps,
    routing.UpdateLedger,
    routing.UpdateCarries,
    routing.WatchUnmerged,
)


class Story:
    def __init__(self, sandbox, people, process):
        self.sandbox, self.process, self.pulls = sandbox, process, {}
        self.maintainer, self.developer = people.maintainer, people.developer
        self.db = Database(process.settings.database)
        self.cache = process.folder / "validations/cache/pickgate" / REPO / "validations/unit"

    def settle(self, *, with_runs=True):
        quiet = 0
        while quiet < 8:
            busy = stored.count_unfinished(self.db) or (with_runs and runs.active(self.db))
            quiet = 0 if busy or not self.sandbox.deliveries_idle(1) else quiet + 1
            time.sleep(0.1)

    def add(self, *following):
        stored.add(self.db, [jobs.storable(job) for job in following])

    def newest_backport(self):
        return [p["number"] for p in self.maintainer.pulls() if p["user"]["type"] == "Bot"][-1]

    def backport(self, name, story, path, **settling):
        source = self.developer.land({path: f"{name}\n"}, f"Fix {name}")
        self.maintainer.comment(source, f"!cherry-pick --onto release/{story}")
        self.settle(**settling)
        self.pulls[name] = self.newest_backport()
        return self.pulls[name]

    def request_early(self, name):
        self.pulls[name] = self.developer.propose({f"{name}.txt": "fixed\n"}, f"Fix {name}")
        self.maintainer.comment(self.pulls[name], "!cherry-pick --onto release/later")
        self.settle()

    def while_it_runs(self):
        maintainer, pulls = self.maintainer, self.pulls
        maintainer.approve(self.backport("suite", "suite", "suite.txt"))
        self.backport("evidence", "evidence", "evidence.txt")
        self.backport("conflict", "conflict", "story.txt")
        self.backport("waiver", "waiver", "broken.txt")
        maintainer.comment(pulls["waiver"], "!waive unit it is broken on purpose")
        self.developer.land({"broken.txt": None}, "Remove the broken file")
        self.backport("again", "again", "broken.txt")
        self.request_early("waiting")
        self.request_early("landed")
        self.swept = maintainer.commit("main", {"swept.txt": "one\n"}, "Swept one")
        self.add(routing.PlanSweep(repo=REPO, name="fixes"))
        self.settle()
        pulls["swept"] = self.newest_backport()
        maintainer.approve(pulls["swept"])
        self.backport("second", "queue", "second.txt")
        (self.cache / "hold").touch()
        maintainer.approve(self.backport("first", "queue", "first.txt", with_runs=False))
        self.settle(with_runs=False)
        maintainer.approve(pulls["second"])
        pulls["cut_off"] = self.developer.land({"cut-off.txt": "fixed\n"}, "Fix cut_off")
        self.settle(with_runs=False)

    def kill_in_a_job(self):
        """The PR is open and the reply goes out, but the job never learns of that."""
        number = self.pulls["cut_off"]
        self.sandbox.webhooks.hold()
        self.maintainer.comment(number, "!cherry-pick --onto release/cut-off")
        self.sandbox.faults.before("POST", f"*/issues/{number}/comments", self.process.kill)
        # No run for the new PR may start, since one that is under way is enough.
        self.sandbox.faults.drop_webhook("pull_request.opened")
        self.sandbox.webhooks.release()
        wait_for(lambda: self.maintainer.replies(number))
        (self.cache / "hold").unlink()
        wait_for(lambda: list(self.process.folder.glob("validations/runs/*/out/result.json")))

    def while_no_worker_runs(self):
        maintainer, pulls, settings = self.maintainer, self.pulls, self.process.settings
        app = create_app(settings, self.db, Metrics(self.db), list, lambda: None)
        with listen(settings) as listener, serving(app, listener):
            maintainer.approve(pulls["waiver"])
            maintainer.merge(pulls["landed"])
            maintainer.rerun(pulls["again"])
            maintainer.set_status(pulls["evidence"], "Jenkins")
            pulls["unread"] = self.developer.land({"unread.txt": "fixed\n"}, "Fix unread")
            maintainer.comment(pulls["unread"], "!cherry-pick --onto release/later")
            maintainer.commit(
                "main", {"swept.txt": None}, f"Undo\n\nThis reverts commit {self.swept}."
            )
            maintainer.commit("main", {"swept-two.txt": "two\n"}, "Swept two")
            self.sandbox.deliveries_idle(30)
        with App(settings.api_url, settings.app_id, self.sandbox.private_key, 0) as github:
            bot = Bot(self.db, github, settings.data_dir, settings.policy_dir)
            self._give_up_on_a_command(bot)
            plan = routing.PlanSweep(repo=REPO, name="fixes")
            watch = routing.WatchReverts(repo=REPO)
            self.add(*routing.run(bot, plan), *routing.run(bot, watch), plan, watch)
        with self.db.read() as session:
            query = sa.text("SELECT fix_id FROM backports WHERE target = 'release/conflict'")
            self.add(
                routing.RebuildBackports(repo=REPO, fix=session.scalar(query)),
                routing.PreviewBackports(repo=REPO, number=pulls["waiting"]),
                routing.ReportSweep(repo=REPO, name="fixes"),
                routing.ReadAsides(repo=REPO, number=pulls["evidence"]),
                routing.ReadMissedCommands(repo=REPO, number=pulls["unread"]),
                routing.RestackBackports(repo=REPO, below=pulls["first"]),
                routing.AdvanceQueue(repo=REPO, branch="release/queue"),
                routing.FindRepositories(),
                *(kind(repo=REPO) for kind in WHOLE_REPOSITORY),
            )
            rows = session.scalars(sa.select(JobRow).filter_by(state="waiting"))
            kinds = {row.payload["kind"] for row in rows}
        # No story has a resolver. tests/store/formats has samples of its jobs.
        wanted = {*get_args(routing.AnyJob)} - {routing.StartResolver, routing.FollowResolver}
        assert kinds == {kind.model_fields["kind"].default for kind in wanted}, kinds

    def _give_up_on_a_command(self, bot):
        number = self.pulls["given_up"] = self.maintainer.open_issue()
        lines = (f"!cherry-pick #{self.pulls['landed']} --onto release/again",)
        comment = {"comment_id": self.maintainer.comment(number, lines[0])}
        job = routing.RunCommands(
            repo=REPO, number=number, actor="maintainer", at=now(), lines=lines, **comment
        )
        with Context(bot, REPO) as ctx:
            (command,) = parse(lines, "cherry-pick")
            remember(ctx, number, command, "cherry-pick", job.actor, job.at, **comment)
        self.add(*job.give_up("GitHub answered 502."))


def dump_databases(db, cluster, out):
    """Finished workflows are left out, as the hourly pruning would have them."""
    if cluster is None:
        for name, path in (("database", db.url.database), ("queue", f"{db.url.database}.queue")):
            with closing(sqlite3.connect(path)) as connection:
                if name == "queue":
                    connection.execute("PRAGMA foreign_keys=ON")
                    connection.execute("DELETE FROM workflow_status WHERE status = 'SUCCESS'")
                (out / f"{name}.sql").write_text("\n".join(connection.iterdump()) + "\n")
        return
    with db.write() as session:
        session.execute(sa.text("DELETE FROM dbos.workflow_status WHERE status = 'SUCCESS'"))
    url = db.url.set(drivername="postgresql").render_as_string()
    dump = subprocess.check_output(
        [cluster.programs / "pg_dump", "--inserts", "-O", url], text=True
    )
    # Comments, and the commands that only psql understands.
    (out / "database.sql").write_text(re.sub(r"(?m)^(--.*|\\(un)?restrict .*|)\n", "", dump))


def save_data_folder(folder, out):
    """Without the mirror and the run's checkout, which are made again."""
    patterns = ("seats/node", "policies/*/*.toml", "validations/cache/**/trees")
    patterns += tuple(f"validations/runs/*/{name}" for name in ("*.json", "started", "out/*"))
    paths = sorted(path for pattern in patterns for path in folder.glob(pattern))
    files = {str(path.relative_to(folder)): path.read_text() for path in paths}
    (out / "data-folder.json").write_text(json.dumps(files, indent=1) + "\n")


def capture(out, work, cluster):
    out.mkdir(parents=True)
    shutil.copy(GpuHost(work / "gpu").python, work / "gpu/gpu-python")
    os.environ["PATH"] = f"{work / 'gpu'}{os.pathsep}{os.environ['PATH']}"
    with Sandbox(work / "github") as sandbox:
        sandbox.add_repo(REPO)
        changes = {"database_url": cluster.new_database()} if cluster else {}
        process = Process(sandbox, work / "data", **changes)
        (work / f"data/policies/{REPO}.toml").write_text(POLICY.lstrip())
        with People(sandbox, REPO, work) as people:
            people.maintainer.commit("main", {"story.txt": "main\n"}, "Start")
            for name in (*PLAIN, "suite"):
                people.maintainer.commit(f"release/{name}", {"story.txt": f"{name} branch\n"})
            with process:
                process.wait_for_first_look()
                story = Story(sandbox, people, process)
                story.while_it_runs()
                story.kill_in_a_job()
            story.while_no_worker_runs()
        github_side.save(sandbox, REPO, out)
    dump_databases(story.db, cluster, out)
    story.db.close()
    save_data_folder(work / "data", out)
    about = {"captured_at": int(time.time()), "numbers": story.pulls}
    (out / "story.json").write_text(json.dumps(about, indent=1) + "\n")
    for path in (*out.glob("*.json"), *out.glob("*.sql")):
        text = path.read_text().replace(sandbox.url, "http://github.test")
        path.write_text(text.replace(str(work / "data"), "/data"))
        assert str(work) not in path.read_text(), path


if __name__ == "__main__":
    release = Path(sys.argv[1])
    with tempfile.TemporaryDirectory() as work, Cluster() as postgres:
        capture(release / "sqlite", Path(work, "sqlite"), None)
        capture(release / "postgresql", Path(work, "postgresql"), postgres)
