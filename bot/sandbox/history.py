"""PRs that exist only as commits in a copied history are served as merged PRs."""

import re

from bot.sandbox.records import Issue, Pull, Repo, User
from bot.sandbox.storage import HEADS, Signature
from bot.sandbox.world import World

_LANDING = re.compile(r"^Merge pull request #([0-9]{1,9})\b|\(#([0-9]{1,9})\)\s*$")


def landings(repo: Repo) -> dict[int, str]:
    """For each number the oldest commit, since later ones are picks that kept its subject."""
    if repo.history is None:
        repo.history = {}
        tips = "".join(f"{sha}\n" for ref, sha in repo.copied_refs.items() if ref.startswith(HEADS))
        log = ("log", "--stdin", "--format=%H %s", "--fixed-strings", "--grep=#")
        for line in repo.storage.git(*log, stdin=tips.encode()).split("\n") if tips else ():
            if match := _LANDING.search(line[41:]):
                repo.history[int(match[1] or match[2])] = line[:40]
    return repo.history


def find_issue(world: World, repo: Repo, number: int) -> Issue | None:
    if number not in repo.issues and (sha := landings(repo).get(number)):
        repo.issues[number] = _revive(world, repo, number, sha)
    return repo.issues.get(number)


def pull_landed_as(world: World, repo: Repo, sha: str) -> None:
    """Serve the PR that this commit's subject names, if there is one."""
    if match := _LANDING.search(repo.storage.commit(sha).subject):
        find_issue(world, repo, int(match[1] or match[2]))


def _author(world: World, signature: Signature) -> User:
    known = next((user for user in [*world.users.values()] if user.email == signature.email), None)
    if known:
        return known
    login = re.sub(r"[^A-Za-z0-9]+", "-", signature.email.partition("@")[0].split("+")[-1])
    login = login.strip("-") or "contributor"
    # A namesake must not inherit somebody's permissions.
    user = world.account(f"{login}-{world.next_id()}" if login.lower() in world.users else login)
    user.name, user.email = signature.name, signature.email
    return user


def _base(repo: Repo, sha: str) -> str:
    listing = repo.storage.git("for-each-ref", "--format=%(refname)", "--contains", sha, HEADS)
    branches = [ref.removeprefix(HEADS) for ref in listing.split() if ref in repo.copied_refs]
    return repo.default_branch if repo.default_branch in branches or not branches else branches[0]


def _revive(world: World, repo: Repo, number: int, sha: str) -> Pull:
    storage = repo.storage
    landed = storage.commit(sha)
    subject, _, body = landed.message.partition("\n")
    title, body = re.sub(rf"\s*\(#{number}\)\s*$", "", subject), body.strip()
    if subject.startswith("Merge pull request #") and body:
        title, _, body = body.partition("\n")
    ref = f"refs/pull/{number}/head"
    head = storage.refs.get(ref) or next(iter(landed.parents[1:]), None)
    if head is None:
        # The squashed commits are gone, so one commit with the same change stands for them.
        message = f"{title}\n\n{body}".strip() + "\n"
        parents = list(landed.parents)
        head = storage.write_commit(landed.tree, parents, message, landed.author, landed.author)
    storage.write_ref(ref, head)
    author = _author(world, storage.commit(head).author)
    return Pull(
        id=world.next_id(),
        repo=repo,
        number=number,
        title=title,
        body=body.strip() or None,
        user=author,
        created=landed.author.time,
        updated=landed.committer.time,
        closed=landed.committer.time,
        head_repo=repo,
        head=f"pull-{number}",
        head_sha=head,
        base=_base(repo, sha),
        base_sha=landed.parents[0] if landed.parents else head,
        merged_by=author,
        merge_commit=sha,
    )
