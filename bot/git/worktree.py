"""A person's working tree. git runs with their own settings, filters and credentials."""

from pathlib import Path

from bot import limits
from bot.git.process import Git, decode


class Worktree:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._git = Git(path, isolated=False)

    def add(self, directory: Path, branch: str, commit: str) -> "Worktree":
        """A new working tree on `branch`, which is set to `commit`."""
        self._git.run("worktree", "add", "--quiet", "-B", branch, "--", str(directory), commit)
        return Worktree(directory)

    def git_dir(self) -> Path:
        return Path(self._git.text("rev-parse", "--absolute-git-dir"))

    def top(self) -> Path:
        """The root of the working tree, or a bare repository itself."""
        done = self._git.run("rev-parse", "--show-toplevel", ok=None)
        return self.git_dir() if done.returncode else Path(decode(done.stdout).removesuffix("\n"))

    def branch(self) -> str:
        return self._git.text("branch", "--show-current")

    def untracked(self) -> list[str]:
        names = self._git.text("ls-files", "-z", "--others", "--exclude-standard", "--directory",
                               "--no-empty-directory")  # fmt: skip
        return [name for name in names.split("\0") if name]

    def stage(self) -> str:
        """Stage the changes to tracked files, and return the index's tree."""
        self._git.run("add", "--update")
        return self._git.text("write-tree")

    def move_head(self, commit: str, expected: str) -> None:
        self._git.run("update-ref", "-m", "finished a backport", "HEAD", commit, expected)

    def fetch(self, remote: str, branch: str) -> str:
        """Works in a single-branch clone too. Returns the branch's tip."""
        tracking = f"refs/remotes/{remote}/{branch}"
        self._transfer("fetch", "--no-tags", "--", remote, f"+refs/heads/{branch}:{tracking}")
        return self._git.text("rev-parse", "--verify", tracking)

    def remote_tip(self, remote: str, branch: str) -> str | None:
        ref = f"refs/heads/{branch}"
        rows = (
            row.split("\t") for row in self._transfer("ls-remote", "--", remote, ref).split("\n")
        )
        return next((row[0] for row in rows if row[-1] == ref), None)

    def push(self, remote: str, branch: str, commit: str, expected: str) -> None:
        """Replace the remote's branch, but only if it is at `expected`. "" expects no branch."""
        ref = f"refs/heads/{branch}"
        self._transfer(
            "push", f"--force-with-lease={ref}:{expected}", "--", remote, f"{commit}:{ref}"
        )

    def _transfer(self, *args: str) -> str:
        return decode(self._git.run(*args, seconds=limits.GIT_TRANSFER_SECONDS).stdout)
