"""Builds of a candidate, kept by their compiled inputs."""

import json
import os
import re
import sys
import sysconfig
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ..results import Problem
from ..running import jobs
from ..running.context import Context
from ..running.layout import tail
from .cache import Cache, key_of
from .checkout import Checkout, Entries
from .inputs import Rules
from .installed import Installed

# The variables that steer a build of PyTorch or XLA. Others, such as a run's number, must not
# cost a build.
_STEERING = re.compile(
    r"(USE|BUILD|CMAKE|TF|BAZEL)_\w+|\w+_ARCH(_LIST)?|\w*AMDGPU_TARGETS|PYTORCH_BUILD_\w+"
    r"|(ROCM|HIP|CUDA|CUDNN)_(PATH|HOME|ROOT|VERSION)|CC|CXX|(C|CXX|CPP|LD)FLAGS|DEBUG"
    r"|REL_WITH_DEB_INFO|BLAS"
)
_PER_RUN = re.compile(r"BUILD_(ID|NUMBER|URL|TAG|DISPLAY_NAME)")
_ROCM_VERSION = ".info/version"


@dataclass(frozen=True)
class Build:
    site: Path
    commit: str
    python: Entries  # as they were when it was built
    reused: bool


def _toolchain(installed: Installed | None) -> object:
    rocm = Path(os.environ.get("ROCM_PATH", "/opt/rocm"), _ROCM_VERSION)
    return [
        sys.implementation.cache_tag,
        sysconfig.get_platform(),
        installed and [installed.cuda, installed.hip],
        rocm.is_file() and rocm.read_text(),
        {k: v for k, v in os.environ.items() if _STEERING.fullmatch(k) and not _PER_RUN.match(k)},
    ]


def obtain(
    checkout: Checkout,
    entries: Entries,
    rules: Rules,
    installed: Installed | None,
    cache: Cache,
    before_building: Callable[[], None],
) -> Build:
    def make(folder: Path) -> None:
        checkout.require_submodules()
        before_building()
        _build(checkout, rules, folder / "site", folder.with_suffix(".log"))
        source = {"commit": checkout.commit, "python": rules.python(entries)}
        (folder / "source.json").write_text(json.dumps(source))

    key = key_of(rules.compiled(entries), list(rules.build), _toolchain(installed))
    folder, reused = cache.folder("builds", key, make)
    return Build(folder / "site", **json.loads((folder / "source.json").read_text()), reused=reused)


def _build(checkout: Checkout, rules: Rules, site: Path, log: Path) -> None:
    def wheels() -> set[tuple[Path, int]]:
        found = [*(checkout.path / "dist").glob("*.whl"), *site.glob("*.whl")]
        return {(wheel, wheel.stat().st_mtime_ns) for wheel in found}

    site.mkdir()
    stale = wheels()
    job = jobs.Job("command", ["build"], {"argv": rules.build, "log": str(log)}, seconds=None)
    env = os.environ | {"PICKGATE_BUILD_DIR": str(site), "PICKGATE_PYTHON": sys.executable}
    *_, ended = jobs.run([job], Context(checkout=str(checkout.path)), env, preload=False)
    assert ended.results
    (result,) = ended.results
    if result.status == "not_run":
        raise Problem("harness", f"the build {result.reason}")
    if result.status == "failed":
        raise Problem("build_failed", f"the build {result.reason}; its log is {log}\n{tail(log)}")
    for wheel, _ in sorted(wheels() - stale):
        _unpack(wheel, site)
        if wheel.parent == site:
            wheel.unlink()
    if not ((site / "torch/__init__.py").is_file() if rules.is_torch else any(site.iterdir())):
        what = "torch" if rules.is_torch else "package"
        raise Problem("build_failed", f"the build left no {what} in dist/ or $PICKGATE_BUILD_DIR")


def _unpack(wheel: Path, site: Path) -> None:
    try:
        with zipfile.ZipFile(wheel) as archive:
            for member in archive.infolist():
                path = Path(archive.extract(member, site))
                if member.external_attr >> 16 & 0o100:
                    path.chmod(0o755)
    except zipfile.BadZipFile as error:
        raise Problem("build_failed", f"{wheel.name} is not a wheel: {error}") from error
