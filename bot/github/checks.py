"""Check runs and commit statuses."""

from typing import Any

from bot.github.api import segment
from bot.github.scope import RepoScope
from bot.github.text import fit
from bot.github.values import CheckContent, CheckRun, CommitStatus
from bot.limits import BODY_CHARS, TITLE_CHARS

_ACTIONS = 3


class Checks(RepoScope):
    def check_runs(self, ref: str, *, name: str | None = None) -> list[CheckRun]:
        """A commit's check runs, newest first: all of one `name`, or else the latest ones."""
        path = f"/commits/{segment(ref)}/check-runs"
        # GitHub defines "latest" by the time of completion, which a pending run lacks.
        query = {"check_name": name, "filter": "all"} if name else None
        runs = self._list(CheckRun, path, query, key="check_runs")
        return sorted(runs, key=lambda run: -run.id)

    def statuses(self, ref: str) -> list[CommitStatus]:
        """The latest status of each context."""
        return list(self._list(CommitStatus, f"/commits/{segment(ref)}/status", key="statuses"))

    def create_check_run(self, name: str, sha: str, content: CheckContent) -> CheckRun:
        fields = {"name": name, "head_sha": sha} | _fields(content)
        path = f"{self._root}/check-runs"
        data = self._api.write("POST", path, fields, repeatable=False, content=False)
        return CheckRun.from_github(data)

    def update_check_run(self, run_id: int, content: CheckContent) -> CheckRun:
        """Change what a run shows. A completed run stays so: create another to be pending again."""
        path = f"{self._root}/check-runs/{run_id}"
        data = self._api.write("PATCH", path, _fields(content), repeatable=True, content=False)
        return CheckRun.from_github(data)


def _fields(content: CheckContent) -> dict[str, Any]:
    optional = {
        "conclusion": content.conclusion,
        "external_id": content.external_id,
        "details_url": content.details_url,
    }
    return {name: value for name, value in optional.items() if value} | {
        "status": "completed" if content.conclusion else content.status,
        "output": {
            "title": fit(content.title, TITLE_CHARS - 1),
            "summary": fit(content.summary, BODY_CHARS, in_bytes=True),
            "text": fit(content.text, BODY_CHARS, in_bytes=True),
        },
        "actions": [
            {
                "identifier": action.identifier[:20],
                "label": fit(action.label, 20),
                "description": fit(action.description, 40),
            }
            for action in content.actions[:_ACTIONS]
        ],
    }
