"""Workflow runs and their artifacts."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from typing import IO

from bot.github.api import segment
from bot.github.errors import GitHubError
from bot.github.scope import RepoScope
from bot.github.values import Artifact, WorkflowRun
from bot.model import CommitId


class Actions(RepoScope):
    def dispatch(self, workflow: str, ref: str, inputs: Mapping[str, str]) -> int | None:
        """Start a workflow. Returns the run's id, unless the server is too old to give it."""
        path = f"{self._root}/actions/workflows/{segment(workflow)}/dispatches"
        fields = {"ref": ref, "inputs": dict(inputs)}
        try:
            asking = fields | {"return_run_details": True}
            data = self._api.write("POST", path, asking, repeatable=False, content=False)
        except GitHubError as error:
            if error.status != 422 or "return_run_details" not in error.message:
                raise
            data = self._api.write("POST", path, fields, repeatable=False, content=False)
        return int(data["workflow_run_id"]) if data and data.get("workflow_run_id") else None

    def dispatched_runs(self, workflow: str, since: datetime) -> Iterator[WorkflowRun]:
        """The runs of a workflow that were dispatched since then, newest first."""
        query = {
            "event": "workflow_dispatch",
            "created": f">={since.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}",
        }
        path = f"/actions/workflows/{segment(workflow)}/runs"
        return self._list(WorkflowRun, path, query, key="workflow_runs")

    def workflow_runs_at(self, sha: CommitId) -> list[WorkflowRun]:
        """The runs of every workflow for one commit, newest first."""
        query = {"head_sha": sha}
        return list(self._list(WorkflowRun, "/actions/runs", query, key="workflow_runs"))

    def workflow_run(self, run_id: int) -> WorkflowRun | None:
        return self._find(WorkflowRun, f"/actions/runs/{run_id}")

    def cancel_run(self, run_id: int) -> None:
        """Cancel a run, unless it has ended or is gone."""
        path = f"{self._root}/actions/runs/{run_id}/cancel"
        try:
            self._api.write("POST", path, repeatable=True, content=False)
        except GitHubError as error:
            if error.status not in (404, 409):
                raise

    def artifacts(self, run_id: int) -> list[Artifact]:
        return list(self._list(Artifact, f"/actions/runs/{run_id}/artifacts", key="artifacts"))

    def download_artifact(self, artifact_id: int, into: IO[bytes], limit: int) -> None:
        """Write the ZIP file, or raise TooLarge as soon as it passes `limit` bytes."""
        url = self._api.location(f"{self._root}/actions/artifacts/{artifact_id}/zip")
        self._api.transport.download(url, into, limit)
