"""Sums up why validations failed, for a check that has to say so after their runs are outdated."""

from collections.abc import Sequence

from bot.gate.comparison import Judgement, Result
from bot.gate.decision import Blame, Trial
from bot.gate.evidence import COMMAND_CHECK

_MOST_TESTS, _MOST_CHARS = 10, 2000


def failures(judged: Judgement) -> list[tuple[str, str]]:
    """List what blocks in a validation, each with its message."""
    rows = (row for row in judged.comparisons if row.blocks)
    named = [(judged.name if row.check == COMMAND_CHECK else row.check, row.reason) for row in rows]
    return named or [(judged.name, judged.reason)]


def summary(failing: Sequence[tuple[Trial, Judgement]]) -> Blame:
    """Keep the first few failures of some validations, and the address of one log."""
    found = [pair for _, judged in failing for pair in failures(judged)]
    return Blame(
        tuple(judged.name for _, judged in failing),
        tuple((name, reason[:_MOST_CHARS]) for name, reason in found[:_MOST_TESTS]),
        url=failing[0][0].after.url,
        is_fault=all(judged.result is Result.RUNNER_FAILED for _, judged in failing),
    )
