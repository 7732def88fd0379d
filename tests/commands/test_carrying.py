import pytest

from bot.commands import Carry, Malformed, command_lines, parse


def read(text):
    (command,) = parse(command_lines(text))
    return command


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("!carry rocm-1 --onto rocm-2", Carry("rocm-1", "rocm-2")),
        ("!Carry `a/1` \u2014onto=refs/heads/b/2.", Carry("a/1", "b/2")),
        ("!carry a --upstream y, x --onto b\n--dry-run", Carry("a", "b", ("x", "y"), dry_run=True)),
    ],
)
def test_a_carry_is_read_as_people_type_it(text, command):
    assert read(text) == command == read(command.text)


@pytest.mark.parametrize(
    "rest", ["", "a", "--onto b", "a --onto b c", "a --onto b --force", "a..c --onto b"]
)
def test_a_carry_that_could_mean_something_else_is_not_run(rest):
    assert isinstance(read(f"!carry {rest}"), Malformed)


def test_a_range_has_two_commits_ids():
    command = read("!cherry-pick up/x@1234567..89abcde --onto rel")
    assert (command.sources[0].start, read(command.text)) == ("1234567", command)
    assert "is not a range" in read("!cherry-pick v1..v2 --onto rel").problem
