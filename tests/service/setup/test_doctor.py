import os
import shutil
import sys
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
import sqlalchemy as sa

from bot.sandbox.person import Person
from bot.sandbox.sandbox import Sandbox
from bot.service.doctor import Level, examine
from bot.service.settings import variable
from bot.store.database import Database
from tests.service.setup.user import running
from tests.support.schemas import conforming

REPO = "ROCm/apex"
UNIT = f'[[gate.validation]]\nname = "unit"\ncommand = ["{sys.executable}", "-V"]\n'
SUITE = '[[gate.validation]]\nname = "gpu"\nsuite = "gpu"\n'
FAIL, WARN = Level.FAILURE, Level.WARNING


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["content-length"]))
        self.send_response(self.server.status)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


class Site:
    """A healthy installation, for a test to break."""

    def __init__(self, github, maintainer, receiver, monkeypatch):
        self.github, self.maintainer, self.receiver = github, maintainer, receiver
        self._monkeypatch = monkeypatch

    def set(self, **variables):
        for name, value in variables.items():
            self._monkeypatch.setenv(variable(name), str(value))

    def policy(self, text):
        self.maintainer.commit("main", {".github/pickgate.toml": text})
        assert self.github.deliveries_idle(10)

    def problems(self, *repos):
        problems = [finding for finding in examine(repos) if finding.level != Level.OK]
        assert all(finding.mend for finding in problems)
        # How full this machine's disk is says nothing about the doctor.
        return [finding for finding in problems if "MiB are free" not in finding.text]

    def expect(self, level, text, mend="", repos=()):
        [problem] = self.problems(*repos)
        assert (problem.level, text in problem.text, mend in problem.mend) == (level, True, True), (
            problem
        )


@pytest.fixture
def site(tmp_path, monkeypatch):
    with Sandbox(tmp_path / "github") as github, HTTPServer(("127.0.0.1", 0), Receiver) as receiver:
        receiver.status = 202
        threading.Thread(target=receiver.serve_forever, args=(0.01,), daemon=True).start()
        del github.app.permissions["administration"]
        github.set_webhook_url(f"http://127.0.0.1:{receiver.server_port}/webhook")
        github.add_repo(REPO)
        with closing(
            Person(github.url, github.tokens["maintainer"], REPO, tmp_path / "c")
        ) as person:
            site = Site(github, person, receiver, monkeypatch)
            site.set(api_url=github.url, app_id=github.app_id, private_key=github.private_key)
            site.set(
                webhook_secret=github.webhook_secret, owners="ROCm", data_dir=tmp_path / "data"
            )
            site.policy(UNIT)
            person.create_branch("release/1")
            assert github.deliveries_idle(10)
            yield site
        receiver.shutdown()


def test_a_healthy_site_has_no_problem_and_is_only_read(site):
    site.github.requests.clear()
    site.github.protect(REPO, "release/*", checks=["pickgate"], approvals=1)
    site.github.protect(REPO, "release/*", checks=["pickgate"], approvals=1, ruleset=True)
    site.set(token=site.github.tokens["maintainer"])
    with conforming(site.github):
        assert site.problems() == []
    writes = {each.path for each in site.github.requests if each.method != "GET"}
    assert all(path.endswith(("/access_tokens", "/git-upload-pack")) for path in writes)


def test_the_command_prints_the_mend_and_exits_1(site):
    site.github.app.permissions["checks"] = "read"
    with running("doctor") as doctor:
        output = doctor.stdout.read()
        assert doctor.wait() == 1
    assert "FAIL  permissions: checks: write is needed to show the gate's check run\n" in output
    assert "\n      mend: Grant it in the App's settings" in output
    assert f"ok    {REPO} release/1: no rule stops a merge\n" in output


@pytest.mark.parametrize(
    ("variables", "level", "text"),
    [
        ({"port": "x"}, FAIL, "PICKGATE_PORT"),
        ({"webhook_secret": ""}, FAIL, "PICKGATE_WEBHOOK_SECRET"),
        ({"ownerz": "x"}, WARN, "Did you mean PICKGATE_OWNERS?"),
        ({"host": "0.0.0.0"}, WARN, "the dashboard has no token"),
        ({"app_id": 987654}, FAIL, "GET /app"),
        ({"owners": "ROCm,amd"}, FAIL, "not installed for amd"),
        ({"database_url": "mysql://db/x"}, FAIL, "must name PostgreSQL"),
    ],
)
def test_wrong_settings(site, variables, level, text):
    site.set(**variables)
    site.expect(level, text)


def test_a_github_that_does_not_answer(site, tmp_path):
    with Sandbox(tmp_path / "gone") as gone:
        site.set(api_url=gone.url)
    site.expect(FAIL, "no answer from", "PICKGATE_API_URL")


def test_an_old_git(site, tmp_path, monkeypatch):
    (tmp_path / "git").write_text(
        f'#!/bin/sh\n[ "$1" = version ] && exec echo git version 2.9.5\n'
        f'exec {shutil.which("git")} "$@"'
    )
    (tmp_path / "git").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    site.expect(FAIL, "2.9.5 is too old", "2.39")


def test_a_newer_database(site, database_url):
    site.set(database_url=database_url)
    with closing(Database(database_url)) as db:
        db.migrate()
        with db.write() as session:
            session.execute(sa.text("UPDATE alembic_version SET version_num = 'future'"))
    site.expect(FAIL, "A newer pickgate")


def test_a_secret_that_others_can_read(site, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/webhook-secret").touch()
    (tmp_path / "data/webhook-secret").chmod(0o640)
    site.expect(WARN, "may read webhook-secret", "chmod 600")


def test_the_apps_registration(site):
    app = site.github.app
    app.events.remove("issue_comment")
    app.permissions["administration"] = "write"
    app.webhook_url = app.webhook_url.removesuffix("webhook")
    assert [problem.text.rpartition(" ")[2] for problem in site.problems()] == [
        "administration",
        "issue_comment",
        "/webhook",
    ]


@pytest.mark.parametrize(
    ("status", "level", "mend"),
    [(401, FAIL, "PICKGATE_WEBHOOK_SECRET"), (404, FAIL, "URL"), (502, WARN, "pickgate serve")],
)
def test_failed_deliveries(site, status, level, mend):
    site.receiver.status = status
    site.policy(UNIT + "# one")
    site.expect(level, "the latest", mend)
    site.receiver.status = 202
    site.policy(UNIT + "# two")
    site.expect(WARN, "the latest arrived, but 1 of")


def test_repositories_that_are_not_served(site):
    site.github.add_repo("ROCm/other", installed=False)
    site.expect(FAIL, "not installed on ROCm/other", repos=["ROCm/other"])
    site.github.add_repo("stranger/x")
    site.expect(WARN, "also installed for stranger")


@pytest.mark.parametrize(
    ("policy", "level", "text"),
    [
        ("gate.aprovals = 1", FAIL, ".github/pickgate.toml: gate.aprovals: unknown key"),
        ("", WARN, "merges nothing by itself"),
        ("gate.branches = 'relase/*'\n" + UNIT, WARN, "no branch matches gate.branches"),
        ("upstream.repo = 'no/such'\n" + UNIT, FAIL, "can't see the branch main of no/such"),
        (UNIT.replace(sys.executable, "no-such-program"), FAIL, "no program no-such-program"),
        (SUITE + "launcher = ['no-srun']", FAIL, "no program no-srun"),
        (SUITE + "runner = 'actions'", FAIL, "has no workflow gpu-gate.yml"),
        (SUITE + "runner = 'actions'\nworkflow_repo = 'ROCm/ci'", FAIL, "not installed on ROCm/ci"),
    ],
    ids=range(8),
)
def test_policies(site, policy, level, text):
    site.policy(policy)
    site.expect(level, text)


def test_the_operators_policy_wins(site, tmp_path):
    (tmp_path / "rules/rocm").mkdir(parents=True)
    (tmp_path / "rules/rocm/apex.toml").write_text("gate.merge = 'rebase'\n" + UNIT)
    site.set(policy_dir=tmp_path / "rules")
    site.github.repo(REPO).settings["allow_rebase_merge"] = False
    site.expect(FAIL, "does not allow rebase merges")


@pytest.mark.parametrize(
    ("torch", "text"),
    [
        ("raise ImportError('no libamdhip64')", "can't use torch: ImportError: no libamdhip64"),
        ("class cuda: is_available = bool", "sees no GPU"),
        ("import os; raise SystemExit(f\"key={os.getenv('PICKGATE_PRIVATE_KEY')}\")", "key=None"),
    ],
)
def test_a_local_suite_without_a_gpu(site, tmp_path, torch, text):
    (tmp_path / "torch.py").write_text(torch)
    site.policy(f"{SUITE}python = '{sys.executable}'\nenv.PYTHONPATH = '{tmp_path}'")
    site.expect(FAIL, text)


@pytest.mark.parametrize("ruleset", [False, True], ids=["classic", "ruleset"])
def test_branch_rules(site, ruleset):
    site.set(token=site.github.tokens["maintainer"])
    site.policy("gate.merge = 'merge'\n" + UNIT)
    for rules, level, text in [
        ({"checks": ["pickgate"], "strict": True}, FAIL, "up to date"),
        ({"signed_commits": True}, FAIL, "signed commits"),
        ({"linear_history": True}, FAIL, "linear history"),
        ({"pushers": ["maintainer"]}, FAIL, "does not let the App update"),
        ({"approvals": 2}, WARN, "needs 2 approvals"),
        ({"checks": ["pickgate", "Jenkins"]}, WARN, "requires Jenkins, which"),
    ]:
        site.github.repo(REPO).protections.clear()
        site.github.protect(REPO, "release/*", ruleset=ruleset, **rules)
        site.expect(level, text)


def test_rules_that_let_pickgate_merge(site):
    site.set(token=site.github.tokens["maintainer"])
    site.github.protect(
        REPO, "release/*", checks=["pickgate"], approvals=1, pushers=[site.github.bot_login]
    )
    assert site.problems() == []


def test_without_an_admins_token_rulesets_show_and_the_rest_is_not_called_fine(site):
    site.github.protect(REPO, "release/*", merge_queue=True)
    site.github.protect(REPO, "autogenerated/**", ruleset=True, signed_commits=True)
    push, unseen, queue = site.problems()
    assert (push.level, "autogenerated/release/1" in push.subject) == (FAIL, True)
    assert (unseen.level, "PICKGATE_TOKEN" in unseen.mend) == (WARN, True)
    assert (queue.level, "merge queue" in queue.text) == (FAIL, True)


def test_a_ruleset_that_the_app_may_bypass_is_no_obstacle(site):
    site.set(token=site.github.tokens["maintainer"])
    site.github.protect(REPO, "release/*", merge_queue=True, bypass=[site.github.bot_login])
    assert site.problems() == []


def test_a_fleet_of_runners(site):
    workflow = ".github/workflows/gpu-gate.yml"
    site.maintainer.commit("main", {workflow: (Path(__file__).parents[3] / workflow).read_text()})
    site.policy(SUITE + "runner = 'actions'\nlabels = ['self-hosted', 'GFX942']")
    site.expect(WARN, "only an admin can see the runners")
    site.set(token=site.github.tokens["maintainer"])
    site.github.add_runner(["gfx1100"])
    runner = site.github.add_runner(["gfx942"])
    assert site.problems() == []
    runner.online = False
    site.expect(WARN, "is online with the labels gfx942, self-hosted")
