"""What follows when a ref moves: activity, the push event, and the PRs on either side of it."""

from bot.sandbox import events, lifecycle
from bot.sandbox.records import Activity, Pull, Repo, User
from bot.sandbox.storage import HEADS, ZERO
from bot.sandbox.views import commits
from bot.sandbox.world import World


def move(world: World, repo: Repo, ref: str, new: str, user: User, kind: str = "push") -> None:
    old = repo.storage.refs.get(ref, ZERO)
    repo.storage.write_ref(ref, new)
    _moved(world, repo, ref, old, new, user, kind)


def record_push(world: World, repo: Repo, ref: str, new: str, user: User) -> None:
    """Catch up with a ref that git has written."""
    old = repo.storage.refs.get(ref, ZERO)
    repo.storage.note_ref(ref, new)
    _moved(world, repo, ref, old, new, user, "push")


def _moved(world: World, repo: Repo, ref: str, old: str, new: str, user: User, kind: str) -> None:
    if old == new or not ref.startswith((HEADS, "refs/tags/")):
        return
    is_branch = ref.startswith(HEADS)
    if ZERO in (old, new):
        kind = "branch_creation" if old == ZERO else "branch_deletion"
    elif not is_branch or not repo.storage.is_ancestor(old, new):
        kind = "force_push"
    forced = kind == "force_push"
    events.emit(
        world, repo, "push", user, lambda: commits.push(world, repo, ref, old, new, user, forced)
    )
    if not is_branch:
        return
    repo.activity.append(Activity(world.next_id(), ref, old, new, kind, user, world.now()))
    branch = ref.removeprefix(HEADS)
    bases = [repo, repo.parent] if repo.parent else [repo]
    for pull in [pull for base in bases for pull in base.open_pulls.values()]:
        if pull.head == branch and pull.head_repo is repo:
            if new == ZERO:
                events.note(world, pull, "head_ref_deleted", user)
                lifecycle.close(world, pull, user)
            else:
                lifecycle.follow_head(world, pull, new, user, forced=forced)
    if old != ZERO:
        _base_moved(world, repo, branch, old, new, user)


def _base_moved(world: World, repo: Repo, branch: str, old: str, new: str, user: User) -> None:
    pulls = [pull for pull in repo.open_pulls.values() if pull.base == branch]
    if new == ZERO:
        for pull in pulls:
            lifecycle.close(world, pull, user)
        return
    may_close = branch == repo.default_branch and repo.issues
    arrived = repo.storage.between(old, new) if pulls or may_close else ()
    known = set(arrived)
    for pull in pulls:
        if pull.head_sha in known:
            pull.base_sha = old
            lifecycle.mark_merged(world, pull, _merge_commit(pull, arrived), user)
    for sha in arrived if may_close else ():
        lifecycle.close_mentioned(world, repo, repo.storage.commit(sha).message, user)


def _merge_commit(pull: Pull, arrived: tuple[str, ...]) -> str:
    merges = (sha for sha in arrived if pull.head_sha in pull.repo.storage.commit(sha).parents[1:])
    return next(merges, pull.head_sha)
