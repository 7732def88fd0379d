"""What waits, histories, sweeps and jobs, as JSON and through `pickgate status`."""

import json
import sys

import pytest
import sqlalchemy as sa

from bot.cli import main
from bot.digests import digest
from bot.store.tables import Claim, Grant, SweepRow
from tests.service.dashboard_site import NEW, OLD, REPO, ago, open_site, sha


@pytest.fixture
def site(tmp_path, database_url):
    with open_site(tmp_path, database_url) as site:
        yield site


@pytest.fixture
def pickgate(site, database_url, tmp_path, monkeypatch, capsys):
    """Runs the command, and gives its exit status and all that it printed."""
    monkeypatch.setenv("PICKGATE_DATABASE_URL", database_url)
    monkeypatch.setenv("PICKGATE_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("COLUMNS", "200")
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["pickgate", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, "".join(capsys.readouterr())

    return run


def titles(pulls):
    return [pull["title"] for pull in pulls]


def changes(validation):
    return {check["check"]: check["change"] for check in validation["checks"]}


def test_a_pull_is_listed_with_whoever_can_move_it_on(site):
    site.pull("conflicted", waits_for=["resolution", "approval", "validation"])
    run = site.run(site.pull("fresh", waits_for=["approval", "validation"]), "after")
    with site.db.write() as session:
        session.execute(sa.update(Claim).filter_by(key=run.key).values(current=True))
    site.pull("its target has moved", waits_for=["approval", "validation"])
    site.pull("an outsider's", waits_for=["trust", "approval", "validation"])
    site.pull("failed", waits_for=["passing_validation", "approval"])
    site.pull("green, with no !merge")
    site.pull("closed", waits_for=["approval"], open=False)
    site.pull("another repository's", repo="acme/gears", waits_for=["approval"])
    site.backport(site.fix("not gated"))

    waiting = site.json("/waiting", repo=REPO)
    assert titles(waiting["conflict"]) == ["conflicted"]
    assert titles(waiting["approval"]) == ["fresh", "its target has moved", "an outsider's"]
    assert titles(waiting["gpu"]) == ["fresh"]
    assert titles(waiting["other"]) == ["failed", "green, with no !merge", "not gated"]
    assert [pull["person"] for pull in waiting["other"]] == ["developer", "developer", "maintainer"]


def test_queues_runs_and_alarms(site):
    site.pull("swept", queued_at=ago(hours=3), from_sweep=True)
    second = site.pull("second", queued_at=ago(hours=1))
    site.pull("first", queued_at=ago(hours=2))
    site.pull("alone", queued_at=ago(hours=1), base=OLD)
    queued, running = site.run(second, "before"), site.run(second, "after", state="running")
    site.run(second, "after", {"a": "passed"})
    for days in (300, 1, 2):
        site.pull(open=False, alarm=f"Alarm of {days} days ago", looked_at=ago(days=days))

    waiting = site.json("/waiting")
    assert [(queue["branch"], titles(queue["pulls"])) for queue in waiting["queues"]] == [
        (OLD, ["alone"]),
        (NEW, ["first", "second", "swept"]),
    ]
    assert waiting["other"] == []
    runs = [(run["id"], run["side"]) for run in waiting["runs"]]
    assert runs == [(running.id, "after"), (queued.id, "before")]
    assert [alarm["text"] for alarm in waiting["alarms"]] == [
        f"Alarm of {days} days ago" for days in (1, 2, 300)
    ]
    assert site.json("/waiting", repo="acme/gears")["alarms"] == []
    assert "Alarm of 300 days" in site.get("/waiting").text
    assert "All 3 alarms" in site.get("/").text


def test_each_candidate_is_compared_with_its_own_base(site):
    merged, pull = site.pull(open=False), site.pull()
    reused = site.run(merged, "after", {"a": "passed"}, base_commit=sha(1))
    site.run(pull, "after", {"a": "failed"}, base_commit=sha(1))
    site.run(pull, "before", {"a": "failed"}, base_commit=sha(1))
    site.run(pull, "after", base_commit=sha(2), state="cancelled")
    site.run(pull, "after", {"a": "failed"}, base_commit=sha(3))
    site.claim(pull, "before", reused.key)

    last, dropped, first = site.json(f"/pulls/{REPO}/{pull.number}")["validations"]
    assert (changes(last), last["result"], last["latest"]) == ({"a": "regressed"}, "failed", True)
    assert (changes(first), first["latest"]) == ({"a": "already_failing"}, False)
    assert dropped["result"] == "unfinished"


def test_a_pull_that_returns_to_an_earlier_head_shows_that_evidence_first(site):
    pull = site.pull(base_commit=sha("base"))
    site.run(pull, "after", {"a": "passed"})
    site.run(pull, "before", {"a": "passed"})
    site.run(pull, "after", {"a": "failed"}, head=sha("undone"))

    validations = site.json(f"/pulls/{REPO}/{pull.number}")["validations"]
    assert [(v["result"], v["latest"]) for v in validations] == [
        ("passed", True),
        ("failed", False),
    ]


def test_a_run_with_added_tests_serves_as_the_baseline_of_a_pull_without(site):
    other, pull = site.pull(), site.pull()
    lent = site.run(other, "before", {"a": "failed", "added/t.py": "passed"}, tests=["t.py"])
    site.run(pull, "after", {"a": "passed"})
    site.claim(pull, "before", digest(REPO, lent.tree, lent.definition))

    (validation,) = site.json(f"/pulls/{REPO}/{pull.number}")["validations"]
    assert changes(validation) == {"a": "fixed"}


def test_a_waiver_excuses_only_the_head_that_it_was_given_for(site):
    pull = site.pull()
    site.run(pull, "after", {"a": "failed", "b": "failed", "c": "passed"})
    site.run(pull, "before", dict.fromkeys("abc", "passed"))
    for name, head in (("a", pull.head), ("b", sha("earlier"))):
        about = {"repo": REPO, "number": pull.number, "head": head, "base": NEW, "at": ago(hours=1)}
        site.add(Grant(key=name, kind="waiver", actor="maintainer", names=[name], **about))

    history = site.json(f"/pulls/{REPO}/{pull.number}")
    checks = history["validations"][0]["checks"]
    assert [(c["check"], c["waived"]) for c in checks] == [("b", False), ("a", True), ("c", False)]
    assert [(w["name"], w["current"]) for w in history["waivers"]] == [("a", True), ("b", False)]


def test_a_runner_that_failed_shows_each_attempt_and_its_log(site):
    pull, log = site.pull(), "\n".join(f"line {n}" for n in range(500))
    first = site.run(pull, "after", state="faulted", fault="it died")
    last = site.run(pull, "after", state="faulted", fault="no GPU", key=first.key, log=log)

    (validation,) = site.json(f"/pulls/{REPO}/{pull.number}")["validations"]
    assert (validation["result"], validation["reason"]) == ("runner_failed", "no GPU")
    assert [run["problem"] for run in validation["after"]] == ["it died", "no GPU"]
    assert validation["log_tail"].splitlines() == log.splitlines()[-60:]
    assert site.json(f"/runs/{last.id}")["log"] == log


def test_a_secret_in_a_title_or_a_cause_is_not_shown(site):
    secret = "ghs_" + "a" * 36
    pull = site.pull(f"Remove {secret}")
    site.job(f"push with {secret} failed")

    for path in ("/waiting", "/jobs", f"/pulls/{REPO}/{pull.number}"):
        for text in (site.get(path).text, site.get(f"/api{path}").text):
            assert "[redacted]" in text
            assert secret not in text


def test_a_database_that_fails_gives_503(site):
    with site.db.write() as session:
        session.execute(sa.text("DROP TABLE sweeps"))

    for answer in (site.get("/sweeps"), site.get("/api/sweeps")):
        assert (answer.status_code, "database does not answer" in answer.text) == (503, True)


def test_status_gives_the_same_data_as_the_json_routes(site, pickgate):
    backport = site.backport(site.fix(), gate={"waits_for": ["approval"]})
    site.backport(site.fix("Other"), OLD)
    site.run(backport, "after", {"a": "passed"})
    site.job("it broke")
    site.add(SweepRow(repo=REPO, name="fixes", counts={NEW: {"merged": 1}, "release/2.9": {}}))

    code, printed = pickgate("status", REPO, "--json")
    assert code == 0
    assert json.loads(printed) == {
        "matrix": site.json("/matrix", repo=REPO),
        "waiting": site.json("/waiting"),
        "sweeps": site.json("/sweeps")["sweeps"],
        "jobs": site.json("/jobs"),
    }
    assert list(json.loads(printed)["sweeps"][0]["counts"]) == ["release/2.9", NEW]
    _, printed = pickgate("status", f"{REPO}#{backport.number}", "--json")
    assert json.loads(printed) == site.json(f"/backports/{backport.id}")


def test_status_lists_failed_jobs_by_the_ids_that_retry_takes(site, pickgate):
    site.job("later", state="waiting", failures=1)
    site.job("", state="waiting")
    site.job("GitHub answered 403")

    assert [job["cause"] for job in site.json("/jobs")["retrying"]] == ["later"]
    (line,) = [line for line in pickgate("status")[1].splitlines() if "answered 403" in line]
    assert pickgate("retry", line.split()[0]) == (0, "Jobs that will run again: 1\n")
    assert "No job has failed." in pickgate("status")[1]


def test_status_prints_peoples_words_as_text(site, pickgate):
    backport = site.backport(site.fix("[/bold] [ROCm] :smile: \x1b[2J"), gate={})

    for subject in (REPO, f"{REPO}#{backport.number}"):
        code, printed = pickgate("status", subject)
        assert (code, "\x1b" in printed) == (0, False)
        assert "[/bold] [ROCm] :smile:" in printed


def test_status_names_what_is_wrong(pickgate, monkeypatch, tmp_path):
    for arguments, words in [
        (["widgets"], "Expected OWNER/REPO"),
        ([f"{REPO}#4"], "neither a backport nor a gated PR"),
        ([f"{REPO}#4", "--state", "open"], "don't apply to one PR"),
        (["--state", "lost"], "is not a state"),
    ]:
        code, printed = pickgate("status", *arguments)
        assert (code, words in printed) == (2, True), printed
    monkeypatch.delenv("PICKGATE_DATABASE_URL")
    monkeypatch.setenv("PICKGATE_DATA_DIR", str(tmp_path / "unused"))
    assert "Run `pickgate serve` first" in pickgate("status")[1]


def test_the_filters_of_status_apply_to_every_list(site, pickgate):
    made = {}
    for title, branch, need in (("Handles", NEW, "approval"), ("Streams", OLD, "resolution")):
        gate = {"waits_for": [need], "alarm": title}
        made[title] = site.backport(site.fix(title), branch, gate=gate)
        site.run(made[title], "after", name=title)
        site.job(title, payload={"kind": "land", "repo": REPO, "number": made[title].number})
    site.pull("Streams, by a person", base=OLD, queued_at=ago(hours=1))
    site.add(SweepRow(repo=REPO, name="fixes", counts={NEW: {"ready": 1}, OLD: {"conflicts": 2}}))

    source = made["Handles"].number - 1
    for words in (["--branch", NEW], ["--state", "approval"], ["--search", f"#{source}"]):
        data = json.loads(pickgate("status", *words, "--json")[1])
        assert (OLD in str(data["sweeps"]), "Streams" in str(data)) == (False, False), words
        lists = data["waiting"]
        kept = data["matrix"]["fixes"], lists["approval"], lists["alarms"], lists["runs"]
        assert [len(each) for each in (*kept, data["jobs"]["failed"])] == [1] * 5, words
    data = json.loads(pickgate("status", "--state", "conflict", "--json")[1])
    assert data["sweeps"][0]["counts"] == {OLD: {"conflicts": 2}}
    assert json.loads(pickgate("status", "--search", "person", "--json")[1])["waiting"]["queues"]


@pytest.mark.parametrize("count", [2, 6])
def test_status_splits_no_branchs_name_in_80_columns(site, pickgate, monkeypatch, count):
    monkeypatch.setenv("COLUMNS", "80")
    branches = [f"rocm-jaxlib-v0.{minor}.2-qa" for minor in range(count)]
    fix = site.fix("Use the handle of hipBLASLt, and not that of hipBLAS, in the fused dense layer")
    for branch in branches:
        site.backport(fix, branch, gate={"waits_for": ["approval"], "headline": "Waits " * 12})
    site.add(SweepRow(repo=REPO, name="fixes", counts={name: {"ready": 1} for name in branches}))

    printed = pickgate("status")[1]
    assert max(map(len, printed.splitlines())) <= 80
    assert [printed.count(branch) for branch in branches] == [3] * count
