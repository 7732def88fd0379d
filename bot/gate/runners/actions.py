"""Runs a validation in a GitHub Actions workflow. All of its state is on GitHub."""

import json
import math
import secrets
import tempfile
import time
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

from bot.gate.runners.artifacts import read_member
from bot.gate.runners.jobs import host_program, job_files, read_outcome
from bot.gate.runners.protocol import Faulted, Outcome, RunnerError, RunRequest
from bot.gate.runners.refs import push
from bot.git import Commit, Entry, Mirror, Update
from bot.github import GitHub, GitHubError, NotFound, RateLimited, Repo, TooLarge, WorkflowRun
from bot.limits import ARTIFACT_BYTES
from bot.model import TransientError

WORKFLOW = "gpu-gate.yml"
# These four are agreed with the workflow, of which repositories keep copies.
_TITLE = "pickgate "
_ARTIFACT = "pickgate-result"
_PROGRAM = "host.pyz"
_REF = "refs/pickgate/{id}/{part}"

_LISTED_SECONDS = 60.0
_CLOCK_DRIFT = 600
# GitHub itself gives up on a job that no runner has taken for a day.
_QUEUE_SECONDS = 25 * 3600
_CHECKOUT_MINUTES = 60


class ActionsRunner:
    """Runs gpu-gate.yml. A handle is the time of the dispatch, and the run's id if known."""

    def __init__(self, github: GitHub, mirror: Mirror, listed_seconds: float = _LISTED_SECONDS):
        """`listed_seconds` is how long GitHub may take to list a run that was dispatched."""
        self._github = github
        self._mirror = mirror
        self._listed_seconds = listed_seconds

    def start(self, request: RunRequest) -> str:
        # The job's ref is pushed just before the dispatch, and so says that there may be a run.
        earlier = self._pushed_job(request)
        if earlier:
            since = earlier.committer.time
            if run := self._find_run(request, since):
                return f"{since}:{run.id}"
            if (wait := since + self._listed_seconds - time.time()) > 0:
                raise TransientError("waiting for GitHub to list the run", retry_after=min(wait, 5))
        source, home = self._github.repo(request.repo), self._home(request)
        push(self._mirror, source, Update(_ref(request, "candidate"), request.commit))
        job = self._write_job(request, source)
        push(
            self._mirror,
            home,
            Update(_ref(request, "job"), job.sha, earlier.sha if earlier else ""),
        )
        return f"{job.committer.time}:{self._dispatch(request, job) or ''}"

    def poll(self, request: RunRequest, handle: str) -> Outcome | None:
        run = self._run(request, handle)
        since, _, run_id = handle.partition(":")
        age = time.time() - int(since)
        if run is None:
            if age < self._listed_seconds * (1 if run_id else 5):
                return None
            return Faulted("the workflow run was deleted, or GitHub never started it")
        if run.status == "completed":
            return self._collect(request, run)
        if age > _QUEUE_SECONDS + _job_minutes(request) * 60:
            self._home(request).cancel_run(run.id)
            return Faulted("no runner finished the workflow run in time", url=run.url)
        return None

    def cancel(self, request: RunRequest, handle: str) -> None:
        if not handle:
            job = self._pushed_job(request)
            if job is None:
                return
            handle = f"{job.committer.time}:"
        # A run that is not listed yet stops by itself, once its refs are discarded.
        run = self._run(request, handle)
        if run and run.status != "completed":
            self._home(request).cancel_run(run.id)

    def discard(self, request: RunRequest) -> None:
        source = self._github.repo(request.repo)
        for repo, part in ((source, "candidate"), (self._home(request), "job")):
            if repo.ref(_ref(request, part)):
                push(self._mirror, repo, Update(_ref(request, part), None))

    def _home(self, request: RunRequest) -> Repo:
        """The repository that holds the workflow."""
        return self._github.repo(request.validation.workflow_repo or request.repo)

    def _pushed_job(self, request: RunRequest) -> Commit | None:
        home = self._home(request)
        sha = home.ref(_ref(request, "job"))
        if sha and not self._mirror.resolve(sha):
            self._mirror.fetch(home.remote(), [sha])
        return self._mirror.commit(sha) if sha else None

    def _write_job(self, request: RunRequest, source: Repo) -> Commit:
        """Commit all that the workflow runs apart from the candidate, so no PR can change it."""
        files = job_files(request, url=source.info().clone_url, ref=_ref(request, "candidate"))
        files[_PROGRAM] = host_program()
        mirror = self._mirror
        entries = {name: Entry("100644", mirror.write_blob(data)) for name, data in files.items()}
        tree = mirror.edit_tree(mirror.empty_tree, entries)
        # Two workers must not write the same commit, or both would hold the lease.
        message = f"Validate {request.commit}\n\nAttempt {secrets.token_hex(8)}\n"
        bot = source.identity().committer
        return mirror.commit(mirror.commit_tree(tree, (), message, bot, bot))

    def _dispatch(self, request: RunRequest, job: Commit) -> int | None:
        home = self._home(request)
        inputs = {
            "id": request.id,
            "job": job.sha,
            "labels": json.dumps(request.validation.labels or ["self-hosted"]),
            "minutes": str(_job_minutes(request)),
        }
        # Only then, because the first release's workflow has no such input.
        if image := request.validation.container:
            options = request.validation.container_options
            container = {"image": image} | ({"options": options} if options else {})
            inputs["container"] = json.dumps(container)
        try:
            return home.dispatch(WORKFLOW, home.info().default_branch, inputs)
        except (RateLimited, GitHubError) as error:
            # No run came of it, so the next try need not wait for one.
            with suppress(TransientError, RunnerError):
                push(self._mirror, home, Update(_ref(request, "job"), None, job.sha))
            if isinstance(error, RateLimited):
                raise
            if isinstance(error, NotFound):
                raise RunnerError(
                    f"{home.full_name} has no .github/workflows/{WORKFLOW} on its default branch"
                ) from error
            if "Unexpected inputs" in str(error) and "container" in inputs:
                raise RunnerError(
                    f"{home.full_name}'s {WORKFLOW} is too old to run in a container; "
                    "replace it with the one that comes with pickgate"
                ) from error
            raise RunnerError(f"{WORKFLOW} could not be started: {error}") from error

    def _run(self, request: RunRequest, handle: str) -> WorkflowRun | None:
        since, _, run_id = handle.partition(":")
        if run_id:
            return self._home(request).workflow_run(int(run_id))
        return self._find_run(request, int(since))

    def _find_run(self, request: RunRequest, since: int) -> WorkflowRun | None:
        """Find our run by its title and its actor: any writer can dispatch one of that title."""
        home = self._home(request)
        wanted = (_TITLE + request.id, home.identity().login, home.info().default_branch)
        with suppress(NotFound):
            after = datetime.fromtimestamp(since - _CLOCK_DRIFT, UTC)
            for run in home.dispatched_runs(WORKFLOW, after):
                if (run.title, run.actor, run.branch) == wanted:
                    return run
        return None

    def _collect(self, request: RunRequest, run: WorkflowRun) -> Outcome:
        home = self._home(request)
        absent = f"the workflow run ended ({run.conclusion}) without a result"
        with tempfile.TemporaryFile() as file:
            try:
                artifact = next((a for a in home.artifacts(run.id) if a.name == _ARTIFACT), None)
                if artifact is None:
                    return Faulted(absent, url=run.url)
                home.download_artifact(artifact.id, file, ARTIFACT_BYTES)
            except TooLarge:
                fault = f"the artifact is over the limit of {ARTIFACT_BYTES:,} bytes"
                return Faulted(fault, url=run.url)
            except NotFound:
                return Faulted("the run's artifact is gone", url=run.url)
            return read_outcome(request, partial(read_member, file), absent=absent, url=run.url)


def _ref(request: RunRequest, part: str) -> str:
    return _REF.format(id=request.id, part=part)


def _job_minutes(request: RunRequest) -> int:
    """GitHub's limit for the job. The job keeps the validation's own, and can then report."""
    return math.ceil(request.validation.timeout_minutes) + _CHECKOUT_MINUTES
