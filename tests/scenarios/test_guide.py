"""The story of docs/guide.md, which may quote only what pickgate really writes."""

import re
import sys
from pathlib import Path

from tests.support.world import NEW, OLD

GUIDE = Path(__file__).parents[2] / "docs/guide.md"
POOL = "def blocks(size):\n    {}\n    return {}\n"
CHECKED, UNCHECKED = "assert size >= 0", "size = int(size)"
DOWN, UP = "size // 512", "(size + 511) // 512"
TESTS = """from pool import blocks
def test_whole(): assert blocks(1024) == 2
def test_huge(): assert blocks(2**40) < 2**31
"""
NEW_TEST = "def test_partial(): assert blocks(600) == 2\n"
OLD_TEST = "from pool import blocks\ndef test_tiny(): assert blocks(8) == 0\n"


def test_the_guide_quotes_what_pickgate_writes(world):
    guide, maintainer = GUIDE.read_text(), world.maintainer
    (policy,) = re.findall(r"^```toml\n(.*?)```", guide, re.MULTILINE | re.DOTALL)
    ask, cancel = re.findall(r"^!.*", guide, re.MULTILINE)
    quick = 'env = { PYTEST_DISABLE_PLUGIN_AUTOLOAD = "1" }'
    world.policy(policy.replace('"python"', f'"{sys.executable}"') + quick)
    maintainer.commit("main", {"pool.py": POOL.format(CHECKED, DOWN), "test_pool.py": TESTS})
    for branch in (NEW, OLD):
        maintainer.commit(branch, {}, merge="main")
    maintainer.commit(OLD, {"pool.py": POOL.format(UNCHECKED, DOWN), "test_cache.py": OLD_TEST})
    fix = {"pool.py": POOL.format(CHECKED, UP), "test_pool.py": TESTS + NEW_TEST}
    source = world.developer.land(fix, "Round up to whole blocks")

    written = [world.say(maintainer, source, ask), world.gate(2)[1]]
    written += [maintainer.pull(2)["title"], maintainer.pull(3)["body"]]
    maintainer.approve(2)
    maintainer.approve(3)
    world.settle()
    assert (world.merged(2), world.merged(3)) == (True, False)
    written += [world.gate(2)[1], world.gate(3)[1], world.say(maintainer, source, cancel)]

    # GitHub shows a check's title in bold.
    lines = {line.strip("*") for line in "\n".join(written).splitlines()}
    quoted = [line.strip("*") for line in re.findall(r"^> (.+)", guide, re.MULTILINE)]
    assert quoted
    assert [line for line in quoted if line not in lines] == []
