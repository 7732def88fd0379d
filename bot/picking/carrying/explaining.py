"""Finds out what stands in a patch's way: a patch that was held back, or a change on the target."""

from collections import defaultdict
from collections.abc import Sequence

from bot import limits
from bot.git import Commit, GitError, Merge
from bot.git.lines import words_in
from bot.git.patches import lines_of_commits
from bot.model import CommitId, TransientError, TreeId
from bot.names import quoted
from bot.picking.conflicts import conflict_reason, describe
from bot.picking.content import Attempt
from bot.picking.needs import Gap, defined_names, used_names
from bot.picking.presence import Target
from bot.picking.texts import Texts

_NAMED = 3
_CODE = (
    ".py",
    ".c",
    ".cc",
    ".cpp",
    ".cu",
    ".cuh",
    ".h",
    ".hpp",
    ".hip",
    ".rs",
    ".go",
    ".js",
    ".ts",
)


class Absent:
    """Some patches that are not on the stack, and which of them a later one builds on."""

    def __init__(self, target: Target, texts: Texts) -> None:
        self._target, self._texts = target, texts
        self._patches: dict[CommitId, Commit] = {}
        self._by_path: dict[str, list[CommitId]] = defaultdict(list)
        self._by_name: dict[bytes, CommitId] = {}
        self._missing: set[bytes] = set()

    def add(self, source: CommitId, change: Commit) -> None:
        self._patches[source] = change
        for path in paths_of(self._target, change):
            self._by_path[path].append(source)
        self._by_name = (
            dict.fromkeys(defined_names(self._texts.lines_of(change)), source) | self._by_name
        )

    def behind(self, gap: Gap) -> list[CommitId]:
        """List those that wrote the lines in which a pick conflicts."""
        touching = {sha for path in gap.paths for sha in self._by_path.get(path, ())}
        return [
            sha
            for sha, change in self._patches.items()
            if sha in touching
            and gap.is_closed_by(paths_of(self._target, change), self._texts.lines_of(change))
        ]

    def undone_by(self, change: Commit) -> list[CommitId]:
        """List those whose lines a change takes back. Without them it seems to be present."""
        lines = self._texts.lines_of(change) if self._patches else set()
        opposite = {line._replace(added=not line.added) for line in lines}
        touching = {sha for line in lines for sha in self._by_path.get(line.path, ())}
        return [
            sha
            for sha, other in self._patches.items()
            if sha in touching and not opposite.isdisjoint(self._texts.lines_of(other))
        ]

    def defining(self, change: Commit, tree: TreeId) -> tuple[CommitId, str] | None:
        """Find one that defines a name which a change uses, and which `tree` has nowhere."""
        used = used_names(self._texts.lines_of(change)) if self._by_name else set()
        names = used & self._by_name.keys()
        if unknown := [name.decode() for name in names - self._missing]:
            try:
                there = words_in(self._target.repo, tree, unknown, _CODE, limits.GIT_SECONDS)
            except GitError as error:
                if isinstance(error, TransientError):
                    raise
                # A partial clone may lack files, and a doubt holds nothing back.
                there = set(unknown)
            self._missing |= {name.encode() for name in unknown if name not in there}
            self._by_name = {k: v for k, v in self._by_name.items() if k.decode() not in there}
        name = min(names & self._missing, default=None)
        return (self._by_name[name], name.decode()) if name else None


def paths_of(target: Target, commit: Commit) -> frozenset[str]:
    repo, known = target.repo, target.catalog.paths
    if not known.get(commit.sha):
        known[commit.sha] = frozenset(repo.changed_paths(repo.parent_tree(commit), commit.tree))
    return known[commit.sha]


def explain_conflict(
    target: Target, attempt: Attempt, merge: Merge, paths: Sequence[str], gap: Gap
) -> str:
    """Say where a patch conflicts, and which of the target's commits it has to be adapted to."""
    repo, commit = target.repo, attempt.commit
    unmerged = (one for one in merge.conflicts if one.path in paths)
    conflicts = [
        describe(repo, merge.tree, merge, one, commit, target.name, None) for one in unmerged
    ]
    sentences = [conflict_reason(conflicts)]
    changed = lines_of_commits(repo, target.touching(gap.paths), sorted(gap.paths))
    weights = {sha: weight for sha, lines in changed if (weight := gap.caused_by(lines))}
    if causes := sorted(weights, key=weights.__getitem__, reverse=True)[:_NAMED]:
        named = ", ".join(f"{sha[:12]} {quoted(repo.commit(sha).subject)}" for sha in causes)
        sentences.append(f"It has to be adapted to what {target.name} changed there, in {named}.")
    if other := target.namesake(attempt):
        sentences.append(
            f"{other.sha[:12]} on {target.name} names it, but makes other changes: "
            "if that replaces it, drop it."
        )
    return " ".join(sentences)
