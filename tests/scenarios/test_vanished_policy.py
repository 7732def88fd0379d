"""GitHub takes a neutral check for a pass, so a policy that vanishes must not open the gate."""

from tests.support.world import NEW, REPO

OWN = ".github/pickgate.toml"
POLICY = '[[gate.validation]]\nname = "unit"\ncommand = ["false"]\n'
REPORT_ONLY = '[gate]\nmode = "report"\n'


def gate_after_a_look(world, number):
    world.periodic_look()
    return world.gate(number)


def test_the_gate_stays_closed_without_the_operators_policy(world):
    file = world.settings.policy_dir / f"{REPO}.toml"
    world.policy("")
    (number,) = world.backport({"a.txt": "fixed\n"})
    assert world.gate(number)[0] == "neutral", "it has never had a policy"
    policy = f'[backport]\ncommand = "backport"\n{POLICY}'
    world.policy(policy)
    assert gate_after_a_look(world, number)[0] == "failure"

    for nothing in (b"", "\r\n".encode("utf-16"), b"# Our policy\n"):
        file.write_bytes(nothing)
        state, words = gate_after_a_look(world, number)
        assert (state, f"{REPO}.toml: is empty" in words) == ("failure", True)
    file.unlink()
    reply = world.say(world.maintainer, 1, f"!backport --onto {NEW}")
    assert "is missing from the operator's policy folder" in reply

    # A policy that the repository's writers chose does not slip into the operator's place.
    world.maintainer.commit("main", {OWN: REPORT_ONLY})
    world.maintainer.approve(number)
    state, words = gate_after_a_look(world, number)
    assert (state, "only if it has the same text" in words) == ("failure", True)

    world.maintainer.commit("main", {OWN: policy})
    state, words = gate_after_a_look(world, number)
    assert (state, "`unit`" in words, "operator" in words) == ("failure", True, False)


def test_the_gate_stays_closed_without_the_repositorys_policy_until_it_is_switched_off(world):
    world.maintainer.commit("main", {OWN: POLICY})
    (number,) = world.backport({"a.txt": "fixed\n"})
    removal = world.developer.propose({OWN: None})
    world.settle()
    assert world.gate(removal, "pickgate policy")[0] == "failure"

    world.maintainer.merge(removal)
    world.settle()
    state, words = world.gate(number)
    assert (state, f"{OWN}: is missing" in words) == ("failure", True)
    assert 'mode = "report"' in words

    world.maintainer.commit("main", {OWN: REPORT_ONLY})
    world.settle()
    assert world.gate(number)[0] == "neutral"
