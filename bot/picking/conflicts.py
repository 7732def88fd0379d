"""Makes a conflict readable: labels on its markers, and a sentence where markers can't tell."""

import re
from collections.abc import Iterable, Sequence

from bot.git import Commit, Entry, Merge, Repository, Unmerged, encode
from bot.model import CommitId, Conflict, TreeId
from bot.picking.messages import pull_number
from bot.redact import printable

_MARKER = re.compile(rb"^(<{7,}|\|{7,}|>{7,}) ([0-9a-f]{4,64})(:[^\r\n]*)?(?=\r?$)", re.MULTILINE)
_OPENING = re.compile(rb"^<{7} ", re.MULTILINE)
_SUBJECT_CHARS = 60
_NAMED_PATHS = 5


def label_markers(
    repo: Repository,
    tree: TreeId,
    merge: Merge,
    paths: Iterable[str],
    commit: Commit,
    target: str,
    first: Commit | None = None,
) -> TreeId:
    """Replace the ids that git put on the markers, which are those of throwaway commits.

    `first` is where the merged change starts, if that is before `commit`.
    """
    source = f"{commit.sha[:12]} ({commit.subject[:_SUBJECT_CHARS]})"
    labels = {
        merge.ours: target,
        repo.commit(merge.ours).parents[0]: f"before {(first or commit).sha[:12]}",
        merge.theirs: source,
    }

    def relabel(marker: re.Match[bytes]) -> bytes:
        for sha, label in labels.items():
            if sha.startswith(marker[2].decode()):
                return marker[1] + b" " + encode(label.replace("\r", " ")) + (marker[3] or b"")
        return marker[0]

    edits: dict[str, Entry | None] = {}
    for path in paths:
        entry = repo.entry(tree, path)
        if entry and entry.is_file:
            data = _MARKER.sub(relabel, repo.read_blob(entry.sha))
            edits[path] = Entry(entry.mode, repo.write_blob(data))
    return repo.edit_tree(tree, edits)


def has_markers(repo: Repository, tree: TreeId, unmerged: Unmerged) -> bool:
    """Whether the merge left markers in a file, beyond the like lines that either side had."""

    def count(entry: Entry | None) -> int:
        return len(_OPENING.findall(repo.read_blob(entry.sha))) if entry and entry.is_file else 0

    sides = max(count(unmerged.ours), count(unmerged.theirs))
    return count(repo.entry(tree, unmerged.path)) > sides


def describe(
    repo: Repository,
    tree: TreeId,
    merge: Merge,
    unmerged: Unmerged,
    commit: Commit,
    target: str,
    onto: CommitId | None,
) -> Conflict:
    """Put a conflict in words. With `onto`, also find out why the target lacks a file."""
    marked = has_markers(repo, tree, unmerged)
    ours, theirs = unmerged.ours, unmerged.theirs
    if ours and theirs and ours.is_submodule and theirs.is_submodule:
        detail = (
            f"Both sides moved this submodule: {target} to {ours.sha}, the fix to {theirs.sha}."
        )
    elif "modify/delete" in unmerged.kinds and ours is None:
        detail = f"The fix edits this file, which {target} lacks."
        detail += _why_missing(repo, unmerged.path, commit, onto) if onto else ""
    elif "modify/delete" in unmerged.kinds:
        detail = f"The fix deletes this file, which differs on {target}."
    elif "binary" in unmerged.kinds:
        detail = f"Both sides changed this binary file. It is left as {target} has it."
    elif other := [text for kind, text in unmerged.notes if kind != "contents"]:
        detail = other[0].partition("): ")[2] or other[0]
        # After a tilde the id is part of a file's name.
        names: dict[str, str] = {merge.ours: target, merge.theirs: "the fix"}
        detail = re.sub(f"(?<!~)({'|'.join(names)})", lambda found: names[found[1]], detail)
    else:
        detail = "" if marked else f"Both sides changed its link or mode. It is as {target} has it."
    return Conflict(printable(unmerged.path), commit.sha, marked, printable(detail))


def conflict_reason(conflicts: Sequence[Conflict]) -> str:
    named = [
        f"{one.path} ({one.detail.removesuffix('.')})" if one.detail else one.path
        for one in conflicts[:_NAMED_PATHS]
    ]
    more = f" and {len(conflicts) - len(named)} more" if len(conflicts) > len(named) else ""
    return f"Conflicts in {', '.join(named)}{more}."


def _why_missing(repo: Repository, path: str, commit: Commit, onto: CommitId) -> str:
    for one in repo.log(commit.parents[0], exclude=[onto], paths=[path]):
        if repo.entry(one.tree, path) and not any(repo.entry(p, path) for p in one.parents):
            return f" It was added by {_name(one)}."
    for one in repo.log(onto, exclude=[commit.sha], paths=[path], limit=1):
        return f" It was removed there by {_name(one)}."
    return ""


def _name(commit: Commit) -> str:
    number = pull_number(commit.message)
    return commit.sha[:12] + (f" (PR {number})" if number else "")
