import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.commands import Cancel, CherryPick, Malformed, command_lines, parse
from bot.limits import BODY_CHARS
from bot.names import is_branch_name
from tests.support.reaching import reached, reaching

PIECES = [
    *" ,=.:`'\"#@/-[]<>\\\u2014\u00a0\u200b\u201c\0",
    *("  ", "a", "B", "1", "--onto", "--cancel", "--dry-run", "help", "refs/heads/", "abc1234"),
    *("o/r", "#12", "https://h.test/o/r/pull/3", "t.py", "::", "./", "a" * 40, "www."),
]
STARTS = ["!cherry-pick ", "!cherry-pick --onto ", "!validate ", "!waive ", "!merge", "! cherry"]
MARKUP = ["\n", "\n\n", "\r\n", "> ", "```", "`", "<!--", "-->", "<pre>", "</pre>", "    ", "- "]

tails = st.lists(st.sampled_from(PIECES) | st.just(" ") | st.characters(), max_size=12).map("".join)
branches = st.lists(st.sampled_from([*"aB1/.-, ", "refs/heads/"]), max_size=5).map("".join)
lines = st.builds(str.__add__, st.sampled_from(STARTS), tails) | branches.map(
    "!cherry-pick --onto r{}".format
)
comments = st.lists(lines | st.sampled_from(MARKUP), max_size=10).map("".join)


@reaching(targets=100, malformed=500)
@settings(max_examples=1500)
@given(lines)
def test_a_commands_text_parses_back_to_it(line):
    commands = parse([line])
    if line.startswith(tuple(STARTS[:4])):
        assert len(commands) == 1
    for command in commands:
        assert parse([command.text]) == [command]
        if isinstance(command, CherryPick | Cancel):
            reached("targets", command.targets)
            assert all(is_branch_name(name) for name in command.targets)
        if isinstance(command, Malformed):
            reached("malformed")
            assert command.problem.isprintable()
            assert command.problem.count("`") % 2 == 0


@reaching(commands=100)
@settings(max_examples=300)
@given(comments)
def test_no_comment_holds_a_command_once_it_is_quoted_or_fenced(comment):
    reached("commands", command_lines(comment))
    assert all(
        line.startswith(("!", "? !")) and "\n" not in line for line in command_lines(comment)
    )
    comment = comment.replace("\r\n", "\n").replace("\r", "\n")
    assert command_lines("> " + comment.replace("\n", "\n> ")) == []
    assert command_lines(f"~~~~~~~~\n{comment}\n~~~~~~~~") == []


@pytest.mark.parametrize(
    "piece",
    [
        "[",
        "[a",
        "`",
        "` ``",
        "x<!--",
        "<pre ",
        ">",
        "- ",
        " ",
        "\n",
        "!x\n",
        "-",
        "'",
        "a/",
        "*",
        "@",
        "\n-ca",
        "\n`!x",
    ],
)
def test_the_largest_comment_of_one_repeated_piece_is_read(piece):
    filler = piece * ((BODY_CHARS - 40) // len(piece) // 2)
    assert parse(command_lines(f"!merge\n!cherry-pick {filler}\n\n{filler}"))[0].text == "!merge"


@reaching(valid=25, invalid=25)
@settings(max_examples=200)
@given(st.lists(st.sampled_from([*"ab./-@{~^: *\\", ".lock", "HEAD"]), max_size=5).map("".join))
def test_branch_names_agree_with_git(name):
    valid = subprocess.run(["git", "check-ref-format", f"refs/heads/{name}"]).returncode == 0
    reached("valid" if valid else "invalid")
    assert is_branch_name(name) == (valid and name[0] != "-" and name not in ("HEAD", "@"))
