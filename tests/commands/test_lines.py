import subprocess
import sys

import pytest

from bot.commands import command_lines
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
    ],
)
def test_a_command_is_found_among_other_text(comment):
    assert command_lines(comment.format(LINE)) == [LINE]


@pytest.mark.parametrize(
    "comment",
    [
        "> {}",
        ">> {}",
        "> GitHub shows the next line inside this quote\n{}",
        "```\n{}\n```",
        "```sh\r\n{}\r\n```",
        "~~~\n{}\n~~~",
        "````\n```\n{}\n```\n````",
        "```\nnever closed\n{}",
        "- item\n  ```\n  {}\n  ```",
        "text\n\n    {}",
        "\t{}",
        "`{}`",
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
        "- {}",
        "# {}",
        "text\u2028{}",
    ],
)
def test_a_quoted_or_hidden_command_is_ignored(comment):
    assert command_lines(comment.format(LINE)) == []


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
