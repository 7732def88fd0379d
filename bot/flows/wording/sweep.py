"""A sweep's tracking issue, its evidence, and what is said when a backported fix is reverted."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.commands import CherryPick, Decide, SourceRef
from bot.flows.values.outcomes import (
    Outcome,
)
from bot.flows.values.sweeps import Entry, Plan, Standing, TargetPlan
from bot.flows.wording import replies
from bot.flows.wording.text import block, code, count, inert, paragraphs, sentence, some, table
from bot.limits import BODY_CHARS
from bot.model import Change
from bot.policy import Sweep

LABEL = "pickgate: sweep"
REVERTS = "reverted fixes"
"""Stands for a sweep's name on a proposed revert. No sweep's own name has a space."""
NO_ISSUES = "Issues are turned off in this repository, so there is no tracking issue."

_SUBJECT_CHARS = 90
_EVIDENCE_CHARS = 240
_MOST_TARGETS = 30
_ORDER = list(Standing)
_HEADER = ("Fix", "State", "Evidence", "Command")


def marker(name: str) -> str:
    return f"<!-- pickgate:sweep {name.lower()} -->"


def issue_title(name: str) -> str:
    return f"pickgate sweep: {name}"


def issue_body(sweep: Sweep, plan: Plan, repo: str, word: str) -> str:
    """It names no time and no branch's tip, so it changes only when a fix's standing does."""
    targets = plan.targets[:_MOST_TARGETS]
    rows = {
        (index, place): _row(entry, target.name, word)
        for index, target in enumerate(targets)
        for place, entry in enumerate(target.entries)
    }
    # What does not fit is the least pressing, and within that the newest.
    ranked = sorted(rows, key=lambda k: (_ORDER.index(targets[k[0]].entries[k[1]].state), k[1]))
    total = sum(len(target.entries) for target in plan.targets)

    def body(shown: int) -> str:
        sections = (
            _section(target, [rows[key] for key in ranked[:shown] if key[0] == index])
            for index, target in enumerate(targets)
        )
        rest = _left_out(total - shown, repo, sweep.name)
        return paragraphs(_opening(sweep, plan), _counts(targets), rest, *sections)

    low, high = 0, len(ranked)
    while low < high:
        middle = (low + high + 1) // 2
        fits = len(body(middle).encode()) <= BODY_CHARS
        low, high = (middle, high) if fits else (low, middle - 1)
    return body(low)


def command(entry: Entry, target: str, word: str) -> str | None:
    """What to paste as a comment to get this fix onto the target, or off it if it was reverted."""
    if entry.state is Standing.REVERTED and entry.revert and entry.still_on_target:
        return _command(entry.revert, target, word)
    if entry.state is Standing.SKIPPED:
        return Decide((source_ref(entry.change),), (target,), takes_back=True, word=word).text
    if entry.state in (Standing.PRESENT, Standing.HAS_PULL, Standing.REVERTED):
        return None
    return _command(entry.change, target, word, with_prerequisites=bool(entry.prerequisites))


def no_source(branch: str) -> str:
    return f"There is no branch {code(branch)} to sweep."


def no_target(pattern: str, *, is_forbidden: bool) -> str:
    among = " among the policy's `backport.targets`" if is_forbidden else ""
    return f"No branch{among} matches {code(pattern)}."


def applies_after(commits: Sequence[str]) -> str:
    return f"It applies cleanly after {', '.join(commit[:12] for commit in commits)}."


def not_opened(cause: str) -> str:
    return f"Its PR could not be opened: {cause}"


def is_open(number: int) -> str:
    return f"#{number} is open."


def has_merged(number: int) -> str:
    return f"#{number} has merged."


def was_closed(number: int) -> str:
    return f"#{number} was closed."


def was_undone(number: int) -> str:
    return f"#{number} merged, and the target has undone it since."


def blocked(revert: Change) -> str:
    return (
        f"This fix was reverted at its source by {_commit(revert)}, so the gate blocks this PR. "
        "Close it, or leave it open in case the fix lands again."
    )


def made_draft(revert: Change) -> str:
    return f"This fix was reverted at its source by {_commit(revert)}. Please do not merge this PR."


def unblocked(again: Change) -> str:
    return (
        f"This fix landed again, unchanged, as {_commit(again)}, so this PR is no longer blocked."
    )


def superseded(again: Change, target: str, word: str) -> str:
    return paragraphs(
        f"This fix was reverted at its source, and landed again with changes as {_commit(again)}. "
        "This PR has the earlier version, so the gate blocks it. Close it, and comment:",
        block(_command(replace(again, number=None), target, word)),
    )


def revert_not_needed(again: Change) -> str:
    return (
        f"The fix that this PR reverts has landed again, unchanged, as {_commit(again)}, "
        "so the gate blocks this PR. Please close it."
    )


def landed_again(picks: Sequence[Change], target: str, word: str, *, after_revert: bool) -> str:
    """`picks` end with the reland."""
    sources = tuple(source_ref(replace(pick, number=None)) for pick in picks)
    return paragraphs(
        f"This fix was reverted at its source, and landed again as {_commit(picks[-1])}. To get "
        f"that version, comment this{' once the revert has merged' if after_revert else ''}:",
        block(CherryPick(sources, (target,), word=word).text),
    )


def history_line(revert: str | None) -> str:
    return f"Reverted at its source by {revert[:12]}" if revert else "Landed again at its source"


def undoes(repo: str, number: int) -> str:
    return f"It reverts the fix that {repo}#{number} backported."


def revert_proposed(revert: Change, outcome: Outcome) -> str:
    return paragraphs(
        f"This fix was reverted at its source by {_commit(revert)}, so I propose the revert here.",
        replies.outcomes(None, [outcome]),
    )


def _opening(sweep: Sweep, plan: Plan) -> str:
    source = code(plan.source) + (f" of {code(plan.upstream)}" if plan.upstream else "")
    when = f"on the schedule {code(sweep.schedule)} (UTC)" if sweep.schedule else "by hand"
    opens = f"keeps up to {count(sweep.limit, 'PR')} open" if sweep.limit else "opens no PRs"
    return paragraphs(
        marker(sweep.name),
        f"The fixes in {source} that the sweep {code(sweep.name)} selects. It runs {when}, "
        f"{opens}, and rewrites this text. To backport a fix now, or one that was declined, "
        "paste its command as a comment. To decline one, add `--skip` and a reason to its command.",
        "\n".join(some([f"- {sentence(_cut(text, 300))}" for text in plan.problems], "- ")),
    )


def _counts(targets: Sequence[TargetPlan]) -> str:
    counts = [Counter(entry.state for entry in target.entries) for target in targets]
    rare = Standing.FAILED, Standing.SKIPPED
    states = [s for s in Standing if s not in rare or any(c[s] for c in counts)]
    rows = (
        [code(target.name), *(str(number) for number in (of.total(), *(of[s] for s in states)))]
        for target, of in zip(targets, counts, strict=True)
    )
    return table(["Target", "selected", *states], rows) if targets else ""


def _left_out(number: int, repo: str, name: str) -> str:
    if not number:
        return ""
    whole = code(f"pickgate sweep {repo} {name} --dry-run")
    return f"There is no room here for {count(number, 'more row')}. {whole} lists them all."


def _section(target: TargetPlan, rows: Sequence[Sequence[str]]) -> str:
    return paragraphs(f"### {code(target.name)}", table(_HEADER, rows)) if rows else ""


def _row(entry: Entry, target: str, word: str) -> tuple[str, ...]:
    # As code, a subject's `#N` leaves no mention on each of hundreds of upstream PRs.
    subject = inert(_cut(entry.subject, _SUBJECT_CHARS), entry.change.upstream)
    evidence = _cut(entry.evidence, _EVIDENCE_CHARS)
    paste = command(entry, target, word)
    return (
        f"{_commit(entry.change)} {code(subject) if subject else ''}".rstrip(),
        entry.state.value,
        sentence(evidence),
        code(paste) if paste else "",
    )


def _command(change: Change, target: str, word: str, *, with_prerequisites: bool = False) -> str:
    sources = (source_ref(change),)
    return CherryPick(sources, (target,), with_prerequisites=with_prerequisites, word=word).text


def source_ref(change: Change) -> SourceRef:
    # In a fork's own history, a subject's `(#N)` may be upstream's, so the commit is named.
    if change.upstream and change.number:
        return SourceRef(change.upstream, change.number)
    return SourceRef(change.upstream, commit=change.commits[-1][:12])


def _commit(change: Change) -> str:
    return replace(change, number=None).label


def _cut(text: str, most: int) -> str:
    """Ends at a space where there is one, since half of `#1234` would name another PR."""
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[:most].rpartition(' ')[0] or text[:most]} …"
