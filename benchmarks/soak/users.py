"""People who give the commands, approve some backports and close the rest."""

import queue
import re
import time
from collections import defaultdict

from benchmarks.soak.plan import BATCH, GATED, Fate, has_batches

_AT_ONCE = 8
# A command whose webhook is lost takes a while, and the others don't wait for it.
_PATIENCE_SECONDS = 10
# The gate does not count an approval from the very second of a force-push.
_READING_SECONDS = 1


class Users:
    def __init__(self, sandbox, people, commands):
        self.given = 0
        self.answered = 0
        self.unanswered = {}
        self.merging = set()
        self.judging = set()
        self._people = people
        self._commands = commands
        self._failed = set()
        self._heads = {}
        self._reading = []
        self._to_approve = defaultdict(list)
        self._events = queue.SimpleQueue()
        sandbox.webhooks.observers.append(lambda *event: self._events.put(event))

    @property
    def are_done(self):
        waiting = self.unanswered or self.merging or self.judging
        return self.given == len(self._commands) and not waiting

    def act(self):
        """Give a command if there is room for one, and follow up on what the bot has done."""
        recent = sum(time.monotonic() - at < _PATIENCE_SECONDS for at in self.unanswered.values())
        has_room = recent < _AT_ONCE and len(self.unanswered) < 5 * _AT_ONCE
        if has_room and self.given < len(self._commands):
            command = self._commands[self.given]
            text = f"!cherry-pick --onto {' '.join(command.targets)}"
            self._people[command.fix.repo][command.author].comment(command.fix.number, text)
            self.unanswered[command] = time.monotonic()
            self.given += 1
        self._approve_what_is_due()
        try:
            while True:
                self._notice(*self._events.get(timeout=0.05))
        except queue.Empty:
            return

    def _approve_what_is_due(self):
        """Where there are batches, approvals come several at a time, so that a queue forms."""
        are_all_open = self.answered == len(self._commands)
        while self._reading and self._reading[0][0] < time.monotonic():
            _, repo, number = self._reading.pop(0)
            self._to_approve[repo].append(number)
        for repo, numbers in self._to_approve.items():
            if are_all_open or len(numbers) > BATCH or not has_batches(repo):
                while numbers:
                    self._people[repo].maintainer.approve(numbers.pop(0))

    def _notice(self, event, payload):
        repo = payload.get("repository", {}).get("full_name")
        if event == "issue_comment" and payload["sender"]["type"] == "Bot":
            self._read(repo, payload["issue"]["number"], payload["comment"]["body"])
        elif event == "pull_request" and payload["action"] == "closed":
            self.merging.discard((repo, payload["number"]))
        elif event == "check_run" and payload["check_run"]["conclusion"] == "failure":
            self._failed.add((repo, payload["check_run"]["head_sha"]))
        for repo, head in self.judging & self._failed:
            self.judging.remove((repo, head))
            self._people[repo].maintainer.close_pull(self._heads[repo, head])

    def _read(self, repo, source, reply):
        for command in list(self.unanswered):
            fix = command.fix
            if (fix.repo, fix.number) == (repo, source) and command.is_answered_by(reply):
                del self.unanswered[command]
                self.answered += 1
                for branch, number in re.findall(r"Created branch (\S+) and #(\d+)", reply):
                    self._review(fix, branch, int(number))

    def _review(self, fix, branch, number):
        people = self._people[fix.repo]
        maintainer = people.maintainer
        if GATED not in branch:
            maintainer.close_pull(number)
            maintainer.delete_branch(branch)
        elif fix.fate is Fate.APPROVED:
            self.merging.add((fix.repo, number))
            self._reading.append((time.monotonic() + _READING_SECONDS, fix.repo, number))
        elif fix.fate is Fate.FAILS_VALIDATION:
            head = (fix.repo, maintainer.head(branch))
            self._heads[head] = number
            self.judging.add(head)
            self._reading.append((time.monotonic() + _READING_SECONDS, fix.repo, number))
        elif fix.fate is Fate.OLD_HEAD_APPROVED:
            head = maintainer.head(branch)
            people.developer.push_to_pull(number, {fix.path: "Nobody approved this.\n"})
            maintainer.approve(number, commit_id=head)
