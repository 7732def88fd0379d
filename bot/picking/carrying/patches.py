"""Finds a branch's own patches, and those among them that cancel each other out."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from bot import limits
from bot.git import Commit, Repository
from bot.git.patches import Line
from bot.model import CommitId, TreeId
from bot.picking.carrying.values import CarryError, Patch
from bot.picking.messages import pull_number
from bot.picking.reverts import claims
from bot.picking.texts import Texts


def find_patches(repo: Repository, tip: CommitId, exclude: Sequence[CommitId]) -> list[Patch]:
    """List what `tip` has changed beyond these histories, in the order in which it arrived."""
    most = limits.PATCHES_PER_CARRY
    own = {one.sha: one for one in repo.log(tip, exclude=exclude, limit=most + 1)}
    if len(own) > most:
        raise CarryError(
            f"A carry takes at most {most:,} commits, and this branch has more of its own. "
            "If most of them are upstream's, name that history with `--upstream`."
        )
    patches: list[Patch] = []
    for step, inner in _arrivals(own, tip):
        number = pull_number(step.message)
        merges = {
            one.sha: _auto_merge(repo, one) for one in (*inner, step) if len(one.parents) == 2
        }
        # Commits whose conflicts were settled in a merge would conflict with each other again.
        if any(had_conflicts for _, had_conflicts in merges.values()) and _brings_only(
            repo, step, inner
        ):
            patches.append(Patch(step, step, number))
            continue
        for commit in (*inner, step):
            its_number = pull_number(commit.message) or number
            if len(commit.parents) < 2:
                patches.append(Patch(commit, commit, its_number))
            elif commit.sha in merges and (tree := merges[commit.sha][0]) != commit.tree:
                patches.append(Patch(commit, _own_change(repo, commit, tree), its_number))
    return patches


def find_cancelled(
    repo: Repository, patches: Sequence[Patch], texts: Texts
) -> list[tuple[tuple[Patch, ...], Patch]]:
    """Pair each patch that takes earlier ones out again, exactly, with those that it takes out."""
    standing: dict[CommitId, Patch] = {}
    by_lines: dict[int, list[CommitId]] = defaultdict(list)
    found = []
    for patch in patches:
        lines = texts.lines_of(patch.change)
        opposite = hash(frozenset(Line(path, not added, text) for path, added, text in lines))
        named = (repo.resolve(name) for name in claims(patch.source) if ":" not in name)
        suspects = [*filter(None, named), *reversed(by_lines[opposite] if lines else [])]
        undone = (_undone(repo, sha, patch, standing) for sha in dict.fromkeys(suspects))
        if taken_out := next(filter(None, undone), None):
            found.append((tuple(standing.pop(sha) for sha in taken_out), patch))
        else:
            standing[patch.source.sha] = patch
            by_lines[hash(frozenset(lines))].append(patch.source.sha)
    return found


def _undone(
    repo: Repository, sha: CommitId, revert: Patch, standing: Mapping[CommitId, Patch]
) -> list[CommitId]:
    """List the patches that a commit stands for, if the revert takes out just these."""
    commit = standing[sha].change if sha in standing else repo.commit(sha)
    members = [sha]
    if sha not in standing and len(commit.parents) > 1:
        inner = repo.log(sha, exclude=commit.parents[:1], merges=False, oldest_first=True)
        members = [one.sha for one in inner]
    if not all(member in standing for member in members):
        return []
    before, after = repo.parent_tree(revert.change), revert.change.tree
    # The first shows that it takes out nothing else, and the second that it leaves nothing behind.
    again = repo.apply(commit, after)
    rest = repo.merge_trees(commit.tree, after, repo.parent_tree(commit))
    is_exact = (again.tree, rest.tree) == (before, after) and not (
        again.conflicts or rest.conflicts
    )
    return members if is_exact else []


def _arrivals(
    own: Mapping[CommitId, Commit], tip: CommitId
) -> Iterable[tuple[Commit, list[Commit]]]:
    """Yield each commit of the branch's first-parent line, with those that it merged in."""
    line = [own[tip]] if tip in own else []
    while line and line[-1].parents and line[-1].parents[0] in own:
        line.append(own[line[-1].parents[0]])
    seen: set[CommitId] = set()
    for step in reversed(line):
        arrived, pending = [], [step]
        while pending:
            unseen = (sha for sha in pending[-1].parents if sha in own and sha not in seen)
            if parent := next(unseen, None):
                pending.append(own[parent])
            else:
                seen.add(pending[-1].sha)
                arrived.append(pending.pop())
        yield step, arrived[:-1]


def _auto_merge(repo: Repository, merge: Commit) -> tuple[TreeId, bool]:
    """Return a merge's tree without any change of its own, and whether git had conflicts."""
    if not repo.merge_base(*merge.parents):
        # A history that was grafted on, such as a vendored library's, arrives with its merge.
        return merge.tree, True
    auto = repo.merge(*merge.parents)
    settled = {path: repo.entry(merge.tree, path) for path in auto.paths}
    return repo.edit_tree(auto.tree, settled), bool(auto.conflicts)


def _brings_only(repo: Repository, merge: Commit, inner: Sequence[Commit]) -> bool:
    """Tell whether a merge brought nothing but these commits, and so none of upstream's."""
    brought = repo.log(merge.sha, exclude=merge.parents[:1], limit=len(inner) + 2)
    return len(list(brought)) == len(inner) + 1


def _own_change(repo: Repository, merge: Commit, without: TreeId) -> Commit:
    signed = merge.author, merge.committer
    before = repo.commit_tree(without, merge.parents[:1], "The merge as git makes it\n", *signed)
    return repo.commit(repo.commit_tree(merge.tree, [before], merge.message, *signed))
