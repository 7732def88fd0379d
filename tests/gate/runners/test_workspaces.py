"""Kept workspaces, and the size of all that a host keeps."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from tests.gate.runners.helpers import finish, statuses, wait_until
from tests.support.people import People
from tests.support.world import NEW, OLD, REPO

BUILD = "pwd; test -e built && echo kept; touch built"


def request(bench, script=BUILD, *, fields=(), **keys):
    asked = bench.request(script, **{"keep_workspace": True} | keys)
    return replace(asked, **{"trusted": True, "branch": "release/1"} | dict(fields))


def run(bench, *args, **keys):
    return finish(bench.runner, request(bench, *args, **keys))


def place(outcome):
    return Path(next(line for line in outcome.log.splitlines() if line.startswith("/")))


def was_kept(outcome):
    assert outcome.report, outcome
    return "\nkept\n" in outcome.log


def test_only_changed_files_get_new_times_and_the_tree_is_exact(anywhere):
    files = {"same.c": "1", "gone/x.c": "1", "tool": "1", "to_file/x": "1", "to_folder": "1"}
    anywhere.history.commit("More", files)
    tree = place(run(anywhere, f"{BUILD}; touch gone/x.o"))
    times = {name: (tree / name).stat().st_mtime_ns for name in ("same.c", "built")}
    anywhere.history.git("rm", "-rq", "gone", "to_file", "to_folder")
    (anywhere.history.path / "tool").chmod(0o755)
    (anywhere.history.path / "link").symlink_to("same.c")
    anywhere.history.git("add", "tool", "link")
    anywhere.history.commit("Change", {"a.txt": "thirds\n", "to_file": "2", "to_folder/x": "2"})
    outcome = run(anywhere, "git diff-index --exit-code HEAD && git ls-files --others")
    assert statuses(outcome) == {"command": "passed"}
    assert outcome.log.endswith(".\nbuilt\n")
    assert (tree / "a.txt").read_text() == "thirds\n"
    assert (tree / "same.c").stat().st_mtime_ns == times["same.c"]
    assert (tree / "a.txt").stat().st_mtime_ns // 10**9 > times["built"] // 10**9


@pytest.mark.parametrize(
    ("script", "damage", "why"),
    [
        ("echo edited > a.txt", None, "changed the candidate's own files"),
        ("true", lambda tree: (tree / "built").write_text("x"), "something has changed it"),
        ("true", lambda tree: shutil.rmtree(tree / ".git"), "something has changed it"),
        ("true", lambda tree: (tree / "../record.json").write_text("{"), "cut off"),
        ("kill -KILL $$", None, "cut off"),
    ],
)
def test_a_dirty_or_damaged_workspace_is_made_afresh(bench, script, damage, why):
    first = run(bench, f"{BUILD}; {script}")
    if damage:
        damage(place(first))
    second = run(bench, f"{BUILD}; grep second a.txt")
    assert statuses(second) == {"command": "passed"}
    assert place(second) == place(first) and not was_kept(second)
    assert why in second.log


def test_a_failed_build_keeps_the_workspace_unless_the_same_run_is_asked_for_again(bench):
    failing = f"{BUILD}; false"
    run(bench, failing)
    assert not was_kept(run(bench, failing))
    bench.history.commit("Mend it", {"a.txt": "third\n"})
    assert was_kept(run(bench, failing))


def test_a_report_from_the_last_run_in_a_workspace_does_not_count(bench):
    script = "echo '<testsuite><testcase name=\"a\"/></testsuite>' > r.xml"
    assert statuses(run(bench, script, junit="r.xml")) == {"a": "passed"}
    run(bench, script)
    outcome = run(bench, "true", junit="r.xml")
    assert "reusing" in outcome.log and outcome.report.problem.kind == "no_report"


def test_a_workspace_is_for_one_run_at_a_time_and_a_cancelled_run_spoils_it(bench):
    started = bench.folder / "started"
    slow = request(bench, f"{BUILD}; touch {started}; sleep 300")
    bench.runner.start(slow)
    wait_until(started.exists)
    # Nor does pruning take a workspace that is in use.
    meanwhile = run(bench, fields={"cache_bytes": 0})
    bench.runner.cancel(slow, slow.id)
    busy = place(finish(bench.runner, slow, slow.id))
    assert place(meanwhile) != busy and not place(meanwhile).exists() and busy.exists()
    after = run(bench)
    assert place(after) == busy and not was_kept(after)


def test_untrusted_code_gets_nothing_that_trusted_runs_use(bench):
    script = f"{BUILD}; echo $PICKGATE_CACHE $XDG_CACHE_HOME"
    trusted, untrusted = (run(bench, script, fields={"trusted": t}) for t in (True, False))
    assert not was_kept(untrusted) and place(untrusted) != place(trusted)
    assert not set(trusted.log.split()[-2:]) & set(untrusted.log.split()[-2:])
    assert was_kept(run(bench))


def test_each_branch_and_set_of_variables_has_its_own_workspace(bench):
    variants = [{}, {"fields": {"branch": "release/2"}}, {"env": {"ARCH": "gfx942"}}]
    assert len({place(run(bench, **keys)) for keys in variants}) == 3


def test_what_was_used_longest_ago_goes_when_the_caches_are_too_large(bench):
    def fill(name):
        script = "echo $PICKGATE_CACHE; head -c 100000 /dev/zero > $PICKGATE_CACHE/big"
        limit = {"cache_bytes": 250_000}
        return place(run(bench, script, name=name, keep_workspace=False, fields=limit))

    a, b, _, c = map(fill, "abac")
    assert (a.exists(), b.exists(), c.exists()) == (True, False, True)


def test_the_service_keeps_a_workspace_for_each_branch_and_for_writers_alone(world):
    seen = world.folder / "seen"
    script = f"echo >> built; wc -l < built >> {seen}"
    keys = f'name = "v"\ncommand = ["sh", "-c", "{script}"]\nkeep_workspace = true'
    world.policy(f"[[gate.validation]]\n{keys}")
    world.backport({"a.txt": "fixed\n"}, NEW)
    world.maintainer.commit(OLD, {"c.txt": "older\n"})
    world.backport({"d.txt": "new\n"}, OLD)
    world.sandbox.add_repo("outsider/widgets", fork_of=REPO, installed=False)
    with People(world.sandbox, "outsider/widgets", world.folder) as fork:
        fork.outsider.commit("idea", {"c.txt": "mine\n"}, start=NEW)
    world.maintainer.approve(world.outsider.open_pull("outsider:idea", NEW))
    world.settle()
    world.backport({"b.txt": "fixed\n"}, NEW)
    assert seen.read_text().split() == ["1", "1", "1", "2"]
