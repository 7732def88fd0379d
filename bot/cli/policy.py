"""`pickgate policy`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from bot.gate.suite_names import check_suite_names
from bot.policy import Policy, PolicyError, load_policy
from bot.policy.advice import advice
from bot.policy.loading import policy_text, read_policy_file

policy = typer.Typer(no_args_is_help=True, help="Work with policy files.")

_MARK = "FILL IN:"


@policy.command()
def check(file: Annotated[Path, typer.Argument(help="A policy in TOML.")]) -> None:
    """Say what a policy does. If it is broken, name file, key and cause, and exit 1."""
    data = read_policy_file(file)
    try:
        loaded = load_policy(data, str(file))
        check_suite_names(loaded, str(file))
    except PolicyError as error:
        print(error, file=sys.stderr)
        raise typer.Exit(1) from None
    print(f"{file} is valid.")
    for line in _summary(loaded):
        print(f"  {line}")
    if marks := policy_text(data, str(file)).count(_MARK):
        print(f"note: lines still marked FILL IN: {marks}")
    for note in advice(loaded):
        print(f"note: {note}")


def _summary(policy: Policy) -> Iterator[str]:
    backport, gate = policy.backport, policy.gate
    yield f"!{backport.command}: onto {_listed(backport.targets)}; needs {backport.permission}"
    if policy.upstream:
        yield f"upstream: {policy.upstream.repo}, branch {policy.upstream.branch}"
    checks = tuple(
        name if pattern == "*" else f"{name} on {pattern}"
        for pattern, names in gate.checks_by_pattern.items()
        for name in names
    )
    yield (
        f"gate: {_listed(gate.branches)}; approvals: {gate.approvals} with {gate.permission}; "
        f"other checks: {_listed(checks)}; frozen: {_listed(gate.frozen)}; by {gate.merge}"
    )
    for validation in gate.validations:
        names = validation.statuses or validation.command[:1]
        what = ", ".join(map(repr, names)) or "the GPU suite"
        branches = _listed(validation.branches or gate.branches)
        paths = f", when {_listed(validation.paths)} changes" if validation.paths else ""
        yield f"validation {validation.name}: {what} on {validation.runner}, for {branches}{paths}"
    for sweep in policy.sweeps:
        when = f"at {sweep.schedule!r} UTC" if sweep.schedule else "by hand"
        yield f"sweep {sweep.name}: from {sweep.source} onto {_listed(sweep.onto)}, {when}"


def _listed(items: tuple[str, ...]) -> str:
    return ", ".join(items) or "none"
