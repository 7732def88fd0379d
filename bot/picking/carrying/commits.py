"""Writes the commits of a carry's branch."""

from collections.abc import Iterable
from dataclasses import replace

from bot import limits
from bot.git import Commit, Repository
from bot.model import CommitId, Person, TreeId
from bot.picking.carrying.values import Patch
from bot.picking.messages import backport_message, picked_from, split_trailers


class Commits:
    """The stack so far. A commit that an earlier run made is used again, and so keeps its id."""

    def __init__(
        self, repo: Repository, onto: CommitId, committer: Person, earlier: Iterable[Commit]
    ) -> None:
        self._repo, self._committer = repo, committer
        self._earlier = {(o.parents, o.tree, o.message, o.author): o.sha for o in earlier}
        self.tip = repo.commit(onto)
        self.carrying: dict[CommitId, CommitId] = {}
        """For each patch on the stack, the commit that has it."""
        self._in_tip: list[CommitId] = []

    def has_on_top(self, source: CommitId | None) -> bool:
        return source in self._in_tip

    def note_in_tip(self, source: CommitId) -> None:
        """Note that the last commit has this patch too, since a person has squashed them."""
        self._in_tip.append(source)
        self.carrying[source] = self.tip.sha

    def add(self, patch: Patch, picked: Commit, tree: TreeId) -> None:
        """Commit a patch as `tree`. `picked` is its change, or a person's resolution of it."""
        message = self._message(patch, picked)
        self._in_tip = [patch.source.sha]
        self._write(replace(picked, parents=(self.tip.sha,), tree=tree, message=message), patch)

    def fold(self, patch: Patch, tree: TreeId) -> None:
        """Put a fix-up into the last commit, which gains its trailer and credits its author."""
        text, trailers = split_trailers(self.tip.message)
        added = [f"(cherry picked from commit {patch.source.sha})"]
        if (author := patch.source.author).email != self.tip.author.email:
            added.append(f"Co-authored-by: {author.name} <{author.email}>")
        lines = [text, "", *trailers, *(line for line in added if line not in trailers), ""]
        self._in_tip.append(patch.source.sha)
        self._write(replace(self.tip, tree=tree, message="\n".join(lines)), None)

    def _write(self, commit: Commit, patch: Patch | None) -> None:
        author = patch.source.author if patch else commit.author
        parts = commit.parents, commit.tree, commit.message, author
        sha = self._earlier.get(parts) or self._repo.commit_tree(
            commit.tree, commit.parents, commit.message, author, self._committer
        )
        self.tip = replace(commit, sha=sha, author=author)
        self.carrying |= dict.fromkeys(self._in_tip, sha)

    def _message(self, patch: Patch, picked: Commit) -> str:
        source = patch.source
        if picked != patch.change:
            has_trailer = source.sha in picked_from(picked.message)
            return (
                picked.message
                if has_trailer
                else backport_message(replace(source, message=picked.message))
            )
        inner: list[Commit] = []
        if len(picked.parents) > 1:
            most = limits.COMMITS_PER_BACKPORT
            inner += self._repo.log(
                source.sha, exclude=source.parents[:1], merges=False, limit=most
            )
        return backport_message(source, None, inner[::-1])
