"""Runs a job behind a launcher, which may share nothing with us but its standard streams.

We send this package and the job. The agent on the far side says which commits it has, gets a pack
of the rest, and answers with the result. Its stderr is the log. When its stdin closes, it stops.
"""

from __future__ import annotations

import base64
import io
import json
import os
import re
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from .job import JOB, SUITE, Job, report_file
from .processes import CHUNK, GRACE_SECONDS, Fault, Sink, Watch, started, write_all

PROGRAM = "host.pyz"
MESSAGE = b"pickgate-agent: "

# docker and srun pass this word on as it is, while ssh gives it to a shell. The quotes make it
# Python either way: it starts with a string in the one case, and with the number 00 in the other.
_BOOTSTRAP = "'''0'0''';import sys;exec(eval(sys.stdin.buffer.readline()))#'"
_LOADER = """
import base64, pathlib, sys, tempfile
folder = pathlib.Path(tempfile.mkdtemp(prefix="pickgate-")).resolve()
for name, data in {files!r}.items():
    (folder / name).write_bytes(base64.b64decode(data))
sys.path.append(str(folder / {program!r}))
from host.agent import main
main(folder)
"""


def launch(
    job: Job, folder: Path, watch: Watch, log: Sink, launcher: list[str], mirror: str
) -> dict[str, Any]:
    files = {
        name: base64.b64encode((folder / name).read_bytes())
        for name in (PROGRAM, JOB, SUITE)
        if (folder / name).exists()
    }
    loader = repr(_LOADER.format(files=files, program=PROGRAM)).encode() + b"\n"
    argv = [*launcher, "python3", "-I", "-c", _BOOTSTRAP]
    result: dict[str, Any] = {}
    answered = False

    def converse() -> None:
        nonlocal answered
        assert process.stdin and process.stdout
        with suppress(BrokenPipeError):
            write_all(process.stdin, loader)
        lines = io.BufferedReader(process.stdout)  # type: ignore[type-var]
        while line := lines.readline(2 * job["report_bytes"]):
            noise, _, text = line.partition(MESSAGE)
            log(noise)
            message = json.loads(text) if text else {}
            answered = answered or bool(message)
            if "have" in message:
                with suppress(BrokenPipeError):
                    _send_pack(mirror, job["commit"], message["have"], process.stdin)
            elif "result" in message:
                if message["report"] is not None:
                    report_file(job, folder).write_bytes(base64.b64decode(message["report"]))
                result.update(message["result"])
                process.stdin.close()
                break
        with suppress(subprocess.TimeoutExpired):
            process.wait(GRACE_SECONDS)

    with started(argv, folder, os.environ, log, talk=True, linger=2 * GRACE_SECONDS) as process:
        watch.wait(converse)
    if not result:
        fault = f"the launcher {launcher[0]} ended with status {process.returncode} and no result"
        if not answered:
            fault += "; it must reach python3 (3.9 or later) and pass on stdin (docker run -i)"
        raise Fault(fault)
    return result


def _send_pack(mirror: str, commit: str, have: list[str], pipe: IO[bytes]) -> None:
    """Send the missing commits as lines of text, which no launcher alters; the last is empty."""
    git = ["git", f"--git-dir={mirror}"]
    asked = "".join(f"{sha}\n" for sha in have if re.fullmatch(r"[0-9a-f]{40,64}", sha)).encode()
    found = subprocess.run([*git, "cat-file", "--batch-check"], input=asked, capture_output=True)
    shared = re.findall(rb"^(\w+) commit ", found.stdout, re.MULTILINE)
    pack = [*git, "pack-objects", "--revs", "--thin", "--delta-base-offset", "--stdout", "--quiet"]
    with subprocess.Popen(pack, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as packer:
        assert packer.stdin and packer.stdout
        with packer.stdin:
            packer.stdin.write(b"\n^".join([commit.encode(), *shared]) + b"\n")
        while chunk := packer.stdout.read(CHUNK):
            write_all(pipe, base64.b64encode(chunk) + b"\n")
    if packer.returncode:
        raise Fault("the candidate could not be read from the mirror")
    write_all(pipe, b"\n")
