"""Guesses a project's release branches and its test command, for `pickgate init`."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from bot.git import Repository
from bot.git.history import file_paths
from bot.policy.matching import is_pickgates_branch

_WORD = r"(?:releases?|rel|stable|maint|maintenance|support|lts|branch|v)"
_FAMILY = re.compile(rf"{_WORD}/", re.IGNORECASE)
_NUMBERED = re.compile(r"(?P<stem>[A-Za-z/_-]*)\d+(?P<more>(?:[._-](?:\d+|x))*)(?:[-/][a-z]+)?")
_SINGLE = ("release", "stable")


@dataclass(frozen=True)
class Tests:
    name: str
    command: tuple[str, ...]
    junit: str = ""


_PYTEST = Tests("pytest", ("python3", "-m", "pytest", "--junitxml=out/unit.xml"), "out/unit.xml")
_BAZEL = Tests("bazel", ("bazel", "test", "--keep_going", "//..."), "bazel-testlogs/**/test.xml")
_CTEST = Tests(
    "ctest",
    (
        *("sh", "-c"),
        "cmake -B build && cmake --build build && ctest --test-dir build --output-junit unit.xml",
    ),
    "build/unit.xml",
)
# A file at the top, what it has to say, and the command that it stands for. The first match wins.
_SIGNS = (
    ("pytest.ini", "", _PYTEST),
    ("pyproject.toml", r"\[tool\.pytest", _PYTEST),
    ("MODULE.bazel", "", _BAZEL),
    ("WORKSPACE", "", _BAZEL),
    ("CMakeLists.txt", r"(?i)enable_testing|include\s*\(\s*CTest", _CTEST),
    ("Cargo.toml", "", Tests("cargo", ("cargo", "test"))),
    ("go.mod", "", Tests("go", ("go", "test", "./..."))),
    ("package.json", r'"test"\s*:(?!.*no test)', Tests("npm", ("npm", "install-test"))),
)


def release_patterns(branches: Iterable[str]) -> list[str]:
    """Find the families of branches that look like releases, such as `release/*` or `v[0-9]*`."""
    votes: Counter[str] = Counter()
    for name in (name for name in branches if not is_pickgates_branch(name)):
        if name in _SINGLE:
            votes[name] += 2
        elif family := _FAMILY.match(name):
            votes[f"{family[0]}*"] += 2
        elif numbered := _NUMBERED.fullmatch(name):
            stem = numbered["stem"]
            is_release = re.fullmatch(rf"(?i){_WORD}[-_]?v?", stem) or (
                not stem and numbered["more"]
            )
            # Under another name it takes two versions: one `numpy-2.0` is somebody's topic.
            if is_release or "." in numbered["more"]:
                votes[f"{stem}[0-9]*"] += 2 if is_release else 1
    return sorted(pattern for pattern, count in votes.items() if count >= 2)


def test_command(repo: Repository) -> Tests | None:
    """Find the way to run the tests of HEAD."""

    def says(path: str, pattern: str) -> bool:
        data = repo.read_file("HEAD", path)
        return data is not None and bool(re.search(pattern, data.decode(errors="replace")))

    for path, pattern, tests in _SIGNS:
        if says(path, pattern):
            return tests
    if any(re.search(r"(?:^|/)(?:test_\w+|\w+_test)\.py$", p) for p in file_paths(repo, "HEAD")):
        return _PYTEST
    for goal in ("test", "check"):
        if says("Makefile", rf"(?m)^{goal}\s*:"):
            return Tests("make", ("make", goal))
    return None
