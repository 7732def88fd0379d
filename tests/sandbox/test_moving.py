"""A repository that is renamed or transferred."""

import pytest

from bot.sandbox.storage import SandboxError
from tests.sandbox.helpers import REPO, sent
from tests.support.people import Refused


def test_the_old_name_redirects_until_another_repository_takes_it(sandbox, people):
    maintainer, number = people.maintainer, sandbox.repo(REPO).id
    assert maintainer.api("PATCH", "", name="gadgets")["full_name"] == "acme/gadgets"
    (event,) = sent(sandbox, "repository.renamed")
    assert event["changes"] == {"repository": {"name": {"from": "widgets"}}}

    for method, status in (("GET", 301), ("POST", 307)):
        moved = maintainer.http.request(method, f"/repos/{REPO}/pulls?a=b")
        onward = f"{sandbox.url}/repositories/{number}/pulls?a=b"
        assert (moved.status_code, moved.headers["location"]) == (status, onward)
    pull = maintainer.pull(maintainer.propose({"a.txt": "two\n"}))
    assert pull["base"]["repo"]["full_name"] == "acme/gadgets"

    sandbox.add_repo(REPO)
    assert maintainer.pulls() == []
    with pytest.raises(SandboxError, match="exists already"):
        sandbox.rename("acme/gadgets", "Widgets")


def test_a_transfer_takes_the_repository_to_another_installation(sandbox, app):
    app.open_issue()
    assert sandbox.transfer(REPO, "umbrella") == "umbrella/widgets"
    (event,) = sent(sandbox, "repository.transferred")
    assert event["installation"]["id"] == sandbox.app.installations["umbrella"].id
    assert event["changes"]["owner"]["from"]["user"]["login"] == "acme"
    with pytest.raises(Refused, match="403"):
        app.open_issue()
