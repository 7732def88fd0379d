"""Three-way merges without a working tree."""

import re
from dataclasses import dataclass

from bot.git.objects import Entry
from bot.git.process import Git, decode, failure

_SETTINGS = {
    "merge.default": "text",
    "merge.renames": "true",
    "merge.renameLimit": "7000",
    "merge.directoryRenames": "conflict",
    "merge.renormalize": "false",
    "diff.algorithm": "histogram",
    "core.bare": "true",
}
_HUNK = re.compile(
    rb"^<{7} [^\n]*\n(.*?)^\|{7} [^\n]*\n.*?^={7}\r?\n(.*?)^>{7} ", re.MULTILINE | re.DOTALL
)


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
    tree: str
    """Files with conflicting lines hold markers."""
    conflicts: tuple[Unmerged, ...]
    ours: str
    theirs: str
    """The commits that were merged. The markers carry these as their labels."""

    @property
    def paths(self) -> tuple[str, ...]:
        return tuple(conflict.path for conflict in self.conflicts)


def merge_commits(
    git: Git, ours: str, theirs: str, style: str, seconds: float | None = None
) -> Merge:
    git = git.configured({**_SETTINGS, "merge.conflictStyle": style})
    done = git.run("merge-tree", "--write-tree", "-z", ours, theirs, ok=(0, 1), seconds=seconds)
    if not done.stdout:
        raise failure("merge-tree", done.stderr)
    tree, *fields = decode(done.stdout).split("\0")
    return Merge(tree, _conflicts(fields) if done.returncode else (), ours, theirs)


def has_agreeing_sides(marked: bytes) -> bool:
    return any(ours == theirs for ours, theirs in _HUNK.findall(marked))


def _conflicts(fields: list[str]) -> tuple[Unmerged, ...]:
    remaining = iter(fields)
    stages: dict[str, dict[str, Entry]] = {}
    for row in iter(remaining.__next__, ""):
        info, _, path = row.partition("\t")
        mode, sha, stage = info.split()
        stages.setdefault(path, {})[stage] = Entry(mode, sha)
    notes: dict[str, list[tuple[str, str]]] = {}
    # Advice about submodules may follow the last message.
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
