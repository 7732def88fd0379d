import io
import time
import zipfile

import pytest

from bot.sandbox.actions.expressions import expand
from bot.sandbox.storage import SandboxError
from tests.sandbox.helpers import REPO, call, refused, sent

WORKFLOW = """
run-name: run ${{ inputs.id }}
on:
  workflow_dispatch:
    inputs:
      id: {required: true}
      script: {default: "true"}
      minutes: {default: "5"}
      labels: {default: '["self-hosted", "gfx942"]'}
jobs:
  work:
    runs-on: ${{ fromJSON(inputs.labels) }}
    timeout-minutes: ${{ fromJSON(inputs.minutes) }}
    env:
      SECRET: ${{ secrets.NONE || secrets.KEY }}
    steps:
      - run: |
          mkdir -p out
          echo "$GITHUB_REPOSITORY $SECRET $CARD" | tee out/first
          ${{ inputs.script }}
      - run: touch out/second
      - if: always()
        uses: actions/upload-artifact@v4
        with: {name: result, path: out}
"""
DISPATCH = "actions/workflows/work.yml/dispatches"


@pytest.fixture(autouse=True)
def workflow(sandbox, people):
    people.maintainer.commit("main", {".github/workflows/work.yml": WORKFLOW})
    sandbox.repo(REPO).secrets["KEY"] = "hush"


def dispatch(app, **inputs):
    fields = {"ref": "main", "inputs": {"id": "7"} | inputs, "return_run_details": True}
    return f"actions/runs/{app.api('POST', DISPATCH, **fields)['workflow_run_id']}"


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


def outcome(app, run):
    """The conclusion, and the artifact's files."""
    conclusion = wait_for(lambda: app.api("GET", run)["conclusion"])
    files = {}
    for artifact in app.listing(f"{run}/artifacts", "artifacts"):
        content = app.http.get(artifact["archive_download_url"], follow_redirects=True).content
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            files |= {name: archive.read(name).decode() for name in archive.namelist()}
    return conclusion, files


def test_a_run_waits_for_a_runner_with_its_labels(sandbox, app):
    sandbox.add_runner(["gfx1100"])
    run = dispatch(app)
    assert (app.api("GET", run)["status"], app.api("GET", run)["display_title"]) == (
        "queued",
        "run 7",
    )
    sandbox.add_runner(["gfx942"], {"CARD": "mi300"})

    assert outcome(app, run) == ("success", {"first": f"{REPO} hush mi300\n", "second": ""})
    actions = [it["action"] for it in sent(sandbox, "workflow_run")]
    assert actions == ["requested", "in_progress", "completed"]
    assert len(app.listing("actions/runners", "runners")) == 2
    (job,) = app.listing(f"{run}/jobs", "jobs")
    log = app.http.get(f"{job['url']}/logs").headers["Location"]
    assert call(sandbox, "GET", log).text == f"{REPO} *** mi300\n"
    sandbox.advance(61)
    assert call(sandbox, "GET", log).status_code == 403


@pytest.mark.parametrize(
    ("inputs", "conclusion"),
    [({"script": "exit 3"}, "failure"), ({"script": "sleep 600", "minutes": "0.02"}, "cancelled")],
)
def test_only_the_upload_follows_a_step_that_failed(sandbox, app, inputs, conclusion):
    sandbox.add_runner(["gfx942"])
    ended, files = outcome(app, dispatch(app, **inputs))
    assert (ended, list(files)) == (conclusion, ["first"])


def test_cancelling_and_dying(sandbox, app, tmp_path):
    runner = sandbox.add_runner(["gfx942"])
    runs = [dispatch(app, script=f"touch {tmp_path}/{name}; sleep 600") for name in "abc"]
    wait_for((tmp_path / "a").exists)
    for run in runs[1::-1]:
        app.api("POST", f"{run}/cancel")
    wait_for((tmp_path / "c").exists)
    sandbox.kill_job(runner)

    outcomes = [outcome(app, run) for run in runs]
    assert [(ended, len(files)) for ended, files in outcomes] == [
        *(("cancelled", 1), ("cancelled", 0), ("failure", 0))
    ]
    with refused(409):
        app.api("POST", f"{runs[0]}/cancel")


def test_a_dispatch_is_checked_and_may_give_no_id(sandbox, app):
    with refused(422, "Required input 'id'"):
        app.api("POST", DISPATCH, ref="main")
    with refused(422, "Unexpected inputs"):
        dispatch(app, other="1")
    with refused(422, "No ref found"):
        app.api("POST", DISPATCH, ref=app.head("main"))
    assert app.api("POST", DISPATCH, ref="main", inputs={"id": "8"}) is None

    assert app.api("GET", "actions/workflows/work.yml")["state"] == "active"
    path = "actions/workflows/work.yml/runs"
    (run,) = app.listing(path, "workflow_runs", created=">=2020-01-01T00:00:00Z")
    assert app.listing(path, "workflow_runs", created=f">{run['created_at']}") == []


def test_only_an_admin_lists_the_organizations_runners(sandbox, people, app):
    sandbox.add_runner(["gfx942"]).online = False
    (runner,) = people.maintainer.listing("/orgs/acme/actions/runners", "runners")
    assert (runner["status"], runner["labels"][1]["name"]) == ("offline", "gfx942")
    for other in (people.developer, app):
        with refused(403):
            other.api("GET", "/orgs/acme/actions/runners")


def test_expressions():
    context = {"inputs": {"a": "${{ inputs.b }}", "b": "B"}, "job": {"status": "success"}}
    assert expand("${{ inputs.a }} ${{ inputs.c }}.", context) == "${{ inputs.b }} ."
    assert expand("${{ !(inputs.b == 'b') && 'no' || 'it''s }}' }}", context) == "it's }}"
    assert expand("${{ fromJSON('[1]') }}", context) == [1]
    with pytest.raises(SandboxError, match="hashFiles"):
        expand("${{ hashFiles('a') }}", context)
