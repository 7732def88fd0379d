"""Comments on issues and PRs, and reactions."""

from bot.sandbox import events
from bot.sandbox.api.issues import READ, WRITE, named_issue, require_for
from bot.sandbox.records import Comment, Issue, Json, Reaction
from bot.sandbox.views import issues as views
from bot.sandbox.web import LONGEST_BODY, Reply, Request, found, invalid, malformed, route


def _comment(request: Request) -> Comment:
    comment = found(request.repo.comments.get(request.number("comment_id")))
    require_for(request, comment.issue)
    return comment


def _changeable_comment(request: Request) -> Comment:
    comment = _comment(request)
    require_for(request, comment.issue, "read" if comment.user is request.user else "write")
    return comment


def _body(request: Request) -> str:
    body = request.required("body", str, longest=LONGEST_BODY)
    if not body.strip():
        raise invalid("IssueComment", "Body cannot be blank", field="body")
    return body


def _announce(request: Request, comment: Comment, action: str, **more: Json) -> None:
    world, issue = request.world, comment.issue
    issue.updated = world.now()
    events.emit(
        world,
        issue.repo,
        f"issue_comment.{action}",
        request.user,
        lambda: (
            {"issue": views.issue(world, issue), "comment": views.comment(world, comment)} | more
        ),
    )


def _comment_page(request: Request, comments: list[Comment]) -> Reply:
    since = request.since
    recent = [comment for comment in comments if comment.updated >= since]
    return request.page(recent, lambda comment: views.comment(request.world, comment))


@route("GET ~/issues/{issue_number}/comments", READ)
def list_comments(request: Request) -> Reply:
    return _comment_page(request, named_issue(request).comments)


@route("GET ~/issues/comments", READ)
def list_all_comments(request: Request) -> Reply:
    comments, sort = list(request.repo.comments.values()), request.query.get("sort")
    if sort == "updated":
        comments.sort(key=lambda comment: comment.updated)
    if sort and request.query.get("direction") == "desc":
        comments.reverse()
    return _comment_page(request, comments)


@route("POST ~/issues/{issue_number}/comments", WRITE, "read")
def create_comment(request: Request) -> Reply:
    world, issue = request.world, named_issue(request)
    now = world.now()
    comment = Comment(world.next_id(), issue, request.user, _body(request), now, now)
    issue.comments.append(comment)
    request.repo.comments[comment.id] = comment
    _announce(request, comment, "created")
    return Reply(views.comment(world, comment), 201)


@route("GET ~/issues/comments/{comment_id}", READ)
def get_comment(request: Request) -> Json:
    return views.comment(request.world, _comment(request))


@route("PATCH ~/issues/comments/{comment_id}", WRITE, "read")
def edit_comment(request: Request) -> Json:
    comment = _changeable_comment(request)
    before, comment.body = comment.body, _body(request)
    if before != comment.body:
        comment.updated = request.world.now()
        _announce(request, comment, "edited", changes={"body": {"from": before}})
    return views.comment(request.world, comment)


@route("DELETE ~/issues/comments/{comment_id}", WRITE, "read")
def delete_comment(request: Request) -> None:
    comment = _changeable_comment(request)
    comment.issue.comments.remove(comment)
    del request.repo.comments[comment.id]
    _announce(request, comment, "deleted")


def _subject(request: Request) -> Comment | Issue:
    return _comment(request) if "comment_id" in request.params else named_issue(request)


@route("GET ~/issues/{issue_number}/reactions", READ)
@route("GET ~/issues/comments/{comment_id}/reactions", READ)
def list_reactions(request: Request) -> Reply:
    content = request.query.get("content")
    reactions = [each for each in _subject(request).reactions if content in (None, each.content)]
    return request.page(reactions, lambda reaction: views.reaction(request.world, reaction))


@route("POST ~/issues/{issue_number}/reactions", WRITE, "read")
@route("POST ~/issues/comments/{comment_id}/reactions", WRITE, "read")
def react(request: Request) -> Reply:
    world, reactions = request.world, _subject(request).reactions
    content = request.choice("content", *views.REACTIONS)
    if content is None:
        raise malformed('"content" wasn\'t supplied.')
    for reaction in reactions:
        if (reaction.user, reaction.content) == (request.user, content):
            return Reply(views.reaction(world, reaction))
    reactions.append(Reaction(world.next_id(), request.user, content, world.now()))
    return Reply(views.reaction(world, reactions[-1]), 201)


@route("DELETE ~/issues/{issue_number}/reactions/{reaction_id}", WRITE, "read")
@route("DELETE ~/issues/comments/{comment_id}/reactions/{reaction_id}", WRITE, "read")
def delete_reaction(request: Request) -> None:
    reactions = _subject(request).reactions
    own = {reaction.id: reaction for reaction in reactions if reaction.user is request.user}
    reactions.remove(found(own.get(request.number("reaction_id"))))
