"""`pickgate sandbox`: a copy of a repository on a local GitHub, with the real service attached."""

import json
import os
import re
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import rehearsal
from bot.cli.serve import stop_signal
from bot.model import PickgateError
from bot.names import REPOSITORY
from bot.policy import load_policy
from bot.sandbox import Sandbox
from bot.service import logs
from bot.service.settings import load_settings, variable

_WARMING_SECONDS = 3600


def sandbox(
    repo: Annotated[Path, typer.Option(metavar="DIR", help="The repository to serve a copy of.")],
    name: Annotated[str, typer.Option(metavar="OWNER/REPO", help="Its name in the sandbox.")],
    policy: Annotated[
        Path | None,
        typer.Option(exists=True, dir_okay=False, help="Instead of the repository's own policy."),
    ] = None,
    no_service: Annotated[
        bool, typer.Option("--no-service", help="Only the GitHub, to try `setup` and `serve` on.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line when ready.")] = False,
) -> None:
    """Serve a copy of a repository on a local GitHub, until stopped."""
    if not re.fullmatch(REPOSITORY, name):
        raise PickgateError(f"{name!r} is not a name in the form OWNER/REPO.")
    if policy and no_service:
        raise PickgateError(
            "--policy is the service's: with --no-service, set PICKGATE_POLICY_DIR."
        )
    rules = policy.read_bytes() if policy else None
    load_policy(rules, str(policy))
    # This is the one setting that the sandbox takes, and only from a variable: the data folder's
    # token is the real service's.
    is_set = any(
        os.environ.get(variable(f"dashboard_token{end}"), "").strip() for end in ("", "_file")
    )
    token = load_settings().dashboard_token if is_set else None
    logs.log_to(sys.stderr, quiet=True)
    stopped = stop_signal()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="pickgate-sandbox-")))
        github = stack.enter_context(Sandbox(folder / "github"))
        github.add_repo(name, copy_of=repo)
        url = None
        if not no_service:
            settings = rehearsal.settings_for(
                github, folder / "service", name.partition("/")[0], dashboard_token=token
            )
            if rules is not None:
                (folder / "service/policies" / f"{name}.toml").write_bytes(rules)
            service = stack.enter_context(rehearsal.attached(github, settings))
            rehearsal.settle(github, service, _WARMING_SECONDS)
            url = service.url
        facts = {"api": github.url, "clone_url": github.clone_url(name), "service": url}
        if as_json:
            print(json.dumps(facts | {"tokens": github.tokens}), flush=True)
        else:
            lines = [f"{key:<12}{value}" for key, value in (facts | github.tokens).items() if value]
            print(*lines, "Stop with Ctrl-C. Nothing is kept.", sep="\n", flush=True)
        stopped.wait()
