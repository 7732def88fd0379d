"""Commits, comparisons and refs."""

import re

from bot.sandbox import protection, refs
from bot.sandbox.records import Json
from bot.sandbox.storage import EMPTY_TREE, ZERO
from bot.sandbox.views import accounts
from bot.sandbox.views import commits as views
from bot.sandbox.web import ApiError, Reply, Request, found, route

READ = "contents:read"
WRITE = "contents:write"
_COMPARED_COMMITS = 250
_COMPARED_FILES = 300
_BAD_REF = re.compile(r"[\0- \x7f~^:?*\[\\]|\.\.|@\{|//|/\.|\.lock(/|$)|[./]$|[^/]{240}")


def named_commit(request: Request, name: str) -> str:
    repo = request.repo
    sha = repo.storage.resolve(repo.default_branch if name == "HEAD" else name)
    if sha is None:
        raise ApiError(422, f"No commit found for SHA: {name}")
    return sha


def _files(request: Request, old: str, new: str) -> list[Json]:
    changes = request.repo.storage.diff(old, new)[:_COMPARED_FILES]
    return [views.file(request.world, request.repo, new, change) for change in changes]


@route("GET ~/commits", READ)
def list_commits(request: Request) -> Reply:
    repo, query = request.repo, request.query
    if not repo.storage.refs:
        raise ApiError(409, "Git Repository is empty.")
    head = found(repo.storage.resolve(query.get("sha", repo.default_branch)))
    options = [f"--{name}={query[name]}" for name in ("since", "until", "author") if name in query]
    paths = [f":(literal){query['path']}"] if "path" in query else []
    shas = repo.storage.git("rev-list", *options, head, "--", *paths).split()
    return request.page(shas, lambda sha: views.commit(request.world, repo, sha))


@route("GET ~/commits/{ref}", READ)
def get_commit(request: Request) -> Json | Reply:
    repo, sha = request.repo, named_commit(request, request.params["ref"])
    if request.headers.get("accept", "").endswith(".sha"):
        return Reply(sha.encode(), headers={"Content-Type": "text/plain"})
    files = _files(request, next(iter(repo.storage.commit(sha).parents), EMPTY_TREE), sha)
    stats = {key: sum(file[key] for file in files) for key in ("additions", "deletions")}
    stats["total"] = sum(stats.values())
    return views.commit(request.world, repo, sha) | {"files": files, "stats": stats}


@route("GET ~/git/commits/{commit_sha}", READ)
def get_git_commit(request: Request) -> Json:
    sha = found(request.repo.storage.resolve(request.params["commit_sha"]))
    return views.git_commit(request.world, request.repo, sha)


def _side(request: Request, name: str) -> str:
    """A commit, a branch, or `owner:branch` in a fork."""
    repo, (owner, _, name) = request.repo, name.rpartition(":")
    forks = [each for each in request.world.repos.values() if each.parent is repo]
    holder = next((fork for fork in forks if fork.owner.login == owner), repo)
    return found(holder.storage.resolve(name))


@route("GET ~/compare/{basehead}", READ)
def compare(request: Request) -> Reply:
    world, repo, storage = request.world, request.repo, request.repo.storage
    base, head = (_side(request, name) for name in request.params["basehead"].partition("...")[::2])
    common = found(storage.merge_base(base, head), "No common ancestor")
    ahead, behind = storage.between(base, head), storage.between(head, base)
    if request.query.keys() & {"page", "per_page"}:
        reply = request.page(ahead, lambda sha: views.commit(world, repo, sha))
    else:
        reply = Reply([views.commit(world, repo, sha) for sha in ahead[-_COMPARED_COMMITS:]])
    page = f"{accounts.repo_page(world, repo)}/compare/{base}...{head}"
    reply.data = {
        "url": world.api + request.path,
        "html_url": page,
        "permalink_url": page,
        "diff_url": f"{page}.diff",
        "patch_url": f"{page}.patch",
        "base_commit": views.commit(world, repo, base),
        "merge_base_commit": views.commit(world, repo, common),
        "status": ("identical", "ahead", "behind", "diverged")[bool(ahead) + 2 * bool(behind)],
        "ahead_by": len(ahead),
        "behind_by": len(behind),
        "total_commits": len(ahead),
        "commits": reply.data,
        "files": _files(request, common, head),
    }
    return reply


def update_ref(request: Request, ref: str, sha: str) -> None:
    """Move a ref through the API, under the same rules as a push."""
    if ref.startswith("refs/pull/"):
        raise ApiError(422, f"{ref} is read-only.")
    if sha != ZERO and not (re.fullmatch("[0-9a-f]{40}", sha) and request.repo.storage.read(sha)):
        raise ApiError(422, "Object does not exist")
    if refusal := protection.refuse_push(request.repo, request.actor, ref, sha):
        raise ApiError(422, refusal.details or refusal.reason)
    refs.move(request.world, request.repo, ref, sha, request.user)


def _existing_ref(request: Request) -> str:
    ref = f"refs/{request.params['ref']}"
    if ref not in request.repo.storage.refs:
        raise ApiError(422, "Reference does not exist")
    return ref


@route("GET ~/git/ref/{ref}", READ)
def get_ref(request: Request) -> Json:
    ref = f"refs/{request.params['ref']}"
    found(request.repo.storage.refs.get(ref))
    return views.ref(request.world, request.repo, ref)


@route("GET ~/git/matching-refs/{ref}", READ)
def list_matching_refs(request: Request) -> list[Json]:
    prefix = f"refs/{request.params.get('ref', '')}"
    names = sorted(ref for ref in request.repo.storage.refs if ref.startswith(prefix))
    return [views.ref(request.world, request.repo, ref) for ref in names]


@route("GET ~/git/refs", READ)
@route("GET ~/git/refs/{ref}", READ)
def get_refs(request: Request) -> object:
    """The older endpoint: the ref itself, or else all that start with it."""
    exact = f"refs/{request.params.get('ref')}" in request.repo.storage.refs
    return get_ref(request) if exact else found(list_matching_refs(request) or None)


@route("POST ~/git/refs", WRITE)
def create_ref(request: Request) -> Reply:
    ref, known = request.required("ref", str), request.repo.storage.refs
    if not ref.startswith("refs/") or ref.count("/") < 2 or _BAD_REF.search(ref):
        raise ApiError(422, f"{ref} is not a valid ref name.")
    if ref in known:
        raise ApiError(422, "Reference already exists")
    sha = request.required("sha", str)
    if sha == ZERO or any(ref.startswith(f"{it}/") or it.startswith(f"{ref}/") for it in known):
        raise ApiError(422, "Reference update failed")
    update_ref(request, ref, sha)
    return Reply(views.ref(request.world, request.repo, ref), 201)


@route("PATCH ~/git/refs/{ref}", WRITE)
def move_ref(request: Request) -> Json:
    storage, ref = request.repo.storage, _existing_ref(request)
    sha = named_commit(request, request.required("sha", str))
    if not request.optional("force", bool) and not storage.is_ancestor(storage.refs[ref], sha):
        raise ApiError(422, "Update is not a fast forward")
    update_ref(request, ref, sha)
    return views.ref(request.world, request.repo, ref)


@route("DELETE ~/git/refs/{ref}", WRITE)
def delete_ref(request: Request) -> None:
    update_ref(request, _existing_ref(request), ZERO)
