"""Reviews, their dismissal, and requests for them."""

from bot.sandbox import events, lifecycle
from bot.sandbox.access import require
from bot.sandbox.api.pulls import READ, WRITE, named_pull
from bot.sandbox.records import Json, Pull, Review
from bot.sandbox.views import accounts
from bot.sandbox.views import issues as views
from bot.sandbox.web import LONGEST_BODY, ApiError, Reply, Request, found, route

_STATES = {"APPROVE": "APPROVED", "REQUEST_CHANGES": "CHANGES_REQUESTED", "COMMENT": "COMMENTED"}


def _unprocessable(problem: str) -> ApiError:
    return ApiError(422, "Unprocessable Entity", errors=[problem])


def _review(request: Request, pull: Pull) -> Review:
    return found({each.id: each for each in pull.reviews}.get(request.number("review_id")))


@route("GET ~/pulls/{pull_number}/reviews", READ)
def list_reviews(request: Request) -> Reply:
    pull, reader = named_pull(request), request.actor.user
    reviews = [each for each in pull.reviews if each.state != "PENDING" or each.user is reader]
    return request.page(reviews, lambda review: views.review(request.world, pull, review))


@route("GET ~/pulls/{pull_number}/reviews/{review_id}", READ)
def get_review(request: Request) -> Json:
    pull = named_pull(request)
    return views.review(request.world, pull, _review(request, pull))


@route("POST ~/pulls/{pull_number}/reviews", WRITE, "read")
def create_review(request: Request) -> Json:
    world, pull, user = request.world, named_pull(request), request.user
    state = _STATES.get(request.choice("event", *_STATES) or "", "PENDING")
    body = request.optional("body", str, longest=LONGEST_BODY) or ""
    commit = pull.repo.storage.resolve(request.optional("commit_id", str) or pull.head_sha)
    if user is pull.user and state in ("APPROVED", "CHANGES_REQUESTED"):
        verb = "approve" if state == "APPROVED" else "request changes on"
        raise _unprocessable(f"Can not {verb} your own pull request")
    if not body and state in ("CHANGES_REQUESTED", "COMMENTED"):
        raise _unprocessable("A body is required for this kind of review")
    if commit is None:
        raise _unprocessable("The commitOID is not part of the pull request")
    review = Review(world.next_id(), user, state, body, commit, world.now())
    pull.reviews.append(review)
    if state != "PENDING":
        pull.reviewers = [each for each in pull.reviewers if each is not user]
        lifecycle.announce_review(world, pull, review, "submitted", user)
    return views.review(world, pull, review)


@route("PUT ~/pulls/{pull_number}/reviews/{review_id}", WRITE, "read")
def edit_review(request: Request) -> Json:
    world, pull = request.world, named_pull(request)
    review = _review(request, pull)
    require(request, "read" if review.user is request.user else "write", WRITE)
    before, review.body = review.body, request.required("body", str, longest=LONGEST_BODY)
    changes = {"body": {"from": before}}
    lifecycle.announce_review(world, pull, review, "edited", request.user, changes=changes)
    return views.review(world, pull, review)


@route("PUT ~/pulls/{pull_number}/reviews/{review_id}/dismissals", WRITE)
def dismiss_review(request: Request) -> Json:
    pull = named_pull(request)
    review = _review(request, pull)
    if review.state not in ("APPROVED", "CHANGES_REQUESTED"):
        raise _unprocessable(f"Can not dismiss a {review.state.lower()} pull request review")
    lifecycle.dismiss(request.world, pull, review, request.user, request.required("message", str))
    return views.review(request.world, pull, review)


@route("GET ~/pulls/{pull_number}/requested_reviewers", READ)
def list_requested(request: Request) -> Json:
    reviewers = named_pull(request).reviewers
    return {"users": [accounts.user(request.world, each) for each in reviewers], "teams": []}


@route("POST ~/pulls/{pull_number}/requested_reviewers", WRITE, "triage")
def request_reviews(request: Request) -> Reply:
    world, pull = request.world, named_pull(request)
    users = [world.users.get(login.lower()) for login in request.strings("reviewers")]
    if pull.user in users:
        raise ApiError(422, "Review cannot be requested from pull request author.")
    if request.strings("team_reviewers") or not all(user in pull.repo.roles for user in users):
        raise ApiError(
            422,
            "Reviews may only be requested from collaborators. One or more of the users or teams "
            f"you specified is not a collaborator of the {pull.repo.full_name} repository.",
        )
    for user in users:
        if user and user not in pull.reviewers:
            pull.reviewers.append(user)
            asked = {"requested_reviewer": accounts.user(world, user)}
            asker = {"review_requester": accounts.user(world, request.user)}
            events.note(world, pull, "review_requested", request.user, **asked, **asker)
            events.changed(world, pull, "review_requested", request.user, **asked)
    return Reply(views.pull(world, pull), 201)
