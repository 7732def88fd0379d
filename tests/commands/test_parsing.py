import pytest

from bot import limits
from bot.commands import (
    Cancel,
    CherryPick,
    Help,
    Malformed,
    Merge,
    SourceRef,
    Validate,
    Waive,
    ambiguity,
    command_lines,
    parse,
)

SHA = "0123456789abcdef0123456789abcdef01234567"


def read(comment, word="cherry-pick"):
    return parse(command_lines(comment), word)


def problem(comment, word="cherry-pick"):
    [command] = read(comment, word)
    assert isinstance(command, Malformed)
    return command.problem


@pytest.mark.parametrize(
    "comment",
    [
        "!cherry-pick --onto a b",
        "! cherry-pick --onto a b",
        "!Cherry-Pick --ONTO a b",
        "!cherry-pick --onto a,b",
        "!cherry-pick --onto a, b,",
        "!cherry-pick --onto=a b",
        "!cherry-pick --onto=a,b",
        "!cherry-pick --onto=a --onto=b",
        "!cherry-pick --onto b a a",
        "!cherry-pick \u2014onto a b",
        "!cherry-pick \u2013onto a b",
        "!cherry-pick \u2013-onto a b",
        "!cherry-pick -onto a b",
        "!cherry\u2011pick --onto a b",
        "!cherry-pick\u00a0--onto\u00a0a\u202fb",
        "!cherry-pick\t--onto  a\u200b b",
        "!cherry-pick --onto a b\r\n",
        "Please:\r\n!cherry-pick --onto a b\r\nThanks!",
        "!cherry-pick --onto `a` \u201cb\u201d.",
        '!cherry-pick --onto="a b"',
        "!cherry-pick --onto refs/heads/a b",
        "!cherry-pick --onto a b\n!cherry-pick --onto b a",
    ],
)
def test_what_people_type_is_the_plain_form(comment):
    [command] = read(comment)
    assert command == CherryPick((), ("a", "b"))
    assert command.text == "!cherry-pick --onto a b"


@pytest.mark.parametrize(
    ("comment", "expected"),
    [
        ("!cherry-pick --onto Release/2.11", CherryPick((), ("Release/2.11",))),
        ("!cherry-pick --onto 20260131", CherryPick((), ("20260131",))),
        ("!cherry-pick --dry-run --onto a", CherryPick((), ("a",), dry_run=True)),
        ("!cherry-pick --onto a \u2014with-prerequisites", CherryPick((), ("a",), False, True)),
        ("!cherry-pick --cancel", Cancel()),
        ("!cherry-pick --onto a --cancel", Cancel(("a",))),
        ("!cherry-pick --help", Help()),
        ("!cherry-pick help", Help()),
        ("!cherry-pick --onto a -h", Help()),
        ("!merge --help", Help()),
        ("!MERGE", Merge()),
        ("!merge.", Merge()),
        ("!merge \u2014urgent", Merge(urgent=True)),
        ("!validate", Validate()),
        ("!validate \u2014reset", Validate(reset=True)),
        ("!validate a.py --RESET", Validate(("a.py",), reset=True)),
        ("!validate t/b.py::C::t, ./a.py", Validate(("t/b.py::C::t", "a.py"))),
        ("!validate a.py::t[1,2]", Validate(("a.py::t[1,2]",))),
        (
            "!waive capture/replay It's  known, see #3",
            Waive("capture/replay", "It's known, see #3"),
        ),
        ("!waive mi300: the GPU is away", Waive("mi300", "the GPU is away")),
        ('!waive "CI / build" is down', Waive("CI / build", "is down")),
    ],
)
def test_each_command(comment, expected):
    assert read(comment) == [expected]
    assert read(expected.text) == [expected]


@pytest.mark.parametrize(
    ("word", "source"),
    [
        ("#12", SourceRef(number=12)),
        ("PyTorch/pytorch#187745", SourceRef("pytorch/pytorch", 187745)),
        ("ABC1234", SourceRef(commit="abc1234")),
        (SHA, SourceRef(commit=SHA)),
        ("o/r@abc1234", SourceRef("o/r", commit="abc1234")),
        ("https://github.com/o/r/pull/5", SourceRef("o/r", 5, host="github.com")),
        ("https://www.github.com/o/r/pull/5/files?w=1", SourceRef("o/r", 5, host="github.com")),
        ("<https://github.com/o/r/pull/5#issuecomment-9>", SourceRef("o/r", 5, host="github.com")),
        ("[fix](https://github.com/o/r/pull/5)", SourceRef("o/r", 5, host="github.com")),
        ("http://127.0.0.1:81/o/r/pull/5/", SourceRef("o/r", 5, host="127.0.0.1:81")),
        (f"https://ghe.test/o/r/commit/{SHA}", SourceRef("o/r", None, SHA, "ghe.test")),
        (f"https://ghe.test/o/r/pull/5/commits/{SHA}", SourceRef("o/r", None, SHA, "ghe.test")),
    ],
)
def test_each_way_to_name_a_source(word, source):
    [command] = read(f"!cherry-pick {word} --onto a")
    assert command == CherryPick((source,), ("a",))
    assert read(command.text) == [command]


def test_sources_keep_their_order_wherever_they_stand():
    [command] = read(f"!cherry-pick #9, #2 #9 --onto a o/r#1 {SHA}")
    assert command.text == f"!cherry-pick #9 #2 o/r#1 {SHA} --onto a"


@pytest.mark.parametrize(
    ("comment", "cause"),
    [
        ("!cherry-pick", "after `--onto`"),
        ("!cherry-pick release/2.11", "Branches go after `--onto`"),
        ("!cherry-pick --onto", "at least one branch"),
        ("!cherry-pick --cancel --onto", "at least one branch"),
        ("!cherry-pick --cancel release/2.11", "Branches go after"),
        ("!cherry-pick #1 --cancel", "takes only"),
        ("!cherry-pick --cancel --dry-run", "takes only"),
        ("!cherry-pick --onot a", "Did you mean `--onto`"),
        ("!cherry-pick --onto a --dryrun", "Did you mean `--dry-run`"),
        ("!cherry-pick --onto a --dry-run=false", "takes no value"),
        ("!cherry-pick --onto a <code>--dry-run</code>", "not a valid branch"),
        ("!cherry-pick --onto --upload-pack=x", "not an option"),
        ("!cherry-pick --onto=--output=x", "not a valid branch"),
        ("!cherry-pick --onto refs/heads/-f", "not a valid branch"),
        ("!cherry-pick --onto refs/tags/v1", "not a valid branch"),
        ("!cherry-pick --onto release/*", "not a valid branch"),
        ("!cherry-pick --onto a\u202eb", "not a valid branch"),
        ("!cherry-pick --onto a..b", "not a valid branch"),
        ("!cherry-pick 3372 --onto a", "`#3372`"),
        ("!cherry-pick #0 --onto a", "not a PR or a commit"),
        ("!cherry-pick o/..#1 --onto a", "not a PR or a commit"),
        ("!cherry-pick https://github.com/o/r/issues/5 --onto a", "not a PR or a commit"),
        ("!cherry-pick https://github.com@evil.test/o/r/pull/5 --onto a", "not a PR or a commit"),
        ("!validate --rootdir=x.py", "not a test"),
        ("!validate -p.py", "not a test"),
        ("!validate ../x.py", "not a test"),
        ("!validate /etc/x.py", "not a test"),
        ("!validate a.py::$(id)", "not a test"),
        ("!validate TestCuda.test_x", "path/to/file.py::Class::test"),
        ("!waive", "a reason"),
        ("!waive mi300", "a reason"),
        ('!waive "CI / build"', "a reason"),
        ("!waive --all because", "not the name"),
        ("!merge after lunch", "takes nothing"),
    ],
)
def test_a_malformed_command_names_its_cause(comment, cause):
    assert cause in problem(comment)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("!cherrypick --onto a", "cherry-pick"),
        ("!cherry pick --onto a", "cherry-pick"),
        ("!cherry_pick --onto a", "cherry-pick"),
        ("!chery-pick --onto a", "cherry-pick"),
        ("!cherry-pikc --onto a", "cherry-pick"),
        ("!cherry-pick--onto a", "cherry-pick"),
        ("!validte", "validate"),
        ("!mrege", "merge"),
    ],
)
def test_a_near_miss_gets_a_hint(typed, meant):
    assert f"Did you mean `!{meant}`?" in problem(typed)


@pytest.mark.parametrize("comment", ["!build", "!rebase", "!help", "!invalidate", "! Wait", "!!!"])
def test_other_bots_words_are_ignored(comment):
    assert read(comment) == []


@pytest.mark.parametrize("word", ["backport", "cherry-pick2", "cherrypick"])
def test_with_another_word_the_usual_one_is_the_other_bots(word):
    assert read("!cherry-pick --onto a\n!cherry pick --onto a\n!chery-pick a", word) == []
    [command] = read(f"!{word} --onto a", word)
    assert command.text == f"!{word} --onto a"


def test_a_changed_word_has_near_misses_too():
    assert "`!backport`" in problem("!back-port --onto a", "backport")


def test_commands_keep_their_order():
    assert read("!validate\n!other\n!merge") == [Validate(), Merge()]


@pytest.mark.parametrize(
    ("start", "item", "limit"),
    [
        ("!cherry-pick --onto", " b{}", limits.TARGETS_PER_COMMAND),
        ("!cherry-pick --onto a", " #1{}", limits.SOURCES_PER_COMMAND),
        ("!validate", " t{}.py", limits.TESTS_PER_PULL),
        ("", "\n!cherry-pick --onto b{}", limits.COMMANDS_PER_COMMENT),
    ],
)
def test_limits(start, item, limit):
    at_limit = start + "".join(map(item.format, range(limit)))
    assert {type(command) for command in read(at_limit)} in ({CherryPick}, {Validate})
    assert f"at most {limit} " in problem(at_limit + item.format(limit))


BRANCHES = {"rel", "old", "20260131", "later"}


@pytest.mark.parametrize(
    "rest",
    [
        "--onto rel needed for #1",
        "#5 --onto rel, fixes o/r#1",
        f"--onto=rel {SHA} needs it",
        "--onto rel (#1)",
        "--onto rel PR 1",
        "--onto rel abc1234",
        "--onto rel but not old",
        "--onto rel instead of old",
        "--onto rel once CI passes",
        "--onto rel dry run",
        "--onto rel (dry-run)",
        "--onto rel !merge",
        "--cancel --onto rel not old",
    ],
)
def test_a_remark_among_the_branches_is_ambiguous(rest):
    [command] = read(f"!cherry-pick {rest}")
    assert "is not a branch" in ambiguity(command, BRANCHES.__contains__)


@pytest.mark.parametrize(
    "rest",
    [
        "--onto rel #1",
        "--onto rel old #1 #2",
        "--onto misspelt #1",
        "#1 --onto rel misspelt",
        "--onto rel and old please",
        "--onto rel 20260131 later",
        "--cancel --onto rel gone",
    ],
)
def test_branches_and_sources_alone_are_not_ambiguous(rest):
    [command] = read(f"!cherry-pick {rest}")
    assert ambiguity(command, BRANCHES.__contains__) is None


def test_a_problem_is_short_and_inert():
    text = problem("!cherry-pick `x`@all<b>" + "y" * 60_000)
    assert text.startswith("`x'@all<b>yyy")
    assert len(text) < 200


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("tests.test_calc.test_add", "tests/test_calc.py::test_add"),
        ("test_cuda.TestCuda.test_x[1.5]", "test_cuda.py::TestCuda::test_x[1.5]"),
        ("Calc.Adds", "Calc.Adds"),
    ],
)
def test_a_test_can_be_named_as_the_checks_table_names_it(written, meant):
    assert parse([f"!validate {written}"], "cherry-pick") == [Validate((meant,))]
