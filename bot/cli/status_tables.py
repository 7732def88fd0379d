"""What `pickgate status` prints for a person."""

from collections.abc import Iterable, Iterator, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from bot.cli.fitted import FittedTable
from bot.redact import printable
from bot.service.dashboard.cells import Row
from bot.service.dashboard.history import BackportFacts, History
from bot.service.dashboard.jobs import Job
from bot.service.dashboard.matrix import Matrix
from bot.service.dashboard.overview import Overview
from bot.service.dashboard.rendering import in_words, queue_stage, relative, tone
from bot.service.dashboard.sweeps import Sweep
from bot.service.dashboard.waiting import OpenPull, QueuedPull, Waiting

_COLOURS = {"good": "green", "bad": "red", "warn": "yellow", "ask": "magenta", "busy": "blue"}


def overview(data: Overview) -> Iterator[RenderableType]:
    for alarm in data.waiting.alarms:
        yield _text(f"{alarm.text}, on {alarm.branch} of {alarm.repo}", "bold red")
    yield from _matrix(data.matrix)
    yield from _waiting(data.waiting)
    yield from _table("Sweeps", ("Sweep", "Ran", "Next", "Found"), map(_sweep, data.sweeps))
    jobs = data.jobs
    yield from _table(
        "Being tried again", ("Job", "Work", "Next", "Cause"), map(_job, jobs.retrying)
    )
    title = f"Failed jobs: {jobs.failed_count}. Run one again with `pickgate retry JOB`."
    yield from _table(title, ("Job", "Work", "Given up", "Cause"), map(_job, jobs.failed))
    if not jobs.failed:
        yield "No job has failed."


def story(data: History) -> Iterator[RenderableType]:
    yield _text(f"{data.repo}#{data.number} into {data.branch}: {data.title}", "bold")
    facts = list(_backport(data.backport)) if data.backport else []
    if gate := data.gate:
        facts += [("Gate", gate.headline), ("Alarm", gate.alarm), ("Author", gate.author)]
        facts += [("Approved by", ", ".join(gate.approvers) or "nobody")]
    for waiver in data.waivers:
        kind = "Waiver" if waiver.current else "Lapsed waiver"
        facts.append((kind, f"{waiver.name}, by {waiver.actor}: {waiver.reason}"))
    yield Group(*(_text(f"{name}: {value}") for name, value in facts if value))
    for validation in (each for each in data.validations if each.latest):
        yield _text(f"{validation.name}: {in_words(validation.result)} {validation.reason}", "bold")
        rows = (
            (c.check, _word(c.before), _word(c.after), _word("waived" if c.waived else c.change))
            for c in validation.checks
        )
        yield from _table("Checks", ("Check", "Before", "After", "Note"), rows)
        if validation.log_tail:
            yield _text(f"The end of the log:\n{validation.log_tail}", "dim")
    lines = ((relative(event.at), event.actor or "pickgate", event.text) for event in data.events)
    yield from _table("History", ("When", "Who", "What"), lines)


def _matrix(matrix: Matrix) -> Iterator[RenderableType]:
    for repo, branches in matrix.columns.items():
        rows: Iterable[list[str | Text]] = (
            [f"{fix.label} {fix.title}", *(_cell(fix, branch) for branch in branches)]
            for fix in matrix.fixes
            if fix.repo == repo
        )
        yield from _table(repo, ("Fix", *branches), rows)
    if not matrix.fixes:
        yield "No fixes."
    if matrix.older:
        yield _text(f"For older fixes, add --page {matrix.older}", "dim")


def _waiting(waiting: Waiting) -> Iterator[RenderableType]:
    groups = {
        "Waiting for approval": waiting.approval,
        "Waiting for a conflict to be resolved": waiting.conflict,
        "Waiting for a GPU": waiting.gpu,
        "Waiting for something else": waiting.other,
    }
    groups |= {f"Merge queue of {q.branch} in {q.repo}": [*q.pulls] for q in waiting.queues}
    for title, pulls in groups.items():
        yield from _table(title, ("PR", "Branch", "Asked by", "The gate says"), map(_pull, pulls))
    rows = (
        (run.name, _word(run.state), f"{run.repo}#{run.number}", run.side, relative(run.created_at))
        for run in waiting.runs
    )
    yield from _table("Validations", ("Name", "State", "For", "Side", "Queued"), rows)


def _backport(backport: BackportFacts) -> Iterator[tuple[str, str]]:
    pick = backport.pick
    yield "State", in_words(backport.state)
    yield "On the branch", backport.evidence
    yield "Asked by", f"the sweep {backport.sweep}" if backport.sweep else backport.requester or ""
    for source in backport.sources:
        yield "Source", " ".join([source.label, *(commit[:12] for commit in source.commits)])
    yield "Reverted at its source by", backport.reverted_by or ""
    yield "Pick", f"{pick.status} {pick.reason}"
    yield from (("Conflict", f"{each.path} {each.detail}") for each in pick.conflicts)
    yield from (("Resolved", f"{each.path}: {each.rule}") for each in pick.resolutions)
    yield from (("Builds on", f"{each.commit[:12]} {each.subject}") for each in pick.prerequisites)


def _cell(fix: Row, branch: str) -> Text:
    cell = fix.cells.get(branch)
    if cell is None:
        return (
            _text("missing", "dim")
            if branch in fix.missing
            else _word("unchecked" if branch in fix.unchecked else None)
        )
    notes = {f"({cell.how})": cell.how and cell.state == "present", f"#{cell.number}": cell.number}
    notes |= {"ALARM": cell.alarm, "source reverted": cell.reverted}
    return Text(" ").join([_word(cell.state), *(Text(note) for note in notes if notes[note])])


def _pull(pull: OpenPull) -> tuple[str, ...]:
    asker = f"sweep {pull.sweep}" if pull.sweep else pull.person or ""
    says = pull.headline
    if isinstance(pull, QueuedPull):
        says += queue_stage(pull.stage, pull.batch)
        says += f". It should merge {relative(pull.expected_at)}." if pull.expected_at else ""
    about = f"{pull.repo}#{pull.number}" if pull.number else pull.repo
    return f"{about} {pull.title}", pull.branch, asker, says


def _sweep(sweep: Sweep) -> tuple[str, ...]:
    found = [
        f"{branch}: " + ", ".join(f"{in_words(state)} ({n})" for state, n in counts.items() if n)
        for branch, counts in sweep.counts.items()
    ]
    times = (relative(moment) if moment else "-" for moment in (sweep.ran_at, sweep.next_at))
    return f"{sweep.repo} {sweep.name}", *times, "\n".join(filter(None, [*found, sweep.problem]))


def _job(job: Job) -> tuple[str, ...]:
    about = f"{job.repo}#{job.number}" if job.number else job.repo
    return str(job.id), f"{job.kind} {about}", relative(job.at), job.cause


def _table(
    title: str, names: Sequence[str], rows: Iterable[Sequence[str | Text]]
) -> Iterator[RenderableType]:
    """Nothing, if there are no rows."""
    cells = [[value if isinstance(value, Text) else _text(value) for value in row] for row in rows]
    if cells:
        yield Group(_text(title, "bold"), FittedTable([_text(name) for name in names], cells))


def _word(word: str | None) -> Text:
    return _text(in_words(word or "-"), _COLOURS.get(tone(word or ""), "dim"))


def _text(words: str, style: str = "") -> Text:
    """Other people's words, which Rich must not read as markup, nor a terminal as codes."""
    return Text(printable(words, terminal_codes=False), style)
