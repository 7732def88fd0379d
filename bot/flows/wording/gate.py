"""The gate's check run, and what else the gate says."""

from collections.abc import Iterator

from bot.flows.values.landing import Observation
from bot.flows.wording import account, carries, queue, verdicts
from bot.flows.wording.evidence import results
from bot.flows.wording.pulls import conflict_list
from bot.flows.wording.text import block, code, codes, paragraphs, plain
from bot.gate.decision import Decision, Need, Obstacle, Snapshot
from bot.github import CheckAction, CheckContent, Pull
from bot.store.tables import GrantKind, QueueEntry

NEVER_STARTED = "it could not be started within an hour"
HOST_IS_GONE = "the host that ran it stopped answering"
GITS_DISAGREE = (
    "this worker's git merges the PR into another tree; give all workers one git version"
)
NOT_GATED = CheckContent(
    title="Not gated", summary="The policy does not gate this PR's base.", conclusion="neutral"
)

_RUN_AGAIN = CheckAction(
    identifier="run-again", label="Run again", description="Validate this candidate again"
)
# For each need, the check's title and a line of its summary; {} takes the names.
_NEEDS = {
    Need.NOT_REVERTED: ("Reverted at its source", "The fix was reverted by {}. Close this PR."),
    Need.REBASE: (
        "Brings back removed commits",
        "This backport was made on top of {}, which has since been removed from the target. "
        "I pick it again if nobody has pushed to it. Otherwise, rebase it without that commit.",
    ),
    Need.PULL_BELOW: (
        "Waiting for the PR below it",
        "This backport needs {}, and merges only after that PR. It can be approved now.",
    ),
    Need.KEPT_COMMITS: ("Its commits can't be kept", carries.NO_WAY_TO_MERGE),
    Need.PLAN: (
        "The carry is behind its plan",
        "This branch does not match the carry's plan and the recorded decisions. I will rebuild "
        "it, or say in a comment why I can't. If it has no plan, comment `!carry OLD --onto NEW`.",
    ),
    Need.PATCHES: (
        "The carry is not finished",
        "These patches conflict, or wait for one that does: {}. Resolve or drop them, as the "
        "description says. Until then, validation runs only after `!validate`.",
    ),
    Need.RESOLUTION: (
        "Unresolved conflicts",
        "Someone has to push a resolution of {}. An empty commit accepts the branch as it is.",
    ),
    Need.NO_MARKERS: (
        "Conflict markers",
        "Conflict markers are left in {}. Take them out, or indent them if they are an example.",
    ),
    Need.UPDATE: (
        "Conflicts with the target",
        "The target has moved, and now conflicts in {}. Merge it into this branch.",
    ),
    Need.CONTENT: ("Nothing to merge", "The target already has all of this. Close this PR."),
    Need.THAW: ("The branch is frozen", "The policy has frozen this branch, in `gate.frozen`."),
    Need.PASSING_VALIDATION: ("Validation failed", "Validation failed: {}."),
    Need.PASSING_CHECK: ("Another check failed", "These checks have to pass: {}."),
    Need.CHANGES: ("Changes requested", "Changes are requested by {}."),
    Need.RUNNER: (
        "The runner failed",
        "The runner of {} gave no result. That is no fault of this PR: comment `!validate` "
        "to try again.",
    ),
    Need.TRUST: (
        "Waiting for approval before anything runs",
        "Code from someone without write permission runs only once this head is approved.",
    ),
    Need.RELEASE: (
        "On hold",
        "This PR is held by {}. Remove that from its labels or its title to let it merge.",
    ),
    Need.READY: ("A draft", "This PR is a draft. Mark it as ready for review."),
    Need.APPROVAL: ("Waiting for approval", "Approvals of this head: {}."),
    Need.CHECK: ("Waiting for other checks", "Waiting for {}."),
    Need.COMMAND: (
        "Reading a command",
        "A command on {} has not been carried out yet, and nothing merges before it is. "
        "If the command keeps failing, delete its comment.",
    ),
    Need.VALIDATION: ("Waiting for validation", "Waiting for the validation {}."),
}
_DISCOUNTED = {
    "permission": "they lack the permission that the policy asks for",
    "unlisted": "the policy does not name them as an approver",
    "no_person": "a program's work needs a person's approval",
    "old_head": "it is of an earlier head",
    "old_base": "the base has changed since",
    "old_target": "the target has since lost commits that this PR would bring back. Please look "
    "at the PR's changes again",
    "requester": "they asked for this backport",
    "own_push": "they pushed to this branch",
    "unknown_pusher": "GitHub does not say who pushed this head",
}


def check(seen: Observation, decision: Decision, entry: QueueEntry | None) -> CheckContent:
    """Write a PR's check: what is missing, its place in the queue, and the results."""
    snapshot = seen.snapshot
    refused = seen.notes.refusal and not decision.obstacles
    title = "GitHub refused the merge" if refused else _title(snapshot, decision)
    reporting = snapshot.gate.mode != "enforce"
    lines = (_missing(snapshot, decision, obstacle) for obstacle in decision.obstacles)
    missing = [f"- {line}" for line in lines if line]
    summary = paragraphs(
        "The gate only reports here: it blocks nothing and merges nothing." if reporting else "",
        "No validation applies to this PR, so pickgate never merges it."
        if not snapshot.trials
        else "",
        "\n".join(missing),
        *_remarks(seen, decision, entry),
    )
    tree = seen.batch.members[-1].after if seen.batch else seen.candidate.tree
    has_evidence = any(trial.after.settled for trial in snapshot.trials)
    return CheckContent(
        title=f"Report only: {title}" if reporting else title,
        summary=summary or title,
        text=paragraphs(
            f"The candidate is the tree {code(tree)}." if has_evidence else "",
            ""
            if snapshot.blame and not has_evidence
            else results(snapshot.trials, decision.judgements),
        ),
        conclusion=None if decision.conclusion == "pending" else decision.conclusion,
        actions=(_RUN_AGAIN,),
    )


def shared(content: CheckContent, number: int, numbers: list[int]) -> CheckContent:
    """A check belongs to a commit, so a pass for one of these PRs would let the others through."""
    names = ", ".join(f"#{each}" for each in numbers)
    note = (
        f"{names} have the same head, and so share this check. It speaks of #{number} now, and "
        "is green only while pickgate merges one of them, after `!merge`."
    )
    passes = content.conclusion in ("success", "neutral")
    return content.model_copy(
        update={
            "summary": paragraphs(note, content.summary),
            "conclusion": None if passes else content.conclusion,
        }
    )


def broken_policy(problem: str) -> CheckContent:
    summary = paragraphs("Nothing merges until the policy is mended:", block(problem))
    return CheckContent(
        title="The policy is broken", summary=summary, conclusion="failure", actions=(_RUN_AGAIN,)
    )


def policy_review(problem: str) -> CheckContent:
    if problem:
        return CheckContent(
            title="Not a valid policy", summary=block(problem), conclusion="failure"
        )
    summary = (
        "This policy takes effect once it is on the default branch, unless the service has its "
        "own policy for this repository in `PICKGATE_POLICY_DIR`."
    )
    return CheckContent(title="A valid policy", summary=summary, conclusion="success")


def merge_refused(reason: str) -> str:
    return paragraphs(
        "The gate is green, but GitHub refused the merge:",
        block(reason),
        "Other PRs go first, and I will keep trying. `pickgate doctor` checks the branch's rules.",
    )


def merge_message(pull: Pull) -> str:
    return f"Merge pull request #{pull.number} from {pull.head_ref}\n\n{pull.title}\n"


def alarm(pull: Pull, landed: str, tree: str, tested: str) -> CheckContent:
    summary = paragraphs(
        f"**Alarm: what landed on {code(pull.base_ref)} is not what was tested.**",
        f"The tree {code(tested)} was validated, but {landed} has the tree {code(tree)}. "
        "The branch probably moved at the moment of the merge. Test the branch, or revert the "
        "merge, and then clear the alarm here with `!waive alarm REASON`.",
        'With `merge = "fast-forward"` in the policy this can\'t happen.',
    )
    title = f"Alarm: #{pull.number} landed as an untested tree"
    return CheckContent(title=title, summary=summary, conclusion="failure")


def _title(snapshot: Snapshot, decision: Decision) -> str:
    if not snapshot.trials and decision.conclusion == "neutral":
        return "No validation applies"
    if not decision.obstacles:
        excused = snapshot.waived and decision.conclusion != "success"
        return "Ready to merge, with waivers" if excused else "Validated and approved"
    first = decision.obstacles[0].need
    if first is Need.PASSING_VALIDATION:
        blamed = [name for name, _ in snapshot.blame.failures] if snapshot.blame else []
        shown = verdicts.failed_names(decision.judgements) or blamed or decision.obstacles[0].names
        return f"Validation failed: {', '.join(shown[:3])}{', ...' if shown[3:] else ''}"
    needs = [obstacle.need for obstacle in decision.obstacles]
    if needs == [Need.APPROVAL, Need.VALIDATION]:
        return "Waiting for approval and validation"
    return _NEEDS[first][0]


def _missing(snapshot: Snapshot, decision: Decision, obstacle: Obstacle) -> str:
    names = codes(obstacle.names)
    match obstacle.need:
        case Need.APPROVAL:
            names = f"{len(decision.approvers)} of the {snapshot.gate.approvals} needed"
        case Need.COMMAND | Need.PULL_BELOW:
            names = ", ".join(obstacle.names)
        case Need.TRUST if obstacle.names:
            return (
                f"An outside CI would run {names} with secrets, so this head needs approval first."
            )
        case Need.VALIDATION if snapshot.blame:
            return ""
    line = _NEEDS[obstacle.need][1].format(names)
    if obstacle.need is not Need.VALIDATION or decision.queued or decision.run:
        return line
    if any(trial.stale for trial in snapshot.trials):
        return f"{line} The target has moved, so it runs again in the queue, or after `!validate`."
    if snapshot.gate.validate_when == "queued":
        return f"{line} It runs once nothing else is missing, or after `!validate`."
    return line


def _remarks(seen: Observation, decision: Decision, entry: QueueEntry | None) -> Iterator[str]:
    snapshot = seen.snapshot
    if seen.notes.refusal and not decision.obstacles:
        yield merge_refused(seen.notes.refusal)
    elif seen.batch:
        yield queue.tested_together(seen.batch, seen.pull.number)
    elif entry:
        yield queue.place(entry, has_passed=not decision.obstacles)
    elif snapshot.blame:
        yield from queue.blamed(snapshot.blame)
    elif seen.notes.last_failure and any(trial.failed for trial in snapshot.trials):
        yield from queue.failed_earlier(seen.notes.last_failure)
    elif snapshot.trials and not snapshot.merge_wanted and snapshot.gate.mode == "enforce":
        yield "Comment `!merge` to have this PR merged once the gate is green."
    if decision.approvers:
        yield f"Approved by {codes(decision.approvers)}."
    for login, why in decision.discounted.items():
        yield f"The approval of {code(login)} does not count: {_DISCOUNTED[why]}."
    for grant in (grant for grant in seen.grants if grant.kind == GrantKind.WAIVER):
        name, actor = code(grant.names[0]), code(grant.actor)
        yield f"Waived, so it need not pass: {name}, by {actor}: {plain(grant.reason)}"
    for grant in (grant for grant in seen.grants if grant.kind == GrantKind.RESET and grant.names):
        yield f"Added tests that {code(grant.actor)} dropped: {codes(grant.names)}."
    yield from verdicts.remarks(snapshot.trials, decision.judgements, seen.changed_paths)
    if snapshot.by_program:
        yield "A program resolved this backport's conflicts, so a person has to approve it."
    if hidden := [conflict for conflict in seen.conflicts if not conflict.has_markers]:
        yield "For the approver: these conflicts had no markers, so check how they were settled."
        yield conflict_list(hidden)
    if seen.notes.compared:
        yield account.comparison(seen.notes.compared)
