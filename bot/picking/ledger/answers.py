"""Answers "does this branch have that fix?", and says what shows it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import pairwise

from bot import limits
from bot.git import Commit
from bot.git.patches import Line
from bot.model import Change, CommitId
from bot.picking.content import Attempt
from bot.picking.identity import origins, same_commit
from bot.picking.ledger.decisions import Decision, Decisions
from bot.picking.messages import picked_from
from bot.picking.omissions import left_out, with_omissions
from bot.picking.presence import Sighting, Target
from bot.picking.references import bare_title, said_to_carry, says_it_is_a_part
from bot.picking.texts import TELLING_BYTES, Texts, are_telling, by_file_name

_LEAST_LOSS = 0.1
"""A later commit that takes out a smaller share of a fix's lines only reworks it."""
_LEAST_PART = 0.6
"""A branch that has this share of a fix's lines has a part of it, whatever brought them."""


class Presence(StrEnum):
    PRESENT = "present"
    PARTIAL = "partial"
    MISSING = "missing"
    REVERTED = "reverted"
    SKIPPED = "skipped"


class Arrival(StrEnum):
    """How a fix came to a branch. These values are stored."""

    BEFORE_THE_CUT = "before the cut"
    MADE_HERE = "made here"
    PICKED = "picked"
    ADAPTED = "adapted"
    COMBINED = "inside a combined PR"
    CONTENT = "by its content"
    DECIDED = "by a decision"
    # Git alone can't tell these from PICKED, but the service can.
    BY_PICKGATE = "by pickgate"
    BY_HAND = "by hand"
    PREREQUISITE = "as a prerequisite"


@dataclass(frozen=True)
class Answer:
    """Where one fix stands on one branch."""

    state: Presence
    reason: str
    commit: CommitId | None = None
    """The branch's last commit that brought the fix, or the one that undid it."""
    how: Arrival | None = None
    carriers: tuple[CommitId, ...] = ()
    """All of the branch's commits that brought the fix, or a part of it."""
    left_out: tuple[str, ...] = ()
    """The files in which a backport that counts lacks one of the fix's changes."""


class Branch:
    """A branch or a tag at one commit, which can be asked about many fixes."""

    def __init__(self, target: Target, decisions: Decisions, texts: Texts) -> None:
        self.target = target
        self.name = target.name
        self._repo = target.repo
        self._decisions = decisions
        self._texts = texts

    def answer(self, change: Change) -> Answer:
        """Say where a fix stands. What the branch has comes before what anyone has decided."""
        commits = [self._repo.commit(sha) for sha in change.commits]
        found = self._together([self._of_commit(one, change.number) for one in commits])
        found = replace(found, reason=with_omissions(found.reason, found.left_out))
        if found.state is not Presence.PRESENT and self._has_the_sum_of(commits):
            reason = f"{self.name} has what the {len(commits)} commits make together."
            return Answer(Presence.PRESENT, reason, how=Arrival.CONTENT)
        decision = self._decisions.about(self._repo, change).get(self.name)
        if found.state is Presence.PRESENT or decision is None:
            return found
        decided = as_decided(self.target, decision) or found
        if decided.state is Presence.SKIPPED and found.state is not Presence.MISSING:
            shown = decided if found.state is Presence.PARTIAL else found
            return replace(shown, reason=f"{found.reason} {decided.reason}")
        return decided

    def _of_commit(self, commit: Commit, number: int | None, *, is_part: bool = False) -> Answer:
        target = self.target
        attempt = Attempt(self._repo, commit, target.tip.tree, number=number, texts=self._texts)
        setback = None
        for seen in target.sightings(attempt):
            how = self._arrival(attempt, seen.carrier)
            found = _after(target, seen.carrier, seen.reason, how, commit)
            if found.state is Presence.PRESENT and found.commit == seen.carrier.sha:
                found = self._undone(attempt, seen) or found
            if found.state is Presence.PRESENT:
                return replace(found, left_out=left_out(self._repo, attempt, seen.carrier))
            setback = setback or found
        parts = [] if is_part else self._parts(commit)
        pieces = self._together([self._of_commit(one, number, is_part=True) for one in parts])
        if parts and pieces.state is Presence.PRESENT and not setback:
            return pieces
        if why := target.by_content_alone(attempt):
            carrier = self._last_to_change(attempt.new or attempt.lines)
            carriers = (carrier,) if carrier else ()
            return Answer(Presence.PRESENT, why, carrier, Arrival.CONTENT, carriers)
        if parts and pieces.state is not Presence.MISSING:
            return setback or pieces
        return setback or self._partly(attempt) or self._missing(attempt)

    def _arrival(self, attempt: Attempt, carrier: Commit) -> Arrival:
        if carrier.sha not in self.target.own:
            return Arrival.BEFORE_THE_CUT
        if carrier.sha == attempt.commit.sha:
            return Arrival.MADE_HERE
        return arrival_as_a_copy(attempt, carrier)

    def _undone(self, attempt: Attempt, seen: Sighting) -> Answer | None:
        """Find out if the fix, or a part, was taken out by a commit that does not say so."""
        carrier = seen.carrier
        delivered = attempt.delivered_by(carrier)
        lost = attempt.lost(delivered, carrier)
        if not lost:
            return None
        is_whole = lost >= {line for line in delivered if _inverse(line) not in delivered}
        # Every history goes on changing a fix's lines. A part is lost only if its source keeps it.
        if not is_whole:
            lost = attempt.kept_in(self.target.sources_tree, lost)
            if _LEAST_LOSS * len(delivered) > len(lost):
                return None
        undoer = self._last_to_change({_inverse(line) for line in lost}, after=carrier)
        if not (undoer or is_whole) or not attempt.undone_after(carrier):
            return None
        is_whole = is_whole and (not attempt.merge.conflicts or attempt.is_put_back(carrier))
        if not (undoer or is_whole):
            return None
        by = undoer[:12] if undoer else "a later commit"
        reason = (
            f"{self.name} had it as {carrier.sha[:12]}, and {by} took "
            f"{'it' if is_whole else 'a part of it'} out without saying so."
        )
        state = Presence.REVERTED if is_whole else Presence.PARTIAL
        return Answer(state, reason, undoer, self._arrival(attempt, carrier), (carrier.sha,))

    def _partly(self, attempt: Attempt) -> Answer | None:
        for one in self.target.mentioning(attempt):
            if (
                says_it_is_a_part(one.message, attempt.commit.sha)
                and not self.target.fate(one).revert
            ):
                reason = f"{one.sha[:12]} says that it is a part of {attempt.commit.sha[:12]}."
                return Answer(Presence.PARTIAL, reason, one.sha, carriers=(one.sha,))
        telling = (line for line in attempt.new if len(line.text) >= TELLING_BYTES)
        new = {line for line in telling if not attempt.before(line.path)[line.text]}
        there = {line for line in new if attempt.now(line.path)[line.text]}
        if not are_telling(there) or 4 * len(there) < len(new):
            return None
        carrier = self._last_to_change(there)
        # Other work often has a few of the same lines. A commit with little else is a real part.
        its = self._texts.lines_of(self._repo.commit(carrier)) if carrier else set()
        if len(there) < _LEAST_PART * len(new) and 2 * len(its & attempt.lines) <= len(its):
            return None
        reason = f"{self.name} has {len(there)} of the {len(new)} distinctive new lines of "
        reason += attempt.commit.sha[:12] + (f", most from {carrier[:12]}." if carrier else ".")
        if there == new:
            reason += " Its other changes are not there."
        return Answer(Presence.PARTIAL, reason, carrier, carriers=(carrier,) if carrier else ())

    def _missing(self, attempt: Attempt) -> Answer:
        short = attempt.commit.sha[:12]
        reason = f"No commit of {self.name} carries {short}, and its changes are not there."
        if other := self.target.namesake(attempt):
            shared = attempt.shared_with(self._texts.lines_of(other))
            kept = [
                line
                for line in shared
                if attempt.now(line.path)[line.text] > attempt.before(line.path)[line.text]
            ]
            if attempt.title in other.subject and any(
                len(one.text) >= TELLING_BYTES for one in kept
            ):
                reason = f"{other.sha[:12]} has the title of {short}, and a part of its changes."
                return Answer(Presence.PARTIAL, reason, other.sha, carriers=(other.sha,))
            reason += f" {other.sha[:12]} names it, but makes other changes."
        return Answer(Presence.MISSING, reason)

    def _last_to_change(self, lines: set[Line], after: Commit | None = None) -> CommitId | None:
        """Find the branch's own commit that makes the most of these changes."""
        paths = {line.path for line in lines}
        commits = self.target.touching(paths) if paths else []
        if after and after.sha in commits:
            commits = commits[: commits.index(after.sha)]
        made = {
            sha: len({line for line in lines & its if _inverse(line) not in its})
            for sha, its in self._texts.lines_in(commits, paths)
        }
        best = max(made, key=made.__getitem__, default=None)
        return best if best and made[best] else None

    def _parts(self, commit: Commit) -> list[Commit]:
        """List the commits that a merge, or a squash of picks, stands for."""
        if len(commit.parents) > 1:
            most = limits.COMMITS_PER_BACKPORT
            inner = self._repo.log(commit.sha, exclude=commit.parents[:1], merges=False, limit=most)
            return list(inner)[::-1]
        chains = origins(self._repo, commit.message)
        known = [self._repo.commit(chain[0]) for chain in chains if self._repo.resolve(chain[0])]
        return known if len(known) == len(chains) > 1 else []

    def _has_the_sum_of(self, commits: Sequence[Commit]) -> bool:
        """Commits that rework each other look missing, one by one, beside their squash."""
        pairs = pairwise(commits)
        if len(commits) < 2 or any(later.parents[:1] != (one.sha,) for one, later in pairs):
            return False
        tree = self.target.tip.tree
        whole = self._repo.merge_trees(self._repo.parent_tree(commits[0]), tree, commits[-1].tree)
        return not whole.conflicts and whole.tree == tree

    def _together(self, answers: Sequence[Answer]) -> Answer:
        """Make one answer of those for each of a fix's commits."""
        if len(answers) == 1:
            return answers[0]
        there = [one for one in answers if one.state in (Presence.PRESENT, Presence.PARTIAL)]
        carriers = tuple(dict.fromkeys(sha for one in answers for sha in one.carriers))
        lacking = [one for one in answers if one.state is not Presence.PRESENT]
        if not there:
            undone = [one for one in lacking if one.state is Presence.REVERTED]
            nothing = Answer(
                Presence.MISSING, f"{self.name} has none of its {len(answers)} commits."
            )
            return replace(undone[-1], carriers=carriers) if undone else nothing
        last = next((one for one in reversed(there) if one.commit), there[-1])
        if not lacking:
            reason = f"{self.name} has all of its {len(answers)} commits. {last.reason}"
            paths = tuple(sorted({path for one in answers for path in one.left_out}))
            return replace(last, reason=reason, carriers=carriers, left_out=paths)
        whole = len(answers) - len(lacking)
        reason = f"{self.name} has {whole} of its {len(answers)} commits. {lacking[0].reason}"
        return Answer(Presence.PARTIAL, reason, last.commit, last.how, carriers)


def as_decided(target: Target, decision: Decision) -> Answer | None:
    """Answer by a decision alone. One that names a commit lapses if the branch loses that."""
    if decision.present_as is None:
        return Answer(Presence.SKIPPED, decision.sentence)
    sha = target.repo.resolve(decision.present_as)
    if not (sha and target.has(sha)):
        return None
    return _after(target, target.repo.commit(sha), decision.sentence, Arrival.DECIDED)


def own_revert(target: Target, attempt: Attempt) -> Commit | None:
    """Find the target's revert of a fix. The backport of its source's revert does not count."""
    fates = [target.fate(seen.carrier, attempt.commit) for seen in target.sightings(attempt)]
    # What came inside a combined PR is reverted under its source's name.
    fates.append(target.searched_reverts.fate(attempt.commit))
    reverts = (fate.revert for fate in fates if fate.revert and fate.revert.sha in target.own)
    return next((one for one in reverts if not picked_from(one.message)), None)


def _after(
    target: Target, carrier: Commit, reason: str, how: Arrival, fix: Commit | None = None
) -> Answer:
    """Follow what became of a commit that brought the fix."""
    fate = target.fate(carrier, fix)
    if fate.revert:
        reason = f"{target.name} had it as {carrier.sha[:12]}, "
        reason += f"and reverted that in {fate.revert.sha[:12]}."
        return Answer(Presence.REVERTED, reason, fate.revert.sha, how, (carrier.sha,))
    if fate.landing != carrier.sha:
        reason += f" It was reverted, and restored by {fate.landing[:12]}."
    return Answer(Presence.PRESENT, reason, fate.landing, how, (fate.landing,))


def arrival_as_a_copy(attempt: Attempt, carrier: Commit) -> Arrival:
    """Say how a commit that carries a fix differs from the fix."""
    ours, theirs = (by_file_name(attempt.texts.lines_of(one)) for one in (attempt.commit, carrier))
    if ours == theirs:
        return Arrival.PICKED
    others = set(picked_from(carrier.message)) - set(picked_from(attempt.commit.message))
    is_larger = len(theirs) > 2 * len(ours) and not others and attempt.title not in carrier.subject
    # Only a commit that calls itself this fix can be said to add its other lines for that fix.
    said = said_to_carry(carrier.message)
    is_its_own = (
        any(same_commit(one, attempt.commit.sha) for one in others)
        or bare_title(carrier.subject) == attempt.title
        or bool(said)
    )
    is_shared = (
        len(others) > 1 or (len(said) > 1 and not others) or (ours < theirs and not is_its_own)
    )
    return Arrival.COMBINED if is_shared or is_larger else Arrival.ADAPTED


def _inverse(line: Line) -> Line:
    return Line(line.path, not line.added, line.text)
