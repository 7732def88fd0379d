import pytest

from bot.git import Repository
from bot.model import Person
from bot.picking.carrying import plans
from bot.picking.carrying.carry import carry
from bot.picking.carrying.keeping import Shelf
from bot.picking.carrying.values import Order, carry_branch, plan_branch
from bot.picking.ledger.decisions import Decisions
from tests.support.repos import History, lines

BOT = Person("pickgate", "bot@example.com")


class Fork(History):
    """`old` and `new` are cut from `main`, which has the files a, b and c."""

    def __init__(self, path):
        super().__init__(path)
        self.commit("Start", {name: lines() for name in "abc"})
        self.branch("old")
        self.branch("new")

    def carry(self, old="old", new="new", *, edit=None, upstream=(), decisions=()):
        """Run a carry, and move its branches. `edit` changes the plan's text first."""
        self.git("switch", "--quiet", "--detach")
        with Repository(self.path) as repo:
            branches = repo.branches()
            histories = tuple(branches[name] for name in upstream)
            order = Order(
                old, branches[old], new, branches[new], BOT, histories, Decisions(decisions)
            )
            shelf = Shelf(repo, new, branches.get(plan_branch(new)))
            heads = list(filter(None, [branches.get(carry_branch(new))]))
            text = edit and edit(shelf.text().decode()).encode()
            edited = shelf.read(text, "the plan", shelf.record()) if edit else None
            self.made = made = carry(repo, order, shelf, heads, branches, edited=edited)
            repo.update_ref(f"refs/heads/{plan_branch(new)}", made.plan_tip)
            repo.update_ref(f"refs/heads/{carry_branch(new)}", made.head)
        self.reasons = {row.patch.source.subject: row.reason for row in made.rows}
        self.plan = plans.render(made.plan).decode()
        return [(row.patch.source.subject, row.state.value) for row in made.rows]

    def resolve(self, patch, files, *options, new="new"):
        """Do what the recipe says: pick a patch onto the carry's branch, mend it, and commit."""
        self.switch(carry_branch(new))
        assert self.run("cherry-pick", *(options or ["-x"]), patch, check=False).returncode
        for name, text in files.items():
            (self.path / name).write_text(text)
        self.git("commit", "--all", "--no-edit", "--cleanup=strip", "--allow-empty")
        return self.sha()

    def subjects(self, new="new"):
        return self.git("log", "--reverse", "--format=%s", f"{new}..{carry_branch(new)}").split(
            "\n"
        )

    def file(self, name, new="new"):
        return self.read(carry_branch(new), name)


@pytest.fixture
def fork(tmp_path):
    return Fork(tmp_path / "fork")
