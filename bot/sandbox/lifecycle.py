"""How issues and PRs are numbered, labelled, closed and follow their branches."""

import re

from bot.sandbox import events, history
from bot.sandbox.records import Issue, Label, Pull, Repo, Review, User
from bot.sandbox.views import issues as views
from bot.sandbox.world import World

_CLOSING = re.compile(
    r"(?i)\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +([\w.-]+/[\w.-]+)?#([0-9]{1,9})\b"
)


def next_number(repo: Repo) -> int:
    repo.last_number = (repo.last_number or max(history.landings(repo), default=0)) + 1
    return repo.last_number


def label_named(world: World, repo: Repo, name: str) -> Label:
    return repo.labels.setdefault(name.lower(), Label(world.next_id(), name))


def set_labels(world: World, issue: Issue, labels: list[Label], user: User) -> None:
    changes = [("unlabeled", label) for label in issue.labels if label not in labels]
    changes += [("labeled", label) for label in dict.fromkeys(labels) if label not in issue.labels]
    for action, label in changes:
        if action == "labeled":
            issue.labels.append(label)
        else:
            issue.labels.remove(label)
        events.note(world, issue, action, user, label={"name": label.name, "color": label.color})
        events.changed(world, issue, action, user, label=views.label(world, issue.repo, label))


def close(world: World, issue: Issue, user: User) -> None:
    issue.closed = world.now()
    issue.repo.open_pulls.pop(issue.number, None)
    events.note(world, issue, "closed", user)
    events.changed(world, issue, "closed", user)


def close_mentioned(world: World, repo: Repo, text: str, user: User) -> None:
    """Act on "Fixes #N" in a text that has reached the default branch."""
    for name, number in _CLOSING.findall(text):
        issue = repo.issues.get(int(number))
        if issue and issue.closed is None and name.lower() in ("", repo.full_name.lower()):
            close(world, issue, user)


def mark_merged(world: World, pull: Pull, commit: str, user: User) -> None:
    pull.merged_by, pull.merge_commit = user, commit
    events.note(world, pull, "merged", user, commit_id=commit)
    close(world, pull, user)
    if pull.base == pull.repo.default_branch:
        close_mentioned(world, pull.repo, pull.body or "", user)


def set_head(pull: Pull, sha: str) -> None:
    storage = pull.repo.storage
    pull.head_sha, pull.base_sha = sha, storage.branch(pull.base) or pull.base_sha
    storage.write_ref(f"refs/pull/{pull.number}/head", sha)


def follow_head(world: World, pull: Pull, sha: str, user: User, *, forced: bool) -> None:
    before = pull.head_sha
    set_head(pull, sha)
    if forced:
        events.note(world, pull, "head_ref_force_pushed", user, commit_id=sha)
        for review in pull.reviews if world.faults.reviews_follow_force_pushes else ():
            review.commit = sha
    events.changed(world, pull, "synchronize", user, before=before, after=sha)
    dismiss_stale(world, pull, user)


def dismiss_stale(world: World, pull: Pull, user: User) -> None:
    if any(rule.dismiss_stale for rule in pull.repo.rules(pull.base)):
        for review in pull.reviews:
            if review.state == "APPROVED":
                dismiss(world, pull, review, user, None)


def dismiss(world: World, pull: Pull, review: Review, user: User, message: str | None) -> None:
    about = {"review_id": review.id, "state": review.state.lower(), "dismissal_message": message}
    review.state = "DISMISSED"
    events.note(world, pull, "review_dismissed", user, dismissed_review=about)
    announce_review(world, pull, review, "dismissed", user)


def announce_review(
    world: World, pull: Pull, review: Review, action: str, user: User, **more: object
) -> None:
    pull.updated = world.now()
    events.emit(
        world,
        pull.repo,
        f"pull_request_review.{action}",
        user,
        lambda: {
            "pull_request": views.pull(world, pull),
            "review": views.review(world, pull, review) | {"state": review.state.lower()},
            **more,
        },
    )


def set_draft(world: World, pull: Pull, user: User, *, draft: bool) -> None:
    if pull.draft != draft:
        pull.draft = draft
        events.note(world, pull, "convert_to_draft" if draft else "ready_for_review", user)
        events.changed(world, pull, "converted_to_draft" if draft else "ready_for_review", user)
