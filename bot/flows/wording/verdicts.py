"""Says in plain words what the validations found, and what a person can do about it."""

import re
from collections.abc import Iterator, Sequence

from bot.flows.wording.text import code, codes, count, sentence
from bot.gate import pull_tests
from bot.gate.comparison import WHOLE_RUN, Judgement, Result
from bot.gate.decision import Trial
from bot.gate.evidence import COMMAND_CHECK
from bot.gate.pull_tests import Wanted
from bot.gate.verdicts import Comparison, Verdict
from bot.names import is_test_id

_TEST_FILE = re.compile(r"(?:^|/)(?:test_[^/]*\.py|[^/]*_test\.(?:py|cc|cpp|cu))$")
_CAUSE_CHARS, _CAUSES = 300, 3
_MEND = "Push a fix, or comment `!validate` if you suspect the machine."
# {} takes the tests.
_ADVICE = {
    Verdict.REGRESSED: f"This PR breaks {{}}. {_MEND}",
    Verdict.DIFFERENT: (
        "The target fails {} too, but in another way, so this counts as a new failure. "
        "Push a fix. If the target's result looks out of date, `!validate` runs both sides again."
    ),
    Verdict.UNSTABLE: (
        "Some tries of {} failed or hung with this PR, and none did on the target. "
        "Look for a race, or for state that one test leaves to the next, and push a fix."
    ),
    Verdict.FAILS: f"This PR fails {{}}, and no failure on the target excuses that. {_MEND}",
    Verdict.MUST_PASS: (
        "A test that someone names, or that the PR adds or changes, has to pass, whatever it does "
        "on the target: {}. Push a fix."
    ),
    Verdict.REQUIRED: "The policy requires {} to pass, whatever the target does. Push a fix.",
    Verdict.STOPPED: (
        "The target runs {}, and this PR does not. Bring the test back, or have it waived if it "
        "was removed, renamed or skipped on purpose."
    ),
    Verdict.NO_VERDICT: (
        "There is no verdict on {}, which did not run. Mend the file, the runner's packages or the "
        "policy's list of tests, and comment `!validate`."
    ),
}


def failed_names(judgements: Sequence[Judgement]) -> list[str]:
    """What blocks, for the check's title. A command goes by its validation's name."""
    names = (
        judgement.name if one.check in (COMMAND_CHECK, WHOLE_RUN) else one.check
        for judgement in judgements
        for one in judgement.comparisons
        if one.blocks
    )
    return list(dict.fromkeys(names))


def remarks(
    trials: Sequence[Trial], judgements: Sequence[Judgement], changed_paths: Sequence[str] = ()
) -> Iterator[str]:
    """The paragraphs of the check's summary that are about validations."""
    for trial, judgement in zip(trials, judgements, strict=True):
        yield from _of_one(trial, judgement)
    blocking = [one for judgement in judgements for one in judgement.comparisons if one.blocks]
    yield from _advice(blocking, [test for trial in trials for test in trial.tests.named])
    yield from _proof(trials, judgements)
    flaky = (one.check for j in judgements for one in j.comparisons if one.change == Verdict.FLAKY)
    if names := list(dict.fromkeys(flaky)):
        yield f"Flaky on the target too, and so not blamed on this PR: {codes(names)}."
    yield from _not_run(trials, judgements, changed_paths)


def _of_one(trial: Trial, judgement: Judgement) -> Iterator[str]:
    name, after, before = code(judgement.name), trial.after, trial.before
    blocking = [one.check for one in judgement.comparisons if one.blocks]
    if blocking and blocking != [COMMAND_CHECK]:
        yield f"Blocking in {name}: {codes(blocking)}."
    if judgement.result == Result.NOTHING_PASSED:
        yield f"Nothing passed in {name}, so it blocks this PR. Its log shows why no test passed."
    if judgement.reason:
        yield f"{name}: {_message(judgement.reason, 1000)}"
    if judgement.result == Result.NOT_BUILT:
        yield f"No test of {name} has a result. {_MEND}"
    if trial.validation.compares and judgement.comparisons and before.trouble:
        yield (
            f"No test of {name} has a result on the target, so no failure is excused: "
            + _message(before.trouble)
        )
    for side, run in (("this PR", after), ("the target", before)):
        if run.timeouts:
            yield f"With {side}, {name} hung until its time limit in {count(run.timeouts, 'run')}."
    troubles = (each.evidence.trouble for each in judgement.followups if each.purpose.is_rerun)
    for trouble in dict.fromkeys(map(_message, filter(None, troubles))):
        yield f"The new failures of {name} could not be tried again: {trouble}"
    passed = {one.check for one in judgement.comparisons if one.after == "passed"}
    for what, kinds in (("hung", ("hang",)), ("failed", ("", "error", "crash", "import"))):
        names = [check.name for check in after.earlier if check.kind in kinds]
        if names := [check for check in dict.fromkeys(names) if check in passed]:
            yield f"Passed now, but {what} in an earlier run on this same tree: {codes(names)}."


def _advice(blocking: Sequence[Comparison], named: Sequence[Wanted]) -> Iterator[str]:
    exits = [one for one in blocking if one.check == COMMAND_CHECK]
    if exits:
        cause = _message(exits[0].reason)
        yield f"A command has failed: {cause}. The end of its log is below. {_MEND}"
    tests = [one for one in blocking if one.check != COMMAND_CHECK]
    missed = [one for one in tests if one.change == Verdict.NO_VERDICT]
    # The tests of a file that can't be imported are gone too, and nobody has removed them.
    is_unloadable = any(attempt.kind == "import" for one in missed for attempt in one.tries_after)
    for verdict, advice in _ADVICE.items():
        if verdict == Verdict.STOPPED and is_unloadable:
            continue
        if rows := [one for one in tests if one.change == verdict]:
            yield advice.format(codes(dict.fromkeys(one.check for one in rows)))
    for cause in list(dict.fromkeys(_cause(one.reason) for one in missed if one.reason))[:_CAUSES]:
        yield f"The cause: {cause}"
    if any(pull_tests.find(named, (one.check for one in missed)).values()):
        yield "If a test is misspelt, or this branch lacks it, comment `!validate --reset`."
    if tests:
        yield "Someone in `gate.waivers` can excuse a test with `!waive NAME REASON`."


def _proof(trials: Sequence[Trial], judgements: Sequence[Judgement]) -> Iterator[str]:
    proofs = [judgement.proof for judgement in judgements if judgement.proof]
    failing = dict.fromkeys(name for proof in proofs for name in proof.failing)
    passing = dict.fromkeys(name for proof in proofs for name in proof.passing)
    if failing:
        yield f"The fix is proven. Fails without the fix, passes with it: {codes(failing)}."
    elif passing:
        yield f"This PR's tests do not show the fix. They pass without it too: {codes(passing)}."
    if not failing and (unclear := next((proof for proof in proofs if proof.unknown), None)):
        yield (
            f"It is not known whether {codes(unclear.unknown)} would fail without the fix. They "
            f"could not be run on the target's code: {_message(unclear.why_unknown)}"
        )
    could_prove = [
        trial
        for trial, judgement in zip(trials, judgements, strict=True)
        if trial.validation.compares and trial.validation.prove and judgement.comparisons
    ]
    is_green = all(judgement.result in (Result.PASSED, Result.WAIVED) for judgement in judgements)
    if is_green and could_prove and not any(trial.tests.own for trial in could_prove):
        fixed = any(one.change == Verdict.FIXED for j in judgements for one in j.comparisons)
        if not fixed and all(trial.tests.has_fix for trial in could_prove):
            yield "This PR adds and changes no test function, so none was tried without the fix."


def _not_run(
    trials: Sequence[Trial], judgements: Sequence[Judgement], changed_paths: Sequence[str]
) -> Iterator[str]:
    """Only validations that list their tests can tell what did not run."""
    listing = [j for t, j in zip(trials, judgements, strict=True) if t.validation.compares]
    ran = {one.check for j in listing for one in j.comparisons if one.after in ("passed", "failed")}
    own = list(dict.fromkeys(test for trial in trials for test in trial.tests.own))
    with_own = {test.id.partition("::")[0] for test in own}
    files = [
        Wanted(path)
        for path in changed_paths
        if _TEST_FILE.search(path) and is_test_id(path) and path not in with_own
    ]
    named = list(dict.fromkeys(test for trial in trials for test in trial.tests.named))
    found = pull_tests.find([*own, *files, *named], ran)
    missed = {test for test, checks in found.items() if not checks}
    skips = (one.check for j in listing for one in j.comparisons if one.change == Verdict.NOT_RUN)
    skipped = pull_tests.find([test for test in named if test in missed], skips)
    if tests := [test.id for test, checks in skipped.items() if checks]:
        yield f"**Asked for, but not tested:** {codes(tests)} skipped on every machine."
    if ran and (tests := [test.id for test in own if test in missed]):
        yield f"These new or changed tests skipped themselves or were not run: {codes(tests)}."
    if ran and (paths := [file.id for file in files if file in missed]):
        yield f"Changed test files that were not run: {codes(paths)}. `!validate FILE` adds one."


def _cause(reason: str) -> str:
    """Look into the trace where pytest's message is only "collection failure"."""
    errors = re.findall(r"^E +(\w+(?:Error|Exception)\b.*)", reason, re.MULTILINE)
    return _message(errors[-1] if errors and reason.startswith("collection failure") else reason)


def _message(reason: str, chars: int = _CAUSE_CHARS) -> str:
    return sentence(reason.partition("\n\n")[0][:chars])
