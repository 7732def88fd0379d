"""The torch that is installed, and the commit that it was made of. Torch is not imported."""

import runpy
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from .checkout import Checkout, is_blob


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


def base_commit(installed: Installed, checkout: Checkout) -> str | None:
    """The commit from which the candidate's differences count. The candidate has no say in it.

    That is the commit which the build names. A repository that began as a copy of the build's
    Python files, and of nothing else, counts from that copy: every byte of it can be compared.
    """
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
