"""Git over HTTP: `git http-backend`, with an update hook that asks the sandbox about each ref."""

import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlencode

from bot.sandbox import access, protection, refs
from bot.sandbox.storage import ZERO, git_environment
from bot.sandbox.web import ApiError, Reply, Request

PATH = re.compile(r"/([^/]+)/([^/]+?)(?:\.git)?/(info/refs|git-upload-pack|git-receive-pack)")
_UPDATE_HOOK = """\
#!/bin/sh
printf '%s %s %s\\n' "$1" "$2" "$3" >"/dev/fd/$SANDBOX_QUESTIONS"
read -r verdict <"/dev/fd/$SANDBOX_VERDICTS"
[ "$verdict" = yes ]
"""
_LARGEST_PACKET = 65_000


def install_hook(root: Path) -> None:
    hook = root / "hooks" / "update"
    hook.parent.mkdir(parents=True, exist_ok=True)
    hook.write_text(_UPDATE_HOOK)
    hook.chmod(0o755)


def for_git(reply: Reply) -> Reply:
    """Git shows an error only when it is plain text, and asks for a password only when told."""
    if isinstance(reply.data, bytes):
        return reply
    headers = {"Content-Type": "text/plain"}
    if reply.status == 401:
        headers["WWW-Authenticate"] = 'Basic realm="GitHub"'
    return Reply(reply.data["message"].encode() + b"\n", reply.status, headers)


def serve(request: Request) -> Reply:
    match = PATH.fullmatch(request.path)
    assert match
    request.params = {"owner": match[1], "repo": match[2]}
    _admit(request, pushing="git-receive-pack" in (match[3], request.query.get("service")))
    if request.headers.get("git-protocol") == "version=2" and "upload-pack" in (
        request.query.get("service", "") if request.method == "GET" else match[3]
    ):
        return _upload(request)
    env = git_environment() | {
        "GIT_PROJECT_ROOT": str(request.repo.storage.path),
        "GIT_HTTP_EXPORT_ALL": "1",
        "GIT_PROTOCOL": request.headers.get("git-protocol", ""),
        "GIT_CONFIG_COUNT": "1",
        "GIT_CONFIG_KEY_0": "core.hooksPath",
        "GIT_CONFIG_VALUE_0": str(request.world.root / "hooks"),
        "PATH_INFO": f"/{match[3]}",
        "REQUEST_METHOD": request.method,
        "QUERY_STRING": urlencode(request.query),
        "CONTENT_TYPE": request.headers.get("content-type", ""),
    }
    if match[3] == "git-receive-pack":
        with request.repo.lock:
            return _receive(request, env)
    done = subprocess.run(
        ["git", "http-backend"], input=request.body, capture_output=True, env=env, check=False
    )
    return _from_cgi(done.stdout)


def _upload(request: Request) -> Reply:
    """Answer a fetch without `git http-backend`, which would start six processes and not two."""
    storage = request.repo.storage
    if request.method == "GET":
        kind, data = "advertisement", storage.capabilities
    else:
        kind, data = "result", storage.upload_pack(request.body)
    return Reply(data, headers={"Content-Type": f"application/x-git-upload-pack-{kind}"})


def _admit(request: Request, *, pushing: bool) -> None:
    actor = request.actor
    repo = request.world.reached_by("{owner}/{repo}".format(**request.params))
    if actor.user is None and (pushing or repo is None or repo.private):
        raise ApiError(401, "Invalid username or token.")
    if repo is None or not access.can_see(actor, repo):
        raise ApiError(404, "Repository not found.")
    if pushing or repo.private:
        level = "write" if pushing else "read"
        as_app = actor.covers(repo) and actor.holds(f"contents:{level}")
        if not (as_app or repo.allows(actor.user, level)):
            raise ApiError(403, f"Permission to {repo.full_name}.git denied to {actor.login}.")


def _from_cgi(output: bytes) -> Reply:
    head, _, body = output.partition(b"\r\n\r\n")
    headers = dict(line.split(": ", 1) for line in head.decode().splitlines())
    headers.pop("Content-Length", None)
    return Reply(body, int(headers.pop("Status", "200")[:3]), headers)


def _receive(request: Request, env: dict[str, str]) -> Reply:
    questions, hook_questions = os.pipe()
    hook_verdicts, verdicts = os.pipe()
    env |= {"SANDBOX_QUESTIONS": str(hook_questions), "SANDBOX_VERDICTS": str(hook_verdicts)}
    allowed: dict[str, str] = {}
    refused: dict[str, protection.Refusal] = {}
    with (
        tempfile.TemporaryFile() as body,
        tempfile.TemporaryFile() as output,
        os.fdopen(questions, encoding="utf-8") as asked,
        os.fdopen(verdicts, "wb", buffering=0) as answers,
    ):
        body.write(request.body)
        body.seek(0)
        try:
            backend = subprocess.Popen(
                ["git", "http-backend"],
                stdin=body,
                stdout=output,
                stderr=subprocess.DEVNULL,
                env=env,
                pass_fds=(hook_questions, hook_verdicts),
            )
        finally:
            os.close(hook_questions)
            os.close(hook_verdicts)
        for line in asked:
            ref, _, new = line.rstrip("\n").split(" ")
            if refusal := _refusal(request, ref, new):
                refused[ref] = refusal
            else:
                allowed[ref] = new
            answers.write(b"no\n" if refusal else b"yes\n")
        backend.wait()
        output.seek(0)
        reply = _from_cgi(output.read())
    for ref, new in allowed.items():
        # Git has the last word: a ref may have moved, or an atomic push failed as a whole.
        written = request.repo.storage.read(ref)
        if (written[0] if written else ZERO) == new:
            refs.record_push(request.world, request.repo, ref, new, request.user)
    if refused and b"side-band" in request.body[:4096]:
        reply.data = _with_reasons(reply.data, refused)
    return reply


def _refusal(request: Request, ref: str, new: str) -> protection.Refusal | None:
    if request.actor.installation and (fault := request.world.faults.for_push(ref)):
        return protection.Refusal(fault.message, fault.remark and f"{fault.remark}\n")
    return protection.refuse_push(request.repo, request.actor, ref, new)


def _packets(data: bytes) -> Iterator[bytes]:
    position = 0
    while position < len(data):
        size = max(int(data[position : position + 4], 16), 4)
        yield data[position + 4 : position + size]
        position += size


def _packet(payload: bytes) -> bytes:
    return b"%04x" % (len(payload) + 4) + payload


def _with_reasons(response: bytes, refused: dict[str, protection.Refusal]) -> bytes:
    """Put GitHub's words in the place of git's "hook declined"."""
    lines = _packets(b"".join(each[1:] for each in _packets(response) if each[:1] == b"\1"))
    reworded = {
        f"ng {ref} hook declined\n".encode(): f"ng {ref} {refusal.reason}\n".encode()
        for ref, refusal in refused.items()
    }
    report = b"".join(_packet(reworded.get(line, line)) for line in lines if line) + b"0000"
    notes = "".join(refusal.details for refusal in refused.values()).encode()
    packets = [
        _packet(band + data[start : start + _LARGEST_PACKET])
        for band, data in ((b"\2", notes), (b"\1", report))
        for start in range(0, len(data), _LARGEST_PACKET)
    ]
    return b"".join(packets) + b"0000"
