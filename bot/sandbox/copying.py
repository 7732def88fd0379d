"""Fill a sandbox repository from a local one, which is only read."""

import logging
import os
import shutil
from pathlib import Path

from bot.sandbox.storage import HEADS, SandboxError, Storage, run_git

_log = logging.getLogger(__name__)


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
    if known and _is_partial(storage):
        _cut_at_missing_files(storage, known[0])
    return known[0] if known else "main"


def _is_partial(storage: Storage) -> bool:
    listing = storage.git("count-objects", "-v").splitlines()
    borrowed = [Path(line[11:]) for line in listing if line.startswith("alternate: ")]
    return any(any(it.glob("pack/*.promisor")) for it in (storage.path / "objects", *borrowed))


def _incomplete_commits(storage: Storage, graph: dict[str, list[str]]) -> set[str]:
    """The commits with a file whose content is missing. `graph` has parents before children."""
    objects = storage.git("rev-list", "--all", "--objects", "--quiet", "--missing=print")
    missing = {line[1:] for line in objects.split()}
    if not missing:
        return set()
    log = ("log", "--all", "--format=%H", "--raw", "--no-abbrev", "--no-renames", "--root")
    gained, commit = dict.fromkeys(graph, 0), ""
    for line in storage.git(*log, "--diff-merges=first-parent").split("\n"):
        if line.startswith(":"):
            gained[commit] += (line[56:96] in missing) - (line[15:55] in missing)
        elif line:
            commit = line
    held: dict[str, int] = {}
    for commit, parents in graph.items():
        held[commit] = gained[commit] + (held[parents[0]] if parents else 0)
    return {commit for commit, count in held.items() if count}


def _cut_at_missing_files(storage: Storage, default_branch: str) -> None:
    """Git refuses a history with a hole in it, but accepts a shallow one that stops short of it."""
    tip = storage.refs[HEADS + default_branch]
    if storage.git("rev-list", "--no-walk", "--objects", "--quiet", "--missing=print", tip):
        _log.warning("%s lacks some files, so only a partial clone will work.", default_branch)
        return
    listing = storage.git("rev-list", "--all", "--parents", "--topo-order", "--reverse")
    graph = {line[:40]: line.split()[1:] for line in listing.splitlines()}
    incomplete = _incomplete_commits(storage, graph)
    if not incomplete:
        return
    whole = {
        ref: sha for ref, sha in storage.refs.items() if storage.resolve(sha) not in incomplete
    }
    _log.warning(
        "Some old files are missing, so the history stops short of them and %d refs are left out.",
        len(storage.refs) - len(whole),
    )
    storage.close()
    storage.load_refs(whole)
    edge = (it for it in graph.keys() - incomplete if incomplete.intersection(graph[it]))
    with (storage.path / "shallow").open("a") as shallow:
        shallow.writelines(f"{commit}\n" for commit in edge)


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
