"""Milestones. An issue's is set by editing the issue."""

from bot.sandbox.api.issues import READ, WRITE
from bot.sandbox.records import Milestone
from bot.sandbox.views import issues as views
from bot.sandbox.web import Reply, Request, route


@route("GET ~/milestones", READ)
def list_milestones(request: Request) -> Reply:
    state = request.query.get("state", "open")
    chosen = [each for each in request.repo.milestones if state in ("all", each.state)]
    return request.page(chosen, lambda each: views.milestone(request.world, request.repo, each))


@route("POST ~/milestones", WRITE)
def create_milestone(request: Request) -> Reply:
    known, state = request.repo.milestones, request.choice("state", "open", "closed") or "open"
    known.append(Milestone(len(known) + 1, request.required("title", str), state))
    return Reply(views.milestone(request.world, request.repo, known[-1]), 201)
