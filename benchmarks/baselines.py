"""The other ways to make a backport. Each returns its seconds, and what it made."""

import shutil
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from benchmarks.projects import MAIN, git, run

_CONFIG_BRANCH = "cherry-picker-settings"


def bare_merge(bare: Path, commit: str, target: str) -> tuple[float, str]:
    """The floor: three git commands, which check nothing."""
    started = time.perf_counter()
    ours = git(bare, "commit-tree", f"{target}^{{tree}}", "-p", f"{commit}^", "-m", "ours")
    tree = git(bare, "merge-tree", "--write-tree", ours, commit)
    git(bare, "commit-tree", tree, "-p", target, "-m", "picked")
    return time.perf_counter() - started, tree


def checkout_and_pick(clone: Path, commit: str, target: str) -> tuple[float, str]:
    """From a checkout of main, to which the return is not timed."""
    started = time.perf_counter()
    git(clone, "checkout", "--quiet", "--detach", f"origin/{target}")
    git(clone, "cherry-pick", "-x", commit)
    seconds = time.perf_counter() - started
    tree = git(clone, "rev-parse", "HEAD^{tree}")
    git(clone, "checkout", "--quiet", MAIN)
    return seconds, tree


def replay_action(
    folder: Path, url: str, commit: str, targets: Sequence[str]
) -> tuple[float, list[str]]:
    """The git commands of a backport Action. It waits for no runner, and opens no PR."""
    work, branches = folder / "action", [f"action-{commit[:7]}-{target}" for target in targets]
    started = time.perf_counter()
    git(folder, "clone", "--quiet", "--no-tags", "--depth=2", url, str(work))
    for target, branch in zip(targets, branches, strict=True):
        git(work, "fetch", "--depth=1", "origin", f"{target}:refs/remotes/origin/{target}")
        git(work, "switch", "--create", branch, f"origin/{target}")
        git(work, "cherry-pick", "-x", commit)
        git(work, "push", "origin", branch)
    seconds = time.perf_counter() - started
    shutil.rmtree(work)
    return seconds, branches


def warm_clone(folder: Path, url: str) -> Path:
    """A whole clone, set up for cherry-picker, which reads its settings from a commit."""
    clone = folder / "clone"
    git(folder, "clone", "--quiet", "--config=gc.auto=0", url, str(clone))
    settings = f'check_sha = "{git(clone, "rev-parse", "HEAD")}"\ndefault_branch = "{MAIN}"\n'
    blob = git(clone, "hash-object", "-w", "--stdin", stdin=settings.encode())
    tree = git(clone, "mktree", stdin=f"100644 blob {blob}\tsettings.toml\n".encode())
    git(clone, "branch", _CONFIG_BRANCH, git(clone, "commit-tree", tree, "-m", "Settings"))
    return clone


def catch_up(clone: Path) -> None:
    git(clone, "pull", "--quiet", "--ff-only")
    # git reads again each file that is no older than its index, which a clone in use has not.
    time.sleep(1.1)
    git(clone, "update-index", "--refresh", "--force-write-index")


def cherry_picker(clone: Path, commit: str, targets: Sequence[str]) -> tuple[float, list[str]]:
    options = ("--no-auto-pr", "--config-path", f"{_CONFIG_BRANCH}:settings.toml")
    started = time.perf_counter()
    run(clone, sys.executable, "-m", "cherry_picker", *options, commit, *targets)
    return time.perf_counter() - started, [f"backport-{commit[:7]}-{name}" for name in targets]
