"""Things that go wrong on purpose: for chosen requests, or at seeded random rates."""

import random
import threading
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from fnmatch import fnmatchcase

from bot.sandbox.storage import SandboxError

REQUEST_FAULTS = ("error", "error_after", "rate_limit", "secondary_limit", "expire", "stall")
WEBHOOK_FAULTS = ("drop", "double", "delay")


@dataclass
class Fault:
    """One thing that is to go wrong, and how many more times."""

    kind: str
    method: str = "*"
    pattern: str = "*"
    times: float = 1
    seconds: float = 1
    status: int | None = None
    message: str = "Server Error"
    callback: Callable[[], object] | None = None
    remark: str = ""


class Faults:
    """Plans what goes wrong. Shell patterns match a path without its query, or `event.action`."""

    def __init__(self) -> None:
        self.fired: Counter[str] = Counter()
        self.reviews_follow_force_pushes = False
        """Users have seen GitHub point an earlier review at the head that replaced its commit."""
        self._planned: list[Fault] = []
        self._rates: dict[str, float] = {}
        self._seconds = 1.0
        self._pushed_at: dict[str, float] = {}
        self._request_random = random.Random(0)
        self._webhook_random = random.Random(0)
        self._lock = threading.Lock()

    def _plan(self, fault: Fault) -> None:
        with self._lock:
            self._planned.append(fault)

    def fail(
        self,
        method: str,
        path: str,
        *,
        status: int = 502,
        message: str = "Server Error",
        after: bool = False,
        times: float = 1,
    ) -> None:
        """Answer with an error. With `after`, the request is carried out first."""
        kind = "error_after" if after else "error"
        self._plan(Fault(kind, method, path, times, status=status, message=message))

    def rate_limit(
        self,
        method: str = "*",
        path: str = "*",
        *,
        secondary: bool = False,
        seconds: int = 1,
        status: int = 403,
        times: float = 1,
    ) -> None:
        """Refuse as over a limit. A secondary limit with `seconds=0` sends no Retry-After."""
        kind = "secondary_limit" if secondary else "rate_limit"
        self._plan(Fault(kind, method, path, times, seconds, status))

    def stall(self, method: str, path: str, *, seconds: float, times: float = 1) -> None:
        """Say nothing for a while, then hang up."""
        self._plan(Fault("stall", method, path, times, seconds))

    def slow(self, method: str, path: str, *, seconds: float, times: float = 1) -> None:
        """Wait, then answer as usual."""
        self._plan(Fault("slow", method, path, times, seconds))

    def before(
        self, method: str, path: str, callback: Callable[[], object], *, times: float = 1
    ) -> None:
        """Call back just before a request is handled. The callback may use the sandbox."""
        self._plan(Fault("callback", method, path, times, callback=callback))

    def fail_git(self, repo: str, operation: str, *, after: bool = False, times: float = 1) -> None:
        """Fail a "fetch" or a "push". With `after`, the push lands first."""
        self.fail("POST", _git_path(repo, operation), after=after, times=times)

    def slow_git(self, repo: str, operation: str, *, seconds: float, times: float = 1) -> None:
        self.slow("POST", _git_path(repo, operation), seconds=seconds, times=times)

    def reject_push(
        self,
        ref: str = "*",
        *,
        reason: str = "failure",
        remark: str = "fatal error in commit_refs",
        times: float = 1,
    ) -> None:
        """Reject an App's update of a ref for no fault of its own, as a busy GitHub does."""
        self._plan(Fault("rejected_push", "PUSH", ref, times, message=reason, remark=remark))

    def lag_behind_pushes(self, seconds: float, *, knows_branch: bool = False) -> None:
        """Refuse to open a PR so soon after its push: "head invalid", or "No commits between"."""
        kind = "no_commits" if knows_branch else "no_head"
        self._plan(Fault(kind, "NEW_PULL", times=float("inf"), seconds=seconds))

    def lag_behind_tokens(self, seconds: float, *, status: int = 401) -> None:
        """Refuse an installation's token in its first seconds, with 401 or 403, also in git."""
        self._plan(Fault("new_token", "TOKEN", times=float("inf"), seconds=seconds, status=status))

    def drop_webhook(self, event: str = "*", *, times: float = 1) -> None:
        """Lose an event. Its delivery is listed as failed, and can be asked for again."""
        self._plan(Fault("drop", "WEBHOOK", event, times))

    def double_webhook(self, event: str = "*", *, times: float = 1) -> None:
        self._plan(Fault("double", "WEBHOOK", event, times))

    def delay_webhook(self, event: str = "*", *, seconds: float, times: float = 1) -> None:
        self._plan(Fault("delay", "WEBHOOK", event, times, seconds))

    def randomize(self, seed: int, *, seconds: float = 1, **rates: float) -> None:
        """Give each kind of fault a chance on every request of an App, or on every webhook."""
        if unknown := rates.keys() - {*REQUEST_FAULTS, *WEBHOOK_FAULTS}:
            raise SandboxError(f"unknown kinds of fault: {', '.join(sorted(unknown))}")
        with self._lock:
            self._rates, self._seconds = rates, seconds
            self._request_random.seed(seed)
            self._webhook_random.seed(seed + 1)

    def clear(self) -> None:
        with self._lock:
            self._planned, self._rates = [], {}

    def for_request(self, method: str, path: str, *, by_app: bool) -> Fault | None:
        """The fault for this request, if any. Only an App's requests fail at random."""
        with self._lock:
            fault = self._take(lambda each: each.method in ("*", method), path)
            return fault or (self._draw(self._request_random, REQUEST_FAULTS) if by_app else None)

    def for_token(self, issued: float) -> Fault | None:
        return self._if_too_soon("TOKEN", issued)

    def for_push(self, ref: str) -> Fault | None:
        with self._lock:
            self._pushed_at[ref] = time.time()
            return self._take(lambda each: each.method == "PUSH", ref)

    def for_new_pull(self, ref: str) -> Fault | None:
        return self._if_too_soon("NEW_PULL", self._pushed_at.get(ref, 0))

    def _if_too_soon(self, method: str, since: float) -> Fault | None:
        age = time.time() - since
        with self._lock:
            return self._take(lambda each: each.method == method and age < each.seconds, "")

    def for_webhook(self, event: str, action: str | None) -> Fault | None:
        with self._lock:
            fault = self._take(lambda each: each.method == "WEBHOOK", event, f"{event}.{action}")
            return fault or self._draw(self._webhook_random, WEBHOOK_FAULTS)

    def _take(self, applies: Callable[[Fault], bool], *names: str) -> Fault | None:
        for fault in self._planned:
            matches = applies(fault) and any(fnmatchcase(name, fault.pattern) for name in names)
            if matches and fault.times >= 1:
                fault.times -= 1
                self.fired[fault.kind] += 1
                return fault
        return None

    def _draw(self, source: random.Random, kinds: tuple[str, ...]) -> Fault | None:
        for kind in kinds:
            if source.random() < self._rates.get(kind, 0):
                self.fired[kind] += 1
                return Fault(kind, seconds=self._seconds * source.uniform(0.1, 1))
        return None


def _git_path(repo: str, operation: str) -> str:
    if operation not in ("fetch", "push"):
        raise SandboxError(f'a git operation is "fetch" or "push", not {operation!r}')
    return f"/{repo}.git/git-{'upload' if operation == 'fetch' else 'receive'}-pack"
