"""The check's one table: a row for each test, and each machine's results before and after."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from heapq import nsmallest
from itertools import islice

from bot.flows.wording.text import block, code, codes, count, inert, paragraphs, plain, table
from bot.gate.causes import summary
from bot.gate.comparison import Evidence, Judgement, Purpose, Result
from bot.gate.decision import Trial
from bot.gate.evidence import COMMAND_CHECK, Attempt
from bot.gate.verdicts import Comparison, Verdict
from bot.limits import BODY_CHARS

# The rest of GitHub's limit is for what the check says above the table.
_BYTES = BODY_CHARS - 2000
_ROWS, _FOLDED_ROWS, _FAILURES, _REASONS = 150, 300, 30, 3
_NOTE_CHARS, _MESSAGE_CHARS = 240, 4000
_RESULTS = {
    Result.PASSED: "passed",
    Result.WAIVED: "waived",
    Result.PENDING: "no result yet",
    Result.FAILED: "failed",
    Result.FAILED_EARLIER: "failed before the target moved; `!validate` tries again",
    Result.NOTHING_PASSED: "nothing passed",
    Result.NOT_BUILT: "no test ran",
    Result.RUNNER_FAILED: "the runner failed",
}
_VERDICTS = {
    Verdict.REGRESSED: "**regression**",
    Verdict.DIFFERENT: "**fails in another way than on the target**",
    Verdict.UNSTABLE: "**fails now and then, and only with this PR**",
    Verdict.FAILS: "**fails**",
    Verdict.MUST_PASS: "**has to pass**",
    Verdict.REQUIRED: "**required, and has not passed**",
    Verdict.STOPPED: "**no longer runs**",
    Verdict.NO_VERDICT: "**did not run**",
    Verdict.PROVEN: "fails without the fix, passes with it",
    Verdict.FIXED: "fixed by this PR",
    Verdict.FLAKY: "flaky on the target too",
    Verdict.ALREADY_FAILING: "fails on the target too",
    Verdict.NOT_RUN: "",
    Verdict.PASSES: "",
}
_RANK = {verdict: rank for rank, verdict in enumerate(Verdict)}
_KINDS = {"crash": "crashed", "hang": "hung", "import": "not imported", "skipped": "skipped"}
_RUNS = {
    Purpose.CHOSEN: "the chosen tests",
    Purpose.CHOSEN_ON_TARGET: "the chosen tests on the target",
    Purpose.RERUN: "the reruns",
    Purpose.RERUN_ON_TARGET: "the reruns on the target",
    Purpose.WHOLE_ON_TARGET: "the target's second run",
    Purpose.WITHOUT_FIX: "the PR's tests without the fix",
}
_ENVIRONMENT = ("device", "driver", "torch", "torch_commit")


@dataclass(frozen=True)
class _Column:
    label: str
    trial: Trial
    judgement: Judgement


_Row = tuple[str, list[tuple[_Column, Comparison]]]


def results(trials: Sequence[Trial], judgements: Sequence[Judgement]) -> str:
    """All validations' results as Markdown that fits a check's text. Changes come first."""
    columns = [
        _Column(label, trial, judgement)
        for label, trial, judgement in zip(_labels(trials), trials, judgements, strict=True)
    ]
    filled = [column for column in columns if column.judgement.comparisons]
    changed, unchanged, totals = _rows(filled)
    if not changed and totals[1] <= 12:
        changed, unchanged, totals = unchanged, [], (totals[1], 0)
    head = "\n".join(_within(_BYTES // 4, map(_headline, columns)))
    top = _table(filled, changed, totals[0], _BYTES // 3)
    room = _BYTES - _size(head) - _size(top)
    failures = paragraphs(*_within(room * 2 // 3, islice(_failures(columns, changed), _FAILURES)))
    rest = _table(filled, unchanged, totals[1], room - _size(failures) - 500)
    title = f"{count(totals[1], 'test')} without a change"
    return paragraphs(head, top, failures, rest and _folded(title, rest))


def _labels(trials: Sequence[Trial]) -> list[str]:
    """The machines of one matrix go by their own names."""
    names = [trial.validation.name for trial in trials]
    is_one_matrix = len({name.partition("/")[0] for name in names}) == 1
    return [name.rpartition("/")[2] if is_one_matrix else name for name in names]


def _rows(columns: Sequence[_Column]) -> tuple[list[_Row], list[_Row], tuple[int, int]]:
    """The first rows with a change and the first without, and how many there are of each."""
    ranks: dict[str, int] = {}
    for column in columns:
        for one in column.judgement.comparisons:
            rank = _RANK[one.change] - 100 * one.blocks
            ranks[one.check] = min(rank, ranks.get(one.check, rank))
    quiet = _RANK[Verdict.ALREADY_FAILING]
    changed = [name for name, rank in ranks.items() if rank < quiet]
    unchanged = [name for name, rank in ranks.items() if rank >= quiet]
    shown = [
        nsmallest(most, names, key=ranks.__getitem__)
        for most, names in ((_ROWS, changed), (_FOLDED_ROWS, unchanged))
    ]
    cells: dict[str, list[tuple[_Column, Comparison]]] = {n: [] for ns in shown for n in ns}
    for column in columns:
        for one in column.judgement.comparisons:
            if one.check in cells:
                cells[one.check].append((column, one))
    first, second = ([(name, cells[name]) for name in names] for names in shown)
    return first, second, (len(changed), len(unchanged))


def _headline(column: _Column) -> str:
    trial, judgement = column.trial, column.judgement
    facts = trial.after.report.environment if trial.after.report else {}
    runs = [("the candidate", trial.after)]
    runs += [("the target", trial.before)] if trial.validation.compares else []
    runs += [(_RUNS[followup.purpose], followup.evidence) for followup in judgement.followups]
    logs = ", ".join(f"[{name}]({run.url})" for name, run in runs if run.url)
    awaited = trial.validation.statuses if trial.after.running else ()
    parts = (
        f"**{plain(judgement.name)}: {_RESULTS[judgement.result]}**",
        ", ".join(f"{key} {code(str(facts[key])[:200])}" for key in _ENVIRONMENT if facts.get(key)),
        logs and f"logs of {logs}",
        f"the outside CI has to report {codes(awaited)}" if awaited else "",
    )
    return "- " + "; ".join(filter(None, parts))


def _table(columns: Sequence[_Column], rows: Sequence[_Row], total: int, room: int) -> str:
    if not rows:
        return ""
    labels = [f"{plain(column.label)} " if columns[1:] else "" for column in columns]
    header = ["test", *(label + side for label in labels for side in ("before", "after")), "note"]
    lines = _within(room, table(header, (_cells(columns, row) for row in rows)).split("\n"))
    left_out = total - len(lines[2:])
    more = f"And {left_out:,} more, which the dashboard has." if left_out else ""
    return paragraphs("\n".join(lines) if lines[2:] else "", more)


def _cells(columns: Sequence[_Column], row: _Row) -> Iterator[str]:
    name, found = row
    yield code(name)
    by_label = {column.label: one for column, one in found}
    notes: dict[str, list[str]] = defaultdict(list)
    for column in columns:
        one = by_label.get(column.label)
        yield _status(one.before, one.tries_before) if one else ""
        yield _status(one.after, one.tries_after) if one else ""
    for column, one in sorted(found, key=lambda pair: _RANK[pair[1].change]):
        notes["waived" if one.waived else _VERDICTS[one.change]].append(plain(column.label))
    verdicts = "; ".join(
        note if len(labels) == len(found) else f"{note} ({', '.join(labels)})"
        for note, labels in notes.items()
        if note
    )
    worst = min((one for _, one in found), key=lambda one: _RANK[one.change])
    message = plain(summary(worst.reason)[:_NOTE_CHARS])
    yield ": ".join(filter(None, (verdicts, "" if worst.after == "passed" else message)))


def _status(status: str | None, tries: Sequence[Attempt]) -> str:
    """Such as `passed`, `crashed`, or `failed 2 of 4`."""
    failed = [one for one in tries if one.status == "failed"]
    word = _word((failed or tries)[0]) if tries else (status or "-").replace("_", " ")
    return f"{word} {len(failed) or len(tries)} of {len(tries)}" if tries[1:] else word


def _word(one: Attempt) -> str:
    return _KINDS.get(one.kind) or one.status.replace("_", " ")


def _failures(columns: Sequence[_Column], rows: Sequence[_Row]) -> Iterator[str]:
    """What there is to read about each failure, folded."""
    for column in columns:
        if rest := column.judgement.reason.partition("\n\n")[2]:
            log = _link(column.trial.after)
            yield _folded(f"{column.judgement.name}: the end of the log", _quoted(rest), log)
    for name, found in rows:
        for column, one in found:
            if any(each.reason or each.status == "failed" for each in _tries(one)):
                shown = column.judgement.name if name == COMMAND_CHECK else name
                title = f"{shown} on {column.label}" if columns[1:] else shown
                yield _folded(title, *_about(one), _link(_run_that_failed(column, one)))


def _run_that_failed(column: _Column, one: Comparison) -> Evidence:
    """The run whose log has the failure that a row is about."""
    runs = {followup.purpose: followup.evidence for followup in column.judgement.followups}
    if one.change == Verdict.PROVEN:
        return runs[Purpose.WITHOUT_FIX]
    if one.after == "passed":
        return column.trial.before
    first, chosen = column.trial.after, runs.get(Purpose.CHOSEN)
    return chosen if chosen and one.check not in first.checks else first


def _tries(one: Comparison) -> tuple[Attempt, ...]:
    return one.tries_after + one.tries_before


def _about(one: Comparison) -> Iterator[str]:
    before = "Without the fix" if one.change == Verdict.PROVEN else "On the target"
    for side, tries in (("With this PR", one.tries_after), (before, one.tries_before)):
        if tries:
            yield f"{side}: {', '.join(map(_word, tries))}."
        # Tries that fail alike are shown once.
        every = (reason for each in tries for reason in (each.reason, *each.further) if reason)
        reasons = {reason.partition("\n\n")[0]: reason for reason in every}
        yield from map(_quoted, islice(reasons.values(), _REASONS))


def _quoted(text: str) -> str:
    text = text[:_MESSAGE_CHARS]
    return block(inert(text)) if "\n" in text else plain(text)


def _link(run: Evidence) -> str:
    return f"[The whole log]({run.url})" if run.url else ""


def _folded(title: str, *parts: str) -> str:
    # On a line of its own, the title is read as Markdown, in which `plain` keeps it text.
    return paragraphs("<details><summary>", plain(title), "</summary>", *parts, "</details>")


def _within(room: int, parts: Iterable[str]) -> list[str]:
    """The first parts that fit in so many bytes."""
    kept = []
    for part in parts:
        if (room := room - _size(part) - 2) < 0:
            break
        kept.append(part)
    return kept


def _size(text: str) -> int:
    return len(text.encode())
