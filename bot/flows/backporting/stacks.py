"""Finds the open backport that a request needs, so that its PR can stand on that one's branch."""

from collections.abc import Iterator, Sequence

from bot.flows.context import Context
from bot.flows.values.backports import Footing, Source
from bot.git import Merge, Repository
from bot.git.patches import changed_lines
from bot.github import Pull
from bot.model import CommitId, Person, Pick
from bot.picking.identity import carried_by, carriers
from bot.picking.needs import Gap
from bot.picking.pick import pick


def find_footing(
    ctx: Context, source: Source, target: str, stuck: Pick, branches: dict[str, CommitId]
) -> tuple[Footing, Pick] | None:
    """Choose the open backport that best makes up for what a conflicting pick lacks."""
    mirror, onto = ctx.mirror, branches[target]
    paths, gaps = (
        {conflict.path for conflict in stuck.conflicts},
        _gaps(mirror, source, stuck, onto),
    )
    found = []
    for height, pull in _open_backports(ctx, source, target, branches):
        head = branches[pull.head_ref]
        start = mirror.merge_base(onto, head) or onto
        its_paths = mirror.changed_paths(start, head)
        if paths.isdisjoint(its_paths) or any(
            carriers(mirror, change, onto, {head: head}) for change in source.changes
        ):
            continue
        made = pick(
            *(mirror, source.changes, head),
            committer=ctx.me.committer,
            conflicts="markers",
            target_name=target,
        )
        lines = changed_lines(mirror, start, head)
        helps = len(made.conflicts) < len(stuck.conflicts) or (
            _came_first(mirror, source, start, head)
            and any(gap.is_closed_by(its_paths, lines) for gap in gaps)
        )
        if made.commit and helps:
            # Of two that leave it conflicting, the upper one has all that the lower one has.
            rank = len(made.conflicts), -height if made.conflicts else height, pull.number
            found.append((rank, Footing(pull.number, pull.head_ref, head), made))
    return min(found, key=lambda each: each[0])[1:] if found else None


def replay(
    repo: Repository, old_base: CommitId, head: CommitId, base: CommitId, committer: Person
) -> CommitId | None:
    """Move some commits to another base. Return None unless git applies each as it is."""
    if repo.is_ancestor(old_base, base) and not repo.merge(base, head).conflicts:
        return head
    tip = repo.commit(base)
    for commit in repo.commits_between(old_base, head):
        merge = repo.apply(commit, tip.tree)
        if merge.conflicts or merge.tree == tip.tree:
            return None
        made = repo.commit_tree(merge.tree, [tip.sha], commit.message, commit.author, committer)
        tip = repo.commit(made)
    return tip.sha


def _open_backports(
    ctx: Context, source: Source, target: str, branches: dict[str, CommitId]
) -> Iterator[tuple[int, Pull]]:
    """Yield the open backports for a target, each with the number of those below it."""

    def is_usable(pull: Pull) -> bool:
        is_ours = not pull.is_from_fork and ctx.is_me(pull.author)
        is_backport = is_ours and "<!-- pickgate:backport " in pull.body
        # That leaves out this backport itself, and with it all that stand on it.
        return is_backport and pull.head_ref in branches and pull.head_ref != source.branch(target)

    level = list(filter(is_usable, ctx.api.pulls(base=target)))
    others = list(filter(is_usable, ctx.api.pulls())) if level else []
    for height in range(len(others) + 1):
        yield from ((height, pull) for pull in level)
        heads = {pull.head_ref for pull in level}
        level = [pull for pull in others if pull.base_ref in heads]


def _gaps(repo: Repository, source: Source, stuck: Pick, onto: CommitId) -> Sequence[Gap]:
    conflicting = {conflict.commit for conflict in stuck.conflicts}
    commits = [repo.commit(sha) for sha in source.commits if sha in conflicting]
    merges: Sequence[Merge] = repo.apply_each(commits, repo.tree_of(onto)) if commits else ()
    return [
        Gap.of(repo, merge, repo.changed_paths(repo.parent_tree(commit), commit.tree))
        for commit, merge in zip(commits, merges, strict=True)
    ]


def _came_first(repo: Repository, source: Source, start: CommitId, head: CommitId) -> bool:
    """Tell whether a branch has a pick of a commit that the source was written on top of."""
    picked = filter(repo.resolve, carried_by(repo, start, head))
    return any(repo.is_ancestor(sha, source.commits[-1]) for sha in picked)
