"""What is said of a backport that needs another one, which is still open."""

import shlex

from bot.flows.values.backports import Footing
from bot.flows.wording.text import block, paragraphs


def in_the_description(footing: Footing | None) -> str:
    if footing is None:
        return ""
    if footing.has_landed:
        return f"This needed #{footing.number}, which has merged."
    return (
        f"**This needs #{footing.number}, and waits for it.** This PR is based on that PR's "
        f"branch, so that only its own change is shown. When #{footing.number} changes or merges, "
        "I move this PR. Please don't merge it by hand before that."
    )


def in_the_reply(number: int | None) -> str:
    return f". It needs #{number}, which is still open, and waits for that PR" if number else ""


def rebase_it(footing: Footing, branch: str, base: str, *, has_ended: bool) -> str:
    commands = [
        ["git", "fetch", "origin"],
        ["git", "rebase", "--onto", f"origin/{base}", footing.head, branch],
    ]
    return paragraphs(
        f"#{footing.number}, which this PR needs, has {'ended' if has_ended else 'changed'}. "
        "Someone has pushed to this branch, so I leave its commits as they are. To move them, run "
        "this, and push the result:",
        block(" &&\n".join(map(shlex.join, commands)), "sh"),
    )
