"""Turns a webhook into jobs. Most events only say where to look again."""

from bot.flows.checks import GATE_CHECK
from bot.flows.comments import storable_lines
from bot.flows.intake.asides import ReadAsides
from bot.flows.intake.commands import RunCommands
from bot.flows.intake.standing import ResumeRequests
from bot.flows.jobs import Job
from bot.flows.landing.carrying import UpdateCarries
from bot.flows.landing.pulls import CheckPull
from bot.flows.landing.runs import UpdateRuns
from bot.flows.landing.signals import CheckPullsAtHead, RequestRerun
from bot.flows.reconciling.app import FindRepositories
from bot.flows.reconciling.pushes import NoticePush
from bot.flows.reconciling.repositories import ReconcileRepository
from bot.flows.repository.identity import provisional_key
from bot.github import Event
from bot.model import BRANCH_PREFIX
from bot.names import DECISIONS_BRANCH
from bot.picking.carrying.values import is_of_a_carry

_MOVES_THE_GATE = {"opened", "reopened", "synchronize", "closed"}
_MOVES_THE_GATE |= {"ready_for_review", "converted_to_draft"}
# These matter only to a PR that the gate knows already, which it finds by its head.
_MAY_HOLD = {"labeled", "unlabeled", "edited"}
_MOVES_A_REQUEST = {"labeled", "unlabeled", "synchronize", "closed", "reopened"}


def jobs_for(event: Event, repo: str, delivery: str, app_id: int | None) -> list[Job]:
    """List the jobs that an event calls for. `repo` is the key of the repository that it names."""
    number, action = event.number or 0, event.action
    match event.kind:
        case "issue_comment" if action in ("created", "edited", "deleted"):
            return _commands(event, repo)
        case "pull_request":
            jobs = _description(event, repo)
            if action in _MOVES_THE_GATE or event.previous_base:
                jobs.append(CheckPull(repo=repo, number=number))
            elif action in _MAY_HOLD:
                jobs.append(CheckPullsAtHead(repo=repo, head=event.head_sha))
            if action in _MOVES_A_REQUEST:
                jobs.append(ResumeRequests(repo=repo, number=number))
            return jobs
        case "pull_request_review":
            return [*_review(event.review_body, repo, number), CheckPull(repo=repo, number=number)]
        case "pull_request_review_comment":
            return _review(event.comment_body, repo, number)
        case "issues":
            return _description(event, repo)
        case "push" if event.pushed_branch == DECISIONS_BRANCH:
            return [NoticePush(repo=repo, branch=DECISIONS_BRANCH), UpdateCarries(repo=repo)]
        case "push" if is_of_a_carry(event.pushed_branch or ""):
            return [UpdateCarries(repo=repo)]
        case "push" if (branch := event.pushed_branch) and not branch.startswith(BRANCH_PREFIX):
            return [NoticePush(repo=repo, branch=branch)]
        case "check_run" | "check_suite" if event.app_id == app_id:
            pressed = action in ("rerequested", "requested_action")
            if pressed and event.check_name in ("", GATE_CHECK):
                return [
                    RequestRerun(
                        repo=repo, head=event.head_sha, actor=event.sender, delivery=delivery
                    )
                ]
        case "check_run" | "status":
            return [CheckPullsAtHead(repo=repo, head=event.head_sha)]
        case "workflow_run" if action == "completed":
            return [UpdateRuns(repo=repo)]
        case "repository" if action in ("renamed", "transferred"):
            return [ReconcileRepository(repo=provisional_key(event.repo, event.repo_id))]
        case "installation" | "installation_repositories":
            added = map(provisional_key, event.repositories)
            return [ReconcileRepository(repo=key) for key in added] or [FindRepositories()]
    return []


def _review(text: str, repo: str, number: int) -> list[Job]:
    return [ReadAsides(repo=repo, number=number)] if storable_lines(text) else []


def _description(event: Event, repo: str) -> list[Job]:
    if event.action not in ("opened", "edited") or event.sender.endswith("[bot]"):
        return []
    lines, number = storable_lines(event.description), event.number or 0
    if event.action == "opened":
        return [ReadAsides(repo=repo, number=number)] if lines else []
    earlier = storable_lines(event.previous_body or "") if event.changed_body else lines
    added = tuple(line for line in lines if line not in earlier)
    return [ReadAsides(repo=repo, number=number, added=added)] if added else []


def _commands(event: Event, repo: str) -> list[Job]:
    lines, earlier = storable_lines(event.comment_body), storable_lines(event.previous_body or "")
    if event.action == "deleted":
        lines, earlier = (), lines
    unchanged = lines == earlier or (event.action == "edited" and event.previous_body is None)
    if unchanged or not (event.number and event.comment_id and event.time):
        return []
    return [
        RunCommands(
            repo=repo,
            number=event.number,
            comment_id=event.comment_id,
            actor=event.sender,
            at=event.time,
            lines=lines,
            earlier_lines=earlier,
        )
    ]
