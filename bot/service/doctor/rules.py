"""Which of a branch's rules would stop pickgate, given its policy."""

from collections.abc import Iterator, Sequence

from bot.github.inspecting import Rule
from bot.policy import Gate
from bot.service.doctor.diagnoses import Diagnosis, failure, warning

_OWN_CHECK = "pickgate"
# Whatever the method, these refuse every merge that pickgate makes.
_ALWAYS_IN_THE_WAY = {
    "merge_queue": "requires GitHub's merge queue, which pickgate can't merge through",
    "required_signatures": "requires signed commits, and backports are not signed",
    "update": "does not let the App update the branch",
}
_AGAINST_PUSHES = {
    "creation": "forbids creating it",
    "update": "forbids updating it",
    "pull_request": "allows no direct push",
    "required_signatures": "requires signed commits",
    "required_status_checks": "requires checks before a push",
}


def against_merges(
    subject: str, rules: Sequence[Rule], gate: Gate, branch: str
) -> Iterator[Diagnosis]:
    for rule in rules:
        if obstacle := _obstacle(rule, gate.merge):
            text, other_way = obstacle
            yield failure(subject, f"{rule.origin} {text}", _lift(rule, other_way))
        if rule.approvals > gate.approvals:
            text = f"{rule.origin} needs {rule.approvals} approvals, more than the policy"
            yield warning(subject, text, f"Set gate.approvals = {rule.approvals}.")
        if unknown := sorted(set(rule.checks) - {_OWN_CHECK, *gate.checks_for(branch)}):
            text = f"{rule.origin} requires {', '.join(unknown)}, which the gate won't wait for"
            yield warning(subject, text, "Add them to gate.checks.")


def _obstacle(rule: Rule, method: str) -> tuple[str, str] | None:
    """What is in the way, and the gate.merge that would get round it, if any does."""
    if rule.kind in _ALWAYS_IN_THE_WAY:
        return _ALWAYS_IN_THE_WAY[rule.kind], ""
    if rule.kind == "required_linear_history" and method in ("merge", "fast-forward"):
        return f"requires a linear history, and {method} makes merge commits", "squash"
    if rule.up_to_date:
        return "requires PRs to be up to date, so none merges once the branch has moved", ""
    # To GitHub, what fast-forward pushes is a merge commit.
    if rule.methods and method.replace("fast-forward", "merge") not in rule.methods:
        return f"does not allow {method} merges", rule.methods[0]
    return None


def _lift(rule: Rule, other_method: str = "") -> str:
    mend = "Turn that off"
    if rule.origin.startswith("ruleset"):
        mend += ", or put the App on the ruleset's bypass list"
    elif rule.kind in ("update", "pull_request"):
        mend += ", or allow it for the App"
    return mend + (f', or set gate.merge = "{other_method}".' if other_method else ".")


def against_pushes(subject: str, rules: Sequence[Rule]) -> Iterator[Diagnosis]:
    for rule in rules:
        if rule.kind in _AGAINST_PUSHES:
            yield failure(subject, f"{rule.origin} {_AGAINST_PUSHES[rule.kind]}", _lift(rule))
        elif rule.kind == "non_fast_forward":
            text = f"{rule.origin} forbids force pushes, so a conflicted backport can't be rebuilt"
            yield warning(subject, text, _lift(rule))
