"""git's objects as values, and their stored forms."""

import re
import time
from dataclasses import dataclass

from bot.git.process import GitError, decode, encode
from bot.model import CommitId, Person, TreeId
from bot.redact import printable

DIRECTORY = "40000"
SUBMODULE = "160000"
_SIGNATURE = re.compile(r"(.*?) ?<([^<>]*)>+ *(\d+)? *([+-]\d+)?")
_COMMIT = re.compile(
    r"tree (\w+)\n((?:parent .*\n)*)"
    r"(?:author (.*)\n)?(?:author .*\n)*(?:committer (.*))?"
)
_ENCODING = re.compile(rb"\nencoding (.+)")
LOG_FORMAT = "tree %T%nparent %P%nauthor %an <%ae> %ad%ncommitter %cn <%ce> %cd%n%n%B"
"""Makes `git log --date=raw` print a commit in its stored form, for `parse_commit`."""
_NOT_IN_A_SIGNATURE = re.compile(r"[<>\0\r\n]")


@dataclass(frozen=True)
class Signature:
    """Who wrote or committed a commit, and when."""

    name: str
    email: str
    time: int
    zone: str = "+0000"

    @classmethod
    def now(cls, person: Person) -> "Signature":
        return cls(person.name, person.email, int(time.time()))

    @classmethod
    def parse(cls, text: str) -> "Signature":
        found = _SIGNATURE.match(text)
        if not found:
            return cls(text, "", 0)
        return cls(found[1], found[2], int(found[3] or 0), found[4] or "+0000")

    @property
    def person(self) -> Person:
        return Person(self.name, self.email)

    def __str__(self) -> str:
        name, email = (_NOT_IN_A_SIGNATURE.sub("", part) for part in (self.name, self.email))
        return f"{name} <{email}> {self.time} {self.zone}"


@dataclass(frozen=True)
class Commit:
    """A commit. Its texts keep bytes that are not UTF-8: show them through `printable`."""

    sha: CommitId
    tree: TreeId
    parents: tuple[CommitId, ...]
    author: Signature
    committer: Signature
    message: str

    @property
    def subject(self) -> str:
        return printable(self.message.lstrip("\n").partition("\n")[0].strip())

    @property
    def body(self) -> str:
        return printable(self.message.lstrip("\n").partition("\n")[2].strip())


@dataclass(frozen=True)
class Entry:
    """What a tree holds under one name."""

    mode: str
    sha: str

    @property
    def is_file(self) -> bool:
        return self.mode.startswith("100")

    @property
    def is_submodule(self) -> bool:
        return self.mode == SUBMODULE


@dataclass(frozen=True)
class FileChange:
    """What one path held before and after a change; None where it did not exist."""

    path: str
    before: Entry | None
    after: Entry | None


def parse_commit(sha: str, data: bytes) -> Commit:
    """Read a commit in its stored form."""
    head, _, message = _recode(data).partition("\n\n")
    fields = _COMMIT.match(head)
    if fields is None:
        raise GitError(f"The commit {sha} is damaged: it names no tree.")
    tree, parents, author, committer = fields.groups("")
    return Commit(
        CommitId(sha),
        TreeId(tree),
        tuple(map(CommitId, parents.replace("parent ", "").split())),
        Signature.parse(author),
        Signature.parse(committer),
        message,
    )


def _recode(data: bytes) -> str:
    """Read a commit in the encoding that it declares. Like git's picks, ours are in UTF-8."""
    if b"\nencoding " in data and (declared := _ENCODING.search(data.partition(b"\n\n")[0])):
        try:
            text = data.decode(decode(declared[1]))
        except (LookupError, ValueError):
            return decode(data)
        if text.startswith("tree "):
            return text
    return decode(data)


def format_commit(
    tree: TreeId,
    parents: tuple[CommitId, ...],
    message: str,
    author: Signature,
    committer: Signature,
) -> bytes:
    lines = [f"tree {tree}", *(f"parent {parent}" for parent in parents)]
    lines += [f"author {author}", f"committer {committer}", "", message]
    return encode("\n".join(lines))


def parse_tree(data: bytes, sha_bytes: int) -> dict[str, Entry]:
    rows = re.findall(rb"(\d+) ([^\0]+)\0(.{%d})" % sha_bytes, data, re.DOTALL)
    return {decode(name): Entry(mode.decode().lstrip("0"), sha.hex()) for mode, name, sha in rows}


def find_in_tree(data: bytes, name: str, sha_bytes: int) -> Entry | None:
    """One entry, without building the thousands that a large directory has."""
    if not name or "\0" in name:
        return None
    wanted = b" " + encode(name) + b"\0"
    start = 0
    while (end := data.find(b"\0", start) + 1) > 0:
        if data.endswith(wanted, start, end) and data.find(b" ", start) == end - len(wanted):
            mode = data[start : end - len(wanted)].decode().lstrip("0")
            return Entry(mode, data[end : end + sha_bytes].hex())
        start = end + sha_bytes
    return None


def format_tree(entries: dict[str, Entry]) -> bytes:
    def order(name: str) -> bytes:
        return encode(name + "/" * (entries[name].mode == DIRECTORY))

    return b"".join(
        encode(f"{entries[name].mode} {name}\0") + bytes.fromhex(entries[name].sha)
        for name in sorted(entries, key=order)
    )
