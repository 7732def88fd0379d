"""Pull requests: opening, changing, listing and merging."""

from bot.sandbox import events, history, lifecycle, merging
from bot.sandbox.actions.records import BOT
from bot.sandbox.api.commits import named_commit
from bot.sandbox.api.issues import edit_text, require_for, selected, set_state
from bot.sandbox.records import Json, Pull, Repo
from bot.sandbox.views import commits
from bot.sandbox.views import issues as views
from bot.sandbox.web import (
    LONGEST_BODY,
    LONGEST_TITLE,
    ApiError,
    Reply,
    Request,
    found,
    invalid,
    route,
)

READ = "pull_requests:read"
WRITE = "pull_requests:write"
_MOST_COMMITS = 250
_MOST_FILES = 3000


def named_pull(request: Request) -> Pull:
    issue = history.find_issue(request.world, request.repo, request.number("pull_number"))
    return found(issue if isinstance(issue, Pull) else None)


def _all_pulls(repo: Repo) -> list[Pull]:
    return [issue for issue in repo.issues.values() if isinstance(issue, Pull)]


@route("GET ~/pulls", READ)
def list_pulls(request: Request) -> Reply:
    repo, query = request.repo, request.query
    only_open = query.get("state", "open") == "open"
    pulls = list(repo.open_pulls.values()) if only_open else _all_pulls(repo)
    # As on GitHub, a head without its "owner:" filters nothing.
    owner, _, head = query.get("head", "").partition(":")
    if head:
        pulls = [pull for pull in pulls if pull.head == head]
        pulls = [pull for pull in pulls if pull.head_repo.owner.login.lower() == owner.lower()]
    if base := query.get("base"):
        pulls = [pull for pull in pulls if pull.base == base]
    ordered = selected(request, pulls)
    if query.get("sort", "created") != "created" and "direction" not in query:
        ordered.reverse()
    return request.page(ordered, lambda pull: views.pull(request.world, pull))


def _head(request: Request) -> tuple[Repo, str, str]:
    repo = request.repo
    owner, _, branch = request.required("head", str).rpartition(":")
    for each in (repo, *request.world.repos.values()):
        related = repo in (each, each.parent)
        named = each.owner.login.lower() == (owner or repo.owner.login).lower()
        if related and named and (sha := each.storage.branch(branch.removeprefix("refs/heads/"))):
            return each, branch.removeprefix("refs/heads/"), sha
    raise invalid("PullRequest", field="head")


def _check_base(repo: Repo, base: str, head_repo: Repo, head: str, sha: str) -> str:
    """The tip of a base that a PR from this head may have."""
    tip = repo.storage.branch(base)
    if tip is None:
        raise invalid("PullRequest", field="base")
    for pull in repo.open_pulls.values():
        if pull.head == head and pull.base == base and pull.head_repo is head_repo:
            label = f"{head_repo.owner.login}:{head}"
            raise invalid("PullRequest", f"A pull request already exists for {label}.")
    common = repo.storage.merge_base(tip, sha)
    if common is None:
        raise invalid("PullRequest", f"The {head} branch has no history in common with {base}")
    if common == sha:
        raise invalid("PullRequest", f"No commits between {base} and {head}")
    return tip


@route("POST ~/pulls", WRITE, "read")
def create_pull(request: Request) -> Reply:
    world, repo = request.world, request.repo
    if request.user.login == BOT and not repo.actions_may_open_pulls:
        raise ApiError(403, "GitHub Actions is not permitted to create or approve pull requests.")
    head_repo, head, sha = _head(request)
    if not (request.actor.covers(head_repo) or head_repo.allows(request.user, "write")):
        raise invalid("PullRequest", "must be a collaborator")
    base, draft = request.required("base", str), request.optional("draft", bool) or False
    if lag := world.faults.for_new_pull(f"refs/heads/{head}"):
        if lag.kind == "no_head":
            raise invalid("PullRequest", field="head")
        raise invalid("PullRequest", f"No commits between {base} and {head}")
    if draft and not repo.allow_drafts:
        raise invalid("PullRequest", "Draft pull requests are not supported in this repository.")
    pull = Pull(
        title=request.required("title", str, longest=LONGEST_TITLE),
        body=request.optional("body", str, longest=LONGEST_BODY) or None,
        base_sha=_check_base(repo, base, head_repo, head, sha),
        id=world.next_id(),
        repo=repo,
        number=lifecycle.next_number(repo),
        user=request.user,
        created=world.now(),
        updated=world.now(),
        head_repo=head_repo,
        head=head,
        head_sha=sha,
        base=base,
        draft=draft,
    )
    lifecycle.set_head(pull, sha)
    repo.issues[pull.number] = repo.open_pulls[pull.number] = pull
    events.changed(world, pull, "opened", request.user)
    return Reply(views.full_pull(world, pull), 201)


@route("GET ~/pulls/{pull_number}", f"{READ} contents:read")
def get_pull(request: Request) -> Json | Reply:
    world, pull = request.world, named_pull(request)
    if request.headers.get("accept", "").endswith(".diff"):
        diff = pull.repo.storage.git("diff", f"{pull.base_sha}...{pull.head_sha}")
        return Reply(diff.encode(), headers={"Content-Type": "text/plain; charset=utf-8"})
    state = merging.try_merge(world, pull) if pull.closed is None else "unknown"
    return views.full_pull(world, pull, state)


@route("PATCH ~/pulls/{pull_number}", WRITE, "read")
def update_pull(request: Request) -> Json:
    world, pull, user = request.world, named_pull(request), request.user
    require_for(request, pull, "read" if pull.user is user else "write")
    base = request.optional("base", str) or pull.base
    if base != pull.base and pull.closed is not None:
        raise invalid("PullRequest", "Cannot change the base branch of a closed pull request.")
    tip = base != pull.base and _check_base(
        pull.repo, base, pull.head_repo, pull.head, pull.head_sha
    )
    changes = edit_text(request, pull)
    if tip:
        changes["base"] = {"ref": {"from": pull.base}, "sha": {"from": pull.base_sha}}
        pull.base, pull.base_sha = base, tip
        events.note(world, pull, "base_ref_changed", user)
        lifecycle.dismiss_stale(world, pull, user)
    if changes:
        events.changed(world, pull, "edited", user, changes=changes)
    set_state(request, pull)
    return views.full_pull(world, pull)


@route("GET ~/pulls/{pull_number}/commits", READ)
def list_commits(request: Request) -> Reply:
    pull = named_pull(request)
    shas = pull.repo.storage.between(pull.base_sha, pull.head_sha)[:_MOST_COMMITS]
    return request.page(shas, lambda sha: commits.commit(request.world, pull.repo, sha))


@route("GET ~/pulls/{pull_number}/files", READ)
def list_files(request: Request) -> Reply:
    pull = named_pull(request)
    return request.page(
        views.changes(pull)[:_MOST_FILES],
        lambda file: commits.file(request.world, pull.repo, pull.head_sha, file),
    )


@route("GET ~/pulls/{pull_number}/merge", READ)
def is_merged(request: Request) -> None:
    found(named_pull(request).merged_by)


@route("PUT ~/pulls/{pull_number}/merge", "contents:write")
def merge_pull(request: Request) -> Json:
    pull = named_pull(request)
    method = request.choice("merge_method", "merge", "squash", "rebase") or "merge"
    if pull.closed is None and request.optional("sha", str) not in (None, pull.head_sha):
        raise ApiError(409, "Head branch was modified. Review and try the merge again.")
    title, message = (request.optional(name, str) for name in ("commit_title", "commit_message"))
    sha = merging.merge(request.world, pull, request.user, method, title, message)
    return {"sha": sha, "merged": True, "message": "Pull Request successfully merged"}


@route("PUT ~/pulls/{pull_number}/update-branch", WRITE)
def update_branch(request: Request) -> Reply:
    pull = named_pull(request)
    if request.optional("expected_head_sha", str) not in (None, pull.head_sha):
        raise ApiError(422, "expected head sha didn't match current head ref.")
    merging.update_branch(request.world, pull, request.actor, request.user)
    url = views.pull(request.world, pull)["html_url"]
    return Reply({"message": "Updating pull request branch.", "url": url}, 202)


@route("GET ~/commits/{commit_sha}/pulls", READ)
def list_pulls_with_commit(request: Request) -> Reply:
    repo, sha = request.repo, named_commit(request, request.params["commit_sha"])
    history.pull_landed_as(request.world, repo, sha)

    def has_commit(pull: Pull) -> bool:
        tips = (pull.head_sha, pull.merge_commit if pull.merged_by else None)
        return any(tip and sha in repo.storage.between(pull.base_sha, tip) for tip in tips)

    pulls = [pull for pull in _all_pulls(repo) if pull.merged_by or pull.closed is None]
    return request.page([*filter(has_commit, pulls)], lambda it: views.pull(request.world, it))
