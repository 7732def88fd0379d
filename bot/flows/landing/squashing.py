"""The message of a squash, which keeps each commit's message, trailers and author."""

from collections.abc import Sequence

from bot.git import Commit
from bot.github import Pull
from bot.picking.messages import split_trailers
from bot.redact import printable


def squash_message(commits: Sequence[Commit], pull: Pull, origin: str) -> tuple[str, str]:
    """Return the title and the rest. `origin` is a backport's line "Cherry-pick of ..."."""
    own = [commit for commit in commits if len(commit.parents) == 1] or commits
    parts = [split_trailers(printable(commit.message)) for commit in own]
    trailers = [line for _, block in parts for line in block]
    if len(own) == 1:
        title, paragraphs = own[0].subject, [parts[0][0].partition("\n")[2].strip("\n")]
    else:
        title, paragraphs = pull.title, [f"* {text}" for text, _ in parts]
    if origin and not any("Cherry-pick of " in paragraph for paragraph in paragraphs):
        paragraphs.append(origin)
    # GitHub makes the PR's author the author of a squash, and for a backport that is the bot.
    for author in (commit.author for commit in own):
        if not any(
            line.startswith("Co-authored-by:") and author.email in line for line in trailers
        ):
            trailers.append(printable(f"Co-authored-by: {author.name} <{author.email}>"))
    block = [
        line for i, line in enumerate(trailers) if line[:1].isspace() or line not in trailers[:i]
    ]
    return f"{title} (#{pull.number})", "\n\n".join(filter(None, [*paragraphs, "\n".join(block)]))
