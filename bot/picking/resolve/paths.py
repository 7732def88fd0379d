"""Settles one conflicted path: by its lines, or as a file that was moved or removed."""

import re
import time
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import filterfalse

from bot.git import Commit, Entry, GitTimeoutError, Merge, Repository, Unmerged
from bot.git.lines import merge_attribute, missing_commits, patches
from bot.model import CommitId, Resolution, TreeId
from bot.picking.resolve.absent import (
    Absent,
    absent_changes,
    only,
    surroundings,
    telling,
)
from bot.picking.resolve.explaining import LEFT_OUT
from bot.picking.resolve.files import Merged, merge_file
from bot.picking.resolve.imports import wrapped
from bot.picking.resolve.kinds import is_test_or_doc
from bot.picking.resolve.pieces import pieces
from bot.picking.resolve.scope import same_scope
from bot.picking.resolve.searching import Search
from bot.picking.resolve.text import History, Lines, Span, Versions, encode, stripped
from bot.picking.resolve.versions import Entries, read_versions
from bot.redact import printable

SECONDS = 20.0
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
        self._tree = tree
        self._merge = merge
        self._onto = onto
        self._deadline = time.monotonic() + SECONDS
        self._search = Search(repo, repo.parent_tree(commit), tree, self._seconds_left)
        self._histories: dict[str, History] = {}

    def settle(self, conflict: Unmerged) -> SettledPath | None:
        """Resolve one path if a rule can. Raises GitTimeoutError once the commit's time is up."""
        self._seconds_left()
        if conflict.kinds == {"contents"} and conflict.ours and conflict.theirs:
            return self._by_lines(conflict)
        if conflict.kinds == {"modify/delete"}:
            return self._removed_file(conflict) if conflict.ours else self._absent_file(conflict)
        if (
            conflict.kinds == {"directory rename suggested"}
            and conflict.theirs
            and not conflict.ours
        ):
            # git has put the file where the rest of its folder is, and only wants that confirmed.
            return SettledPath({}, [_resolution(conflict.path, "moved-folder")])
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
            found = file and self._settle_file(replace(file, union=union), entry, conflict)
            if found and found.resolutions and (best is None or found.complete):
                best = found
            if best and best.complete:
                break
        return best

    def _settle_file(self, file: Versions, entry: Entry, conflict: Unmerged) -> SettledPath | None:
        """Send each change whose passage the file lacks after it, and merge the rest here."""
        left_out, moving, stuck = [], defaultdict(list), set()
        for absent in () if file.union else absent_changes(file):
            can_go = absent.depends and not _lives_on(file, absent)
            can_go = can_go and self._may_leave_out(file, absent.passage)
            found = self._search.look_for(file, absent.passage, everywhere=can_go)
            if found.home:
                moving[found.home].append(absent.span)
            elif found.is_somewhere:
                stuck.add(absent.span.start)
            elif can_go:
                left_out.append(absent.span)
        entries: dict[str, Entry | None] = {}
        shown = [_left_out(file, span) for span in left_out]
        gone = set(left_out)
        for home, spans in moving.items():
            if moved := self._move(only(file, spans), home, "moved-code"):
                entries |= moved.entries
                shown += moved.resolutions
                gone.update(spans)
            else:
                stuck.update(span.start for span in spans)
        rest = only(file, (span for span in file.source_spans if span not in gone))
        merged = self._merged(replace(rest, elsewhere=frozenset(stuck)))
        if gone and (merged is None or merged.open):
            # A person who finishes the file must find the whole of the fix in it.
            stuck.update(span.start for spans in moving.values() for span in spans)
            entries, shown = {}, []
            merged = self._merged(replace(file, elsewhere=frozenset(stuck)))
        if merged is None:
            return None
        entries[file.path] = self._write(entry, merged)
        return SettledPath(entries, shown + _shown(file.path, merged), not merged.open)

    def _may_leave_out(self, file: Versions, passage: Lines) -> bool:
        """Whether a passage is of a test or a doc, and came in commits that the target lacks."""
        wanted = telling(passage)
        if not (wanted and is_test_or_doc(file.path) and self._changes_the_product):
            return False
        return wanted <= stripped(file.history().added)

    @cached_property
    def _changes_the_product(self) -> bool:
        """A fix of tests or docs alone is about them, and nothing of it can be spared."""
        paths = self._repo.changed_paths(self._repo.parent_tree(self._commit), self._commit.tree)
        return not all(map(is_test_or_doc, paths))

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

    def _absent_file(self, conflict: Unmerged) -> SettledPath | None:
        """The fix edits a file that the target lacks: its code is elsewhere, or came later."""
        lost = self._read(conflict.path, (conflict.base, None, conflict.theirs))
        if lost is None or not (conflict.base and conflict.theirs):
            return None
        passage = surroundings(lost)
        can_go = self._may_leave_out(lost, passage)
        found = self._search.look_for(lost, passage, everywhere=can_go)
        if can_go and not found.is_somewhere:
            shown = [_left_out(lost, span) for span in lost.source_spans]
            is_lost = not self._search.has_namesake(lost.path)
            return SettledPath({conflict.path: None}, shown) if is_lost else None
        if not found.home or conflict.base.mode != conflict.theirs.mode:
            return None
        moved = self._move(lost, found.home, "moved-file")
        return moved and replace(moved, entries={conflict.path: None, **moved.entries})

    def _move(self, lost: Versions, path: str, rule: str) -> SettledPath | None:
        """Make a file's changes in the other file that holds their passages, all or none."""
        entry = self._repo.entry(self._merge.tree, path)
        if entry is None or path in self._merge.paths:
            return None
        base, source = (
            Entry(entry.mode, self._repo.write_blob(encode(side)))
            for side in (lost.base, lost.source)
        )
        file = self._read(path, (base, entry, source))
        if not (file and self._is_source(entry, merge_attribute(self._repo, self._tree, path))):
            return None
        clean = [hunk for hunk in file.hunks() if not hunk.conflicts]
        if not all(same_scope(p, p.window[0]) for hunk in clean for p in pieces(hunk)):
            return None
        merged = self._merged(file)
        if merged is None or merged.open:
            return None
        name = f"{lost.path} -> {path}"
        shown = [
            _resolution(name, rule, hunk.target, hunk.base, hunk.source, hunk.source)
            for hunk in clean
        ]
        shown += [replace(one, rule=f"{rule}, {one.rule}") for one in _shown(name, merged)]
        return SettledPath({path: self._write(entry, merged)}, shown)

    def _read(self, path: str, entries: Entries, *, by_indentation: bool = True) -> Versions | None:
        file = read_versions(self._repo, path, entries, by_indentation=by_indentation)
        if file is None:
            return None
        statements = wrapped(path, file.base) if by_indentation else ()
        return replace(file, statements=statements, history=partial(self._history, path))

    def _merged(self, file: Versions) -> Merged | None:
        merge = self._merge
        labels = (merge.ours, self._repo.commit(merge.ours).parents[0], merge.theirs)
        return merge_file(file, labels)

    def _write(self, entry: Entry, merged: Merged) -> Entry:
        return Entry(entry.mode, self._repo.write_blob(encode(merged.lines)))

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


def _lives_on(file: Versions, absent: Absent) -> bool:
    """Whether the target has the passage, or a changed line of it, in another part of the file."""
    wanted, old = telling(absent.passage), file.base[absent.span.start : absent.span.end]
    return 2 * len(wanted & file.own_lines) > len(wanted) or bool(telling(old) & file.own_lines)


def _resolution(path: str, rule: str, *texts: Lines) -> Resolution:
    return Resolution(printable(path), rule, *(printable("".join(text)) for text in texts))


def _left_out(file: Versions, span: Span) -> Resolution:
    old, new = file.base[span.start : span.end], file.source[span.new_start : span.new_end]
    return _resolution(file.path, LEFT_OUT, (), old, new, ())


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
