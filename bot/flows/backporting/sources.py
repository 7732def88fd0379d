"""Finds the commits that a command or a sweep means."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from urllib.parse import urlsplit

from bot.commands import SourceRef
from bot.flows.backporting.origins import is_landing_of, with_pull, without_pull
from bot.flows.context import Context
from bot.flows.values.backports import Origin, Source
from bot.flows.wording import ledger as ledger_wording
from bot.flows.wording import replies, unmerged
from bot.git import MissingRefError, RemoteRefusedError, Signature
from bot.github import NotFound, Pull, Repo
from bot.model import BRANCH_PREFIX, Change, CommitId, PickgateError
from bot.picking.ordering import landing_order
from bot.picking.sources import (
    AmbiguousError,
    NotFoundError,
    RevertedError,
    Sources,
    find_change,
    landed,
)

log = logging.getLogger(__name__)

_WORKFLOW_FOLDERS = (".github/workflows/", ".github/actions/")
# A fixed date keeps the id of a trial merge the same from one look to the next.
TRIAL_MERGER = Signature("pickgate", "pickgate@localhost", 1)


class SourceError(PickgateError):
    """What was asked for can't be picked, and asking again will not help."""


class NoSuchSource(SourceError):
    pass


@dataclass(frozen=True)
class Place:
    """A repository that fixes come from, with its branch in our mirror."""

    api: Repo
    history: str
    upstream: str | None = None


def own_place(ctx: Context, branch: str | None = None) -> Place:
    return Place(ctx.api, f"refs/heads/{branch or ctx.api.info().default_branch}")


def fetch_upstream(ctx: Context) -> Place | None:
    upstream = ctx.policy.upstream
    if upstream is None:
        return None
    api = ctx.bot.github.upstream(upstream.repo, via=ctx.name)
    history = f"refs/upstream/{upstream.branch}"
    try:
        ctx.mirror.fetch(api.remote(), [f"+refs/heads/{upstream.branch}:{history}"])
    except (NotFound, RemoteRefusedError):
        raise SourceError(replies.unreadable_upstream(upstream.repo)) from None
    except MissingRefError:
        raise SourceError(replies.no_upstream_branch(upstream.repo, upstream.branch)) from None
    return Place(api, history, upstream.repo)


def fetch_pinned(ctx: Context, origin: Origin) -> None:
    """Fetch the commits of an unmerged PR, which no branch of upstream has."""
    upstream = origin.change.upstream
    if upstream and origin.pinned and not ctx.mirror.resolve(origin.pinned):
        ctx.mirror.fetch(ctx.bot.github.upstream(upstream, via=ctx.name).remote(), [origin.pinned])


def of_references(
    ctx: Context, references: Sequence[SourceRef], requester: str | None = None
) -> Source:
    """Look up what a person has named. The caller has fetched the repository's branches."""
    origins = _standing(_look_up(ctx, references, requester))
    return Source(origins, order=landing_order(ctx.mirror, [one.change for one in origins]))


def as_landed(ctx: Context, references: Sequence[SourceRef]) -> list[Change]:
    """Find what sources landed as, whether or not they have been reverted since."""
    return [found.origin.change for found in _look_up(ctx, references)]


def _look_up(
    ctx: Context, references: Sequence[SourceRef], requester: str | None = None
) -> list["_Found"]:
    upstream = ctx.policy.upstream
    allowed = [*ctx.names, *([upstream.repo] if upstream else [])]
    host = urlsplit(ctx.api.info().html_url).netloc.lower()
    for reference in references:
        is_allowed = reference.repo in (None, *map(str.lower, allowed))
        if reference.host not in (None, host) or not is_allowed:
            raise SourceError(replies.foreign_source(reference.text, allowed))
    finder = _Finder(ctx, requester)
    return [finder.reference(reference) for reference in references]


def of_pull(ctx: Context, place: Place, pull: Pull) -> Origin:
    """What a PR landed as, whether GitHub merged it or another tool did."""
    return _standing([_Finder(ctx).pull(place, pull)])[0]


def of_open_pull(ctx: Context, pull: Pull, branches: dict[str, CommitId]) -> Source:
    """What an open PR would land as."""
    ctx.fetch_missing(pull.head_sha)
    mirror, base = ctx.mirror, branches[pull.base_ref]
    merge = mirror.merge(base, pull.head_sha)
    tree = merge.tree
    if merge.conflicts:
        base, tree = mirror.merge_base(base, pull.head_sha) or base, mirror.tree_of(pull.head_sha)
    author = replace(TRIAL_MERGER, time=mirror.commit(pull.head_sha).committer.time)
    commit = mirror.commit_tree(tree, (base,), f"#{pull.number}\n", author, author)
    return Source((with_pull(ctx, ctx.api, Change((commit,), pull.number), pull),))


def of_change(ctx: Context, change: Change) -> Origin:
    """A commit that was found in history. It keeps its PR's number if GitHub bears that out."""
    api = ctx.bot.github.upstream(change.upstream, via=ctx.name) if change.upstream else ctx.api
    if change.upstream and not ctx.mirror.resolve(change.commits[-1]):
        fetch_upstream(ctx)
    pull = api.pull(change.number) if change.number else None
    if pull and (change.upstream or is_landing_of(ctx, change.commits[-1], pull)):
        return with_pull(ctx, api, change, pull)
    return without_pull(ctx, api, change if change.upstream else replace(change, number=None))


@dataclass(frozen=True)
class _Found:
    origin: Origin
    reverted: RevertedError | None = None


def _standing(found: Sequence[_Found]) -> tuple[Origin, ...]:
    """Refuses what was reverted, unless its revert is picked along with it."""
    along = {commit for one in found for commit in one.origin.change.commits}
    for one in found:
        if one.reverted and one.reverted.revert not in along:
            raise SourceError(str(one.reverted))
    return tuple({one.origin.change.commits: one.origin for one in found}.values())


class _Finder:
    """Looks up the sources of one command, and fetches upstream at most once for them."""

    def __init__(self, ctx: Context, requester: str | None = None) -> None:
        self._ctx = ctx
        self._requester = requester
        self._mirror = ctx.mirror

    @cached_property
    def _upstream(self) -> Place | None:
        return fetch_upstream(self._ctx)

    @cached_property
    def _upstream_if_readable(self) -> list[Place]:
        """A fork's own sources can be picked whatever has become of its upstream."""
        try:
            return [self._upstream] if self._upstream else []
        except SourceError as error:
            log.warning("%s", error)
            return []

    def reference(self, reference: SourceRef) -> _Found:
        is_foreign = reference.repo not in (None, *map(str.lower, self._ctx.names))
        place = (self._upstream if is_foreign else None) or own_place(self._ctx)
        if reference.number is None:
            return self._commit(place, reference)
        if pull := place.api.pull(reference.number):
            return self.pull(place, pull)
        for upstream in self._copies_of_upstream() if reference.repo is None else ():
            with suppress(NotFoundError):
                self._in_history(upstream, reference.number)
                return self.reference(replace(reference, repo=upstream.api.full_name.lower()))
        try:
            change, reverted = self._in_history(place, reference.number)
        except NotFoundError:
            label = Change((), reference.number, place.upstream).label
            raise NoSuchSource(replies.no_such_pull(label)) from None
        return _Found(without_pull(self._ctx, place.api, change), reverted)

    def pull(self, place: Place, pull: Pull) -> _Found:
        if pull.merged and pull.merge_commit_sha:
            change, reverted = self._merged(place, pull, pull.merge_commit_sha)
            return _Found(with_pull(self._ctx, place.api, change, pull), reverted)
        # A stacked PR's base is not where it lands, so the default branch is asked too.
        places = [place] if place.upstream else [own_place(self._ctx, pull.base_ref), place]
        offered: tuple[CommitId, ...] = ()
        for where in dict.fromkeys(places):
            try:
                change, reverted = self._in_history(where, pull.number)
            except NotFoundError as error:
                offered = offered or error.offered
                continue
            if place.upstream or not self._is_upstreams(change.commits[-1]):
                return _Found(with_pull(self._ctx, place.api, change, pull), reverted)
        label = Change((), pull.number, place.upstream).label
        if place.upstream and self._requester and pull.state == "open":
            return _Found(_pinned(self._ctx, place, pull, self._requester))
        if offered and pull.state != "open":
            named = [Change((sha,), upstream=place.upstream).label for sha in offered]
            raise SourceError(
                ledger_wording.closed_by(label, named, self._ctx.policy.backport.command)
            )
        raise SourceError(replies.not_merged(label, is_open=pull.state == "open"))

    def _copies_of_upstream(self) -> list[Place]:
        """Our branches that may have upstream's PRs: the default one, and upstream's namesake."""
        upstream = self._ctx.policy.upstream
        branches = [None, upstream.branch] if upstream else []
        histories = dict.fromkeys(own_place(self._ctx, branch).history for branch in branches)
        return [
            replace(place, history=history)
            for place in self._upstream_if_readable
            for history in histories
            if self._mirror.resolve(history)
        ]

    def _is_upstreams(self, commit: str) -> bool:
        places = self._upstream_if_readable
        return any(self._mirror.is_ancestor(commit, place.history) for place in places)

    def _commit(self, place: Place, reference: SourceRef) -> _Found:
        name = reference.commit or ""
        # Upstream goes first: what both have is upstream's, and so are its numbers and reverts.
        places = [*(self._upstream_if_readable if reference.repo is None else ()), place]
        commit = self._mirror.resolve(name)
        # GitHub serves every fork's commits by id, so only what a branch has is the project's own.
        if commit and commit.startswith(name):
            home = next((p for p in places if self._mirror.is_ancestor(commit, p.history)), None)
            if home := home or (None if place.upstream else self._branch_with(commit)):
                named = f"{self._start(reference, commit)}..{commit}" if reference.start else commit
                try:
                    change, reverted = self._follow(home, named)
                except NotFoundError as error:
                    raise SourceError(str(error)) from None
                return _Found(without_pull(self._ctx, home.api, change), reverted)
        searched = [where.api.full_name for where in places]
        raise SourceError(replies.not_on_a_branch(name, searched))

    def _start(self, reference: SourceRef, end: CommitId) -> CommitId:
        name = reference.start or ""
        start = self._mirror.resolve(name)
        if not (start and start.startswith(name) and self._mirror.merge_base(start, end)):
            raise SourceError(replies.not_on_a_branch(name, [reference.repo or self._ctx.name]))
        return start

    def _branch_with(self, commit: str) -> Place | None:
        refs = self._mirror.branches_containing(commit)
        ref = min(refs, key=lambda ref: ref.startswith(f"refs/heads/{BRANCH_PREFIX}"), default=None)
        return Place(self._ctx.api, ref) if ref else None

    def _in_history(self, place: Place, number: int) -> tuple[Change, RevertedError | None]:
        return self._follow(place, f"#{number}")

    def _follow(self, place: Place, name: str) -> tuple[Change, RevertedError | None]:
        repository, upstream = place.api.full_name, place.upstream
        try:
            change = find_change(self._mirror, name, place.history, repository, upstream=upstream)
        except RevertedError as error:
            return error.change, error
        except AmbiguousError as error:
            raise SourceError(str(error)) from None
        return change, None

    def _merged(
        self, place: Place, pull: Pull, merged_as: CommitId
    ) -> tuple[Change, RevertedError | None]:
        # One commit lands as one by any method, which spares a fetch of the head.
        mirror, head = self._mirror, merged_as if pull.commits == 1 else pull.head_sha
        history = place.history if place.upstream else f"refs/heads/{pull.base_ref}"
        if not mirror.holds(merged_as):
            mirror.fetch(place.api.remote(), [merged_as])
        if not mirror.holds(head):
            with suppress(MissingRefError):
                mirror.fetch(place.api.remote(), [f"refs/pull/{pull.number}/head"])
        try:
            change = landed(
                mirror,
                merged_as,
                mirror.resolve(head) or merged_as,
                pull.number,
                upstream=place.upstream,
                history=history if mirror.resolve(history) else None,
                count=(pull.commits or 1) if mirror.resolve(head) else 1,
            )
        except RevertedError as error:
            return error.change, error
        return change, None


def _pinned(ctx: Context, place: Place, pull: Pull, requester: str) -> Origin:
    """Take an open upstream PR as it is now. Nobody upstream has accepted this code."""
    mirror, head, label = ctx.mirror, pull.head_sha, Change((), pull.number, place.upstream).label
    if not ctx.may(requester, "write"):
        raise SourceError(unmerged.needs_a_writer(label))
    base = f"refs/upstream/{pull.base_ref}"
    mirror.fetch(place.api.remote(), [f"+refs/heads/{pull.base_ref}:{base}", head])
    try:
        commits = Sources(mirror, None).as_named(f"{base}..{head}").commits
    except NotFoundError as error:
        raise SourceError(str(error)) from None
    changed = (mirror.changed_paths(mirror.parent_tree(mirror.commit(sha)), sha) for sha in commits)
    paths = {path for paths in changed for path in paths if path.startswith(_WORKFLOW_FOLDERS)}
    if paths:
        raise SourceError(unmerged.changes_workflows(label, sorted(paths)))
    change = Change(commits, pull.number, place.upstream, note=unmerged.note(label, head))
    origin = with_pull(ctx, place.api, change, pull)
    return replace(origin, title=pull.title, pinned=head, is_watched=True)
