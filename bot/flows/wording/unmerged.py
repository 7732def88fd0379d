"""What is said of an upstream PR that is backported before it has merged."""

from collections.abc import Sequence

from bot.flows.values.backports import Origin
from bot.flows.wording.text import code, codes, sentence
from bot.model import Change

LABEL = "pickgate: unmerged upstream"
_MARK = "<!-- pickgate:unmerged -->"


def note(label: str, head: str) -> str:
    return (
        f"{label} has not merged upstream. Its head is pinned at {head[:12]}, and no validation "
        "runs before this backport is approved."
    )


def kept_head(origin: Origin) -> str:
    return (
        f"{origin.change.label} has not merged upstream, and is now at "
        f"{(origin.pinned or '')[:12]}. A backport that was open already keeps the head that it "
        "was opened with. For a newer one, close that PR and ask again."
    )


def mark(origins: Sequence[Origin]) -> str:
    return _MARK if any(origin.pinned for origin in origins) else ""


def is_marked(body: str) -> bool:
    return _MARK in body


def needs_a_writer(label: str) -> str:
    return f"{label} has not merged yet. Only someone with write permission may ask for it now."


def changes_workflows(label: str, paths: Sequence[str]) -> str:
    return (
        f"{label} has not merged yet, and changes {codes(paths)}. GitHub would run that with this "
        "repository's secrets as soon as I pushed it."
    )


def moved_on(origin: Origin) -> str:
    return (
        f"{origin.change.label} has new commits upstream. This backport stays at the head that was "
        f"asked for, {(origin.pinned or '')[:12]}. For the new one, close this PR and ask again."
    )


def not_landed(origin: Origin, reason: str) -> str:
    return (
        f"This backport took {origin.change.label} while it was open, and upstream does not have "
        f"it. {sentence(reason)} Please decide whether this branch should have it."
    )


def landed(origin: Origin, change: Change, differing: Sequence[str], word: str) -> str:
    link = f"[{change.commits[-1][:12]}]({origin.commit_url(change.commits[-1])})"
    if not differing:
        return f"{change.label} has landed upstream as {link}, with the changes that were picked."
    return (
        f"**{change.label} has landed differently**, as {link}. It differs from the head that was "
        f"picked in {codes(differing)}. To take that version, close or revert this PR, and comment "
        f"{code(f'!{word} {change.label} --onto BRANCH')}."
    )
