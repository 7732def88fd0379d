"""Holds a policy's check names against the GPU suite, which the policy's own layer can't see."""

from collections.abc import Iterator
from difflib import get_close_matches

from bot.gpu.checks import select
from bot.names import quoted
from bot.policy import Policy, PolicyError, Validation
from bot.policy.errors import Problem


def check_suite_names(policy: Policy, file: str) -> None:
    """Raise a PolicyError if `checks` or `required` names something that the suite won't run."""
    problems = [
        Problem(f"{place}.{key}", cause)
        for place, validation in policy.gate.located_validations()
        if validation.suite
        for key, cause in _unknown_names(validation)
    ]
    if problems:
        error = PolicyError(file, *problems)
        error.word = policy.backport.command
        raise error


def _unknown_names(validation: Validation) -> Iterator[tuple[str, str]]:
    names = {check.name for check in select([])}
    known = names | {name.partition("/")[0] for name in names} | {"tests"}
    if unknown := [name for name in validation.checks if name not in known]:
        for name in unknown:
            yield "checks", f"{quoted(name)} is not in the GPU suite{_hint(name, known)}"
        return
    running = {check.name for check in select(list(validation.checks))}
    running |= {f"tests/{test}" for tests in validation.tests for test in tests}
    for name in validation.required:
        if name not in running:
            cause = f"{quoted(name)} is not among the checks that this validation runs"
            yield "required", cause + _hint(name, running)


def _hint(name: str, known: set[str]) -> str:
    nearest = get_close_matches(name[:300], known, n=1)
    return f"; did you mean `{nearest[0]}`?" if nearest else ""
