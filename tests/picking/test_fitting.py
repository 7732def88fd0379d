"""Picks that git applies, and that can't work on the target; each with a twin that can."""

import pytest

from bot.git import Entry
from bot.model import Status
from bot.picking.fitting import find_misfits

GAP = "".join(f"# {n}\n" for n in range(9))
C_GAP = GAP.replace("#", "//")
LARGE = "".join(f"@id\ndef f{n}():\n    return '{'x' * 500}'\n" for n in range(300))
USER = f"import lib\n{GAP}"
C_USER = f'#include "lib.h"\n{C_GAP}'
LFS = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n"


def case(name, kind, said, base, target, fix):
    """`target` and `fix` are what each changes in `base`. None removes a file."""
    return pytest.param(kind, said, base, target, fix, id=name)


def python(oldest, name="pyproject.toml"):
    key = "requires-python" if name == "pyproject.toml" else "python_requires"
    return {name: f'[project]\n{key} = ">={oldest}"\n'}


def too_new(name, said, code, file="pyproject.toml", old=GAP):
    base = {"a.py": old} | python("3.11", file)
    return case(name, "python", said, base, python("3.7", file), {"a.py": old + code})


def twice(path, said, gap, new, head="", tail="", kind="doubled"):
    texts = (head + middle + tail for middle in (gap, new + gap, gap + new))
    return case(f"{said} twice in {path}", kind, said, *({path: one} for one in texts))


CASES = [
    twice("a.py", "run", GAP, "def run():\n    pass\n"),
    twice("a.py", "stop", GAP, "    def stop(self): ...\n", "class A:\n    x = 1\n"),
    twice("a.cc", "A::run(int n)", C_GAP, "int A::run(int n) { return n; }\n"),
    twice("a.c", "size", C_GAP, "  int size;\n", "struct a {\n", "};\n"),
    twice("a.cu", "case 1", C_GAP, "case 1: break;\n", "void f() { switch (n) {\n", "}}\n"),
    twice("a.yml", "key retries twice", GAP, "retries: 3\n", "a: 1\n", kind="syntax"),
    twice("a.toml", "no longer loads", GAP, "retries = 3\n", kind="syntax"),
    twice("a.py", "no longer loads", GAP, "  end='',\n", "print(\n", ")\n", kind="syntax"),
    twice(
        "a.json",
        "key b twice",
        '"n": [\n' + "1,\n" * 9 + "1],\n",
        '"b": 1,\n',
        "{",
        '"z": 0}',
        "syntax",
    ),
    case(
        "an import that the file lacks",
        "undefined",
        "uses os",
        {"a.py": f"import os\n{GAP}"},
        {"a.py": GAP},
        {"a.py": f"import os\n{GAP}os.sync()\n"},
    ),
    case(
        "the fix removes an import that the target still uses",
        "undefined",
        "uses os",
        {"a.py": f"import os\n{GAP}"},
        {"a.py": f"import os\n{GAP}os.sync()\n"},
        {"a.py": GAP},
    ),
    case(
        "a value of a type that the function does not return",
        "return",
        "returns status on the fix's branch and char* on the target",
        {"a.c": f"static status f(void) {{\n{C_GAP}}}\n"},
        {"a.c": f"char *f(void) {{\n{C_GAP}}}\n"},
        {"a.c": f"static status f(void) {{\n{C_GAP}  return 12;\n}}\n"},
    ),
    case(
        "a local that the function lacks",
        "undefined",
        "r in f",
        {"a.c": f"int f(void) {{\n  int r;\n{C_GAP}}}\n"},
        {"a.c": f"int f(void) {{\n{C_GAP}}}\n"},
        {"a.c": f"int f(void) {{\n  int r;\n{C_GAP}  r = 1;\n}}\n"},
    ),
    case(
        "a module",
        "import",
        "pkg.new",
        {"src/pkg/a.py": GAP, "src/pkg/new.py": "x = 1\n"},
        {"src/pkg/new.py": None},
        {"src/pkg/a.py": f"{GAP}from pkg.new import x\n"},
    ),
    case(
        "a name of a module",
        "import",
        "imports x from .b",
        {"pkg/a.py": GAP, "pkg/b.py": "x = 1\n"},
        {"pkg/b.py": "y = 1\n"},
        {"pkg/a.py": f"{GAP}from .b import x\n"},
    ),
    case(
        "a header",
        "import",
        "c10/new.h",
        {"a.hip": C_GAP, "include/c10/new.h": "int x;\n"},
        {"include/c10/new.h": None},
        {"a.hip": f"#include <c10/new.h>\n#include <vector>\n{C_GAP}"},
    ),
    case(
        "a method",
        "name",
        "uses drain",
        {"a.py": USER, "lib.py": "class Pool:\n    def drain(self): ...\n"},
        {"lib.py": "class Pool: ...\n"},
        {"a.py": f"{USER}lib.Pool().drain().casefold()\n"},
    ),
    case(
        "a macro",
        "name",
        "uses CHECKED",
        {"a.c": C_USER, "lib.h": "#define CHECKED(x) x\n"},
        {"lib.h": "\n"},
        {"a.c": f"{C_USER}int f(void) {{ return CHECKED(getpid()); }}\n"},
    ),
    case(
        "a function that the fix removes and the target calls",
        "name",
        "old, which a.py calls",
        {"a.py": USER, "lib.py": "def old(): ...\n"},
        {"a.py": f"{USER}lib.old()\n"},
        {"lib.py": "\n"},
    ),
    case(
        "a keyword that the target's function lacks",
        "call",
        "call of wait",
        {"a.py": USER, "lib.py": "def wait(job, *, timeout=0): ...\n"},
        {"lib.py": "def wait(job): ...\n"},
        {"a.py": f"{USER}lib.wait(1, timeout=2)\n"},
    ),
    case(
        "an argument that the target's class wants",
        "call",
        "call of Pool",
        {"a.py": USER, "lib.py": "class Pool:\n    def __init__(self, size): ...\n"},
        {"lib.py": "class Pool:\n    def __init__(self, size, loop): ...\n"},
        {"a.py": f"{USER}lib.Pool(1)\n"},
    ),
    case(
        "an argument that the target's C function wants",
        "call",
        "call of unhex",
        {"a.c": C_USER, "lib.h": "int unhex(char *s);\n"},
        {"lib.h": "int unhex(char *s, size_t n);\n"},
        {"a.c": f"{C_USER}int f(char *s) {{ return unhex(s); }}\n"},
    ),
    case(
        "a caller that only the target has",
        "call",
        "a call in a.py",
        {"a.py": USER, "lib.py": "def wait(job): ...\n"},
        {"a.py": f"{USER}lib.wait(1)\n"},
        {"lib.py": "def wait(job, stream): ...\n"},
    ),
    too_new("typing.Final", "typing.Final", "from typing import Final\n"),
    too_new("new syntax", "3.8", "print(n := 1)\n", "setup.cfg"),
    too_new("a union in an annotation", "3.10", "def f(a: int | None): ...\n"),
    too_new("in a large file", "3.8", "@id\ndef f():\n    print(n := 1)\n", old=LARGE),
    too_new("a new module", "tomllib", "import tomllib\n"),
    case(
        "an anchor",
        "syntax",
        "anchor linux",
        {"a.yml": f"a: &linux 1\n{GAP}"},
        {"a.yml": f"a: 1\n{GAP}"},
        {"a.yml": f"a: &linux 1\n{GAP}b: !Ref [*linux]\n"},
    ),
    case(
        "an XML namespace's end",
        "syntax",
        "no longer loads",
        {"a.xml": f"<a>&version;\n<b>\n{GAP}</b>\n{GAP}</a>\n"},
        {"a.xml": f"<a>&version;\n<c>\n{GAP}</c>\n{GAP}</a>\n"},
        {"a.xml": f"<a>&version;\n<b>\n{GAP[:16]}</b><b>\n{GAP[16:]}</b>\n{GAP}</a>\n"},
    ),
    case(
        "a pointer without LFS",
        "setting",
        "filter=lfs",
        {".gitattributes": "*.bin filter=lfs -text\n", "keep": "x"},
        {".gitattributes": None},
        {"data/a.bin": LFS},
    ),
    case(
        "a submodule without an address",
        "setting",
        ".gitmodules",
        {".gitmodules": '[submodule "ck"]\n\tpath = ck\n', "keep": "x"},
        {".gitmodules": None},
        {"ck": Entry("160000", "1" * 40)},
    ),
]


def misfits(picks, base, target, fix, **options):
    sides = ({p: t for p, t in (base | side).items() if t is not None} for side in (target, fix))
    source, onto = picks.branches(base, *sides)
    before = picks.repo.tree_of(onto)
    merge = picks.repo.apply(picks.repo.commit(source), before)
    assert not merge.conflicts
    return find_misfits(picks.repo, [source], before, merge.tree, **options)


@pytest.mark.parametrize(("kind", "said", "base", "target", "fix"), CASES)
def test_a_clean_pick_that_can_not_work_is_found(picks, kind, said, base, target, fix):
    (found,) = misfits(picks, base, target, fix)
    assert found.kind == kind
    assert said in found.detail
    # The twin's files differ from the source's too, so that no shortcut passes it.
    harmless = {
        path: f"\n{text}" for path, text in base.items() if text.startswith(("#", "import"))
    }
    twin = {
        path: text
        for path, text in harmless.items()
        if fix.get(path, text[1:]).startswith(text[1:])
    }
    assert misfits(picks, base, twin, fix) == ()


@pytest.mark.parametrize(
    "code",
    [
        "try:\n    from typing import Final\nexcept ImportError:\n    Final = None\n",
        "import sys\nif sys.version_info >= (3, 11):\n    import tomllib\n",
        "from __future__ import annotations\ndef f(a: int | None): ...\n",
        "from typing_extensions import Final\n",
    ],
)
def test_new_python_behind_a_guard_is_no_misfit(picks, code):
    assert misfits(picks, {"a.py": GAP} | python("3.11"), python("3.7"), {"a.py": GAP + code}) == ()


def test_what_python_2_has_is_no_misfit_on_a_branch_that_supports_it(picks):
    def found(code):
        return misfits(picks, {"a.py": GAP} | python("3.7"), python("2.7"), {"a.py": GAP + code})

    assert not found("with open('a') as a, open('b') as b:\n    pass\n")
    assert found("print(f'{id}')\n")


def test_a_call_into_the_standard_library_is_not_taken_for_a_namesake(picks):
    base = {"a.py": f"import os\n{GAP}", "lib.py": "def remove(path): ...\n"}
    fix = {"a.py": base["a.py"] + "os.remove('a')\n"}
    assert misfits(picks, base, {"lib.py": "def remove(path, force): ...\n"}, fix) == ()


@pytest.mark.parametrize(
    "old", ["def f():\n    class A:\n        def g(s): ...\n", "print 'old'\n"]
)
def test_new_python_is_found_in_any_file_and_nothing_is_printed(picks, capfd, old):
    new = "def f():\n    class A:\n        def g(s): ...\nprint(n := 1)\n"
    (found,) = misfits(picks, {"a.py": old} | python("3.11"), python("3.7"), {"a.py": new})
    assert (found.kind, capfd.readouterr().out) == ("python", "")


def test_a_setter_and_an_overload_are_not_doubled(picks):
    head = "class A:\n    x = 1\n"
    getter, setter = "    @property\n    def n(s): ...\n", "    @n.setter\n    def n(s, v): ...\n"
    sides = (head + GAP, head + getter + GAP, head + GAP + setter)
    assert [m for m in misfits(picks, *({"a.py": s} for s in sides)) if m.kind == "doubled"] == []
    sides = (C_GAP, f"void f(int n) {{}}\n{C_GAP}", f"{C_GAP}void f(float n) {{}}\n")
    assert misfits(picks, *({"a.cc": side} for side in sides)) == ()


def test_checks_that_run_out_of_time_say_so(picks):
    (found,) = misfits(picks, {"a.py": GAP}, {}, {"a.py": f"{GAP}x = 1\n"}, seconds=0)
    assert found.kind == "unchecked"


@pytest.mark.parametrize(("oldest", "status"), [("3.7", Status.CONFLICT), ("3.8", Status.RESOLVED)])
def test_a_resolution_that_needs_a_newer_python_is_not_proposed(picks, oldest, status):
    base = {"a.py": "from typing import Any\n\nX: Any\n"} | python("3.9")
    target = {"a.py": "from typing import Any, List\n\nX: Any\n"} | python(oldest)
    source = base | {"a.py": "from typing import Any, Final\n\nX: Any\nY: Final = 1\n"}
    result = picks.pick(base, target, source)
    assert result.status is status
    marked = b"<<<<<<<" in picks.repo.read_file(result.commit, "a.py")
    assert marked == ("needs Python 3.8" in result.reason) == (status is Status.CONFLICT)
