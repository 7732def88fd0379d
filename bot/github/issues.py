"""Issues, and the comments and labels that PRs share with them."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import takewhile

from bot.github.api import segment
from bot.github.scope import RepoScope, if_present
from bot.github.text import edits
from bot.github.values import Comment, Issue, IssueEvent, Milestone


class Issues(RepoScope):
    def issue(self, number: int) -> Issue | None:
        """An issue, or a PR seen as one."""
        return self._find(Issue, f"/issues/{number}")

    def issues(
        self, *, label: str | None = None, creator: str | None = None, state: str = "open"
    ) -> Iterator[Issue]:
        """List issues, newest first. PRs are among them: see `is_pull`."""
        return self._list(Issue, "/issues", {"labels": label, "creator": creator, "state": state})

    def updated_issues(self, since: datetime) -> list[Issue]:
        """The issues and PRs that have changed since then, last changed first."""
        # Without `since` the request is always the same, and so free while nothing changes.
        query = {"state": "all", "sort": "updated", "direction": "desc"}
        recent = takewhile(lambda it: it.updated_at >= since, self._list(Issue, "/issues", query))
        return if_present(lambda: list(recent)) or []

    def create_issue(self, *, title: str, body: str, labels: Iterable[str] = ()) -> Issue:
        fields = edits(title, body) | {"labels": list(labels)}
        path = f"{self._root}/issues"
        return Issue.from_github(self._api.write("POST", path, fields, repeatable=False))

    def edit_issue(
        self,
        number: int,
        *,
        title: str | None = None,
        body: str | None = None,
        state: str | None = None,
    ) -> Issue:
        path = f"{self._root}/issues/{number}"
        fields = edits(title, body, state)
        return Issue.from_github(self._api.write("PATCH", path, fields, repeatable=True))

    def issue_events(self, number: int) -> list[IssueEvent]:
        """The history of an issue or a PR, oldest first."""
        return list(self._list(IssueEvent, f"/issues/{number}/events"))

    def comment(self, comment_id: int) -> Comment | None:
        return self._find(Comment, f"/issues/comments/{comment_id}")

    def comments(self, number: int) -> list[Comment]:
        """The comments on an issue or a PR, oldest first."""
        return list(self._list(Comment, f"/issues/{number}/comments"))

    def recent_comments(self, since: datetime) -> Iterator[Comment]:
        """The repository's comments that were written or edited since then, last edited first."""
        # In this order an edit during the paging repeats a comment, where the other would skip one.
        query = {"sort": "updated", "direction": "desc"}
        return self._list(Comment, "/issues/comments", {"since": since, **query})

    def create_comment(self, number: int, body: str) -> Comment:
        path = f"{self._root}/issues/{number}/comments"
        data = self._api.write("POST", path, edits(None, body), repeatable=False)
        return Comment.from_github(data)

    def delete_comment(self, comment_id: int) -> None:
        path = f"{self._root}/issues/comments/{comment_id}"
        if_present(lambda: self._api.write("DELETE", path, repeatable=True))

    def react(self, comment_id: int, content: str = "eyes") -> None:
        """Put a reaction on a comment, unless the comment was deleted."""
        path = f"{self._root}/issues/comments/{comment_id}/reactions"
        if_present(lambda: self._api.write("POST", path, {"content": content}, repeatable=True))

    def add_labels(self, number: int, labels: Iterable[str]) -> None:
        if names := list(labels):
            path = f"{self._root}/issues/{number}/labels"
            self._api.write("POST", path, {"labels": names}, repeatable=True)

    def add_assignees(self, number: int, logins: Iterable[str]) -> None:
        """Assign these people. GitHub leaves out those who can't be assigned."""
        if names := list(logins):
            path = f"{self._root}/issues/{number}/assignees"
            self._api.write("POST", path, {"assignees": names}, repeatable=True)

    def open_milestones(self) -> Iterator[Milestone]:
        return self._list(Milestone, "/milestones")

    def set_milestone(self, number: int, milestone: Milestone) -> None:
        path = f"{self._root}/issues/{number}"
        self._api.write("PATCH", path, {"milestone": milestone.number}, repeatable=True)

    def remove_label(self, number: int, label: str) -> None:
        """Take a label off, if it is there."""
        path = f"{self._root}/issues/{number}/labels/{segment(label)}"
        if_present(lambda: self._api.write("DELETE", path, repeatable=True))
