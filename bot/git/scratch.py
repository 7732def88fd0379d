"""Reads back a checkout in which a program has worked, without trusting anything in its `.git`."""

import stat
import tempfile
from dataclasses import replace
from pathlib import Path

from bot import limits
from bot.git.process import GitError, decode, encode
from bot.git.repository import Repository
from bot.model import CommitId, TreeId


def tree_of_folder(repo: Repository, folder: Path, start: CommitId) -> TreeId:
    """Store the files of a folder that began as a checkout of `start`, less those that git ignores.

    The settings are `repo`'s own, so no filter or hook that the program has set up is run.
    """
    with tempfile.TemporaryDirectory(prefix="pickgate-") as scratch:
        variables = {"GIT_INDEX_FILE": f"{scratch}/index", "GIT_WORK_TREE": str(folder)}
        git = replace(repo.git, directory=folder, variables={**repo.git.variables, **variables})
        git = git.configured({"core.splitIndex": "false", "core.sparseCheckout": "false"})
        git.run("read-tree", start)
        listed = git.run("ls-files", "-z", "--modified", "--others", "--exclude-standard").stdout
        paths = [path for path in decode(listed).split("\0") if path]
        if len(paths) > limits.CONFLICTING_FILES:
            raise GitError(f"It changed more than {limits.CONFLICTING_FILES} files.")
        changed = "".join(f"{path}\0" for path in paths if _has_changed(repo, folder, start, path))
        options = ("--add", "--remove", "--replace", "-z", "--stdin")
        git.run("update-index", *options, stdin=encode(changed))
        return TreeId(git.text("write-tree"))


def _has_changed(repo: Repository, folder: Path, start: CommitId, path: str) -> bool:
    try:
        found = (folder / path).lstat()
    except OSError:
        return True
    if stat.S_ISLNK(found.st_mode):
        return True
    if not stat.S_ISREG(found.st_mode):
        raise GitError(f"It left {path}, which is no file.")
    if found.st_size > limits.GIT_MERGE_BYTES:
        raise GitError(f"It left {path}, which is over {limits.GIT_MERGE_BYTES // limits.MIB} MiB.")
    # git also lists a file that nobody has touched, if it would convert its line ends.
    entry = repo.entry(start, path)
    same_mode = entry and (entry.mode == "100755") == bool(found.st_mode & stat.S_IXUSR)
    return not (same_mode and repo.read_file(start, path) == (folder / path).read_bytes())
