"""Guesses which PRs of a failed batch touch what failed. A guess only orders the search."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import PurePosixPath

from bot.gate.queue.values import Numbers

_WORD = re.compile(r"[a-z0-9]+")
_SAYS_NOTHING = {"test", "tests", "unittest", "init", "main", "util", "utils", "common"}


def suspects(paths: Mapping[int, Sequence[str]], failures: Iterable[tuple[str, str]]) -> Numbers:
    """Return the PRs that change a file which a failure's name or message leads to.

    For example, `test_graphs.py::test_replay` leads to `test_graphs.py` and to `cuda/graphs.py`,
    and a trace leads to each file that it names.
    """
    failures = list(failures)
    words = {word for name, _ in failures for word in _WORD.findall(name.lower())}
    files = {file for _, message in failures for file in re.findall(r"[\w.+-]+\.\w+", message)}

    def is_touched(path: PurePosixPath) -> bool:
        own = set(_WORD.findall(path.stem.lower())) - _SAYS_NOTHING
        return path.name in files or (bool(own) and own <= words)

    return tuple(n for n in paths if any(map(is_touched, map(PurePosixPath, paths[n]))))
