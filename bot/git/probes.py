"""Questions to git that need no repository."""

from pathlib import Path

from bot.git.process import Git
from bot.git.remote import Remote

_NOWHERE = Git(Path("/"))


def git_version() -> str:
    return _NOWHERE.text("version")


def check_reach(remote: Remote) -> None:
    """Try whether git can read `remote`, and raise what a fetch would if not."""
    git = remote.authorize(_NOWHERE)
    answer = git.run("ls-remote", "--heads", "--end-of-options", remote.url, "HEAD", ok=None)
    if answer.returncode:
        raise remote.error("ls-remote", answer.stderr)
