import pytest

from bot.commands import Decide, Malformed, Revert, SourceRef, command_lines, parse

TWO = SourceRef(number=1), SourceRef("up/stream", 2)
SHA = "1a2b3c4d5e"


@pytest.mark.parametrize(
    ("comment", "command"),
    [
        (
            "!cherry-pick #1, up/stream#2 --onto b a --skip needs #3, which isn't there.",
            Decide(TWO, ("a", "b"), "needs #3, which isn't there."),
        ),
        ("!cherry-pick \u2014skip too risky --onto a", Decide((), ("a",), "too risky")),
        ("!cherry-pick --onto a\n--skip=risky", Decide((), ("a",), "risky")),
        (f"!cherry-pick --onto a --present-as `{SHA}`", Decide((), ("a",), "", SHA)),
        (f"!cherry-pick --onto a --present-as {SHA}, by Ann", Decide((), ("a",), "by Ann", SHA)),
        ("!cherry-pick #1 up/stream#2 --onto a --take-back", Decide(TWO, ("a",), takes_back=True)),
        ("!revert it hangs, see #12", Revert("it hangs, see #12")),
        ("!Revert it hangs --onto b, a", Revert("it hangs", ("a", "b"))),
        ("!revert --onto rel it hangs", Revert("it hangs", ("rel",))),
        (
            "!revert --onto rel/2.1 rel/2.0 gfx942 hangs",
            Revert("gfx942 hangs", ("rel/2.0", "rel/2.1")),
        ),
    ],
)
def test_a_decision_is_read_as_people_type_it_and_its_text_reads_the_same(comment, command):
    assert parse(command_lines(comment)) == parse([command.text]) == [command]


@pytest.mark.parametrize(
    ("comment", "problem"),
    [
        ("!cherry-pick --onto a --skip", "needs a reason"),
        ("!cherry-pick #1 --skip risky", "Name the branches"),
        ("!cherry-pick --onto a --skip risky --dry-run", "no other option"),
        ("!cherry-pick --dry-run --onto a --skip risky", "no other option"),
        ("!cherry-pick --onto a,--skip", "a word of its own"),
        ("!cherry-pick --onto a --present-as #3", "the commit"),
        (f"!cherry-pick --onto a b --present-as {SHA}", "one branch"),
        ("!cherry-pick --onto a --take-back #3", "takes nothing after it"),
        ("!cherry-pick --onto a --skip " + "x" * 1001, "at most 1000"),
        ("!revert", "needs a reason"),
        ("!revert --onto a", "needs a reason"),
        ("!revert it hangs --onto", "at least one branch"),
        ("!revert it hangs --dry-run", "does not take"),
    ],
)
def test_a_doubtful_decision_is_not_run(comment, problem):
    (command,) = parse(command_lines(comment))
    assert isinstance(command, Malformed)
    assert problem in command.problem


def test_a_policy_whose_word_is_revert_keeps_it():
    assert parse(["!revert --onto a"], "revert")[0].targets == ("a",)
    assert not isinstance(parse(["!revert --onto a"], "revert")[0], Revert)
