from bot.git import Repository
from bot.picking.branches import is_untouched
from tests.support.picks import BOT, picked, released


def test_a_persons_commit_or_amendment_is_noticed(tmp_path):
    history = released(tmp_path)
    history.branch("backport", picked(history, history.commit("Fix", {"c": "1"})).commit)
    history.commit("The target moves on", on="rel")
    ours = history.sha("backport")
    added = history.commit("Mine", on="backport")
    history.git("reset", "--hard", ours)
    history.git("commit", "--amend", "--no-edit")
    with Repository(tmp_path) as repo:
        verdicts = [is_untouched(repo, head, "rel", BOT) for head in (ours, added, "backport")]
    assert verdicts == [True, False, False]
