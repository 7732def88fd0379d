"""Saves a sandbox's repository as plain JSON and a git stream, and brings it back in a later one.

A record is saved by the names of its class and fields. One that gains a field with a default still
loads; if a field is renamed, translate it in `_record`.
"""

import dataclasses
import itertools
import json

from bot.sandbox import records
from bot.sandbox.storage import run_git

# A comment gets its issue back from where it stands, and a test merge is made again when needed.
_LEFT_OUT = ("issue", "tested")


def save(sandbox, name, folder):
    repo, world = sandbox.repo(name), sandbox._world
    state = {
        "next_id": world.next_id(),
        "app_id": sandbox.app_id,
        "repo_id": repo.id,
        "users": {user.login: [user.id, user.email] for user in world.users.values()},
        "issues": _plain(list(repo.issues.values())),
        "labels": _plain(list(repo.labels.values())),
        "check_runs": _plain(list(repo.check_runs.values())),
        "statuses": _plain(repo.statuses),
        "activity": _plain(repo.activity),
        "verified": sorted(repo.verified),
        "refs": repo.storage.refs,
    }
    (folder / "github.json").write_text(json.dumps(state, indent=0) + "\n")
    (folder / "github.fast-export").write_bytes(
        run_git(repo.storage.path, "fast-export", "--all").stdout
    )


def restore(sandbox, name, text, stream):
    """`text` and `stream` are the contents of the two files that `save` wrote."""
    state, repo, world = json.loads(text), sandbox.add_repo(name), sandbox._world
    world.next_id = itertools.count(state["next_id"]).__next__
    sandbox.app_id = sandbox.app.id = state["app_id"]
    repo.id = state["repo_id"]
    for login, (number, email) in state["users"].items():
        user = world.user(login)
        user.id, user.email = number, email
    run_git(repo.storage.path, "fast-import", "--quiet", stdin=stream)
    repo.storage.load_refs(state["refs"])

    def load(value):
        if isinstance(value, list):
            return [load(item) for item in value]
        if not isinstance(value, dict):
            return value
        fields = {key: load(item) for key, item in value.items() if key != "record"}
        return _record(sandbox, repo, value["record"], fields) if "record" in value else fields

    repo.labels = {label.name.lower(): label for label in load(state["labels"])}
    for issue in load(state["issues"]):
        repo.issues[issue.number], repo.last_number = issue, issue.number
        if isinstance(issue, records.Pull) and issue.state == "open":
            repo.open_pulls[issue.number] = issue
        for part in (*issue.comments, *issue.events):
            part.issue = issue
        repo.comments |= {comment.id: comment for comment in issue.comments}
    for run in load(state["check_runs"]):
        repo.check_runs[run.id] = run
        repo.checks[run.sha].append(run)
    repo.created = repo.issues[1].created
    repo.statuses.update(load(state["statuses"]))
    repo.activity, repo.verified = load(state["activity"]), set(state["verified"])


def _plain(value):
    if isinstance(value, records.User):
        return {"record": "User", "login": value.login}
    if isinstance(value, records.App | records.Repo):
        return {"record": type(value).__name__}
    if dataclasses.is_dataclass(value):
        fields = {key: item for key, item in vars(value).items() if key not in _LEFT_OUT}
        return {"record": type(value).__name__, **_plain(fields)}
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list) else value


def _record(sandbox, repo, kind, fields):
    match kind:
        case "User":
            return sandbox._world.user(fields["login"])
        case "App":
            return sandbox.app
        case "Repo":
            return repo
        case "Label" if fields["name"].lower() in repo.labels:
            return repo.labels[fields["name"].lower()]
        case "Comment" | "IssueEvent":
            fields["issue"] = None
    return getattr(records, kind)(**fields)
