"""The commits and PRs that people name in a message, in their own words."""

import re
from collections.abc import Iterator

from bot.model import CommitId
from bot.picking.messages import NUMBER, PULL_URL, SHA, Landing

_FLAGS = re.MULTILINE | re.IGNORECASE | re.ASCII
_REFERENCE = re.compile(
    rf"[`(]?(?:{PULL_URL}"
    rf"|(?:(?P<name>[\w.-]{{1,40}}/[\w.-]{{1,100}})?#|gh-)(?P<short>{NUMBER})"
    rf"|(?:changelist |cl[/ ])(?P<changelist>\d+)"
    rf"|(?:https?://\S{{1,200}}/commit/|[\w.-]{{1,40}}/[\w.-]{{1,100}}@)?(?P<sha>{SHA}))"
    r"[`)]?(?P<more>,? and |, )?",
    _FLAGS,
)
_PARTLY = re.compile(r"\bpartial|\bpartly\b|\bin part\b", re.IGNORECASE)
_CARRIES = re.compile(
    r"^[ \t*-]{0,8}\(?(?:This is an? )?(?:manual(?:ly)? )?"
    r"(?:cherry[- ]?pick(?:ed)?|back-?port(?:ed)?) (?:of|from):?"
    r"(?: (?:upstream|commits?|PR|pull request)\b:?){0,2} {1,4}",
    _FLAGS,
)
# "Backport of #12 will follow" talks of a backport, and is none.
_TALK = re.compile(
    r"^(?:[^#\n.,;]|\.\w){0,200}?(?:[#/]\d{1,9}|[0-9a-f]{7})`?(?: (?:to|for|onto|on) \S{1,100})? "
    r"(?:will|would|should|must|can|cannot|may|is|was|has|had|needs|requires|depends|follows|comes"
    r"|to follow|broke|breaks|caused|causes|failed|fails|introduced|missed)\b.*",
    re.MULTILINE,
)
_CLOSES = re.compile(
    r"(?<!request )\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? {1,4}(?!\()", _FLAGS
)
_DECORATION = re.compile(r"^(?:PR #\d+: |\[[^\]]*\] *)+|(?: \(#\d+\))+$")


class Changelist(int):
    """The number of a change inside Google, by which Copybara's rollbacks name it."""


Reference = CommitId | Landing | Changelist
"""A commit's id may be abbreviated."""


def references_after(lead: re.Pattern[str], message: str) -> Iterator[Reference]:
    """Yield what the message lists after these leading words, unless it means only a part."""
    for found in lead.finditer(message):
        position = found.end()
        if _PARTLY.search(message[position : position + 200].partition("\n")[0]):
            continue
        while named := _REFERENCE.match(message, position):
            if named["sha"]:
                yield CommitId(named["sha"].lower())
            elif named["changelist"]:
                yield Changelist(named["changelist"][:18])
            else:
                number = int(named["number"] or named["short"])
                yield Landing(number, named["repository"] or named["name"])
            if not named["more"]:
                break
            position = named.end()


def said_to_carry(text: str) -> list[Reference]:
    """List what a message or a description calls itself a backport of: `Cherry-pick of #12`."""
    return list(references_after(_CARRIES, _without_talk(text)))


def _without_talk(text: str) -> str:
    leads = (found.start() for found in _CARRIES.finditer(text))
    talk = {found[0] for start in leads if (found := _TALK.match(text, start))}
    return "\n".join(line for line in text.split("\n") if line not in talk)


def says_it_is_a_part(message: str, sha: CommitId) -> bool:
    """Tell whether a message has a line such as `(partially cherry picked from commit SHA)`."""
    lines = (line for line in message.lower().split("\n") if sha[:7] in line)
    return any(_PARTLY.search(line) and re.search("cherry|back-?port", line) for line in lines)


def said_to_close(message: str) -> list[Landing]:
    return [one for one in references_after(_CLOSES, message) if isinstance(one, Landing)]


def same_pull(left: Landing, right: Landing) -> bool:
    """Tell whether two names can mean one PR. A bare number fits any repository."""
    repositories = [right.repository] if right.repository else []
    return left.number == right.number and left.is_of(repositories)


def bare_title(subject: str) -> str:
    """Strip a subject of what changes from branch to branch: `[tags]` and PR numbers."""
    return _DECORATION.sub("", subject[:300])
