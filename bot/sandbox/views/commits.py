"""Commits, files, refs and pushes."""

from urllib.parse import quote

from bot.sandbox.records import Json, Repo, User
from bot.sandbox.storage import HEADS, ZERO, FileChange, Signature
from bot.sandbox.views import stamp
from bot.sandbox.views.accounts import repo_page, repo_url, repository, user
from bot.sandbox.world import World

_STATUSES = {"A": "added", "D": "removed", "R": "renamed", "T": "changed", "M": "modified"}
_COMMITS_IN_A_PUSH = 2048


def _signature(it: Signature) -> Json:
    return {"name": it.name, "email": it.email, "date": stamp(it.time)}


def _account(world: World, it: Signature) -> Json | None:
    owners = (each for each in [*world.users.values()] if each.email == it.email)
    return next((user(world, each) for each in owners), None)


def git_commit(world: World, repo: Repo, sha: str, kind: str = "git/commits") -> Json:
    it, url, page = repo.storage.commit(sha), repo_url(world, repo), repo_page(world, repo)

    def pointer(sha: str) -> Json:
        return {"sha": sha, "url": f"{url}/{kind}/{sha}", "html_url": f"{page}/commit/{sha}"}

    verified = repo.is_verified(sha)
    return pointer(sha) | {
        "node_id": f"C_{sha}",
        "author": _signature(it.author),
        "committer": _signature(it.committer),
        "message": it.message.rstrip("\n"),
        "tree": {"sha": it.tree, "url": f"{url}/git/trees/{it.tree}"},
        "parents": [pointer(parent) for parent in it.parents],
        "verification": {
            "verified": verified,
            "reason": "valid" if verified else "unsigned",
            **dict.fromkeys(("signature", "payload", "verified_at")),
        },
    }


def commit(world: World, repo: Repo, sha: str) -> Json:
    it, data = repo.storage.commit(sha), git_commit(world, repo, sha, "commits")
    inner = {key: data.pop(key) for key in ("author", "committer", "message", "tree")}
    inner |= {"verification": data.pop("verification"), "comment_count": 0}
    return data | {
        "commit": inner | {"url": f"{repo_url(world, repo)}/git/commits/{sha}"},
        "comments_url": f"{data['url']}/comments",
        "author": _account(world, it.author),
        "committer": _account(world, it.committer),
    }


def simple_commit(repo: Repo, sha: str) -> Json:
    it = repo.storage.commit(sha)
    return {
        "id": sha,
        "tree_id": it.tree,
        "message": it.message.rstrip("\n"),
        "timestamp": stamp(it.committer.time),
        "author": {"name": it.author.name, "email": it.author.email},
        "committer": {"name": it.committer.name, "email": it.committer.email},
    }


def file(world: World, repo: Repo, head: str, it: FileChange) -> Json:
    path = quote(it.path)
    return {
        "sha": it.sha,
        "filename": it.path,
        "status": _STATUSES[it.status],
        "additions": it.additions,
        "deletions": it.deletions,
        "changes": it.additions + it.deletions,
        "blob_url": f"{repo_page(world, repo)}/blob/{head}/{path}",
        "raw_url": f"{repo_page(world, repo)}/raw/{head}/{path}",
        "contents_url": f"{repo_url(world, repo)}/contents/{path}?ref={head}",
        **({"patch": it.patch} if it.patch else {}),
        **({"previous_filename": it.previous} if it.previous else {}),
    }


def ref(world: World, repo: Repo, name: str) -> Json:
    sha, url = repo.storage.refs[name], repo_url(world, repo)
    target = None if name.startswith(HEADS) else repo.storage.read(sha)
    kind = target[1] if target else "commit"
    return {
        "ref": name,
        "node_id": f"REF_{repo.id}_{name}",
        "url": f"{url}/git/{quote(name)}",
        "object": {"type": kind, "sha": sha, "url": f"{url}/git/{kind}s/{sha}"},
    }


def push(world: World, repo: Repo, ref: str, old: str, new: str, by: User, forced: bool) -> Json:
    page = repo_page(world, repo)

    def pushed(sha: str) -> Json:
        return simple_commit(repo, sha) | {"distinct": True, "url": f"{page}/commit/{sha}"}

    head = None if new == ZERO else repo.storage.resolve(new)
    updates_branch = ref.startswith(HEADS) and ZERO not in (old, new)
    commits = repo.storage.between(old, new) if updates_branch else ()
    return {
        "ref": ref,
        "before": old,
        "after": new,
        "created": old == ZERO,
        "deleted": new == ZERO,
        "forced": forced,
        "base_ref": None,
        "compare": f"{page}/compare/{old[:12]}...{new[:12]}",
        "commits": [pushed(sha) for sha in commits[-_COMMITS_IN_A_PUSH:]],
        "head_commit": pushed(head) if head else None,
        "pusher": {"name": by.login, "email": by.email},
        # In this one event GitHub gives these two as numbers.
        "repository": repository(world, repo)
        | {"created_at": repo.created, "pushed_at": world.now()},
    }
