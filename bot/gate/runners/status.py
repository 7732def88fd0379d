"""Lets an outside CI validate: it builds a branch that we push, and reports on that commit."""

import time
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import quote

from bot.gate.evidence import Check, Report, clean_text, merge_tries
from bot.gate.runners.protocol import Faulted, Outcome, Reported, RunnerError, RunRequest
from bot.gate.runners.refs import push
from bot.git import Commit, Mirror, Update
from bot.github import Repo
from bot.model import BRANCH_PREFIX
from bot.names import quoted
from bot.redact import redact

VALIDATION_BRANCHES = f"{BRANCH_PREFIX}validation/"

# These say that the CI broke off, and nothing about the candidate.
_BROKEN_OFF = ("cancelled", "timed_out", "stale", "startup_failure")
_PENDING, _SUCCESS = "pending", "success"


class _Said(NamedTuple):
    """What one status or check run says."""

    name: str
    state: str
    words: str
    url: str


class StatusRunner:
    """Has another CI build the candidate. A handle is the time of the push, and the commit."""

    def __init__(self, repo: Repo, mirror: Mirror) -> None:
        self._repo = repo
        self._mirror = mirror

    def start(self, request: RunRequest) -> str:
        if not request.trusted:
            raise RunnerError(
                "an outside CI runs a branch with the repository's secrets, so it gets only code "
                "that comes from writers or has been approved"
            )
        commit = self._pushed_commit(request) or self._push_commit(request)
        return f"{commit.committer.time}:{commit.sha}"

    def poll(self, request: RunRequest, handle: str) -> Outcome | None:
        since, _, sha = handle.partition(":")
        wanted = request.validation.statuses
        # Where several share a name, the worst one counts.
        said = {each.name: each for each in sorted(self._said(sha), key=_badness)}
        results = [said.get(name, _Said(name, _PENDING, "", "")) for name in wanted]
        waiting = [each.name for each in results if each.state == _PENDING]
        minutes = request.validation.timeout_minutes
        if waiting and time.time() < int(since) + minutes * 60:
            return None
        # Before the run ends, so that a passing fault is tried again and leaves no branch.
        with suppress(RunnerError):
            self.discard(request)
        worst = max(results, key=_badness)
        log = clean_text("".join(f"{r.name}: {r.state} {r.words} {r.url}\n" for r in results))
        if worst.state in _BROKEN_OFF:
            fault = f"the outside CI reported {quoted(worst.name)} as {worst.state}"
        elif worst.state == _PENDING:
            fault = (
                f"the outside CI gave no result for {', '.join(map(quoted, waiting))} within "
                f"{minutes:g} min; it must build the branches {VALIDATION_BRANCHES}*"
            )
        else:
            return Reported(Report(checks=merge_tries(map(_check, results))), log, _link(worst))
        return Faulted(fault, log, _link(worst))

    def cancel(self, request: RunRequest, handle: str) -> None:
        """Delete the branch, which is all that can be done to stop another system's build."""
        self.discard(request)

    def discard(self, request: RunRequest) -> None:
        if sha := self._repo.ref(_ref(request)):
            push(self._mirror, self._repo, Update(_ref(request), None, sha))

    def _pushed_commit(self, request: RunRequest) -> Commit | None:
        """The commit of a start that was cut off after its push."""
        sha = self._repo.ref(_ref(request))
        if sha is None:
            return None
        if not self._mirror.resolve(sha):
            self._mirror.fetch(self._repo.remote(), [sha])
        commit = self._mirror.commit(sha)
        if commit.tree != request.tree:
            raise RunnerError(f"someone else has pushed to {_ref(request)}")
        return commit

    def _push_commit(self, request: RunRequest) -> Commit:
        """Each run has a commit of its own, so that no earlier status can answer for it."""
        candidate = self._mirror.commit(request.commit)
        message = f"Validate {request.validation.name}\n\nRun {request.id}\n"
        bot = self._repo.identity().committer
        sha = self._mirror.commit_tree(request.tree, candidate.parents, message, bot, bot)
        push(self._mirror, self._repo, Update(_ref(request), sha, ""))
        return self._mirror.commit(sha)

    def _said(self, sha: str) -> Iterator[_Said]:
        # Each run of a workflow has a check suite of its own, and the newest supersedes the others.
        newest = {(run.app_id, run.name): run for run in reversed(self._repo.check_runs(sha))}
        for run in newest.values():
            state = run.conclusion if run.status == "completed" else None
            yield _Said(run.name, state or _PENDING, run.title, run.url)
        for status in self._repo.statuses(sha):
            yield _Said(status.context, status.state, status.description, status.url)


def _ref(request: RunRequest) -> str:
    return f"refs/heads/{VALIDATION_BRANCHES}{request.id}"


def _badness(said: _Said) -> int:
    return 2 if said.state in _BROKEN_OFF else {_SUCCESS: 0, _PENDING: 1}.get(said.state, 3)


def _check(said: _Said) -> Check:
    if said.state == _SUCCESS:
        return Check(name=said.name, status="passed")
    reason = ": ".join(filter(None, (f"the outside CI reports {said.state}", said.words)))
    ran = said.state not in (_PENDING, "skipped", "neutral", *_BROKEN_OFF)
    return Check(name=said.name, status="failed" if ran else "not_run", reason=reason)


def _link(said: _Said) -> str:
    """The CI's address for its build, if it is a web address, made safe for a Markdown link."""
    is_web = said.url.startswith(("https://", "http://"))
    return quote(redact(said.url), safe="%/:?#&=@+,;~")[:2000] if is_web else ""
