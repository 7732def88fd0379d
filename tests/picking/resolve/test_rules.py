"""Small cases for each rule. A slash stands for a line's end."""

import pytest

from bot.git import Entry
from bot.model import Status


def text(short):
    return "".join(f"{line}\n" for line in short.split("/"))


def case(name, path, *texts):
    return pytest.param(name.partition(":")[0], path, *map(text, texts), id=name)


WRAPPED = "from m import (/    A,/    B,/    D,/{})//A, B, D"
GENERATED = ("a/b", "A/b", "a/B")

# base, target, source, result
RESOLVED = [
    case("touching", "f.txt", "a/b/c/d", "a/B/c/d", "a/b/C/d", "a/B/C/d"),
    case(
        "touching: an insertion above a changed signature",
        "f.py",
        "def f(a):/    pass",
        "def f(b):/    pass",
        "def g():/    pass///def f(a):/    pass",
        "def g():/    pass///def f(b):/    pass",
    ),
    case(
        "touching: in a kernel",
        "k.hip",
        "__global__ void k(int* p) {/  int a = 1;/  int b = 2;/}",
        "__global__ void k(int* p) {/  int a = 5;/  int b = 2;/}",
        "__global__ void k(int* p) {/  int a = 1;/  int b = 7;/}",
        "__global__ void k(int* p) {/  int a = 5;/  int b = 7;/}",
    ),
    case(
        "already-there",
        "f.txt",
        "top/one two three/four five six",
        "top/one two three too/four five six",
        "top/one two three too/four five six more",
        "top/one two three too/four five six more",
    ),
    case(
        "touching: an insertion below a rewritten line", "f", "a/b/c", "a/B/c", "a/b/n/c", "a/B/n/c"
    ),
    case("shared-block", "f", "top//end", "top//a 1/a 2//end", *["top//b 1//a 1/a 2//end"] * 2),
    case("removal", "f.txt", "a/b/c/d/e", "a/b/d/e", "a/e", "a/e"),
    case("drifted", "f.txt", "a/b/c", "a/c", "a/b/new/c", "a/new/c"),
    case(
        "drifted: a function among functions that the target lacks",
        "f.py",
        "A = 1///def b():/    return 2///def d():/    return 4",
        "A = 1",
        "A = 1///def b():/    return 2///def c():/    return 3///def d():/    return 4",
        "A = 1///def c():/    return 3",
    ),
    case(
        "touching: in a block that the target opens in other words",
        "f.py",
        "with new(a, b):/    x = 1",
        "with Old():/    x = 1",
        "with new(a, b):/    x = 2",
        "with Old():/    x = 2",
    ),
    case(
        "definition",
        "f.py",
        "def a():/    pass",
        "def a():/    pass///def theirs():/    return 1",
        "def a():/    pass///def fix():/    return 2",
        "def a():/    pass///def theirs():/    return 1///def fix():/    return 2",
    ),
    case(
        "definition: tests of googletest",
        "f_test.cc",
        "int a;",
        "int a;//TEST(S, Theirs) {/  one();/}",
        "int a;//TEST(S, Fix) {/  two();/}",
        "int a;//TEST(S, Theirs) {/  one();/}//TEST(S, Fix) {/  two();/}",
    ),
    case(
        "definition: with a line that the target's new function has too",
        "f.py",
        "A = 1",
        "A = 1///def theirs():/    x = int(A, 16)/    return x",
        "A = 1///def fix():/    x = int(A, 16)/    return -x",
        "A = 1///def theirs():/    x = int(A, 16)/    return x"
        "///def fix():/    x = int(A, 16)/    return -x",
    ),
    case(
        "touching: below a line that the target has in other quotes",
        "f.py",
        'print("a", 1)',
        "print('a', 1)",
        'print("a", 1)/print("b", 2)',
        "print('a', 1)/print(\"b\", 2)",
    ),
    case(
        "unrelated",
        "f.c",
        "void f() {/  run();/}",
        "void f() {/  bool ok;/  run();/}",
        "void f() {/  lock();/  run();/}",
        "void f() {/  bool ok;/  lock();/  run();/}",
    ),
    case(
        "list-entry",
        "f.py",
        "X = [/    'z',/]",
        "X = [/    'z',/    'm',/]",
        "X = [/    'z',/    'a',/]",
        "X = [/    'z',/    'm',/    'a',/]",
    ),
    case(
        "list-entry: prototypes",
        "f.h",
        "int z(void);",
        "int z(void);/int m(char *name);",
        "int z(void);/void a(long size);",
        "int z(void);/int m(char *name);/void a(long size);",
    ),
    case(
        "within-line: in the target's own words",
        "f.sh",
        "make -j4 all docs check",
        "gmake -j4 all docs check",
        "make -j4 all docs test",
        "gmake -j4 all docs test",
    ),
    case("reformatted", "f.py", "x = ['a', 1]", 'x = [/    "a", 1,/]', "x = 2", "x = 2"),
    case("sorted-list", "NAMES", "a/b/y/z", "a/b/e/k/y/z", "a/b/g/y/z", "a/b/e/g/k/y/z"),
    case(
        "changelog",
        "CHANGELOG.md",
        "# 2.1//- old",
        "# 2.1//- old/- theirs",
        "# 2.1//- old/- fix",
        "# 2.1//- old/- theirs/- fix",
    ),
    case("version-pin", "r.txt", "numpy==1.10", "numpy==1.9", "numpy==2.0", "numpy==2.0"),
    case(
        "imports: names of one statement",
        "f.py",
        "from m import B, D",
        "from m import A, B, D",
        "from m import B, C",
        "from m import A, B, C",
    ),
    case(
        "imports: wrapped on one side",
        "f.py",
        WRAPPED.format(""),
        "from m import A, B, D//A, B, D",
        WRAPPED.format("    E,/"),
        WRAPPED.format("    E,/"),
    ),
    case(
        "imports: a statement for each name",
        "f.py",
        "from m import a/from m import d",
        "from m import a/from m import c/from m import d",
        "from m import a/from m import b/from m import d",
        "from m import a/from m import b/from m import c/from m import d",
    ),
    case(
        "imports: one that the target lacks, and the fix needs",
        "f.py",
        "from m import A, B, Z///a = A.B///z = A",
        "from m import A, Y, Z///a = A.B///z = A",
        "from m import A, B, C, Z///a = A.B///z = A, B, C",
        "from m import A, B, C, Y, Z///a = A.B///z = A, B, C",
    ),
    case(
        "imports: one that the fix removes, and the target needs",
        "f.py",
        "from m import A, B///a = A///z = B",
        "from m import A, B, C///a = A, B, C///z = B",
        "from m import A///a = A///z = 0",
        "from m import A, B, C///a = A, B, C///z = 0",
    ),
    case(
        "imports: re-exported as the target does",
        "f.py",
        "from m import (/    A,/    B,/    D,/)",
        "from m import (/    A as A,/    B as B,/    D as D,/)",
        "from m import (/    A,/    B,/    C,/    D,/)",
        "from m import (/    A as A,/    B as B,/    C as C,/    D as D,/)",
    ),
    case(
        "imports: includes",
        "f.cu",
        "#include <a>/#include <z>",
        "#include <a>/#include <m>/#include <z>",
        "#include <a>/#include <c>/#include <z>",
        "#include <a>/#include <c>/#include <m>/#include <z>",
    ),
]

# base, target, source
DECLINED = [
    case("more lines within a shared block", "f.sh", "z/a", "z/cd x/make/a", "z/cd x/make/rm y/a"),
    case("one line changed twice", "f.py", "x = 1", "x = 2", "x = 3"),
    case("two words of one line", "f.txt", "call(a, 1)", "call(b, 1)", "call(a, 2)"),
    case("an edit of a line that the target lacks", "f.txt", "a/b 1/c", "a/c", "a/b 2/c"),
    case("statements in an unknown order", "f.sh", "z/a", "z/lock/a", "z/free/a"),
    case(
        "the removal of a line that the target changed", "f.txt", "a/b c d/e", "a/b c d x/e", "a/e"
    ),
    case(
        "the move of a line that the target removed",
        "f",
        "a/x = 1/b/c/d/e",
        "a/b/c/d/e",
        "a/c/d/e/x = 1",
    ),
    case("a pin that the target raised", "r.txt", "numpy==1.1", "numpy==1.2", "numpy==1.3"),
    case("a generated file", "f", *(f"# This file is autogenerated/{x}" for x in GENERATED)),
    case(
        "a line that both sides add, at two places",
        "f.txt",
        "top/one two three/end",
        "top/one two three/int size = 32;/end",
        "top/int size = 32;/one two three four/end",
    ),
    case("the project's own version", "v.py", 'v = "2.1"', 'v = "2.0"', 'v = "2.2"'),
    case(
        "an insertion into a function that the target lacks",
        "f.py",
        "def f():/    a = 1///def g():/    b = 2",
        "def f():/    a = 1",
        "def f():/    a = 1///def g():/    b = 2/    print(3)",
    ),
    case(
        "an insertion under a condition that the target lacks",
        "f.c",
        "int a;/#if NEW/int b;/#endif/int z;",
        "int a;/int z;",
        "int a;/#if NEW/int b;/int c;/#endif/int z;",
    ),
    case(
        "a new section of a changelog",
        "NEWS.md",
        "intro/# 1.0",
        "intro/# 1.1/- a/# 1.0",
        "intro/# 2.0/- b/# 1.0",
    ),
    case(
        "an entry in a section of a changelog that the target lacks",
        "NEWS",
        "2.0/===/* a/1.0/===",
        "1.0/===",
        "2.0/===/* a/* fix/1.0/===",
    ),
    case(
        "a comment that merging imports would lose",
        "f.py",
        "from m import B",
        "from m import A, B  # keep",
        "from m import B, C",
    ),
    case(
        "a new syntax error",
        "f.json",
        '[/"z",/"y"/]',
        '[/"z"/]',
        '[/"z",/"w",/"y"/]',
    ),
    case(
        "one function, added by both sides",
        "f.py",
        "A = 1",
        "A = 1///def f():/    return 1",
        "A = 1///def f():/    return 2",
    ),
    case(
        "two values for one key",
        "f.py",
        "X = {/    'z': 0,/}",
        "X = {/    'z': 0,/    'size': 1,/}",
        "X = {/    'z': 0,/    'size': 2,/}",
    ),
    case(
        "values of an enumeration",
        "f.h",
        "enum E {/  Z,/};",
        "enum E {/  Z,/  M,/};",
        "enum E {/  Z,/  A,/};",
    ),
    case(
        "arguments of a call",
        "f.py",
        "print(/    9,/)",
        "print(/    9,/    5,/)",
        "print(/    9,/    1,/)",
    ),
    case(
        "an entry after one that has no comma on the target",
        "f.py",
        "X = [/    (1, 2),/    (3, 4),/]",
        "X = [/    (1, 2)/]",
        "X = [/    (1, 2),/    (3, 4),/    (5, 6),/]",
    ),
    *(
        case(f"beside {what}", "f.c", *(f"void f() {{/{x}  run();/}}" for x in ("", ours, fix)))
        for what, ours, fix in (
            ("a variable that the fix names", "  int n;/", "  use(n);/"),
            ("a variable whose value depends on its place", "  int n = count();/", "  add();/"),
            ("a jump", "  goto out;/", "  add();/"),
        )
    ),
    case("an undefined name", "f.py", "a = 1/b = 2", "a = 1", "a = 1/b = 2/print(b)"),
    case(
        "an undeclared local",
        "f.cc",
        "int f() {/  int a = 1;/  int b = 2;/  return a;/}",
        "int f() {/  int a = 1;/  return a;/}",
        "int f() {/  int a = 1;/  int b = 2;/  a += b;/  return a;/}",
    ),
    case(
        "a phrase that the target writes another way",
        "f.txt",
        "top/wait(name, one, two)",
        "top/wait([name], one, two)",
        "top/wait(name, three)/wait(name, one, two)",
    ),
]


@pytest.mark.parametrize(("rule", "path", "base", "target", "source", "wanted"), RESOLVED)
def test_a_rule_resolves(picks, rule, path, base, target, source, wanted):
    result = picks.file(path, base, target, source)
    assert result.conflicted
    assert (result.read(path), result.settled.remaining) == (wanted, set())
    assert rule in result.rules


@pytest.mark.parametrize(("why", "path", "base", "target", "source"), DECLINED)
def test_every_rule_declines(picks, why, path, base, target, source):
    result = picks.file(path, base, target, source)
    assert result.declined
    assert "<<<<<<< " in result.read(path)


# base, the target's earlier version of it, source, result
EARLIER = [
    case(
        "within-line",
        "f.py",
        "x = int(new, 1, 2)",
        "x = int(old, 1, 2)",
        "x = int(new, 1, 2, 3)",
        "x = int(old, 1, 2, 3)",
    ),
    case(
        "within-line: wrapped in another way",
        "f.c",
        "int x = f(a,/          b,/          c);",
        "int x = f(a, b, c);",
        "int x = f(a,/          d,/          c);",
        "int x = f(a, d, c);",
    ),
    case(
        "within-line: at another depth",
        "f.py",
        "def f(a):/    print(a, 1)",
        "def f(a):/    if a:/        print(a, 1)",
        "def f(a):/    print(a, 2)",
        "def f(a):/    if a:/        print(a, 2)",
    ),
    case("superseded", "f", "top/a new c/end", "top/a old c/end", "top/x y/end", "top/x y/end"),
    case("superseded: by a part of itself", "f", "a b c d", "a B c d", "a B c D", "a B c D"),
]

# base, the target's earlier version of it, source
EARLIER_DECLINED = [
    case("one word", "f.py", 'v = "2.1.0"', 'v = "1.1.0"', 'v = "2.1.1"'),
    case("words close together", "f.py", "int(a, 1)", "int(b, 1)", "int(a, 2)"),
    case(
        "a comment that would swallow code",
        "f.py",
        "x = [1,/     2, 3, 4,/]",
        "x = [1, 2, 3, 5,/]",
        "x = [1,  # one/     2, 3, 4,/]",
    ),
    case(
        "a like line in another function",
        "f.py",
        "def f(): print(1, 2, 3)",
        "def g(): print(1, 2, 3)",
        "def f(): print(1, 2, 4)",
    ),
    case(
        "an indentation that is not the fix's",
        "f.yml",
        "a: 1 2/  b: 2/c: 3",
        "a: 1 0/b: 2/c: 3",
        "x/  b: 2/c: 3",
    ),
]


@pytest.mark.parametrize(("rule", "path", "base", "target", "source", "wanted"), EARLIER)
def test_words_are_merged_into_an_earlier_version(picks, rule, path, base, target, source, wanted):
    result = picks.file(path, base, target, source, fork=target)
    assert (result.read(path), result.rules, result.settled.remaining) == (wanted, {rule}, set())
    # Only words that the fix would drop must be known for an earlier version.
    own = picks.file(path, base, target, source, fork=base)
    assert own.declined or own.rules == {"within-line"}


@pytest.mark.parametrize(("why", "path", "base", "target", "source"), EARLIER_DECLINED)
def test_an_earlier_version_is_not_enough(picks, why, path, base, target, source):
    assert picks.file(path, base, target, source, fork=target).declined


def test_a_change_that_went_to_another_place_is_shown_there(picks):
    rest, part = code("rest", 20), code("part", 5)
    fixed = part.replace("number 2", "number two")
    result = picks.file("f", part + rest, rest + part, fixed + rest)
    assert (result.read("f"), result.rules) == (rest + fixed, {"relocated"})
    shown = [(one.target, one.result) for one in result.settled.resolutions]
    assert shown == [("", ""), (part, fixed)]
    assert picks.file("f", part + rest, rest + part + part, fixed + rest).declined


def test_a_name_must_be_somewhere_in_the_target(picks):
    base, target, source = map(text, ("A = 1/B = 1", "A = 2/B = 1", "A = 1/B = int.helper"))
    library = {"lib/x.py": "def helper(): ...\n"}
    base, source = library | {"f.py": base}, library | {"f.py": source}
    assert picks.pick(base, library | {"f.py": target}, source).status is Status.RESOLVED
    assert picks.pick(base, {"f.py": target}, source).status is Status.CONFLICT


def test_only_an_earlier_version_goes_with_what_the_fix_removes(picks):
    base, target, source = map(text, ("a/b c d new/e", "a/b c d old/e", "a/e"))
    assert picks.file("f", base, target, source, fork=target).read("f") == source
    assert picks.file("f", base, target, source, fork=base).declined
    gone = {"keep": "x\n"}
    sides = {**gone, "f": base}, {**gone, "f": target}, gone
    result = picks.trees(*sides, fork=sides[1])
    assert (result.rules, result.read("f")) == ({"removed-file"}, None)
    assert picks.trees(*sides).declined


def test_the_rest_keeps_markers_with_the_base(picks):
    result = picks.file("f", *map(text, ("a/b/-/-/-/x 1", "A/b/-/-/-/x 2", "a/B/-/-/-/x 3")))
    lines = [
        line.partition(" ")[0] if len(line) > 7 else line for line in result.read("f").split("\n")
    ]
    assert "/".join(lines) == "A/B/-/-/-/<<<<<<</x 2/|||||||/x 1/=======/x 3/>>>>>>>/"
    assert result.settled.remaining == {"f"}
    (shown,) = result.settled.resolutions
    texts = (shown.target, shown.base, shown.source, shown.result)
    assert texts == tuple(map(text, ("A/b", "a/b", "a/B", "A/B")))


def test_bytes_line_ends_and_the_mode_survive(picks):
    def script(content):
        return Entry("100755", picks.repo.write_blob(content))

    sides = b"\xff\r\nb\r\nc", b"\xfe\r\nb\r\nc", b"\xff\r\nB\r\nc"
    result = picks.file("run", *map(script, sides))
    assert picks.repo.entry(result.settled.tree, "run") == script(b"\xfe\r\nB\r\nc")


@pytest.mark.parametrize(
    ("attributes", "wanted"),
    [
        ({".gitattributes": "*.log merge=union\n"}, "z\ntheirs\nfix\n"),
        ({"d/.gitattributes": "a.log merge=union\n"}, "z\ntheirs\nfix\n"),
        ({".gitattributes": "*.log merge=union\n", "d/.gitattributes": "* !merge\n"}, None),
        ({}, None),
    ],
)
def test_merge_union_is_read_from_the_tree(picks, attributes, wanted):
    result = picks.file("d/a.log", "z\n", "z\ntheirs\n", "z\nfix\n", others=attributes)
    assert result.declined if wanted is None else result.read("d/a.log") == wanted


@pytest.mark.parametrize("attribute", ["merge=lockfile", "binary", "-merge"])
def test_a_file_whose_lines_do_not_merge_is_left_alone(picks, attribute):
    others = {".gitattributes": f"f {attribute}\n"}
    assert picks.file("f", "a\nb\n", "A\nb\n", "a\nB\n", others=others).declined


def test_binary_files_links_and_submodules_are_never_resolved(picks):
    union = {".gitattributes": "* merge=union\n"}
    texts = "a\nb\n", "A\nb\n", "a\nB\n"
    links = [Entry("120000", picks.repo.write_blob(one.encode())) for one in texts]
    submodules = [Entry("160000", digit * 40) for digit in "123"]
    for sides in ([f"\0\n{one}" for one in texts], links, submodules):
        assert picks.file("f", *sides, others=union).declined


def code(name, count):
    return "".join(f"{name} has a line of its own, number {n}\n" for n in range(count))


def test_a_fix_follows_its_code_into_the_file_that_it_was_split_from(picks):
    rest, part = code("rest", 60), code("part", 10)
    fixed = part.replace("number 5", "number five")
    base, source = {"all.c": rest, "part.c": part}, {"all.c": rest, "part.c": fixed}
    result = picks.trees(base, {"all.c": rest + part}, source)
    assert (result.read("all.c"), result.read("part.c")) == (rest + fixed, None)
    assert (result.rules, result.settled.remaining) == ({"moved-file"}, set())

    assert picks.trees(base, {"all.c": rest}, source).declined
    assert picks.trees(base, {"all.c": rest + part, "copy.c": part + rest}, source).declined
    locked = {".gitattributes": "all.c -merge\n"}
    assert picks.trees(base | locked, {"all.c": rest + part} | locked, source | locked).declined
    sibling = {"other.c": code("other", 60) + part}
    assert picks.trees(base | sibling, {"all.c": rest} | sibling, source | sibling).declined
