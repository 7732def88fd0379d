"""All that people do in the stateful test. Each act returns what it did, or None if it can't."""

import itertools

from tests.stateful import policies
from tests.stateful.github import POLICY_PATH
from tests.support.world import NEW, OLD

BREAKS = ("fail Core.A", "fail Core.B", "crash Core.A", "hang Core.B", "drop Core.B", "abort")
BREAKS += ("fail Core.A", "half Core.Pair", "fail Extra.X")
COMMANDS = ("!validate Extra.X", "!merge", "!validate", "!waive Core.A it is known", "Thanks.")
HOLD = "[Do Not Merge] "
_MOST_OPEN = 5

ACTS = {}
"""How often each act is chosen, by its name."""


def act(weight):
    def register(method):
        ACTS[method.__name__] = weight
        return method

    return register


class People:
    def __init__(self, world, github, lab, dice):
        self.world, self.github, self.lab, self.dice = world, github, lab, dice
        world.sandbox.add_user("carol", "write")
        self.maintainer, self.developer = world.maintainer, world.developer
        self.carol, self.outsider = world.people["carol"], world.outsider
        self.everyone = [self.maintainer, self.developer, self.carol, self.outsider]
        self._numbers = itertools.count(2)
        self._earlier_heads = {}
        self._targets = dice.choice([[NEW], [NEW, NEW, NEW, OLD]])
        self._breakage, self._breaks = dice.choice([0.1, 0.4, 0.6]), dice.sample(BREAKS, 2)
        self._revision = 1

    def age_the_target(self):
        """Give it a commit to lose. Often that breaks a test which PRs will break in their way."""
        old = [each for each in self._breaks if each.startswith(("fail Core", "crash", "hang"))]
        change = {f"c{next(self._numbers):03}": f"{self.dice.choice([*old, *old, 'fine'])}\n"}
        self.move(
            self.maintainer, NEW, self.github.write_commit(self.github.tip(NEW), change, "Age")
        )
        return f"pushes {change} to {NEW}"

    # Branches and PRs

    @act(6)
    def propose(self):
        if len(self.github.repo.open_pulls) >= _MOST_OPEN:
            return None
        base, branch = self.dice.choice(self._targets), f"topic-{next(self._numbers)}"
        commit, what = self._new_commit(self.github.tip(base))
        self._create(self.developer, branch, commit)
        return f"opens #{self.developer.open_pull(branch, base)} into {base} with {what}"

    @act(4)
    def backport(self):
        if len(self.github.repo.open_pulls) >= _MOST_OPEN:
            return None
        base, branch = self.dice.choice(self._targets), f"topic-{next(self._numbers)}"
        commit, what = self._new_commit(self.github.tip("main"))
        self._create(self.developer, branch, commit)
        self.developer.merge(number := self.developer.open_pull(branch, "main"))
        self.maintainer.comment(number, f"!cherry-pick --onto {base}")
        return f"lands #{number} on main with {what}, and asks for it on {base}"

    @act(2)
    def push(self, pull):
        commit, what = self._new_commit(pull.head_sha)
        who = self.dice.choice([self.developer] * 4 + [self.carol])
        self._move_head(who, pull, commit)
        return f"{who.login} pushes {what} to #{pull.number}"

    @act(2)
    def force_push(self, pull):
        commit, what = self._new_commit(self.github.tip(pull.base))
        self._move_head(self.developer, pull, commit)
        return f"force-pushes {what} to #{pull.number}"

    @act(1)
    def rewind_head(self, pull):
        if earlier := self._earlier_heads.get(pull.number):
            self._move_head(self.developer, pull, commit := self.dice.choice(earlier))
            return f"puts #{pull.number} back to its head number {earlier.index(commit) + 1}"
        return None

    @act(1)
    def update_branch(self, pull):
        self.developer.api("PUT", f"pulls/{pull.number}/update-branch")
        return f"merges {pull.base} into #{pull.number}"

    @act(3)
    def push_to_target(self):
        branch = self.dice.choice(self._targets)
        commit, what = self._new_commit(self.github.tip(branch))
        self.move(self.maintainer, branch, commit)
        return f"pushes {what} to {branch}"

    @act(2)
    def rewind_target(self):
        branch, how = self.dice.choice(self._targets), self.dice.choice(["back", "anew", "recut"])
        if not (parents := self.github.parents(self.github.tip(branch))):
            return None
        commit, what = self._new_commit(parents[0]) if how == "anew" else (parents[0], "nothing")
        if how == "recut":
            pulls = [p.number for p in self.github.repo.open_pulls.values() if p.base == branch]
            self.maintainer.delete_branch(branch)
            self._create(self.maintainer, branch, commit)
            for number in pulls:
                self.maintainer.reopen_pull(number)
            return f"deletes {branch}, cuts it again one commit earlier, and reopens {pulls}"
        self.move(self.maintainer, branch, commit)
        return f"replaces the last commit of {branch} by {what}"

    @act(1)
    def retarget(self, pull):
        base = self.dice.choice(
            [each for each in (NEW, NEW, OLD, OLD, "main") if each != pull.base]
        )
        self.developer.edit_pull(pull.number, base=base)
        return f"retargets #{pull.number} to {base}"

    @act(1)
    def close(self, pull):
        self.developer.close_pull(pull.number)
        return f"closes #{pull.number}"

    @act(1)
    def reopen(self):
        if closed := [pull for pull in self.github.pulls() if pull.closed and not pull.merged_by]:
            self.developer.reopen_pull(number := self.dice.choice(closed).number)
            return f"reopens #{number}"
        return None

    @act(0.3)
    def merge_by_hand(self, pull):
        self.maintainer.merge(pull.number)
        return f"merges #{pull.number} by hand"

    # Reviews and holds

    @act(6)
    def clear_the_way(self, pull):
        """Do all that a PR needs of people, as those do who want it merged."""
        self.lift_holds(pull)
        self.give_consent(pull)
        return f"lifts all holds from #{pull.number}, approves it and asks for its merge"

    @act(3)
    def approve(self, pull):
        who = self.dice.choice(self.everyone)
        # A page that has been open for a while sends the head that it shows.
        head = self.dice.choice([pull.head_sha] * 3 + self._earlier_heads.get(pull.number, [])[-1:])
        who.approve(pull.number, commit_id=head)
        return f"{who.login} approves #{pull.number}{' at an old head' * (head != pull.head_sha)}"

    @act(1)
    def request_changes(self, pull):
        (who := self.dice.choice(self.everyone)).request_changes(pull.number)
        return f"{who.login} requests changes to #{pull.number}"

    @act(2)
    def dismiss(self, pull):
        if reviews := [review for review in pull.reviews if review.state != "DISMISSED"]:
            self.maintainer.dismiss(pull.number, (review := self.dice.choice(reviews[-2:])).id)
            return f"dismisses a review by {review.user.login} of #{pull.number}"
        return None

    @act(2)
    def hold(self, pull):
        how = self.dice.choice(["Do Not Merge", "hold", "title", "draft"])
        if how == "title":
            self.developer.edit_pull(pull.number, title=HOLD + pull.title)
        elif how == "draft":
            self.developer.set_draft(pull.number, True)
        else:
            self.developer.label(pull.number, how)
        return f"holds #{pull.number}: {how}"

    @act(1)
    def lift_holds(self, pull):
        for label in [*pull.labels]:
            if not label.name.startswith("pickgate"):
                self.developer.unlabel(pull.number, label.name)
        if HOLD in pull.title:
            self.developer.edit_pull(pull.number, title=pull.title.replace(HOLD, ""))
        if pull.draft:
            self.developer.set_draft(pull.number, False)
        return f"lifts all holds from #{pull.number}"

    @act(1)
    def report_status(self, pull):
        state = self.dice.choice(["success", "failure", "pending"])
        self.developer.set_status(pull.number, "Jenkins", state)
        return f"Jenkins says {state} of #{pull.number}"

    def give_consent(self, pull):
        gate = self.github.gate() or {}
        for review in [*pull.reviews]:
            if review.state == "CHANGES_REQUESTED":
                self.maintainer.dismiss(pull.number, review.id)
        for who in (self.maintainer, self.carol)[: gate.get("approvals", 1)]:
            who.approve(pull.number)
        if gate.get("checks"):
            self.developer.set_status(pull.number, "Jenkins")
        if not pull.head.startswith(f"autogenerated/{pull.base}_"):
            self.maintainer.comment(pull.number, "!merge")

    # Comments

    @act(5)
    def comment(self, pull):
        who = self.dice.choice([self.maintainer, *self.everyone])
        who.comment(pull.number, text := self.dice.choice(COMMANDS))
        return f"{who.login} says {text!r} on #{pull.number}"

    @act(1)
    def name_a_test(self, pull):
        """On the PR, or on the source of a backport."""
        source = [int(pull.head.rpartition("-")[2])] if "_pr-" in pull.head else []
        self.developer.comment(number := self.dice.choice([pull.number, *source]), COMMANDS[0])
        return f"developer says {COMMANDS[0]!r} on #{number}"

    @act(3)
    def change_comment(self, pull):
        if not (comments := [each for each in pull.comments if each.user.kind != "Bot"]):
            return None
        comment, text = self.dice.choice(comments[-3:]), self.dice.choice([*COMMANDS, None, None])
        who, was = self.dice.choice([comment.user.login] * 3 + ["maintainer"]), comment.body
        if text:
            self.world.people[who].edit_comment(comment.id, text)
        else:
            self.world.people[who].api("DELETE", f"issues/comments/{comment.id}")
        return f"{who} changes {comment.user.login}'s {was!r} on #{pull.number} to {text!r}"

    # The repository

    @act(2)
    def change_policy(self, *, sound=False):
        self._revision += self.dice.choice([0, 0, 1])
        text, told = policies.draw(self.dice, self.lab, self._revision, sound=sound)
        commit = self.github.write_commit(self.github.tip("main"), {POLICY_PATH: text}, "Policy")
        self.move(self.maintainer, "main", commit)
        return f"sets the policy {told}"

    @act(0.5)
    def rename(self):
        name = self.world.sandbox.rename(self.github.repo.full_name, f"name-{next(self._numbers)}")
        for person in self.everyone:
            person.repo = name
        return f"renames the repository to {name}"

    def move(self, who, branch, commit):
        who.api("PATCH", f"git/refs/heads/{branch}", sha=commit, force=True)

    def _create(self, who, branch, commit):
        who.api("POST", "git/refs", ref=f"refs/heads/{branch}", sha=commit)

    def _move_head(self, who, pull, commit):
        self._earlier_heads.setdefault(pull.number, []).append(pull.head_sha)
        self.move(who, pull.head, commit)

    def _new_commit(self, parent):
        """Mostly a new file, which may break a test. Else a mend, or a shared file."""
        number, files, chance = (
            next(self._numbers),
            self.github.files_at(parent),
            self.dice.random(),
        )
        broken = sorted(path for path, text in files.items() if text.strip() in BREAKS)
        if broken and chance < 0.25:
            change = {self.dice.choice(broken): None}
        elif chance > 0.88:
            change = {self.dice.choice(["shared", "notes"]): f"version {number}\n"}
        else:
            text = self.dice.choice(self._breaks) if self.dice.random() < self._breakage else "fine"
            change = {f"c{number:03}": f"{text}\n"}
        return self.github.write_commit(parent, change, f"Change {number}"), change
