"""`pickgate score`: how well the rules, and a resolver, do on a repository's own past backports."""

import json as json_module
import tempfile
import time
from collections import Counter
from dataclasses import asdict, dataclass
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.local import Clone, JsonOption, RepoOption, say
from bot.cli.resolving import MinutesOption, ResolverOption, resolver_of
from bot.git import Repository, encode
from bot.git.repository import create_bare
from bot.model import Change, Person, Pick, PickgateError, Status
from bot.names import quoted
from bot.picking.past import PastBackport, past_conflicts
from bot.picking.pick import pick

_SCORER = Person("pickgate", "pickgate@localhost")
_RULES, _RESOLVER = "rules", "resolver"


@dataclass(frozen=True)
class _Row:
    source: str
    backport: str
    by: str | None
    """Who resolved it, if anyone did."""
    matched: bool
    seconds: float
    reason: str


def score(
    branches: Annotated[
        list[str] | None,
        typer.Argument(metavar="BRANCH...", help="Where to find backports. Default: everywhere."),
    ] = None,
    repo: RepoOption = Path(),
    resolver: ResolverOption = None,
    resolver_minutes: MinutesOption = 15.0,
    limit: Annotated[int, typer.Option(min=1, help="How many conflicts, newest first.")] = 50,
    json: JsonOption = False,
) -> None:
    """Replay the past backports on which git conflicts, and compare with what people made."""
    finish = resolver_of(resolver, resolver_minutes)
    rows = []
    with Repository(repo) as theirs, tempfile.TemporaryDirectory(prefix="pickgate-") as folder:
        tips = _tips(theirs, branches or [])
        # It has no refs, so the maintainers' answers are out of sight, and nothing is left behind.
        create_bare(Path(folder), theirs.object_format)
        (Path(folder) / "objects/info/alternates").write_bytes(
            encode(f"{theirs.common_dir}/objects\n")
        )
        if (theirs.common_dir / "shallow").exists():
            raise PickgateError("This clone is shallow. Run `git fetch --unshallow` first.")
        with Repository(folder) as scratch:
            for case in islice(past_conflicts(scratch, tips), limit):
                start, onto = time.monotonic(), case.backport.parents[0]
                changes = [Change((case.source.sha,))]
                result = pick(scratch, changes, onto, committer=_SCORER, search=bool(finish))
                if finish and result.status is Status.CONFLICT:
                    result = finish(scratch, result, [case.source.sha], onto, "", _SCORER)
                rows.append(row := _row(scratch, case, result, time.monotonic() - start))
                print(json_module.dumps(asdict(row)), flush=True) if json else say(_line(row))
    if not rows:
        raise PickgateError(
            "No past backport conflicts. They are found by the line `cherry picked from commit`, "
            "and their sources must be in this clone too."
        )
    if not json:
        say(_totals(rows, [_RULES, _RESOLVER] if finish else [_RULES]))


def _tips(repo: Repository, names: list[str]) -> list[str]:
    known = Clone(repo).branches
    tips = {name: known.get(name) or repo.resolve(name) for name in names} or known
    for name, tip in tips.items():
        if tip is None:
            raise PickgateError(f"There is no branch {quoted(name)}.")
    if not tips:
        raise PickgateError("This repository has no branches.")
    return sorted(filter(None, set(tips.values())))


def _row(repo: Repository, case: PastBackport, result: Pick, seconds: float) -> _Row:
    commit = result.commit if result.status is Status.RESOLVED else None
    by = commit and (_RESOLVER if result.program else _RULES)
    matched = bool(commit and case.is_matched_by(repo, repo.tree_of(commit)))
    return _Row(case.source.sha, case.backport.sha, by, matched, round(seconds, 2), result.reason)


def _line(row: _Row) -> str:
    how = "as the maintainers did" if row.matched else "in another way than the maintainers"
    said = f"resolved by the {row.by}, {how}" if row.by else "open"
    return f"{row.source[:12]}, backported as {row.backport[:12]}: {said}"


def _totals(rows: list[_Row], makers: list[str]) -> str:
    resolved, matched = Counter(row.by for row in rows), Counter(r.by for r in rows if r.matched)
    lines, offered = [""], len(rows)
    for by in makers:
        share = f" ({resolved[by] / offered:.0%})" if offered else ""
        right = f" ({matched[by] / resolved[by]:.0%})" if resolved[by] else ""
        lines.append(
            f"The {by} resolved {resolved[by]} of {offered} conflicts{share}, "
            f"and {matched[by]} of those match the maintainers'{right}."
        )
        offered -= resolved[by]
    return "\n".join(lines)
