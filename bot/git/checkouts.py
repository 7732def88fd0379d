"""Working trees: the only place where files are checked out."""

from dataclasses import replace
from pathlib import Path

from bot import limits
from bot.git.process import Git, GitError, encode
from bot.git.remote import Remote
from bot.git.repository import Repository


def checkout(
    repo: Repository,
    commit: str,
    directory: Path,
    *,
    submodules: bool = False,
    remote: Remote | None = None,
) -> None:
    """Make `directory` a repository of its own at `commit`, which borrows `repo`'s objects.

    A directory from an earlier call is brought to `commit`, and its untracked files go.
    `remote` is the base for relative submodule URLs. Its token is sent to its own host alone,
    and is not left in the checkout.
    """
    sha = repo.commit(commit).sha
    directory = directory.absolute()
    mark = directory / ".git/pickgate-checkout"
    if not mark.is_dir() and directory.exists() and any(directory.iterdir()):
        raise GitError(f"{directory} is not empty, so nothing was checked out there.")
    mark.mkdir(parents=True, exist_ok=True)
    git = Git(directory)
    git.run("init", "--quiet", "--template=", f"--object-format={repo.object_format}")
    (directory / ".git/objects/info/alternates").write_bytes(encode(f"{repo.common_dir}/objects\n"))
    if (repo.common_dir / "shallow").exists():
        (directory / ".git/shallow").write_bytes((repo.common_dir / "shallow").read_bytes())
    slow = limits.GIT_TRANSFER_SECONDS
    git.configured({"checkout.workers": "0"}).run(
        "checkout", "--quiet", "--force", "--detach", sha, seconds=slow
    )
    git.run("clean", "-ffdxq", seconds=slow)
    if submodules:
        _update_submodules(git, remote)


def _update_submodules(git: Git, remote: Remote | None) -> None:
    if remote:
        git.run("config", "remote.origin.url", remote.url)
    remote = remote or Remote("")
    # The candidate chooses these URLs, and must not read this host's files or use its SSH keys.
    git = replace(remote.authorize(git), variables={"GIT_ALLOW_PROTOCOL": "http:https"})
    done = git.run(
        *("submodule", "update", "--init", "--recursive", "--force", "--checkout", "--jobs=4"),
        ok=None,
        seconds=limits.GIT_TRANSFER_SECONDS,
    )
    if done.returncode:
        raise remote.error("submodule update", done.stderr)
