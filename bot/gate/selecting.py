"""Derives validations that run only some tests. Each has evidence of its own.

Every name that reaches a command is one argument of it, and none begins with a dash.
"""

import re
from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from bot.gate.evidence import COMMAND_CHECK
from bot.gate.pull_tests import ADDED, CTEST, LISTED, PullTests, Wanted, find, test_id, words
from bot.names import is_test_id
from bot.policy import Validation

MOST_OWN_TESTS = 200
_LONGEST_RUN_MINUTES = 7200
_ARGUMENT_CHARS = 20_000


def selector(validation: Validation) -> str:
    """Whose options choose single tests for a command: the policy's word, or else its program's."""
    command = validation.command
    # A shell gives further arguments to its script, which may or may not pass them on.
    is_script = bool(command) and PurePosixPath(command[0]).name in ("sh", "bash")
    programs = set() if is_script else {PurePosixPath(word).name for word in command}
    options = {word.partition("=")[0] for word in command}
    guesses = {
        "pytest": "pytest" in programs,
        # With reports from googletest itself, the names in them would not be CTest's.
        "ctest": "ctest" in programs and "--output-junit" in options,
        "googletest": "--gtest_output" in options and not is_script,
        "bazel": bool({"bazel", "bazelisk"} & programs) and "test" in options,
    }
    return validation.select or next((name for name, fits in guesses.items() if fits), "none")


def can_run(validation: Validation, test: Wanted) -> bool:
    """Whether the validation can be told to run this test."""
    how = "pytest" if validation.suite else selector(validation)
    return how == "arguments" or (how != "none" and test.is_python == (how == "pytest"))


def share_out(tests: PullTests, validations: Sequence[Validation]) -> list[PullTests]:
    """For each validation, the PR's tests that it answers for.

    A named test that none of them can run goes to the likeliest, so that it is not forgotten.
    """
    likeliest = sorted(validations, key=lambda each: (not each.junit, not each.suite))[:1]
    fallback = {each.name.partition("/")[0] for each in likeliest}
    homeless = {t for t in tests.named if not any(can_run(each, t) for each in validations)}
    return [
        replace(
            tests,
            named=tuple(
                test
                for test in tests.named
                if can_run(each, test) or (test in homeless and each.is_among(fallback))
            ),
            own=tests.own if each.compares else (),
        )
        for each in validations
    ]


def added_to_suite(validation: Validation, tests: PullTests, *, on_target: bool) -> tuple[str, ...]:
    """The tests that a run of the suite adds to the policy's. That saves the PR's own a run."""
    if not validation.suite:
        return ()
    named = [test.id for test in tests.named if test.is_python]
    covered = tuple(f"{test}::" for ids in (*validation.tests, named) for test in ids)
    own = [t.id for t in tests.own if t.is_python and not f"{t.id}::".startswith(covered)]
    return (*named, *(() if on_target or not validation.prove else own[:MOST_OWN_TESTS]))


def added_for(
    checks: Sequence[str],
    validation: Validation,
    tests: PullTests,
    reported: Container[str],
    *,
    on_target: bool,
) -> tuple[str, ...]:
    """The `added` of `only`. For a command, the tests of the checks that its first run left out."""
    if validation.suite:
        return added_to_suite(validation, tests, on_target=on_target)
    found = find([*tests.named, *tests.own], (name for name in checks if name not in reported))
    return tuple(test.id for test, names in found.items() if names)


def is_narrowed(derived: Validation, whole: Validation) -> bool:
    """Whether a validation that `only` gave leaves any test out."""
    return any(getattr(derived, k) != getattr(whole, k) for k in ("command", "checks", "tests"))


def with_tests(validation: Validation, tests: Sequence[Wanted]) -> Validation:
    """The validation's command, told to run tests that it would not run by itself."""
    ids = [test.id for test in tests]
    if selector(validation) == "pytest" and validation.junit:
        # Not the ids themselves: pytest would refuse one whose test it knows by a longer name.
        return _with_arguments(validation, [*_pytest_options(map(words, ids)), *_files(ids)])
    if selector(validation) == "pytest":
        return _with_arguments(validation, ids)
    return _with_arguments(validation, _options(validation, [i.removeprefix(CTEST) for i in ids]))


def only(
    validation: Validation, checks: Iterable[str], *, repeat: int = 1, added: Sequence[str] = ()
) -> Validation:
    """The validation for these checks of its report alone, or all of it if it can't choose.

    `added` are the tests that it was given besides the policy's.
    """
    names = sorted(set(checks))
    if validation.suite:
        chosen = _only_of_suite(validation, names, added)
    elif COMMAND_CHECK in names:
        chosen = validation
    else:
        options = _options(validation, [*map(test_id, names)])
        files = _files(added) if options and selector(validation) == "pytest" else []
        chosen = _with_arguments(validation, [*options, *files])
    minutes = min(validation.timeout_minutes * repeat, _LONGEST_RUN_MINUTES)
    longer = {"timeout_minutes": minutes} if chosen is validation else {}
    return chosen.model_copy(update={"repeat": repeat, "required": (), **longer})


def _only_of_suite(validation: Validation, names: list[str], added: Sequence[str]) -> Validation:
    bundled = [name for name in names if not name.startswith((LISTED, ADDED))]
    if not all("/" in name for name in bundled):
        return validation
    lists: dict[tuple[str, ...], None] = {}
    for name in (name for name in names if name not in bundled):
        test = test_id(name)
        file = re.split(r"::| ", test)[0]
        ordered = validation.tests if name.startswith(LISTED) else (tuple(added),)
        homes = [ids for ids in ordered if any(i.partition("::")[0] == file for i in ids)]
        # A test may fail only after those that come before it in its list.
        if longer := [ids for ids in homes if len(ids) > 1 or " " in test.partition("[")[0]]:
            lists |= dict.fromkeys(longer)
        elif usable := [*filter(is_test_id, (test, test.partition("[")[0], file))]:
            lists[usable[0],] = None
        else:
            return validation
    return validation.model_copy(update={"checks": (*bundled,) or ("tests",), "tests": (*lists,)})


def own_tests_alone(
    validation: Validation, tests: Sequence[Wanted], checks: list[str]
) -> Validation:
    """The validation for a PR's own tests, which its report knows as these checks."""
    if validation.suite:
        ids = tuple(test.id for test in tests[:MOST_OWN_TESTS])
        return validation.model_copy(update={"checks": ("tests",), "tests": (ids,), "required": ()})
    if selector(validation) == "pytest" and all(test.is_python for test in tests):
        return with_tests(validation, tests)
    return only(validation, checks, repeat=validation.repeat)


def _files(ids: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(test.partition("::")[0] for test in ids))


def _options(validation: Validation, names: Sequence[str]) -> list[str]:
    """The arguments that choose these tests; none if the names can't be put safely."""
    how, names = selector(validation), list(dict.fromkeys(names))
    if how == "pytest":
        return _pytest_options(map(words, names))
    if how == "ctest":
        escaped = (re.sub(r"([][^$.*+?()|\\])", r"\\\1", name) for name in names)
        return ["-R", f"^({'|'.join(escaped)})(/.*|<.*)?$"]
    if how in ("googletest", "bazel") and all(re.fullmatch(r"[\w/]+\.[\w/]+", n) for n in names):
        option = "--gtest_filter" if how == "googletest" else "--test_filter"
        return [f"{option}={':'.join(names)}"]
    if how == "arguments" and all(re.match(r"\w", name) for name in names):
        return names
    return []


def _pytest_options(tests: Iterable[list[str]]) -> list[str]:
    # -k matches parts of names, so a few more tests may run. Their results are left aside.
    terms = dict.fromkeys(tuple(test[-2:]) for test in tests)
    usable = [[word for word in term if word.isidentifier()] for term in terms]
    if not all(usable):
        return []
    expression = " or ".join(f"({' and '.join(term)})" for term in usable)
    return ["--continue-on-collection-errors", "-k", expression]


def _with_arguments(validation: Validation, arguments: Sequence[str]) -> Validation:
    if not arguments or sum(map(len, arguments)) > _ARGUMENT_CHARS:
        return validation
    command = list(validation.command)
    # After Bazel's `--` come only targets.
    has_targets = selector(validation) == "bazel" and "--" in command
    place = command.index("--") if has_targets else len(command)
    command[place:place] = arguments
    return validation.model_copy(update={"command": tuple(command)})
