"""Remembers git's answers about commits that are named by their ids, from one job to the next.

Each plan of a queue stacks and compares the same PRs again, and only a new head changes an answer.
"""

import re
import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import TypeVar, cast

from cachetools import TTLCache

_Answer = TypeVar("_Answer")
_ID = re.compile(r"[0-9a-f]{40}")
# A merge's tree has no ref, so an answer must be forgotten long before git would prune that tree.
_SECONDS = 600
_MOST_ITEMS = 5000


def _items(answer: object) -> int:
    return 1 + (len(answer) if isinstance(answer, tuple) else 0)


_lock = threading.Lock()
_answers: TTLCache[Hashable, object] = TTLCache(_MOST_ITEMS, _SECONDS, getsizeof=_items)


def remembered(
    question: Hashable, left: str, right: str, ask: Callable[[str, str], _Answer]
) -> _Answer:
    """Return what `ask` says of two revisions. A name may move, so it is asked about each time."""
    if not (_ID.fullmatch(left) and _ID.fullmatch(right)):
        return ask(left, right)
    key = question, left, right
    with _lock, suppress(KeyError):
        return cast(_Answer, _answers[key])
    answer = ask(left, right)
    with _lock, suppress(ValueError):  # It is larger than the whole cache.
        _answers[key] = answer
    return answer
