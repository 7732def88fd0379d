"""What is said about decisions, about reverts that people ask for, and in a source's notes."""

import re
import shlex
from collections.abc import Sequence

from bot.commands import Revert
from bot.flows.values.backports import Undoing
from bot.flows.wording.text import block, code, paragraphs, plain, sentence, some
from bot.names import DECISIONS_BRANCH
from bot.picking.ledger.decisions import TAKEN_BACK, Decision

NOT_MERGED = "This PR has not merged, so there is nothing to revert. To stop it, close it."
REVERT_NOTE = re.compile(r"^Reverted on \S+ branch (?:via #\d+|as of [0-9a-f]+)\s*$", re.MULTILINE)


def not_recorded(reason: str) -> str:
    return f"Nothing was recorded. {sentence(reason)}"


def push_refused(reason: str) -> str:
    return f"The push to {code(DECISIONS_BRANCH)}, where decisions are kept, was refused: {reason}"


def decided(lines: Sequence[Decision], still_open: Sequence[int], take_back: str) -> str:
    told = dict.fromkeys(f"- {line.source}: {plain(line.sentence)}" for line in lines)
    numbers = ", ".join(f"#{number}" for number in still_open)
    if lines[0].kind == TAKEN_BACK:
        return paragraphs("Taken back. Sweeps look at these again:", "\n".join(some([*told], "- ")))
    return paragraphs(
        "Recorded. No sweep will open a PR for these:",
        "\n".join(some([*told], "- ")),
        f"Still open: {numbers}. An open backport can merge until someone closes it."
        if numbers
        else "",
        "To take this back, comment:",
        block(take_back),
    )


def closed_by(label: str, commits: Sequence[str], word: str) -> str:
    command = code(f"!{word} {' '.join(commits)} --onto BRANCH")
    return (
        f"{label} was closed without merging, but {', '.join(commits)} "
        f"{'says that it closes' if len(commits) == 1 else 'say that they close'} it. "
        f"If that is the fix, comment {command}."
    )


def by_description(number: int) -> str:
    return f"the description of #{number} calls it a backport of this fix"


def asked_despite(what: str) -> str:
    return f"Please note: {plain(what)}"


def lost(number: int, target: str) -> str:
    return f"#{number} merged, but {target} has lost its commits since, as by a force-push."


def merged_as(number: int, commit: str) -> str:
    return f"Its backport, #{number}, merged as {commit[:12]}."


def revert_note(target: str, number: int | None, commit: str) -> str:
    return f"Reverted on {target} branch " + (
        f"via #{number}" if number else f"as of {commit[:12]}"
    )


def name_the_branch(command: Revert) -> str:
    example = Revert(command.reason, ("BRANCH",)).text
    return paragraphs("This PR is no backport, so say which branch is to lose it:", block(example))


def nothing_to_revert(reason: str) -> str:
    return f"There is nothing to revert. {reason}"


def opening_line(undoing: Undoing) -> str:
    # "Reverts #12" would tell a reader of the history that all of that PR is gone.
    return f"Takes {undoing.label} out again"


def dependents(undoing: Undoing, target: str) -> str:
    if not undoing.dependents:
        return f"I found no later commit of {code(target)} that depends on it."
    return paragraphs(
        f"These later commits of {code(target)} depend on it. You may have to revert them first:",
        "\n".join(some([f"- {sentence(line)}" for line in undoing.dependents], "- ")),
    )


def besides(undoing: Undoing) -> str:
    if not undoing.besides:
        return ""
    return paragraphs(
        f"The commit that brought {undoing.label} also changed these files, and the revert takes "
        "that out too. If it is other work, push a commit to the revert that puts it back:",
        "\n".join(some([f"- {code(path)}" for path in undoing.besides], "- ")),
    )


def about_the_revert(undoing: Undoing) -> str:
    return paragraphs(
        f"It reverts {', '.join(commit[:12] for commit in undoing.commits)}. The tests that came "
        "with the fix may go with it, and once this has merged, no sweep brings the fix back.",
        besides(undoing),
        dependents(undoing, undoing.target),
    )


def revert_recipe(undoing: Undoing, branch: str, *, is_pushed: bool) -> str:
    start = branch if is_pushed else undoing.target
    steps = [
        ["git", "fetch", "origin", f"refs/heads/{start}"],
        ["git", "switch", "--create", branch, "FETCH_HEAD"],
        *([] if is_pushed else [["git", "revert", "-m", "1", *reversed(undoing.commits)]]),
    ]
    return paragraphs(
        block(" &&\n".join(map(shlex.join, steps)), "sh"),
        "Mend the files and commit them. To finish:",
        block(shlex.join(["git", "push", "origin", f"HEAD:refs/heads/{branch}"]), "sh"),
    )
