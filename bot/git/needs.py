"""Works out how much of a repository a git command needs, to answer as it would with all of it."""

from collections.abc import Container, Sequence
from enum import Enum, auto

from bot.git.process import Git

_CLOCK_SKEW = 24 * 3600
_NEEDING_NOTHING = ("hash-object", "update-ref", "push", "config")
_OF_THE_WALK = ("--first-parent", "--max-age=")
_OF_THE_FORM = ("--format=", "--no-commit-header", "--date=", "--count", "--end-of-options")
# With one of these, git looks at more commits than it prints.
_CHOOSING = ("--grep=", "--fixed-strings", "-i", "--no-merges", "--reverse")
_SORTING = ("--topo-order", "--date-order")
_LIMIT = "--max-count="


class Need(Enum):
    NOTHING = auto()
    WALK = auto()
    """The commits that it walks through: see `walk_is_whole`."""
    COMMITS = auto()
    """Every commit, but no file."""
    DIFFERENCE = auto()
    """The two trees that it compares, and the files that differ in them."""
    EVERYTHING = auto()


def need_of(args: Sequence[str]) -> Need:
    """Classify a command. One that is not known here needs everything."""
    command, *rest = args
    options = [word for word in rest if word.startswith("-") and word != "--"]
    if command in _NEEDING_NOTHING or list(args) == ["cat-file", "--batch"]:
        return Need.NOTHING
    if command == "for-each-ref":
        only_lists = all(option.startswith("--format=") for option in options)
        return Need.NOTHING if only_lists else Need.COMMITS
    if command == "merge-base":
        return Need.COMMITS
    if command == "diff-tree" and rest[-4:-3] == ["--end-of-options"] and rest[-1] == "--":
        return Need.DIFFERENCE
    if command == "rev-list" and any(option.startswith("--no-walk") for option in options):
        # It reads the commits that it is given, and no parent is hidden from a message.
        formats = {option for option in options if option.startswith("--format=")}
        return Need.COMMITS if any("%P" in each for each in formats) else Need.NOTHING
    known = (*_OF_THE_WALK, *_OF_THE_FORM, *_CHOOSING, *_SORTING, _LIMIT)
    has_paths = "--" in rest[:-1]
    if command == "rev-list" and not has_paths and all(o.startswith(known) for o in options):
        return Need.COMMITS if any(".." in word for word in _revisions(args)) else Need.WALK
    return Need.EVERYTHING


def walk_is_whole(git: Git, args: Sequence[str], edge: Container[str]) -> bool:
    """Whether a `rev-list` stays clear of `edge`, the commits whose parents were not fetched."""
    revisions = _revisions(args)
    excluded = [name[1:] for name in revisions if name.startswith("^")]
    stops_early = not (excluded or any(word.startswith((*_CHOOSING, *_SORTING)) for word in args))
    kept = (*_OF_THE_WALK, *[_LIMIT] * stops_early)
    walked = _times(git, [word for word in args if word.startswith(kept)], revisions)
    if walked is None or any(commit in edge for commit in walked):
        return False
    if not (walked and excluded):
        return True
    # The missing history of what is excluded could lead to a listed commit, unless it is older.
    oldest = min(walked.values()) - _CLOCK_SKEW
    younger = _times(git, [], excluded) or {}
    return not any(commit in edge and time >= oldest for commit, time in younger.items())


def _revisions(args: Sequence[str]) -> list[str]:
    return [word for word in args[1:] if not word.startswith("-")]


def _times(git: Git, options: Sequence[str], revisions: Sequence[str]) -> dict[str, int] | None:
    """List a walk's commits with their dates. Return None if it names one that is not there."""
    done = git.run("rev-list", "--timestamp", *options, *revisions, "--", ok=None)
    rows = map(str.split, done.stdout.decode().splitlines())
    return None if done.returncode else {commit: int(time) for time, commit in rows}
