"""The lines of a PR's history, as plain text."""

from collections.abc import Sequence

from bot.model import Pick

CANCELLED = "Cancelled the backport"
URGENT = "Asked for it to go first"
TESTS_DROPPED = "Dropped the added tests"


def rebuilt(pick: Pick) -> str:
    return f"Rebuilt as {(pick.commit or '')[:12]}. {pick.reason}".rstrip()


def resolved(head: str) -> str:
    return f"The conflicts are resolved in {head[:12]}"


def approved(head: str) -> str:
    return f"Approved {head[:12]}"


def merge_asked(head: str) -> str:
    return f"Asked to merge {head[:12]}"


def run_asked(head: str) -> str:
    return f"Asked to validate {head[:12]} again"


def tests_added(tests: Sequence[str]) -> str:
    return f"Added the tests {', '.join(tests)}"


def withdrew(command: str) -> str:
    return f"Withdrew {command}"


def waived(name: str, head: str, reason: str) -> str:
    return f"Waived {name} for {head[:12]}: {reason}"


def alarm_cleared(reason: str) -> str:
    return f"Cleared the alarm: {reason}"


def refused(reason: str) -> str:
    return f"GitHub refused the merge: {reason}"


def ended(landed: str | None, *, was_tested: bool) -> str:
    if landed is None:
        return "Closed without merging"
    return f"Merged as {landed[:12]}" + ("" if was_tested else ", by hand and not through the gate")
