"""The tracking issue's text, for plans that are too large or too odd to play out."""

import hashlib
import re

from markdown_it import MarkdownIt

from bot.commands import CherryPick, command_lines, parse
from bot.flows.values.sweeps import Entry, Plan, Standing, TargetPlan
from bot.flows.wording.sweep import issue_body
from bot.limits import BODY_CHARS
from bot.model import Change
from bot.policy import Sweep

SWEEP = Sweep.model_validate({"name": "fixes", "from": "upstream", "onto": ["release/*"]})


def entry(number, state=Standing.READY, subject="Fix", evidence="It applies."):
    commit = hashlib.sha1(str(number).encode()).hexdigest()
    change = Change((commit,), number, "up/w")
    return Entry(change=change, names=(commit,), subject=subject, state=state, evidence=evidence)


def body(entries, *names):
    targets = (TargetPlan(name=name, tip="0" * 40, entries=entries) for name in names)
    plan = Plan(source="main", upstream="up/w", targets=tuple(targets))
    return issue_body(SWEEP, plan, "acme/w", "cherry-pick")


def test_a_large_plan_keeps_its_counts_and_its_most_pressing_rows():
    present = [entry(n, Standing.PRESENT, "Исправление " * 30) for n in range(1, 1500)]
    text = body((*present, entry(9000)), "release/1", "release/2")
    assert BODY_CHARS - 500 < len(text.encode()) <= BODY_CHARS
    for name in ("release/1", "release/2"):
        assert f"| `{name}` | 1500 | 1 | 0 | 0 | 0 | 0 | 0 | 1499 |" in text
        assert f"`!cherry-pick up/w#9000 --onto {name}`" in text
    assert f"no room here for {3000 - text.count('| up/w@'):,} more rows" in text


def test_copied_text_stays_text_and_the_command_survives_rendering():
    subject = "Fixes #5 ` | \\| @all <img src=x> <!-- [a](http://b)"
    text = body((entry(7, subject=subject, evidence="a|b @me <b>"),), "release/1_x_")
    tokens = MarkdownIt("commonmark").enable("table").parse(text)
    cells = [token.children for token in tokens if token.type == "inline"][-4:]
    assert {child.type for cell in cells for child in cell} == {"text", "code_inline"}
    assert cells[0][-1].content.endswith("<!-- [a](http://b)")
    assert not re.search(r"@all|@me|Fixes| #5", text)
    (command,) = parse(command_lines(cells[-1][0].content))
    assert isinstance(command, CherryPick)
    assert (command.sources[0].text, command.targets) == ("up/w#7", ("release/1_x_",))
