"""Takes what people have done on a carry's branch into its plan, so that no rebuild loses it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from bot.git import Commit, Repository
from bot.model import CommitId
from bot.picking.carrying.keeping import Record, Shelf
from bot.picking.carrying.patches import find_cancelled, find_patches
from bot.picking.carrying.plans import Plan, Step, Verb
from bot.picking.carrying.updating import stamp
from bot.picking.carrying.values import CarryError, Patch, State
from bot.picking.markers import left_markers
from bot.picking.messages import picked_from
from bot.picking.texts import Texts

_FIXUP = "fixup! "


def is_taken_in(repo: Repository, shelf: Shelf, head: CommitId, onto: CommitId) -> bool:
    """Tell whether a branch at this commit has nothing that the plan does not know of."""
    if any(record.head == head for record in shelf.records()):
        return True
    return any(repo.is_ancestor(head, tip) for tip in (onto, *shelf.tips))


def harvest(
    repo: Repository,
    plan: Plan,
    shelf: Shelf,
    head: CommitId,
    onto: CommitId,
    patches: Mapping[CommitId, Patch],
) -> Plan:
    """Read a pick of a patch as its resolution, and any other commit as one more patch."""
    records = list(shelf.records())
    bases = [onto, *filter(repo.resolve, dict.fromkeys(record.onto for record in records))]
    commits = [patch.change for patch in find_patches(repo, head, bases)]
    made = {one.commit for record in records for one in record.patches}
    on_branch = {one.sha for one in repo.log(head, exclude=bases)}
    taken = on_branch - {one.sha for one in repo.log(head, exclude=[*bases, *shelf.tips])}
    finder = _Finder(patches)
    steps = {step.patch: step for step in plan.steps}
    states = {one.source: one.state for record in reversed(records) for one in record.patches}
    fresh = [one for one in commits if one.sha not in made and one.sha not in taken]
    for commit in _without_markers(repo, fresh, finder):
        if named := finder.patches_in(commit):
            step = steps[named[0]]
            current = (
                repo.commit(step.resolution) if step.resolution else patches[step.patch].change
            )
            # A conflicting patch may pick cleanly on top of what the person has put before it.
            was_stuck = states.get(step.patch) is State.CONFLICT
            if was_stuck or len(named) > 1 or not _is_plain_pick(repo, commit, current):
                step = replace(step, resolution=commit.sha)
            steps[step.patch] = replace(step, verb=Verb.PICK) if step.verb is Verb.DROP else step
        else:
            steps = _with_added(steps, commit, patches)
    listed = [sha for commit in commits for sha in finder.patches_in(commit)]
    if revived := {sha for sha in listed if states.get(sha) is State.CANCELLED}:
        steps |= _without_reverts(repo, steps, patches, revived)
    if listed and records and not any(record.head in on_branch for record in records):
        rewritten = max(records, key=lambda run: sum(o.commit in on_branch for o in run.patches))
        if not (repo.resolve(rewritten.head) and repo.is_ancestor(rewritten.head, head)):
            return replace(plan, steps=_as_rewritten(list(steps.values()), rewritten, listed))
    return replace(plan, steps=tuple(steps.values()))


class _Finder:
    """Tells which patches a commit carries: by its trailers, or by author, date and subject."""

    def __init__(self, patches: Mapping[CommitId, Patch]) -> None:
        self._patches = patches
        self._by_stamp = {stamp(patch.source): sha for sha, patch in patches.items()}

    def patches_in(self, commit: Commit) -> list[CommitId]:
        named = [sha for sha in picked_from(commit.message) if sha in self._patches]
        # A patch that is itself a pick of another one hands that trailer down.
        handed_down = {
            sha for one in named for sha in picked_from(self._patches[one].source.message)
        }
        if own := [sha for sha in dict.fromkeys(named) if sha not in handed_down]:
            return own
        same = commit.sha if commit.sha in self._patches else self._by_stamp.get(stamp(commit))
        return [same] if same else []


def _without_markers(repo: Repository, commits: Sequence[Commit], finder: _Finder) -> list[Commit]:
    """Join a commit that has conflict markers with the next ones, which take them out."""
    result: list[Commit] = []
    marked: list[str] = []
    for commit in commits:
        if not marked:
            result.append(commit)
        elif finder.patches_in(commit) or repo.parent_tree(commit) != result[-1].tree:
            break
        else:
            first = result.pop()
            signed = first.author, commit.committer
            joined = repo.commit_tree(commit.tree, first.parents, first.message, *signed)
            result.append(repo.commit(joined))
        marked = left_markers(repo, repo.parent_tree(result[-1]), commit.tree, result[-1:])
    if marked:
        raise CarryError(
            f"The commit {result[-1].sha[:12]} on the carry's branch leaves conflict markers in "
            f"{', '.join(marked[:5])}. Amend it, or take them out in the next commit."
        )
    return result


def _is_plain_pick(repo: Repository, commit: Commit, source: Commit) -> bool:
    merge = repo.apply(source, repo.parent_tree(commit))
    is_same = not merge.conflicts and merge.tree == commit.tree
    return is_same and _own_words(commit) == _own_words(source)


def _own_words(commit: Commit) -> list[str]:
    lines = (line.strip() for line in commit.message.split("\n"))
    return [line for line in lines if line and not picked_from(line)]


def _with_added(
    steps: Mapping[CommitId, Step], commit: Commit, patches: Mapping[CommitId, Patch]
) -> dict[CommitId, Step]:
    """Add a person's own commit at the end, or after the patch that `git commit --fixup` named."""
    order = list(steps.values())
    place, verb = len(order), Verb.PICK
    meant = commit.subject.removeprefix(_FIXUP) if commit.subject.startswith(_FIXUP) else None
    for index, step in enumerate(order):
        is_meant = step.patch in patches and patches[step.patch].source.subject == meant
        if is_meant or (verb is Verb.FIXUP and index == place and step.verb is Verb.FIXUP):
            place, verb = index + 1, Verb.FIXUP
    order.insert(place, Step(verb, commit.sha, commit.subject))
    return {step.patch: step for step in order}


def _without_reverts(
    repo: Repository,
    steps: Mapping[CommitId, Step],
    patches: Mapping[CommitId, Patch],
    revived: Collection[CommitId],
) -> dict[CommitId, Step]:
    """Drop the reverts that would take a person's picks of cancelled patches out again."""
    note, dropped = "# What it reverts was picked onto the carry's branch.", {}
    for undone, revert in find_cancelled(repo, [*patches.values()], Texts(repo)):
        step = steps[revert.source.sha]
        is_wanted = all(patch.source.sha in revived for patch in undone)
        if is_wanted and step.patch not in revived and step.verb is not Verb.DROP:
            dropped[step.patch] = replace(step, verb=Verb.DROP, comments=(*step.comments, note))
    return dropped


def _as_rewritten(
    steps: Sequence[Step], run: Record, listed: Sequence[CommitId]
) -> tuple[Step, ...]:
    """Follow a rebase of the branch: drop what it dropped, and take its order."""
    had = {one.source for one in run.patches if one.commit}
    by_patch = {step.patch: step for step in steps}
    kept = [sha for sha in dict.fromkeys(listed) if sha in had]
    in_order, staying, gone = iter(kept), {*kept}, had - {*kept}
    note = "# Its commit was taken off the carry's branch."
    result = []
    for step in steps:
        if step.patch in gone and step.verb is not Verb.DROP:
            result.append(replace(step, verb=Verb.DROP, comments=(*step.comments, note)))
        else:
            result.append(by_patch[next(in_order)] if step.patch in staying else step)
    return tuple(result)
