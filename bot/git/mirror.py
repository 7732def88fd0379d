"""The bot's own bare copy of a repository on a server."""

import fcntl
import re
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from bot import limits
from bot.git.answers import remembered
from bot.git.merges import Merge
from bot.git.objects import FileChange, Signature
from bot.git.process import Git, GitError, encode
from bot.git.remote import (
    Pushed,
    PushFaultError,
    Refused,
    Remote,
    Update,
    is_passing_fault,
    parse_push,
)
from bot.git.repository import Repository, create_bare
from bot.git.signing import Sign, SigningKey
from bot.model import CommitId, Person, TransientError, TreeId

_T = TypeVar("_T")
BRANCHES = "+refs/heads/*:refs/heads/*"
_DAMAGE = re.compile(
    r"corrupt|bad object|object file .* is empty|inflate:|bad config|not a git repository"
    r"|packed-refs|did not send all necessary objects|unable to read|could not read [0-9a-f]{40}"
    r"|does not match index|index file .* is too small|unresolved deltas|reference broken"
    r"|missing (?:blob|tree|commit)|invalid sha1 pointer",
    re.IGNORECASE,
)
# Real histories have these, and fetching again would not mend them.
_OLD_FLAWS = (
    "badDate badDateOverflow badEmail badName badTimezone missingEmail missingNameBeforeEmail "
    "missingSpaceBeforeDate missingSpaceBeforeEmail multipleAuthors treeNotSorted zeroPaddedDate"
)
_GC_SETTINGS = {
    "gc.auto": "2000",
    "gc.autoDetach": "false",
    "gc.pruneExpire": "3.days.ago",
    # Refs belong to whoever fetches.
    "gc.packRefs": "false",
    "gc.reflogExpire": "never",
    "gc.reflogExpireUnreachable": "never",
}
_UPKEEP_LEFTOVERS = ("gc.pid", "gc.pid.lock", "objects/info/**/*.lock")


class Mirror(Repository):
    """A copy of a repository on a server, made on first use. Threads and processes may share it."""

    def __init__(self, path: Path | str, signing_key: SigningKey | None = None) -> None:
        self._signing_key = signing_key
        self._sign: Sign | None = None
        super().__init__(path)

    @staticmethod
    def is_filled(path: Path) -> bool:
        """Whether a first fetch into the mirror at this path has finished."""
        return (path / "packed-refs").exists() or any(path.glob("refs/heads/*"))

    def holds(self, commit: str) -> bool:
        """Whether a commit is here, so that it need not be fetched."""
        return self.resolve(commit) is not None

    def expect(self, commits: Sequence[CommitId], targets: Sequence[CommitId]) -> None:
        """Take note that these commits are about to be picked, in case their files are missing."""

    def close(self) -> None:
        self._sign = None
        super().close()

    def commit_tree(
        self,
        tree: TreeId,
        parents: Sequence[CommitId],
        message: str,
        author: Person | Signature,
        committer: Person | Signature,
    ) -> CommitId:
        """Write a commit, which is signed if its committer has the signing key's address."""
        unsigned = super().commit_tree(tree, parents, message, author, committer)
        if not (self._signing_key and committer.email == self._signing_key.email):
            return unsigned
        with self._lock:
            data = self._require(unsigned, "commit")[1]
            self._sign = self._sign or self._resources.enter_context(self._signing_key.opened())
            return CommitId(self._write("commit", self._sign(data)))

    def changes(self, before: str, after: str) -> list[FileChange]:
        ask = super().changes
        return list(self._remembered("changes", before, after, lambda *pair: tuple(ask(*pair))))

    def merge(self, base: str, head: str) -> Merge:
        return self._remembered("merge", base, head, super().merge)

    def merge_base(self, left: str, right: str) -> CommitId | None:
        return self._remembered("merge base", left, right, super().merge_base)

    def _remembered(self, kind: str, left: str, right: str, ask: Callable[[str, str], _T]) -> _T:
        try:
            made = (self.path / "HEAD").stat()
        except OSError:
            return ask(left, right)
        # A shallow history may grow, and a mirror that was made again has lost its merges' trees.
        if (self.path / "shallow").exists():
            return ask(left, right)
        return remembered((kind, self.path, made.st_ino, made.st_mtime_ns), left, right, ask)

    def _locate(self) -> tuple[Path, Path, str]:
        if not (self.path / "HEAD").exists():
            with self._locked("lock"):
                if not (self.path / "HEAD").exists():
                    create_bare(self.path)
        return self.path, self.path, "sha1"

    def _merger(self) -> Git:
        return self.git

    def fetch(
        self, remote: Remote, refspecs: Sequence[str] = (BRANCHES,), *, prune: bool = False
    ) -> None:
        """Fetch refspecs or commit ids. A mirror that proves damaged is rebuilt on the way."""
        if not refspecs:
            return
        options = ["--prune"] * prune
        with self._writing() as git:
            cold = not any((self.path / "objects/pack").glob("*.pack"))
            stderr = self._fetch(git, remote, refspecs, *options)
            if stderr is not None and _DAMAGE.search(_own_words(stderr)) and not self.is_sound():
                self._empty()
                cold = True
                stderr = self._fetch(git, remote, refspecs, *options)
            if stderr is not None:
                raise remote.error("fetch", stderr)
            if cold and any((self.path / "objects/pack").glob("*.pack")):
                # Without these, every question about ancestry parses the commits themselves,
                # and every later fetch reads a file for each ref.
                with suppress(BlockingIOError), self._locked("upkeep", wait=False):
                    _index_history(git)
                git.run("pack-refs", "--all")

    def push(self, remote: Remote, updates: Sequence[Update]) -> dict[str, Pushed]:
        """Push all updates in one connection. Each has its own result, under its ref."""
        if not updates:
            return {}
        leases = [
            f"--force-with-lease={update.ref}:{update.expected}"
            for update in updates
            if update.expected is not None
        ]
        refspecs = [f"{update.commit or ''}:{update.ref}" for update in updates]
        done = remote.authorize(self.git).run(
            *("push", "--porcelain", *leases, "--end-of-options", remote.url, *refspecs),
            ok=None,
            seconds=limits.GIT_TRANSFER_SECONDS,
        )
        results = parse_push(done.stdout, done.stderr)
        if any(update.ref not in results for update in updates):
            raise remote.error("push", done.stderr)
        refused = {ref: result for ref, result in results.items() if isinstance(result, Refused)}
        if faulty := [ref for ref, result in refused.items() if is_passing_fault(result)]:
            settled = {ref: result for ref, result in results.items() if ref not in faulty}
            cause = refused[faulty[0]].reason
            raise PushFaultError(f"The push of {faulty[0]} failed: {cause}", settled)
        return results

    def is_sound(self) -> bool:
        """Whether everything that the refs lead to is there and can be read. This is slow."""
        try:
            git = self.git.configured({f"fsck.{flaw}": "ignore" for flaw in _OLD_FLAWS.split()})
            git.run("fsck", "--no-dangling", seconds=limits.GIT_TRANSFER_SECONDS)
        except TransientError:
            raise
        except GitError:
            return False
        return True

    def repair(self) -> bool:
        """Empty the mirror if it is damaged, for the next fetch to fill, and say if it was."""
        with self._writing():
            if self.is_sound():
                return False
            self._empty()
            return True

    def maintain(self) -> None:
        """Pack what has piled up, drop old leftovers of picks, and index the history.

        That can take minutes, so it has a lock of its own, and fetches go on meanwhile.
        """
        try:
            with self._writing() as git:
                git.run("pack-refs", "--all")
            with self._locked("upkeep") as lock:
                self._remove(_UPKEEP_LEFTOVERS)
                git = replace(self.git, inherited_files=(lock,)).configured(_GC_SETTINGS)
                git.run("gc", "--auto", "--quiet", seconds=limits.GIT_TRANSFER_SECONDS)
                _index_history(git, "--changed-paths")
        except GitError:
            if not self.repair():
                raise

    def _fetch(
        self, git: Git, remote: Remote, refspecs: Sequence[str], *more: str, name: str = ""
    ) -> bytes | None:
        """Return git's complaint, if it failed. `name` is the remote's in git's settings."""
        if any("\n" in refspec for refspec in refspecs):
            raise GitError("A ref's name can't hold a line break.")
        options = ["--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--stdin"]
        options += ["--no-auto-gc", "--no-show-forced-updates", *more]
        # Without this, a fetch from a shallow server succeeds and updates nothing.
        options.append("--update-shallow")
        git = remote.authorize(git).configured({"advice.fetchShowForcedUpdates": "false"})
        done = git.run(
            *("fetch", *options, "--end-of-options", name or remote.url),
            stdin=encode("".join(f"{refspec}\n" for refspec in refspecs)),
            ok=None,
            seconds=limits.GIT_TRANSFER_SECONDS,
        )
        return done.stderr if done.returncode else None

    def _empty(self) -> None:
        self.close()
        # Without HEAD, whoever finds the mirror half removed lays it out again.
        (self.path / "HEAD").unlink(missing_ok=True)
        shutil.rmtree(self.path)
        create_bare(self.path)

    @contextmanager
    def _locked(self, kind: str, *, wait: bool = True) -> Iterator[int]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.with_name(f"{self.path.name}.{kind}").open("a") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
            yield lock.fileno()

    @contextmanager
    def _writing(self) -> Iterator[Git]:
        """Hold the lock for writing. git inherits it, and so keeps it if its worker is killed."""
        with self._locked("lock") as lock:
            if not (self.path / "HEAD").exists():
                create_bare(self.path)
            unfinished = self.path / "unfinished"
            if unfinished.exists():
                self._sweep_up()
            unfinished.touch()
            yield replace(self.git, inherited_files=(lock,))
            unfinished.unlink(missing_ok=True)

    def _sweep_up(self) -> None:
        """Remove what a killed git left. Under the lock, no live one can own these."""
        self._remove(("*.lock", "refs/**/*.lock", "objects/pack/*.keep"))
        # Upkeep makes such files too. If it is under way, a later gc removes the old ones.
        with suppress(BlockingIOError), self._locked("upkeep", wait=False):
            self._remove((*_UPKEEP_LEFTOVERS, "objects/pack/tmp_*"))

    def _remove(self, patterns: Sequence[str]) -> None:
        for pattern in patterns:
            for path in self.path.glob(pattern):
                path.unlink(missing_ok=True)


def _index_history(git: Git, *options: str) -> None:
    git.run("commit-graph", "write", "--reachable", *options, seconds=limits.GIT_TRANSFER_SECONDS)


def _own_words(stderr: bytes) -> str:
    lines = stderr.decode(errors="replace").splitlines()
    return "\n".join(line for line in lines if not line.startswith("remote:"))
