"""Reads and writes objects through long-lived processes, so that a pick starts few."""

import errno
import hashlib
import tempfile
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from typing import IO, Self

from bot.git.objects import (
    DIRECTORY,
    Commit,
    Entry,
    Signature,
    find_in_tree,
    format_commit,
    format_tree,
    parse_commit,
    parse_tree,
)
from bot.git.process import Git, GitError, GitInterruptedError, Pipe, encode
from bot.model import CommitId, Person, TreeId
from bot.redact import printable

_CACHED_OBJECTS = 256
_CACHED_BYTES = 64 * 1024


class ObjectStore:
    """Reads and writes a repository's objects. Threads may share it, and use it after `close`."""

    def __init__(self, git: Git, object_format: str) -> None:
        self.git = git
        self.object_format = object_format
        self.empty_tree = TreeId(hashlib.new(object_format, b"tree 0\0").hexdigest())
        self._lock = threading.RLock()
        self._resources = ExitStack()
        self._pipes: dict[tuple[str, ...], Pipe] = {}
        self._recent: dict[str, tuple[str, str, bytes]] = {}
        self._outbox: IO[bytes] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._lock:
            self._pipes.clear()
            self._recent.clear()
            self._outbox = None
            self._resources.close()

    def resolve(self, rev: str) -> CommitId | None:
        """The commit that a name, tag or expression stands for."""
        found = self._read(f"{rev}^{{commit}}")
        return CommitId(found[0]) if found else None

    def commit(self, rev: str) -> Commit:
        found = self._read(f"{rev}^{{commit}}")
        if not found:
            raise GitError(f"The repository has no commit {printable(rev)}.")
        return parse_commit(found[0], found[2])

    def tree_of(self, rev: str) -> TreeId:
        return TreeId(self._require(f"{rev}^{{tree}}", "tree")[0])

    def parent_tree(self, commit: Commit) -> TreeId:
        """The tree that a commit's change starts from: for a merge, its first parent's."""
        if not commit.parents:
            return self.empty_tree
        if self.resolve(commit.parents[0]) is None:
            raise GitError(
                f"The parent of {commit.sha[:12]} is missing. "
                "In a shallow clone, run `git fetch --unshallow`."
            )
        return self.commit(commit.parents[0]).tree

    def read_blob(self, sha: str) -> bytes:
        return self._require(sha, "blob")[1]

    def size_of(self, sha: str) -> int:
        """The size of an object in bytes, which is known without reading it."""
        with self._pipe(self.git, "cat-file", "--batch-check=%(objectsize)") as pipe:
            answer = pipe.ask(encode(sha))
        if not answer.isdigit():
            raise GitError(f"The repository has no object {printable(sha)}.")
        return int(answer)

    def read_tree(self, rev: str) -> dict[str, Entry]:
        sha, data = self._require(f"{rev}^{{tree}}", "tree")
        return parse_tree(data, len(sha) // 2)

    def entry(self, rev: str, path: str) -> Entry | None:
        found: Entry | None = Entry(DIRECTORY, rev)
        for name in path.split("/"):
            if found is None or found.mode != DIRECTORY:
                return None
            sha, data = self._require(f"{found.sha}^{{tree}}", "tree")
            found = find_in_tree(data, name, len(sha) // 2)
        return found

    def read_file(self, rev: str, path: str) -> bytes | None:
        """The bytes of a file or link in a commit or tree; None if it has none at that path."""
        found = self.entry(rev, path)
        if found is None or found.mode == DIRECTORY or found.is_submodule:
            return None
        return self.read_blob(found.sha)

    def write_blob(self, data: bytes) -> str:
        return self._write("blob", data)

    def edit_tree(self, rev: str, edits: Mapping[str, Entry | None]) -> TreeId:
        """Write a copy of a tree with some paths set, or removed by None."""
        entries = self.read_tree(rev)
        below: dict[str, dict[str, Entry | None]] = {}
        for path, entry in edits.items():
            name, slash, rest = path.partition("/")
            if slash:
                below.setdefault(name, {})[rest] = entry
            elif entry:
                entries[name] = entry
            else:
                entries.pop(name, None)
        for name, inner in below.items():
            old = entries.get(name)
            start = old.sha if old and old.mode == DIRECTORY else self.empty_tree
            if (tree := self.edit_tree(start, inner)) != self.empty_tree:
                entries[name] = Entry(DIRECTORY, tree)
            elif start != self.empty_tree:
                del entries[name]
        return TreeId(self._write("tree", format_tree(entries)))

    def commit_tree(
        self,
        tree: TreeId,
        parents: Sequence[CommitId],
        message: str,
        author: Person | Signature,
        committer: Person | Signature,
    ) -> CommitId:
        """Write a commit from full ids, with exactly this message. A Person signs it now."""
        signed = [
            Signature.now(who) if isinstance(who, Person) else who for who in (author, committer)
        ]
        return CommitId(
            self._write("commit", format_commit(tree, tuple(parents), message, *signed))
        )

    def _require(self, name: str, kind: str) -> tuple[str, bytes]:
        found = self._read(name)
        if not found or found[1] != kind:
            raise GitError(f"The repository has no {kind} {printable(name).partition('^{')[0]}.")
        return found[0], found[2]

    def _read(self, name: str) -> tuple[str, str, bytes] | None:
        if any(character in name for character in "\0\r\n"):
            return None
        with self._pipe(self.git, "cat-file", "--batch") as pipe:
            if name in self._recent:
                return self._recent[name]
            answer = pipe.ask(encode(name))
            if answer.endswith((b" missing", b" ambiguous")):
                return None
            sha, kind, size = answer.decode().split()
            found = sha, kind, pipe.read(int(size) + 1)[:-1]
            # What an id names never changes, unlike what a ref does.
            if name == f"{sha}^{{{kind}}}" and int(size) <= _CACHED_BYTES:
                self._recent[name] = found
                if len(self._recent) > _CACHED_OBJECTS:
                    del self._recent[next(iter(self._recent))]
            return found

    def _write(self, kind: str, data: bytes) -> str:
        with self._lock:
            if self._outbox is None:
                # A file without a name can't be left behind by a crash.
                self._outbox = self._resources.enter_context(tempfile.TemporaryFile(buffering=0))  # noqa: SIM115
            file = self._outbox.fileno()
            git = replace(self.git, inherited_files=(file,))
            options = ("-w", "-t", kind, "--literally", "--no-filters", "--stdin-paths")
            with self._pipe(git, "hash-object", *options) as pipe:
                self._outbox.seek(0)
                self._outbox.truncate()
                if self._outbox.write(data) != len(data):
                    raise OSError(errno.ENOSPC, "No space left for a temporary file")
                self._outbox.seek(0)
                return pipe.ask(b"/dev/fd/%d" % file).decode()

    @contextmanager
    def _pipe(self, git: Git, *args: str) -> Iterator[Pipe]:
        with self._lock:
            if args not in self._pipes:
                self._pipes[args] = Pipe(self._resources.enter_context(git.start(*args)), args[0])
            try:
                yield self._pipes[args]
            except BaseException as error:
                # Half an answer may be left in the pipe.
                self.close()
                if isinstance(error, OSError):
                    raise GitInterruptedError(f"git {args[0]} failed: {error}") from error
                raise
