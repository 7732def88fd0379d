"""Pairs the changes of a fix with those of its backport, and names what is left over."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from bot.git import Commit, Repository
from bot.model import Difference, Fate, TreeId
from bot.picking.accounting.changes import Part, parts_between, parts_of_fix
from bot.picking.accounting.judging import Judge, Match, is_telling, line_of, shown
from bot.picking.accounting.places import is_in_place
from bot.picking.resolve.text import likeness, names_in
from bot.redact import printable

_RELATED = 0.4
_MOST_COMPARISONS = 250_000


def compare(
    repo: Repository, commits: Sequence[Commit], before: TreeId, after: TreeId
) -> tuple[int, list[Difference]]:
    """Count the fix's changes that were applied as they are, and list all else."""
    fix, made = parts_of_fix(repo, commits), parts_between(repo, before, after)
    unlike_git = _unlike_gits_pick(repo, commits, before, after)
    mine, theirs = _by_path(fix), _by_path(made)
    spare = {part: Counter(part.lines) for part in made}
    homes = _homes(mine, theirs)
    matches = [
        match
        for path, parts in mine.items()
        for match in _take_lines(parts, homes[path], theirs.get(homes[path], []), spare)
    ]
    by_home = defaultdict(list)
    for match in matches:
        by_home[match.home].append(match)
    additions = []
    for path, parts in theirs.items():
        # git may cut the same change into other runs, but it adds nothing.
        if path in unlike_git:
            additions += _hand_out(parts, by_home[path], spare)

    judge = Judge(repo, before, after)
    verdicts = (
        judge.judge(one, unlike_git.isdisjoint((one.home, one.part.file.path))) for one in matches
    )
    differences = [verdict for verdict in verdicts if verdict]
    return len(matches) - len(differences), differences + additions


def _unlike_gits_pick(
    repo: Repository, commits: Sequence[Commit], before: TreeId, after: TreeId
) -> set[str]:
    """The paths on which git's own pick conflicts, or comes to something else than `after`."""
    tree, paths = before, set[str]()
    for commit in commits:
        merge = repo.apply_within_limits(commit, tree)
        tree = merge.tree
        paths.update(merge.paths)
    return paths.union(repo.changed_paths(tree, after) if tree != after else ())


def _by_path(parts: Iterable[Part]) -> dict[str, list[Part]]:
    found = defaultdict(list)
    for part in parts:
        found[part.file.path].append(part)
    return dict(found)


def _homes(mine: dict[str, list[Part]], theirs: dict[str, list[Part]]) -> dict[str, str]:
    """For each file of the fix, the backport's: the same, or the one that got most of its lines."""

    def telling(parts: list[Part]) -> set[str]:
        texts = (line[0] + line[1:].strip() for part in parts for line in part.lines)
        return {text for text in texts if is_telling([text])}

    homes = {path: path for path in mine}
    lost = [path for path in mine if path not in theirs]
    holders: dict[str, list[str]] = defaultdict(list)
    for path, parts in theirs.items() if lost else ():
        for text in telling(parts) - telling(mine.get(path, [])):
            holders[text].append(path)
    namesakes = {path.rpartition("/")[2]: path for path in theirs if path not in mine}
    for path in lost:
        wanted = telling(mine[path])
        votes = Counter(other for text in sorted(wanted) for other in holders.get(text, ()))
        best, shared = (votes.most_common(1) or [(path, 0)])[0]
        fallback = namesakes.get(path.rpartition("/")[2], path)
        homes[path] = best if shared and 2 * shared >= len(wanted) else fallback
    return homes


def _take_lines(
    parts: Sequence[Part], home: str, offered: Sequence[Part], spare: dict[Part, Counter[str]]
) -> list[Match]:
    """Give each line of the backport to at most one change of the fix: equal changes first."""
    matches = [Match(part, home, list(part.lines)) for part in parts]
    equal: dict[tuple[str, ...], list[Part]] = defaultdict(list)
    holders: dict[str, list[Part]] = defaultdict(list)
    for other in offered:
        equal[tuple(other.lines)].append(other)
        for line in spare[other]:
            holders[line].append(other)
    # Of two equal changes, the one in the same place takes the only copy.
    for in_place in (True, False):
        for match in (one for one in matches if one.missing):
            twins = equal[tuple(match.part.lines)]
            free = (one for one in twins if spare[one].total() == len(one.lines))
            twin = next((t for t in free if not in_place or is_in_place(match.part, t)), None)
            if twin:
                twins.remove(twin)
                match.missing, match.carriers, spare[twin] = [], [twin], Counter()
    for match in matches:
        shared = Counter(other for line in match.missing for other in holders[line][:20])
        for other, _ in shared.most_common():
            got = Counter(match.missing) & spare[other]
            # A lone brace is in many changes, and is no sign that two of them are one.
            if got and (match.carriers or is_telling(got) or is_in_place(match.part, other)):
                spare[other] -= got
                match.carriers.append(other)
                match.missing = _without(match.missing, got)
    return matches


def _without(lines: Iterable[str], taken: Counter[str]) -> list[str]:
    left, kept = Counter(taken), []
    for line in lines:
        left[line] -= 1
        if left[line] < 0:
            kept.append(line)
    return kept


def _hand_out(
    parts: Sequence[Part], matches: Sequence[Match], spare: dict[Part, Counter[str]]
) -> list[Difference]:
    """Give the backport's other lines to the change that they adapt. Return the additions."""
    owners = {carrier: match for match in matches for carrier in match.carriers}
    needy = [(one, names_in(one.missing)) for one in matches if one.missing]
    if len(needy) * len(parts) > _MOST_COMPARISONS:
        needy = []
    additions = []
    for part in parts:
        extra = _without(part.lines, Counter(part.lines) - spare[part])
        if not extra:
            continue
        owner = owners.get(part)
        if owner is None or not owner.missing:
            names = names_in(extra)
            scores = [
                (likeness(names, other) + is_in_place(match.part, part), match)
                for match, other in needy
            ]
            score, nearest = max(scores, key=lambda one: one[0], default=(0, None))
            owner = nearest if score >= _RELATED else None
        if owner:
            owner.extra += extra
            owner.carriers.append(part)
        else:
            path, line = printable(part.file.path), line_of(part)
            additions.append(Difference(Fate.ADDED, path, line, backport=shown(extra)))
    return additions
