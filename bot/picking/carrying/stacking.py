"""Applies a plan's patches one on top of the other. A conflict holds back only what needs it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace

from bot.git import Commit, Merge
from bot.git.merges import TooLargeError
from bot.model import Change, CommitId, Resolution, TreeId
from bot.picking.carrying.commits import Commits
from bot.picking.carrying.explaining import Absent, explain_conflict, paths_of
from bot.picking.carrying.patches import find_cancelled
from bot.picking.carrying.plans import Step, Verb
from bot.picking.carrying.values import CLEAN, Order, Patch, Row, State
from bot.picking.content import Attempt
from bot.picking.fitting import find_misfits
from bot.picking.ledger.answers import Presence, as_decided, own_revert
from bot.picking.messages import picked_from
from bot.picking.needs import Gap
from bot.picking.presence import Target
from bot.picking.resolve import resolve
from bot.picking.resolve.explaining import explain, left_out
from bot.picking.texts import Texts

Progress = Callable[[int, int], None]
"""Is told how many patches are done, and of how many."""

_LONGEST_SERIES = 20


class Stacker:
    """One run over a plan. `patches` has a patch for each step, the old branch's in their order."""

    def __init__(
        self,
        target: Target,
        order: Order,
        commits: Commits,
        patches: Mapping[CommitId, Patch],
        carried_before: Collection[CommitId],
    ) -> None:
        self._target, self._repo, self._order = target, target.repo, order
        self._commits, self._patches, self._carried_before = commits, patches, carried_before
        self._texts = Texts(target.repo)
        self._held, self._dropped = Absent(target, self._texts), Absent(target, self._texts)
        self._children = {p.change.parents: p for p in patches.values()}
        self._rows: dict[CommitId, Row] = {}
        self._foregone: dict[CommitId, tuple[State, str]] = {}

    def run(self, steps: Sequence[Step], progress: Progress) -> list[Row]:
        progress(0, len(steps))
        self._cancel_pairs(steps)
        leaders: dict[CommitId, CommitId | None] = {}
        leader = None
        for done, step in enumerate(steps, start=1):
            leaders[step.patch] = leader if step.verb is Verb.FIXUP else None
            leader = leaders[step.patch] or step.patch
            self._take(step, leaders[step.patch])
            progress(done, len(steps))
        # A person resolves on top of the whole stack, so a resolution may fit only there.
        held = [step for step in steps if self._rows[step.patch].state.is_open]
        while any(step.resolution for step in held):
            self._held = Absent(self._target, self._texts)
            for step in held:
                self._take(step, leaders[step.patch])
            before, held = held, [s for s in held if self._rows[s.patch].state.is_open]
            if held == before:
                break
        made = self._commits.carrying
        return [replace(self._rows[s.patch], commit=made.get(s.patch)) for s in steps]

    def _cancel_pairs(self, steps: Sequence[Step]) -> None:
        wanted = {step.patch for step in steps if step.resolution or step.verb is Verb.FORCE}
        dropped = {step.patch for step in steps if step.verb is Verb.DROP}
        for undone, revert in find_cancelled(self._repo, [*self._patches.values()], self._texts):
            if revert.source.sha in dropped:
                continue
            if not wanted.isdisjoint(patch.source.sha for patch in (*undone, revert)):
                continue
            names = _names([patch.source.sha for patch in undone])
            self._foregone[revert.source.sha] = State.CANCELLED, f"It reverts {names}."
            for patch in undone:
                why = f"It is reverted by {revert.source.sha[:12]}."
                if has := self._target.carrier(self._attempt(patch.change)):
                    why += f" Yet {has}"
                self._foregone[patch.source.sha] = State.CANCELLED, why

    def _take(self, step: Step, leader: CommitId | None) -> None:
        patch = self._patches[step.patch]
        try:
            row = self._left_out(step, patch) or self._apply(step, patch, leader)
        except TooLargeError as error:
            row = Row(patch, State.CONFLICT, str(error), to_pick=patch.change)
        if row.state is State.CONFLICT and step.comments:
            row = replace(row, reason=f"{row.reason} {_said(step.comments)}")
        self._rows[step.patch] = row
        if row.state.is_open:
            self._held.add(step.patch, patch.change)
        elif row.state in (State.SKIPPED, State.CANCELLED):
            self._dropped.add(step.patch, patch.change)

    def _left_out(self, step: Step, patch: Patch) -> Row | None:
        if step.verb is Verb.DROP:
            words = step.words.replace(patch.source.subject, "").strip(" #:-")
            comments = [line for line in step.comments if line != f"# {patch.source.subject}"]
            return Row(
                patch, State.SKIPPED, f"The plan drops it. {_said([words, *comments])}".strip()
            )
        if step.patch in self._foregone:
            return Row(patch, *self._foregone[step.patch])
        about = self._order.decisions.about(self._repo, Change((step.patch,)))
        decision = None if step.verb is Verb.FORCE else about.get(self._order.target)
        if decision and (answer := as_decided(self._target, decision)):
            is_there = answer.state is Presence.PRESENT
            return Row(patch, State.PRESENT if is_there else State.SKIPPED, answer.reason)
        return None

    def _apply(self, step: Step, patch: Patch, leader: CommitId | None) -> Row:
        target, tree = self._target, self._commits.tip.tree
        merge = self._repo.apply_within_limits(patch.change, tree)
        attempt = self._attempt(patch.change, merge)
        if step.verb is Verb.FORCE:
            why = target.by_content_alone(attempt) if attempt.is_empty else None
        elif step.resolution:
            why = target.carrier(attempt)
        else:
            why = target.evidence(attempt) or self._present_with_the_next(patch, merge)
        if why and (needed := self._held.undone_by(patch.change)) and not target.carrier(attempt):
            return _waiting(patch, needed)
        if why:
            return Row(patch, State.PRESENT, why)
        remark = ""
        if step.verb is not Verb.FORCE and (revert := own_revert(target, attempt)):
            remark = f" {target.name} had it, and reverted it in {revert.sha[:12]}."
            if step.patch in self._carried_before:
                return Row(patch, State.SKIPPED, remark.strip())
        if leader and self._rows[leader].state.is_open:
            why = f"It is to be folded into {leader[:12]}, and waits for that."
            return Row(patch, State.WAITING, why, waits_for=(leader,))
        row = self._use(step, leader) if step.resolution else self._pick(step, attempt, leader)
        return replace(row, reason=row.reason + remark)

    def _use(self, step: Step, leader: CommitId | None) -> Row:
        """Carry a person's resolution in a patch's place."""
        patch, resolution = self._patches[step.patch], self._repo.commit(step.resolution or "")
        who = f"{resolution.committer.name} in {resolution.sha[:12]}"
        attempt = self._attempt(resolution)
        if resolution.tree == self._repo.parent_tree(resolution):
            return Row(patch, State.SKIPPED, f"Nothing of it is left, as resolved by {who}.")
        if attempt.is_empty:
            return Row(patch, State.PRESENT, f"{self._target.name} has the resolution by {who}.")
        row = self._pick(step, attempt, leader)
        if row.state.is_open:
            return replace(row, reason=f"The resolution by {who} does not fit now. {row.reason}")
        handed_down = picked_from(patch.source.message)
        for other in picked_from(resolution.message):
            is_folded = other in self._patches and other not in (step.patch, *handed_down)
            if is_folded and other not in self._commits.carrying:
                self._commits.note_in_tip(other)
                self._foregone[other] = (
                    State.CARRIED,
                    f"It was folded into {step.patch[:12]} by {who}.",
                )
                self._rows[other] = Row(self._patches[other], *self._foregone[other])
        how = row.reason if row.resolutions else ""
        return replace(row, state=State.RESOLVED, reason=f"Resolved by {who}. {how}".strip())

    def _pick(self, step: Step, attempt: Attempt, leader: CommitId | None) -> Row:
        patch, commit, merge = self._patches[step.patch], attempt.commit, attempt.merge
        row, tree = Row(patch, State.CARRIED, CLEAN), merge.tree
        gap = Gap.of(self._repo, merge, paths_of(self._target, commit))
        if needed := self._held.behind(gap):
            return _waiting(patch, needed)
        if step.verb is not Verb.FORCE and (found := self._held.defining(commit, attempt.tree)):
            why = f"It uses `{found[1]}`, which {found[0][:12]} defines, and waits for that."
            return Row(patch, State.WAITING, why, waits_for=found[:1])
        if merge.conflicts:
            tree, resolutions, remaining, doubt = self._by_rules(commit, merge)
            if remaining:
                why = explain_conflict(self._target, attempt, merge, remaining, gap)
                if dropped := self._dropped.behind(gap):
                    why += f" It builds on {_names(dropped)}, which is left out."
                return Row(patch, State.CONFLICT, why + doubt, None, commit, tuple(remaining))
            why = f"Resolved by rules: {explain(resolutions)}."
            why += f" Left out in: {', '.join(p)}." if (p := left_out(resolutions)) else ""
            row = Row(patch, State.RESOLVED, why, resolutions=resolutions)
        if found := self._dropped.defining(commit, attempt.tree):
            why = f" It uses `{found[1]}` from {found[0][:12]}, which is left out."
            row = replace(row, reason=row.reason + why)
        if leader and self._commits.has_on_top(leader):
            self._commits.fold(patch, tree)
            return replace(row, reason=f"{row.reason} It is folded into {leader[:12]}.")
        self._commits.add(patch, commit, tree)
        return row

    def _by_rules(
        self, commit: Commit, merge: Merge
    ) -> tuple[TreeId, tuple[Resolution, ...], Sequence[str], str]:
        """Return the resolved tree, how it came about, the paths still open, and any doubt."""
        tip = self._commits.tip
        if not self._order.use_rules:
            return merge.tree, (), merge.paths, ""
        done = resolve(self._repo, commit, tip.tree, merge, tip.sha)
        if done.remaining:
            return merge.tree, (), sorted(done.remaining), ""
        # A resolution that keeps nothing of the patch is a side chosen.
        if done.tree == tip.tree:
            return merge.tree, (), merge.paths, ""
        # What git applied by itself is checked no more than a clean patch is: it takes seconds.
        ruled = {*merge.paths, *self._repo.changed_paths(merge.tree, done.tree)}
        before = self._repo.edit_tree(done.tree, {p: self._repo.entry(tip.tree, p) for p in ruled})
        if misfits := find_misfits(self._repo, [commit.sha], before, done.tree):
            return (
                merge.tree,
                (),
                merge.paths,
                f" A resolution was found, but does not fit. {misfits[0]}",
            )
        return done.tree, done.resolutions, (), ""

    def _present_with_the_next(self, patch: Patch, merge: Merge) -> str | None:
        """Patches that rework each other conflict one by one with their own squash."""
        series, tree = [patch], self._commits.tip.tree
        paths = paths_of(self._target, patch.change)
        while merge.conflicts and len(series) < _LONGEST_SERIES:
            following = self._children.get((series[-1].change.sha,))
            if following is None or paths.isdisjoint(paths_of(self._target, following.change)):
                break
            series.append(following)
            start, end = self._repo.parent_tree(patch.change), following.change.tree
            whole = self._repo.merge_trees(start, tree, end)
            if start != end and not whole.conflicts and whole.tree == tree:
                span = f"{patch.source.sha[:12]} to {following.source.sha[:12]}"
                why = f"{self._target.name} has what {span} make together."
                self._foregone |= {one.source.sha: (State.PRESENT, why) for one in series}
                return why
        return None

    def _attempt(self, commit: Commit, merge: Merge | None = None) -> Attempt:
        tree = self._commits.tip.tree
        return Attempt(self._repo, commit, tree, merge, texts=self._texts)


def _waiting(patch: Patch, needed: Sequence[CommitId]) -> Row:
    why = f"It changes what {_names(needed)} wrote, and waits for that."
    return Row(patch, State.WAITING, why, waits_for=tuple(needed))


def _names(commits: Sequence[CommitId]) -> str:
    more = f" and {len(commits) - 3} more" if len(commits) > 3 else ""
    return ", ".join(sha[:12] for sha in commits[-3:]) + more


def _said(lines: Sequence[str]) -> str:
    texts = (line.lstrip("# ").rstrip(".") for line in lines)
    return " ".join(f"{text}." for text in texts if text)
