"""Files, trees and blobs, and commits made through the API."""

import base64
import re
from collections.abc import Iterator
from urllib.parse import quote

from bot.sandbox.api.commits import READ, WRITE, named_commit, update_ref
from bot.sandbox.merging import github_signature
from bot.sandbox.records import Json
from bot.sandbox.storage import EMPTY_TREE, HEADS, Entry, Signature, Storage
from bot.sandbox.views import accounts, commits
from bot.sandbox.web import ApiError, Reply, Request, found, malformed, parse_time, route

_LARGEST_INLINE_FILE = 1024 * 1024
_MOST_LISTED = 1000
_KINDS = {"040000": "dir", "160000": "submodule", "120000": "symlink"}
_MODES = ("100644", "100755", *_KINDS)


def _object(request: Request, sha: object, kind: str) -> bytes | None:
    valid = isinstance(sha, str) and re.fullmatch("[0-9a-f]{40}", sha)
    stored = request.repo.storage.read(str(sha)) if valid else None
    return stored[2] if stored and stored[1] == kind else None


def _git_url(request: Request, kind: str, sha: str) -> str:
    return f"{accounts.repo_url(request.world, request.repo)}/git/{kind}s/{sha}"


def _encoded(request: Request, content: bytes, about: Json) -> Reply:
    if "raw" in request.headers.get("accept", ""):
        return Reply(content, headers={"Content-Type": "application/vnd.github.raw"})
    if "path" in about and len(content) > _LARGEST_INLINE_FILE:
        return Reply(about | {"encoding": "none", "content": ""})
    return Reply(about | {"encoding": "base64", "content": base64.encodebytes(content).decode()})


def _describe(request: Request, ref: str, path: str, entry: Entry) -> Json:
    world, repo = request.world, request.repo
    links = {
        "self": f"{accounts.repo_url(world, repo)}/contents/{quote(path)}?ref={quote(ref)}",
        "git": _git_url(request, entry.kind, entry.sha),
        "html": f"{accounts.repo_page(world, repo)}/blob/{quote(ref)}/{quote(path)}",
    }
    return {
        "type": _KINDS.get(entry.mode, "file"),
        "name": entry.name,
        "path": path,
        "sha": entry.sha,
        "size": len(_object(request, entry.sha, "blob") or b""),
        "url": links["self"],
        "git_url": links["git"],
        "html_url": links["html"],
        "download_url": None,
        "_links": links,
    }


@route("GET ~/contents", READ)
@route("GET ~/contents/{path}", READ)
def get_contents(request: Request) -> object:
    storage, path = request.repo.storage, request.params.get("path", "").strip("/")
    ref = request.query.get("ref", request.repo.default_branch)
    commit = found(storage.resolve(ref), f"No commit found for the ref {ref}")
    entry = found(storage.entry(commit, path))
    if entry.kind == "tree":
        inside = storage.entries(entry.sha)[:_MOST_LISTED]
        return [_describe(request, ref, f"{path}/{it.name}".lstrip("/"), it) for it in inside]
    about = _describe(request, ref, path, entry)
    if entry.kind == "commit":
        return about | {"submodule_git_url": ""}
    content = found(_object(request, entry.sha, "blob"))
    if about["type"] == "symlink":
        return about | {"target": content.decode(errors="replace")}
    return _encoded(request, content, about)


def _with_entry(storage: Storage, tree: str, path: str, mode: str, sha: str | None) -> str:
    """The tree with one path set, or without it when `sha` is None."""
    name, _, rest = path.partition("/")
    if name in ("", ".", "..", ".git") or "\0" in name:
        raise ApiError(422, "path contains a malformed path component")
    entries = {entry.name: entry for entry in storage.entries(tree)}
    if rest:
        is_folder = name in entries and entries[name].kind == "tree"
        inner = entries[name].sha if is_folder else EMPTY_TREE
        mode, sha = "040000", _with_entry(storage, inner, rest, mode, sha)
    entries.pop(name, None)
    if sha and sha != EMPTY_TREE:
        entries[name] = Entry(name, mode, sha)
    rows = sorted(
        (it.name.encode(errors="surrogateescape"), it.kind == "tree", it) for it in entries.values()
    )
    rows.sort(key=lambda row: row[0] + b"/" * row[1])
    content = (f"{int(it.mode)} ".encode() + n + b"\0" + bytes.fromhex(it.sha) for n, _, it in rows)
    return storage.write("tree", b"".join(content))


def _signature(request: Request, name: str) -> Signature | None:
    given = request.optional(name, dict)
    if given is None:
        return None
    person, email = (re.sub("[<>\n\0]", "", str(given.get(key, ""))) for key in ("name", "email"))
    time = parse_time(str(given["date"])) if "date" in given else request.world.now()
    return Signature(person, email, int(time))


def _write_commit(request: Request, tree: str, parents: list[str]) -> str:
    world, repo = request.world, request.repo
    author, committer = _signature(request, "author"), _signature(request, "committer")
    sha = repo.storage.write_commit(
        tree,
        parents,
        request.required("message", str),
        author or committer or request.user.signature(world.now()),
        committer or author or github_signature(world),
    )
    if request.actor.installation and not (author or committer):
        repo.verified.add(sha)
    return sha


def _decoded(text: str) -> bytes:
    try:
        return base64.b64decode("".join(text.split()), validate=True)
    except ValueError:
        raise ApiError(422, "content is not valid Base64") from None


@route("PUT ~/contents/{path}", WRITE)
@route("DELETE ~/contents/{path}", WRITE)
def change_file(request: Request) -> Reply:
    repo, storage, path = request.repo, request.repo.storage, request.params["path"]
    branch = request.optional("branch", str) or repo.default_branch
    tip = storage.branch(branch)
    if tip is None and (storage.refs or branch != repo.default_branch):
        raise ApiError(404, f"Branch {branch} not found")
    old = storage.entry(tip, path) if tip else None
    if old and request.required("sha", str) != old.sha:
        raise ApiError(409, f"{path} does not match {request.json['sha']}")
    blob = None
    if request.method == "PUT":
        blob = storage.write("blob", _decoded(request.required("content", str)))
    else:
        found(old)
    tree, mode = storage.commit(tip).tree if tip else EMPTY_TREE, old.mode if old else "100644"
    sha = _write_commit(request, _with_entry(storage, tree, path, mode, blob), [tip] if tip else [])
    update_ref(request, HEADS + branch, sha)
    new = storage.entry(sha, path)
    data = {
        "content": _describe(request, branch, path, new) if new else None,
        "commit": commits.git_commit(request.world, repo, sha),
    }
    return Reply(data, 200 if old else 201)


@route("GET ~/git/blobs/{file_sha}", READ)
def get_blob(request: Request) -> Reply:
    sha = request.params["file_sha"]
    content = found(_object(request, sha, "blob"))
    about = {"sha": sha, "node_id": f"B_{sha}", "url": _git_url(request, "blob", sha)}
    return _encoded(request, content, about | {"size": len(content)})


@route("POST ~/git/blobs", WRITE)
def create_blob(request: Request) -> Reply:
    text = request.required("content", str)
    encoded = request.choice("encoding", "utf-8", "base64") == "base64"
    sha = request.repo.storage.write("blob", _decoded(text) if encoded else text.encode())
    return Reply({"sha": sha, "url": _git_url(request, "blob", sha)}, 201)


def _walk(request: Request, tree: str, folder: str = "") -> Iterator[Json]:
    for it in request.repo.storage.entries(tree):
        url = _git_url(request, it.kind, it.sha)
        yield {
            "path": folder + it.name,
            "mode": it.mode,
            "type": it.kind,
            "sha": it.sha,
            "url": url,
        }
        if it.kind == "tree" and "recursive" in request.query:
            yield from _walk(request, it.sha, f"{folder}{it.name}/")


def _tree(request: Request, sha: str) -> Json:
    url = _git_url(request, "tree", sha)
    return {"sha": sha, "url": url, "truncated": False, "tree": list(_walk(request, sha))}


def _named_tree(request: Request, name: str) -> str:
    if _object(request, name, "tree") is not None:
        return name
    return request.repo.storage.commit(found(request.repo.storage.resolve(name))).tree


@route("GET ~/git/trees/{tree_sha}", READ)
def get_tree(request: Request) -> Json:
    return _tree(request, _named_tree(request, request.params["tree_sha"]))


@route("POST ~/git/trees", WRITE)
def create_tree(request: Request) -> Reply:
    storage = request.repo.storage
    tree = _named_tree(request, request.optional("base_tree", str) or EMPTY_TREE)
    for item in request.required("tree", list):
        if not isinstance(item, dict) or item.get("mode") not in _MODES or "path" not in item:
            raise malformed("Each item of the tree needs a path and a valid mode.")
        sha, kind = item.get("sha"), Entry("", item["mode"], "").kind
        if "content" in item:
            sha = storage.write("blob", str(item["content"]).encode())
        elif sha and kind != "commit" and _object(request, sha, kind) is None:
            raise ApiError(422, f"tree.sha {sha} is not a valid {kind}")
        tree = _with_entry(storage, tree, str(item["path"]), item["mode"], sha)
    return Reply(_tree(request, tree), 201)


@route("POST ~/git/commits", WRITE)
def create_commit(request: Request) -> Reply:
    parents = [named_commit(request, parent) for parent in request.strings("parents")]
    sha = _write_commit(request, _named_tree(request, request.required("tree", str)), parents)
    return Reply(commits.git_commit(request.world, request.repo, sha), 201)
