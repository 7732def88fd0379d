"""A sweep's search for prerequisites, in a history that git can't read all of."""

from types import SimpleNamespace

from bot.flows.sweeps.planning import with_prerequisites
from bot.flows.values.sweeps import Entry, Plan, Standing, TargetPlan
from bot.git import Repository
from bot.model import Change
from tests.support.picks import released


def test_a_search_that_fails_leaves_a_conflict_and_one_that_succeeded_is_kept(tmp_path, caplog):
    history = released(tmp_path)
    needed = history.commit("Rewrite", {"a.txt": "rewritten\n"})
    fix = history.commit("Fix", {"a.txt": "fixed\n"})
    entry = Entry(
        change=Change((fix,)), names=(fix,), subject="Fix", state=Standing.CONFLICTS, evidence=""
    )
    target = TargetPlan(name="rel", tip=history.sha("rel"), entries=(entry,))
    plan = Plan(source="main", upstream=None, targets=(target,))

    def search(earlier=None):
        with Repository(history.path) as repo:
            return with_prerequisites(SimpleNamespace(mirror=repo), plan, earlier)

    first = search()
    (found,) = first.targets[0].entries
    assert (found.state, found.prerequisites) == (Standing.NEEDS, (needed,))

    blob = history.git("rev-parse", f"{needed}:a.txt").strip()
    (history.path / ".git/objects" / blob[:2] / blob[2:]).unlink()
    assert search(first) == first
    assert search().targets[0].entries[0].state is Standing.CONFLICTS
    assert f"the prerequisites of {fix} were not searched for" in caplog.text
