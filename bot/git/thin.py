"""A stand-in for a mirror that has not been fetched yet, which gives a first pick its quick start.

It begins with the last commits of each branch, and no files. Before each question it fetches what
the answer depends on, so that the answer is the one that the whole mirror would give. A conflict,
or a question that it does not know, has the whole mirror fetched.
"""

import re
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from bot import limits
from bot.git.merges import Merge, merge_commits
from bot.git.mirror import BRANCHES, Mirror
from bot.git.needs import Need, need_of, walk_is_whole
from bot.git.process import Git, GitError, decode, encode
from bot.git.remote import MissingRefError, Pushed, PushFaultError, Remote, TransferError, Update
from bot.git.signing import SigningKey
from bot.model import CommitId, TransientError, TreeId

# The last is git's word for all commits.
_DEPTHS = (64, 512, 2**31 - 1)
# Past this many small fetches, one large one is quicker.
_MOST_FETCHES = 40
_ID = re.compile(r"[0-9a-f]{40}")
_COMMITS_ONLY, _WITHOUT_FILES = "tree:0", "blob:none"


class ThinMirror(Mirror):
    """Stands in for the mirror at `home` until the end of its `with` block, for one thread."""

    def __init__(self, home: Path, signing_key: SigningKey | None = None) -> None:
        self._home = home
        self._folder = tempfile.TemporaryDirectory(prefix="pickgate-")
        self._depths = list(_DEPTHS)
        self._asked: dict[Remote, dict[str, None]] = {}
        self._fetches = 0
        self.is_whole = False
        super().__init__(Path(self._folder.name, "thin.git"), signing_key)
        self._unchecked = self.git
        self.git = replace(self.git, before=self._provide_for)

    def __exit__(self, *_: object) -> None:
        self.close()
        self._folder.cleanup()

    def fetch(
        self, remote: Remote, refspecs: Sequence[str] = (BRANCHES,), *, prune: bool = False
    ) -> None:
        if self.is_whole:
            super().fetch(remote, refspecs, prune=prune)
        elif refspecs:
            self._fetch_commits(remote, refspecs, *["--prune"] * prune)
            self._asked.setdefault(remote, {}).update(dict.fromkeys(refspecs))

    def push(self, remote: Remote, updates: Sequence[Update]) -> dict[str, Pushed]:
        try:
            return super().push(remote, updates)
        except TransferError as error:
            if self.is_whole or (isinstance(error, PushFaultError) and error.settled):
                raise
            # git sends all that it can't see the server has, and so fails if a target has moved.
            before = self.branches()
            self.fetch(remote)
            if self.branches() == before:
                raise
        return super().push(remote, updates)

    def holds(self, commit: str) -> bool:
        return super()._read(f"{commit}^{{commit}}") is not None

    def expect(self, commits: Sequence[CommitId], targets: Sequence[CommitId]) -> None:
        if self.is_whole or len(commits) > limits.COMMITS_PER_BACKPORT:
            return
        steps = [(self.parent_tree(one), one.tree) for one in map(self.commit, commits)]
        onto = [self.commit(target).tree for target in targets]
        self._get([*onto, *(tree for step in steps for tree in step)])
        self._get(blob for step in steps for blob in self._blobs_to_merge(*step, onto))

    # Questions that need less than the git commands behind them

    def is_ancestor(self, ancestor: str, descendant: str) -> bool:
        asked = ("merge-base", "--is-ancestor", "--end-of-options", ancestor, descendant)
        is_seen = not self.is_whole and self._unchecked.run(*asked, ok=None).returncode == 0
        return is_seen or super().is_ancestor(ancestor, descendant)

    def read_blob(self, sha: str) -> bytes:
        self._get([sha])
        return super().read_blob(sha)

    def merge(self, base: str, head: str) -> Merge:
        pair = self.commit(base).sha, self.commit(head).sha
        if not self.is_whole and (fork := self.merge_base(*pair)):
            self._get_for_merge(*(self.commit(one).tree for one in (fork, *pair)))
        return self._merged(lambda: merge_commits(self._merger(), [pair], "merge"))[0]

    def _fork(self, base: TreeId, ours: TreeId, theirs: TreeId) -> tuple[CommitId, CommitId]:
        self._get_for_merge(base, ours, theirs)
        return super()._fork(base, ours, theirs)

    def _merge_all(
        self,
        pairs: list[tuple[CommitId, CommitId]],
        seconds: float | None = None,
        is_bounded: bool = False,
    ) -> list[Merge]:
        merge_all = super()._merge_all
        return self._merged(lambda: merge_all(pairs, seconds, is_bounded))

    def _merger(self) -> Git:
        return self._unchecked

    def _merged(self, merge: Callable[[], list[Merge]]) -> list[Merge]:
        """git fails, and does not guess, when a merge needs a file that is missing."""
        try:
            merges = merge()
        except GitError as error:
            if self.is_whole or isinstance(error, TransientError):
                raise
            self._become_whole()
            return merge()
        if any(one.conflicts for one in merges):
            self._become_whole()
        return merges

    def _read(self, name: str) -> tuple[str, str, bytes] | None:
        read = super()._read
        if self.is_whole:
            return read(name)
        rev, _, kind = name.partition("^{")
        if kind == "tree}" and (commit := read(f"{rev}^{{commit}}")):
            self._get([commit[2].split(maxsplit=2)[1].decode()])
        elif kind == "tree}" and not read(name) and rev in self._trees_of_commits():
            self._get([rev])
        is_ref = re.fullmatch(r"refs/[^~^:]+", rev) is not None
        # Among more commits, a short id may be ambiguous.
        if not (is_ref or _ID.fullmatch(rev) or read(f"refs/heads/{rev}")):
            self._deepen_until(lambda: False)
        if kind == "commit}":
            self._deepen_until(lambda: is_ref or read(name) is not None)
        elif not (is_ref or read(name)):
            self._become_whole()
        return read(name)

    # Fetching more

    def _provide_for(self, args: Sequence[str]) -> None:
        match Need.NOTHING if self.is_whole else need_of(args):
            case Need.WALK:
                self._deepen_until(lambda: walk_is_whole(self._unchecked, args, self._edge()))
            case Need.COMMITS:
                self._deepen_until(lambda: False)
            case Need.DIFFERENCE:
                trees = [self.tree_of(name) for name in args[-3:-1]]
                if "--raw" not in args:
                    self._get(self._blobs_to_merge(trees[0], trees[1], []))
            case Need.EVERYTHING:
                self._become_whole()

    def _edge(self) -> set[str]:
        """The commits whose parents have not been fetched."""
        file = self.path / "shallow"
        return set(file.read_text().split()) if file.exists() else set()

    def _trees_of_commits(self) -> list[str]:
        return self._unchecked.text("log", "--all", "--format=%T").split()

    def _deepen_until(self, is_enough: Callable[[], bool]) -> None:
        while len(self._depths) > 1 and self._edge() and not is_enough():
            del self._depths[0]
            for remote, refspecs in self._asked.items():
                self._fetch_commits(remote, list(refspecs))

    def _get_for_merge(self, base: TreeId, ours: TreeId, theirs: TreeId) -> None:
        self._get([base, ours, theirs])
        self._get(self._blobs_to_merge(base, theirs, [ours]))

    def _blobs_to_merge(
        self, base: TreeId, theirs: TreeId, onto: Sequence[TreeId]
    ) -> Iterator[str]:
        changes = self.changes(base, theirs)
        entries = [entry for change in changes for entry in (change.before, change.after)]
        for ours in onto:
            there = {change: self.entry(ours, change.path) for change in changes}
            entries += there.values()
            if any(change.before and not entry for change, entry in there.items()):
                # git will look among the new files for the one that this has become.
                moved = (one for one in self.changes(base, ours) if not one.before)
                entries += (one.after for one in moved)
        yield from (entry.sha for entry in entries if entry and not entry.is_submodule)

    def _get(self, objects: Iterable[str]) -> None:
        """Fetch those of these trees and files that are missing. A tree comes without its files."""
        if self.is_whole or not (missing := self._missing(objects)):
            return
        self._fetches += 1
        for remote in self._asked if self._fetches <= _MOST_FETCHES else ():
            with suppress(MissingRefError):
                self._transfer(remote, missing, _WITHOUT_FILES)
                return
        self._become_whole()

    def _missing(self, objects: Iterable[str]) -> list[str]:
        asked = "".join(f"{sha}\n" for sha in dict.fromkeys(objects)).encode()
        rows = self._unchecked.text("cat-file", "--batch-check", stdin=asked).split("\n")
        return [row.split()[0] for row in rows if row.endswith(" missing")]

    def _fetch_commits(self, remote: Remote, refspecs: Sequence[str], *options: str) -> None:
        self._transfer(remote, refspecs, _COMMITS_ONLY, f"--depth={self._depths[0]}", *options)
        # A running git remembers where the history ended.
        self.close()

    def _transfer(
        self, remote: Remote, wanted: Sequence[str], leaving_out: str, *options: str
    ) -> None:
        # Only this one git knows where missing objects come from, so no other fetches unasked.
        settings = {"url": remote.url, "promisor": "true", "partialCloneFilter": leaving_out}
        git = self._unchecked.configured({f"remote.thin.{k}": v for k, v in settings.items()})
        if leaving_out == _WITHOUT_FILES:
            # The server would take a commit that we have for one whose files we have.
            git = git.configured({"fetch.negotiationAlgorithm": "noop"})
        stderr = self._fetch(git, remote, wanted, f"--filter={leaving_out}", *options, name="thin")
        if stderr is not None:
            raise remote.error("fetch", stderr)

    def _become_whole(self) -> None:
        """Fetch the real mirror, or wait for whoever is doing so, and borrow its objects."""
        if self.is_whole:
            return
        with Mirror(self._home) as home:
            for remote, refspecs in self._asked.items():
                home.fetch(remote, list(refspecs))
            # A branch may have been force-pushed since the first look.
            tips = decode(self._unchecked.run("rev-parse", "--all").stdout).split()
            if lost := [tip for tip in tips if not home.holds(tip)]:
                home.fetch(next(iter(self._asked)), lost)
        (self.path / "objects/info/alternates").write_bytes(encode(f"{home.path}/objects\n"))
        edge = home.path / "shallow"
        (self.path / "shallow").unlink(missing_ok=True)
        if edge.exists():
            (self.path / "shallow").write_bytes(edge.read_bytes())
        self.close()
        self.is_whole = True
