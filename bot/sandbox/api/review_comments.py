"""Comments on a PR's files. Each comes in a review of its own, as a single one does on GitHub."""

from bot.sandbox import events, lifecycle
from bot.sandbox.api.pulls import READ, WRITE, named_pull
from bot.sandbox.records import Json, Pull, Review, ReviewComment
from bot.sandbox.views import issues as views
from bot.sandbox.web import LONGEST_BODY, Reply, Request, route
from bot.sandbox.world import World


def _view(world: World, pull: Pull, it: ReviewComment) -> Json:
    review = views.review(world, pull, it.review)
    url = f"{review['pull_request_url'].rpartition('/')[0]}/comments/{it.id}"
    page = f"{review['html_url'].partition('#')[0]}#discussion_r{it.id}"
    shared = ("user", "author_association", "commit_id", "pull_request_url")
    return {
        **{name: review[name] for name in shared},
        **dict.fromkeys(("start_line", "original_start_line", "start_side")),
        **dict.fromkeys(("line", "position", "original_line", "original_position"), 1),
        "id": it.id,
        "node_id": f"PRRC_{it.id}",
        "pull_request_review_id": it.review.id,
        "url": url,
        "html_url": page,
        "_links": review["_links"] | {"self": {"href": url}, "html": {"href": page}},
        "body": it.body,
        "path": it.path,
        "side": "RIGHT",
        "diff_hunk": "",
        "original_commit_id": it.review.commit,
        "reactions": {"url": f"{url}/reactions", "total_count": 0}
        | dict.fromkeys(views.REACTIONS, 0),
        "created_at": review["submitted_at"],
        "updated_at": review["submitted_at"],
    }


@route("GET ~/pulls/{pull_number}/comments", READ)
def list_review_comments(request: Request) -> Reply:
    pull = named_pull(request)
    return request.page(pull.review_comments, lambda each: _view(request.world, pull, each))


@route("POST ~/pulls/{pull_number}/comments", WRITE, "read")
def create_review_comment(request: Request) -> Reply:
    world, pull, user = request.world, named_pull(request), request.user
    body, path = request.required("body", str, longest=LONGEST_BODY), request.required("path", str)
    commit = request.required("commit_id", str)
    review = Review(world.next_id(), user, "COMMENTED", "", commit, world.now())
    comment = ReviewComment(world.next_id(), review, path, body)
    pull.reviews.append(review)
    pull.review_comments.append(comment)
    lifecycle.announce_review(world, pull, review, "submitted", user)
    view = _view(world, pull, comment)
    events.emit(
        world,
        pull.repo,
        "pull_request_review_comment.created",
        user,
        lambda: {"pull_request": views.pull(world, pull), "comment": view},
    )
    return Reply(view, 201)
