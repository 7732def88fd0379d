"""Finds the commits that a command means."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from urllib.parse import urlsplit

from bot.commands import SourceRef
from bot.flows.context import Context
from bot.flows.values import Origin, Source
from bot.flows.wording import replies
from bot.git import MissingRefError, Signature
from bot.github import Pull, Repo
from bot.model import Change, PickgateError
from bot.picking.sources import NotFoundError, RevertedError, find_change, landed

_DESCRIPTION_CHARS = 8000
# A fixed date keeps the id of a trial merge the same from one look to the next.
TRIAL_MERGER = Signature("pickgate", "pickgate@localhost", 1)


class SourceError(PickgateError):
    """What was asked for can't be picked, and asking again will not help."""


@dataclass(frozen=True)
class Place:
    """A repository that fixes come from, with its branch in our mirror."""

    api: Repo
    history: str
    upstream: str | None = None


def own_place(ctx: Context) -> Place:
    return Place(ctx.api, f"refs/heads/{ctx.api.info().default_branch}")


def fetch_upstream(ctx: Context) -> Place | None:
    upstream = ctx.policy.upstream
    if upstream is None:
        return None
    api = ctx.bot.github.upstream(upstream.repo, via=ctx.repo)
    history = f"refs/upstream/{upstream.branch}"
    ctx.mirror.fetch(api.remote(), [f"+refs/heads/{upstream.branch}:{history}"])
    return Place(api, history, upstream.repo)


def of_references(ctx: Context, references: Sequence[SourceRef]) -> Source:
    """The caller has fetched the repository's branches."""
    upstream_name = ctx.policy.upstream.repo if ctx.policy.upstream else None
    allowed = [name for name in (ctx.repo, upstream_name) if name]
    host = urlsplit(ctx.api.info().html_url).netloc.lower()
    for reference in references:
        if reference.host not in (None, host) or reference.repo not in (
            None,
            *map(str.lower, allowed),
        ):
            raise SourceError(replies.foreign_source(reference.text, allowed))
    wants_upstream = any(_is_upstream(ctx, reference) for reference in references)
    own, upstream = own_place(ctx), fetch_upstream(ctx) if wants_upstream else None
    return Source(
        tuple(
            _of_reference(ctx, upstream if upstream and _is_upstream(ctx, ref) else own, ref)
            for ref in references
        )
    )


def of_pull(ctx: Context, place: Place, pull: Pull) -> Origin:
    """What a PR landed as, whether GitHub merged it or another tool did."""
    try:
        if pull.merged and pull.merge_commit_sha:
            change = _landed(ctx, place, pull, pull.merge_commit_sha)
        else:
            change = _in_history(ctx, place, pull.number)
    except NotFoundError:
        label = Change((), pull.number, place.upstream).label
        raise SourceError(replies.not_merged(label, is_open=pull.state == "open")) from None
    except RevertedError as error:
        raise SourceError(str(error)) from None
    return _with_pull(ctx, place, change, pull)


def of_open_pull(ctx: Context, pull: Pull, branches: dict[str, str]) -> Source:
    """What an open PR would land as."""
    ctx.fetch_missing(pull.head_sha)
    mirror, base = ctx.mirror, branches[pull.base_ref]
    merge = mirror.merge(base, pull.head_sha)
    tree = merge.tree
    if merge.conflicts:
        base, tree = mirror.merge_base(base, pull.head_sha) or base, mirror.tree_of(pull.head_sha)
    author = replace(TRIAL_MERGER, time=mirror.commit(pull.head_sha).committer.time)
    commit = mirror.commit_tree(tree, (base,), f"#{pull.number}\n", author, author)
    return Source((_with_pull(ctx, own_place(ctx), Change((commit,), pull.number), pull),))


def of_change(ctx: Context, place: Place, change: Change) -> Origin:
    """A change that is known from history alone."""
    commit = ctx.mirror.commit(change.commits[-1])
    url = place.api.info().html_url
    return Origin(change, commit.subject, url, commit.body[:_DESCRIPTION_CHARS])


def _is_upstream(ctx: Context, reference: SourceRef) -> bool:
    return reference.repo not in (None, ctx.repo.lower())


def _of_reference(ctx: Context, place: Place, reference: SourceRef) -> Origin:
    if reference.number and (pull := place.api.pull(reference.number)):
        return of_pull(ctx, place, pull)
    try:
        if reference.number:
            return of_change(ctx, place, _in_history(ctx, place, reference.number))
        return _of_commit(ctx, place, reference.commit or "")
    except (NotFoundError, RevertedError) as error:
        raise SourceError(str(error)) from None


def _of_commit(ctx: Context, place: Place, name: str) -> Origin:
    mirror = ctx.mirror
    commit = mirror.resolve(name)
    if not (commit and commit.startswith(name)) and not place.upstream:
        commit = mirror.resolve(name) if fetch_upstream(ctx) else None
    # GitHub serves the commits of every fork by id, so only what a branch has is the project's own.
    if commit and commit.startswith(name):
        places = [place] if place.upstream else [place, *_other_places(ctx, commit)]
        for candidate in places:
            if mirror.is_ancestor(commit, candidate.history):
                change = find_change(mirror, commit, candidate.history, upstream=candidate.upstream)
                return of_change(ctx, candidate, change)
    where = f"a branch of {ctx.repo}" if not place.upstream else f"the branch of {place.upstream}"
    raise SourceError(replies.not_on_a_branch(name, where))


def _other_places(ctx: Context, commit: str) -> list[Place]:
    own = [Place(ctx.api, ref) for ref in ctx.mirror.branches_containing(commit)[:1]]
    return own or [place for place in [fetch_upstream(ctx)] if place]


def _in_history(ctx: Context, place: Place, number: int) -> Change:
    name = place.upstream or ctx.repo
    return find_change(ctx.mirror, f"#{number}", place.history, name, upstream=place.upstream)


def _landed(ctx: Context, place: Place, pull: Pull, merged_as: str) -> Change:
    mirror = ctx.mirror
    history = place.history if place.upstream else f"refs/heads/{pull.base_ref}"
    if not mirror.resolve(merged_as):
        mirror.fetch(place.api.remote(), [merged_as])
    head = pull.head_sha
    if not mirror.resolve(head):
        try:
            mirror.fetch(place.api.remote(), [f"refs/pull/{pull.number}/head"])
        except MissingRefError:
            head = merged_as
    return landed(
        mirror,
        merged_as,
        head,
        pull.number,
        upstream=place.upstream,
        history=history if mirror.resolve(history) else None,
    )


def _with_pull(ctx: Context, place: Place, change: Change, pull: Pull) -> Origin:
    is_person = bool(pull.author_id) and not pull.author_is_bot
    if is_person:
        change = replace(change, coauthor=place.api.person(pull.author, pull.author_id))
    origin = Origin(change, pull.title, place.api.info().html_url, pull.body[:_DESCRIPTION_CHARS])
    if place.upstream:
        # Upstream's labels and people mean nothing in the fork.
        return replace(origin, title=_upstream_title(ctx, change, pull))
    return replace(origin, author=pull.author if is_person else None, labels=pull.labels)


def _upstream_title(ctx: Context, change: Change, pull: Pull) -> str:
    commit = ctx.mirror.commit(change.commits[-1])
    is_whole = len(change.commits) == len(commit.parents) == 1
    return commit.subject if is_whole else pull.title
