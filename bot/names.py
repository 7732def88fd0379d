"""What counts as a branch, a repository or a test, in comments and in policies alike."""

import re

OWNER = r"[A-Za-z0-9][A-Za-z0-9_-]{0,38}"
REPOSITORY = rf"{OWNER}/(?!\.\.?(?![A-Za-z0-9._-]))[A-Za-z0-9._-]{{1,100}}"
DECISIONS_BRANCH = "pickgate/decisions"
"""Holds what people have decided about fixes, and no code."""
PLAN_PREFIX = "pickgate/carry/"
"""Starts the name of the branch that has a carry's plan."""
TEST_ID_FORMS = "path/to/file.py or path/to/file.py::Class::test"
NAMED_TEST_FORMS = f"{TEST_ID_FORMS}, a googletest's Suite.Name, or ctest:NAME"

_BRANCH_BYTES = 200
_TEST_ID_CHARS = 300
# The rules of `git check-ref-format --branch`.
_NOT_IN_BRANCH = re.compile(r"[ ~^:?*\[\\]|\.\.|@\{|//|(?:^|/)\.|\.lock(?:/|$)|^[-/]|[./]$")
_TEST_ID = re.compile(
    r"(?:\w[\w.+-]*/)*\w[\w.+-]*\.py(?:(?:::\w+){1,3}(?:\[[\w.,=+-]+\])?)?", re.ASCII
)
_DOTTED_TEST = re.compile(
    r"(?P<module>(?:\w+\.)*?(?:test_\w+|\w+_test))(?P<inside>(?:\.[A-Z]\w*)*\.test\w*)(?P<case>\[.*|)",
    re.ASCII,
)
# A googletest's suite begins with a capital, which tells it from a file or a Python module.
# `Class.test_a` is unittest's way to name a test, and gets the hint.
_NATIVE_TEST = re.compile(
    r"(?:\w+/(?=[A-Z]\w*\.\w+/))?[A-Z]\w*(?:/\w+)?\.(?!py$|test_)\w+(?:/\w+)?|ctest:\w[\w.+/:-]*",
    re.ASCII,
)


def family_of(branch: str) -> str:
    """Return what is left of a branch's name without its version: the same for all releases."""
    return re.sub(r"[\d.]+", "", branch)


def is_branch_name(name: str) -> bool:
    return (
        name not in ("", "@", "HEAD")
        and name.isprintable()
        and len(name.encode()) <= _BRANCH_BYTES
        and not _NOT_IN_BRANCH.search(name)
    )


def is_test_id(text: str) -> bool:
    return len(text) <= _TEST_ID_CHARS and _TEST_ID.fullmatch(text) is not None


def as_test_id(text: str) -> str:
    """Turn a Python test's name in a JUnit report, `tests.test_a.TestA.test_b`, into pytest's."""
    found = _DOTTED_TEST.fullmatch(text)
    if not found:
        return text
    return (
        f"{found['module'].replace('.', '/')}.py{found['inside'].replace('.', '::')}{found['case']}"
    )


def is_named_test(text: str) -> bool:
    """Whether `!validate` may name this. No shell or test runner would read it as anything else."""
    return is_test_id(text) or (len(text) <= _TEST_ID_CHARS and bool(_NATIVE_TEST.fullmatch(text)))


def quoted(text: str, longest: int = 80) -> str:
    """A user's words inside one of our messages: short, on one line, and inert in Markdown."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:longest])
    shown = shown.replace("`", "'") + ("..." if len(text) > longest else "")
    return f"`{shown}`" if shown else "an empty text"
