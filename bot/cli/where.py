"""`pickgate where` and `pickgate notes`: what a clone's history says about its fixes."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.local import Clone, JsonOption, RepoOption, say
from bot.git import Repository
from bot.model import CommitId, PickgateError
from bot.names import quoted
from bot.picking.ledger import notes as release_notes
from bot.picking.ledger.where import Finder, matching
from bot.redact import printable, redact

FromOption = Annotated[
    str | None,
    typer.Option(
        "--from", metavar="REF", help="The history that fixes come from.", show_default="HEAD"
    ),
]


def where(
    sources: Annotated[
        list[str], typer.Argument(metavar="SOURCE...", help="Commits, ranges or '#N'.")
    ],
    on: Annotated[
        list[str], typer.Option(metavar="BRANCH...", help="Branches, tags, or patterns with *.")
    ],
    history: FromOption = None,
    repo: RepoOption = Path(),
    as_json: JsonOption = False,
) -> None:
    """Say whether branches and tags have a fix, and what shows it."""
    failed = False
    with Repository(repo) as repository:
        clone = Clone(repository)
        histories = _histories(repository, history)
        finder = Finder(repository, histories, clone.decisions, clone.repositories(histories[0]))
        places = _places(clone, on)
        for source in dict.fromkeys(sources):
            try:
                change = finder.look_up(source, list(places.values()))
                if not as_json:
                    say(f"{source}: {repository.commit(change.commits[-1]).subject}")
                for name, tip in places.items():
                    row = finder.whereabouts(printable(source), change, printable(name), tip)
                    if as_json:
                        print(json.dumps(asdict(row) | {"commits": change.commits}), flush=True)
                    else:
                        how = f", {row.how}" if row.how and row.state == "present" else ""
                        say(f"  {row.target}: {row.state}{how}\n    {row.reason}")
            except PickgateError as error:
                # One source's fault does not keep the others from their answers.
                typer.echo(f"pickgate: {redact(str(error))}", err=True)
                failed = True
    raise typer.Exit(2 if failed else 0)


def notes(
    span: Annotated[str, typer.Argument(metavar="A..B", help="Two tags, branches or commits.")],
    history: FromOption = None,
    repo: RepoOption = Path(),
    as_json: JsonOption = False,
) -> None:
    """Write the fixes that B has and A lacks, as Markdown."""
    start, dots, end = span.partition("..")
    if not (dots and start) or end.startswith("."):
        raise PickgateError(f"{quoted(span)} is not a range. Write A..B, such as v2.10.0..v2.10.1.")
    with Repository(repo) as repository:
        clone = Clone(repository)
        ends = [_commit(clone, name or "HEAD") for name in (start, end)]
        names = [*_histories(repository, history), *([] if history else ["main", "master"])]
        histories = list(dict.fromkeys(filter(None, map(repository.resolve, names))))
        listed = release_notes.notes(repository, ends[0], ends[1], histories)
    if as_json:
        for note in listed:
            print(json.dumps(asdict(note)))
    else:
        say(release_notes.as_markdown(span, listed).rstrip("\n"))


def _histories(repo: Repository, named: str | None) -> list[str]:
    if named is not None and not repo.resolve(named):
        raise PickgateError(f"--from {quoted(named)} names no commit.")
    # With a release branch checked out, the remote's default branch still has the sources.
    return [named] if named else ["HEAD", "refs/remotes/origin/HEAD"]


def _places(clone: Clone, names: Sequence[str]) -> dict[str, CommitId]:
    found = {}
    for name in names:
        if not any(wildcard in name for wildcard in "*?["):
            found[name] = _commit(clone, name)
            continue
        matched = matching(name, clone.branches, clone.repo.refs("refs/tags/"))
        # A tag may be an object of its own, and may even name no commit.
        commits = {each: sha for each, ref in matched.items() if (sha := clone.repo.resolve(ref))}
        if not commits:
            raise PickgateError(f"No branch or tag matches {quoted(name)}.")
        found |= commits
    return found


def _commit(clone: Clone, name: str) -> CommitId:
    return clone.target(name, dry_run=True).commit
