from datetime import UTC, datetime

import pytest

from bot.git import Repository
from bot.model import PickgateError
from bot.picking.selection import Selection
from bot.picking.standing import State
from bot.picking.sweep import plan_sweep
from bot.policy import Selectors
from tests.support.picks import released
from tests.support.repos import lines

ROCM = Selection(Selectors(subject=r"\[ROCm\]"))


@pytest.fixture
def history(tmp_path):
    return released(tmp_path)


def plan(history, selection=ROCM, source="main", onto="rel", **options):
    with Repository(history.path) as repo:
        found = plan_sweep(repo, source, onto, selection, **options)
        return {finding.commit.sha: finding for finding in found}


def test_each_fix_has_its_state_and_evidence(history):
    ready = history.commit("[ROCm] Ready (#1)", {"a.txt": lines(l3="one")})
    needs = history.commit("[ROCm] Follow-up", {"a.txt": lines(l3="two")})
    last = history.commit("[ROCm] Another", {"a.txt": lines(l3="three")})
    unselected = history.commit("Refactor", {"new": "1\n"})
    conflicts = history.commit("[ROCm] In a new file", {"new": "2\n"})
    present = history.commit("[ROCm] Present", {"c": "1"})
    reverted = history.commit("[ROCm] Bad", {"d": "1"})
    revert = history.commit(f"Reverts {reverted}", {"d": None})
    backport = history.cherry_pick("-x", present, on="rel")
    seen = []
    found = plan(history, upstream="up/stream", progress=lambda *counts: seen.append(counts))
    assert [(sha, one.state) for sha, one in found.items()] == [
        (ready, State.READY),
        (needs, State.NEEDS),
        (last, State.NEEDS),
        (conflicts, State.CONFLICTS),
        (present, State.PRESENT),
        (reverted, State.REVERTED),
    ]
    assert seen == [(done, 6) for done in range(7)]
    assert found[ready].change.label == "up/stream#1"
    assert history.read(found[ready].standing.tree, "a.txt") == lines(l3="one")
    assert [one.commit for one in found[last].standing.prerequisites] == [ready, needs]
    assert [one.path for one in found[conflicts].standing.conflicts] == ["new"]
    assert backport[:12] in found[present].evidence
    assert found[reverted].standing.revert == revert

    history.cherry_pick(ready)
    found = plan(history, search=True)
    assert [found[sha].state for sha in (ready, needs)] == [State.PRESENT, State.READY]
    assert [one.commit for one in found[conflicts].standing.prerequisites] == [unselected]


def test_selectors_are_alternatives_and_exclusions_win(history):
    subject = history.commit("[ROCm] Subject", {"1": ""})
    body = history.commit("Body\n\nFor hipBLASLt.", {"2": ""})
    path = history.commit("Path", {"aten/hip/3": ""})
    author = history.commit("Author", {"4": ""}, author="Ann <Ann@AMD.com>")
    label = history.commit("Label (#5)", {"5": ""})
    history.commit("hipBLASLt in the subject alone (#6)", {"6": ""})
    history.commit("[ROCm] CI", {"ci/7": ""})
    history.commit("[ROCm] Bump", {"8": ""}, author="dependabot[bot] <d@example.com>")
    include = Selectors(
        subject="ROCm", body="hipBLASLt", paths=["**/hip"], authors=["*@amd.com"], labels=["rocm"]
    )
    exclude = Selectors(paths=["ci"], authors=["dependabot[bot]"])
    selection = Selection(include, exclude, has_label=lambda *asked: asked == (5, ("rocm",)))
    assert {sha: one.matched for sha, one in plan(history, selection).items()} == {
        subject: "subject",
        body: "body",
        path: "paths",
        author: "author",
        label: "label",
    }


def test_dates_are_inclusive(history):
    history.commit("Early", {"1": ""})
    wanted = history.commit("On time", {"2": ""})
    moment = datetime.fromtimestamp(history.time, UTC)
    history.commit("Late", {"3": ""})
    assert list(plan(history, Selection(since=moment, until=moment))) == [wanted]


def test_a_reland_that_no_selector_finds_is_not_missed(history):
    fix = history.commit("[ROCm] Fix (#1)", {"c": "1"})
    revert = history.commit(f"Reverts {fix}", {"c": None})
    reland = history.commit(f"Reverts {revert}", {"c": "2"})
    (finding,) = plan(history).values()
    assert (finding.state, finding.change.commits) == (State.READY, (reland,))
    assert "landed again" in finding.evidence


def test_a_selected_reland_is_picked_once(history):
    fix = history.commit("[ROCm] Fix (#1)", {"c": "1"})
    history.commit(f"Reverts {fix}", {"c": None})
    reland = history.commit("[ROCm] Fix (#1)", {"c": "2"})
    found = plan(history)
    assert (found[fix].state, found[reland].state) == (State.REVERTED, State.READY)
    assert reland[:12] in found[fix].evidence
    assert found[reland].change.number == 1


def test_commits_of_one_merged_pull_never_share_a_branch(history):
    for name in ("one", "two"):
        history.branch(name)
    alone = history.commit("[ROCm] Alone", {"1": ""}, on="one")
    pair = [history.commit(f"[ROCm] {n}", {n: ""}, on="two") for n in "23"]
    history.merge("one", "Merge pull request #1 from a/one", on="main")
    history.merge("two", "Merge pull request #2 from a/two")
    numbers = {sha: one.change.number for sha, one in plan(history).items()}
    assert numbers == {alone: 1, pair[0]: None, pair[1]: None}


def test_a_new_release_branch_needs_only_what_it_lacks(history):
    upstream_fix = history.commit("Upstream fix", {"a.txt": lines(l3="fix")})
    history.commit("Rework", {"a.txt": lines(l3="reworked")})
    history.commit("Took the fork's change", {"taken": "1"})
    history.branch("next")
    late_fix = history.commit("After the cut", {"late": "1"})
    backport = history.cherry_pick("-x", upstream_fix, on="rel")
    taken = history.commit("The fork's own, since upstreamed", {"taken": "1"})
    own = history.commit("The fork's own", {"own": "1"})
    late = history.cherry_pick("-x", late_fix)
    found = plan(history, Selection(), source="rel", onto="next")
    assert {sha: (one.state, one.identity) for sha, one in found.items()} == {
        backport: (State.PRESENT, upstream_fix),
        taken: (State.PRESENT, taken),
        own: (State.READY, own),
        late: (State.READY, late_fix),
    }


def test_a_reverted_fix_that_the_target_still_has_is_flagged(history):
    fixes = [history.commit(f"[ROCm] Fix {n}", {n: n}) for n in "12"]
    for fix in fixes:
        history.commit(f"Reverts {fix}")
    history.commit("By hand", {"1": "1"}, on="rel")
    found = plan(history)
    assert {one.state for one in found.values()} == {State.REVERTED}
    assert [found[fix].standing.still_on_target for fix in fixes] == [True, False]


def test_one_commit_that_git_cannot_merge_does_not_stop_the_rest(history):
    broken = history.commit("[ROCm] Broken", {"a.txt": lines(l3="fix")})
    ready = history.commit("[ROCm] Ready", {"c": "1"})
    history.commit("Other", {"a.txt": lines(l15="other")}, on="rel")
    blob = history.sha(f"{broken}:a.txt")
    (history.path / ".git/objects" / blob[:2] / blob[2:]).unlink()
    found = plan(history)
    assert [found[sha].state for sha in (broken, ready)] == [State.FAILED, State.READY]
    assert blob in found[broken].evidence


def test_an_early_version_on_the_target_is_pointed_out(history):
    fix = history.commit("PR #3: [ROCm] Skip the large test", {"c": "1", "d": "2"})
    early = history.commit("[ROCm] Skip the large test", {"c": "1"}, on="rel")
    finding = plan(history)[fix]
    assert finding.state is State.READY
    assert early[:12] in finding.evidence


def test_unrelated_histories_are_refused(history):
    history.git("switch", "--orphan", "lone")
    history.commit("Root", {"c": "1"})
    with pytest.raises(PickgateError, match="no history"):
        plan(history, source="lone")
