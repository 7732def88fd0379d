"""A short, seeded run of the soak, and proof that its audit can fail."""

import tempfile
from pathlib import Path

import pytest

from benchmarks.soak import plan
from benchmarks.soak.plan import GATED, Fate
from benchmarks.soak.run import Soak
from tests.support.people import app_client


@pytest.fixture
def folder():
    """PostgreSQL may run as another user, to whom pytest's own folders are closed."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o711)
        yield Path(name)


@pytest.mark.soak
@pytest.mark.timeout(900)
@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_nothing_is_lost_doubled_or_wrongly_merged(folder, request, database):
    if on_postgres := database == "postgresql":
        request.getfixturevalue("postgres")
    commands = plan.mixed(36, seed=1)
    with Soak(folder, commands, postgres=on_postgres, seed=1, short=True) as soak:
        result = soak.run(600)
        assert result.problems == []
        assert result.counts["replies"] == 36
        assert result.counts["gated"] > result.counts["merged"] > 0
        assert result.counts["inside a batch"] > 0
        assert result.faults["kill"] == 2

        spoil(soak)
        problems = "\n".join(soak.audit().problems)
    for words in ("0 replies", "2 replies", "2 PRs", "passed no validation", "unapproved head"):
        assert words in problems


def spoil(soak):
    lost, doubled, *_ = (c for c in soak.commands if c.wanted and c.targets[0] in plan.PLAIN)
    for command in (lost, doubled):
        repo, source = command.fix.repo, command.fix.number
        bot = app_client(soak.sandbox, repo, soak.ledger.with_name("clone"))
        (reply,) = (c for c in bot.comments(source) if command.is_answered_by(c["body"]))
        if command is lost:
            bot.api("DELETE", f"issues/comments/{reply['id']}")
        else:
            bot.comment(source, reply["body"])
            bot.commit("again", {command.fix.path: "Again.\n"}, start=command.targets[0])
            bot.open_pull("again", command.targets[0], body=f"Cherry-pick of #{source}")
        bot.close()
    fix = next(c.fix for c in soak.commands if c.fix.fate is Fate.OLD_HEAD_APPROVED)
    maintainer = soak.people[fix.repo].maintainer
    (pull,) = (p for p in maintainer.pulls(base=GATED) if f"#{fix.number}\n" in p["body"])
    maintainer.commit(GATED, {"untested": "\n"})
    maintainer.merge(pull["number"])
