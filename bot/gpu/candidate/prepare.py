"""Choose a build that has the candidate's compiled code, and lay its Python over that."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..results import Problem
from ..running.context import Context
from . import builds, overlay
from .cache import Cache, key_of
from .checkout import Checkout, Entries, is_blob
from .inputs import Rules, differing
from .installed import BUILT_FROM, Installed, base_commit

_LISTED = 200


@dataclass
class Target:
    """The code under test."""

    context: Context = field(default_factory=Context)
    paths: list[Path] = field(default_factory=list)  # for PYTHONPATH; none if it is as installed
    proof: dict[str, Any] = field(default_factory=dict)


def prepare(
    checkout: Checkout,
    installed: Installed | None,
    build: Sequence[str],
    cache: Cache,
    before_building: Callable[[], None],
) -> Target:
    checkout.require_clean()
    entries = checkout.entries(checkout.commit)
    cache.forget_bytecode(checkout.path, entries)
    is_torch = any(path.startswith("torch/") for path in entries)
    rules = Rules(is_torch, rocm=not installed or bool(installed.hip), build=build)
    target = Target(Context(checkout=str(checkout.path)), proof={"commit": checkout.commit})
    if not is_torch:
        why = "the candidate is not PyTorch, so no installed build holds its code"
    elif not installed:
        why = "torch is not installed"
    elif not (base := base_commit(installed, checkout, rules)):
        why = (
            f"the installed torch {installed.version} was built from {installed.commit[:12]}, "
            "which the checkout lacks; if that is TheRock's HIPIFY commit, which is never pushed, "
            f"set {BUILT_FROM} to its parent"
        )
    else:
        made_of = checkout.entries(base)
        if not (compiled := differing(rules.compiled(made_of), rules.compiled(entries))):
            target.proof |= {"build": "installed", "base": base}
            python = rules.python(made_of), rules.python(entries)
            return _lay_over(target, checkout, installed.site, *python, cache)
        why = f"compiled inputs differ from the installed build's ({base[:12]}): {_some(compiled)}"
    if not build:
        raise Problem("needs_build", f"needs a build, and no build command is set: {why}")

    built = builds.obtain(checkout, entries, rules, installed, cache, before_building)
    target.proof |= {"build": "cached" if built.reused else "new", "base": built.commit}
    target.context.built = str(built.site)
    target.paths.append(built.site)
    if is_torch:
        return _lay_over(target, checkout, built.site, built.python, rules.python(entries), cache)
    return target


def _some(paths: Sequence[str]) -> str:
    return ", ".join(paths[:5]) + (f" and {len(paths) - 5} more" if len(paths) > 5 else "")


def _lay_over(
    target: Target, checkout: Checkout, site: Path, made_of: Entries, wanted: Entries, cache: Cache
) -> Target:
    """Compare with the build's real files, which someone may have edited since it was made."""
    laid = {
        path: entry
        for path, entry in wanted.items()
        # A file that the build leaves out stays out, until it changes.
        if not is_blob(entry, site / path)
        and ((site / path).exists() or made_of.get(path) != entry)
    }
    deleted = sorted(made_of.keys() - wanted.keys())
    files = checkout.read(laid)
    if laid or deleted:
        # Links to a build that was installed anew may be stale, and hard links surely are.
        stamp = (site / "torch/__init__.py").stat().st_mtime_ns, (site / "torch").stat().st_mtime_ns
        changes = {**files, **dict.fromkeys(deleted)}
        key = key_of(str(site), stamp, laid, deleted)

        def make(view: Path) -> None:
            overlay.lay(site, changes, view)
            overlay.share_bytecode(view, cache.bytecode)

        site, _ = cache.folder("overlays", key, make)
        target.paths.insert(0, site)
    target.context.torch_root = str(site)
    target.proof |= {
        "laid_over": {path: hashlib.sha256(files[path]).hexdigest() for path in [*laid][:_LISTED]},
        "laid_over_count": len(laid),
        "deleted": deleted[:_LISTED],
    }
    return target
