"""What a job is told about the code under test."""

from dataclasses import dataclass


@dataclass
class Context:
    checkout: str = ""
    torch_root: str = ""  # where torch must be loaded from; empty if it may be any
    built: str = ""  # the packages that were built from the candidate
    log: str = ""  # the file that takes this process's output


_CURRENT = Context()


def current() -> Context:
    return _CURRENT
