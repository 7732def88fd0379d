"""Stores git's answers, with what only the service knows: which PR it was, and who made it."""

import logging
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

import sqlalchemy as sa

from bot.flows.context import Context
from bot.flows.values.backports import Source, source_of
from bot.flows.values.ledger import change_of, identity_of
from bot.flows.wording import ledger as wording
from bot.flows.wording import pulls as pull_wording
from bot.github import GitHubError
from bot.limits import BODY_CHARS
from bot.model import Change, CommitId
from bot.picking.ledger.answers import Answer, Arrival, Presence
from bot.picking.messages import pull_number
from bot.picking.reverts import Reverts
from bot.redact import redact
from bot.store import backports, ledger
from bot.store.tables import Backport, BackportState, LedgerCell

log = logging.getLogger(__name__)

_WITH_A_PULL = (BackportState.OPEN, BackportState.MERGED, BackportState.CLOSED)
_COPIES = (Arrival.PICKED, Arrival.ADAPTED, Arrival.COMBINED, Arrival.CONTENT)


def answer_of(cell: LedgerCell) -> Answer:
    how = Arrival(cell.how) if cell.how else None
    return Answer(Presence(cell.state), cell.reason, cell.commit, how, tuple(cell.carriers))


@dataclass(frozen=True)
class _Made:
    row: Backport
    source: Source


class Cells:
    """The answers of one update. `branches` is what it has read."""

    def __init__(self, ctx: Context, branches: Mapping[str, CommitId]) -> None:
        self._ctx = ctx
        self._branches = branches
        self._made: dict[str, dict[CommitId, list[_Made]]] = {}

    def save(
        self, fix: int, change: Change, answers: Mapping[str, Answer], *, is_news: bool
    ) -> None:
        ctx = self._ctx
        before = {cell.target: cell for cell in ledger.cells(ctx.db, LedgerCell.fix_id == fix)}
        changed = []
        for target, answer in answers.items():
            old = before.get(target)
            if answer.state is Presence.MISSING and old and old.state != Presence.MISSING:
                answer = self._by_any_merge(change, target) or answer
            cell = self._cell(fix, change, target, answer)
            if old is None or (answer_of(old), old.number) != (answer_of(cell), cell.number):
                # Before the answer is stored, or a crash between the two would lose the note.
                self._note_in_source(change, cell, old)
                changed.append(cell)
        if changed:
            moved = any(
                c.target not in before or before[c.target].state != c.state for c in changed
            )
            ledger.save(ctx.db, changed, is_news=is_news and moved)

    def brought_along(self, targets: Iterable[str]) -> Iterator[tuple[Change, str]]:
        """Yield, with its title, each second source and prerequisite that has no row yet."""
        ctx = self._ctx
        known = {row.identity for row in ledger.tracked(ctx.db, ctx.repo)}
        for target in targets:
            made = {one.row.id: one for each in self._made_for(target).values() for one in each}
            for one in (one for one in made.values() if len(one.source.changes) > 1):
                others = [(change, "") for change in one.source.prerequisites]
                others += [(origin.change, origin.title) for origin in one.source.origins[1:]]
                for change, title in others if one.row.state != BackportState.CLOSED else ():
                    is_here = all(map(ctx.mirror.resolve, change.commits))
                    if is_here and (name := identity_of(ctx.mirror, change.commits)) not in known:
                        known.add(name)
                        yield change, title

    def account_for_merges(self) -> None:
        """Where a backport has merged and git finds no trace of its fix, ask what became of it."""
        ctx = self._ctx
        is_missing = sa.exists().where(
            LedgerCell.fix_id == Backport.fix_id,
            LedgerCell.target == Backport.target,
            LedgerCell.state == Presence.MISSING,
        )
        merged = Backport.repo == ctx.repo, Backport.state == BackportState.MERGED
        rows = backports.where(ctx.db, *merged, is_missing)
        for row in {(row.fix_id, row.target): row for row in reversed(rows)}.values():
            if row.fix.change and (answer := self._by_its_merge(row)):
                self.save(row.fix_id, change_of(row.fix.change), {row.target: answer}, is_news=True)

    def _by_any_merge(self, change: Change, target: str) -> Answer | None:
        rows = (one.row for one in self._made_for(target).get(change.commits[-1], ()))
        merged = next((row for row in rows if row.state == BackportState.MERGED), None)
        return self._by_its_merge(merged) if merged else None

    def _by_its_merge(self, row: Backport) -> Answer | None:
        ctx, tip, number = self._ctx, self._branches[row.target], row.number or 0
        pull = ctx.api.pull(number)
        merged = pull and pull.merge_commit_sha and ctx.mirror.resolve(pull.merge_commit_sha)
        if not (merged and ctx.mirror.is_ancestor(merged, tip)):
            # The merge may be newer than what was read, and then its push comes next.
            is_lost = (
                pull and pull.base_ref == row.target and ctx.api.branch_head(row.target) == tip
            )
            return Answer(Presence.REVERTED, wording.lost(number, row.target)) if is_lost else None
        reason = wording.merged_as(number, merged)
        if revert := Reverts(ctx.mirror, tip).fate(ctx.mirror.commit(merged)).revert:
            reason += f" {revert.sha[:12]} reverted that."
            return Answer(Presence.REVERTED, reason, revert.sha, Arrival.ADAPTED, (merged,))
        return Answer(Presence.PRESENT, reason, merged, Arrival.ADAPTED, (merged,))

    def _made_for(self, target: str) -> dict[CommitId, list[_Made]]:
        """List pickgate's PRs into a branch, newest first, under each commit that they carry."""
        if target not in self._made:
            found = self._made[target] = {}
            own = Backport.repo == self._ctx.repo, Backport.target == target
            for row in backports.where(self._ctx.db, *own, Backport.state.in_(_WITH_A_PULL)):
                made = _Made(row, source_of(row))
                for commit in made.source.commits:
                    found.setdefault(commit, []).append(made)
        return self._made[target]

    def _cell(self, fix: int, change: Change, target: str, answer: Answer) -> LedgerCell:
        number = None
        if answer.commit and (
            answer.state is Presence.REVERTED or answer.how != Arrival.BEFORE_THE_CUT
        ):
            # A plain cherry-pick keeps its source's subject, and with it that PR's number.
            subject = self._ctx.mirror.commit(answer.commit).subject
            number = (
                None if subject.startswith("PR #") and "(#" not in subject else pull_number(subject)
            )
            number = None if number == change.number else number
        if answer.state is Presence.PRESENT and answer.how in _COPIES:
            answer, number = self._with_its_maker(change, target, answer, number)
        return LedgerCell(
            fix_id=fix,
            repo=self._ctx.repo,
            target=target,
            state=answer.state,
            how=answer.how or "",
            reason=redact(answer.reason),
            commit=answer.commit,
            carriers=list(answer.carriers),
            number=number,
            url=f"{self._ctx.api.info().html_url}/pull/{number}" if number else "",
        )

    def _with_its_maker(
        self, change: Change, target: str, answer: Answer, number: int | None
    ) -> tuple[Answer, int | None]:
        for made in self._made_for(target).get(change.commits[-1], ()):
            if number in (None, made.row.number) and self._has_merged(made.row):
                needed = any(change.commits[-1] in one.commits for one in made.source.prerequisites)
                how = Arrival.PREREQUISITE if needed else Arrival.BY_PICKGATE
                return replace(answer, how=how), made.row.number
        return replace(
            answer, how=Arrival.BY_HAND
        ) if answer.how is Arrival.PICKED else answer, number

    def _has_merged(self, row: Backport) -> bool:
        if row.state != BackportState.OPEN:
            return row.state == BackportState.MERGED
        # A merge's push can be told before the merge itself is.
        pull = self._ctx.api.pull(row.number or 0)
        return bool(pull and pull.merged)

    def _note_in_source(self, change: Change, cell: LedgerCell, old: LedgerCell | None) -> None:
        """Keep a source's description true, where it notes a backport to this branch."""
        was_reverted = old is not None and old.state == Presence.REVERTED
        if not (cell.number or was_reverted or cell.state == Presence.REVERTED):
            return
        made = self._made_for(cell.target).get(change.commits[-1], ())
        if not any(change.number in one.source.own_numbers for one in made):
            return
        wanted = []
        if cell.state == Presence.REVERTED:
            commit = cell.commit or self._branches[cell.target]
            wanted = [wording.revert_note(cell.target, cell.number, commit)]
        elif cell.state == Presence.PRESENT and cell.number and cell.how != Arrival.BY_PICKGATE:
            wanted = [] if was_reverted else [pull_wording.note(cell.target, cell.number)]
        if wanted or was_reverted:
            self._edit(change.number or 0, cell.target, wanted)

    def _edit(self, number: int, target: str, wanted: list[str]) -> None:
        pull = self._ctx.api.pull(number)
        if pull is None:
            return
        lines = pull.body.splitlines()
        outdated = [
            line
            for line in lines
            if wording.REVERT_NOTE.match(line) and line.split()[2] == target and line not in wanted
        ]
        missing = [line for line in wanted if line not in lines]
        kept = "\n".join(line for line in lines if line not in outdated).rstrip()
        body = "\n\n".join(filter(None, [kept, *missing]))
        if (outdated or missing) and len(body) <= BODY_CHARS:
            try:
                self._ctx.api.edit_pull(number, body=body)
            except GitHubError as error:
                log.warning("the notes in #%s were not updated: %s", number, error)
