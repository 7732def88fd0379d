"""A sample repository made of the installed torch's own Python files, and two changes to it."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType

from bot.model import PickgateError

GRAPHS = "torch/cuda/graphs.py"

_INSPECT = """
import json, torch
gpu = torch.cuda.get_device_name() if torch.cuda.is_available() else None
print(json.dumps([torch.__file__, torch.__version__, gpu]))
"""
_WARM_UP = re.compile(r"^( +)with torch\.cuda\.stream\(torch\.cuda\.Stream\(\)\):$", re.MULTILINE)
_CAPTURE = re.compile(r"(torch\.cuda\.graph\(\s*[fb]wd_graph\b)([^()]*)\)")
_STREAM_ARGUMENT = re.compile(r",\s*stream=(\w+)")
_INPUT_COPY = re.compile(
    r"(static_input_surface\[i\])\.data_ptr\(\) != (inputs\[i\])\.data_ptr\(\)"
)


@dataclass(frozen=True)
class InstalledTorch:
    root: Path  # the package's folder
    version: str
    gpu: str | None

    @property
    def release(self) -> str:
        return "release/" + ".".join(self.version.split(".")[:2])


def find_torch(python: str = sys.executable) -> InstalledTorch | None:
    try:
        # Not in the current folder, which may hold torch's sources.
        done = subprocess.run(
            [python, "-c", _INSPECT], capture_output=True, timeout=300, cwd=Path(__file__).parent
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise PickgateError(f"can't ask {python} for its torch: {error}") from error
    if done.returncode:
        return None
    file, version, gpu = json.loads(done.stdout.splitlines()[-1])
    return InstalledTorch(Path(file).parent, version, gpu)


def create_repository(
    path: Path, torch: InstalledTorch, extra_files: Mapping[str, str] = MappingProxyType({})
) -> None:
    """Branches main and `torch.release`, both without the one-stream fix.

    The first commit is exactly the installed Python files. The suite compares it with them, byte
    by byte, and only then counts a candidate's differences from it.
    """
    installed = {
        f"torch/{file.relative_to(torch.root).as_posix()}": file.read_bytes()
        for file in sorted(torch.root.rglob("*.py"))
    }
    commits = {f"Copy the Python files of torch {torch.version}": installed}
    graphs = installed.get(GRAPHS, b"").decode().replace("\r\n", "\n")
    unfixed = _without_one_stream(graphs)
    try:
        break_replay(fix_one_stream(unfixed))
    except PickgateError as error:
        raise PickgateError(f"can't make a sample of torch {torch.version}: {error}") from error
    if unfixed != graphs or b"\r\n" in installed[GRAPHS]:
        commits["Start without the one-stream fix"] = {GRAPHS: unfixed.encode()}
    if extra_files:
        commits["Set up the sample"] = {name: text.encode() for name, text in extra_files.items()}

    path.mkdir(parents=True, exist_ok=True)
    if any(path.iterdir()):
        raise PickgateError(f"can't make the sample in {path}: it is not empty")
    _git(path, "init", "--quiet", "--initial-branch=main")
    script = b"".join(_commit(subject, files) for subject, files in commits.items())
    _git(
        path,
        "-c",
        "pack.compression=1",
        "fast-import",
        "--quiet",
        "--date-format=now",
        stdin=script,
    )
    _git(path, "branch", torch.release, "main")
    _git(path, "-c", "core.autocrlf=false", "reset", "--quiet", "--hard")


def _commit(subject: str, files: Mapping[str, bytes]) -> bytes:
    def data(content: bytes) -> bytes:
        return b"data %d\n%b\n" % (len(content), content)

    parts = [b"commit refs/heads/main\ncommitter Sample <sample@example.com> now\n"]
    parts.append(data(f"{subject}\n".encode()))
    for name, content in files.items():
        parts.append(f"M 100644 inline {json.dumps(name, ensure_ascii=False)}\n".encode())
        parts.append(data(content))
    return b"".join(parts)


def _git(path: Path, *arguments: str, stdin: bytes = b"") -> None:
    env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    done = subprocess.run(["git", *arguments], cwd=path, input=stdin, capture_output=True, env=env)
    if done.returncode:
        raise PickgateError(
            f"git could not make the sample: {done.stderr.decode(errors='replace')}"
        )


def _without_one_stream(text: str) -> str:
    """Take out any fix that passes one named stream to both captures."""
    streams = {
        name for _, rest in _CAPTURE.findall(text) for name in _STREAM_ARGUMENT.findall(rest)
    }
    if len(streams) != 1:
        return text
    (name,) = streams
    text = _CAPTURE.sub(lambda call: f"{call[1]}{_STREAM_ARGUMENT.sub('', call[2])})", text)
    text = re.sub(rf"(?m)^ +{name} = torch\.cuda\.Stream\(\)\n", "", text)
    before, function, body = text.rpartition("def make_graphed_callables(")
    body = body.replace(f"torch.cuda.stream({name}):", "torch.cuda.stream(torch.cuda.Stream()):")
    if re.search(rf"[(=]{name}\b[,)]|\b{name}\.\w+\(", body.replace("cuda.stream", "")):
        raise PickgateError(f"{GRAPHS} has the one-stream fix in a form that can't be taken out")
    return before + function + body


def _edit(pattern: re.Pattern[str], new: str, text: str, times: int, what: str) -> str:
    edited, count = pattern.subn(new, text)
    if count != times:
        raise PickgateError(f"{GRAPHS} doesn't have {what} in the form that the sample edits")
    return edited


def fix_one_stream(text: str) -> str:
    """Warm up and capture on one stream."""
    warm_up = r"\1side_stream = torch.cuda.Stream()\n\1with torch.cuda.stream(side_stream):"
    text = _edit(_WARM_UP, warm_up, text, 1, "a warm-up on a stream of its own")
    bare = re.compile(r"(torch\.cuda\.graph\(\s*[fb]wd_graph,\s*pool=mempool)(?![^()]*stream=)")
    return _edit(bare, r"\1, stream=side_stream", text, 2, "two captures without a stream")


def break_replay(text: str) -> str:
    """Skip "needless" copies of inputs whose shape is unchanged. Replays then read old inputs."""
    return _edit(_INPUT_COPY, r"\1.shape != \2.shape", text, 1, "the copy of new inputs")
