"""What commit messages say about a commit's origin, and what a backport adds to them."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from textwrap import indent

from bot.git import Commit
from bot.model import Change, CommitId, Person
from bot.redact import printable

SHA = r"[0-9a-f]{7,64}\b"
NUMBER = r"[1-9][0-9]{0,8}\b"
PULL_URL = rf"https?://[^/\s]+/(?P<repository>[\w.-]+/[\w.-]+)/pull/(?P<number>{NUMBER})"

_FLAGS = re.MULTILINE | re.IGNORECASE | re.ASCII
_PICKED = rf"\(?cherry[- ]picked from (?:commit )?({SHA})"
_ANY_PICKED = re.compile(rf"^[ \t*]*{_PICKED}", _FLAGS)
_OWN_PICKED = re.compile(rf"^{_PICKED}", _FLAGS)
_LANDED_URL = re.compile(
    r"^(?:Pull[ -]Request(?:[ -]resolved)?: ?|Imported from GitHub PR |COPYBARA_INTEGRATE_REVIEW=)"
    + PULL_URL,
    _FLAGS,
)
_LANDED_SUBJECTS = [
    re.compile(pattern, re.ASCII)
    for pattern in (rf"^Merge pull request #({NUMBER})", rf"\(#({NUMBER})\)$", rf"^PR #({NUMBER}):")
]
NOTE_TRAILER = "Backport-note"
_NOTE = re.compile(rf"^{NOTE_TRAILER}:[ \t]*(\S.*(?:\n[ \t]+\S.*)*)", re.MULTILINE | re.IGNORECASE)
_TRAILER = re.compile(r"[A-Za-z0-9-]+[ \t]*:")
_GIT_TRAILERS = ("Signed-off-by: ", "(cherry picked from commit ")


@dataclass(frozen=True)
class Landing:
    """A PR that a commit says it landed."""

    number: int
    repository: str | None = None

    def is_of(self, repositories: Collection[str]) -> bool:
        """Whether the PR is in one of these repositories; also true if there is none to compare."""
        if self.repository is None or not repositories:
            return True
        return self.repository.lower() in {name.lower() for name in repositories}


def landings(message: str) -> list[Landing]:
    """The PRs that a message says it landed, those with a URL first. A fork's may name two."""
    found = [
        Landing(int(url["number"]), url["repository"]) for url in _LANDED_URL.finditer(message)
    ]
    subject = message.lstrip("\n").partition("\n")[0].strip()
    for pattern in _LANDED_SUBJECTS:
        if (named := pattern.search(subject)) and all(int(named[1]) != o.number for o in found):
            found.append(Landing(int(named[1])))
    return list(dict.fromkeys(found))


def pull_number(message: str, repository: str | None = None) -> int | None:
    """The PR that landed this commit. A message may quote others, so its subject decides."""
    own = [one.number for one in landings(message) if one.is_of([repository] if repository else ())]
    subject = message.lstrip("\n").partition("\n")[0].strip()
    named = [int(found[1]) for pattern in _LANDED_SUBJECTS if (found := pattern.search(subject))]
    return next((number for number in [*named, *reversed(own)] if number in own), None)


def picked_from(message: str) -> list[CommitId]:
    """Every commit that this one says it carries. Some may be abbreviated."""
    return [CommitId(sha.lower()) for sha in _ANY_PICKED.findall(message)]


def backport_notes(message: str) -> list[str]:
    """The reasons that people gave for adapting a fix, in `Backport-note:` lines."""
    # Those above the last pick's trailer were about an earlier backport, to another branch.
    own = _OWN_PICKED.split(message)[-1] if len(_OWN_PICKED.findall(message)) > 1 else message
    return [printable(" ".join(note.split())) for note in _NOTE.findall(own)]


def with_trailer(message: str, name: str, text: str) -> str:
    """Add a trailer of one line to a message, unless it has that very one."""
    body, trailers = split_trailers(message)
    line = f"{name}: {' '.join(text.split())}"
    return "\n".join([body, "", *trailers, *[line] * (line not in trailers), ""])


def squashed_items(message: str) -> list[str]:
    """The messages that a squash lists, each after a star. Empty if it lists fewer than two."""
    items = re.split(r"\n\n(?=\* )", message)[1:]
    return items if len(items) > 1 else []


def trailer_chains(message: str) -> list[list[CommitId]]:
    """The commits that a message was picked from, a list for each run of adjacent trailers.

    Indented trailers are left out: they belong to messages that this one quotes.
    """
    chains: list[list[CommitId]] = [[]]
    for paragraph in message.split("\n\n"):
        named = [CommitId(sha.lower()) for sha in _OWN_PICKED.findall(paragraph)]
        if not named and paragraph.strip() and not _is_footer(paragraph):
            chains.append([])
        chains[-1] += named
    return [chain for chain in chains if chain]


def backport_message(
    commit: Commit, change: Change | None = None, merged: Sequence[Commit] = ()
) -> str:
    """The whole message, and where it came from. `merged` are the commits inside a merge."""
    text, trailers = split_trailers(commit.message)
    paragraphs = [text] if text else []
    paragraphs += [indent(inner.message.strip("\n"), "    ") for inner in merged]
    if change and (change.number is not None or change.upstream):
        paragraphs.append(f"Cherry-pick of {change.label}")
    trailers.append(f"(cherry picked from commit {commit.sha})")
    credited = [commit.author.person]
    others = [inner.author.person for inner in merged]
    for person in [*others, *([change.coauthor] if change and change.coauthor else [])]:
        listed = re.search(
            rf"^Co-authored-by:.*<{re.escape(person.email)}>", "\n".join(trailers), _FLAGS
        )
        if not listed and not any(_same_person(person, other) for other in credited):
            name, email = (
                re.sub(r"[<>\s\0]+", " ", t).strip() for t in (person.name, person.email)
            )
            trailers.append(f"Co-authored-by: {name} <{email}>")
            credited.append(person)
    return "\n\n".join([*(paragraphs or ["(no message)"]), "\n".join(trailers)]) + "\n"


def join_messages(messages: Sequence[str]) -> str:
    """One message for several commits, laid out as GitHub lays out a squash."""
    if len(messages) == 1:
        return messages[0]
    subject = messages[0].partition("\n")[0]
    return "\n".join([f"{subject}\n", *(f"* {message}" for message in messages)])


def _same_person(left: Person, right: Person) -> bool:
    return (
        left.email.casefold() == right.email.casefold()
        or left.name.casefold() == right.name.casefold()
    )


def _is_footer(paragraph: str) -> bool:
    return paragraph.startswith("Cherry-pick of ") or _is_trailer_block(paragraph.split("\n"))


def split_trailers(message: str) -> tuple[str, list[str]]:
    lines = message.rstrip().lstrip("\n").split("\n")
    blanks = [index for index, line in enumerate(lines) if not line.strip()]
    if blanks and _is_trailer_block(lines[blanks[-1] + 1 :]):
        return "\n".join(lines[: blanks[-1]]), lines[blanks[-1] + 1 :]
    return "\n".join(lines), []


def _is_trailer_block(lines: Sequence[str]) -> bool:
    """git's rule: all are trailers, or a quarter are and git wrote one of them."""
    trailers = others = 0
    continues = False
    for line in lines:
        if line.startswith("#") or (continues and line[:1].isspace()):
            continue
        continues = line.startswith(_GIT_TRAILERS) or bool(_TRAILER.match(line))
        trailers += continues
        others += not continues
    by_git = any(line.startswith(_GIT_TRAILERS) for line in lines)
    return trailers > 0 and (not others or (by_git and 3 * trailers >= others))
