"""The ways to name a PR, a commit or a range of commits."""

import re

from bot.commands.values import SourceRef
from bot.names import REPOSITORY

_REPO = rf"(?P<repo>{REPOSITORY})"
_NUMBER = r"(?P<number>[1-9][0-9]{0,8})"
_COMMIT = r"(?P<commit>[0-9a-f]{7,40})"
_SITE = rf"https?://(?:www\.)*+(?P<host>[a-z0-9][a-z0-9.-]{{0,252}}(?::[0-9]{{1,5}})?)/{_REPO}"
_URL_END = r"(?:\.diff|\.patch)?/?(?:[?#].*)?"
_FORMS = [
    re.compile(form, re.ASCII)
    for form in (
        rf"{_REPO}?#{_NUMBER}",
        rf"(?:{_REPO}@)?(?:(?P<start>[0-9a-f]{{7,40}})\.\.)?{_COMMIT}",
        rf"{_SITE}/pull/{_NUMBER}(?:/(?:files|changes|commits|checks))?{_URL_END}",
        rf"{_SITE}/(?:commit|pull/[0-9]+/(?:commits|changes))/{_COMMIT}{_URL_END}",
    )
]
_MARKDOWN_LINK = re.compile(r"\[[^\[\]]*\]\((https?://[^()]*)\)|<(https?://[^<>]*)>")


def parse_source(word: str) -> SourceRef | None:
    if link := _MARKDOWN_LINK.fullmatch(word):
        word = link[1] or link[2]
    for form in _FORMS:
        if found := form.fullmatch(word.lower()):
            parts = found.groupdict()
            number = int(parts["number"]) if "number" in parts else None
            return SourceRef(
                parts["repo"], number, parts.get("commit"), parts.get("host"), parts.get("start")
            )
    return None
