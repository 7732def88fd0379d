"""Squash, rebase and merge, as GitHub's button does them."""

from bot.sandbox import lifecycle, protection, refs
from bot.sandbox.records import Actor, Pull, User
from bot.sandbox.storage import HEADS, ZERO, Signature
from bot.sandbox.web import ApiError
from bot.sandbox.world import World

_SETTINGS = {
    "merge": ("allow_merge_commit", "Merge commits"),
    "squash": ("allow_squash_merge", "Squash merges"),
    "rebase": ("allow_rebase_merge", "Rebase merges"),
}


def github_signature(world: World) -> Signature:
    return Signature("GitHub", "noreply@github.com", world.now())


def _tip(pull: Pull) -> str:
    return pull.repo.storage.branch(pull.base) or pull.base_sha


def try_merge(world: World, pull: Pull) -> str:
    """Bring the test merge of an open PR up to date, and return its `mergeable_state`."""
    repo, storage, tip = pull.repo, pull.repo.storage, _tip(pull)
    if pull.tested != (tip, pull.head_sha):
        pull.tested, pull.merge_commit = (tip, pull.head_sha), None
        if tree := storage.merge(tip, pull.head_sha):
            github, message = github_signature(world), f"Merge {pull.head_sha} into {tip}\n"
            pull.merge_commit = storage.write_commit(tree, [*pull.tested], message, github, github)
            storage.write_ref(f"refs/pull/{pull.number}/merge", pull.merge_commit)
    if pull.merge_commit is None:
        return "dirty"
    if pull.draft:
        return "draft"
    if any(protection.is_behind(rule, pull) for rule in repo.rules(pull.base)):
        return "behind"
    if any(protection.merge_obstacles(pull, None, None)):
        return "blocked"
    states = {run.conclusion for run in repo.latest_checks(pull.head_sha)}
    states |= {status.state for status in repo.latest_statuses(pull.head_sha)}
    return "clean" if states <= {"success", "neutral", "skipped"} else "unstable"


def merge(
    world: World, pull: Pull, user: User, method: str, title: str | None, message: str | None
) -> str:
    repo, storage, tip = pull.repo, pull.repo.storage, _tip(pull)
    setting, name = _SETTINGS[method]
    if not repo.settings[setting]:
        raise ApiError(405, f"{name} are not allowed on this repository.")
    if pull.draft:
        raise ApiError(405, "Pull Request is still a draft")
    tree = storage.merge(tip, pull.head_sha) if pull.closed is None else None
    if tree is None:
        raise ApiError(405, "Pull Request is not mergeable")
    if obstacles := list(protection.merge_obstacles(pull, user, method)):
        raise ApiError(405, " ".join(obstacles))
    if method == "rebase":
        landed = _rebase(pull, tip, user.signature(world.now()))
    else:
        squash = method == "squash"
        default = _squash_text(pull, tip) if squash else _merge_text(pull)
        text = f"{title or default[0]}\n\n{default[1] if message is None else message}".strip()
        author = (pull.user if squash else user).signature(world.now())
        parents = [tip] if squash else [tip, pull.head_sha]
        landed = storage.write_commit(tree, parents, text, author, github_signature(world))
        repo.verified.add(landed)
    pull.base_sha = tip
    # The branch moves before any event is sent, and the PR isn't taken for one merged by a push.
    del repo.open_pulls[pull.number]
    refs.move(world, repo, HEADS + pull.base, landed, user, "pr_merge")
    lifecycle.mark_merged(world, pull, landed, user)
    disposable = pull.head_repo is repo and pull.head != repo.default_branch
    if repo.settings["delete_branch_on_merge"] and disposable and not repo.rules(pull.head):
        refs.move(world, repo, HEADS + pull.head, ZERO, user)
    return landed


def update_branch(world: World, pull: Pull, actor: Actor, user: User) -> None:
    """Merge the base into the head."""
    storage, tip, ref = pull.repo.storage, _tip(pull), HEADS + pull.head
    if pull.closed is not None or storage.is_ancestor(tip, pull.head_sha):
        raise ApiError(422, "There are no new commits on the base branch.")
    tree = storage.merge(tip, pull.head_sha)
    if tree is None:
        raise ApiError(422, "merge conflict between base and head")
    if not (actor.covers(pull.head_repo) or pull.head_repo.allows(user, "write")):
        raise ApiError(403, "user doesn't have permission to update head repository")
    message, author = f"Merge branch '{pull.base}' into {pull.head}", user.signature(world.now())
    sha = storage.write_commit(tree, [pull.head_sha, tip], message, author, github_signature(world))
    pull.repo.verified.add(sha)
    if refusal := protection.refuse_push(pull.head_repo, actor, ref, sha):
        raise ApiError(422, refusal.details or refusal.reason)
    refs.move(world, pull.head_repo, ref, sha, user)


def _merge_text(pull: Pull) -> tuple[str, str]:
    source = f"{pull.head_repo.owner.login}/{pull.head}"
    return f"Merge pull request #{pull.number} from {source}", pull.title


def _squash_text(pull: Pull, tip: str) -> tuple[str, str]:
    storage = pull.repo.storage
    commits = [storage.commit(sha) for sha in storage.between(tip, pull.head_sha)]
    commits = [commit for commit in commits if len(commit.parents) < 2]
    title, body = pull.title, "\n\n".join(f"* {commit.message.strip()}" for commit in commits)
    if len(commits) == 1:
        title, _, body = commits[0].message.partition("\n")
    others = [commit.author for commit in commits if commit.author.email != pull.user.email]
    credits = dict.fromkeys(f"Co-authored-by: {each.name} <{each.email}>" for each in others)
    body = "\n\n".join([body.strip(), "\n".join(line for line in credits if line not in body)])
    return f"{title} (#{pull.number})", body.strip()


def _rebase(pull: Pull, tip: str, committer: Signature) -> str:
    """Every commit is rewritten. Merges and empty commits are dropped."""
    storage = pull.repo.storage
    for commit in map(storage.commit, storage.between(tip, pull.head_sha)):
        if len(commit.parents) != 1:
            continue
        onto = storage.commit(tip).tree
        # A stand-in for the tip whose parent is the commit's makes that parent the merge base.
        stand_in = storage.write_commit(onto, [*commit.parents], "", committer, committer)
        tree = storage.merge(stand_in, commit.sha)
        if tree is None:
            raise ApiError(405, "This branch can't be rebased")
        if tree != onto:
            parent = tip
            tip = storage.write_commit(tree, [parent], commit.message, commit.author, committer)
            if tip == commit.sha:
                later = Signature(committer.name, committer.email, committer.time + 1)
                tip = storage.write_commit(tree, [parent], commit.message, commit.author, later)
    return tip
