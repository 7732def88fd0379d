"""The flags with which `pickgate pick` and `pickgate backport` record a decision."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Annotated

import typer

from bot.cli.local import Clone, say
from bot.model import PickgateError
from bot.names import DECISIONS_BRANCH
from bot.picking.ledger import decisions
from bot.picking.ledger.decisions import Decision, Ruling
from bot.picking.sources import Sources

_PANEL = "Decisions (nothing is picked)"
SkipOption = Annotated[
    str | None,
    typer.Option(metavar="REASON", help="The targets don't want these.", rich_help_panel=_PANEL),
]
PresentAsOption = Annotated[
    str | None,
    typer.Option(metavar="COMMIT", help="The target has it, as this.", rich_help_panel=_PANEL),
]
TakeBackOption = Annotated[
    bool, typer.Option("--take-back", help="Forget what was decided.", rich_help_panel=_PANEL)
]


def ruling(skip: str | None, present_as: str | None, take_back: bool) -> Ruling | None:
    """Return what the flags decide, or None if a pick is wanted."""
    if (skip is not None) + (present_as is not None) + take_back > 1:
        raise PickgateError("Give only one of --skip, --present-as and --take-back.")
    if skip is not None:
        if not skip.strip():
            raise PickgateError("--skip needs a reason, for whoever wonders later.")
        return Ruling(decisions.SKIP, skip)
    if present_as is not None:
        return Ruling(decisions.PRESENT, present_as=present_as)
    return Ruling(decisions.TAKEN_BACK) if take_back else None


def decide_locally(
    clone: Clone, wanted: Ruling, sources: Sequence[str], onto: Sequence[str], history: str
) -> list[Decision]:
    """Make the lines for a decision by the clone's user."""
    finder = Sources(clone.repo, history, clone.repositories(history))
    changes = [finder.as_named(source) for source in sources]
    targets = (clone.target(name, dry_run=False) for name in onto)
    tips = {target.branch or "": target.commit for target in targets}
    now = datetime.now(UTC)
    return wanted.lines(clone.repo, changes, tips, clone.committer.name, now, now.microsecond)


def save_locally(clone: Clone, lines: Sequence[Decision]) -> None:
    if DECISIONS_BRANCH in clone.repo.checked_out_branches():
        raise PickgateError(f"{DECISIONS_BRANCH} is checked out. Switch to another branch first.")
    if tip := decisions.write(clone.repo, clone.decision_tips, lines, clone.committer):
        before = clone.local_branches.get(DECISIONS_BRANCH, "")
        clone.repo.update_ref(f"refs/heads/{DECISIONS_BRANCH}", tip, expected=before)
        typer.echo(f"To share this, run: git push origin {DECISIONS_BRANCH}", err=True)


def show(lines: Sequence[Decision], *, as_json: bool) -> None:
    if as_json:
        for line in lines:
            print(json.dumps(asdict(line)))
        return
    for text in dict.fromkeys(f"{line.source}: {line.sentence}" for line in lines):
        say(text)
