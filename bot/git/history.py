"""Questions about thousands of commits at once, answered without parsing each of them."""

import sys
from collections.abc import Iterator, Sequence

from bot.git.process import decode
from bot.git.repository import Repository
from bot.model import CommitId


def commit_ids(
    repo: Repository,
    tip: CommitId,
    exclude: Sequence[CommitId] = (),
    *,
    limit: int,
    since: int | None = None,
    paths: Sequence[str] = (),
) -> list[CommitId]:
    """List the commits of `tip` that none of `exclude` has, newest first."""
    options = [f"--max-count={limit}", *([f"--max-age={max(since, 0)}"] if since else [])]
    listed = repo.git.text("rev-list", *options, tip, *(f"^{sha}" for sha in exclude), "--", *paths)
    # The lists of several branches are mostly the same ids, which then take their memory once.
    return [CommitId(sys.intern(sha)) for sha in listed.split()]


def messages_of(repo: Repository, commits: Sequence[CommitId]) -> Iterator[tuple[CommitId, bytes]]:
    asked = ("rev-list", "--no-walk=unsorted", "--no-commit-header", "--format=%H%B%x00", "--stdin")
    done = repo.git.run(*asked, stdin="".join(f"{sha}\n" for sha in commits).encode())
    length = len(repo.empty_tree)
    for record in done.stdout.split(b"\0\n")[:-1]:
        yield CommitId(sys.intern(record[:length].decode())), record[length:]


def common_ancestor(repo: Repository, commits: Sequence[CommitId]) -> CommitId | None:
    done = repo.git.run("merge-base", "--octopus", *commits, ok=(0, 1))
    return CommitId(done.stdout.decode().strip()) or None


def independent(repo: Repository, commits: Sequence[CommitId]) -> list[CommitId]:
    """Leave out the commits that are in the history of another."""
    listed = repo.git.text("merge-base", "--independent", *commits).split() if commits else []
    return [sha for sha in dict.fromkeys(commits) if sha in listed]


def file_paths(repo: Repository, tree: str) -> list[str]:
    return decode(repo.git.run("ls-tree", "-r", "-z", "--name-only", tree).stdout).split("\0")[:-1]


def tags(
    repo: Repository, prefix: str, *, within: CommitId, containing: CommitId | None = None
) -> dict[str, CommitId]:
    """List the tags in the history of `within`, in the order of their commits' dates."""
    fields = "%(objectname)%09%(committerdate:unix)%09%(*objectname)%09%(*committerdate:unix)"
    filters = [f"--merged={within}", *([f"--contains={containing}"] if containing else [])]
    rows = repo.git.text(
        "for-each-ref", "--sort=creatordate", f"--format=%(refname)%09{fields}", *filters, prefix
    )
    found = []
    for row in filter(None, rows.split("\n")):
        ref, sha, time, tagged, tagged_time = row.split("\t")
        found.append((int(tagged_time or time or 0), ref.removeprefix(prefix), tagged or sha))
    found.sort(key=lambda tag: tag[0])
    return {name: CommitId(sha) for _, name, sha in found}
