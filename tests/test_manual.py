"""The README and docs/: each link leads somewhere, and the recipes can be used as they stand."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from markdown_it import MarkdownIt

from bot.commands import Malformed, Unclear, parse
from bot.policy import load_policy

ROOT = Path(__file__).parents[1]
README, PAGES = ROOT / "README.md", sorted((ROOT / "docs").glob("*.md"))


@cache
def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text())


def links(page):
    """The file and the anchor of each relative link and image."""
    inline = (child for token in tokens(page) for child in token.children or ())
    for address in filter(None, (one.attrGet("href") or one.attrGet("src") for one in inline)):
        url = urlsplit(address)
        if not url.scheme:
            yield (page.parent / url.path).resolve() if url.path else page, url.fragment


def anchors(page):
    """The names that GitHub gives a page's headings."""
    found = tokens(page)
    titles = (found[at + 1].content for at, one in enumerate(found) if one.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_recipes_policies_are_valid():
    examples = [one.content for one in tokens(ROOT / "docs/recipes.md") if one.info == "toml"]
    assert [load_policy(example.encode(), "docs/recipes.md") for example in examples]


def test_the_recipes_comments_are_understood():
    lines = re.findall(r"^!.*", (ROOT / "docs/recipes.md").read_text(), re.MULTILINE)
    commands = [command for line in lines for command in parse([line])]
    assert len(commands) == len(lines) > 0
    assert [one for one in commands if isinstance(one, Malformed | Unclear)] == []


def test_the_readme_links_to_every_page():
    assert set(PAGES) - {file for file, _ in links(README)} == set()
