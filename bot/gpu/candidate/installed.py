"""The torch that is installed, and the commit that it was made of. Torch is not imported."""

import os
import runpy
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from ..results import Problem
from .checkout import Checkout, is_blob
from .inputs import Rules

BUILT_FROM = "PICKGATE_TORCH_BUILT_FROM"


@dataclass(frozen=True)
class Installed:
    site: Path  # holds the package
    version: str
    commit: str
    cuda: str | None
    hip: str | None


def find() -> Installed | None:
    spec = find_spec("torch")
    return read(Path(spec.origin).absolute().parents[1]) if spec and spec.origin else None


def read(site: Path) -> Installed | None:
    if not (site / "torch/version.py").is_file():
        return None
    facts = runpy.run_path(str(site / "torch/version.py"))
    version, commit = str(facts.get("__version__")), str(facts.get("git_version"))
    return Installed(site, version, commit, facts.get("cuda"), facts.get("hip"))


def base_commit(installed: Installed, checkout: Checkout, rules: Rules) -> str | None:
    """The commit from which the candidate's differences count. The candidate has no say in it.

    That is the commit which the operator names, or else the build. A repository that began as a
    copy of the build's Python files, and of nothing else, counts from that copy: every byte of it
    can be compared.
    """
    if declared := os.environ.get(BUILT_FROM, "").strip().lower():
        _require_source(installed, checkout, rules, declared)
        return declared
    if checkout.has_commit(installed.commit):
        return installed.commit
    if not (first := checkout.first_commit()):
        return None
    entries = checkout.entries(first)
    files = (installed.site / "torch").rglob("*.py")
    if entries.keys() != {file.relative_to(installed.site).as_posix() for file in files}:
        return None
    same = all(is_blob(entry, installed.site / path) for path, entry in entries.items())
    return first if same else None


def _require_source(installed: Installed, checkout: Checkout, rules: Rules, commit: str) -> None:
    """Compiled code can't be compared with a commit. Its Python can, which shows a stale value."""
    if not checkout.has_commit(commit):
        raise Problem(
            "harness", f"{BUILT_FROM} must be the full id of a commit in the checkout: {commit!r}"
        )
    python = rules.python(checkout.entries(commit))
    shipped = [path for path in python if (installed.site / path).exists()]
    different = [path for path in shipped if not is_blob(python[path], installed.site / path)]
    if different or not shipped:
        raise Problem(
            "harness",
            f"the installed torch {installed.version} was not built from {commit[:12]}, "
            f"as {BUILT_FROM} says: {different[0] if different else 'every file'} differs",
        )
