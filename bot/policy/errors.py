from dataclasses import dataclass

from bot.model import PickgateError

_SHOWN = 10


@dataclass(frozen=True)
class Problem:
    key: str
    """Such as `gate.validation[2].runner`, counting from 1; empty for the file as a whole."""
    cause: str


class PolicyError(PickgateError):
    """Its text has a line for each problem: `FILE: KEY: CAUSE`."""

    word: str | None = None
    """The file's command word if that can be made out, so that a command still gets its answer."""

    def __init__(self, file: str, *problems: Problem) -> None:
        super().__init__(file, *problems)
        self.file = file
        self.problems = problems

    def __str__(self) -> str:
        lines = [
            ": ".join(filter(None, (self.file, problem.key, problem.cause)))
            for problem in self.problems[:_SHOWN]
        ]
        if len(self.problems) > _SHOWN:
            lines.append(f"{self.file}: and {len(self.problems) - _SHOWN} more")
        return "\n".join(lines)
