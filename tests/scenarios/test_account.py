"""What the check tells an approver about a backport, and what a resolver does to one."""

import sys

from tests.support.resolvers import BASE, FIX, RESOLVED, RESOLVES, TARGET, program
from tests.support.world import NEW

LOCKS = "def work(job):\n    job.start()\n    return job\n"
FIXED = LOCKS.replace("    return", "    job.take_lock()\n    job.flush_cache()\n    return")
OTHER = LOCKS.replace("    return", "    job.count()\n    return")


def diverge(world, base, target):
    world.maintainer.commit("main", {"m.py": base})
    world.maintainer.commit(NEW, {"m.py": target}, merge="main")


def test_the_approver_sees_the_call_that_a_resolution_left_out_and_why(world):
    world.gpu_policy()
    diverge(world, LOCKS, OTHER)
    (number,) = world.backport({"m.py": FIXED})
    assert "source" not in world.gate(number)[1]

    whole = OTHER.replace("    return", "    job.take_lock()\n    job.flush_cache()\n    return")
    world.developer.push_to_pull(number, {"m.py": whole})
    world.settle()
    assert "Identical to the source." in world.gate(number)[1]

    message = "Drop the flush\n\nBackport-note: 2.11 has no cache, @team"
    world.developer.push_to_pull(
        number, {"m.py": whole.replace("    job.flush_cache()\n", "")}, message
    )
    world.settle()
    words = world.gate(number)[1]
    assert "`m.py`, line 3: left out" in words and "```diff\n+    job.flush_cache()\n```" in words
    assert "2.11 has no cache" in words and "@team" not in words
    world.maintainer.approve(number)
    world.settle()
    assert "\nBackport-note: 2.11 has no cache" in world.maintainer.log(NEW)[0]


def test_a_clean_pick_is_warned_of_and_a_persons_own_backport_is_compared_too(world):
    world.gpu_policy()
    world.maintainer.commit("main", {"new.py": "x = 1\n"})
    (number,) = world.backport({"use.py": "import new\n"})
    state, words = world.gate(number)
    assert state == "pending" and "Identical to the source." in words
    assert "- `use.py`: It imports new, which the target does not have." in words

    source = world.developer.land({"a.txt": "fixed\n"})
    fix = world.maintainer.pull(source)["merge_commit_sha"]
    files = {"a.txt": "fixed\n", "b.txt": "smuggled\n"}
    for told in (
        {"message": f"Fix\n\n(cherry picked from commit {fix})"},
        {"body": f"Cherry-pick of #{source}"},
    ):
        theirs = world.developer.propose(files, "Backport", base=NEW, **told)
        world.settle()
        words = world.gate(theirs)[1]
        assert f"names {fix} as its source" in words and "`b.txt`, line 1: added" in words
    plain = world.developer.propose({"c.txt": "no backport\n"}, base=NEW)
    world.settle()
    assert "source" not in world.gate(plain)[1]


def with_a_resolver(world, folder, code):
    check = "import m; got = m.total(1.5, 1); assert got == 2, f'total gave {got}'"
    world.policy(
        f'[backport]\nresolver = ["{program(folder, code)}"]\n'
        f'[[gate.validation]]\nname = "unit"\ncommand = ["{sys.executable}", "-c", "{check}"]\n'
    )
    diverge(world, BASE, TARGET)
    (number,) = world.backport({"m.py": FIX})
    return number


def test_a_resolver_gets_one_more_try_with_the_log_and_needs_an_approval(world, tmp_path):
    code = f"if 'total gave 2.5' in brief:\n    {RESOLVES}\nelse:\n    take(2)"
    number = with_a_resolver(world, tmp_path, code)

    def is_mended():
        return (
            world.maintainer.read(world.maintainer.pull(number)["head"]["sha"], "m.py")
            == RESOLVED.encode()
        )

    world.until(is_mended)
    world.settle()
    pull, (state, words) = world.maintainer.pull(number), world.gate(number)
    assert (pull["draft"], pull["merged"], state) == (False, False, "pending")
    assert world.maintainer.labels(number) == ["pickgate: resolved by a program"]
    assert "Resolved by the program `my-agent`" in pull["body"]
    assert "0 of the 1 needed" in words and "+    return int(a + b)" in words
    assert "proven" not in words + pull["body"]
    world.maintainer.approve(number)
    world.settle()
    assert world.maintainer.log(NEW)[0].count("Conflicts-resolved-by: my-agent") == 1
    assert not any(world.settings.data_dir.glob("resolver/*/runs/*"))


def test_a_resolver_that_keeps_failing_has_two_tries(world, tmp_path):
    tries = tmp_path / "tries"
    code = f"open({str(tries)!r}, 'a').write('x'); take(2); edit('a + b', 'a + b + 1')"
    number = with_a_resolver(world, tmp_path, code)
    world.until(lambda: "a + b + 1 + 1" in world.gate(number)[1])
    world.settle()
    world.periodic_look()
    assert (world.gate(number)[0], tries.read_text()) == ("failure", "xx")


def test_a_slow_resolver_holds_up_no_command_and_may_decline(world, tmp_path):
    go = tmp_path / "go"
    code = f"while not Path({str(go)!r}).exists(): time.sleep(0.05)\nsys.exit('ask @somebody')"
    number = with_a_resolver(world, tmp_path, code)
    assert world.backport({"b.txt": "meanwhile\n"})
    go.touch()
    (said,) = world.until(lambda: world.maintainer.replies(number))
    assert "It declined, and said: ask" in said and "@somebody" not in said
    world.periodic_look()
    assert world.maintainer.labels(number) == ["pickgate: conflict"]
    assert len(world.maintainer.replies(number)) == 1
