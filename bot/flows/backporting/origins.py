"""Adds to a change what GitHub knows of it: its PR's title, author and labels."""

from dataclasses import replace

from bot.flows.context import Context
from bot.flows.values.backports import Origin
from bot.github import Pull, Repo
from bot.model import Change
from bot.picking.messages import landings

_DESCRIPTION_CHARS = 8000


def is_landing_of(ctx: Context, sha: str, pull: Pull) -> bool:
    """A fork's commit may have kept the `(#N)` of the upstream PR that it was copied from."""
    if pull.merged and pull.merge_commit_sha and ctx.mirror.resolve(pull.merge_commit_sha):
        merge = ctx.mirror.commit(pull.merge_commit_sha)
        return sha in (merge.sha, *merge.parents[1:])
    named = landings(ctx.mirror.commit(sha).message)
    return any(one.repository and one.is_of(ctx.names) for one in named)


def without_pull(ctx: Context, api: Repo, change: Change) -> Origin:
    commit = ctx.mirror.commit(change.commits[-1])
    origin = Origin(change, commit.subject, api.info().html_url, commit.body[:_DESCRIPTION_CHARS])
    several = change.commits if len(change.commits) > 1 else ()
    return replace(origin, subjects=tuple(ctx.mirror.commit(sha).subject for sha in several))


def with_pull(ctx: Context, api: Repo, change: Change, pull: Pull) -> Origin:
    is_person = bool(pull.author_id) and not pull.author_is_bot
    if is_person:
        change = replace(change, coauthor=api.person(pull.author, pull.author_id))
    origin = Origin(change, pull.title, api.info().html_url, pull.body[:_DESCRIPTION_CHARS])
    if change.upstream:
        # Upstream's labels and people mean nothing in the fork.
        return replace(origin, title=_upstream_title(ctx, change, pull))
    origin = replace(origin, assignees=pull.assignees, milestone=pull.milestone)
    return replace(origin, author=pull.author if is_person else None, labels=pull.labels)


def _upstream_title(ctx: Context, change: Change, pull: Pull) -> str:
    commit = ctx.mirror.commit(change.commits[-1])
    is_whole = len(change.commits) == len(commit.parents) == 1
    return commit.subject if is_whole else pull.title
