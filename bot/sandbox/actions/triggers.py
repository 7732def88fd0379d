"""Starts the workflows that listen for an event, by GitHub's rules for whose file is read."""

import logging
import re
from collections.abc import Callable, Iterator
from functools import lru_cache

import yaml

from bot.sandbox import merging
from bot.sandbox.actions import scheduling
from bot.sandbox.actions.records import BOT, Fleet, Run
from bot.sandbox.records import Json, Pull, Repo, User
from bot.sandbox.storage import HEADS, SandboxError
from bot.sandbox.views import accounts, commits
from bot.sandbox.world import World

_log = logging.getLogger(__name__)

FOLDER = ".github/workflows"
_USUAL_TYPES = {
    "pull_request": ("opened", "synchronize", "reopened"),
    "pull_request_target": ("opened", "synchronize", "reopened"),
}


def workflow_paths(repo: Repo, commit: str | None) -> list[str]:
    folder = repo.storage.entry(commit, FOLDER) if commit else None
    names = [entry.name for entry in repo.storage.entries(folder.sha)] if folder else []
    return [f"{FOLDER}/{name}" for name in names if name.endswith((".yml", ".yaml"))]


@lru_cache(maxsize=64)
def parse(text: bytes) -> Json:
    try:
        parsed = yaml.safe_load(text)
    except yaml.YAMLError as error:
        raise SandboxError(f"failed to parse workflow: {error}") from None
    # YAML 1.1 reads the key `on` as true.
    items = parsed.items() if isinstance(parsed, dict) else ()
    return {"on" if key is True else key: value for key, value in items}


def triggers_of(workflow: Json) -> Json:
    on = workflow.get("on") or []
    return on if isinstance(on, dict) else dict.fromkeys(on if isinstance(on, list) else [on])


def on_event(world: World, repo: Repo, event: str, sender: User, make: Callable[[], Json]) -> None:
    if not world.fleet.runners or event not in ("issue_comment", "issues", "pull_request"):
        return
    payload, is_own = make(), sender.login == BOT
    pull = repo.issues[payload["number"]] if event == "pull_request" else None
    # What a workflow's own token does starts nothing, but for a PR's runs that await approval.
    if not is_own and (tip := repo.storage.branch(repo.default_branch)):
        name = "pull_request_target" if pull else event
        for run in _runs(world, repo, name, payload, sender, HEADS + repo.default_branch, tip):
            _start(world, run)
    if isinstance(pull, Pull) and pull.closed is None and merging.try_merge(world, pull) != "dirty":
        ref, merge = f"refs/pull/{pull.number}/merge", str(pull.merge_commit)
        for run in _runs(world, repo, event, payload, sender, ref, merge):
            run.head = pull.head_sha
            if is_own or not (repo.allows(sender, "write") or sender.kind == "Bot"):
                run.status, run.conclusion = "completed", "action_required"
                world.fleet.runs[run.id] = run
            else:
                _start(world, run)


def enqueue(world: World, pull: Pull, user: User) -> str:
    """Make the commit that GitHub's merge queue would test, and start its workflows."""
    repo = pull.repo
    if merging.try_merge(world, pull) == "dirty" or not (pull.tested and pull.merge_commit):
        raise SandboxError(f"#{pull.number} conflicts with {pull.base}")
    base, github = pull.tested[0], merging.github_signature(world)
    tree = repo.storage.commit(pull.merge_commit).tree
    head = repo.storage.write_commit(tree, [base], f"{pull.title}\n", github, github)
    ref = f"{HEADS}gh-readonly-queue/{pull.base}/pr-{pull.number}-{base}"
    repo.storage.write_ref(ref, head)
    group: Json = {"head_sha": head, "head_ref": ref, "base_sha": base}
    group |= {"base_ref": HEADS + pull.base, "head_commit": commits.simple_commit(repo, head)}
    payload = {"action": "checks_requested", "merge_group": group}
    payload |= {"repository": accounts.repository(world, repo)}
    for run in _runs(world, repo, "merge_group", payload, user, ref, head):
        run.head = head
        _start(world, run)
    return head


def _runs(
    world: World, repo: Repo, event: str, payload: Json, user: User, ref: str, commit: str
) -> Iterator[Run]:
    for path in workflow_paths(repo, commit):
        try:
            workflow = parse(repo.storage.file(commit, path) or b"")
        except SandboxError as error:
            _log.warning("%s: %s", path, error)
            continue
        if _listens(triggers_of(workflow), event, payload) and _may_run(world.fleet, workflow):
            branch, now = ref.removeprefix(HEADS), world.now()
            run = Run(world.next_id(), repo, path, workflow, branch, commit, user, {}, now, now)
            run.event, run.payload = event, payload
            yield run


def _may_run(fleet: Fleet, workflow: Json) -> bool:
    jobs = workflow.get("jobs", {}).values()
    steps = (step for job in jobs for step in job.get("steps", [{}]))
    return not fleet.runs_only_its_actions or all(map(fleet.action_for, steps))


def _listens(triggers: Json, event: str, payload: Json) -> bool:
    if event not in triggers:
        return False
    filters, action = triggers[event] or {}, payload["action"]
    if action not in filters.get("types", _USUAL_TYPES.get(event, (action,))):
        return False
    base = payload.get("pull_request", {}).get("base", {}).get("ref")
    base = base or payload.get("merge_group", {}).get("base_ref", "").removeprefix(HEADS)
    return any(_fits(pattern, base) for pattern in filters.get("branches", ["**"]))


def _fits(pattern: str, branch: str) -> bool:
    meanings = {"**": ".*", "*": "[^/]*"}
    parts = re.findall(r"\*\*?|\[[\w-]+\]|.", pattern)
    wanted = (meanings.get(it) or (it if it[1:] else re.escape(it)) for it in parts)
    return re.fullmatch("".join(wanted), branch) is not None


def _start(world: World, run: Run) -> None:
    try:
        scheduling.start(world, run)
    except SandboxError as error:
        _log.warning("%s was not run: %s", run.path, error)
