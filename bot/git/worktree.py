"""A person's working tree, through GitPython, with their own settings, hooks and credentials."""

import os
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from bot import limits
from bot.git.process import GitError, encode, failure
from bot.model import CommitId, TreeId

try:
    import git
except ImportError as error:  # GitPython looks for git when it is imported.
    raise GitError("git was not found. Install git 2.39 or later.") from error


class Worktree:
    """The working tree that `path` is in, or a bare repository.

    Refs and the index are read with git's commands: GitPython's own readers know neither
    reftables nor every format of the index.
    """

    def __init__(self, path: Path) -> None:
        try:
            self._repo = git.Repo(path, search_parent_directories=True, expand_vars=False)
        except git.GitError:
            raise GitError(f"{path} can't be opened as a git repository.") from None
        self.git_dir = Path(self._repo.git_dir).resolve()
        self.path = Path(self._repo.working_tree_dir or self.git_dir).resolve()
        if "GIT_WORK_TREE" in os.environ and not self._repo.bare:
            self._repo.git.update_environment(GIT_WORK_TREE=str(self.path))

    def add(self, directory: Path, branch: str, commit: CommitId) -> "Worktree":
        """Make a new working tree on `branch`, which is set to `commit`."""
        with self._running("worktree add") as repo:
            repo.git.worktree("add", "--quiet", "-B", branch, "--", str(directory), commit)
        return Worktree(directory)

    def branch(self) -> str:
        """The branch that is checked out, or "" for none."""
        with self._running("branch") as repo:
            return str(repo.git.branch(show_current=True))

    def has_changes(self) -> bool:
        """Whether any tracked file differs from HEAD."""
        with self._running("diff") as repo:
            return bool(repo.is_dirty(submodules=False))

    def untracked(self) -> list[str]:
        """The new files that are not ignored. A new folder stands for all its files."""
        with self._running("ls-files") as repo:
            names = repo.git.ls_files(
                z=True, others=True, exclude_standard=True, directory=True, no_empty_directory=True
            )
        return [name for name in names.split("\0") if name]

    def stage(self) -> TreeId:
        """Stage the changes to tracked files, and return the index's tree."""
        with self._running("add") as repo:
            repo.git.add(update=True)
            return TreeId(repo.git.write_tree())

    def move_head(self, commit: CommitId, expected: CommitId) -> None:
        with self._running("update-ref") as repo:
            repo.git.update_ref("HEAD", commit, expected, m="finished a backport")

    def reset(self, commit: CommitId) -> None:
        """Move the branch and the files to a commit, unless that would overwrite a change."""
        with self._running("reset") as repo:
            repo.git.reset(commit, "--", keep=True, quiet=True)

    def edit(self, file: Path) -> None:
        """Open a file in the editor that git would use, and wait until it is closed."""
        with self._running("var") as repo:
            editor = str(repo.git.var("GIT_EDITOR"))
        # The setting is a shell's command, as it is for git.
        if subprocess.run(["sh", "-c", f'{editor} "$@"', editor, file], check=False).returncode:
            raise GitError(f"The editor failed, so nothing was changed. The text is in {file}.")

    def fetch(self, remote: str, branch: str) -> CommitId:
        """Fetch one branch, also into a single-branch clone, and return its tip."""
        tracking = f"refs/remotes/{remote}/{branch}"
        with self._running("fetch") as repo:
            git.Remote(repo, remote).fetch(
                f"+refs/heads/{branch}:{tracking}",
                no_tags=True,
                kill_after_timeout=limits.GIT_TRANSFER_SECONDS,
            )
            return CommitId(repo.git.rev_parse(tracking, verify=True))

    def remote_tip(self, remote: str, branch: str) -> CommitId | None:
        """Where a branch is on the remote now; None if it has no such branch."""
        ref = f"refs/heads/{branch}"
        with self._running("ls-remote") as repo:
            listed = repo.git.ls_remote(
                "--", remote, ref, kill_after_timeout=limits.GIT_TRANSFER_SECONDS
            )
        rows = (row.split("\t") for row in str(listed).split("\n"))
        return next((CommitId(row[0]) for row in rows if row[-1] == ref), None)

    def push(self, remote: str, expected: Mapping[str, CommitId | None]) -> None:
        """Push branches over the remote's, only if all are as `expected`. None means absent."""
        refs = {f"refs/heads/{branch}": tip or "" for branch, tip in expected.items()}
        remarks = git.RemoteProgress()
        with self._running("push") as repo:
            pushed = git.Remote(repo, remote).push(
                [f"{ref}:{ref}" for ref in refs],
                remarks,
                force_with_lease=[f"{ref}:{tip}" for ref, tip in refs.items()],
                atomic=len(refs) > 1,
                kill_after_timeout=limits.GIT_TRANSFER_SECONDS,
            )
        # GitPython does not raise when a push is rejected.
        if pushed.error or not pushed or any(one.flags & one.ERROR for one in pushed):
            said = [*(one.summary.strip() for one in pushed), *remarks.other_lines]
            raise failure("push", encode("\n".join([*said, *remarks.error_lines])))

    @contextmanager
    def _running(self, command: str) -> Iterator[git.Repo]:
        """Report GitPython's failures without secrets, and end the processes that it keeps."""
        try:
            yield self._repo
        except git.CommandError as error:
            said = error.stderr.strip().removeprefix("stderr: '").removesuffix("'")
            raise failure(command, encode(said)) from None
        finally:
            self._repo.git.clear_cache()
