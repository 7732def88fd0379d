"""Keeps the ledger up to date: which fix is on which branch, as git says."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import cached_property
from itertools import groupby
from threading import Lock
from typing import Literal

from cachetools import TTLCache

from bot.flows.context import Context
from bot.flows.jobs import Job, LaneName, Next
from bot.flows.ledger import by_hand
from bot.flows.ledger.branches import followed
from bot.flows.ledger.cells import Cells, answer_of
from bot.flows.values.backports import source_of
from bot.flows.values.ledger import TAGS, as_stored, change_of, described, identity_of
from bot.git import Commit
from bot.model import Change, CommitId
from bot.names import DECISIONS_BRANCH
from bot.picking.catalog import Catalog
from bot.picking.identity import identity
from bot.picking.ledger.decisions import Decisions, DecisionsError
from bot.picking.ledger.reading import MOST_OWN_COMMITS, Reader
from bot.policy import PolicyError
from bot.store import ledger
from bot.store.tables import LedgerBranch, LedgerCell, now

log = logging.getLogger(__name__)

_FIXES_IN_ONE_JOB = 500
# Without its catalog, each push would have thousands of commit messages read again.
_CATALOGS: TTLCache[str, Catalog] = TTLCache(maxsize=4, ttl=24 * 3600)
_CATALOGS_LOCK = Lock()


class UpdateLedger(Job):
    """Read what has changed on the followed branches since the ledger last did."""

    lane = LaneName.LEDGER
    kind: Literal["update_ledger"] = "update_ledger"
    fetched_on: str | None = None
    """The node whose mirror has just been fetched, so that it need not fetch again."""

    def run(self, ctx: Context) -> list[Next]:
        if self.fetched_on == ctx.bot.node and ctx.bot.mirror_path(ctx.repo).exists():
            branches = ctx.mirror.branches()
        else:
            branches = ctx.fetch_branches(f"+refs/tags/*:{TAGS}*")
        # Several gits run side by side here, and each would keep 96 MB of unpacked objects.
        ctx.mirror.git = ctx.mirror.git.configured({"core.deltaBaseCacheLimit": "24m"})
        try:
            with _catalog(ctx) as catalog:
                if self.fetched_on is None:
                    catalog.unanswered.clear()
                return [self] if _Update(ctx, branches, catalog).run() else []
        except (PolicyError, DecisionsError) as error:
            # Commands and the gate say what is broken. The next look comes back here.
            log.warning("the ledger was not updated: %s", error)
            return []


def after_a_fetch(ctx: Context) -> UpdateLedger:
    return UpdateLedger(repo=ctx.repo, fetched_on=ctx.bot.node)


def after_a_push(ctx: Context, branch: str, branches: dict[str, CommitId]) -> list[Next]:
    """Return an update, if the push concerns the ledger. It may also have changed the policy."""
    known = ledger.branches(ctx.db, ctx.repo).keys()
    with suppress(PolicyError):
        if branch in (DECISIONS_BRANCH, *known) or known != set(followed(ctx, branches)):
            return [after_a_fetch(ctx)]
    return []


@contextmanager
def _catalog(ctx: Context) -> Iterator[Catalog]:
    """A job takes the catalog out, so that no two threads ever share one."""
    key = str(ctx.bot.mirror_path(ctx.repo))
    with _CATALOGS_LOCK:
        catalog = _CATALOGS.pop(key, None) or Catalog()
    yield catalog
    with _CATALOGS_LOCK:
        _CATALOGS[key] = catalog


class _Update:
    """One pass. A branch's tip is stored last, so a pass that is cut off is simply made again."""

    def __init__(self, ctx: Context, branches: dict[str, CommitId], catalog: Catalog) -> None:
        self._ctx = ctx
        self._branches = branches
        self._catalog = catalog
        self._cells = Cells(ctx, branches)
        self._tips: dict[str, CommitId] = {}

    def run(self) -> bool:
        """Bring the ledger up to date, and return whether fixes are left for another job."""
        ctx, info = self._ctx, self._ctx.api.info()
        if info.default_branch not in self._branches:
            return False
        self._tips = {name: self._branches[name] for name in followed(ctx, self._branches)}
        ledger.keep_branches(ctx.db, ctx.repo, self._tips, info.default_branch, info.html_url)
        self._track_requests()
        rows = ledger.branches(ctx.db, ctx.repo)
        moved = {name: self._news(row) for name, row in rows.items() if row.tip != self._tips[name]}
        for name, news in moved.items():
            if by_hand.record_described(ctx, self._reader, name, news, self._branches):
                del self._reader
        decisions = self._branches.get(DECISIONS_BRANCH)
        decided = {row.decisions for row in rows.values()} - {decisions}
        asked: dict[int, set[str]] = defaultdict(set)
        for fix, name in self._outdated(moved, decided):
            asked[fix].add(name)
        self._answer(asked, is_news=True)
        self._find_fixes(moved)
        is_cut_short = self._check_the_rest()
        self._cells.account_for_merges()
        for name in rows if decided else moved:
            has_more = len(self._reader.branch(name).target.own) > MOST_OWN_COMMITS
            read = {"tip": self._tips[name], "decisions": decisions, "is_cut_short": has_more}
            ledger.note_read(ctx.db, ctx.repo, name, **read)
        return is_cut_short

    @cached_property
    def _reader(self) -> Reader:
        ctx, upstream = self._ctx, self._ctx.policy.upstream
        histories = [self._branches[ctx.api.info().default_branch]]
        # Upstream is fetched for picks and sweeps. The ledger uses it only if it is there.
        if upstream and (tip := ctx.mirror.resolve(f"refs/upstream/{upstream.branch}")):
            histories.append(tip)
        return Reader(ctx.mirror, histories, self._tips, self._decisions(), self._catalog)

    def _decisions(self) -> Decisions:
        return Decisions.read(self._ctx.mirror, self._branches.get(DECISIONS_BRANCH))

    def _news(self, row: LedgerBranch) -> list[Commit] | None:
        return self._reader.news(row.name, row.tip)

    def _fixes(self) -> dict[int, Change]:
        rows = ledger.tracked(self._ctx.db, self._ctx.repo)
        return {fix: change_of(change) for fix, _, change in rows}

    def _is_here(self, change: Change) -> bool:
        return all(map(self._ctx.mirror.resolve, change.commits))

    def _track_requests(self) -> None:
        """A request's row stands for its first source. A revert's stands for no fix."""
        sources = {
            row.fix_id: source_of(row) for row in ledger.untracked(self._ctx.db, self._ctx.repo)
        }
        stored = {
            fix: {} if source.undoing else as_stored(source.origins[0].change)
            for fix, source in sources.items()
        }
        ledger.track(self._ctx.db, stored)

    def _outdated(
        self, moved: dict[str, list[Commit] | None], decided: Iterable[CommitId | None]
    ) -> Iterator[tuple[int, str]]:
        """Yield each stored answer that a push or a decision may have changed."""
        ctx = self._ctx
        for tip in decided:
            yield from self._newly_decided(tip)
        fixes = self._fixes() if moved else {}
        here = {fix for fix, change in fixes.items() if self._is_here(change)}
        self._catalog.read_paths(ctx.mirror, [sha for fix in here for sha in fixes[fix].commits])
        for name, news in moved.items():
            for cell in ledger.cells(
                ctx.db, LedgerCell.repo == ctx.repo, LedgerCell.target == name
            ):
                change = fixes[cell.fix_id]
                is_sure = news is not None and cell.fix_id in here
                if not is_sure or self._reader.may_change(news or (), change, answer_of(cell)):
                    yield cell.fix_id, name

    def _newly_decided(self, before: CommitId | None) -> Iterator[tuple[int, str]]:
        mirror = self._ctx.mirror
        try:
            old = Decisions.read(mirror, before and mirror.resolve(before))
        except DecisionsError:
            old = Decisions()
        new = self._decisions()
        known = {row.identity for row in ledger.tracked(self._ctx.db, self._ctx.repo)}
        for _, lines in groupby(new.standing(), lambda one: (one.source, one.target, one.at)):
            commits = [mirror.commit(one.fix) for one in lines if mirror.resolve(one.fix)]
            merges = [one for one in commits if len(one.parents) > 1]
            change = Change(tuple(one.sha for one in merges or commits))
            if commits and (name := identity_of(mirror, change.commits)) not in known:
                known.add(name)
                self._add(name, change, now())
        is_lost = before and not mirror.resolve(before)
        for fix, change in self._fixes().items():
            if self._is_here(change):
                then, since = old.about(mirror, change), new.about(mirror, change)
                yield from ((fix, n) for n in self._tips if is_lost or then.get(n) != since.get(n))

    def _answer(self, asked: dict[int, set[str]], *, is_news: bool) -> int:
        """Ask git about fixes on some branches, and return for how many it had an answer."""
        fixes, answered = self._fixes() if asked else {}, 0
        for fix, names in asked.items():
            change = fixes[fix]
            answers = self._reader.answers(change, names) if self._is_here(change) else {}
            self._cells.save(fix, change, answers, is_news=is_news)
            if is_news and names - answers.keys():
                ledger.forget(self._ctx.db, fix, names - answers.keys())
            answered += bool(answers)
        return answered

    def _check_the_rest(self) -> bool:
        asked: dict[int, set[str]] = defaultdict(set)
        for fix, name in ledger.unchecked(self._ctx.db, self._ctx.repo):
            asked[fix].add(name)
        fixes = self._fixes() if asked else {}
        due = [fix for fix, change in fixes.items() if fix in asked and self._is_here(change)]
        answered = self._answer({fix: asked[fix] for fix in due[:_FIXES_IN_ONE_JOB]}, is_news=False)
        return answered > 0 and len(due) > _FIXES_IN_ONE_JOB

    def _find_fixes(self, moved: dict[str, list[Commit] | None]) -> None:
        """Give a row to each fix that the branches' new commits carry, if it has none."""
        if not moved:
            return
        ctx, mirror = self._ctx, self._ctx.mirror
        if None in moved.values():
            self._reader.read_ahead()
        commits: list[Commit] = []
        for name, news in moved.items():
            own = self._reader.branch(name).target.own
            listed = self._reader.own_commits(name) if news is None else news
            commits += [one for one in listed if one.sha in own]
        for change, title in self._cells.brought_along(moved):
            self._add(identity_of(mirror, change.commits), change, now(), title)
        # Those that were asked for come first, since they explain some of the new commits.
        self._check_the_rest()
        rows = ledger.tracked(ctx.db, ctx.repo)
        identities = {row.identity for row in rows}
        for change in (
            change_of(row.change) for row in rows if row.identity not in row.change["commits"]
        ):
            identities.update(
                identity(mirror, sha) for sha in filter(mirror.resolve, change.commits)
            )
        cells = ledger.cells(ctx.db, LedgerCell.repo == ctx.repo, LedgerCell.target.in_(moved))
        for row in self._reader.new_rows(commits, identities, map(answer_of, cells)):
            at = min(datetime.fromtimestamp(row.found_as.committer.time, UTC), now())
            fix = self._add(row.identity, row.change, at)
            self._cells.save(fix, row.change, row.answers, is_news=False)

    def _add(self, name: str, change: Change, at: datetime, title: str = "") -> int:
        ctx = self._ctx
        commit = ctx.mirror.commit(change.commits[-1])
        change, origin = described(change, commit, ctx.names, ctx.api.info().html_url)
        about = {"label": change.label, "title": title or origin.title, "url": origin.url}
        return ledger.add_fix(ctx.db, ctx.repo, name, as_stored(change), at, **about)
