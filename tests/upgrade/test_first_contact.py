"""The first release knew repositories only by name, and stored nothing about their policies."""

from contextlib import ExitStack, closing

import pytest

from bot.flows.context import Bot, Context
from bot.github import App, NotInstalled
from bot.policy import PolicyError
from bot.sandbox import Sandbox
from bot.store.database import Database
from tests.upgrade.restoring import RELEASES, REPO, Capture


@pytest.fixture
def upgraded(tmp_path):
    """A sandbox, and a function that upgrades the first release's database and returns the bot."""
    url = f"sqlite:///{tmp_path}/pickgate.sqlite"
    with ExitStack() as stack:
        sandbox = stack.enter_context(Sandbox(tmp_path / "github"))
        Capture(RELEASES[0], url).restore(sandbox, tmp_path)
        db = stack.enter_context(closing(Database(url)))
        app = stack.enter_context(App(sandbox.url, sandbox.app_id, sandbox.private_key, 0))

        def start(*statements):
            with db.write() as session:
                for statement in statements:
                    session.connection().exec_driver_sql(statement)
            db.migrate()
            return Bot(db, app, tmp_path, tmp_path / "policies")

        yield sandbox, start


def test_a_private_repository_that_was_transferred_meanwhile_keeps_its_key(upgraded):
    sandbox, start = upgraded
    sandbox.add_repo("acme/other")
    sandbox.repo(REPO).private = True
    name = sandbox.transfer(REPO, "umbrella")
    keys = {info.full_name: key for key, info in start().directory.refresh()}
    assert keys == {name: REPO, "acme/other": "acme/other"}


def test_a_repository_that_was_made_meanwhile_under_the_old_name_gets_no_rows(upgraded):
    sandbox, start = upgraded
    sandbox.rename(REPO, "gadgets")
    sandbox.advance(600)
    sandbox.add_repo(REPO)
    directory = start().directory
    assert REPO not in [key for key, _ in directory.refresh()]
    with pytest.raises(NotInstalled):
        directory.key_for(REPO)


@pytest.mark.parametrize("had_one", [True, False])
def test_a_policy_that_was_lost_in_the_upgrade_is_missed(upgraded, tmp_path, had_one):
    _, start = upgraded
    (tmp_path / f"policies/{REPO}.toml").unlink()
    # This digest is what the first release's `policy_digest` gives without a policy.
    no_policy = "UPDATE pulls SET policy = '4072480c56ac3ae172cf029cd8d7b475'"
    bot = start("DELETE FROM runs", "DELETE FROM sweeps", *([] if had_one else [no_policy]))
    with Context(bot, bot.directory.key_for(REPO)) as ctx:
        if had_one:
            with pytest.raises(PolicyError, match="has had a policy"):
                ctx.policy  # noqa: B018
        else:
            assert ctx.never_had_a_policy
