"""Puts changes onto a target, commit by commit, without a working tree."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from bot import limits
from bot.git import Commit, GitError, GitTimeoutError, Merge, Repository, Signature
from bot.git.merges import TooLargeError
from bot.model import (
    Change,
    CommitId,
    Conflict,
    Misfit,
    Person,
    Pick,
    Resolution,
    Status,
    TransientError,
    TreeId,
)
from bot.picking.conflicts import conflict_reason, describe, label_markers
from bot.picking.content import Attempt
from bot.picking.fitting import find_misfits
from bot.picking.messages import backport_message, join_messages
from bot.picking.prerequisites import find_prerequisites
from bot.picking.presence import Target
from bot.picking.resolve import resolve
from bot.picking.resolve.explaining import explain, left_out
from bot.picking.reuse import Reusable, find_reusable
from bot.redact import printable

ConflictMode = Literal["propose", "markers", "refuse"]

_TRACED_FILES = 20


@dataclass(frozen=True)
class _Step:
    commit: Commit
    change: Change


def pick(
    repo: Repository,
    changes: Sequence[Change],
    onto: CommitId,
    *,
    committer: Person,
    conflicts: ConflictMode = "propose",
    search: bool = False,
    nearby: Sequence[str] = (),
    target_name: str = "",
) -> Pick:
    """Put `changes` onto the commit `onto`, writing objects but no ref.

    After a conflict, `search` also looks for prerequisites, and for a backport to reuse.
    """
    owners = {sha: change for change in reversed(changes) for sha in change.commits}
    order = list(dict.fromkeys(sha for change in changes for sha in change.commits))
    if len(order) > limits.COMMITS_PER_BACKPORT:
        most = limits.COMMITS_PER_BACKPORT
        return Pick(Status.REFUSED, f"A backport can have at most {most} commits; this has more.")
    steps = [_Step(repo.commit(sha), owners[sha]) for sha in order]
    target = Target(repo, onto, printable(target_name))
    series = _Series(target, committer, propose=conflicts == "propose")
    try:
        for index, step in enumerate(steps):
            series.add(step, steps[index + 1 :])
    except TooLargeError as error:
        return Pick(Status.REFUSED, f"{error} Pick it in a clone, with `git cherry-pick -x`.")
    result = series.result()
    if misfits := _misfits(repo, order, target, result):
        plain = pick(
            repo, changes, onto, committer=committer, conflicts="markers", target_name=target_name
        )
        why = f"{plain.reason} A resolution was found, but it does not fit. {misfits[0]}"
        result = replace(plain, reason=why, misfits=misfits)
    if search and result.status in (Status.CONFLICT, Status.RESOLVED):
        wanted = [step.commit.sha for step in steps if step.commit.sha not in series.present]
        if nearby and conflicts != "refuse":
            with _optional():
                reusable = find_reusable(repo, wanted, target.tip.sha, nearby)
                reused = reusable and _reuse(target, reusable, owners, committer)
                if reused and not _misfits(repo, order, target, reused):
                    result = reused
        with _optional():
            needed = find_prerequisites(repo, wanted, target.tip.sha)
            result = replace(result, prerequisites=needed)
    if conflicts == "refuse" and result.status is Status.CONFLICT:
        return replace(result, commit=None)
    return result


def _misfits(
    repo: Repository, sources: Sequence[CommitId], target: Target, made: Pick
) -> tuple[Misfit, ...]:
    """Why a resolution must not be proposed. A clean pick is git's own, and is checked later."""
    if made.commit is None or made.status is not Status.RESOLVED:
        return ()
    return find_misfits(repo, sources, target.tip.tree, repo.tree_of(made.commit))


def write_backport(
    repo: Repository,
    commit: Commit,
    change: Change,
    tree: TreeId,
    parent: CommitId,
    committer: Person,
) -> CommitId:
    """Write the commit that carries `commit` as `tree`, with its author and message."""
    message = _message(repo, commit, change)
    return repo.commit_tree(tree, [parent], message, commit.author, Signature.now(committer))


class _Series:
    """The commits made so far. A conflict is committed with its markers, and the rest go on top."""

    def __init__(self, target: Target, committer: Person, *, propose: bool) -> None:
        self._target = target
        self._repo = target.repo
        self._committer = committer
        self._propose = propose
        self._tip = target.tip.sha
        self._tree = target.tip.tree
        self._conflicts: dict[str, Conflict] = {}
        self._resolutions: list[Resolution] = []
        self._resolved = False
        # Since the last gap in the sources: each commit, and the tree that it was put on.
        self._run: list[tuple[Commit, TreeId]] = []
        self.present: dict[CommitId, str] = {}

    def add(self, step: _Step, later: Sequence[_Step]) -> None:
        commit = step.commit
        if commit.sha in self.present:
            return
        if self._run and commit.parents[:1] != (self._run[-1][0].sha,):
            self._run.clear()
        self._run.append((commit, self._tree))
        merge = self._repo.apply_within_limits(commit, self._tree)
        if why := self._target.evidence(
            Attempt(self._repo, commit, self._tree, merge, number=step.change.number)
        ):
            self.present[commit.sha] = why
        elif not (merge.conflicts and self._present_together(commit, later)):
            self._tree = self._settle(commit, merge) if merge.conflicts else merge.tree
            self._tip = write_backport(
                self._repo, commit, step.change, self._tree, self._tip, self._committer
            )

    def result(self) -> Pick:
        skipped = " ".join(dict.fromkeys(self.present.values()))
        resolutions = tuple(self._resolutions)
        how = explain(resolutions)
        if paths := left_out(resolutions):
            how += f". Left out in: {', '.join(paths)}"
        if self._conflicts:
            conflicts = tuple(self._conflicts.values())
            others = f"Other conflicts were resolved: {how}." if how else ""
            reason = " ".join(filter(None, (conflict_reason(conflicts), others, skipped)))
            return Pick(Status.CONFLICT, reason, self._tip, conflicts, resolutions)
        if self._tree == self._target.tip.tree:
            together = f"Together these commits change nothing on {self._target.name}."
            why = skipped if self._tip == self._target.tip.sha else together
            return Pick(Status.PRESENT, f"Already present. {why}".strip())
        if self._resolved:
            reason = f"Conflicts were resolved: {how}. {skipped}".strip()
            return Pick(Status.RESOLVED, reason, self._tip, resolutions=resolutions)
        return Pick(Status.CLEAN, skipped, self._tip)

    def _present_together(self, commit: Commit, later: Sequence[_Step]) -> bool:
        """Commits that rework each other conflict one by one with their own squashed backport."""
        chain = [commit]
        for earlier, following in pairwise([commit, *(step.commit for step in later)]):
            if following.parents[:1] != (earlier.sha,):
                break
            chain.append(following)
        if len(chain) == 1:
            return False
        whole = self._repo.merge_trees(self._repo.parent_tree(commit), self._tree, chain[-1].tree)
        if whole.conflicts or whole.tree != self._tree:
            return False
        why = (
            f"{self._target.name} has what {commit.sha[:12]} to {chain[-1].sha[:12]} make together."
        )
        self.present.update(dict.fromkeys((one.sha for one in chain), why))
        return True

    def _settle(self, commit: Commit, merge: Merge) -> TreeId:
        repo, name = self._repo, self._target.name
        if len({*self._conflicts, *merge.paths}) > limits.CONFLICTING_FILES:
            raise TooLargeError(
                f"It conflicts in {len({*self._conflicts, *merge.paths}):,} files, "
                f"and the limit is {limits.CONFLICTING_FILES}."
            )
        tree, remaining = merge.tree, frozenset(merge.paths)
        again = [path for path in merge.paths if printable(path) in self._conflicts]
        if self._propose and not again:
            with _optional():
                done = resolve(repo, commit, self._tree, merge, self._target.tip.sha)
                # A resolution that keeps nothing of the fix is a side chosen.
                if done.remaining or done.tree != self._tree:
                    tree, remaining = done.tree, done.remaining
                    self._resolutions += done.resolutions
                    self._resolved = True
        for unmerged in merge.conflicts:
            if unmerged.path in remaining:
                # Each missing file's story takes a walk through history.
                onto = self._target.tip.sha if len(self._conflicts) < _TRACED_FILES else None
                found = describe(repo, tree, merge, unmerged, commit, name, onto)
                first = self._conflicts.setdefault(found.path, found)
                if unmerged.theirs and unmerged.theirs.is_submodule:
                    self._conflicts[found.path] = replace(first, detail=found.detail)
        tree = label_markers(repo, tree, merge, remaining, commit, name)
        return self._unnest(tree, again, commit) if again else tree

    def _unnest(self, tree: TreeId, paths: Sequence[str], commit: Commit) -> TreeId:
        """Rather than markers inside markers, show one conflict with the commits so far."""
        starts = {one.sha: (one, before) for one, before in self._run}
        for path in paths:
            conflict = self._conflicts[printable(path)]
            if conflict.has_markers and conflict.commit in starts:
                first, before = starts[conflict.commit]
                whole = self._repo.merge_trees(self._repo.parent_tree(first), before, commit.tree)
                if path in whole.paths:
                    tree = self._repo.edit_tree(tree, {path: self._repo.entry(whole.tree, path)})
                    tree = label_markers(
                        self._repo, tree, whole, [path], commit, self._target.name, first
                    )
        return tree


@contextmanager
def _optional() -> Iterator[None]:
    """Help with a conflict reads far more history than the pick, which stands without it."""
    try:
        yield
    except GitError as error:
        if isinstance(error, TransientError) and not isinstance(error, GitTimeoutError):
            raise


def _reuse(
    target: Target, found: Reusable, owners: dict[CommitId, Change], committer: Person
) -> Pick:
    repo, tip = target.repo, target.tip.sha
    for sources, tree in found.steps:
        commits = [repo.commit(sha) for sha in sources]
        message = join_messages([_message(repo, one, owners.get(one.sha)) for one in commits])
        tip = repo.commit_tree(tree, [tip], message, commits[0].author, committer)
    return Pick(Status.RESOLVED, found.reason, tip, resolutions=found.resolutions)


def _message(repo: Repository, commit: Commit, change: Change | None) -> str:
    merged: list[Commit] = []
    if len(commit.parents) > 1:
        inner = repo.log(
            commit.sha, exclude=commit.parents[:1], merges=False, limit=limits.COMMITS_PER_BACKPORT
        )
        merged = list(inner)[::-1]
    return backport_message(commit, change, merged)
