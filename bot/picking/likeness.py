"""Tells from two commits alone whether one is another form of the other."""

import re

from bot.git import Commit
from bot.git.patches import Line
from bot.picking.references import bare_title

# Shorter titles, such as "Fix the build", are used again and again by the same person.
_DISTINCT_TITLE = 24
_WORD = re.compile(rb"\w+")


def has_the_stamp_of(copy: Commit, original: Commit) -> bool:
    """A cherry-pick or a rebase keeps the author, the date and the title, however adapted."""
    ours, theirs = (
        (one.author.email, one.author.time, bare_title(one.subject)) for one in (copy, original)
    )
    return ours == theirs


def is_rewritten_as(fix: Commit, lines: set[Line], other: Commit, its_lines: set[Line]) -> bool:
    """Whether the fix's author made it again under the same title, as when it goes upstream.

    Review changes the lines then, but leaves most of the words that the fix brings.
    """
    title = bare_title(fix.subject)
    if len(title) < _DISTINCT_TITLE or title != bare_title(other.subject):
        return False
    if not (_names(fix) & _names(other) and share_a_file(lines, its_lines)):
        return False
    brought = _words(lines, added=True) - _words(lines, added=False)
    return bool(brought) and 3 * len(brought & _words(its_lines, added=True)) >= 2 * len(brought)


def share_a_file(ours: set[Line], theirs: set[Line]) -> bool:
    """Whether two changes touch a file of the same name, in whatever folder."""
    left, right = (
        {path.rpartition("/")[2] for path in {one.path for one in lines}}
        for lines in (ours, theirs)
    )
    return bool(left & right)


def _names(commit: Commit) -> set[str]:
    """People spell their name and their address differently from one machine to the next."""
    return {
        re.sub(r"\W", "", text).casefold() for text in (commit.author.name, commit.author.email)
    } - {""}


def _words(lines: set[Line], *, added: bool) -> set[bytes]:
    return {word for line in lines if line.added == added for word in _WORD.findall(line.text)}
