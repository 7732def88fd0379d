"""Secrets are planted in the settings, in users' text and in GitHub's errors, then looked for."""

import base64
import json
import math
import os
import shutil
import subprocess

import sqlalchemy as sa

from tests.support.postgres import find_programs
from tests.support.processes import Process, wait_for
from tests.support.world import NEW, REPO

PASTED = "ghp_" + "Pasted0123" * 4
DASHBOARD_TOKEN = "planted-dashboard-token"
OPERATORS_TOKEN = "planted-operators-token"
PASSWORD = "planted-database-password"


def spy_on_git(folder):
    """A PATH on which every git that the service starts notes its arguments."""
    folder.mkdir()
    script = folder / "git"
    script.write_text(f'#!/bin/sh\necho "$@" >> {folder}/calls\nexec {shutil.which("git")} "$@"\n')
    script.chmod(0o755)
    return f"{folder}{os.pathsep}{os.environ['PATH']}"


def dump(url):
    """All of a PostgreSQL database, the queue's tables included."""
    return subprocess.check_output([find_programs() / "pg_dump", url])


def test_no_secret_turns_up_anywhere(world, tmp_path, database_url):
    sandbox, maintainer, tokens = world.sandbox, world.maintainer, []
    world.stop()

    def note_token(exchange):
        if exchange.request.path.endswith("/access_tokens"):
            tokens.append(exchange.reply.data["token"])

    sandbox.observe(note_token, lambda *_: None)
    seen = tmp_path / "seen"
    look_around = f"(env; git config --list; cat /proc/$PPID/cmdline /proc/$PPID/environ) > {seen}"
    command = json.dumps(["sh", "-c", f"{look_around}; cat a.txt; exit 1"])
    on_sqlite = database_url.startswith("sqlite")
    process = Process(
        sandbox,
        tmp_path / "data",
        database_url=None if on_sqlite else database_url.replace("@", f":{PASSWORD}@"),
        dashboard_token=DASHBOARD_TOKEN,
        policy_dir=world.settings.policy_dir,
    )
    world.policy(f'[[gate.validation]]\nname = "look"\nrunner = "local"\ncommand = {command}\n')
    process.environment |= {"GITHUB_TOKEN": OPERATORS_TOKEN, "PATH": spy_on_git(tmp_path / "spy")}

    with process:
        process.wait_for_first_look()
        source = world.developer.land({"a.txt": f"{PASTED}\n"}, f"Use {PASTED}", body=PASTED)
        sandbox.faults.fail("POST", "*/pulls", message=f"Bad {sandbox.webhook_secret} {PASTED}")
        maintainer.comment(
            source,
            f"!cherry-pick --onto {NEW}\n!cherry-pick --onto {PASTED}\n!waive {PASTED} x\n{PASTED}",
        )
        (pull,) = wait_for(world.backports)
        wait_for(lambda: world.gate(pull["number"])[0] == "failure")

        issue = maintainer.open_issue()
        echo = {"status": 422, "message": f"No such token: {tokens[-1]}", "times": math.inf}
        sandbox.faults.fail("GET", f"*/pulls/{issue}", **echo)
        maintainer.comment(issue, f"!cherry-pick --onto {NEW}")
        (apology,) = wait_for(lambda: maintainer.replies(issue))
        assert "No such token: [redacted]" in apology
        sandbox.faults.clear()
        places = {
            "replies": [maintainer.replies(source), apology],
            "the PR": [pull["title"], pull["body"], world.gate(pull["number"])],
            "metrics": process.get("/metrics").text,
            "status": process.run("status", "--json"),
        }
        assert process.terminate() == 0

    places = {name: str(content).encode() for name, content in places.items()}
    places |= {"log": process.log.read_bytes(), "validation": seen.read_bytes()}
    places["git's arguments"] = (tmp_path / "spy/calls").read_bytes()
    places |= {str(path): path.read_bytes() for path in process.folder.rglob("*") if path.is_file()}
    if not on_sqlite:
        places["database"] = dump(sa.make_url(database_url).render_as_string())
    database = places["database" if not on_sqlite else str(process.folder / "pickgate.sqlite")]
    assert b"[redacted]" in database
    assert b"[redacted]" in places["log"]
    assert b"push --porcelain" in places["git's arguments"]
    assert b"PATH=" in places["validation"]
    assert str(process.folder / f"mirrors/{REPO}.git/config") in places

    secrets = [PASTED, DASHBOARD_TOKEN, OPERATORS_TOKEN, PASSWORD, sandbox.webhook_secret, *tokens]
    secrets += [base64.b64encode(f"x-access-token:{token}".encode()).decode() for token in tokens]
    secrets += [sandbox.private_key.splitlines()[2], "eyJhbGciOi"]
    found = [
        (name, s) for name, content in places.items() for s in secrets if s.encode() in content
    ]
    assert found == []
