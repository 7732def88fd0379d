"""Whether a validation has somewhere to run."""

import shutil
import subprocess
from collections.abc import Iterator

from bot.gate.runners.actions import WORKFLOW
from bot.gate.runners.local import inherited_environment
from bot.gate.runners.status import VALIDATION_BRANCHES
from bot.github import App, NotInstalled, Repo, TokenClient
from bot.github.inspecting import Inspector
from bot.policy import Validation
from bot.service.doctor import rules
from bot.service.doctor.diagnoses import Diagnosis, failure, fine, or_fine, warning

_PROBE = "import torch; print(torch.cuda.get_device_name() if torch.cuda.is_available() else '')"
_PROBE_SECONDS = 120


def local(subject: str, validation: Validation) -> Iterator[Diagnosis]:
    # A validation never sees the service's own variables, and neither does the probe.
    environment = inherited_environment(validation) | validation.env
    program = (validation.launcher or validation.command or (validation.python,))[0]
    if "/" in program and not program.startswith("/"):
        yield fine(subject, f"runs {program} from the checkout; not tried")
    elif not (found := shutil.which(program, path=environment.get("PATH"))):
        mend = "Install it for the service's user, or give its full path in the policy."
        yield failure(subject, f"there is no program {program} on this machine", mend)
    elif validation.launcher or validation.command:
        yield fine(subject, f"{found} is there; not tried")
    else:
        yield _gpu(subject, found, environment)


def _gpu(subject: str, python: str, environment: dict[str, str]) -> Diagnosis:
    mend = "Set `python` to an interpreter whose torch sees a GPU, or use another runner."
    try:
        probe = subprocess.run(
            [python, "-c", _PROBE],
            cwd="/",
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=_PROBE_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return failure(subject, f"{python} did not run: {error}", mend)
    if probe.returncode:
        cause = probe.stderr.strip().rpartition("\n")[2]
        return failure(subject, f"{python} can't use torch: {cause}", mend)
    if device := probe.stdout.removesuffix("\n").rpartition("\n")[2]:
        return fine(subject, f"{python} sees {device}")
    return failure(subject, f"the torch of {python} sees no GPU", mend)


def status(subject: str, validation: Validation, repo: Repo) -> Iterator[Diagnosis]:
    """Check that pickgate may push the branches that an outside CI is to build."""
    found = Inspector(repo).ruleset_rules(f"{VALIDATION_BRANCHES}example")
    names = ", ".join(validation.statuses)
    text = f"an outside CI must build {VALIDATION_BRANCHES}* and report {names}; not tried"
    yield from or_fine(list(rules.against_pushes(subject, found)), subject, text)


def actions(
    subject: str, validation: Validation, repo: str, app: App, admin: TokenClient | None
) -> Iterator[Diagnosis]:
    home = validation.workflow_repo or repo
    try:
        state = Inspector(app.repo(home)).workflow_state(WORKFLOW)
    except NotInstalled as error:
        yield failure(subject, str(error), f"Add {home} to the App's installation.")
        return
    if state is None:
        mend = f"Copy pickgate's .github/workflows/{WORKFLOW} to its default branch."
        yield failure(subject, f"{home} has no workflow {WORKFLOW}", mend)
    elif state != "active":
        yield failure(subject, f"{WORKFLOW} is {state}", f"Enable it in the Actions tab of {home}.")
    else:
        yield _fleet(subject, validation, Inspector(admin.repo(home)) if admin else None)


def _fleet(subject: str, validation: Validation, admin: Inspector | None) -> Diagnosis:
    wanted = {label.lower() for label in validation.labels or ("self-hosted",)}
    labelled = f"with the labels {', '.join(sorted(wanted))}"
    own = admin.runners() if admin else None
    shared = admin.organisation_runners() if admin else None
    fitting = [
        runner
        for runner in (*(own or ()), *(shared or ()))
        if wanted <= {label.lower() for label in runner.labels}
    ]
    if online := sum(runner.status == "online" for runner in fitting):
        return fine(subject, f"{WORKFLOW} is active; runners online {labelled}: {online}")
    if own is None:
        text = f"{WORKFLOW} is active, but only an admin can see the runners"
        return warning(subject, text, "Run doctor with an admin's token in PICKGATE_TOKEN.")
    # Runners that start on demand, and an enterprise's, are in neither list.
    whose = "of the repository" if shared is None else "of the repository or its organisation"
    mend = "Start one, or correct `labels`. Runners that start on demand don't show here."
    return warning(subject, f"no runner {whose} is online {labelled}", mend)
