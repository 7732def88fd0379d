"""Fixes whose lines the target has in another place, or never had."""

import pytest

from bot import limits
from bot.model import Status
from bot.picking.resolve.explaining import left_out
from bot.picking.resolve.kinds import is_test_or_doc
from tests.picking.resolve.test_rules import code, text

REST, PART = code("rest", 40), code("part", 8)
FIXED = PART.replace("number 4", "number four")
OLD, NEW = {"lib.c": "old\n"}, {"lib.c": "new\n"}


def read(picks, result, path):
    return (picks.repo.read_file(result.commit, path) or b"").decode()


def test_lines_that_the_fix_deletes_go_even_if_their_class_has_moved(picks):
    reset = "        if self._proxies:\n            Element.proxy_set._reset(self)\n"
    head = "class Annotated:\n    def __init__(self):\n        Element.comparator._reset(self)\n"
    rest = "class Element:\n" + "".join(f"    field_{n} = {n}\n" for n in range(30))
    base, source = (f"{rest}{head}{x}        self.name = None\n" for x in (reset, ""))
    for drift, wanted in (("", "self.key = None"), ("  # reworded", None)):
        moved = f"{head}{reset.replace(':', ':' + drift)}        self.key = None\n"
        result = picks.file("f.py", base, moved + rest, source)
        if wanted:
            assert result.read("f.py") == f"{head}        {wanted}\n{rest}"
        else:
            assert result.declined
    # A target that never had the lines has nothing to lose.
    assert picks.file("f.py", base, rest, source).rules == {"removal"}


def test_lines_that_the_fix_deletes_go_from_the_file_that_they_have_moved_to(picks):
    shorter = PART.replace("part has a line of its own, number 4\n", "")
    base, source = ({"a.c": REST + part, "b.c": "x\n"} for part in (PART, shorter))
    result = picks.trees(base, {"a.c": REST, "b.c": f"x\n{PART}"}, source)
    assert (result.read("a.c"), result.read("b.c")) == (REST, f"x\n{shorter}")
    assert (result.rules, result.settled.remaining) == ({"moved-code"}, set())
    assert picks.trees(base, {"a.c": REST, "b.c": f"x\n{PART}", "c.c": PART}, source).declined


def test_an_argument_that_the_target_has_in_another_place_is_not_passed_twice(picks):
    call = "int f(V *v) {{/  return {}(string(v), {}ret, size);/}}".format
    base, source = call("unhex", ""), call("unhex_full", "").replace("size)", "size, SIZE_MAX)")
    for target, wanted in (("SIZE_MAX, ", None), ("flags, ", "flags, ret, size, SIZE_MAX")):
        sides = map(text, (base, call("unhex", target), source))
        result = picks.file("json.c", *sides, fork=text(call("unhex", target)))
        assert wanted in result.read("json.c") if wanted else result.declined


def test_an_xml_paragraph_never_lands_outside_its_element(picks):
    page = "<list>\n  <item><para>First words,\n  and more.</para>{}</item>\n</list>\n".format
    lacked, new = "\n\n  <para>Only on main,\n  too.</para>", "\n\n  <para>The fix.</para>"
    last = "\n\n  <para>Last words,\n  on main.</para>"
    result = picks.file("page.xml", page(lacked + last), page(""), page(lacked + new + last))
    assert result.declined or result.read("page.xml") == page(new)
    result = picks.file("page.xml", page(last), page(""), page(new + last))
    assert result.declined or result.read("page.xml") == page(new)
    # The twin: the element ends on a line of its own, so the paragraph has a place in it.
    sides = (page(one + "\n  ") for one in (lacked, "", lacked + new))
    assert picks.file("page.xml", *sides).read("page.xml") == page(new + "\n  ")


def test_a_new_file_follows_its_folder(picks):
    base, target = ({f"{folder}/a.c": REST, f"{folder}/b.c": PART} for folder in ("new", "old"))
    result = picks.pick(base, target, base | {"new/c.c": "int c;\n"})
    assert result.status is Status.RESOLVED
    assert (read(picks, result, "old/c.c"), read(picks, result, "new/c.c")) == ("int c;\n", "")


@pytest.mark.parametrize("rest", [REST, None], ids=["a passage", "a file"])
@pytest.mark.parametrize("path", ["tests/test_a.txt", "docs/a.rst", "src/a.c"])
def test_only_tests_and_docs_that_the_target_never_had_are_left_out(picks, path, rest):
    base, source = OLD | {path: (rest or "") + PART}, NEW | {path: (rest or "") + FIXED}
    target = OLD | ({path: rest} if rest else {})
    result = picks.pick(base, target, source, fork=target)
    if path == "src/a.c":
        assert (result.status, result.resolutions) == (Status.CONFLICT, ())
        return
    assert picks.repo.tree_of(result.commit) == picks.tree(target | NEW)
    assert (result.status, left_out(result.resolutions)) == (Status.RESOLVED, [path])
    assert f"Left out in: {path}" in result.reason

    # The target had it and removed it; or has it in a file of another kind, in two versions.
    assert picks.pick(base, target, source, fork=base).status is Status.CONFLICT
    elsewhere = target | {"x/a.in": code("x", 90) + PART.replace("number 4", "number IV")}
    assert picks.pick(base, elsewhere, source, fork=elsewhere).status is Status.CONFLICT
    # Nothing of the fix would be left.
    assert picks.pick(base, target, source | OLD, fork=target).status is Status.CONFLICT


def test_what_ships_with_the_product_is_no_test():
    tests = ["test/a.py", "a/tests/b/c.py", "xla/a_test.cc", "src/test/test-a.c", "README.md"]
    product = ["torch/testing/_a.py", "django/test/client.py", "aiohttp/test_utils.py", "latest.py"]
    assert [path for path in tests + product if is_test_or_doc(path)] == tests


def test_too_many_conflicting_files_are_refused(picks, monkeypatch):
    sides = [{f"f{n}": f"{side}\n" for n in range(4)} for side in "abc"]
    monkeypatch.setattr(limits, "CONFLICTING_FILES", 4)
    assert picks.pick(*sides).status is Status.CONFLICT
    monkeypatch.setattr(limits, "CONFLICTING_FILES", 3)
    result = picks.pick(*sides)
    assert (result.status, result.commit) == (Status.REFUSED, None)
    assert "4 files, and the limit is 3" in result.reason


def test_a_file_that_is_too_large_to_merge_is_refused(picks):
    filler = "x" * limits.GIT_MERGE_BYTES
    base, target, source = ({"big": f"{side}\n{filler}"} for side in "abc")
    result = picks.pick(base, target, source)
    assert (result.status, "The limit is 32 MiB" in result.reason) == (Status.REFUSED, True)
    assert picks.pick(base, base | OLD, source).status is Status.CLEAN
    # The gate still judges a PR that a person has made of it.
    assert picks.repo.merge(*picks.branches(base, target, source)).paths == ("big",)
