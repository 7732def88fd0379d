"""Finds commits by the words of their messages, and remembers what never changes about them."""

import re
import sys
from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from cachetools import LRUCache

from bot.git import Repository, encode
from bot.git.history import commit_ids, messages_of
from bot.git.patches import paths_of_commits
from bot.model import CommitId

MOST_COMMITS = 20_000
"""How far back the history of one branch is searched."""
_AT_ONCE = 2000
_LISTED_IDS = 400_000
_SEARCHES_BEFORE_INDEXING = 100
_ID = re.compile(rb"\b([0-9a-f]{7})[0-9a-f]*")
_NUMBER = re.compile(rb"[#/]([0-9]+)")


@dataclass
class _Page:
    """Many messages in lower case, one after the other, since one search of them all is fast."""

    text: bytes
    ends: list[int]
    commits: list[CommitId]
    searches: int = 0

    def containing(self, words: bytes) -> Iterator[CommitId]:
        self.searches += 1
        key = self.searches > _SEARCHES_BEFORE_INDEXING and (
            _ID.fullmatch(words) or _NUMBER.search(words)
        )
        if key:
            spans = [
                (self._start(index), self.ends[index]) for index in self._index.get(key[1], ())
            ]
        else:
            spans = [(0, len(self.text))]
        is_number = words[-1:].isdigit() and not words.isalnum()
        for start, end in spans:
            while (found := self.text.find(words, start, end)) >= 0:
                start = found + len(words)
                # "#12" is not in "#123".
                if not (is_number and self.text[start : start + 1].isdigit()):
                    index = bisect_right(self.ends, found)
                    yield self.commits[index]
                    start = self.ends[index]

    def _start(self, index: int) -> int:
        return self.ends[index - 1] if index else 0

    @cached_property
    def _index(self) -> dict[bytes, list[int]]:
        """The messages by the commits and the PRs that they name, which most searches are for."""
        found: dict[bytes, list[int]] = {}
        for index, end in enumerate(self.ends):
            text = self.text[self._start(index) : end]
            for key in {*_ID.findall(text), *_NUMBER.findall(text)}:
                found.setdefault(key, []).append(index)
        return found


class Catalog:
    """What has been read of one repository's commits. It can outlive any branch's tip."""

    def __init__(self) -> None:
        self.known: set[CommitId] = set()
        self.paths: dict[CommitId, frozenset[str]] = {}
        self.prints: dict[CommitId, Sequence[int]] = {}
        """Hashes of the lines that a commit changes, for a quick test of whether two overlap."""
        self.unanswered: set[tuple[tuple[CommitId, ...], str]] = set()
        """The fixes and branches on which git has failed, as it does in a partial clone."""
        self._pages: list[_Page] = []
        self._found: LRUCache[bytes, tuple[int, list[CommitId]]] = LRUCache(4096)
        self._ancestry: LRUCache[tuple[CommitId, CommitId], bool] = LRUCache(20_000)
        self._listed: LRUCache[object, dict[CommitId, None]] = LRUCache(_LISTED_IDS, len)

    def between(
        self, repo: Repository, tip: CommitId, *exclude: CommitId | None
    ) -> dict[CommitId, None]:
        """Return the commits of `tip` that none of `exclude` has, newest first."""
        key = tip, exclude
        if key not in self._listed:
            listed = commit_ids(repo, tip, list(filter(None, exclude)), limit=MOST_COMMITS)
            self._listed[key] = dict.fromkeys(listed)
        return self._listed[key]

    def is_ancestor(self, repo: Repository, older: CommitId, newer: CommitId) -> bool:
        if (older, newer) not in self._ancestry:
            self._ancestry[older, newer] = repo.is_ancestor(older, newer)
        return self._ancestry[older, newer]

    def read_messages(self, repo: Repository, commits: Iterable[CommitId]) -> None:
        unread = [sha for sha in commits if sha not in self.known]
        for start in range(0, len(unread), _AT_ONCE):
            read = dict(messages_of(repo, unread[start : start + _AT_ONCE]))
            texts = [message.lower() + b"\0" for message in read.values()]
            self._pages.append(_Page(b"".join(texts), [*accumulate(map(len, texts))], [*read]))
            self.known.update(read)

    def read_paths(self, repo: Repository, commits: Iterable[CommitId]) -> None:
        unread = [sha for sha in commits if sha not in self.paths]
        found = {
            sha: frozenset(map(sys.intern, paths)) for sha, paths in paths_of_commits(repo, unread)
        }
        self.paths.update({sha: found.get(sha, frozenset()) for sha in unread})

    def containing(self, texts: Sequence[str], among: Collection[CommitId]) -> list[CommitId]:
        """List those commits whose message was read, and has one of the texts in any case."""
        found = (sha for text in texts if text for sha in self._containing(encode(text).lower()))
        return [sha for sha in dict.fromkeys(found) if sha in among]

    def _containing(self, words: bytes) -> list[CommitId]:
        searched, found = self._found.get(words, (0, []))
        found = found + [sha for page in self._pages[searched:] for sha in page.containing(words)]
        self._found[words] = len(self._pages), found
        return found
