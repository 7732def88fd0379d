"""`pickgate init`: a first policy and workflow for a clone."""

import json
import re
from importlib import metadata
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import guessing
from bot.cli.local import Clone, RepoOption, say
from bot.cli.shipped import WORKFLOWS
from bot.git import Repository
from bot.model import PickgateError
from bot.names import REPOSITORY, quoted
from bot.policy import POLICY_PATH, load_policy

_UNNAMED = re.compile(r"OWNER/pickgate@0{40}.*")
_BACKPORTS, _VALIDATE = "pickgate.yml", "pickgate-validate.yml"


def init(
    repo: RepoOption = Path(),
    action: Annotated[
        str | None,
        typer.Option(
            metavar="OWNER/REPO@REF",
            help="Where GitHub finds pickgate. Default: the git URL that it was installed from.",
        ),
    ] = None,
    runner: Annotated[
        list[str] | None,
        typer.Option(metavar="LABEL", help="Also validate PRs, on the runner with these labels."),
    ] = None,
) -> None:
    """Write a policy and a workflow that suit this clone's branches and tests.

    A file that exists already is left as it is.
    """
    if action and not re.fullmatch(rf"{REPOSITORY}@[\w./-]+", action, re.ASCII):
        raise PickgateError(f"{quoted(action)} is not of the form OWNER/REPO@REF.")
    if odd := [label for label in runner or () if not re.fullmatch(r"[\w. -]+", label)]:
        raise PickgateError(f"{quoted(odd[0])} is not a runner's label. Give each its --runner.")
    action = action or _installed_from()
    with Repository(repo) as repository:
        branches = list(Clone(repository).branches)
        tests = guessing.test_command(repository) if repository.resolve("HEAD") else None
    top = _top_of(repo)
    found = guessing.release_patterns(branches)
    patterns = found or ["release/*"]
    files = {
        POLICY_PATH: _policy(patterns, tests),
        _path(_BACKPORTS): _workflow(_BACKPORTS, action),
    }
    if runner:
        files[_path(_VALIDATE)] = _validating(_workflow(_VALIDATE, action), patterns, runner)
    load_policy(files[POLICY_PATH].encode(), POLICY_PATH)
    say(f"Release branches: {', '.join(patterns)}{'' if found else ' (there is none yet)'}")
    say(f"Tests: {tests.name if tests else 'none found; the policy has an example to fill in'}")
    written = [name for name, text in files.items() if _write_new(top, name, text)]
    if written:
        steps = _next_steps(written, is_named=bool(action))
        print("\nNext:", *(f"{n}. {step}" for n, step in enumerate(steps, 1)), sep="\n")


def _path(workflow: str) -> str:
    return f".github/workflows/{workflow}"


def _top_of(folder: Path) -> Path:
    folder = folder.resolve()
    for place in (folder, *folder.parents):
        if (place / ".git").exists():
            return place
    raise PickgateError(f"{folder} has no working tree. Run this in a clone.")


def _installed_from() -> str | None:
    """pip notes the repository and the commit of what it installs from a git URL."""
    noted = (each.read_text("direct_url.json") for each in metadata.distributions(name="pickgate"))
    origin = json.loads(next(noted, None) or "{}")
    hosted = re.fullmatch(
        rf"(?:https|ssh)://[^/]+/({REPOSITORY}?)(?:\.git)?/?", origin.get("url", "")
    )
    commit = origin.get("vcs_info", {}).get("commit_id")
    return f"{hosted[1].removesuffix('.git')}@{commit}" if hosted and commit else None


def _policy(patterns: list[str], tests: guessing.Tests | None) -> str:
    listed = json.dumps(patterns, ensure_ascii=False)
    shown = tests or guessing.Tests("tests", ("make", "test"))
    validation = [
        "[[gate.validation]]",
        f'name = "{shown.name}"',
        f"command = {json.dumps(shown.command)}",
        *([f'junit = "{shown.junit}"'] if shown.junit else []),
    ]
    lines = [
        "# pickgate reads this file from the default branch. `pickgate policy check` checks it.",
        "[backport]",
        f"targets = {listed}  # the branches that may receive a backport",
        "",
        "[gate]",
        f"branches = {listed}  # the branches whose PRs are validated",
        "",
        "# What a PR has to pass. Try it with `pickgate validate --onto BRANCH`.",
        *(validation if tests else (f"# {line}" for line in validation)),
    ]
    return "".join(f"{line}\n" for line in lines)


def _workflow(name: str, action: str | None) -> str:
    text = (WORKFLOWS / name).read_text(encoding="utf-8")
    return _UNNAMED.sub(action, text) if action else text


def _validating(workflow: str, patterns: list[str], labels: list[str]) -> str:
    # In a workflow's filter, one star stops at a slash.
    filters = json.dumps([pattern.replace("*", "**") for pattern in patterns], ensure_ascii=False)
    wanted = json.dumps(list(dict.fromkeys(["self-hosted", *labels])), ensure_ascii=False)
    return workflow.replace('["release/**"]', filters).replace("[self-hosted]", wanted)


def _write_new(top: Path, name: str, text: str) -> bool:
    try:
        if (top / name).is_symlink() or (top / name).exists():
            say(f"Kept {name}, which exists already.")
            return False
        (top / name).parent.mkdir(parents=True, exist_ok=True)
        with (top / name).open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
    except OSError as error:
        raise PickgateError(f"{name} can't be written: {error.strerror}.") from None
    say(f"Wrote {name}")
    return True


def _next_steps(written: list[str], *, is_named: bool) -> list[str]:
    steps = [
        "Commit these files to the default branch.",
        'Under Settings > Actions > General, tick "Allow GitHub Actions to create and approve '
        'pull requests".',
        "Comment `!cherry-pick --onto BRANCH` on a PR.",
    ]
    if written != [POLICY_PATH] and not is_named:
        steps.insert(0, "After `uses:` in the workflow, name pickgate's repository and commit.")
    if _path(_VALIDATE) in written:
        steps.append(f"Commit {_VALIDATE} to each release branch too, and require its check.")
    return steps
