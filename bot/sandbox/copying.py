"""Fill a sandbox repository from a local one, which is only read."""

import os
import shutil
from pathlib import Path

from bot.sandbox.storage import HEADS, SandboxError, Storage, run_git


def _ask(source: Path, *args: str) -> str:
    trusted = ("-c", "safe.directory=*")
    return run_git(source, *trusted, *args, accept=(0, 1)).stdout.decode().strip()


def copy_repository(source: Path, storage: Storage) -> str:
    """Copy objects, branches and tags, and return the default branch."""
    try:
        git_dir = Path(_ask(source, "rev-parse", "--path-format=absolute", "--git-common-dir"))
    except SandboxError as error:
        raise SandboxError(f"{source} is not a git repository: {error}") from error
    _link_objects(git_dir / "objects", storage.path / "objects")
    if (git_dir / "shallow").exists():
        shutil.copy(git_dir / "shallow", storage.path)
    storage.load_refs(_served_refs(source))
    branches = storage.branches()
    heads = [
        _ask(source, "symbolic-ref", "-q", ref) for ref in ("refs/remotes/origin/HEAD", "HEAD")
    ]
    named = [head.removeprefix("refs/remotes/origin/").removeprefix(HEADS) for head in heads]
    known = [name for name in (*named, "main", "master", *branches) if name in branches]
    return known[0] if known else "main"


def _served_refs(source: Path) -> dict[str, str]:
    listing = _ask(source, "for-each-ref", "--format=%(refname) %(objectname)")
    found = dict(line.split(" ") for line in listing.split("\n") if line)
    own = (HEADS, "refs/tags/", "refs/pull/")
    refs = {ref: sha for ref, sha in found.items() if ref.startswith(own)}
    folders = {str(folder) for ref in refs for folder in Path(ref).parents}
    tracking = [ref for ref in found if ref.startswith("refs/remotes/") and ref.count("/") > 2]
    for ref in sorted(tracking, key=lambda ref: not ref.startswith("refs/remotes/origin/")):
        branch = HEADS + ref.split("/", 3)[3]
        parents = {str(folder) for folder in Path(branch).parents}
        clashes = branch in folders or any(parent in refs for parent in parents)
        if branch != HEADS + "HEAD" and not clashes:
            refs.setdefault(branch, found[ref])
            folders |= parents
    return refs


def _link_objects(source: Path, target: Path) -> None:
    """Hard links outlive the source. Where they are refused, borrow its objects instead."""
    alternates = source / "info" / "alternates"
    lines = alternates.read_text().splitlines() if alternates.exists() else []
    borrowed = [(source / line).resolve() for line in lines if line and not line.startswith("#")]
    try:
        for folder in source.iterdir():
            if folder.is_dir() and (len(folder.name) == 2 or folder.name == "pack"):
                (target / folder.name).mkdir()
                for file in folder.iterdir():
                    os.link(file, target / folder.name / file.name)
    except OSError:
        borrowed.append(source)
    if borrowed:
        (target / "info").mkdir()
        (target / "info" / "alternates").write_text("".join(f"{path}\n" for path in borrowed))
