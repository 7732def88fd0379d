"""Plans a policy's sweep from git's facts, and from the source's labels."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from bot.flows.backporting.sources import Place, SourceError, fetch_upstream, own_place
from bot.flows.context import Context
from bot.flows.ledger.history import as_change
from bot.flows.values.sweeps import Entry, Plan, Standing, TargetPlan
from bot.flows.wording import sweep as wording
from bot.git import GitError
from bot.github import Repo
from bot.model import CommitId, PickgateError, TransientError
from bot.picking.identity import lineage
from bot.picking.prerequisites import find_prerequisites
from bot.picking.selection import Selection
from bot.picking.standing import Conflicting, Reverted
from bot.picking.sweep import PlannedFix, plan_sweep
from bot.policy import Sweep, matching_branches
from bot.redact import printable, redact

Progress = Callable[[str, int, int], None]
"""Is told what is being done, and how much of it."""


def _unseen(what: str, done: int, total: int) -> None:
    pass


def plan(ctx: Context, sweep: Sweep, progress: Progress = _unseen) -> Plan:
    branches = ctx.fetch_branches()
    place = _source(ctx, sweep, branches)
    source = ctx.mirror.commit(place.history).sha
    selection = Selection(sweep, sweep.exclude, sweep.since, sweep.until, _Labels(place.api).has)
    names, problems = _targets(ctx, sweep, branches)
    targets = []
    for name in names:
        fixes = plan_sweep(
            ctx.mirror,
            source,
            branches[name],
            selection,
            target_name=name,
            repository=place.api.full_name,
            upstream=place.upstream,
            progress=partial(progress, name),
        )
        try:
            entries = tuple(_entry(ctx, place, fix) for fix in fixes)
        except (TransientError, GitError):
            raise
        except PickgateError as error:
            problems.append(f"{name}: {error}")
            continue
        targets.append(TargetPlan(name=name, tip=branches[name], entries=entries))
    branch = place.history.split("/", 2)[2]
    return Plan(
        source=branch,
        upstream=place.upstream,
        targets=tuple(targets),
        problems=tuple(problems),
        word=ctx.policy.backport.command,
    )


def with_prerequisites(
    ctx: Context, planned: Plan, earlier: Plan | None = None, progress: Progress = _unseen
) -> Plan:
    """Takes seconds for each conflict, unless `earlier` has it on the same commit of the target."""
    targets = (_searched(ctx, target, earlier, progress) for target in planned.targets)
    return planned.model_copy(update={"targets": tuple(targets)})


def _source(ctx: Context, sweep: Sweep, branches: dict[str, CommitId]) -> Place:
    if sweep.from_upstream and (upstream := fetch_upstream(ctx)):
        return upstream
    if sweep.source not in branches:
        raise SourceError(wording.no_source(sweep.source))
    return own_place(ctx, sweep.source)


def _targets(
    ctx: Context, sweep: Sweep, branches: dict[str, CommitId]
) -> tuple[list[str], list[str]]:
    """Newest first, and a sentence for each pattern that gives none."""
    others = [name for name in branches if sweep.from_upstream or name != sweep.source]
    allowed = list(filter(ctx.policy.backport.allows, others))
    problems = [
        wording.no_target(pattern, is_forbidden=bool(matching_branches([pattern], others)))
        for pattern in sweep.onto
        if not matching_branches([pattern], allowed)
    ]
    return matching_branches(sweep.onto, allowed, sweep.newest)[::-1], problems


def _entry(ctx: Context, place: Place, fix: PlannedFix) -> Entry:
    stuck = fix.standing if isinstance(fix.standing, Conflicting) else Conflicting((), ())
    reverted = fix.standing if isinstance(fix.standing, Reverted) else None
    return Entry(
        change=fix.change,
        names=tuple(lineage(ctx.mirror, fix.change.commits[-1])),
        subject=redact(fix.commit.subject[:300]),
        state=Standing(fix.state.value),
        evidence=redact(printable(fix.evidence)),
        conflicts=tuple(dict.fromkeys(printable(one.path) for one in stuck.conflicts)),
        prerequisites=tuple(one.commit for one in stuck.prerequisites),
        revert=as_change(ctx, place, reverted.revert) if reverted else None,
        still_on_target=bool(reverted and reverted.still_on_target),
    )


def _searched(
    ctx: Context, target: TargetPlan, earlier: Plan | None, progress: Progress
) -> TargetPlan:
    known = {
        entry.commit: entry.prerequisites
        for before in (earlier.targets if earlier else ())
        if before.tip == target.tip
        for entry in before.entries
        if entry.searched
    }
    entries = list(target.entries)
    places = [place for place, entry in enumerate(entries) if entry.state is Standing.CONFLICTS]
    for done, place in enumerate(places, start=1):
        entry = entries[place]
        needed = known.get(entry.commit)
        if needed is None:
            found = find_prerequisites(ctx.mirror, [entry.commit], target.tip)
            needed = tuple(one.commit for one in found)
        news: dict[str, object] = {"searched": True, "prerequisites": needed}
        if needed:
            news |= {"state": Standing.NEEDS, "evidence": wording.applies_after(needed)}
        entries[place] = entry.model_copy(update=news)
        progress(f"{target.name}, prerequisites", done, len(places))
    return target.model_copy(update={"entries": tuple(entries)})


class _Labels:
    """Lists each label's PRs once, and only as far back as the oldest that is asked about."""

    def __init__(self, api: Repo) -> None:
        self._api = api
        self._unread: dict[str, Iterator[int]] = {}
        self._read: dict[str, list[int]] = {}

    def has(self, number: int, labels: Sequence[str]) -> bool:
        return any(number in self._back_to(number, label) for label in labels)

    def _back_to(self, number: int, label: str) -> list[int]:
        if label not in self._read:
            issues = self._api.issues(label=label, state="all")
            self._unread[label] = (issue.number for issue in issues if issue.is_pull)
            self._read[label] = []
        read = self._read[label]
        while (not read or read[-1] > number) and (older := next(self._unread[label], None)):
            read.append(older)
        return read
