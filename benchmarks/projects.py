"""The repositories that are measured: a main branch, two release branches, and fixes to pick."""

import os
import random
import subprocess
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

MAIN = "main"
# Each release branch, and how many commits before the tip it was cut.
RELEASES = {"release/2.1": 500, "release/2.0": 1000}
WHO = "Bench <bench@localhost>"
ENVIRONMENT = {
    **{name: value for name, value in os.environ.items() if name in ("PATH", "TMPDIR")},
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    "GIT_TERMINAL_PROMPT": "0",
    **{f"GIT_{role}_NAME": "Bench" for role in ("AUTHOR", "COMMITTER")},
    **{f"GIT_{role}_EMAIL": "bench@localhost" for role in ("AUTHOR", "COMMITTER")},
}
_FILES_PER_COMMIT = 4
_OWN_COMMITS = 30
_HEAD_LINES = 8
_SECONDS_APART = 3600


def run(folder: Path, *command: str, stdin: bytes = b"") -> bytes:
    done = subprocess.run(command, cwd=folder, env=ENVIRONMENT, input=stdin, capture_output=True)
    if done.returncode:
        said = (done.stdout + done.stderr).decode(errors="replace")[-2000:]
        raise SystemExit(f"{' '.join(command[:3])} failed in {folder}:\n{said}")
    return done.stdout


def git(folder: Path, *args: str, stdin: bytes = b"") -> str:
    return run(folder, "git", *args, stdin=stdin).decode(errors="replace").strip()


@dataclass(frozen=True)
class Project:
    """A bare repository with MAIN and RELEASES, packed as a server would have it."""

    path: Path

    @classmethod
    def generate(cls, path: Path, files: int, commits: int) -> "Project":
        chance = random.Random(1)
        words = [chance.randbytes(chance.randint(2, 5)).hex() for _ in range(2000)]
        lines = [
            "    {} = {}({}, {});\n".format(*chance.choices(words, k=4)) for _ in range(20_000)
        ]
        texts = {
            f"part{n % 20}/unit{n // 20 % 75}/file{n}.c": chance.choices(lines, k=40)
            for n in range(files)
        }
        names, start = list(texts), int(time.time()) - (commits + 48) * _SECONDS_APART

        def history() -> Iterator[bytes]:
            for n in range(commits):
                touched = chance.sample(names, _FILES_PER_COMMIT) if n else names
                for name in touched:
                    texts[name][chance.randrange(_HEAD_LINES, 40)] = chance.choice(lines)
                edits = {name: "".join(texts[name]).encode() for name in touched}
                yield commit(MAIN, f"Change {n}", start + n * _SECONDS_APART, edits)

        return cls._build(path, history())

    @classmethod
    def copy(cls, path: Path, clone: Path, commits: int) -> "Project":
        """The trees, dates and subjects of the clone's last first-parent commits."""
        listing = git(clone, "log", "--first-parent", f"-{commits}", "--format=%T %ct %s")
        rows = (row.split(" ", 2) for row in reversed(listing.split("\n")))
        history = (
            commit(MAIN, subject, int(date), {}) + f'M 040000 {tree} ""\n'.encode()
            for tree, date, subject in rows
        )
        objects = git(clone, "rev-parse", "--path-format=absolute", "--git-path", "objects")
        return cls._build(path, history, borrowing=objects)

    @classmethod
    def _build(cls, path: Path, history: Iterable[bytes], borrowing: str = "") -> "Project":
        path.mkdir(parents=True)
        git(path, "init", "--quiet", "--bare", f"--initial-branch={MAIN}")
        alternates = path / "objects/info/alternates"
        alternates.write_text(borrowing)
        project = cls(path)
        project.add(history)
        if int(git(path, "rev-list", "--count", MAIN)) <= max(RELEASES.values()):
            raise SystemExit(f"The history needs more than {max(RELEASES.values())} commits.")
        for release, behind in RELEASES.items():
            cut, date = git(path, "log", "-1", "--format=%H %ct", f"{MAIN}~{behind}").split()
            project.add(
                commit(
                    release,
                    f"Note {n} of {release}",
                    int(date) + n * _SECONDS_APART,
                    {f"release-notes/{n}.txt": f"{release}: {n}\n".encode()},
                    start=None if n else cut,
                )
                for n in range(_OWN_COMMITS)
            )
        git(path, "repack", "-a", "-d", "--write-bitmap-index", "--quiet")
        alternates.unlink()
        return project

    def add(self, commits: Iterable[bytes]) -> None:
        git(self.path, "fast-import", "--quiet", "--force", stdin=b"".join(commits))

    def fixes(self, files: int = 3) -> Iterator[dict[str, bytes]]:
        """Edits of main that pick cleanly, though git must merge lines: each file has changed."""
        changed = [
            set(self._differing(release, "--diff-filter=M", "--no-renames")) for release in RELEASES
        ]
        names = sorted(set.intersection(*changed))
        random.Random(1).shuffle(names)
        fix: dict[str, bytes] = {}
        for name in names:
            texts = [run(self.path, "git", "show", f"{tip}:{name}") for tip in (MAIN, *RELEASES)]
            heads = {tuple(text.split(b"\n")[:_HEAD_LINES]) for text in texts}
            if len(heads) == 1 and texts[0].count(b"\n") > _HEAD_LINES and b"\0" not in texts[0]:
                fix[name] = f"/* The fix of {name} */\n".encode() + texts[0]
            if len(fix) == files:
                yield fix
                fix = {}
        raise SystemExit("Too few files have changed since the releases to make another fix.")

    def describe(self) -> str:
        files = git(self.path, "ls-tree", "-r", "--name-only", MAIN).count("\n") + 1
        commits = int(git(self.path, "rev-list", "--count", MAIN))
        size = sum(pack.stat().st_size for pack in self.path.glob("objects/pack/*.pack")) / 1e6
        apart = " and ".join(f"{len(self._differing(release)):,}" for release in RELEASES)
        return (
            f"{files:,} files, {commits:,} commits, {size:.0f} MB packed; "
            f"the targets differ from main in {apart} files"
        )

    def _differing(self, release: str, *options: str) -> list[str]:
        return git(self.path, "diff", "-z", "--name-only", *options, release, MAIN).split("\0")[:-1]


def commit(
    branch: str, subject: str, date: int, files: dict[str, bytes], *, start: str | None = None
) -> bytes:
    """One commit in the language of `git fast-import`."""

    def data(content: bytes) -> bytes:
        return b"data %d\n%s\n" % (len(content), content)

    parts = [f"commit refs/heads/{branch}\ncommitter {WHO} {date} +0000\n".encode()]
    parts += [data(f"{subject}\n".encode()), f"from {start}\n".encode() if start else b""]
    parts += [f"M 100644 inline {name}\n".encode() + data(text) for name, text in files.items()]
    return b"".join(parts)
