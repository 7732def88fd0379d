"""The plan for a branch, on queues whose runs are played by hand."""

from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.gate.queue.planning import plan
from bot.gate.queue.values import (
    Clash,
    Entry,
    Failed,
    NoBaseline,
    Passed,
    Queue,
    Running,
    Stack,
    Stage,
    Untried,
)


class Branch:
    """A tree fails if it has all the PRs of one of the `faults`. Runs end a round at a time."""

    def __init__(self, entries, *, faults=(), suspects=(), flaky=(), names_tests=True, **limits):
        self.queue = Queue(tuple(Entry(e) if isinstance(e, int) else e for e in entries), **limits)
        self.faults, self.suspects, self.names_tests = list(map(set, faults)), suspects, names_tests
        self.flaky = flaky
        self.merged, self.blamed, self.runs, self.results, self.rounds = [], [], [], {}, 0

    def key(self, stack):
        return frozenset((*self.merged, *stack.ahead, *stack.members)), stack.narrow

    def evidence(self, stack):
        results = self.results.get(self.key(stack), [])
        if not results or results[-1]:
            return Passed() if results else Untried()
        suspects = tuple(n for n in stack.members if n in self.suspects)
        tree = self.key(stack)[0]
        tests = frozenset(str(fault) for fault in self.faults if fault <= tree) or {"flaky"}
        return Failed(suspects, tests if self.names_tests else frozenset(), len(results) > 1)

    def passes(self, stack):
        tree = self.key(stack)[0]
        return len(self.runs) not in self.flaky and not any(f <= tree for f in self.faults)

    def play(self):
        while self.queue.entries:
            made = plan(self.queue, self.evidence)
            self.blamed += [culprit.number for culprit in made.culprits]
            if made.merge:
                assert self.results[frozenset((*self.merged, *made.merge)), False][-1]
                self.merged += made.merge
            else:
                assert made.validate or made.culprits
                self.rounds += bool(made.validate)
                for stack in made.validate:
                    self.results.setdefault(self.key(stack), []).append(self.passes(stack))
                    self.runs.append(stack)
            left = (e for e in self.queue.entries if e.number not in self.merged + self.blamed)
            entries = tuple(replace(e, batch=made.places[e.number].batch) for e in left)
            self.queue = replace(self.queue, entries=entries)
        return self


def test_good_prs_take_one_run_for_each_batch():
    branch = Branch(range(40), batch=8).play()
    assert (branch.merged, len(branch.runs)) == (list(range(40)), 5)


def test_prs_are_tested_side_by_side_each_on_top_of_those_ahead():
    branch = Branch(range(40), concurrency=8).play()
    assert (branch.merged, len(branch.runs), branch.rounds) == (list(range(40)), 40, 5)
    assert branch.runs[2] == Stack((2,), ahead=(0, 1))


def test_a_failure_is_not_blamed_on_the_prs_behind_it():
    branch = Branch(range(6), faults=[[2]], concurrency=8).play()
    assert (branch.merged, branch.blamed, branch.rounds) == ([0, 1, 3, 4, 5], [2], 2)


@pytest.mark.parametrize("names_tests", [True, False])
def test_any_bad_pr_or_pair_adds_at_most_five_runs_whoever_is_suspected(names_tests):
    batch = range(8, 16)
    for fault in [*combinations(batch, 1), *combinations(batch, 2)]:
        for suspects in [(), *combinations(batch, 1), (8, 11), (9, 10, 14), (8, 9, 10, 11, 12)]:
            options = {"faults": [fault], "suspects": suspects, "names_tests": names_tests}
            branch = Branch(range(40), batch=8, **options).play()
            (blamed,) = branch.blamed
            assert (blamed in fault, len(branch.merged)) == (True, 39), options
            assert len(branch.runs) <= 5 + 5, options


def test_the_pr_that_touches_what_failed_is_found_in_one_run_of_the_failed_tests():
    branch = Branch(range(8), faults=[[5]], suspects=[5], batch=8).play()
    assert branch.blamed == [5]
    assert branch.runs[1:] == [
        Stack((5,), failures_of=tuple(range(8)), narrow=True),
        Stack((0, 1, 2, 3, 4, 6, 7)),
    ]


@pytest.mark.parametrize("names_tests", [True, False])
def test_a_batch_whose_failure_does_not_come_back_blames_nobody_and_runs_again(names_tests):
    branch = Branch(range(8), flaky=[0], names_tests=names_tests, batch=8).play()
    assert (branch.merged, branch.blamed) == (list(range(8)), [])
    assert branch.runs[-1] == Stack(tuple(range(8)), again=True)


def test_a_part_that_passed_in_full_during_the_search_merges_without_another_run():
    branch = Branch(range(8), faults=[[7]], names_tests=False, batch=8).play()
    assert [len(run.members) for run in branch.runs] == [8, 4, 6, 7, 8]
    assert branch.merged == list(range(7))


def test_two_prs_that_fail_different_tests_are_found_with_no_run_in_full_between():
    branch = Branch(range(8), faults=[[1], [6]], batch=8).play()
    assert (branch.blamed, [run.narrow for run in branch.runs].count(False)) == ([1, 6], 2)


def test_an_outage_that_fails_every_part_blames_nobody():
    class Outage(Branch):
        def passes(self, stack):
            # Reruns on the target excuse the failure, and only these two kinds of run have them.
            return stack.again or (len(stack.members) == 1 and not stack.narrow)

    assert Outage(range(4), batch=8).play().merged == [0, 1, 2, 3]


def test_a_failure_that_needs_the_other_tests_is_found_with_whole_runs():
    class OnlyInFull(Branch):
        def passes(self, stack):
            return stack.narrow or super().passes(stack)

    assert OnlyInFull(range(8), faults=[[2]], batch=8).play().blamed == [2]


def test_a_pr_with_a_waiver_goes_alone_and_two_lists_of_added_tests_do_not_mix():
    entries = [0, Entry(1, alone=True), 2, Entry(3, added_tests=("a",)), 4]
    entries += [Entry(5, added_tests=("a",)), Entry(6, added_tests=("b",)), 7]
    runs = Branch(entries, batch=8).play().runs
    assert [run.members for run in runs] == [(0,), (1,), (2, 3, 4, 5), (6, 7)]


def known(results):
    return lambda stack: results.get((stack.ahead, stack.members), Untried())


def test_a_batch_that_has_begun_is_kept_and_the_next_waits_until_it_is_full():
    begun = known({((), (0, 1)): Running()})
    entries = [Entry(0, batch=(0, 1)), Entry(1, batch=(0, 1)), Entry(2), Entry(3)]
    made = plan(Queue(tuple(entries), batch=3, concurrency=8), begun)
    assert made.validate == (Stack((0, 1)),)
    assert (made.places[3].stage, made.places[3].rounds) == (Stage.WAITING, 1)
    made = plan(Queue((*entries, Entry(4)), batch=3, concurrency=8), begun)
    assert made.validate == (Stack((0, 1)), Stack((2, 3, 4), ahead=(0, 1)))


def test_nothing_merges_or_is_blamed_before_those_ahead_have_their_results():
    results = {((), (0,)): Running(), ((0,), (1,)): Passed(), ((0, 1), (2,)): Failed()}
    results[(0, 1, 2), (3,)] = Running()
    made = plan(Queue(tuple(map(Entry, range(4))), concurrency=4), known(results))
    assert (made.merge, made.culprits, made.validate) == ((), (), (Stack((0,)),))


def test_a_pr_that_clashes_with_one_ahead_waits_and_holds_up_nobody():
    made = plan(Queue(tuple(map(Entry, range(3))), batch=3), known({((), (0, 1, 2)): Clash(1)}))
    assert (made.validate, made.places[1].stage) == ((Stack((0, 2)),), Stage.CLASHING)


def test_without_a_baseline_nothing_is_run():
    made = plan(Queue(tuple(map(Entry, range(3))), batch=3), lambda _: NoBaseline())
    assert (made.validate, [culprit.number for culprit in made.culprits]) == ((), [0, 1, 2])


@settings(max_examples=300)
@given(
    st.lists(st.sets(st.integers(0, 19), min_size=1, max_size=3), max_size=4),
    st.sets(st.integers(0, 19), max_size=8),
    st.integers(1, 9),
    st.integers(1, 12),
    st.booleans(),
)
def test_only_passing_trees_land_and_only_prs_with_a_fault_are_blamed(
    faults, suspects, batch, concurrency, names_tests
):
    limits = {"batch": batch, "concurrency": concurrency, "names_tests": names_tests}
    branch = Branch(range(20), faults=faults, suspects=suspects, **limits).play()
    assert not any(fault <= set(branch.merged) for fault in faults)
    assert set(branch.blamed) <= set().union(*faults)
    assert len(branch.blamed) <= len(faults)
    assert branch.merged == sorted(branch.merged)
