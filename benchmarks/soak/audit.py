"""Holds what is on GitHub against what was asked for. It never looks at the service's database."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from benchmarks.soak.plan import BATCH, DIVERGED, GATED, MISSING, PLAIN, Fate, has_batches
from bot.sandbox.storage import run_git


@dataclass
class Audit:
    problems: list[str] = field(default_factory=list)
    counts: Counter = field(default_factory=Counter)


def audit(sandbox, people, commands, starts, ledger):
    """`starts` has each repository's first commit, and `ledger` the trees that passed."""
    result = Audit()
    passed = set(ledger.read_text().split())
    for repo, start in starts.items():
        books = _Books(sandbox, people[repo].maintainer, result)
        books.check_commands([command for command in commands if command.fix.repo == repo])
        books.check_branches(start, passed)
    return result


class _Books:
    def __init__(self, sandbox, person, result):
        self._person, self._result = person, result
        self._path = sandbox.repo(person.repo).storage.path
        self._pulls = [pull for pull in person.pulls("all") if pull["user"]["type"] == "Bot"]

    def check_commands(self, commands):
        replies, pulls = defaultdict(list), defaultdict(list)
        for comment in self._person.listing("issues/comments"):
            if comment["user"]["type"] == "Bot":
                replies[int(comment["issue_url"].rpartition("/")[2])].append(comment["body"])
        for pull in self._pulls:
            source = re.match(r"Cherry-pick of #(\d+)", pull["body"] or "")
            pulls[int(source[1]) if source else 0, pull["base"]["ref"]].append(pull)
        for command in commands:
            source = command.fix.number
            name = f"#{source} onto {' '.join(command.targets)} by {command.author}"
            answers = [reply for reply in replies[source] if command.is_answered_by(reply)]
            replies[source] = [reply for reply in replies[source] if reply not in answers]
            self._expect(len(answers) == 1, f"{name} has {len(answers)} replies")
            reply = "\n".join(answers)
            self._result.counts.update(commands=1, replies=len(answers), refused=not command.wanted)
            if command.targets == (MISSING,):
                self._expect("There is no branch" in reply, f"{name} was answered with {reply!r}")
            for target in command.wanted:
                made = pulls.pop((source, target), [])
                self._expect(len(made) == 1, f"{name} has {len(made)} PRs into {target}")
                for pull in made:
                    self._check_pull(command.fix, pull, reply)
        for source, stray in replies.items():
            self._expect(not stray, f"#{source} has replies that answer no command: {stray}")
        self._expect(not pulls, f"there are PRs that no command asked for: {list(pulls)}")

    def check_branches(self, start, passed):
        merged = {pull["merge_commit_sha"]: pull for pull in self._pulls if pull["merged_at"]}
        history = self._git("log", "--first-parent", "--format=%H %T", f"{start}..{GATED}")
        # Newest first. A tree that passed vouches for the earlier merges of its batch.
        vouched_for = 0
        for commit, tree in (line.split() for line in history):
            if tree in passed:
                vouched_for = BATCH if has_batches(self._person.repo) else 1
            self._expect(vouched_for > 0, f"{commit} has a tree that passed no validation")
            vouched_for -= 1
            self._result.counts.update({"merged": 1, "inside a batch": tree not in passed})
            pull = merged.pop(commit, None)
            self._expect(pull, f"{commit} is on {GATED} without a backport")
            if pull:
                reviews = self._person.listing(f"pulls/{pull['number']}/reviews")
                approved = [r["commit_id"] for r in reviews if r["state"] == "APPROVED"]
                self._expect(pull["head"]["sha"] in approved, f"{commit} has an unapproved head")
        self._expect(not merged, f"PRs were merged outside {GATED}: {list(merged)}")
        self._expect(set(self._git("rev-parse", *PLAIN)) == {start}, "an ungated branch moved")

    def _check_pull(self, fix, pull, reply):
        number, target = pull["number"], pull["base"]["ref"]
        self._result.counts.update(pulls=1, conflicted=target == DIVERGED, gated=target == GATED)
        line = rf"^Created branch {re.escape(pull['head']['ref'])} and #{number}\b"
        self._expect(re.search(line, reply, re.MULTILINE), f"#{number} is not named in {reply!r}")
        changed = self._git("show", "--format=", "--name-only", pull["head"]["sha"])
        self._expect(changed == [fix.path], f"#{number} changes {changed}, not {fix.path}")
        self._expect(pull["draft"] == (target == DIVERGED), f"#{number} has the wrong draft state")
        due = target == GATED and fix.fate is Fate.APPROVED
        self._expect(bool(pull["merged_at"]) == due, f"#{number} is {'not ' * due}merged")

    def _git(self, *arguments):
        return run_git(self._path, *arguments).stdout.decode().splitlines()

    def _expect(self, holds, otherwise):
        if not holds:
            self._result.problems.append(f"{self._person.repo}: {otherwise}")
