"""The steps of docs/setup.md, with nothing but the command line, a browser and GitHub's API."""

import json
import subprocess
import sys
import time
from contextlib import closing
from functools import partial

from bot.sandbox.person import Person
from tests.service.setup.user import browse, printed_address, running, submit
from tests.support.ports import free_port

POLICY = f"""
[[gate.validation]]
name = "unit"
command = ["{sys.executable}", "-c", "import answer; assert answer.VALUE == 42"]
"""


def wait_for(serve, log, look):
    deadline = time.monotonic() + 120
    while not (found := look()):
        assert serve.poll() is None and time.monotonic() < deadline, log.read_text()
        time.sleep(0.2)
    return found


def make_repository(path):
    (path / ".github").mkdir(parents=True)
    (path / ".github/pickgate.toml").write_text(POLICY)
    (path / "answer.py").write_text("VALUE = 41\n")
    git = ["git", "-C", path, "-c", "user.name=Ann", "-c", "user.email=ann@example.com"]
    for words in ("init -b main", "add .", "commit -m Start", "branch release/1"):
        subprocess.run([*git, *words.split()], check=True, capture_output=True)


def doctor(**variables):
    with running("doctor", **variables) as process:
        output = process.stdout.read()
        assert process.wait() == 0, output
    return output


def test_setup_doctor_and_serve_lead_to_a_merged_backport(tmp_path, database_url, monkeypatch):
    make_repository(tmp_path / "repo")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))
    on_sqlite = database_url.startswith("sqlite")
    mine = {"port": free_port(), "database_url": "" if on_sqlite else database_url}
    log = tmp_path / "serve.log"
    words = ("sandbox", "--repo", tmp_path / "repo", "--name", "acme/app", "--no-service", "--json")
    with running(*words, stderr=None) as sandbox:
        github = json.loads(sandbox.stdout.readline())
        words = ("setup", "--url", f"http://127.0.0.1:{mine['port']}", "--org", "acme")
        with running(*words, api_url=github["api"], **mine) as setup:
            registered = browse(submit(browse(printed_address(setup))))
            assert setup.wait() == 0
        assert browse(registered.link).status == 200
        # From here on the address comes from what setup stored.
        assert github["api"] in (tmp_path / "home/pickgate/settings.env").read_text()
        mine["api_url"] = ""
        assert f"database: {'SQLite' if on_sqlite else 'PostgreSQL'} answers" in doctor(**mine)

        token = github["tokens"]["maintainer"]
        with (
            log.open("w") as stderr,
            running("serve", stderr=stderr, **mine) as serve,
            closing(Person(github["api"], token, "acme/app", tmp_path / "clone")) as maintainer,
        ):
            eventually = partial(wait_for, serve, log)
            eventually(lambda: "started" in log.read_text())
            maintainer.commit("fix", {"answer.py": "VALUE = 42\n"}, "Mend the answer")
            source = maintainer.open_pull("fix")
            maintainer.merge(source)
            maintainer.comment(source, "!cherry-pick --onto release/1")
            [backport] = eventually(lambda: maintainer.pulls(base="release/1"))
            maintainer.approve(backport["number"])
            eventually(lambda: maintainer.pull(backport["number"])["merged"])
            assert maintainer.read("release/1", "answer.py") == b"VALUE = 42\n"
            assert backport["user"]["login"] == "pickgate-acme[bot]"
            assert " is current" in doctor(**mine)
            serve.terminate()
            assert serve.wait() == 0
