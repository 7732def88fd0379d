"""A world whose repository is a fork, and the upstream that it takes fixes from."""

from contextlib import contextmanager
from pathlib import Path

from bot.flows.sweeps.running import PlanSweep
from bot.store import sweeps
from tests.support.people import People
from tests.support.world import NEW, REPO

UPSTREAM = "up/widgets"
POLICY = f'[upstream]\nrepo = "{UPSTREAM}"\n'


class Fork:
    def __init__(self, world, people):
        self.world = world
        self.up, self.author = people.maintainer, people.developer

    def land(self, files, title, body="", message=""):
        """Land a PR as PyTorch does: it is closed, and a commit names it. Returns both."""
        number = self.author.propose(files, title, body=body)
        commit = self.reland(number, files, title, message)
        self.up.close_pull(number)
        return number, commit

    def reland(self, number, files, title, message=""):
        trailer = f"Pull Request resolved: {self.up.pull(number)['html_url']}"
        paragraphs = filter(None, [f"{title} (#{number})", message, trailer])
        return self.up.commit("main", files, "\n\n".join(paragraphs))

    def revert(self, commit, files, title="it"):
        return self.up.commit("main", files, f'Revert "{title}"\n\nThis reverts commit {commit}.')

    def sweep_policy(self, keys="", *, source="upstream", onto=NEW, before=""):
        table = f'[[sweep]]\nname = "fixes"\nfrom = "{source}"\nonto = ["{onto}"]\n{keys}'
        self.world.policy(f"{before}\n{POLICY}{table}")

    def sweep(self):
        self.world.run(PlanSweep(repo=REPO, name="fixes"))

    def row(self):
        return sweeps.of_repo(self.world.service.db, REPO).get("fixes")

    def issue(self):
        (issue,) = (i for i in self.world.maintainer.issues("all") if "sweep:" in i["title"])
        return issue

    def table(self):
        """The tracking issue's state, evidence and command, by the start of each fix's commit."""
        lines = (line[2:-2].split(" | ") for line in self.issue()["body"].splitlines())
        rows = (cells for cells in lines if len(cells) == 4 and "`" in cells[0])
        return Table(
            (fix.split()[0][-12:], (*rest, paste.strip("`"))) for fix, *rest, paste in rows
        )

    def pull_for(self, commit, state="open"):
        (pull,) = (
            pull
            for pull in self.world.maintainer.pulls(state)
            if f"/commit/{commit})" in (pull["body"] or "")
        )
        return pull

    def writes(self):
        """The bot's writes since the sandbox's list of requests was cleared."""
        return [
            (each.method, each.path)
            for each in self.world.bot_requests()
            if each.is_write and not each.path.endswith("/access_tokens")
        ]


class Table(dict):
    def __missing__(self, commit):
        if len(commit) == 12:
            raise KeyError(commit)
        return self[commit[:12]]


@contextmanager
def fork_of_upstream(world):
    """The App is not installed on the upstream, whose history so far is the fork's."""
    history = Path(world.sandbox.repo(REPO).storage.path)
    world.sandbox.add_repo(UPSTREAM, copy_of=history, installed=False)
    world.policy(POLICY)
    with People(world.sandbox, UPSTREAM, world.folder) as people:
        yield Fork(world, people)
