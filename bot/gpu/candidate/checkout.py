"""What git knows of the candidate. Files are read from objects, since a build rewrites some."""

import hashlib
import os
import re
import subprocess
from pathlib import Path

from ..results import Problem

# Path -> "mode object", for files and submodules.
Entries = dict[str, str]


def is_blob(entry: str, file: Path) -> bool:
    """Whether the file holds that object. A build on Windows may have changed its line ends."""
    name = entry.split()[1]
    algorithm = "sha1" if len(name) == 40 else "sha256"

    def matches(content: bytes) -> bool:
        return hashlib.new(algorithm, b"blob %d\0" % len(content) + content).hexdigest() == name

    if not file.is_file():
        return False
    content = file.read_bytes()
    return matches(content) or matches(content.replace(b"\r\n", b"\n"))


class Checkout:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        if self._text("rev-parse", "--is-inside-work-tree", "--show-prefix") != "true":
            raise Problem("harness", f"{path} is not the top of a git checkout")
        self.commit, self.tree = self._text("rev-parse", "HEAD", "HEAD^{tree}").split()

    def _git(self, *arguments: str, stdin: bytes = b"") -> bytes:
        # A launcher such as `docker run` may be another user than the checkout's owner.
        trust = f"safe.directory={self.path.as_posix()}"
        options = ["--no-replace-objects", "--no-optional-locks", "-c", "core.fsmonitor=false"]
        env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
        command = ["git", "-C", str(self.path), "-c", trust, *options, *arguments]
        try:
            env["GIT_NO_LAZY_FETCH"] = "1"
            done = subprocess.run(command, input=stdin, capture_output=True, env=env, timeout=600)
        except (OSError, subprocess.TimeoutExpired) as error:
            raise Problem("harness", f"git could not read the candidate: {error}") from error
        if done.returncode:
            cause = done.stderr.decode(errors="replace")
            raise Problem("harness", f"git {arguments[0]} failed in {self.path}: {cause}")
        return done.stdout

    def _text(self, *arguments: str, stdin: bytes = b"") -> str:
        return self._git(*arguments, stdin=stdin).decode(errors="replace").rstrip()

    def require_clean(self) -> None:
        changes = self._text("status", "--porcelain", "-uno", "--ignore-submodules=all")
        if changes:
            raise Problem("harness", f"the candidate is HEAD, so commit these first:\n{changes}")

    def require_submodules(self) -> None:
        lines = self._text("submodule", "status", "--recursive").splitlines()
        if wrong := [line.split()[1] for line in lines if not line.startswith(" ")]:
            raise Problem(
                "harness",
                f"a build needs these submodules at their recorded commits: {', '.join(wrong)}; "
                "run `git submodule update --init --recursive`",
            )

    def has_commit(self, name: str) -> bool:
        if not re.fullmatch("[0-9a-f]{40}|[0-9a-f]{64}", name):
            return False
        return " commit " in self._text("cat-file", "--batch-check", stdin=f"{name}\n".encode())

    def first_commit(self) -> str | None:
        """Where the branch's own history began, unless that is cut off."""
        if self._text("rev-parse", "--is-shallow-repository") == "true":
            return None
        return self._text("rev-list", "--first-parent", "--max-parents=0", self.commit, "--")

    def entries(self, commit: str) -> Entries:
        entries = {}
        for record in self._git("ls-tree", "-r", "-z", commit).split(b"\0")[:-1]:
            about, _, path = record.decode(errors="surrogateescape").partition("\t")
            mode, _, name = about.split()
            entries[path] = f"{mode} {name}"
        return entries

    def read(self, entries: Entries) -> dict[str, bytes]:
        request = "".join(f"{entry.split()[1]}\n" for entry in entries.values())
        output, position, files = self._git("cat-file", "--batch", stdin=request.encode()), 0, {}
        for path in entries:
            start = output.index(b"\n", position) + 1
            size = output[position:start].split()[-1]
            if not size.isdigit():
                raise Problem("harness", f"the checkout lacks the object for {path}")
            files[path] = output[start : start + int(size)]
            position = start + int(size) + 1
        return files
