"""`pickgate validate`: the gate's table and verdict for a local checkout, with no GitHub."""

import json
import signal
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.local import Clone, JsonOption, RepoOption, say
from bot.cli.local_runs import LocalRuns
from bot.flows.wording import verdicts
from bot.flows.wording.evidence import results
from bot.flows.wording.text import code, codes, paragraphs
from bot.gate.comparison import Judgement, Result
from bot.gate.decision import Trial
from bot.gate.suite_names import check_suite_names
from bot.git import Repository
from bot.model import CommitId, PickgateError, TreeId
from bot.names import quoted
from bot.picking.markers import left_markers
from bot.policy import POLICY_PATH, Gate, Validation, load_policy
from bot.policy.loading import read_policy_file
from bot.service.settings import load_settings

_PASSED, _FAILED, _NO_VERDICT = 0, 1, 3
# The gate reads the default branch's policy. HEAD's is for a repository that has none yet.
_POLICY_HOMES = ("refs/remotes/origin/HEAD", "refs/heads/main", "refs/heads/master", "HEAD")


def validate(
    onto: Annotated[str, typer.Option(metavar="TARGET", help="The branch that HEAD is for.")],
    policy: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help=f"Default: the default branch's {POLICY_PATH}."),
    ] = None,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Run this validation alone. May be repeated."),
    ] = None,
    as_check: Annotated[
        bool,
        typer.Option(
            "--as-check",
            help="Pass if no validation is for the changed paths, and leave an outside CI's out.",
        ),
    ] = False,
    repo: RepoOption = Path(),
    as_json: JsonOption = False,
) -> None:
    """Validate HEAD as the gate would, on this machine. Exit 0 only if all of it passes."""
    # A run outlives its starter unless that cleans up.
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda sent, _: sys.exit(128 + sent))
    with Repository(repo) as repository:
        clone = Clone(repository)
        target = clone.target(onto, dry_run=True)
        base, head = CommitId(target.commit), repository.commit("HEAD").sha
        branch, gate = target.branch or onto, _gate(repository, policy)
        if not as_check and _has_changes(repo):
            _note("Only HEAD is validated. Commit your other changes to include them.")
        merge = repository.merge(base, head)
        if obstacle := _obstacle(repository, base, merge.tree, merge.paths, branch):
            _stop(obstacle, _FAILED)
        changes = repository.changes(base, merge.tree)
        paths = [change.path for change in changes]
        applying = _chosen(gate.validations_for(branch, paths), only, gate if as_check else None)
        if as_check:
            applying = [one for one in applying if one.runner != "status"]
            if not applying and _has_any(gate, branch, only):
                _stop("No validation is for the paths that this changes.", _PASSED)
        if not applying:
            why = "" if gate.covers(branch) else f": the policy does not gate {quoted(branch)}"
            _stop(f"No validation applies, so nothing was tested{why}.", _NO_VERDICT)
        runs = LocalRuns(clone, load_settings(), branch, (base, head), merge.tree, _note)
        trials, judgements = zip(*runs.judge(applying), strict=True)
    status, title = _verdict(judgements)
    if as_json:
        for row in _rows(judgements):
            print(json.dumps(row))
    else:
        _show(title, trials, judgements, [change.path for change in changes if change.after])
    raise typer.Exit(status)


def _gate(repository: Repository, file: Path | None) -> Gate:
    if file:
        data, name = read_policy_file(file), str(file)
    else:
        for home in filter(repository.resolve, _POLICY_HOMES):
            if found := repository.read_file(home, POLICY_PATH):
                data, name = found, POLICY_PATH
                _note(f"The policy is {POLICY_PATH} of {home.split('/', 2)[-1]}.")
                break
        else:
            raise PickgateError(f"No {POLICY_PATH} is committed. Name a policy with --policy.")
    policy = load_policy(data, name)
    check_suite_names(policy, name)
    return policy.gate


def _obstacle(
    repository: Repository, base: CommitId, tree: TreeId, conflicts: Sequence[str], branch: str
) -> str:
    """Why the gate would run nothing for this candidate, if it would not."""
    if conflicts:
        return f"HEAD conflicts with {quoted(branch)} in {codes(conflicts)}. Merge it into HEAD."
    if markers := left_markers(repository, base, tree):
        return f"Conflict markers are left in {codes(markers)}."
    if tree == repository.tree_of(base):
        return f"{quoted(branch)} already has all of HEAD, so there is nothing to validate."
    return ""


def _has_changes(repo: Path) -> bool:
    # The Action has no working tree, and so does not install GitPython.
    from bot.git.worktree import Worktree

    return Worktree(repo).has_changes()


def _has_any(gate: Gate, branch: str, names: Sequence[str] | None) -> bool:
    """Whether some change to this branch would be validated here. If not, a pass says nothing."""
    return gate.covers(branch) and any(
        one.covers(branch) and one.runner != "status" and (not names or one.is_among(names))
        for one in gate.validations
    )


def _chosen(
    applying: Sequence[Validation], names: Sequence[str] | None, gate: Gate | None
) -> list[Validation]:
    """With `gate`, a name may also be of one of its validations that does not apply."""
    possible = gate.validations if gate else applying
    for name in names or ():
        if not any(validation.is_among([name]) for validation in possible):
            known = codes(validation.name for validation in applying) or "none"
            raise PickgateError(f"No validation {quoted(name)} applies. Those that do: {known}.")
    return [validation for validation in applying if not names or validation.is_among(names)]


def _verdict(judgements: Sequence[Judgement]) -> tuple[int, str]:
    unsettled = [j.name for j in judgements if j.result in (Result.RUNNER_FAILED, Result.PENDING)]
    failed = [j.name for j in judgements if j.result != Result.PASSED and j.name not in unsettled]
    if failed:
        return _FAILED, f"Validation failed: {codes(failed)}."
    if unsettled:
        return _NO_VERDICT, f"There is no verdict, since {codes(unsettled)} gave no result here."
    return _PASSED, f"Validation passed: {', '.join(code(j.name) for j in judgements)}."


def _show(
    title: str, trials: Sequence[Trial], judgements: Sequence[Judgement], paths: Sequence[str]
) -> None:
    """Draw the check at a terminal. Anywhere else it stays Markdown, to be pasted into a PR."""
    remarks = verdicts.remarks(trials, judgements, paths)
    text = paragraphs(results(trials, judgements), *remarks, title)
    if sys.stdout.isatty():
        from rich.console import Console

        from bot.cli.drawing import CheckMarkdown

        Console().print(CheckMarkdown(text, hyperlinks=False))
    else:
        say(text)


def _rows(judgements: Sequence[Judgement]) -> Iterator[dict[str, object]]:
    for judgement in judgements:
        common = {"validation": judgement.name, "result": judgement.result}
        for one in judgement.comparisons:
            row = {name: getattr(one, name) for name in ("check", "before", "after", "change")}
            yield common | row | {"blocks": one.blocks, "reason": one.reason}
        if not judgement.comparisons:
            empty = dict.fromkeys(("check", "before", "after", "change"))
            yield common | empty | {"blocks": True, "reason": judgement.reason}


def _note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _stop(text: str, status: int) -> None:
    _note(text)
    raise typer.Exit(status)
