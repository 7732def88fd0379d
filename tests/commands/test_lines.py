import subprocess
import sys

import pytest

from bot.commands import Malformed, Merge, Unclear, command_lines, parse
from bot.limits import BODY_CHARS

LINE = "!cherry-pick --onto a"


@pytest.mark.parametrize(
    "comment",
    [
        "{}",
        "   {}  ",
        "\ufeff{}\u200b",
        "\u00a0{}",
        "Thanks!\n{}\nand more",
        "Thanks!\r\n{}\r\nand more\r\n",
        "one\r{}\rtwo",
        "> they wrote\n\n{}",
        "{}\n> they wrote\n> !merge",
        "```\n!merge\n```\n{}",
        "<!-- note -->\n{}",
        "{} <!-- and not b -->",
        "text <!-- never closed\n{}",
        "write `<!--` first\n{}\nand `-->` last",
        "write `<pre>` first\n\n{}",
        "a lone ` tick\n{}",
        "an escaped \\` tick\n{}\nand a ` tick",
        "a ` tick\n\n{}\n\nanother ` tick",
        "- an item\n{}",
        "{}\n---",
        '<img src="screenshot.png">\n{}',
        "<details>\n\n{}\n\n</details>",
        "<pre>x</pre>\n{}",
        "![picture](x.png)\n{}",
        "**{}**",
        "_{}_",
        "***{}***.",
        "@pickgate {}",
        "@Acme-Pickgate[bot], {}",
        "@pickgate **{}**",
        "{}\n-Ann",
        "{}\n-- Cancelot",
        "{}\n- help is welcome",
        "{}\nneeded for #1",
        "{}\n\n#1",
        "{}\nI tried a dry run, and `--dry-run` was fine.",
        "{}\n> --dry-run",
        "{}\n```\n--dry-run\n```",
    ],
)
def test_a_command_is_found_among_other_text(comment):
    assert command_lines(comment.format(LINE)) == [LINE]


@pytest.mark.parametrize(
    "comment",
    [
        "> {}",
        ">> {}",
        "```\n{}\n```",
        "```sh\r\n{}\r\n```",
        "~~~\n{}\n~~~",
        "````\n```\n{}\n```\n````",
        "```\nnever closed\n{}",
        "- item\n  ```\n  {}\n  ```",
        "text\n\n    {}",
        "\t{}",
        "Use `{}` for that.",
        "`{}` does nothing here",
        "**{}** is the way",
        "- write {} there",
        "@ann try {}",
        "~~{}~~",
        "> `{}`",
        "> - {}",
        "- > {}",
        "> one\n> {}",
        "```\n- {}\n```",
        "- \\{}",
        "run `\n{}\n` like so",
        "<!-- {} -->",
        "<!--\n{}\n-->",
        "<!--\n\n{}\n\n-->",
        "<!--\nnever closed\n\n{}",
        "text <!--\n{}\n--> text",
        "<div><!--\n\n{}\n\n--></div>",
        "<pre>\n{}\n</pre>",
        "<code>\n\n{}\n\n</code>",
        "<code>x</code>{}",
        '<BLOCKQUOTE class="x"><blockquote></blockquote>\n\n{}\n\n</blockquote>',
        "please {}",
        "text\u2028{}",
    ],
)
def test_a_quoted_or_hidden_command_is_ignored(comment):
    assert command_lines(comment.format(LINE)) == []


@pytest.mark.parametrize("mark", ["\uff01", "\ufe57"])
def test_a_wide_exclamation_mark_is_one(mark):
    assert command_lines(LINE.replace("!", mark)) == [LINE]


@pytest.mark.parametrize(
    "comment",
    [
        "`{}`",
        "`` {} ``.",
        "```{}```",
        "**`{}`**",
        "\u201c{}\u201d",
        "Please run:\n`{}`\nThanks",
        "- {}",
        "* `{}`",
        "1. **{}**",
        "- [x] {}",
        "## {}",
        "@ann {}",
        "@pickgate `{}`",
        "> GitHub shows the next line inside this quote\n{}",
        "`!cherry-pick` --onto a",
        "**!cherry-pick** --onto a",
        "cherry-pick --onto a",
        "/cherry-pick --onto a",
        "@pickgate cherry-pick --onto a",
    ],
)
def test_a_line_that_is_only_a_command_but_may_be_an_example_is_unclear(comment):
    assert parse(command_lines(comment.format(LINE))) == [Unclear((LINE,))]


@pytest.mark.parametrize(
    "comment",
    ["`!important`", "- !rebase", "rebase --onto a", "@pickgate thanks", "@pickgate merge is slow"],
)
def test_what_only_resembles_a_command_is_left_alone(comment):
    assert parse(command_lines(comment)) == []


def test_one_hint_covers_a_list_and_leaves_out_what_runs():
    listed = "".join(f"- !cherry-pick --onto b{number}\n" for number in range(30))
    run, unclear = parse(command_lines(f"!merge\n\n`!merge`\n\n@pickgate validate\n\n{listed}"))
    assert (run, unclear.commands[:2]) == (Merge(), ("!validate", "!cherry-pick --onto b0"))
    assert parse(unclear.text.split("\n")) == [unclear]


@pytest.mark.parametrize(
    ("comment", "meant"),
    [
        ("{}\n--dry-run", "{} --dry-run"),
        ("{}\r\n  \u2014dry-run\r\nThanks", "{} --dry-run"),
        ("{}\n\n`--dry-run`", "{} --dry-run"),
        ("{}\n- --dry-run\n- --with-prerequisites", "{} --with-prerequisites --dry-run"),
        ("**{}**\n--dry-run", "{} --dry-run"),
        ("{} \\\n  b", "{} b"),
        ("!cherry-pick\n--onto a", "{}"),
        ("{}\n--cancel", "!cherry-pick --cancel --onto a"),
        ("!validate\n- a.py\n- `b.py::test`\n\nThanks", "!validate a.py b.py::test"),
        ("!merge\n--urgent", "!merge --urgent"),
    ],
)
def test_a_command_goes_on_in_the_next_lines(comment, meant):
    [command] = parse(command_lines(comment.format(LINE)))
    assert (command.text, isinstance(command, Malformed)) == (meant.format(LINE), False)


@pytest.mark.parametrize(
    ("comment", "asked"),
    [
        ("{}\n--dryrun", "Did you mean `--dry-run`"),
        ("{}\n--dry-run please", "`please` is not"),
        ("{}\n(dry run)", "Is `(dry run)`, further down"),
        ("{}\nThanks!\n--dry-run", "Is `--dry-run`, further down"),
        ("{}\n#1 #2", "Is `#1 #2`, further down"),
        ("{},\nrelease/2.10", "Is `release/2.10`, further down"),
        ("!merge\n--dry-run", "takes nothing"),
    ],
)
def test_a_line_that_may_belong_to_a_command_stops_it(comment, asked):
    [command] = parse(command_lines(comment.format(LINE)))
    assert asked in command.problem
    assert parse([command.text]) == [command]


def test_code_spans_within_a_command_are_kept():
    assert command_lines("!waive `a<b` flaky") == ["!waive `a<b` flaky"]


def test_an_oversized_comment_never_gives_half_a_line():
    comment = "!merge\n" + "x" * (BODY_CHARS - 30) + f"\n{LINE} release/2.11 --dry-run"
    assert command_lines(comment) == ["!merge"]


def test_an_ordinary_comment_needs_no_markdown_parser_or_policy():
    script = """
import sys
from bot.commands import command_lines
assert command_lines("Great!\\n![shot](a.png)") == []
assert not {"markdown_it", "pydantic", "bot.policy"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
