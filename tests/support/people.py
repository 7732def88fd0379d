"""People for scenario tests. They reach the sandbox as anybody does: by HTTP and by git."""

import functools
import itertools
import time
from urllib.parse import quote

import httpx
import jwt
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from bot.sandbox.person import Person, Refused, Special

__all__ = ["Character", "People", "Refused", "Special", "app_client", "app_jwt"]

_branch_numbers = itertools.count(1)


class Character(Person):
    def __init__(self, sandbox, login, repo, clone):
        super().__init__(sandbox.url, sandbox.tokens[login], repo, clone, sandbox.now)
        self._sandbox = sandbox

    def propose(self, files, title="Change files", *, base=None, branch=None, message=None, **pull):
        """Push one commit to a new branch and open a PR for it."""
        branch = branch or f"topic-{next(_branch_numbers)}"
        self.commit(branch, files, message or title, start=base)
        return self.open_pull(branch, base, title, **pull)

    def land(self, files, title="Change files", *, method="squash", **options):
        """Propose a change and merge it."""
        number = self.propose(files, title, **options)
        self.merge(number, method)
        return number

    def push_to_pull(self, number, files, message="Change files", **options):
        return self.commit(self.pull(number)["head"]["ref"], files, message, **options)

    def edit_pull(self, number, **fields):
        return self.api("PATCH", f"pulls/{number}", **fields)

    def close_pull(self, number):
        self.edit_pull(number, state="closed")

    def reopen_pull(self, number):
        self.edit_pull(number, state="open")

    def set_draft(self, number, draft):
        name = "convertPullRequestToDraft" if draft else "markPullRequestReadyForReview"
        query = (
            f"mutation($id: ID!) {{ {name}(input: {{pullRequestId: $id}}) {{ clientMutationId }} }}"
        )
        variables = {"id": self.pull(number)["node_id"]}
        answer = self.api("POST", "/graphql", query=query, variables=variables)
        assert "errors" not in answer, answer

    def open_issue(self, title="An issue", **fields):
        return self.api("POST", "issues", title=title, **fields)["number"]

    def issues(self, state="open"):
        listed = self.listing("issues", state=state, direction="asc")
        return [issue for issue in listed if "pull_request" not in issue]

    def edit_comment(self, comment, body):
        self.api("PATCH", f"issues/comments/{comment}", body=body)

    def replies(self, number):
        """What bots have said on an issue or a PR."""
        return [each["body"] for each in self.comments(number) if each["user"]["type"] == "Bot"]

    def reactions(self, comment):
        return [each["content"] for each in self.listing(f"issues/comments/{comment}/reactions")]

    def labels(self, number):
        return [label["name"] for label in self.listing(f"issues/{number}/labels")]

    def unlabel(self, number, label):
        self.api("DELETE", f"issues/{number}/labels/{quote(label, safe='')}")

    def request_changes(self, number, body="Please change this."):
        path = f"pulls/{number}/reviews"
        return self.api("POST", path, event="REQUEST_CHANGES", body=body)["id"]

    def dismiss(self, number, review):
        self.api("PUT", f"pulls/{number}/reviews/{review}/dismissals", message="Dismissed.")

    def set_status(self, number, context, state="success"):
        """Set a status on a PR's head, as an outside CI would."""
        self.api(
            "POST", f"statuses/{self.pull(number)['head']['sha']}", context=context, state=state
        )

    def rerun(self, number, name="pickgate", *, suite=False):
        run = self.check_run(number, name)
        path = f"check-suites/{run['check_suite']['id']}" if suite else f"check-runs/{run['id']}"
        self.api("POST", f"{path}/rerequest")

    def press(self, number, identifier, name="pickgate"):
        run = self.check_run(number, name)
        self._sandbox.press_button(self.repo, run["id"], identifier, self.login)

    def branches(self):
        return [branch["name"] for branch in self.listing("branches")]

    def files(self, ref):
        """Every file's text, by path."""
        tree = self.api("GET", f"git/trees/{self.head(ref)}", recursive=1)["tree"]
        paths = [entry["path"] for entry in tree if entry["mode"].startswith("100")]
        return {path: self.read(ref, path).decode(errors="replace") for path in paths}

    def log(self, ref):
        """Whole commit messages, newest first."""
        return [each["commit"]["message"] for each in self.listing("commits", sha=ref)]


class People:
    """The sandbox's users in one repository: `people.maintainer`, or `people["carol"]`."""

    def __init__(self, sandbox, repo, directory):
        self._sandbox, self._repo = sandbox, repo
        self._clone = directory / f"{repo.replace('/', '+')}.git"
        self._known = {}
        self.maintainer, self.developer = self["maintainer"], self["developer"]
        self.outsider = self["outsider"]

    def __getitem__(self, login):
        if login not in self._known:
            self._known[login] = Character(self._sandbox, login, self._repo, self._clone)
        return self._known[login]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for person in self._known.values():
            person.close()


def app_jwt(sandbox, **claims):
    now = int(time.time())
    defaults = {"iss": str(sandbox.app_id), "iat": now - 60, "exp": now + 500}
    return jwt.encode(defaults | claims, _signing_key(sandbox.private_key), "RS256")


def app_client(sandbox, repo, clone, **narrowing):
    """The App's installation, with the methods of a person."""
    options = {"headers": {"Authorization": f"Bearer {app_jwt(sandbox)}"}, "verify": False}
    with httpx.Client(trust_env=False, **options) as http:
        url = http.get(f"{sandbox.url}/repos/{repo}/installation").json()["access_tokens_url"]
        token = http.post(url, json=narrowing).raise_for_status().json()["token"]
    sandbox.tokens[sandbox.bot_login] = token
    app = Character(sandbox, sandbox.bot_login, repo, clone)
    app._profile = app.api("GET", f"/users/{sandbox.bot_login}")
    return app


@functools.cache
def _signing_key(pem):
    return load_pem_private_key(pem.encode(), None, unsafe_skip_rsa_key_validation=True)
