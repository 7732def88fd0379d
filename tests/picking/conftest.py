from dataclasses import dataclass

import pytest

from bot.git import Entry, Repository, decode, encode
from bot.git.repository import create_bare
from bot.model import Change
from bot.picking.pick import pick
from bot.picking.resolve import Settled, resolve
from tests.support.picks import BOT


@dataclass
class Result:
    repo: Repository
    settled: Settled
    conflicted: bool

    @property
    def rules(self):
        return {name for one in self.settled.resolutions for name in one.rule.split(", ")}

    @property
    def declined(self):
        return bool(self.settled.remaining) and not self.settled.resolutions

    def read(self, path):
        data = self.repo.read_file(self.settled.tree, path)
        return None if data is None else decode(data)


class Picks:
    """Picks `source` from a branch that went fork, base, source onto one that went fork, target."""

    def __init__(self, repo):
        self.repo = repo

    def tree(self, files):
        entries = {
            path: text if isinstance(text, Entry) else Entry("100644", self._blob(text))
            for path, text in files.items()
        }
        return self.repo.edit_tree(self.repo.empty_tree, entries)

    def commit(self, files, *parents):
        tree = self.tree(files)
        return self.repo.commit_tree(tree, parents, f"{tree}\n", BOT, BOT)

    def _blob(self, text):
        return self.repo.write_blob(encode(text))

    def branches(self, base, target, source, fork=None):
        """The fix, and the target's tip."""
        start = self.commit(base if fork is None else fork)
        return self.commit(source, self.commit(base, start)), self.commit(target, start)

    def pick(self, *sides, fork=None, **options):
        fix, onto = self.branches(*sides, fork)
        return pick(self.repo, [Change((fix,))], onto, committer=BOT, **options)

    def trees(self, base, target, source, fork=None):
        fix, onto = self.branches(base, target, source, fork)
        commit = self.repo.commit(fix)
        tree = self.repo.tree_of(onto)
        merge = self.repo.apply(commit, tree)
        settled = resolve(self.repo, commit, tree, merge, onto)
        return Result(self.repo, settled, bool(merge.conflicts))

    def file(self, path, base, target, source, fork=None, others=None):
        texts = (base, target, source, base if fork is None else fork)
        return self.trees(*({**(others or {}), path: text} for text in texts))


@pytest.fixture(scope="module")
def picks(tmp_path_factory):
    path = tmp_path_factory.mktemp("resolve")
    create_bare(path)
    with Repository(path) as repo:
        yield Picks(repo)
