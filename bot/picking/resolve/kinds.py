"""Tells tests, docs and changelogs from product code, by their paths alone."""

import re
from pathlib import PurePosixPath

_CHANGELOG = re.compile(r"change_?log|changes|news|history|rel(?:ease)?[-_]?notes?", re.IGNORECASE)
_PROSE = ("", ".md", ".rst", ".txt", ".adoc")
_TEST_FOLDER = r"(?:tests?|unit_?tests?|[\w.]+[-_]tests|topotests|selftests?)"
_DOC_FOLDER = r"(?:docs?|documentation|man|releasenotes|changelogs)"
_TESTS_OR_DOCS = re.compile(
    rf"(?:^|/)(?:{_TEST_FOLDER}|{_DOC_FOLDER})/"
    r"|(?:^|/)(?:test[-_][^/]*|[^/]*[-_](?:unit)?tests?\.\w+|conftest\.py)$"
    r"|\.(?:md|rst|adoc)$",
    re.IGNORECASE,
)
# These are shipped with a product, as `django/test` and `torch/testing/test_utils.py` are.
_HELPERS = re.compile(r"(?:^|/)test(?:ing/|[-_](?:util|helper|base|support)[^/]*$)")
_INNER_FOLDER = re.compile(
    r"/(?:test|docs?|man)/(?!(?:.*/)?test)[^.]*\.(?:py|c|cc|cpp|h|go|rs|js)$"
)


def is_test_or_doc(path: str) -> bool:
    """Whether a path is surely no product code. In doubt, it is product code."""
    top = path.partition("/")[0]
    if "/" in path and re.fullmatch(f"{_TEST_FOLDER}|{_DOC_FOLDER}", top, re.IGNORECASE):
        return True
    is_doubtful = "/tests/" not in path and (_HELPERS.search(path) or _INNER_FOLDER.search(path))
    return bool(_TESTS_OR_DOCS.search(path)) and not is_doubtful


def is_changelog(name: str) -> bool:
    path = PurePosixPath(name)
    return path.suffix in _PROSE and any(map(_CHANGELOG.fullmatch, (path.stem, path.parent.name)))
