"""The replies to commands."""

from collections.abc import Sequence

from bot.commands import Validate
from bot.flows.values.backports import Origin, Source
from bot.flows.values.outcomes import (
    AlreadyOpen,
    Cancelled,
    Declined,
    DryRun,
    Failed,
    NotAllowed,
    NotOpened,
    Opened,
    Outcome,
    Picked,
    Rebuilt,
    UnknownBranch,
)
from bot.flows.wording import pulls, stacks, unmerged
from bot.flows.wording.text import block, code, codes, count, paragraphs, sentence
from bot.github import CheckContent
from bot.model import Pick, Status
from bot.picking.ordering import order_note
from bot.picking.prerequisites import worth_naming

NO_SOURCE = "This is an issue, so name what to pick, such as `#123` or a commit."
NOT_A_PULL = "This command works only on a pull request."
NOT_OPEN = "This PR is not open."
PUSHED_SINCE = "This PR's head or base changed after that comment. Please repeat the command."
NOTHING_TO_CANCEL = (
    "No backport was waiting or open. If an earlier request reaches me late, I will not run it."
)
NEVER_MERGES = "pickgate does not merge this PR: no validation applies to it. Merge it by hand."
REPORT_ONLY = "The gate only reports here, so pickgate merges nothing. Merge this PR by hand."
ALARM_CLEARED = "The alarm is cleared. This PR's history keeps it, with your reason."
NO_ALARM = "No alarm stands for this PR."
NOTHING_TO_VALIDATE = "No validation applies to this PR, so there is nothing to run."


def usage(word: str) -> str:
    forms = {
        f"!{word} --onto BRANCH...": "backport this PR, once it has merged",
        f"!{word} SOURCE... --onto BRANCH...": "backport PRs or commits, also upstream's",
        f"!{word} ... --with-prerequisites": "bring along the commits that it needs",
        f"!{word} ... --dry-run": "only say what would happen",
        f"!{word} --cancel [--onto BRANCH...]": "withdraw requests, and close their PRs",
        f"!{word} ... --skip REASON": "record that these branches do not want it",
        f"!{word} ... --present-as COMMIT": "record that the branch has it, as this commit",
        f"!{word} ... --take-back": "forget what was recorded",
        "!revert REASON [--onto BRANCH...]": "revert this backport, or this PR's backports",
        "!carry OLD --onto NEW": "carry a fork's own patches to a new release",
        "!validate [TEST...]": "validate again, with these tests added",
        "!validate --reset [TEST...]": "the same, without the tests added before",
        "!waive NAME reason": "excuse one check or validation for this head",
        "!merge [--urgent]": "merge this PR once the gate is green; if urgent, before others",
    }
    lines = "\n".join(f"{form:<{len(word) + 32}}{meaning}" for form, meaning in forms.items())
    label = code(f"{word} BRANCH")
    return paragraphs("Usage:", block(lines), f"The label {label} asks for a backport too.")


def malformed(text: str, problem: str, word: str) -> str:
    return paragraphs(f"I could not read {code(text[:200])}. {problem}", usage(word))


def ambiguous(problem: str) -> str:
    return f"I have not run that command. {problem}"


def not_run_as_written(commands: Sequence[str]) -> str:
    return _hint(
        "This looks like a command, but it is formatted as code, a list or a quote, or its line "
        "does not start with `!`. It may be only an example, so I have not run it.",
        commands,
    )


def not_run_there(place: str, commands: Sequence[str]) -> str:
    return _hint(f"I have not run this command, because it is in {place}.", commands)


def _hint(why: str, commands: Sequence[str]) -> str:
    return paragraphs(
        f"{why} To run it, post it as plain text in a new comment on this page:",
        block("\n".join(commands)),
    )


def not_permitted(actor: str, permission: str) -> str:
    return f"{code(actor)} needs {permission} permission on this repository for that command."


def unknown_editor(command: str) -> str:
    return paragraphs(
        "This command was edited into a comment, and GitHub has not told me by whom, so I have "
        "not run it. Please write it in a new comment:",
        block(command),
    )


def broken_policy(problem: str, *, is_kept: bool = False) -> str:
    kept = "Once it is mended, I carry this command out before I merge anything that it concerns."
    opening = "Nothing was done, because the policy is broken:"
    return paragraphs(opening, block(problem), kept if is_kept else "")


def refused(reason: str) -> str:
    return f"Nothing was backported. {sentence(reason)}"


def gave_up(command: str, cause: str) -> str:
    return paragraphs(
        "I could not finish this, after several tries:",
        block(cause),
        "Once the cause is mended, it is safe to repeat the command:",
        block(command),
    )


def with_mention(reply: str, login: str) -> str:
    return paragraphs(reply, f"@{login}, you asked for this, and it needs your attention.")


def foreign_source(name: str, allowed: Sequence[str]) -> str:
    return f"{code(name)} is not in {' or '.join(map(code, allowed))}, and I pick from no other."


def not_merged(label: str, *, is_open: bool) -> str:
    if is_open:
        return f"{label} has not merged yet."
    return f"{label} was closed without merging, and no commit says that it landed."


def no_such_pull(label: str) -> str:
    return f"There is no PR {label}, and no commit says that it landed one."


def not_on_a_branch(commit: str, repos: Sequence[str]) -> str:
    return f"There is no commit {code(commit)} on a branch of {' or '.join(map(code, repos))}."


def unreadable_upstream(repo: str) -> str:
    return f"The policy's upstream, {code(repo)}, does not exist, or is private and closed to me."


def no_upstream_branch(repo: str, branch: str) -> str:
    return f"The policy's upstream, {code(repo)}, has no branch {code(branch)}."


def branch_in_use(branch: str) -> str:
    return f"{code(branch)} holds someone's work. Rename or delete it, and repeat the command."


def not_rebuilt(cause: str) -> str:
    return paragraphs("I picked this anew, but could not put that on its branch:", block(cause))


def parked(reason: str) -> str:
    return f"{refused(reason)} The request stands, in case the PR is reopened."


def queued(targets: Sequence[str], warnings: Sequence[Outcome], word: str) -> str:
    return paragraphs(
        f"Queued: this PR will be backported to {codes(targets)} when it merges. "
        f"To withdraw that, comment {code(f'!{word} --cancel')}.",
        *map(_line, warnings),
    )


def cancelled(targets: Sequence[str], closed: Sequence[int]) -> str:
    numbers = ", ".join(f"#{number}" for number in closed)
    return paragraphs(
        f"Cancelled the backport to {codes(targets)}.",
        f"Closed {numbers}; the branches stay." if closed else "",
    )


def outcomes(source: Source | None, results: Sequence[Outcome]) -> str:
    origins = source.origins if source else ()
    changes = [origin.change for origin in origins]
    upstream = changes[0].upstream if changes else None
    order = order_note(changes, source.order) if source and source.order else ""
    return paragraphs(
        "\n".join(_line(outcome, upstream) for outcome in results),
        *(note for origin in origins for note in _notes(origin, results)),
        order,
        *(_help(outcome, upstream) for outcome in results),
    )


def _notes(origin: Origin, results: Sequence[Outcome]) -> list[str]:
    """Say what a source's note says. Only a new pick has the head that an open PR has now."""
    is_old = [bool(origin.pinned) and isinstance(one, AlreadyOpen | Rebuilt) for one in results]
    notes = [] if is_old and all(is_old) else [sentence(origin.change.note, origin.change.upstream)]
    return [*notes, unmerged.kept_head(origin)] if any(is_old) else notes


def preview(results: Sequence[Outcome]) -> CheckContent:
    statuses = (result.pick.status for result in results if isinstance(result, Picked))
    fine = sum(status in (Status.CLEAN, Status.PRESENT) for status in statuses)
    if not results:
        return CheckContent(title="No backport is waiting", summary="", conclusion="neutral")
    return CheckContent(
        title=f"Applies cleanly to {fine} of {count(len(results), 'target')}",
        summary=outcomes(None, results),
        conclusion="success" if fine == len(results) else "neutral",
    )


def merge_noted(head: str, *, urgent: bool) -> str:
    first = ", ahead of the other PRs in the queue" if urgent else ""
    return f"I will merge {head[:12]} once the gate is green{first}. A new push withdraws this."


def validating(command: Validate, runnable: Sequence[str], *, applies: bool) -> str:
    """`runnable` are those of the command's tests that a validation of this PR can run."""
    dropped = "The tests that were added before are dropped." if command.reset else ""
    others = codes(test for test in command.tests if test not in runnable)
    if not applies:
        noted = f"Noted {others} for this PR's backports. No validation applies to this PR itself."
        return paragraphs(dropped, others and noted)
    stuck = (
        f"No validation of this PR can be told to run {others}, so this PR is blocked. "
        "Drop the test with `!validate --reset`, or have the policy give a `command` its `select`."
    )
    again = f"Validating again, with {codes(runnable)}." if runnable else "Validating again."
    return paragraphs(dropped, again, others and stuck)


def may_not_reset(actor: str) -> str:
    return f"{code(actor)} may not drop others' tests: the policy's `gate.waivers` says who may."


def too_many_tests(limit: int) -> str:
    return f"A PR can have at most {limit} added tests. None of these was added."


def may_not_waive(actor: str) -> str:
    return f"{code(actor)} may not waive: the policy's `gate.waivers` says who may."


def unknown_check(name: str, nearest: Sequence[str]) -> str:
    hint = f" Did you mean {codes(nearest)}?" if nearest else ""
    return f"This PR has no check or validation {code(name)}.{hint}"


def waived(name: str, head: str) -> str:
    return (
        f"Waived {code(name)} for {head[:12]}. It does not count as a pass, and the waiver ends "
        "with the next push."
    )


def _line(outcome: Outcome, upstream: str | None = None) -> str:
    target, after = code(outcome.target), stacks.in_the_reply(outcome.after)
    match outcome:
        case Opened(kept=True):
            return f"Created branch {outcome.branch} and #{outcome.number}. {pulls.KEPT}"
        case Opened(pick=pick):
            return f"Created branch {outcome.branch} and #{outcome.number}{after}{_remark(pick)}"
        case Rebuilt(pick=pick):
            return f"Rebuilt #{outcome.number} for {target}{after}{_remark(pick)}"
        case AlreadyOpen() if outcome.lacking:
            return (
                f"{target} already has #{outcome.number} for a part of this, so nothing was "
                f"picked. It lacks {', '.join(outcome.lacking)}: ask for that by itself."
            )
        case AlreadyOpen():
            return f"{target} already has #{outcome.number} for this fix."
        case Declined():
            return f"#{outcome.number} for {target} was closed, so a sweep does not open another."
        case Cancelled():
            return f"{target}: cancelled by a later command."
        case UnknownBranch(nearest=nearest):
            hint = f" Did you mean {codes(nearest)}?" if nearest else ""
            return f"There is no branch {target}.{hint}"
        case NotAllowed(allowed=allowed):
            return f"{target} is not among the policy's targets: {codes(allowed)}."
        case NotOpened(pick=pick) | DryRun(pick=pick):
            reason = "" if pick.conflicts else sentence(pick.reason, upstream)
            reason = reason.removeprefix("Already present.").lstrip()
            verdicts = _DRY if isinstance(outcome, DryRun) else _NO_PULL
            return f"{target}: {verdicts.get(pick.status, 'refused')}{after}. {reason}".rstrip()
        case Failed(cause=cause):
            if "to create or update workflow" in cause:
                cause += " Grant the `workflows` write permission, and repeat the command."
            return f"{target}: failed. {sentence(cause)}"


_NO_PULL = {Status.PRESENT: "already present", Status.CONFLICT: "conflicts, so no PR was opened"}
_DRY = {
    Status.PRESENT: "already present",
    Status.CLEAN: "would apply cleanly",
    Status.RESOLVED: "would apply, with conflicts that pickgate resolves",
    Status.CONFLICT: "would conflict",
}


def _remark(pick: Pick) -> str:
    if pick.conflicts:
        return ". It has conflicts, and is a draft until they are resolved."
    if pick.resolutions:
        return f". {pulls.how_resolved(pick)} Please check the result."
    return ""


def _help(outcome: Outcome, upstream: str | None) -> str:
    if not isinstance(outcome, Picked) or (isinstance(outcome, Opened) and outcome.kept):
        return ""
    pick, recipe = outcome.pick, "" if isinstance(outcome, DryRun) else outcome.recipe
    if not (pick.conflicts or worth_naming(pick)):
        return ""
    return paragraphs(
        f"**On {code(outcome.target)}**",
        pulls.conflict_list(pick.conflicts),
        pulls.why_not_proposed(pick),
        pulls.prerequisites(pick, upstream),
        recipe and paragraphs("To resolve it, paste this in a clone:", recipe),
    )
