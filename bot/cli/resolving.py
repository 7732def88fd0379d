"""The option `--resolver`, which `pick` and `score` share."""

import shlex
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

import typer

from bot.git import Repository
from bot.model import CommitId, Person, Pick, PickgateError
from bot.names import quoted

ResolverOption = Annotated[
    str | None,
    typer.Option(metavar="COMMAND", help="A program that may finish what the rules leave open."),
]
MinutesOption = Annotated[
    float, typer.Option(min=0.001, max=1440, help="The resolver's time for each backport.")
]


@dataclass(frozen=True)
class Resolver:
    command: tuple[str, ...]
    minutes: float

    def __call__(
        self,
        repo: Repository,
        pick: Pick,
        sources: Sequence[CommitId],
        onto: CommitId,
        target_name: str,
        committer: Person,
    ) -> Pick:
        """Let the program try a pick that has conflicts. If it fails, the reason says how."""
        # The runner takes longer to load than a clean pick takes.
        from bot.gate.resolver import ResolverRun
        from bot.picking.program import Accepted, Task

        if pick.commit is None:
            return pick
        task = Task(pick, tuple(sources), onto, target_name)
        with tempfile.TemporaryDirectory(prefix="pickgate-") as folder:
            run = ResolverRun(repo, Path(folder), "resolver", task, self.command, self.minutes)
            result = run.wait(committer)
        if isinstance(result, Accepted):
            return result.pick
        return replace(pick, reason=f"{pick.reason} The resolver did not help. {result.reason}")


def resolver_of(command: str | None, minutes: float) -> Resolver | None:
    """Split a command as a shell would. It starts in a checkout, so its program is found now."""
    if command is None:
        return None
    try:
        program, *arguments = shlex.split(command)
    except ValueError:
        raise PickgateError(f"--resolver {quoted(command)} is no command.") from None
    found = shutil.which(program)
    if found is None:
        raise PickgateError(f"The resolver {quoted(program)} was not found, or can't be run.")
    return Resolver((str(Path(found).absolute()), *arguments), minutes)
