"""Holds each rule to the guards. The checks here share no code with the guards themselves."""

import ast
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.picking.resolve.explaining import SENTENCES
from bot.picking.resolve.guards import loses_a_change, loses_a_word
from bot.picking.resolve.rules import HUNK_RULES, INSERTING_RULES, PIECE_RULES, WORD_RULES
from bot.picking.resolve.text import History, Span, Versions
from tests.support.reaching import reached, reaching

NAMES = st.permutations([f"n{letter * 3}" for letter in "abcdefghi"])
COUNT = st.integers(1, 3)
SOME_LINES = st.sets(st.integers(0, 8), max_size=2)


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


@st.composite
def relocated(draw):
    moved = statements(draw(NAMES))[: draw(st.integers(5, 7))]
    rest = [f"r{number} = 0" for number in range(9)]
    fixed = list(moved)
    fixed[2:3] = [f"new{number} = 1" for number in range(draw(COUNT))]
    return "f.py", moved + rest, rest + moved, fixed + rest


@st.composite
def definition(draw):
    first, theirs, fix = ([f"def {n}():", f"    return '{n}'", "", ""] for n in draw(NAMES)[:3])
    return "f.py", first, first + theirs, first + fix


@st.composite
def list_entry(draw):
    entries = [f"- {name}" for name in sorted(draw(NAMES), reverse=True)]
    return "f.yml", entries[:2], entries[: 2 + draw(COUNT)], entries[:2] + entries[6:]


@st.composite
def shared_block(draw):
    top, end, *rest = draw(NAMES)
    shared, more = [*rest[:2], ""], [*rest[2 : 2 + draw(COUNT)], ""]
    fix = draw(st.sampled_from([shared + more, more + shared]))
    return "f", *([top, "", *middle, end] for middle in ([], shared, fix))


@st.composite
def unrelated(draw):
    lines = [f"  int {name} = 0;" for name in sorted(draw(NAMES), reverse=True)]
    middles = [], lines[1 : 1 + draw(COUNT)], ["  start();", *lines[6 : 6 + draw(COUNT)]]
    return "f.c", *(["void f() {", lines[0], *middle, "}"] for middle in middles)


CASES = {
    "unrelated": unrelated,
    "shared-block": shared_block,
    "definition": definition,
    "list-entry": list_entry,
    "relocated": relocated,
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


def text(lines):
    return "".join(f"{line}\n" for line in lines)


def check(picks, path, *sides):
    """Pick, and hold whatever comes back as resolved to the four guards."""
    others = {".gitattributes": "*.log merge=union\n"}
    result = picks.file(path, *map(text, sides), others=others)
    if result.conflicted and not result.settled.remaining:
        reached("resolved")
        hold_to_the_guards(result, path, *sides)
    return result


def hold_to_the_guards(result, path, *sides):
    lines = result.read(path).splitlines()
    base, target, source, merged = map(units, (*sides, lines))
    outdated = target if result.rules == {"version-pin"} else set()
    assert merged == ((base & target & source) | ((target | source) - base)) - outdated
    if path.endswith(".py"):
        assert undefined(lines) <= undefined(sides[1]) | undefined(sides[2])


def test_every_rule_has_a_generator():
    assert set(CASES) == {*HUNK_RULES, *PIECE_RULES, *INSERTING_RULES}
    assert {*CASES, *WORD_CASES} <= set(SENTENCES)
    assert set(WORD_CASES) == set(WORD_RULES)


@pytest.mark.parametrize("rule", CASES)
@reaching(resolved=9)
@settings(max_examples=12)
@given(data=st.data())
def test_a_rule_resolves_its_own_kind_within_the_guards(picks, rule, data):
    result = check(picks, *data.draw(CASES[rule]()))
    assert not result.settled.remaining
    assert rule in result.rules or not result.conflicted


def edited(lines, fate, side, number):
    if fate == "change":
        return [*lines[:-1], f"{lines[-1]} + {side}"]
    extension = [re.sub(r"v\d", f"w{side}{number}", lines[-1], count=1)]
    return {"keep": lines, "drop": [], "extend": lines + extension}[fate]


@st.composite
def programs(draw):
    """Three versions of a program whose statements nest, and use each other's names.

    One side edits a statement and the other side the next, which git takes for a conflict and the
    rules can often settle. Up to two more edits fall anywhere, on any version.
    """
    count, edits = draw(st.integers(2, 7)), st.sampled_from(["change", "drop", "extend"])
    at, (one, other) = draw(st.integers(0, count - 2)), draw(st.permutations([1, 2]))
    anywhere = st.tuples(st.integers(0, count - 1), st.integers(0, 2))
    fates = draw(st.dictionaries(anywhere, edits, max_size=2))
    fates |= {(at, one): draw(edits), (at + 1, other): draw(edits)}
    sides = [[], [], []]
    for number in range(count):
        value = draw(st.sampled_from(["0", *(f"v{earlier}" for earlier in range(number))]))
        shapes = [[f"v{number} = {value}"], [f"if {value} + {number}:", f"    v{number} = 1"]]
        # Git sees a conflict only where the edited lines meet.
        if number == at + 1 and fates[number, other] != "drop":
            shapes, fates[number, other] = shapes[:1], "change"
        lines = draw(st.sampled_from(shapes))
        for index, side in enumerate(sides):
            side += edited(lines, fates.get((number, index), "keep"), index, number)
    return sides


@reaching(resolved=70, declined=10)
@settings(max_examples=150)
@given(programs())
def test_any_resolution_of_any_program_keeps_to_the_guards(picks, sides):
    reached("declined", check(picks, "f.py", *sides).settled.remaining)


def calls(*rows):
    return [f"print({', '.join(map(str, row))})" for row in rows]


@st.composite
def within_line(draw):
    """The base, the target, the source and the merge of a call that differs at both ends."""
    middle = list(range(draw(COUNT)))
    new = draw(st.sampled_from([[50], [50, 51], [20, 50]]))
    rows = [10, *middle, 20], [11, *middle, 20], [10, *middle, *new], [11, *middle, *new]
    flip = draw(st.sampled_from([1, -1]))
    return [calls(row[::flip]) for row in rows]


@st.composite
def superseded(draw):
    count = draw(COUNT)
    source = ["import os", *["pass"] * draw(COUNT)]
    base, target = (["import os", *calls(*[(n, last) for n in range(count)])] for last in (7, 8))
    return base, target, source, source


@st.composite
def reformatted(draw):
    values = list(range(draw(COUNT)))
    source = ["import os", "pass"]
    return (
        ["import os", *calls(values)],
        ["import os", "print(", *(f"    {value}," for value in values), ")"],
        source,
        source,
    )


WORD_CASES = {"reformatted": reformatted, "within-line": within_line, "superseded": superseded}


@pytest.mark.parametrize("rule", WORD_CASES)
@settings(max_examples=12)
@given(data=st.data())
def test_a_rule_for_words_never_drops_the_targets_own(picks, rule, data):
    base, target, source, wanted = map(text, data.draw(WORD_CASES[rule]()))
    result = picks.file("f.py", base, target, source, fork=target)
    assert (result.read("f.py"), result.settled.remaining) == (wanted, set())
    assert result.rules == {rule} or rule == "reformatted"
    own = picks.file("f.py", base, target, source, fork=base)
    assert own.declined if rule == "superseded" else own.read("f.py") == wanted


@st.composite
def reworded(draw):
    """Three versions of some calls. No value occurs twice, and each side wraps as it likes."""
    sides = [[], [], []]
    for row in range(draw(COUNT)):
        values = [f"'{row}x{column}'" for column in range(5)]
        for index, side in enumerate(sides):
            mine = list(values)
            if index and draw(st.booleans()):
                at, own = draw(st.integers(0, 4)), f"'own{row}x{index}'"
                choices = [own], [], [mine[at], own], [f"name{index}"]
                mine[at : at + 1] = draw(st.sampled_from(choices))
            comma = draw(st.sampled_from([", ", ", ", ",\n      "]))
            side += f"print({comma.join(mine)})".split("\n")
    return sides


@reaching(resolved=25)
@settings(max_examples=80)
@given(reworded())
def test_any_merge_of_words_keeps_to_the_guards(picks, sides):
    result = picks.file("f.py", *map(text, sides), fork=text(sides[1]))
    if result.conflicted and not result.settled.remaining:
        reached("resolved")
        lines = result.read("f.py").splitlines()
        base, target, source, merged = (set(re.findall(r"\w+", text(x))) for x in (*sides, lines))
        assert source - base <= merged <= target | source
        assert not merged & (base - source)
        if "superseded" not in result.rules:
            assert merged == (base & target & source) | ((target | source) - base)
        assert undefined(lines) <= undefined(sides[1]) | undefined(sides[2])


def settings_of(name, count):
    return [f"{name}_setting_number_{number} = {number}" for number in range(count)]


@reaching(resolved=5, declined=5)
@settings(max_examples=30)
@given(st.integers(0, 9), st.none() | st.integers(0, 9), st.sampled_from(["0", "unknown"]))
def test_a_fix_follows_a_moved_file_within_the_guards(picks, at, own, value):
    """The source's branch split a file off. The fix may need what only that file has."""
    rest, part = settings_of("rest", 40), settings_of("part", 10)
    old, fixed = list(part), list(part)
    fixed[at] = f"fixed = {value}"
    if own is not None:
        old[own] += " + 1"
    head = ["unknown = 1", *settings_of("head", 3)]
    base, source = ({"all.py": text(rest), "new.py": text(head + x)} for x in (part, fixed))
    result = picks.trees(base, {"all.py": text(rest + old)}, source)
    if value != "0" or own == at:
        reached("declined")
        assert result.declined
    elif not result.settled.remaining:
        reached("resolved")
        assert "moved-file" in result.rules
        assert result.read("new.py") is None
        hold_to_the_guards(result, "all.py", rest + part, rest + old, rest + fixed)
    else:
        assert own is not None


@reaching(removed=5, declined=5)
@settings(max_examples=50)
@given(NAMES, SOME_LINES, st.just(set()) | SOME_LINES)
def test_a_file_is_removed_only_if_it_holds_nothing_of_the_targets_own(picks, names, newer, own):
    def files(changed, ending):
        lines = [line + ending * (at in changed) for at, line in enumerate(statements(names))]
        return {"keep": "x\n", "f.py": text(lines)}

    fork = files((), "")
    result = picks.trees(files(newer, "1"), files(own, "2"), {"keep": "x\n"}, fork=fork)
    reached("declined", own)
    reached("removed", newer and not own)
    if own:
        assert result.declined
    else:
        assert (result.read("f.py"), result.settled.remaining) == (None, set())
        assert result.rules == ({"removed-file"} if newer else set())


@given(NAMES, st.sampled_from(["drop the fix", "undo the target", "invent", "double"]))
def test_the_guard_on_words_catches_a_faulty_rule(names, fault):
    a, b, ours, theirs, other = names[:5]
    sides = (f"{a} {b}\n",), (f"{ours} {b}\n",), (f"{a} {theirs}\n",)
    history = History(added=frozenset([f"{a} {b}"]), removed=frozenset([f"{ours} {b}"]))
    spans = [(Span(0, 1, 0, 1),)] * 2
    (hunk,) = Versions("f", *sides, *spans, history=lambda: history).hunks()
    wrong = {
        "drop the fix": f"{ours} {b}",
        "undo the target": theirs,
        "invent": f"{ours} {theirs} {other}",
        "double": f"{ours} {theirs} {theirs}",
    }[fault]
    assert loses_a_word(hunk, [hunk.becomes([f"{wrong}\n"])])
    assert not loses_a_word(hunk, [hunk.becomes([f"{ours} {theirs}\n"])])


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
