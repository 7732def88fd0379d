"""Three-way merges without a working tree."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.git.objects import Entry
from bot.git.process import Git, GitError, decode, failure
from bot.limits import GIT_MERGE_BYTES, MIB
from bot.model import CommitId, TreeId

_SETTINGS = {
    "merge.default": "text",
    "merge.renames": "true",
    "merge.renameLimit": "7000",
    "merge.directoryRenames": "conflict",
    "merge.renormalize": "false",
    "diff.algorithm": "histogram",
    "core.bare": "true",
    "core.deltaBaseCacheLimit": "32m",
}
_HUNK = re.compile(
    rb"^<{7} [^\n]*\n(.*?)^\|{7} [^\n]*\n(.*?)^={7}\r?\n(.*?)^>{7} [^\n]*\n?",
    re.MULTILINE | re.DOTALL,
)


class TooLargeError(GitError):
    """A merge is over one of the limits on its size."""


@dataclass(frozen=True)
class Unmerged:
    """A conflicted path, with what each side has there, renames followed."""

    path: str
    base: Entry | None
    ours: Entry | None
    theirs: Entry | None
    notes: tuple[tuple[str, str], ...] = ()
    """git's kind of conflict, such as "modify/delete", and its sentence about it."""

    @property
    def kinds(self) -> frozenset[str]:
        return frozenset(kind for kind, _ in self.notes)


@dataclass(frozen=True)
class Merge:
    """What a merge made, and the paths that conflicted in it."""

    tree: TreeId
    """Files with conflicting lines hold markers."""
    conflicts: tuple[Unmerged, ...]
    ours: CommitId
    theirs: CommitId
    """The commits that were merged. The markers carry these as their labels."""

    @property
    def paths(self) -> tuple[str, ...]:
        return tuple(conflict.path for conflict in self.conflicts)


def merge_commits(
    git: Git, pairs: Sequence[tuple[CommitId, CommitId]], style: str, seconds: float | None = None
) -> list[Merge]:
    """Merge pairs of commit ids in one process, which reads the objects they share once."""
    git = git.configured({**_SETTINGS, "merge.conflictStyle": style})
    asked = "".join(f"{ours} {theirs}\n" for ours, theirs in pairs).encode()
    done = git.run("merge-tree", "--stdin", "--messages", stdin=asked, ok=None, seconds=seconds)
    if done.returncode and b" over limit " in done.stderr:
        raise TooLargeError(
            f"Both sides changed a file that is too large to merge. The limit is "
            f"{GIT_MERGE_BYTES // MIB} MiB, or about a million lines."
        )
    if done.returncode:
        raise failure("merge-tree", done.stderr)
    fields = iter(decode(done.stdout).split("\0"))
    merges = []
    for ours, theirs in pairs:
        clean, tree, conflicts = next(fields) == "1", next(fields), _conflicts(fields)
        merges.append(Merge(TreeId(tree), () if clean else conflicts, ours, theirs))
    return merges


def bounded(git: Git) -> Git:
    """Have merges raise TooLargeError for a huge file, which would take ten times its size."""
    return replace(git, variables={**git.variables, "GIT_ALLOC_LIMIT": str(GIT_MERGE_BYTES)})


def conflict_sides(marked: bytes) -> list[tuple[bytes, bytes, bytes]]:
    """Our side, the base and theirs, for each conflict in a file with diff3 markers."""
    return _HUNK.findall(marked)


def our_side(marked: bytes) -> bytes:
    """A file with diff3 markers, as if each conflict had gone our way."""
    return _HUNK.sub(rb"\1", marked)


def _conflicts(remaining: Iterator[str]) -> tuple[Unmerged, ...]:
    stages: dict[str, dict[str, Entry]] = {}
    for row in iter(remaining.__next__, ""):
        info, _, path = row.partition("\t")
        mode, sha, stage = info.split()
        stages.setdefault(path, {})[stage] = Entry(mode, sha)
    notes: dict[str, list[tuple[str, str]]] = {}
    # The list ends with an empty field, or with git's advice about submodules.
    while (count := next(remaining, "")).isdigit():
        paths = [next(remaining) for _ in range(int(count))]
        kind, sentence = next(remaining), next(remaining)
        if kind.startswith("CONFLICT"):
            for path in paths:
                notes.setdefault(path, []).append((kind[8:].strip(" ()"), sentence.strip()))
    # A conflict between directories' renames belongs to no file.
    conflicted = stages or {path: {} for path in notes or ["."]}
    return tuple(
        Unmerged(path, sides.get("1"), sides.get("2"), sides.get("3"), tuple(notes.get(path, ())))
        for path, sides in conflicted.items()
    )
