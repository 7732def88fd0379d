"""`pickgate event`: what the service would do about one event, in a job of GitHub Actions."""

import json
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import typer

from bot import limits
from bot.cli.local import say
from bot.cli.standalone import patiently, token_bot
from bot.flows import routing
from bot.flows.action import starting, tending
from bot.flows.context import Bot, Context
from bot.flows.jobs import Job, LaneName, Next, store_now
from bot.flows.landing.pulls import CheckPull
from bot.flows.wording.action import with_mends
from bot.github import parse_event
from bot.model import PickgateError
from bot.names import REPOSITORY, quoted
from bot.redact import printable, redact
from bot.service.settings import load_settings, variable
from bot.store import backports, jobs, sweeps
from bot.store.tables import Backport

_OF_ISSUES = (
    "issue_comment",
    "issues",
    "pull_request",
    "pull_request_review",
    "pull_request_review_comment",
)
# The other lanes keep the gate, the dashboard and the periodic look, which a service has.
_LANES = (LaneName.COMMANDS, LaneName.SWEEPS, LaneName.REVERTS)
_LONGEST_PAUSE = 600


def event() -> None:
    """Carry out one event of GitHub Actions, named by the variables that a job has.

    These are GITHUB_EVENT_NAME, GITHUB_EVENT_PATH, GITHUB_REPOSITORY and GITHUB_API_URL. The token
    is PICKGATE_TOKEN or GITHUB_TOKEN. Exit 1 if some of the work failed.
    """
    kind, repo = _variable("GITHUB_EVENT_NAME"), _variable("GITHUB_REPOSITORY")
    if not re.fullmatch(REPOSITORY, repo):
        raise PickgateError(f"GITHUB_REPOSITORY is {quoted(repo)}, and not OWNER/REPO.")
    first_jobs = _reader(kind.removesuffix("_target"), _payload())
    if first_jobs is None:
        say(f"There is nothing to do for the event {quoted(kind)}.")
        return
    is_set = os.environ.get(variable("api_url"), "").strip()
    settings = load_settings(api_url=None if is_set else os.environ.get("GITHUB_API_URL") or None)
    with token_bot(settings, is_action=True) as bot:
        run = _Run(bot, repo)
        run.work_through(first_jobs)
        run.work_through(starting.for_stacks_left_behind)
        run.report()
    raise typer.Exit(int(bool(run.problems)))


def _variable(name: str) -> str:
    if value := os.environ.get(name, "").strip():
        return value
    raise PickgateError(f"{name} is not set. This command is for a job of GitHub Actions.")


def _payload() -> bytes:
    try:
        with Path(_variable("GITHUB_EVENT_PATH")).open("rb") as file:
            return file.read(limits.WEBHOOK_BYTES + 1)
    except OSError as error:
        raise PickgateError(f"GITHUB_EVENT_PATH can't be read: {error.strerror}.") from None


def _reader(kind: str, payload: bytes) -> Callable[[Context], list[Job]] | None:
    """Choose how an event's first jobs are found, or return None if it calls for none."""
    if kind in ("schedule", "workflow_dispatch"):
        try:
            schedule = json.loads(payload).get("schedule")
        except (ValueError, AttributeError):
            raise PickgateError(f"The {kind} event is not a JSON object.") from None
        return partial(starting.for_sweeps, schedule=schedule)
    found = parse_event(kind, payload) if kind in _OF_ISSUES else None
    if not (found and found.number):
        return None
    return partial(starting.for_an_issue, event=found, number=found.number)


@dataclass
class _Run:
    """Runs jobs one after another, until none is due."""

    bot: Bot
    repo: str
    problems: list[str] = field(default_factory=list)
    pulls: list[int] = field(default_factory=list)
    """The backports that this run has opened or rebuilt."""

    def work_through(self, first_jobs: Callable[[Context], list[Job]]) -> None:
        db = self.bot.db
        first = self._attempt(partial(self._within, first_jobs), lambda _: [])
        store_now(db, first)
        while lanes := jobs.due_lanes(db):
            if row := jobs.begin_next(db, lanes[0]):
                job, following = routing.load(row.payload), []
                if isinstance(job, CheckPull):
                    following = self._tend(job.number, is_new=job not in first)
                elif job.lane in _LANES:
                    following = self._attempt(partial(routing.run, self.bot, job), job.give_up)
                jobs.finish(db, row, [])
                store_now(db, following)

    def report(self) -> None:
        db = self.bot.db
        self.problems += (row.problem for row in sweeps.of_repo(db, self.repo).values())
        self.problems = list(filter(None, dict.fromkeys(self.problems)))
        for row in backports.where(db, Backport.number.in_(self.pulls)):
            say(f"- Backport to {quoted(row.target)}: {row.url}")
        if not (self.pulls or self.problems):
            say("No backport was opened. Any reply is on the issue or PR.")
        for problem in self.problems:
            told = printable(with_mends(redact(problem)), terminal_codes=False)
            typer.echo(f"pickgate: {told}", err=True)
        if path := os.environ.get("GITHUB_OUTPUT"):
            with Path(path).open("a", encoding="utf-8") as file:
                file.write(f"pulls={' '.join(map(str, self.pulls))}\n")

    def _tend(self, number: int, *, is_new: bool) -> list[Next]:
        row = backports.of_pull(self.bot.db, self.repo, number, None)
        if is_new and row and number not in self.pulls:
            self.pulls.append(number)
        step = partial(tending.tend, number=number, is_new=is_new)
        return self._attempt(partial(self._within, step), lambda _: [])

    def _within(self, step: Callable[[Context], Sequence[Next]]) -> Sequence[Next]:
        with Context(self.bot, self.repo, in_a_hurry=True) as ctx:
            return step(ctx)

    def _attempt(
        self, step: Callable[[], Sequence[Next]], give_up: Callable[[str], list[Next]]
    ) -> list[Next]:
        try:
            return list(patiently(step, longest_pause=_LONGEST_PAUSE))
        except PickgateError as error:
            self.problems.append(str(error))
            return give_up(redact(str(error)))
