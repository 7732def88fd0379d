"""A bare repository on disk. Refs are mirrored in memory, so that reads start no process."""

import hashlib
import os
import re
import shutil
import subprocess
import zlib
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from bot.model import PickgateError

ZERO = "0" * 40
EMPTY_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904"
HEADS = "refs/heads/"
_WRITES_BETWEEN_PACKING = 200
_REMEMBERED = 32_768
_CONFIG = """\
[core]
bare = true
compression = 1
fsync = none
[gc]
auto = 0
[http]
receivepack = true
[receive]
autogc = false
hideRefs = refs/pull
shallowUpdate = false
[uploadpack]
allowAnySHA1InWant = true
allowFilter = true
"""


class SandboxError(PickgateError):
    """The sandbox was asked for something that it can't do."""


def git_environment() -> dict[str, str]:
    """An environment in which the user's own git configuration has no say."""
    return {
        "PATH": os.environ.get("PATH", os.defpath),
        "GIT_CONFIG_GLOBAL": os.devnull,
        "GIT_CONFIG_NOSYSTEM": "1",
        "GIT_TERMINAL_PROMPT": "0",
        "GIT_NO_LAZY_FETCH": "1",
        "LC_ALL": "C",
    }


def run_git(
    directory: Path,
    *args: str,
    stdin: bytes = b"",
    env: dict[str, str] | None = None,
    accept: tuple[int, ...] = (0,),
) -> subprocess.CompletedProcess[bytes]:
    done = subprocess.run(
        ["git", "-C", str(directory), *args],
        input=stdin,
        capture_output=True,
        env=git_environment() | (env or {}),
        check=False,
    )
    if done.returncode not in accept:
        said = (done.stderr + done.stdout).decode(errors="replace").strip()
        raise SandboxError(f"git {args[0]} failed: {said}")
    return done


@dataclass(frozen=True)
class Signature:
    name: str
    email: str
    time: int
    zone: str = "+0000"

    @classmethod
    def parse(cls, line: str) -> "Signature":
        found = re.match(r"(.*?) ?<(.*?)> (\d+) (\S+)", line)
        return cls(found[1], found[2], int(found[3]), found[4]) if found else cls(line, "", 0)

    def __str__(self) -> str:
        return f"{self.name} <{self.email}> {self.time} {self.zone}"


@dataclass(frozen=True)
class Commit:
    sha: str
    tree: str
    parents: tuple[str, ...]
    author: Signature
    committer: Signature
    message: str
    signed: bool

    @property
    def subject(self) -> str:
        return self.message.partition("\n")[0]


@dataclass(frozen=True)
class Entry:
    name: str
    mode: str
    sha: str

    @property
    def kind(self) -> str:
        return {"040000": "tree", "160000": "commit"}.get(self.mode, "blob")


@dataclass(frozen=True)
class FileChange:
    path: str
    status: str
    sha: str
    previous: str | None
    additions: int
    deletions: int
    patch: str


class Storage:
    """Not thread-safe: callers hold the repository's lock."""

    def __init__(self, path: Path, default_branch: str) -> None:
        self.path = path
        self.refs: dict[str, str] = {}
        self._reader: subprocess.Popen[bytes] | None = None
        self._writes = 0
        (path / "refs").mkdir(parents=True)
        (path / "objects").mkdir()
        (path / "config").write_text(_CONFIG)
        self.point_head(default_branch)
        self.commit = lru_cache(_REMEMBERED)(self._commit)
        self.between = lru_cache(_REMEMBERED)(self._between)
        self.merge = lru_cache(_REMEMBERED)(self._merge)
        self.merge_base = lru_cache(_REMEMBERED)(self._merge_base)
        self.diff = lru_cache(256)(self._diff)

    def point_head(self, branch: str) -> None:
        (self.path / "HEAD").write_text(f"ref: {HEADS}{branch}\n")

    def git(self, *args: str, stdin: bytes = b"", accept: tuple[int, ...] = (0,)) -> str:
        return run_git(self.path, *args, stdin=stdin, accept=accept).stdout.decode(errors="replace")

    def upload_pack(self, request: bytes, *options: str) -> bytes:
        """Answer one request of a fetch, in version 2 of git's protocol."""
        words, env = (
            ("upload-pack", "--stateless-rpc", *options, "."),
            {"GIT_PROTOCOL": "version=2"},
        )
        return run_git(self.path, *words, stdin=request, env=env, accept=(0, 128)).stdout

    @cached_property
    def capabilities(self) -> bytes:
        """What every fetch is told first."""
        return self.upload_pack(b"", "--advertise-refs")

    def close(self) -> None:
        if self._reader:
            self._reader.kill()
            self._reader.communicate()
            self._reader = None

    def share_objects(self, other: "Storage") -> None:
        """Forks keep their objects in one place, as GitHub's do."""
        (self.path / "objects").rmdir()
        (self.path / "objects").symlink_to(other.path / "objects")
        if (other.path / "shallow").exists():
            shutil.copy(other.path / "shallow", self.path)

    def load_refs(self, refs: dict[str, str]) -> None:
        self.refs = dict(refs)
        lines = (f"{sha} {ref}\n" for ref, sha in sorted(refs.items()))
        (self.path / "packed-refs").write_text("".join(lines), encoding="utf-8")

    def write_ref(self, ref: str, sha: str) -> None:
        if sha == ZERO:
            self.git("update-ref", "-d", ref)
        else:
            file = self.path / ref
            file.parent.mkdir(parents=True, exist_ok=True)
            (self.path / "new-ref").write_text(sha + "\n")
            (self.path / "new-ref").replace(file)
        self.note_ref(ref, sha)

    def note_ref(self, ref: str, sha: str) -> None:
        """Record a ref that has been written. Many loose refs would slow every push."""
        if sha == ZERO:
            self.refs.pop(ref, None)
        else:
            self.refs[ref] = sha
        self._writes += 1
        if self._writes % _WRITES_BETWEEN_PACKING == 0:
            self.git("pack-refs", "--all")

    def branch(self, name: str) -> str | None:
        return self.refs.get(HEADS + name)

    def branches(self) -> dict[str, str]:
        heads = (item for item in self.refs.items() if item[0].startswith(HEADS))
        return {ref.removeprefix(HEADS): sha for ref, sha in sorted(heads)}

    def read(self, name: str) -> tuple[str, str, bytes] | None:
        """The SHA, kind and content of an object. `name` must be free of line breaks."""
        if self._reader is None:
            self._reader = subprocess.Popen(
                ["git", "-C", str(self.path), "cat-file", "--batch"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=git_environment(),
                start_new_session=True,
            )
        assert self._reader.stdin and self._reader.stdout
        self._reader.stdin.write(name.encode() + b"\n")
        self._reader.stdin.flush()
        header = self._reader.stdout.readline().decode().split()
        if len(header) != 3:
            return None
        return header[0], header[1], self._reader.stdout.read(int(header[2]) + 1)[:-1]

    def write(self, kind: str, content: bytes) -> str:
        data = f"{kind} {len(content)}\0".encode() + content
        sha = hashlib.sha1(data, usedforsecurity=False).hexdigest()
        file = self.path / "objects" / sha[:2] / sha[2:]
        file.parent.mkdir(exist_ok=True)
        temporary = file.with_name("tmp_obj_sandbox")
        temporary.write_bytes(zlib.compress(data, 1))
        temporary.replace(file)
        return sha

    def resolve(self, name: str) -> str | None:
        """The commit that a SHA, branch, tag or ref names."""
        for prefix in (HEADS, "refs/tags/", "refs/", ""):
            if sha := self.refs.get(prefix + name):
                name = sha
                break
        found = re.fullmatch("[0-9a-f]{5,40}", name) and self.read(name + "^{commit}")
        return found[0] if found else None

    def _commit(self, sha: str) -> Commit:
        found = self.read(sha)
        if not found:
            raise SandboxError(f"{sha} is not in the repository")
        head, _, message = found[2].decode(errors="replace").partition("\n\n")
        pairs = [line.partition(" ")[::2] for line in head.split("\n")]
        fields = dict(pairs)
        parents = tuple(value for key, value in pairs if key == "parent")
        author, committer = (Signature.parse(fields[key]) for key in ("author", "committer"))
        return Commit(sha, fields["tree"], parents, author, committer, message, "gpgsig" in fields)

    def write_commit(
        self, tree: str, parents: list[str], message: str, author: Signature, committer: Signature
    ) -> str:
        head = [f"tree {tree}", *(f"parent {parent}" for parent in parents)]
        head += [f"author {author}", f"committer {committer}"]
        return self.write("commit", "\n".join([*head, "", message]).encode())

    def entries(self, tree: str) -> list[Entry]:
        found = self.read(tree)
        rows = re.findall(rb"(?s)(\d+) ([^\0]+)\0(.{20})", found[2] if found else b"")
        return [
            Entry(name.decode(errors="surrogateescape"), mode.decode().zfill(6), sha.hex())
            for mode, name, sha in rows
        ]

    def entry(self, commit: str, path: str) -> Entry | None:
        entry: Entry | None = Entry("", "040000", self.commit(commit).tree)
        for part in filter(None, path.split("/")):
            inside = self.entries(entry.sha) if entry and entry.kind == "tree" else []
            entry = next((each for each in inside if each.name == part), None)
        return entry

    def file(self, commit: str, path: str) -> bytes | None:
        entry = self.entry(commit, path)
        found = self.read(entry.sha) if entry and entry.kind == "blob" else None
        return found[2] if found else None

    def _between(self, base: str, head: str) -> tuple[str, ...]:
        """The commits that `head` has and `base` lacks, oldest first."""
        if self.commit(head).parents == (base,):
            return (head,)
        return tuple(self.git("rev-list", "--reverse", "--topo-order", head, f"^{base}").split())

    def _merge_base(self, one: str, other: str) -> str | None:
        if one == other or one in self.commit(other).parents:
            return one
        return self.git("merge-base", one, other, accept=(0, 1)).strip() or None

    def is_ancestor(self, older: str, newer: str) -> bool:
        return self.merge_base(older, newer) == older

    def _merge(self, base: str, head: str) -> str | None:
        """The merged tree, or None on a conflict."""
        if base in self.commit(head).parents:
            return self.commit(head).tree
        done = run_git(self.path, "merge-tree", "--write-tree", base, head, accept=(0, 1, 128))
        return None if done.returncode else done.stdout.decode().strip()

    def _diff(self, old: str, new: str) -> tuple[FileChange, ...]:
        # Without the content, which a partial copy may lack, the names are still known.
        done = run_git(
            self.path, "diff-tree", "-r", "-z", "-M", "-p", "--raw", old, new, accept=(0, 128)
        )
        if done.returncode:
            done = run_git(self.path, "diff-tree", "-r", "-z", "--raw", old, new)
        raw, _, patches = done.stdout.decode(errors="replace").partition("\0\0")
        sections = iter(re.split(r"(?m)^diff --git .*\n", patches)[1:])
        fields = iter(raw.rstrip("\0").split("\0") if raw else ())
        changes = []
        for field in fields:
            _, _, before, after, status = field.split()
            previous = next(fields) if status[0] == "R" else None
            # A change of type is shown as a removal and an addition.
            parts = [next(sections, "").partition("\n@@") for _ in range(2 if status == "T" else 1)]
            patch = "".join(mark[1:] + hunks for _, mark, hunks in parts).rstrip("\n")
            counts = patch.count("\n+"), patch.count("\n-")
            sha = before if after == ZERO else after
            changes.append(FileChange(next(fields), status[0], sha, previous, *counts, patch))
        return tuple(changes)
