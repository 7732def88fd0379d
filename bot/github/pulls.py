"""Pull requests, their reviews, and merging."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from bot.github.errors import (
    GitHubError,
    HeadMoved,
    HeadUnknown,
    MergeRefused,
    PullExists,
    Unavailable,
    recast,
)
from bot.github.scope import RepoScope
from bot.github.text import edits
from bot.github.values import Pull, Review, ReviewComment
from bot.model import CommitId, TransientError

_UNKNOWN_HEAD = re.compile(
    r"head invalid|no commits between|head sha can't be blank|head ref must be a branch"
    r"|not all refs are readable"
)
_MUTATION = "mutation($id: ID!) { %s(input: {pullRequestId: $id}) { pullRequest { isDraft } } }"
_AUTO_MERGE = """
mutation($id: ID!, $head: GitObjectID, $how: PullRequestMergeMethod,
    $title: String, $rest: String) {
  enablePullRequestAutoMerge(input: {pullRequestId: $id, expectedHeadOid: $head, mergeMethod: $how,
    commitHeadline: $title, commitBody: $rest}) { pullRequest { number } }
}"""


class Pulls(RepoScope):
    def pull(self, number: int) -> Pull | None:
        """The PR with this number; None if there is none, or it is a plain issue."""
        return self._find(Pull, f"/pulls/{number}")

    def pulls(
        self, *, base: str | None = None, head: str | None = None, state: str = "open"
    ) -> Iterator[Pull]:
        """List PRs, last updated first. `head` is a branch of this repository, or OWNER:BRANCH."""
        if head and ":" not in head:
            # GitHub ignores a head that has no owner, and lists every PR.
            head = f"{self.full_name.partition('/')[0]}:{head}"
        query = {"base": base, "head": head, "state": state, "sort": "updated", "direction": "desc"}
        return self._list(Pull, "/pulls", query)

    def create_pull(
        self, *, title: str, body: str, head: str, base: str, draft: bool = False
    ) -> Pull:
        """Open a PR. Where the plan has no drafts it is an ordinary one: see its `draft`."""
        fields = edits(title, body) | {"head": head, "base": base, "draft": draft}
        try:
            data = self._api.write("POST", f"{self._root}/pulls", fields, repeatable=False)
        except GitHubError as error:
            reason = error.message.lower() if error.status == 422 else ""
            if "pull request already exists" in reason:
                raise recast(error, PullExists) from None
            if _UNKNOWN_HEAD.search(reason):
                raise recast(error, HeadUnknown) from None
            if draft and "draft" in reason:
                return self.create_pull(title=title, body=body, head=head, base=base)
            raise
        return Pull.from_github(data)

    def edit_pull(
        self,
        number: int,
        *,
        title: str | None = None,
        body: str | None = None,
        state: str | None = None,
        base: str | None = None,
    ) -> Pull:
        path = f"{self._root}/pulls/{number}"
        fields = edits(title, body, state) | ({"base": base} if base else {})
        return Pull.from_github(self._api.write("PATCH", path, fields, repeatable=True))

    def mark_ready(self, pull: Pull) -> None:
        self._api.mutate(_MUTATION % "markPullRequestReadyForReview", {"id": pull.node_id})

    def mark_draft(self, pull: Pull) -> bool:
        """Turn a PR into a draft. Returns False where the repository's plan has no drafts."""
        try:
            self._api.mutate(_MUTATION % "convertPullRequestToDraft", {"id": pull.node_id})
        except GitHubError as error:
            if "not supported" in error.message.lower():
                return False
            raise
        return True

    def enable_auto_merge(self, pull: Pull, method: str, text: tuple[str, str] | None) -> None:
        """Have GitHub merge a PR once its rules allow that. `text` is a title and the rest."""
        variables = {"id": pull.node_id, "head": pull.head_sha, "how": method.upper()}
        if text:
            variables |= {"title": text[0], "rest": text[1]}
        self._api.mutate(_AUTO_MERGE, variables)

    def reviews(self, number: int) -> list[Review]:
        """A PR's reviews, oldest first."""
        return list(self._list(Review, f"/pulls/{number}/reviews"))

    def review_comments(self, number: int) -> list[ReviewComment]:
        """The comments on a PR's files, oldest first."""
        return list(self._list(ReviewComment, f"/pulls/{number}/comments"))

    def request_reviewers(self, number: int, logins: Iterable[str]) -> list[str]:
        """Ask for reviews, and return who could be asked: collaborators, but not the author."""
        wanted = list({login.lower(): login for login in logins}.values())
        if not wanted:
            return []
        path = f"{self._root}/pulls/{number}/requested_reviewers"
        try:
            self._api.write("POST", path, {"reviewers": wanted}, repeatable=True)
        except GitHubError as error:
            if error.status != 422:
                raise
            # One who can't be asked fails the whole request, and is not named.
            alone = wanted if len(wanted) > 1 else []
            return [login for login in alone if self.request_reviewers(number, [login])]
        return wanted

    def merge(
        self,
        number: int,
        *,
        sha: CommitId,
        method: str,
        title: str | None = None,
        message: str | None = None,
    ) -> CommitId:
        """Merge if the head is still `sha`, and return the base's new tip."""
        fields: dict[str, Any] = {"sha": sha, "merge_method": method}
        if title is not None:
            fields["commit_title"] = title
        if message is not None:
            fields["commit_message"] = message
        path = f"{self._root}/pulls/{number}/merge"
        try:
            data = self._api.write("PUT", path, fields, repeatable=False)
        except GitHubError as error:
            reason = error.message.lower()
            if "base branch was modified" in reason or "merge already in progress" in reason:
                raise TransientError(str(error), retry_after=2) from None
            if error.status == 409:
                raise recast(error, HeadMoved) from None
            if type(error) is GitHubError and error.status in (403, 405, 422):
                raise recast(error, MergeRefused) from None
            raise
        if not isinstance(data, dict) or not data.get("merged") or not data.get("sha"):
            raise Unavailable(f"GitHub did not confirm the merge of #{number}")
        return CommitId(data["sha"])
