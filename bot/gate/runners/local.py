"""Runs a validation on this host, or behind a launcher, under a supervisor that outlives us."""

import fcntl
import json
import os
import secrets
import site
import stat
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil
from filelock import FileLock

from bot.gate.runners.host.job import CHECKOUT, OUT, RESULT, remove_tree
from bot.gate.runners.host.launch import PROGRAM
from bot.gate.runners.host.processes import GRACE_SECONDS
from bot.gate.runners.host.supervisor import CANCEL, ORDERS, STARTED, Orders
from bot.gate.runners.jobs import HOST_PACKAGE, host_program, job_files, read_outcome
from bot.gate.runners.protocol import Faulted, Outcome, RunnerError, RunRequest
from bot.git import Remote, Repository, checkout
from bot.model import TransientError
from bot.policy import Validation

_ALIVE = "alive.lock"
_MARK = "PICKGATE_RUN"
_SPAWN_SECONDS = 60
_STOP_SECONDS = 5 * GRACE_SECONDS
_SUPERVISOR = "import sys; sys.path.append(sys.argv[1]); from host.supervisor import main; main()"
_INHERITED = (
    *("PATH", "LANG", "LC_ALL", "LC_CTYPE", "TZ", "USER", "LOGNAME", "LD_LIBRARY_PATH"),
    *("SSL_CERT_FILE", "SSL_CERT_DIR", "CUDA_HOME", "ROCM_PATH", "HIP_PATH"),
    *("CUDA_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES"),
)
_FOR_LAUNCHERS = (
    *("HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR", "SSH_AUTH_SOCK", "SLURM_CONF"),
    *("DOCKER_HOST", "DOCKER_CONTEXT", "DOCKER_CONFIG"),
)


class LocalRunner:
    """Runs validations from this host. All state is in `folder`, so any process can follow one."""

    def __init__(self, folder: Path, mirror: Repository, remote: Callable[[], Remote]) -> None:
        self._folder = folder.absolute()
        self._mirror = mirror
        self._remote = remote

    def start(self, request: RunRequest) -> str:
        run = self._run_folder(request)
        try:
            run.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(run / "start.lock"):
                if not _is_alive(run) and not (run / STARTED).exists():
                    _spawn(run, self._prepare(request, run))
        except OSError as error:
            raise TransientError(f"the run could not be set up in {run}: {error}") from error
        return request.id

    def poll(self, request: RunRequest, handle: str) -> Outcome | None:
        run = self._run_folder(request)
        if _is_alive(run):
            return None
        if not run.exists():
            return Faulted("the run is not on this host any more")
        _kill_orphans(run)
        return read_outcome(request, partial(read_plain_file, run / OUT), absent="the runner died")

    def cancel(self, request: RunRequest, handle: str) -> None:
        """Stop the run, and wait the few seconds that its processes may take to end."""
        run = self._run_folder(request)
        deadline = time.monotonic() + _STOP_SECONDS
        if _is_alive(run):
            with suppress(OSError):
                (run / CANCEL).touch()
            while _is_alive(run) and time.monotonic() < deadline:
                time.sleep(0.02)
        _kill_orphans(run)

    def discard(self, request: RunRequest) -> None:
        self.cancel(request, request.id)
        remove_tree(self._run_folder(request))

    def checkout_of(self, request: RunRequest) -> Path:
        """The folder in which a command without a launcher runs. It stays until `discard`."""
        return self._run_folder(request) / CHECKOUT

    def _run_folder(self, request: RunRequest) -> Path:
        return self._folder / "runs" / request.id

    def _prepare(self, request: RunRequest, run: Path) -> dict[str, str]:
        """Lay out the run, and return its environment."""
        validation = request.validation
        remote = self._remote() if validation.build else None
        files = job_files(request, url=remote.url if remote else "")
        environment = inherited_environment(validation)
        if validation.launcher:
            self._mirror.commit(request.commit)
            files[PROGRAM] = host_program()
        else:
            remove_tree(run / CHECKOUT)
            checkout(
                self._mirror, request.commit, run / CHECKOUT, submodules=bool(remote), remote=remote
            )
            (run / "home").mkdir(exist_ok=True)
            environment |= {
                "HOME": str(run / "home"),
                "XDG_CACHE_HOME": str(self._folder / "cache"),
                "PYTHONUSERBASE": site.getuserbase(),
            }
        orders = Orders(
            launcher=list(validation.launcher),
            mirror=str(self._mirror.common_dir),
            mark=secrets.token_hex(16),
        )
        for name, data in (files | {ORDERS: json.dumps(orders).encode()}).items():
            (run / name).write_bytes(data)
        return environment | {_MARK: orders["mark"]}


def inherited_environment(validation: Validation) -> dict[str, str]:
    """The few of the service's variables that a run, or its launcher, gets."""
    names = _INHERITED + (_FOR_LAUNCHERS if validation.launcher else ())
    return {name: os.environ[name] for name in names if name in os.environ}


def _spawn(run: Path, environment: dict[str, str]) -> None:
    """Start the supervisor. It inherits the lock, and forks so that we need not reap it."""
    with (run / _ALIVE).open("a") as alive:
        fcntl.flock(alive, fcntl.LOCK_EX)
        try:
            done = subprocess.run(
                [sys.executable, "-I", "-S", "-c", _SUPERVISOR, str(HOST_PACKAGE.parent), str(run)],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                cwd=run,
                env=environment,
                pass_fds=[alive.fileno()],
                start_new_session=True,
                timeout=_SPAWN_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise TransientError("the run's supervisor did not start in time") from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise RunnerError(f"the run's supervisor did not start: {said}")


def _is_alive(run: Path) -> bool:
    """Whether the supervisor lives. Unlike a process id, its lock can't pass to a stranger."""
    try:
        with (run / _ALIVE).open() as alive:
            fcntl.flock(alive, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    except FileNotFoundError:
        pass
    return False


def _kill_orphans(run: Path) -> None:
    """End the processes of a run whose supervisor died. They carry a mark in a variable."""
    if (run / OUT / RESULT).exists():
        return
    try:
        mark = json.loads((run / ORDERS).read_bytes())["mark"]
    except (OSError, ValueError):
        return
    killed: set[int] = set()
    while found := [
        process
        for process in psutil.process_iter(["environ"])
        if (process.info["environ"] or {}).get(_MARK) == mark and process.pid not in killed
    ]:
        for process in found:
            with suppress(psutil.Error):
                for member in (*process.children(recursive=True), process):
                    with suppress(psutil.Error):
                        member.kill()
            killed.add(process.pid)


def read_plain_file(folder: Path, name: str, limit: int) -> bytes | None:
    """Read a plain file, and not a link or a pipe that the candidate put in its place."""
    try:
        descriptor = os.open(folder / name, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
    except OSError:
        return None
    try:
        if not stat.S_ISREG(os.fstat(descriptor).st_mode):
            return None
        with open(descriptor, "rb", closefd=False) as file:
            return file.read(limit)
    finally:
        os.close(descriptor)
