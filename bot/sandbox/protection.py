"""What branch protection, rulesets and the workflows permission forbid."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.sandbox.records import Actor, Protection, Pull, Repo, User
from bot.sandbox.storage import EMPTY_TREE, HEADS, ZERO

_WORKFLOWS = ".github/workflows"
_UNSIGNED = "Commits must have verified signatures."
_QUEUE = "Changes must be made through the merge queue"


@dataclass(frozen=True)
class Refusal:
    reason: str
    """What git shows in brackets after the ref."""
    details: str = ""


def _binding(repo: Repo, branch: str, user: User | None) -> Iterator[Protection]:
    for rule in repo.rules(branch):
        bypassed = rule.ruleset and user is not None and user.login in rule.bypass
        if not bypassed and (rule.enforce_admins or not repo.allows(user, "admin")):
            yield rule


def _needs_pull(rule: Protection, user: User | None) -> bool:
    return rule.approvals is not None and not (user and user.login in rule.bypass)


def _restricted(rule: Protection, repo: Repo, user: User | None) -> Iterator[str]:
    listed = rule.pushers is None or (user and user.login in rule.pushers)
    if not listed and (rule.ruleset or not repo.allows(user, "admin")):
        yield "You're not authorized to push to this branch."


def _missing_checks(rule: Protection, repo: Repo, sha: str) -> Iterator[str]:
    results = [(each.context, each.state) for each in repo.latest_statuses(sha)]
    results += [(run.name, run.conclusion or "pending") for run in repo.latest_checks(sha)]
    for name in rule.checks:
        states = {state for each, state in results if each == name}
        if not states:
            yield f'Required status check "{name}" is expected.'
        elif bad := states - {"success", "neutral", "skipped"}:
            state = "in progress" if bad == {"pending"} else "failing"
            yield f'Required status check "{name}" is {state}.'


def _missing_reviews(rule: Protection, pull: Pull) -> Iterator[str]:
    verdicts = {
        review.user: review.state
        for review in pull.reviews
        if review.state not in ("COMMENTED", "PENDING") and pull.repo.allows(review.user, "write")
    }
    states = list(verdicts.values())
    if "CHANGES_REQUESTED" in states:
        yield "Changes were requested by reviewers with write access."
    elif states.count("APPROVED") < (rule.approvals or 0):
        needed = "1 approving review is" if rule.approvals == 1 else "approving reviews are"
        count = "" if rule.approvals == 1 else f"{rule.approvals} "
        yield f"At least {count}{needed} required by reviewers with write access."


def is_behind(rule: Protection, pull: Pull) -> bool:
    tip = pull.repo.storage.branch(pull.base) or pull.base_sha
    return rule.strict and not pull.repo.storage.is_ancestor(tip, pull.head_sha)


def merge_obstacles(pull: Pull, user: User | None, method: str | None) -> Iterator[str]:
    """Why this user can't merge in this way; with neither, what would stop anybody."""
    repo = pull.repo
    for rule in _binding(repo, pull.base, user):
        yield from _restricted(rule, repo, user) if user else ()
        yield from _missing_reviews(rule, pull) if _needs_pull(rule, user) else ()
        yield from _missing_checks(rule, repo, pull.head_sha)
        if is_behind(rule, pull):
            yield "Head branch is not up to date with the base branch."
        if rule.merge_queue and method:
            yield _QUEUE
        if rule.linear_history and method == "merge":
            yield "This branch must not contain merge commits."
        if rule.signed_commits and method == "rebase":
            yield "Base branch requires signed commits. Rebase merges cannot be signed by GitHub."
        elif rule.signed_commits and not (method == "squash" and user is pull.user):
            commits = repo.storage.between(pull.base_sha, pull.head_sha)
            yield from () if all(map(repo.is_verified, commits)) else (_UNSIGNED,)


def _pull_merged_by(repo: Repo, branch: str, old: str, new: str) -> Pull | None:
    """The PR that this push merges, with the very result that GitHub would have made."""
    commit = repo.storage.commit(new)
    for pull in repo.open_pulls.values():
        if pull.base == branch and not pull.draft:
            merges = commit.parents == (old, pull.head_sha)
            if new == pull.head_sha or (
                merges and repo.storage.merge(old, pull.head_sha) == commit.tree
            ):
                return pull
    return None


def _push_obstacles(
    rule: Protection, repo: Repo, user: User | None, branch: str, new: str
) -> Iterator[str]:
    storage = repo.storage
    yield from _restricted(rule, repo, user)
    old = storage.branch(branch)
    if new == ZERO:
        yield from () if rule.allow_deletions else ("Cannot delete this branch",)
        return
    if old is None:
        return
    if not rule.allow_force_pushes and not storage.is_ancestor(old, new):
        yield "Cannot force-push to this branch"
    commits = storage.between(old, new)
    if rule.linear_history and any(len(storage.commit(sha).parents) > 1 for sha in commits):
        yield "This branch must not contain merge commits."
    if rule.signed_commits and not all(map(repo.is_verified, commits)):
        yield _UNSIGNED
    if rule.merge_queue:
        yield _QUEUE
    pull = _pull_merged_by(repo, branch, old, new)
    if _needs_pull(rule, user):
        no_pull = ("Changes must be made through a pull request.",)
        yield from _missing_reviews(rule, pull) if pull else no_pull
    if missing := list(_missing_checks(rule, repo, new)):
        vouched = pull is not None and not is_behind(rule, pull)
        yield from _missing_checks(rule, repo, pull.head_sha) if pull and vouched else missing


def _changed_workflow(repo: Repo, ref: str, new: str) -> str | None:
    """A workflow file that the push changes to something that no branch has."""
    storage = repo.storage

    def files(commit: str) -> set[tuple[str, str]]:
        folder = storage.entry(commit, _WORKFLOWS)
        entries = storage.entries(folder.sha if folder and folder.kind == "tree" else EMPTY_TREE)
        return {(entry.name, entry.sha) for entry in entries}

    commit = storage.resolve(new)
    changed = files(commit) if commit else set()
    for known in (storage.resolve(ref), *storage.branches().values()):
        if changed and known:
            changed -= files(known)
    return f"{_WORKFLOWS}/{min(changed)[0]}" if changed else None


def refuse_push(repo: Repo, actor: Actor, ref: str, new: str) -> Refusal | None:
    lacks_permission = actor.installation and not actor.holds("workflows:write")
    if lacks_permission and new != ZERO and (path := _changed_workflow(repo, ref, new)):
        return Refusal(
            f"refusing to allow a GitHub App to create or update workflow `{path}` "
            "without `workflows` permission"
        )
    if not ref.startswith(HEADS):
        return None
    branch = ref.removeprefix(HEADS)
    if new == ZERO and branch == repo.default_branch:
        return Refusal(f"refusing to delete the current branch: {ref}")
    if new != ZERO and repo.storage.resolve(new) != new:
        return Refusal("failed to update ref: a branch must point at a commit")
    for rule in _binding(repo, branch, actor.user):
        if found := "".join(
            f"- {x}\n" for x in _push_obstacles(rule, repo, actor.user, branch, new)
        ):
            if rule.ruleset:
                title = f"error: GH013: Repository rule violations found for {ref}.\n"
                return Refusal("push declined due to repository rule violations", title + found)
            title = f"error: GH006: Protected branch update failed for {ref}.\n"
            return Refusal("protected branch hook declined", title + found)
    return None
