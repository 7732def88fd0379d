"""A person at work in one repository, over HTTP and git, as any client of GitHub would be."""

import base64
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote

import httpx

from bot.sandbox.records import Json
from bot.sandbox.storage import HEADS, SandboxError, Signature, run_git


@dataclass(frozen=True)
class Special:
    """An executable (100755), a link to `content` (120000) or a submodule at a SHA (160000)."""

    mode: str
    content: str


Files = Mapping[str, str | bytes | Special | None]
"""By path; None removes the file."""


class Refused(SandboxError):
    def __init__(self, response: httpx.Response) -> None:
        request = response.request
        super().__init__(f"{request.method} {request.url}: {response.status_code} {response.text}")
        self.status = response.status_code


class Person:
    def __init__(
        self,
        api_url: str,
        token: str,
        repo: str,
        clone: Path,
        clock: Callable[[], float] = time.time,
    ) -> None:
        """`clone` is where they keep a bare clone, which is made when it is first needed."""
        self.repo = repo
        self.clone = clone
        self._clock = clock
        self._remote = f"{api_url}/{repo}.git"
        basic = base64.b64encode(f"x-access-token:{token}".encode()).decode()
        self._git_env = {
            "GIT_CONFIG_COUNT": "1",
            "GIT_CONFIG_KEY_0": "http.extraHeader",
            "GIT_CONFIG_VALUE_0": f"Authorization: Basic {basic}",
        }
        # The sandbox speaks plain HTTP, and loading certificates would take longer than a test.
        self.http = httpx.Client(
            base_url=api_url,
            headers={"Authorization": f"Bearer {token}"},
            verify=False,
            trust_env=False,
            timeout=60,
        )

    def close(self) -> None:
        self.http.close()

    def _send(self, method: str, path: str, **options: Any) -> httpx.Response:
        url = path if path.startswith(("/", "http:")) else f"/repos/{self.repo}/{path}".rstrip("/")
        response = self.http.request(method, url, **options)
        if response.next_request and response.status_code in (301, 307):
            # The repository has moved.
            response = self.http.send(response.next_request)
        if response.is_error:
            raise Refused(response)
        return response

    def api(self, method: str, path: str, **fields: Any) -> Any:
        """Call the API; a path without a leading slash is inside the repository."""
        options: Json = {"params": fields or None} if method == "GET" else {"json": fields or None}
        response = self._send(method, path, **options)
        return response.json() if response.content else None

    def listing(self, path: str, key: str = "", **query: Any) -> list[Json]:
        """Every page of a list, which some endpoints put under a `key`."""
        response = self._send("GET", path, params={"per_page": 100, **query})
        items: list[Json] = []
        while True:
            items += response.json()[key] if key else response.json()
            if "next" not in response.links:
                return items
            response = self._send("GET", response.links["next"]["url"])

    @cached_property
    def _profile(self) -> Json:
        return dict(self.api("GET", "/user"))

    @property
    def login(self) -> str:
        return str(self._profile["login"])

    @property
    def email(self) -> str:
        hidden = f"{self._profile['id']}+{self.login}@users.noreply.github.com"
        return str(self._profile["email"] or hidden)

    @cached_property
    def default_branch(self) -> str:
        return str(self.api("GET", "")["default_branch"])

    def git(self, *args: str, stdin: bytes = b"") -> str:
        """Run git in their bare clone."""
        if not self.clone.exists():
            self.clone.mkdir(parents=True)
            run_git(self.clone, "init", "--quiet", "--bare", "--template=")
        env = dict(self._git_env)
        for role in ("AUTHOR", "COMMITTER"):
            env |= {f"GIT_{role}_NAME": self.login, f"GIT_{role}_EMAIL": self.email}
        done = run_git(self.clone, *args, stdin=stdin, env=env)
        return done.stdout.decode(errors="replace").rstrip("\n")

    def head(self, ref: str) -> str | None:
        """The commit that a branch, tag or SHA names on the server."""
        try:
            accept = {"Accept": "application/vnd.github.sha"}
            return self._send("GET", f"commits/{quote(ref)}", headers=accept).text
        except Refused as refusal:
            if refusal.status != 422:
                raise
            return None

    def fetch(self, ref: str) -> str:
        """Bring a commit into their clone, and return its SHA."""
        sha = self.head(ref)
        if sha is None:
            raise SandboxError(f"{self.repo} has no {ref}")
        # This contacts the server only if the commit is missing.
        if self.git("cat-file", "--batch-check", stdin=sha.encode()).endswith("missing"):
            self.git(
                "fetch", "--no-auto-gc", "--update-shallow", self._remote, f"+{sha}:refs/seen/{sha}"
            )
        return sha

    def push(self, sha: str, branch: str, *, force: bool = False) -> None:
        self.git("push", "--quiet", self._remote, f"{'+' * force}{sha}:{HEADS}{branch}")

    def commit(
        self,
        branch: str,
        files: Files,
        message: str = "Change files",
        *,
        start: str | None = None,
        merge: str | None = None,
        author: tuple[str, str] | None = None,
        force: bool = False,
    ) -> str:
        """Commit on top of `start`, else of the branch, else of the default branch, and push.

        With `merge`, that branch is merged in first, and `files` resolve any conflicts.
        """
        parent = start or self.head(branch) or self.head(self.default_branch)
        parents = [self.fetch(each) for each in (parent, merge) if each]
        committer = Signature(self.login, self.email, int(self._clock()))
        script = [
            b"commit refs/work\nmark :1\n",
            f"author {Signature(*author, committer.time) if author else committer}\n".encode(),
            f"committer {committer}\n".encode(),
            _data(message.rstrip("\n") + "\n"),
            *(
                f"{word} {sha}\n".encode()
                for word, sha in zip(("from", "merge"), parents, strict=False)
            ),
        ]
        if merge:
            merged = run_git(self.clone, "merge-tree", "--write-tree", *parents, accept=(0, 1))
            script.append(b'M 040000 %s ""\n' % merged.stdout[:40])
        script += [_file_command(path, content) for path, content in files.items()]
        script.append(b"\nget-mark :1\n")
        sha = self.git("fast-import", "--quiet", "--force", stdin=b"".join(script))
        self.push(sha, branch, force=force)
        return sha

    def create_branch(self, branch: str, start: str | None = None) -> None:
        sha = self.head(start or self.default_branch)
        self.api("POST", "git/refs", ref=HEADS + branch, sha=sha)

    def delete_branch(self, branch: str) -> None:
        self.api("DELETE", f"git/{HEADS}{quote(branch)}")

    def open_pull(
        self, head: str, base: str | None = None, title: str = "Change files", **fields: Any
    ) -> int:
        base = base or self.default_branch
        return int(self.api("POST", "pulls", head=head, base=base, title=title, **fields)["number"])

    def merge(self, number: int, method: str = "squash", **fields: Any) -> str:
        return str(self.api("PUT", f"pulls/{number}/merge", merge_method=method, **fields)["sha"])

    def comment(self, number: int, body: str) -> int:
        return int(self.api("POST", f"issues/{number}/comments", body=body)["id"])

    def approve(self, number: int, **fields: Any) -> int:
        return int(self.api("POST", f"pulls/{number}/reviews", event="APPROVE", **fields)["id"])

    def label(self, number: int, *labels: str) -> None:
        self.api("POST", f"issues/{number}/labels", labels=labels)

    def pull(self, number: int) -> Json:
        return dict(self.api("GET", f"pulls/{number}"))

    def pulls(self, state: str = "open", **query: Any) -> list[Json]:
        """Oldest first."""
        return self.listing("pulls", state=state, direction="asc", **query)

    def comments(self, number: int) -> list[Json]:
        return self.listing(f"issues/{number}/comments")

    def check_run(self, number: int, name: str = "pickgate") -> Json | None:
        """The latest check run of this name on a PR's head."""
        path = f"commits/{self.pull(number)['head']['sha']}/check-runs"
        return next(iter(self.listing(path, "check_runs", check_name=name)), None)

    def read(self, ref: str, path: str) -> bytes:
        raw = {"Accept": "application/vnd.github.raw"}
        return self._send(
            "GET", f"contents/{quote(path)}", params={"ref": ref}, headers=raw
        ).content

    def tree(self, ref: str) -> str:
        return str(self.api("GET", f"git/commits/{self.head(ref)}")["tree"]["sha"])


def _data(content: str | bytes) -> bytes:
    raw = content.encode() if isinstance(content, str) else content
    return b"data %d\n%s\n" % (len(raw), raw)


def _file_command(path: str, content: str | bytes | Special | None) -> bytes:
    quoted = '"' + "".join(f"\\{byte:03o}" for byte in path.encode()) + '"'
    if content is None:
        return f"D {quoted}\n".encode()
    if not isinstance(content, Special):
        return f"M 100644 inline {quoted}\n".encode() + _data(content)
    if content.mode == "160000":
        return f"M 160000 {content.content} {quoted}\n".encode()
    return f"M {content.mode} inline {quoted}\n".encode() + _data(content.content)
