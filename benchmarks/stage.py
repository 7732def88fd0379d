"""A project in the sandbox, with `pickgate serve` attached as a process of its own."""

import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil

from benchmarks.projects import ENVIRONMENT, MAIN, Project, git
from bot.sandbox import Sandbox
from bot.sandbox.person import Person
from bot.sandbox.server import Exchange
from bot.store import jobs
from bot.store.database import Database

REPO = "acme/widgets"
_PATIENCE = 600


@dataclass(frozen=True)
class Timing:
    """Seconds since the comment was sent."""

    to_pulls: float
    to_reply: float
    trees: list[str]


class Stage:
    def __init__(self, folder: Path, sandbox: Sandbox, maintainer: Person) -> None:
        self.folder = folder
        self.sandbox = sandbox
        self.maintainer = maintainer
        self.url = sandbox.clone_url(REPO).replace("//", f"//x:{sandbox.tokens['maintainer']}@")
        self.server_path = sandbox.repo(REPO).storage.path
        self._created: list[tuple[str, float, dict]] = []
        sandbox.observe(self._note, lambda *_: None)

    @classmethod
    @contextmanager
    def of(cls, project: Project, folder: Path) -> Iterator["Stage"]:
        with Sandbox(folder / "github") as sandbox:
            sandbox.add_repo(REPO, copy_of=project.path, installed=False)
            git(folder, "clone", "--quiet", "--bare", "--shared", str(project.path), "maintainer")
            token = sandbox.tokens["maintainer"]
            with closing(Person(sandbox.url, token, REPO, folder / "maintainer")) as maintainer:
                yield cls(folder, sandbox, maintainer)

    @contextmanager
    def serving(self) -> Iterator[psutil.Popen]:
        """Start the service. It has no mirror until the App is installed."""
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        settings = {
            "API_URL": self.sandbox.url,
            "APP_ID": self.sandbox.app_id,
            "PRIVATE_KEY": self.sandbox.private_key,
            "WEBHOOK_SECRET": self.sandbox.webhook_secret,
            "OWNERS": REPO.partition("/")[0],
            "DATA_DIR": self.folder / "service",
            "DATABASE_URL": f"sqlite:///{self.folder}/service/bench.sqlite",
            "PORT": port,
            # Rounds follow each other faster than GitHub's limits would allow.
            "WRITE_INTERVAL": 0,
        }
        variables = {f"PICKGATE_{name}": str(value) for name, value in settings.items()}
        variables |= {"HOME": str(self.folder), "PYTHONPATH": str(Path(__file__).parents[1])}
        with ExitStack() as stack:
            log = stack.enter_context((self.folder / "service.log").open("w"))
            service = psutil.Popen(
                [sys.executable, "-m", "bot", "serve"],
                cwd=self.folder,
                env=ENVIRONMENT | variables,
                stdin=subprocess.DEVNULL,
                stderr=log,
            )
            stack.callback(service.wait)
            stack.callback(lambda: service.poll() is None and service.terminate())
            self._service = service
            self._until(lambda: _answers(f"http://127.0.0.1:{port}/healthz"))
            self._db = stack.enter_context(closing(Database(variables["PICKGATE_DATABASE_URL"])))
            self.sandbox.set_webhook_url(f"http://127.0.0.1:{port}/webhook")
            self.settle()
            yield service

    def settle(self) -> None:
        # Work passes from the deliveries to the jobs and back, so one look can miss it.
        for _ in range(3):
            self._until(
                lambda: self.sandbox.deliveries_idle() and not jobs.count_unfinished(self._db)
            )

    @contextmanager
    def undisturbed(self) -> Iterator[None]:
        """Keep webhooks back, so that the service takes no processor time from a baseline."""
        self.settle()
        self.sandbox.webhooks.hold()
        yield
        self.sandbox.webhooks.release()
        self.settle()

    def land(self, name: str, files: dict[str, bytes]) -> tuple[int, str]:
        """Merge a fix through a PR, and return its number and its commit."""
        self.maintainer.commit(name, files, f"Mend {name}", start=MAIN)
        number = self.maintainer.open_pull(name, MAIN, f"Mend {name}")
        return number, self.maintainer.merge(number)

    def ask(self, number: int, targets: Sequence[str]) -> Timing:
        self._created.clear()
        started = time.perf_counter()
        self.maintainer.comment(number, f"!cherry-pick --onto {' '.join(targets)}")
        self._until(lambda: any(kind == "comments" for kind, _, _ in self._created))
        *pulls, (_, replied, reply) = self._created
        heads = {pull["base"]["ref"]: pull["head"]["sha"] for _, _, pull in pulls}
        if heads.keys() != set(targets):
            raise SystemExit(f"The backport was not made:\n{reply['body']}")
        trees = [self.tree(heads[target]) for target in targets]
        return Timing(pulls[-1][1] - started, replied - started, trees)

    def tree(self, name: str) -> str:
        return git(self.server_path, "rev-parse", f"{name}^{{tree}}")

    def _note(self, exchange: Exchange) -> None:
        request, kind = exchange.request, exchange.request.path.rpartition("/")[2]
        by_bot = request.actor.login == self.sandbox.bot_login
        if by_bot and exchange.reply.status == 201 and kind in ("pulls", "comments"):
            self._created.append((kind, time.perf_counter(), exchange.reply.data))

    def _until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + _PATIENCE
        time.sleep(0.05)
        while not condition():
            if time.monotonic() > deadline or self._service.poll() is not None:
                log = (self.folder / "service.log").read_text()[-2000:]
                raise SystemExit(f"The service has stopped or is stuck:\n{log}")
            time.sleep(0.05)


def _answers(url: str) -> bool:
    with suppress(httpx.TransportError):
        return httpx.get(url, verify=False, trust_env=False).is_success
    return False
