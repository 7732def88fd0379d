import subprocess
from types import SimpleNamespace

from bot.flows.landing.squashing import squash_message
from bot.git import Commit, Signature

PULL = SimpleNamespace(number=9, title="The PR")


def commit(message, author="ann", parents=("p",)):
    signature = Signature(author, f"{author}@example.com", 0)
    return Commit("sha", "tree", parents, signature, signature, message)


def trailers(message):
    command = ["git", "interpret-trailers", "--parse"]
    return subprocess.check_output(command, input=message, text=True).splitlines()


def test_one_commit_keeps_its_message_and_credits_its_author():
    message = "[ROCm] Fix\n\n# why\n\nCherry-pick of #1\n\nFixes: a\n (folded)\n"
    merge = commit("Merge main", "bob", ("p", "q"))
    assert squash_message([commit(message), merge], PULL, "Cherry-pick of #1") == (
        "[ROCm] Fix (#9)",
        "# why\n\nCherry-pick of #1\n\nFixes: a\n (folded)\nCo-authored-by: ann <ann@example.com>",
    )


def test_git_still_parses_the_trailers_of_several_commits():
    signed = "Signed-off-by: Ann <ann@example.com>"
    commits = [
        commit(f"First\n\nWhy.\n\n{signed}\n(cherry picked from commit {'a' * 40})\n"),
        commit(f"Second\n\n{signed}\nReviewed-by: Bob <bob@example.com>\n", "bob"),
    ]
    title, body = squash_message(commits, PULL, "Cherry-pick of #1")
    assert title == "The PR (#9)"
    assert body.startswith("* First\n\nWhy.\n\n* Second\n\nCherry-pick of #1\n\n")
    assert f"\n(cherry picked from commit {'a' * 40})\n" in body
    assert trailers(f"{title}\n\n{body}") == [
        signed,
        "Reviewed-by: Bob <bob@example.com>",
        "Co-authored-by: ann <ann@example.com>",
        "Co-authored-by: bob <bob@example.com>",
    ]
