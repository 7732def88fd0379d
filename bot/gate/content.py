"""Names the part of a tree that a validation's result can depend on."""

import hashlib
import threading
from collections.abc import Sequence

from cachetools import LRUCache, cached

from bot.git import Repository, encode
from bot.model import TreeId
from bot.policy import path_matches


def content_of(repository: Repository, tree: TreeId, ignore_paths: Sequence[str]) -> str:
    """Return the tree's own id, or with `ignore_paths` a digest of all its other files."""
    return _digest(repository, tree, tuple(ignore_paths)) if ignore_paths else tree


# A tree's id settles its files, so the answer holds for any repository.
@cached(LRUCache(1024), key=lambda _, tree, patterns: (tree, patterns), lock=threading.Lock())
def _digest(repository: Repository, tree: TreeId, patterns: tuple[str, ...]) -> str:
    found = hashlib.sha256()
    for file in repository.changes(repository.empty_tree, tree):
        if file.after and not path_matches(patterns, [file.path]):
            found.update(encode(f"{file.after.mode} {file.after.sha} {file.path}\0"))
    return found.hexdigest()
