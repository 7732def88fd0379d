"""Brings a plan up to date with the patches that its old branch has now, keeping every decision."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.digests import digest
from bot.git import Commit, Repository, decode
from bot.model import CommitId
from bot.picking.carrying.keeping import Noted, Record
from bot.picking.carrying.plans import Plan, Step, Verb, interleave
from bot.picking.carrying.values import Patch, State
from bot.picking.identity import lineage


def stamp(commit: Commit) -> str:
    """Name a patch by what a rebase or a cherry-pick leaves as it is."""
    return digest(commit.author.email, commit.author.time, commit.subject)[:16]


def change_digest(repo: Repository, commit: Commit) -> str:
    """Name what a patch changes, wherever in its files that is."""
    diff = decode(repo.diff(repo.parent_tree(commit), commit.tree, context=0)).split("\n")
    return digest([line for line in diff if not line.startswith(("@@", "index "))])[:16]


def update(repo: Repository, plan: Plan, record: Record | None, patches: Sequence[Patch]) -> Plan:
    """Give every patch a line, and take out the lines of patches that have left the branch."""
    noted = {one.source: one for one in (record.patches if record else ())}
    own = {patch.source.sha: patch for patch in patches}
    successors = _successors(repo, list(noted.values()), patches)
    steps: dict[CommitId, Step] = {}
    loose: list[str] = []
    for step in plan.steps:
        earlier, patch = noted.get(step.patch), successors.get(step.patch)
        if earlier and patch:
            moved = _follow(repo, step, earlier, patch)
            steps.setdefault(moved.patch, moved)
        elif earlier and earlier.is_own:
            loose += _farewell(step)
        else:
            steps[step.patch] = step
    # A plan that comes without a record is a person's own, written for these very patches.
    is_own_work = record is None and plan.steps
    had_a_line = own.keys() if is_own_work else {one.source.sha for one in successors.values()}
    order, new = interleave(list(steps), list(own)), own.keys() - steps
    for sha in new:
        source = own[sha].source
        steps[sha] = _removed(source) if sha in had_a_line else Step(Verb.PICK, sha, source.subject)
    # A commit that a person added has no other home, so it must not leave the table unnoticed.
    for sha, one in noted.items():
        is_gone = not (one.is_own or sha in steps or sha in successors)
        if is_gone and one.state is not State.SKIPPED and repo.resolve(sha):
            order.append(sha)
            steps[sha] = _removed(repo.commit(sha))
    return Plan(
        tuple(_with_fixups([steps[sha] for sha in order], new)), (*plan.last_comments, *loose)
    )


def inherit(
    repo: Repository, earlier: Plan, record: Record, name: str, patches: Sequence[Patch]
) -> list[Step]:
    """List the lines of the last release's plan whose patches never reached it, as `name`."""
    arrived = _successors(repo, record.patches, patches)
    noted = {one.source: one for one in record.patches}
    steps = []
    for step in earlier.steps:
        last = noted.get(step.patch)
        if last is None or step.patch in arrived or not repo.resolve(step.patch):
            continue
        if last.state.is_open and step.verb is not Verb.DROP:
            note = f"# The carry onto {name} left this patch unfinished."
            steps.append(replace(step, verb=Verb.PICK, comments=(*step.comments, note)))
        elif last.is_own and (last.state is State.SKIPPED or step.verb is Verb.DROP):
            note = f"# It was left out of {name} too."
            steps.append(replace(step, verb=Verb.DROP, comments=(*step.comments, note)))
    return steps


def lost_resolutions(plan: Plan, record: Record) -> list[str]:
    """Say which resolutions of the last run an edit has taken out of a plan."""
    bare = {step.patch for step in plan.steps if not step.resolution and step.verb is not Verb.DROP}
    return [
        f"The plan no longer has the resolution of {one.source[:12]}. To get it back, write "
        f"`pick {one.source[:12]}={one.commit[:12]}` there."
        for one in record.patches
        if one.change and one.commit and one.source in bare
    ]


def _removed(commit: Commit) -> Step:
    why = "Its line was removed from the plan."
    return Step(Verb.DROP, commit.sha, why, None, (f"# {commit.subject}",))


def _successors(
    repo: Repository, noted: Sequence[Noted], patches: Sequence[Patch]
) -> dict[CommitId, Patch]:
    """Find what each patch of an earlier run is now: itself, a pick of it, or its rebased copy."""
    own = {patch.source.sha: patch for patch in patches}
    found = {one.source: own[one.source] for one in noted if one.source in own}
    missing = {one.source: one for one in noted if one.source not in own}
    by_stamp: dict[str, list[CommitId]] = defaultdict(list)
    for one in missing.values():
        by_stamp[one.stamp].append(one.source)
    for patch in patches if missing else ():
        if patch.source.sha in found:
            continue
        names = [*lineage(repo, patch.source.sha), *by_stamp[stamp(patch.source)]]
        if sha := next((name for name in names if name in missing and name not in found), None):
            found[sha] = patch
    return found


def _follow(repo: Repository, step: Step, earlier: Noted, patch: Patch) -> Step:
    moved = replace(step, patch=patch.source.sha)
    if moved == step or not (step.resolution and earlier.change):
        return moved
    if earlier.change == change_digest(repo, patch.change):
        return moved
    # The old resolution would take the place of the whole patch, and so of what is new in it.
    note = f"# The patch has changed since it was resolved as {step.resolution[:12]}."
    return replace(moved, resolution=None, comments=(*step.comments, note))


def _farewell(step: Step) -> list[str]:
    """Keep what a person wrote about a patch that is gone, as a comment."""
    if step.verb is Verb.PICK and not (step.resolution or step.comments):
        return []
    commits = "=".join(sha[:12] for sha in (step.patch, step.resolution) if sha)
    return [*step.comments, f"# No longer on the old branch: {step.verb} {commits} {step.words}"]


def _with_fixups(steps: Sequence[Step], new: Collection[CommitId]) -> list[Step]:
    """Keep each fix-up with its patch: new lines go after both, and a lone one is a pick."""
    result: list[Step] = []
    waiting: list[Step] = []
    for step in steps:
        if step.patch in new:
            waiting.append(step)
        elif step.verb is Verb.FIXUP:
            result.append(step if result else replace(step, verb=Verb.PICK))
        else:
            result += [*waiting, step]
            waiting.clear()
    return [*result, *waiting]
