"""What `doctor` says about one thing that it has checked."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from bot.model import PickgateError, TransientError


class Level(StrEnum):
    OK = "ok"
    WARNING = "warn"
    FAILURE = "FAIL"


@dataclass(frozen=True)
class Diagnosis:
    """One line of the report, and for a problem what mends it."""

    level: Level
    subject: str
    text: str
    mend: str = ""


def fine(subject: str, text: str) -> Diagnosis:
    return Diagnosis(Level.OK, subject, text)


def warning(subject: str, text: str, mend: str) -> Diagnosis:
    """Something that may be meant, or that could not be seen."""
    return Diagnosis(Level.WARNING, subject, text, mend)


def failure(subject: str, text: str, mend: str) -> Diagnosis:
    return Diagnosis(Level.FAILURE, subject, text, mend)


def or_fine(diagnoses: Iterable[Diagnosis], subject: str, text: str) -> list[Diagnosis]:
    return list(diagnoses) or [fine(subject, text)]


def guarded(
    subject: str,
    check: Iterator[Diagnosis],
    mend: str = "Mend the permissions above, if any are listed, and run doctor again.",
) -> Iterator[Diagnosis]:
    """Run a check, and report it as failed if it breaks off, so that the others go on."""
    try:
        yield from check
    except TransientError as error:
        mend = "Check PICKGATE_API_URL, the network and its certificates, and run doctor again."
        yield failure(subject, str(error), mend)
    except PickgateError as error:
        yield failure(subject, str(error), mend)
