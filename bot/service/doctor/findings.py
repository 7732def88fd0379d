from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from bot.model import PickgateError, TransientError


class Level(StrEnum):
    OK = "ok"
    WARNING = "warn"
    FAILURE = "FAIL"


@dataclass(frozen=True)
class Finding:
    level: Level
    subject: str
    text: str
    mend: str = ""


def fine(subject: str, text: str) -> Finding:
    return Finding(Level.OK, subject, text)


def warning(subject: str, text: str, mend: str) -> Finding:
    """Something that may be meant, or that could not be seen."""
    return Finding(Level.WARNING, subject, text, mend)


def failure(subject: str, text: str, mend: str) -> Finding:
    return Finding(Level.FAILURE, subject, text, mend)


def or_fine(findings: Iterable[Finding], subject: str, text: str) -> list[Finding]:
    return list(findings) or [fine(subject, text)]


def guarded(
    subject: str,
    check: Iterator[Finding],
    mend: str = "Mend the permissions above, if any are listed, and run doctor again.",
) -> Iterator[Finding]:
    """A check that breaks off is a finding, and the other checks go on."""
    try:
        yield from check
    except TransientError as error:
        mend = "Check PICKGATE_API_URL, the network and its certificates, and run doctor again."
        yield failure(subject, str(error), mend)
    except PickgateError as error:
        yield failure(subject, str(error), mend)
