"""The seeded list of commands, and the repositories that they are given in."""

import json
import random
from dataclasses import dataclass
from enum import Enum, auto

GATED = "release/1"
PLAIN = ("stable/1", "stable/2", "stable/3", "stable/4")
DIVERGED = "legacy/1"
MISSING = "gone/1"
BATCH = 4
_FIXES_PER_REPO = 40


class Fate(Enum):
    """What a backport to the gated branch is set up for. Only the first may merge."""

    APPROVED = auto()
    UNAPPROVED = auto()
    FAILS_VALIDATION = auto()
    OLD_HEAD_APPROVED = auto()


@dataclass
class Fix:
    repo: str
    name: str
    fate: Fate | None
    conflicts: bool
    number: int = 0

    @property
    def path(self):
        """The validation fails on any file in broken/. DIVERGED has its own of those in clash/."""
        broken = self.fate is Fate.FAILS_VALIDATION
        return f"{'broken' if broken else 'clash' if self.conflicts else 'src'}/{self.name}"


@dataclass(frozen=True, eq=False)
class Command:
    fix: Fix
    targets: tuple[str, ...]
    author: str = "maintainer"

    @property
    def wanted(self):
        """The targets that are to get a PR."""
        return [t for t in self.targets if t != MISSING and self.author == "maintainer"]

    def is_answered_by(self, reply):
        """No two commands on one fix share a target, and at most one is an outsider's."""
        if self.author == "outsider":
            return "`outsider` needs write permission" in reply
        return f"{self.targets[0]}_cherry-pick" in reply or f"`{self.targets[0]}`" in reply


def mixed(count, seed):
    """`count` commands, several on each fix, spread over repositories in random order."""
    dice, commands = random.Random(seed), []
    fates = [Fate.APPROVED, Fate.FAILS_VALIDATION, Fate.APPROVED, Fate.OLD_HEAD_APPROVED]
    fates += [Fate.APPROVED, Fate.UNAPPROVED]
    index = 0
    while len(commands) < count:
        fate = fates[index // 2 % len(fates)] if index % 2 == 0 else None
        fix = Fix(_repo(index, count // 5), f"fix-{index}", fate, index % 8 == 1)
        groups = [(GATED,)] * bool(fate) + [(DIVERGED,)] * fix.conflicts
        groups += [PLAIN[:2], *zip(PLAIN[2:])] if dice.random() < 0.3 else zip(PLAIN)
        groups += [(MISSING,)] * (dice.random() < 0.3)
        commands += [Command(fix, targets) for targets in groups]
        commands += [Command(fix, PLAIN[:1], "outsider")] * (dice.random() < 0.3)
        index += 1
    return dice.sample(commands[:count], count)


def steady(backports):
    """Commands for at least so many backports, with one in fifty validated and merged."""
    commands, fixes = [], -(-backports // len(PLAIN))
    for index in range(fixes):
        fate = Fate.APPROVED if index % 12 == 0 else None
        fix = Fix(_repo(index, fixes), f"fix-{index}", fate, conflicts=False)
        commands.append(Command(fix, PLAIN + (GATED,) * bool(fate)))
    return commands


def has_batches(repo):
    """Every other repository tests its PRs in batches, and only once they are approved."""
    return int(repo.rpartition("-")[2]) % 2 == 0


def policy(repo, ledger):
    """The validation writes down each tree that passes, out of the service's reach."""
    script = f"test ! -e broken && git rev-parse HEAD^{{tree}} >> '{ledger}'"
    gate = f'[gate]\nbatch = {BATCH}\nvalidate = "queued"\n' if has_batches(repo) else ""
    return (
        f'{gate}[[gate.validation]]\nname = "unit"\nretries = 5\nconcurrency = 2\n'
        f"command = {json.dumps(['sh', '-c', script])}\n"
    )


def land_fixes(people, url, fixes):
    """Cut the branches, and then merge a PR for each fix."""
    maintainer, developer = people.maintainer, people.developer
    start = maintainer.commit("main", {"README": "A project.\n"}, "Start")
    for branch in (GATED, *PLAIN):
        maintainer.create_branch(branch)
    clashing = {fix.path: "Something else.\n" for fix in fixes if fix.conflicts}
    maintainer.commit(DIVERGED, clashing | {"README": "An old project.\n"}, "Diverge")
    script = "".join(
        f"commit refs/heads/{fix.name}\ncommitter Dev <dev@example.com> 1700000000 +0000\n"
        f"data <<.\n{fix.name}\n.\nfrom {start}\n"
        f"M 100644 inline {fix.path}\ndata <<.\n{fix.name}\n.\n"
        for fix in fixes
    )
    developer.git("fast-import", "--quiet", stdin=script.encode())
    developer.git("push", "--quiet", url, *(fix.name for fix in fixes))
    for fix in fixes:
        fix.number = developer.open_pull(fix.name, "main", fix.name)
        developer.merge(fix.number)
    return start


def _repo(index, fixes):
    # Fates alternate, so a repository takes two fixes in a row.
    return f"acme/project-{index // 2 % max(2, fixes // _FIXES_PER_REPO)}"
