"""Works out from pickgate's replies what has become of an issue's commands.

The Action has no database, so each of its runs starts with this. A service does it for a PR that
is older than itself, and so finishes the requests that the Action has queued there.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from typing import Any

from bot.commands import Cancel, Command, parse
from bot.flows import comments
from bot.flows.context import Context
from bot.flows.intake import cherry_pick, running
from bot.github import Comment, Pull
from bot.store import commands
from bot.store.tables import CommandState

# A command with any other reply is done. Of several of these, the first decides.
_UNFINISHED = {
    "failed": CommandState.FAILED,
    "closed": CommandState.PARKED,
    "queued": CommandState.WAITING,
    "policy": CommandState.DONE,
    "editor": CommandState.UNATTRIBUTED,
}


def recall(ctx: Context, number: int, pull: Pull | None) -> None:
    """Store each command that has had a reply, in the state that the reply left it in."""
    thread = ctx.api.comments(number)
    replies = _replies(ctx, thread)
    if not replies:
        return
    word = comments.command_word(ctx)
    for key, command, fields in _commands(ctx, number, pull, thread, word):
        if key not in replies:
            continue
        stages = replies[key]
        if stages.get("queued", "").isdigit():
            # A later edit of its comment has not moved it past a `--cancel`.
            fields["at"] = datetime.fromtimestamp(int(stages["queued"][:10]), UTC)
        if isinstance(command, Cancel) and cherry_pick.CANCELLED in stages:
            fields["cancels"] = list(command.targets)
        fields |= {"repo": ctx.repo, "number": number, "text": command.text, "word": word}
        commands.remember(ctx.db, key, state=_state(stages, command), acknowledged=True, **fields)
    rows = commands.of_issue(ctx.db, ctx.repo, number)
    for row in rows:
        if row.state in cherry_pick.STANDING and not cherry_pick.standing_targets(row, rows):
            commands.update(ctx.db, row, state=CommandState.DONE)


def _replies(ctx: Context, thread: list[Comment]) -> dict[str, dict[str, str]]:
    """Map each command's key to the stages that were answered, each with its detail."""
    found: dict[str, dict[str, str]] = defaultdict(dict)
    for comment in thread:
        marker = comments.reply_marker(comment.body)
        # The team may have changed the token since, so the author need not be the one of today.
        if marker and (comment.author_is_bot or ctx.may(comment.author, "write")):
            key, _, rest = marker.partition(":")
            stage, _, detail = rest.partition(":")
            found[key][stage] = detail
    return found


def _state(stages: Mapping[str, str], command: Command) -> CommandState:
    if stages.keys() == {"policy"} and comments.holds_back(command):
        return CommandState.FAILED
    if stages.keys() - _UNFINISHED.keys():
        return CommandState.DONE
    return next(state for stage, state in _UNFINISHED.items() if stage in stages)


def _commands(
    ctx: Context, number: int, pull: Pull | None, thread: list[Comment], word: str
) -> Iterator[tuple[str, Command, dict[str, Any]]]:
    """Yield every command that stands, with its key and with who gave it, when and where."""
    for comment in (comment for comment in thread if not comments.is_ours(ctx, comment)):
        for command in parse(comments.storable_lines(comment.body), word):
            # If another has edited it in, the author's permission is the safer one to go by.
            fields = {"comment_id": comment.id, "actor": comment.author, "at": comment.updated_at}
            yield running.key_of(ctx, command, comment_id=comment.id), command, fields
    for event, command in cherry_pick.label_commands(ctx, pull) if pull else ():
        fields = {"label": event.label, "actor": event.actor, "at": event.time}
        yield running.key_of(ctx, command, label_event=event.id), command, fields
    for aside, command in comments.unread_asides(ctx, number):
        yield aside.key(ctx, command), command, {"actor": aside.author, "at": aside.at}
