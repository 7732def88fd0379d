"""Holds each rule to the guards. The checks here share no code with the guards themselves."""

import ast
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.picking.resolve.guards import loses_a_change
from bot.picking.resolve.rules import HUNK_RULES, PIECE_RULES
from bot.picking.resolve.text import Span, Versions

NAMES = st.permutations([f"n{letter * 3}" for letter in "abcdefghi"])
COUNT = st.integers(1, 3)


def statements(names):
    return [f"{name} = {len(name)}" for name in names]


def around(draw, change):
    """Three versions of a list of statements, from a change that is given nine fresh ones."""
    lines = statements(draw(NAMES))
    head, tail = lines[: draw(st.integers(0, 2))], lines[7 : 7 + draw(st.integers(0, 2))]
    return "f.py", *(head + middle + tail for middle in change(*lines[2:7]))


@st.composite
def touching(draw):
    flip = draw(st.sampled_from([1, -1]))
    return around(draw, lambda a, b, c, d, _: ([a, b][::flip], [c, b][::flip], [a, d][::flip]))


@st.composite
def already_there(draw):
    return around(draw, lambda a, b, *_: ([a, b], [a + "0", b], [a + "0", b + "0"]))


@st.composite
def removal(draw):
    kept = draw(COUNT)
    return around(draw, lambda *lines: (list(lines), [lines[0], *lines[2:][:kept]], [lines[0]]))


@st.composite
def drifted(draw):
    count = draw(COUNT)
    return around(draw, lambda a, b, *new: ([a, b], [a], [a, b, *new[:count]]))


@st.composite
def sorted_list(draw):
    names = sorted(draw(NAMES))
    theirs = draw(st.sets(st.sampled_from(names[2:7]), min_size=1, max_size=4))
    base = names[:2] + names[7:]
    return "NAMES", base, sorted({*names} - theirs), sorted({*base, *theirs})


@st.composite
def changelog(draw):
    entries = [f"- {name}" for name in sorted(draw(NAMES), reverse=True)]
    base = ["# Next", *entries[:2]]
    return "CHANGES.md", base, base + entries[2 : 2 + draw(COUNT)], base + entries[6:]


@st.composite
def union(draw):
    _, *sides = draw(changelog())
    return "f.log", *sides


@st.composite
def version_pin(draw):
    old, base, new = sorted(draw(st.sets(st.integers(0, 30), min_size=3, max_size=3)))
    return "r.txt", *([f"numpy==1.{minor}"] for minor in (base, old, new))


@st.composite
def imports(draw):
    names = draw(NAMES)
    sides = names[:3], names[draw(st.integers(0, 1)) : 5], names[:2] + names[5 : 5 + draw(COUNT)]
    return "f.py", *([f"from m import {', '.join(sorted(side))}"] for side in sides)


CASES = {
    "touching": touching,
    "already-there": already_there,
    "removal": removal,
    "drifted": drifted,
    "sorted-list": sorted_list,
    "changelog": changelog,
    "union": union,
    "version-pin": version_pin,
    "imports": imports,
}


def units(lines):
    """Each line that is not blank, but each name of an import."""
    return {
        unit
        for line in lines
        for unit in (line[14:].split(", ") if line.startswith("from m import ") else [line])
        if unit.strip()
    }


def undefined(lines):
    tree = ast.parse("\n".join(lines))
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    return {n.id for n in names} - {n.id for n in names if isinstance(n.ctx, ast.Store)}


def check(picks, path, *sides):
    """Pick, and hold whatever comes back as resolved to the four guards."""
    others = {".gitattributes": "*.log merge=union\n"}
    texts = ["".join(f"{line}\n" for line in side) for side in sides]
    result = picks.file(path, *texts, others=others)
    if result.conflicted and not result.settled.remaining:
        lines = result.read(path).splitlines()
        base, target, source, merged = map(units, (*sides, lines))
        outdated = target if result.rules == {"version-pin"} else set()
        assert merged == ((base & target & source) | ((target | source) - base)) - outdated
        if path.endswith(".py"):
            assert undefined(lines) <= undefined(sides[1]) | undefined(sides[2])
    return result


def test_every_rule_has_a_generator():
    assert set(CASES) == {*HUNK_RULES, *PIECE_RULES}


@pytest.mark.parametrize("rule", CASES)
@settings(max_examples=12)
@given(data=st.data())
def test_a_rule_resolves_its_own_kind_within_the_guards(picks, rule, data):
    result = check(picks, *data.draw(CASES[rule]()))
    assert not result.settled.remaining
    assert rule in result.rules or not result.conflicted


@st.composite
def programs(draw):
    """Three versions of a program whose statements nest, and use each other's names."""
    sides = [[], [], []]
    for number in range(draw(st.integers(2, 7))):
        value = draw(st.sampled_from(["0", *(f"v{earlier}" for earlier in range(number))]))
        shapes = [f"v{number} = {value}"], [f"if {value} + {number}:", f"    v{number} = 1"]
        lines = draw(st.sampled_from(shapes))
        for index, side in enumerate(sides):
            fate = draw(st.sampled_from(["keep", "keep", "drop", "change", "extend"]))
            if fate == "change":
                side += [*lines[:-1], f"{lines[-1]} + {index}"]
            elif fate != "drop":
                side += lines + [re.sub(r"v\d", f"w{index}{number}", lines[-1], count=1)] * (
                    fate == "extend"
                )
    return sides


@settings(max_examples=150)
@given(programs())
def test_any_resolution_of_any_program_keeps_to_the_guards(picks, sides):
    check(picks, "f.py", *sides)


@given(NAMES, st.sampled_from(["drop the fix", "undo the target", "invent", "double"]))
def test_the_guard_on_lines_catches_a_faulty_rule(names, fault):
    a, b, ours, theirs, other = (f"{name}\n" for name in names[:5])
    spans = (Span(0, 1, 0, 1),), (Span(1, 2, 1, 2),)
    (hunk,) = Versions("f", (a, b), (ours, b), (a, theirs), *spans).hunks()
    wrong = {
        "drop the fix": [ours, b],
        "undo the target": [a, theirs],
        "invent": [ours, theirs, other],
        "double": [ours, theirs, theirs],
    }[fault]
    assert loses_a_change(hunk, [hunk.becomes(wrong)])
    assert not loses_a_change(hunk, [hunk.becomes([ours, theirs])])
