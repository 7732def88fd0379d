"""The other ways to make a backport. Each returns its seconds, and what it made."""

import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from benchmarks.jobs import Cost, Job
from benchmarks.projects import MAIN, git, run

_CONFIG_BRANCH = "cherry-picker-settings"
_CHECKOUT = f"""
git init --quiet
git remote add origin "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
git config gc.auto 0
git config http.extraHeader "Authorization: Basic $(printf x:%s "$TOKEN" | base64 -w0)"
git fetch --no-tags --no-recurse-submodules --depth=1 origin {MAIN}:refs/remotes/origin/{MAIN}
git checkout --force -B {MAIN} origin/{MAIN}
"""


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


@dataclass(frozen=True)
class BackportAction:
    """A release of korthout/backport-action: its action.yml and its dist/index.js."""

    folder: Path
    node: str

    def run(self, job: Job, targets: Sequence[str]) -> tuple[Cost, list[str]]:
        """Check the default branch out as actions/checkout does, and then run the Action."""
        declared = yaml.safe_load((self.folder / "action.yml").read_bytes())["inputs"]
        inputs = {name: about.get("default", "") for name, about in declared.items()}
        inputs |= {"github_token": job.token, "github_workspace": job.workspace}
        inputs["target_branches"] = " ".join(targets)
        variables = {
            f"INPUT_{name.upper()}": str(value).lower() if isinstance(value, bool) else str(value)
            for name, value in inputs.items()
        }
        cost = job.run("bash", "-ec", _CHECKOUT, TOKEN=job.token)
        cost += job.run(self.node, str(self.folder / "dist/index.js"), **variables)
        return cost, [f"backport-{job.number}-to-{target}" for target in targets]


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
