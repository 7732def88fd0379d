"""The two commands that show pickgate to a newcomer."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import closing

import httpx

from bot.sandbox.person import Person
from tests.support.repos import History

PICKGATE = [sys.executable, "-m", "bot"]
# Neither command may touch what an operator has set up for the real service.
ENV = os.environ | {"PICKGATE_DATABASE_URL": "postgresql://127.0.0.1:9/real", "COLUMNS": "200"}


def test_the_demo_shows_both_endings_and_says_that_no_gpu_check_ran():
    command = [*PICKGATE, "demo", "--python", "false"]
    said = subprocess.check_output(command, env=ENV, text=True)
    assert len(re.findall(r"pickgate merged #\d+", said)) == 2
    assert "is approved, but stays out of release/2.11. Validation failed: test_delays." in said
    assert re.search(r"test_rate +passed +passed +failed +passed +fails without the fix", said)
    assert said.rstrip().endswith("No GPU check ran.")


def test_the_sandbox_serves_a_copy_with_the_service_attached(tmp_path):
    history = History(tmp_path / "repo")
    history.commit("Start", {"a.txt": "one\n"})
    history.git("branch", "release/1")
    history.commit("Fix it (#325)", {"a.txt": "two\n"})
    policy = tmp_path / "policy.toml"
    policy.write_text('[[gate.validation]]\nname = "unit"\ncommand = ["grep", "two", "a.txt"]')
    options = ["--repo", tmp_path / "repo", "--name", "Acme/Widgets", "--policy", policy, "--json"]

    env = ENV | {"PICKGATE_DASHBOARD_TOKEN": "a-token-for-the-dashboard"}

    with subprocess.Popen([*PICKGATE, "sandbox", *options], env=env, stdout=subprocess.PIPE) as run:
        try:
            facts = json.loads(run.stdout.readline())
            assert set(facts["tokens"]) == {"maintainer", "developer", "outsider"}
            assert httpx.get(f"{facts['service']}/healthz").status_code == 200
            login = {"Authorization": f"Bearer {env['PICKGATE_DASHBOARD_TOKEN']}"}
            answers = (httpx.get(facts["service"], headers=headers) for headers in ({}, login))
            assert [answer.status_code for answer in answers] == [401, 200]
            token = facts["tokens"]["maintainer"]
            with closing(Person(facts["api"], token, "Acme/Widgets", tmp_path / "c")) as person:
                person.comment(325, "!cherry-pick --onto release/1")
                while not (pulls := person.pulls()):
                    time.sleep(0.1)
                person.approve(pulls[0]["number"])
                while not person.pull(pulls[0]["number"])["merged"]:
                    time.sleep(0.1)
                assert person.read("release/1", "a.txt") == b"two\n"
        finally:
            run.terminate()
    assert run.returncode == 0
    assert history.read("release/1", "a.txt") == "one\n"
