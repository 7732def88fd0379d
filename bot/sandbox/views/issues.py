"""Issues, PRs and what hangs on them."""

from urllib.parse import quote

from bot.sandbox.records import (
    Comment,
    Issue,
    IssueEvent,
    Json,
    Label,
    Milestone,
    Pull,
    Reaction,
    Repo,
    Review,
)
from bot.sandbox.storage import FileChange
from bot.sandbox.views import stamp
from bot.sandbox.views.accounts import (
    app_behind,
    association,
    repo_page,
    repo_url,
    repository,
    user,
)
from bot.sandbox.world import World

REACTIONS = ("+1", "-1", "laugh", "confused", "heart", "hooray", "rocket", "eyes")


def _url(world: World, it: Issue, kind: str = "issues") -> str:
    return f"{repo_url(world, it.repo)}/{kind}/{it.number}"


def _page(world: World, it: Issue) -> str:
    return f"{repo_page(world, it.repo)}/{'pull' if isinstance(it, Pull) else 'issues'}/{it.number}"


def label(world: World, repo: Repo, it: Label) -> Json:
    return {
        "id": it.id,
        "node_id": f"LA_{it.id}",
        "url": f"{repo_url(world, repo)}/labels/{quote(it.name)}",
        "name": it.name,
        "color": it.color,
        "description": it.description,
        "default": False,
        "archived_at": None,
        "archived_by": None,
    }


def reaction(world: World, it: Reaction) -> Json:
    return {
        "id": it.id,
        "node_id": f"RE_{it.id}",
        "user": user(world, it.user),
        "content": it.content,
        "created_at": stamp(it.created),
    }


def _reaction_counts(url: str, reactions: list[Reaction]) -> Json:
    counts = {name: sum(each.content == name for each in reactions) for name in REACTIONS}
    return {"url": f"{url}/reactions", "total_count": len(reactions), **counts}


def comment(world: World, it: Comment) -> Json:
    url = f"{repo_url(world, it.issue.repo)}/issues/comments/{it.id}"
    return {
        "id": it.id,
        "node_id": f"IC_{it.id}",
        "url": url,
        "html_url": f"{_page(world, it.issue)}#issuecomment-{it.id}",
        "issue_url": _url(world, it.issue),
        "body": it.body,
        "user": user(world, it.user),
        "author_association": association(it.issue.repo, it.user),
        "created_at": stamp(it.created),
        "updated_at": stamp(it.updated),
        "performed_via_github_app": app_behind(world, it.user),
        "reactions": _reaction_counts(url, it.reactions),
    }


def event(world: World, it: IssueEvent) -> Json:
    return {
        "id": it.id,
        "node_id": f"E_{it.id}",
        "url": f"{repo_url(world, it.issue.repo)}/issues/events/{it.id}",
        "actor": user(world, it.actor),
        "event": it.event,
        "commit_id": None,
        "commit_url": None,
        "created_at": stamp(it.created),
        "performed_via_github_app": app_behind(world, it.actor),
        **it.details,
    }


def milestone(world: World, repo: Repo, it: Milestone) -> Json:
    url = f"{repo_url(world, repo)}/milestones/{it.number}"
    states = [each.state for each in repo.issues.values() if each.milestone == it]
    return {
        "id": repo.id * 1000 + it.number,
        "node_id": f"MI_{repo.id}_{it.number}",
        "number": it.number,
        "title": it.title,
        "state": it.state,
        "url": url,
        "html_url": f"{repo_page(world, repo)}/milestone/{it.number}",
        "labels_url": f"{url}/labels",
        "creator": user(world, repo.owner),
        **{f"{state}_issues": states.count(state) for state in ("open", "closed")},
        **dict.fromkeys(("created_at", "updated_at"), stamp(repo.created)),
        **dict.fromkeys(("description", "closed_at", "due_on")),
    }


def _shared(world: World, it: Issue) -> Json:
    assignees = [user(world, each) for each in it.assignees]
    return {
        "id": it.id,
        "node_id": f"{'PR' if isinstance(it, Pull) else 'I'}_{it.repo.id}_{it.number}",
        "number": it.number,
        "html_url": _page(world, it),
        "comments_url": f"{_url(world, it)}/comments",
        "state": it.state,
        "title": it.title,
        "body": it.body,
        "user": user(world, it.user),
        "author_association": association(it.repo, it.user),
        "labels": [label(world, it.repo, each) for each in it.labels],
        "assignee": assignees[0] if assignees else None,
        "assignees": assignees,
        "milestone": it.milestone and milestone(world, it.repo, it.milestone),
        "locked": False,
        "active_lock_reason": None,
        "created_at": stamp(it.created),
        "updated_at": stamp(it.updated),
        "closed_at": None if it.closed is None else stamp(it.closed),
    }


def _pull_links(world: World, it: Pull) -> Json:
    return {
        "url": _url(world, it, "pulls"),
        "html_url": _page(world, it),
        "diff_url": f"{_page(world, it)}.diff",
        "patch_url": f"{_page(world, it)}.patch",
        "merged_at": stamp(it.closed or 0) if it.merged_by else None,
    }


def issue(world: World, it: Issue) -> Json:
    url = _url(world, it)
    data = _shared(world, it) | {
        "url": url,
        "repository_url": repo_url(world, it.repo),
        "labels_url": f"{url}/labels{{/name}}",
        "events_url": f"{url}/events",
        "comments": len(it.comments),
        "reactions": _reaction_counts(url, it.reactions),
    }
    if isinstance(it, Pull):
        data |= {"draft": it.draft, "pull_request": _pull_links(world, it)}
    return data


def _side(world: World, repo: Repo, branch: str, sha: str) -> Json:
    return {
        "label": f"{repo.owner.login}:{branch}",
        "ref": branch,
        "sha": sha,
        "user": user(world, repo.owner),
        "repo": repository(world, repo),
    }


def pull(world: World, it: Pull) -> Json:
    """As in a list, without what takes git to find out."""
    url = _url(world, it, "pulls")
    links = {
        "issue": _url(world, it),
        "comments": f"{_url(world, it)}/comments",
        "commits": f"{url}/commits",
        "review_comments": f"{url}/comments",
        "review_comment": f"{repo_url(world, it.repo)}/pulls/comments{{/number}}",
        "statuses": f"{repo_url(world, it.repo)}/statuses/{it.head_sha}",
    }
    hrefs = links | {"self": url, "html": _page(world, it)}
    return {
        **_shared(world, it),
        **_pull_links(world, it),
        **{f"{name}_url": link for name, link in links.items()},
        "_links": {name: {"href": link} for name, link in hrefs.items()},
        "head": _side(world, it.head_repo, it.head, it.head_sha),
        "base": _side(world, it.repo, it.base, it.base_sha),
        "draft": it.draft,
        "merge_commit_sha": it.merge_commit,
        "requested_reviewers": [user(world, each) for each in it.reviewers],
        "requested_teams": [],
        "auto_merge": it.auto_merge
        and {
            "enabled_by": user(world, it.auto_merge.user),
            "merge_method": it.auto_merge.method,
            "commit_title": it.auto_merge.title or "",
            "commit_message": it.auto_merge.message or "",
        },
    }


def changes(it: Pull) -> tuple[FileChange, ...]:
    storage = it.repo.storage
    return storage.diff(storage.merge_base(it.base_sha, it.head_sha) or it.base_sha, it.head_sha)


def full_pull(world: World, it: Pull, mergeable_state: str = "unknown") -> Json:
    files = changes(it)
    return pull(world, it) | {
        "merged": it.merged_by is not None,
        "merged_by": user(world, it.merged_by) if it.merged_by else None,
        "mergeable": None if mergeable_state == "unknown" else mergeable_state != "dirty",
        "mergeable_state": mergeable_state,
        "maintainer_can_modify": False,
        "comments": len(it.comments),
        "review_comments": len(it.review_comments),
        "commits": len(it.repo.storage.between(it.base_sha, it.head_sha)),
        "additions": sum(file.additions for file in files),
        "deletions": sum(file.deletions for file in files),
        "changed_files": len(files),
    }


def review(world: World, of: Pull, it: Review) -> Json:
    page, url = f"{_page(world, of)}#pullrequestreview-{it.id}", _url(world, of, "pulls")
    return {
        "id": it.id,
        "node_id": f"PRR_{it.id}",
        "user": user(world, it.user),
        "author_association": association(of.repo, it.user),
        "body": it.body,
        "state": it.state,
        "commit_id": it.commit,
        "html_url": page,
        "pull_request_url": url,
        "_links": {"html": {"href": page}, "pull_request": {"href": url}},
        **({} if it.state == "PENDING" else {"submitted_at": stamp(it.submitted)}),
    }
