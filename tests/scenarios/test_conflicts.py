"""Conflicted backports, from the draft PR to its resolution."""

import os
import re
import subprocess

import pytest

from tests.support.people import Special
from tests.support.repos import lines
from tests.support.world import NEW, OLD

FIX = {"a.txt": "fixed\n"}


@pytest.mark.parametrize("depth", ["--single-branch", "--depth=1"])
def test_each_target_has_its_own_outcome_and_the_recipe_works_when_pasted(world, tmp_path, depth):
    world.gpu_policy()
    maintainer = world.maintainer
    maintainer.commit(OLD, {"a.txt": "different\n"})
    maintainer.commit("main", {"unrelated.txt": "not for the release\n"})
    source = world.developer.land(FIX, message="Fix it\n\n# a line that git would drop")
    reply = world.say(maintainer, source, f"!cherry-pick --onto {OLD} nowhere {NEW}")

    pulls = {pull["base"]["ref"]: pull for pull in world.backports()}
    conflicted = pulls[OLD]["number"]
    assert "There is no branch `nowhere`" in reply
    assert (pulls[NEW]["draft"], pulls[OLD]["draft"]) == (False, True)
    assert maintainer.labels(conflicted) == ["pickgate: conflict"]
    marked = maintainer.read(pulls[OLD]["head"]["sha"], "a.txt").decode()
    assert re.fullmatch(r"<{7}.*\ndifferent\n\|{7}.*\none\n={7}\nfixed\n>{7}.*\n", marked)

    url = world.sandbox.clone_url("acme/widgets")
    url = url.replace("//", f"//x-access-token:{world.sandbox.tokens['developer']}@")
    clone = tmp_path / "clone"
    subprocess.run(["git", "clone", "-q", depth, url, clone], check=True)
    env = os.environ | {"GIT_EDITOR": "true", "EMAIL": "d@example.com"}
    env |= {"GIT_AUTHOR_NAME": "d", "GIT_COMMITTER_NAME": "d"}

    def paste(text):
        return subprocess.run(
            ["sh", "-c", text], cwd=clone, env=env, capture_output=True, text=True
        )

    start, finish = re.findall(r"```sh\n(.*?)```", reply, re.DOTALL)
    assert "CONFLICT (content): Merge conflict in a.txt" in paste(start).stdout
    assert paste("git status --porcelain").stdout == "UU a.txt\n"
    assert (clone / ".git/shallow").exists() == (depth == "--depth=1")
    (clone / "a.txt").write_text("different, fixed\n")
    assert paste(f"git add a.txt && git commit --cleanup=scissors && {finish}").returncode == 0
    world.settle()
    assert not maintainer.pull(conflicted)["draft"]
    assert maintainer.labels(conflicted) == []

    maintainer.approve(conflicted)
    world.settle()
    assert maintainer.read(OLD, "a.txt") == b"different, fixed\n"
    message = maintainer.log(OLD)[0]
    assert "# a line that git would drop" in message
    assert f"Cherry-pick of #{source}" in message
    assert "Conflicts:" not in message


def test_markers_keep_the_gate_red_whatever_else_is_green(world):
    world.gpu_policy()
    world.maintainer.commit(NEW, {"a.txt": "different\n"})
    (number,) = world.backport(FIX)
    world.developer.push_to_pull(number, {"b.txt": "unrelated\n"})
    world.maintainer.set_draft(number, False)
    world.maintainer.approve(number)
    world.settle()
    state, words = world.gate(number)
    assert (state, world.merged(number)) == ("failure", False)
    assert "Conflict markers are left in `a.txt`" in words
    assert world.gpu.trees == []


def test_a_conflict_without_markers_blocks_until_a_person_has_settled_it(world):
    world.gpu_policy()
    maintainer = world.maintainer
    adding = maintainer.commit("main", {"new.txt": "new\n"}, "Add new.txt")
    (number,) = world.backport({"new.txt": "newer\n"})
    assert adding[:7] in maintainer.pull(number)["body"]
    maintainer.set_draft(number, False)
    maintainer.commit(NEW, {"c.txt": "moved on\n"})
    world.developer.push_to_pull(number, {}, "Update branch", merge=NEW)
    maintainer.approve(number)
    world.settle()
    assert (world.gate(number)[0], world.merged(number)) == ("failure", False)

    world.developer.push_to_pull(number, {}, "Keep new.txt")
    world.settle()
    state, words = world.gate(number)
    assert state == "pending"
    assert re.search(r"had no markers.*\n\n- `new.txt`", words)
    maintainer.approve(number)
    world.settle()
    assert world.merged(number)


def test_a_submodule_that_both_sides_moved_is_named_with_both_commits(world):
    world.maintainer.commit("main", {"vendor": Special("160000", "1" * 40)})
    world.maintainer.commit(NEW, {"vendor": Special("160000", "2" * 40)}, merge="main")
    (number,) = world.backport({"vendor": Special("160000", "3" * 40)})
    body = world.maintainer.pull(number)["body"]
    assert "2222222" in body and "3333333" in body
    assert world.gate(number)[0] == "failure"


def test_a_resolved_pr_is_labelled_and_shows_each_conflict_beside_its_resolution(world):
    start = "import os\n\nprint(os)\n"
    world.maintainer.commit("main", {"m.py": start})
    world.maintainer.commit(
        NEW, {"m.py": start.replace("os\n", "os\nimport sys\n", 1)}, merge="main"
    )
    (number,) = world.backport({"m.py": "import os\nimport re\n\nprint(os, re)\n"})
    pull = world.maintainer.pull(number)
    assert not pull["draft"]
    assert world.maintainer.labels(number) == ["pickgate: resolved"]
    assert "`m.py`: both sides had changed the imports" in pull["body"]
    assert "import re\nimport sys" in pull["body"]


@pytest.mark.parametrize("others", [0, 30])
def test_a_reply_leads_with_the_resolution_and_names_only_a_small_prerequisite(world, others):
    maintainer = world.maintainer
    maintainer.commit("main", {"m.py": "x = int( 1,2 )\n"})
    maintainer.commit(NEW, {}, merge="main")
    reformatted = {f"f{n}.py": "y = 1\n" for n in range(others)} | {"m.py": "x = int(1, 2)\n"}
    maintainer.commit("main", reformatted, "Reformat")
    source = world.developer.land({"m.py": "x = int(1, 3)\n"})
    reply = world.say(maintainer, source, f"!cherry-pick --onto {NEW}")
    assert "It had conflicts, which are resolved: the branch has" in reply.splitlines()[0]
    body = world.backports()[0]["body"]
    assert ("Reformat" in reply) == ("Reformat" in body.partition("Resolved by")[2]) == (not others)


def test_the_policy_can_refuse_conflicts(world):
    world.policy('[backport]\nconflicts = "refuse"')
    world.maintainer.commit(NEW, {"a.txt": "different\n"})
    reply = world.say(world.maintainer, world.developer.land(FIX), f"!cherry-pick --onto {NEW}")
    assert "conflicts, so no PR was opened" in reply
    assert "git cherry-pick" in reply
    assert world.backports("all") == []


def test_prerequisites_are_named_and_then_brought_along_into_the_same_pr(world):
    maintainer = world.maintainer
    maintainer.commit("main", {"f.txt": lines(20)})
    maintainer.commit(NEW, {}, merge="main")
    needed = world.developer.land({"f.txt": lines(20, l5="first")}, "Prepare")
    source = world.developer.land({"f.txt": lines(20, l5="second")}, "Fix")
    reply = world.say(maintainer, source, f"!cherry-pick --onto {NEW}")
    assert f"(#{needed}, 1 file, 2 lines)" in reply

    reply = world.say(maintainer, source, f"!cherry-pick --onto {NEW} --with-prerequisites")
    (pull,) = world.backports("all")
    assert f"Rebuilt #{pull['number']}" in reply
    assert (pull["draft"], pull["labels"]) == (False, [])
    assert maintainer.read(pull["head"]["sha"], "f.txt").decode() == lines(20, l5="second")
    assert world.gate(pull["number"])[0] == "neutral"


def test_an_untouched_conflicted_pr_is_rebuilt_from_a_neighbours_resolution(world):
    world.gpu_policy()
    world.maintainer.create_branch("release/2.9")
    for branch in (NEW, OLD, "release/2.9"):
        world.maintainer.commit(branch, {"a.txt": "different\n"})
    older, newer, touched = world.backport(FIX, NEW, OLD, "release/2.9")
    theirs = world.developer.push_to_pull(touched, {"b.txt": "work in progress\n"})

    world.developer.push_to_pull(newer, {"a.txt": "different, fixed\n"}, "Resolve")
    world.settle()
    world.maintainer.approve(newer)
    world.settle()

    rebuilt = world.maintainer.pull(older)
    assert world.maintainer.read(rebuilt["head"]["sha"], "a.txt") == b"different, fixed\n"
    assert not rebuilt["draft"]
    assert "`reuse`" in rebuilt["body"] and NEW in rebuilt["body"]
    assert world.maintainer.labels(older) == ["pickgate: resolved"]
    assert world.maintainer.pull(touched)["head"]["sha"] == theirs
    world.maintainer.approve(older)
    world.settle()
    assert world.merged(older)
