"""Settles one conflicted path: by its lines, or as a file that was moved or removed."""

import re
import time
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain, filterfalse
from pathlib import PurePosixPath

from bot.git import Commit, Entry, GitTimeoutError, Merge, Repository, Unmerged
from bot.git.lines import files_with, merge_attribute, missing_commits, patches, words_in
from bot.model import CommitId, Resolution, TreeId
from bot.picking.resolve.files import Merged, merge_file
from bot.picking.resolve.imports import wrapped
from bot.picking.resolve.pieces import pieces
from bot.picking.resolve.scope import same_scope
from bot.picking.resolve.syntax import relatives
from bot.picking.resolve.text import History, Lines, Versions, encode, stripped
from bot.picking.resolve.versions import Entries, read_versions
from bot.redact import printable

SECONDS = 20.0
_TELLING_CHARS = 20
_FEWEST_TELLING = 3
_AROUND = 12
_PROBES = 8
_SHOWN = 2
_HEADER = 500
_GENERATED = re.compile(
    rb"@generated|\bthis file (?:is|was) (?:auto\w*[- ]?)?generated|generated\b.*\bdo not edit",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class SettledPath:
    entries: dict[str, Entry | None]
    resolutions: list[Resolution]
    complete: bool = True


class Resolver:
    def __init__(
        self, repo: Repository, commit: Commit, tree: TreeId, merge: Merge, onto: CommitId
    ) -> None:
        self._repo = repo
        self._commit = commit
        self._base = repo.parent_tree(commit)
        self._tree = tree
        self._merge = merge
        self._onto = onto
        self._deadline = time.monotonic() + SECONDS
        self._histories: dict[str, History] = {}

    def settle(self, conflict: Unmerged) -> SettledPath | None:
        """Resolve one path if a rule can. Raises GitTimeoutError once the commit's time is up."""
        self._seconds_left()
        if conflict.kinds == {"contents"} and conflict.ours and conflict.theirs:
            return self._by_lines(conflict)
        if conflict.kinds == {"modify/delete"}:
            return self._removed_file(conflict) if conflict.ours else self._moved_file(conflict)
        return None

    def _by_lines(self, conflict: Unmerged) -> SettledPath | None:
        path, entries = conflict.path, (conflict.base, conflict.ours, conflict.theirs)
        entry = self._repo.entry(self._merge.tree, path)
        attribute = merge_attribute(self._repo, self._tree, path)
        union = attribute == "union"
        if entry is None or not (union or (conflict.base and self._is_source(entry, attribute))):
            return None
        best = None
        # Two ways to align the same changes give different conflicts.
        for by_indentation in (False,) if union else (True, False):
            file = self._read(path, entries, by_indentation=by_indentation)
            merged = file and self._merged(replace(file, union=union))
            if merged and merged.resolved and (best is None or not merged.open):
                best = merged
            if best and not best.open:
                break
        if best is None:
            return None
        return SettledPath({path: self._write(entry, best)}, _shown(path, best), not best.open)

    def _is_source(self, entry: Entry, attribute: str) -> bool:
        """Whether the file's lines can be merged. A generated one must be generated again."""
        # Whoever names a driver, or calls the file binary, says that its lines don't merge.
        if not entry.is_file or attribute not in ("unspecified", "set", "text", "union"):
            return False
        return not _GENERATED.search(self._repo.read_blob(entry.sha)[:_HEADER])

    def _removed_file(self, conflict: Unmerged) -> SettledPath | None:
        """The fix deletes a file, and the target's copy holds nothing of the target's own."""
        file = self._read(conflict.path, (conflict.base, conflict.ours, None))
        if (
            file is None
            or not stripped(file.target) - stripped(file.base) <= file.history().retired
        ):
            return None
        shown = _resolution(conflict.path, "removed-file", file.target, file.base, (), ())
        return SettledPath({conflict.path: None}, [shown])

    def _moved_file(self, conflict: Unmerged) -> SettledPath | None:
        """The fix edits a file that the target lacks, but one other file there holds its code."""
        lost = self._read(conflict.path, (conflict.base, None, conflict.theirs))
        if lost is None or not (conflict.base and conflict.theirs):
            return None
        homes = self._homes(lost)
        if len(homes) != 1 or homes[0] in self._merge.paths:
            return None
        path = homes[0]
        entry = self._repo.entry(self._merge.tree, path)
        file = self._read(path, (conflict.base, entry, conflict.theirs))
        if entry is None or file is None or conflict.base.mode != conflict.theirs.mode:
            return None
        if not self._is_source(entry, merge_attribute(self._repo, self._tree, path)):
            return None
        clean = [hunk for hunk in file.hunks() if not hunk.conflicts]
        if not all(same_scope(p, p.window[0]) for hunk in clean for p in pieces(hunk)):
            return None
        merged = self._merged(file)
        if merged is None or merged.open:
            return None
        name = f"{conflict.path} -> {path}"
        shown = [
            _resolution(name, "moved-file", hunk.target, hunk.base, hunk.source, hunk.source)
            for hunk in clean
        ]
        shown += [replace(one, rule=f"moved-file, {one.rule}") for one in _shown(name, merged)]
        return SettledPath({conflict.path: None, path: self._write(entry, merged)}, shown)

    def _homes(self, lost: Versions) -> list[str]:
        """The files that hold the fix's surroundings on the target, and only there."""
        around = (lost.base[max(s.start - _AROUND, 0) : s.end + _AROUND] for s in lost.source_spans)
        telling = {line for line in stripped(chain(*around)) if len(line) >= _TELLING_CHARS}
        if len(telling) < _FEWEST_TELLING:
            return []
        probes = sorted(telling, key=lambda line: (-len(line), line))[:_PROBES]
        suffixes = [PurePosixPath(lost.path).suffix]
        paths = files_with(self._repo, self._tree, probes, suffixes, self._seconds_left())

        def holds_most(tree: TreeId, path: str) -> bool:
            text = (self._repo.read_file(tree, path) or b"").decode(errors="surrogateescape")
            return 2 * len(telling & stripped(text.split("\n"))) > len(telling)

        # A file that the source's branch has unchanged is a sibling, not an earlier home.
        changed = set(self._repo.changed_paths(self._base, self._tree)) if paths else set()
        homes = [path for path in paths if path in changed and holds_most(self._tree, path)]
        return [path for path in homes if not holds_most(self._base, path)]

    def _read(self, path: str, entries: Entries, *, by_indentation: bool = True) -> Versions | None:
        file = read_versions(self._repo, path, entries, by_indentation=by_indentation)
        if file is None:
            return None
        statements = wrapped(path, file.base) if by_indentation else ()
        return replace(file, statements=statements, history=partial(self._history, path))

    def _merged(self, file: Versions) -> Merged | None:
        merge = self._merge
        labels = (merge.ours, self._repo.commit(merge.ours).parents[0], merge.theirs)
        return merge_file(file, partial(self._lacking, file.path), labels)

    def _write(self, entry: Entry, merged: Merged) -> Entry:
        return Entry(entry.mode, self._repo.write_blob(encode(merged.lines)))

    def _lacking(self, path: str, names: Collection[str]) -> set[str]:
        suffixes = relatives(path)
        unknown = set(names)
        # Most names are found next door, which spares reading the whole tree.
        folder = self._repo.entry(self._tree, path.rpartition("/")[0])
        for tree in (*([TreeId(folder.sha)] if folder else []), self._tree):
            unknown -= words_in(self._repo, tree, unknown, suffixes, self._seconds_left())
        return words_in(self._repo, self._base, unknown, suffixes, self._seconds_left())

    @cached_property
    def _missing(self) -> list[CommitId]:
        tips = self._commit.parents[:1]
        return missing_commits(self._repo, tips, self._onto, seconds=self._seconds_left())

    def _history(self, path: str) -> History:
        if path not in self._histories:
            found = patches(self._repo, self._missing, [path], seconds=self._seconds_left())
            self._histories[path] = History(
                added=frozenset(line for patch in found for line in patch.added),
                removed=frozenset(line for patch in found for line in patch.removed),
            )
        return self._histories[path]

    def _seconds_left(self) -> float:
        left = self._deadline - time.monotonic()
        if left <= 0:
            raise GitTimeoutError(f"Resolving took more than {SECONDS:g} s and was stopped.")
        return left


def _resolution(path: str, rule: str, *texts: Lines) -> Resolution:
    return Resolution(printable(path), rule, *(printable("".join(text)) for text in texts))


def _shown(path: str, merged: Merged) -> list[Resolution]:
    shown = []
    for hunk, proposal in merged.resolved:
        rules, target = ", ".join(proposal.rules), hunk.file.target
        result = hunk.after(proposal.edits)
        shown.append(_resolution(path, rules, hunk.target, hunk.base, hunk.source, result))
        for edit in filterfalse(hunk.holds, proposal.edits):
            # The reviewer must also see a change that went to another place.
            above, below = target[: edit.start][-_SHOWN:], target[edit.end :][:_SHOWN]
            old, new = above + target[edit.start : edit.end] + below, above + edit.lines + below
            shown.append(_resolution(path, rules, old, old, new, new))
    return shown
