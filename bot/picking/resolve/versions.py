"""Reads the versions of a conflicted file."""

from bot.git import Entry, Repository
from bot.git.lines import differences
from bot.limits import MERGED_FILE_BYTES
from bot.picking.resolve.text import Span, Versions, decode

Entries = tuple[Entry | None, Entry | None, Entry | None]


def read_versions(
    repo: Repository,
    path: str,
    entries: Entries,
    *,
    by_indentation: bool = True,
) -> Versions | None:
    """From the base's, target's and source's entries; an absent file has no lines.

    None unless all are text files: links, submodules and binary files have no lines to merge.
    """
    if not all(entry.is_file for entry in entries if entry):
        return None
    blobs = [entry.sha if entry else repo.write_blob(b"") for entry in entries]
    if any(repo.size_of(blob) > MERGED_FILE_BYTES for blob in blobs):
        return None
    contents = [repo.read_blob(blob) for blob in blobs]
    if any(b"\0" in data for data in contents):
        return None
    base, target, source = map(decode, contents)
    target_spans, source_spans = (
        tuple(
            Span(*run) for run in differences(repo, blobs[0], side, by_indentation=by_indentation)
        )
        for side in blobs[1:]
    )
    return Versions(path, base, target, source, target_spans, source_spans)
