"""`pickgate sandbox`: a copy of a repository on a local GitHub, with the real service attached."""

import json
import os
import re
import sys
import tempfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import rehearsal
from bot.cli.local import say
from bot.cli.shipped import ACTION
from bot.cli.waiting import catch_stop_signals, wait_until
from bot.model import PickgateError
from bot.names import REPOSITORY
from bot.policy import load_policy
from bot.sandbox import Sandbox
from bot.sandbox.server import Exchange
from bot.service import logs
from bot.service.settings import load_settings, variable

_WARMING_SECONDS = 3600
_HINT = """
To ask for a backport, open an issue and comment on it. The reply is shown here.
  post() {{ curl -s -H "Authorization: Bearer {token}" {issues}$1 -d "$2"; }}
  n=$(post "" '{{"title": "Try it"}}' | grep -o '"number": [0-9]*' | cut -d' ' -f2)
  post /$n/comments '{{"body": "!cherry-pick COMMIT --onto BRANCH"}}'
"""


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
    actions: Annotated[
        bool,
        typer.Option("--actions", help="No service: run the repository's pickgate workflows here."),
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line when ready.")] = False,
) -> None:
    """Serve a copy of a repository on a local GitHub, until stopped."""
    if not re.fullmatch(REPOSITORY, name):
        raise PickgateError(f"{name!r} is not a name in the form OWNER/REPO.")
    if policy and actions:
        raise PickgateError("--policy is the service's: with --actions, commit the policy.")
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
    is_stopped = catch_stop_signals()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="pickgate-sandbox-")))
        github = stack.enter_context(Sandbox(folder / "github"))
        github.add_repo(name, copy_of=repo)
        url = None
        if actions:
            _add_a_runner(github, name)
        elif not no_service:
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
            issues = f"{github.url}/repos/{name}/issues"
            hint = _HINT.format(token=github.tokens["maintainer"], issues=issues)
            print(*lines, hint, "Stop with Ctrl-C. Nothing is kept.", sep="\n", flush=True)
        if not as_json:
            github.observe(partial(_show_reply, name), lambda *_: None)
        wait_until(is_stopped)


def _add_a_runner(github: Sandbox, name: str) -> None:
    """Run the workflows that use pickgate's Action, and none of the repository's others."""
    github.uninstall(name)
    github.fleet.actions["pickgate"] = ACTION
    github.fleet.runs_only_its_actions = True
    github.add_runner(["ubuntu-latest"], {"PICKGATE_ACTION_PYTHON": sys.executable})


def _show_reply(name: str, exchange: Exchange) -> None:
    request, data = exchange.request, exchange.reply.data
    is_comment = exchange.reply.status == 201 and request.path.endswith("/comments")
    if is_comment and request.actor.login.endswith("[bot]"):
        text = data["body"].rpartition("<!-- pickgate:")[0].strip()
        say(f"\n{request.actor.login} on {name}#{request.params.get('issue_number')}:\n{text}")
