"""Checks the candidate out on another host, where history is kept so that it travels once."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from .job import CHECKOUT, Job, cache_folder, git, remove_tree
from .processes import Fault, Sink, Watch

_TIPS = 20
_PACKS = 50

Receive = Callable[[list[str], dict[str, str]], object]
"""Gets the candidate, given the commits that are here, and git's variables for storing it."""


def check_out(
    job: Job, folder: Path, watch: Watch, log: Sink, receive: Receive, login: Mapping[str, str]
) -> None:
    """Make a fresh checkout. Only objects are kept: no setting or hook that a candidate left."""
    run = partial(git, folder / CHECKOUT, watch, log)
    objects, tips = cache_folder(job) / "objects", cache_folder(job) / "tips"
    for path in (objects / "pack", tips, folder / CHECKOUT):
        path.mkdir(parents=True, exist_ok=True)
    run("init", "--quiet", "--template=")
    (folder / CHECKOUT / ".git/objects/info/alternates").write_bytes(
        os.fsencode(objects.as_posix()) + b"\n"
    )
    store = {"GIT_OBJECT_DIRECTORY": str(objects)}
    asked = "".join(f"{sha}\n" for sha in _newest(tips)).encode()
    answer = run("cat-file", "--batch-check", stdin=asked)
    known = re.findall(r"^(\w+) commit ", answer, re.MULTILINE)
    refs = "".join(f"create refs/kept/{sha} {sha}\n" for sha in known)
    run("update-ref", "--stdin", stdin=refs.encode())
    try:
        receive(known, store)
        run("checkout", "--quiet", "--force", "--detach", job["commit"])
        if run("ls-files", "--deleted"):
            raise Fault("the checkout on the runner is incomplete")
    except Fault:
        # What is kept may be damaged, so the next run asks for everything.
        watch.check()
        remove_tree(tips)
        raise
    (tips / job["commit"]).touch()
    if len(list(objects.glob("pack/*.pack"))) > _PACKS:
        with suppress(Fault):
            run("repack", "-a", "-d", "-q", "--keep-unreachable", stdin=b"", **store)
    if job["submodules"]:
        run("config", "remote.origin.url", job["url"])
        # The candidate chooses these URLs, and must not read this host's files or use its keys.
        variables = {**login, "GIT_ALLOW_PROTOCOL": "http:https"}
        update = ("update", "--init", "--recursive", "--checkout", "--depth=1", "--jobs=4")
        run("submodule", *update, stdin=b"", **variables)


def _newest(tips: Path) -> list[str]:
    """The commits whose whole history is here. Another run may be pruning them too."""
    dated = []
    for path in tips.iterdir():
        with suppress(OSError):
            dated.append((path.stat().st_mtime, path.name))
    names = [name for _, name in sorted(dated, reverse=True)]
    for name in names[_TIPS:]:
        with suppress(OSError):
            (tips / name).unlink()
    return names[:_TIPS]
