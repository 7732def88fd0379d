"""Every shipped workflow passes the linters of workflows, and the Action's scripts pass theirs."""

import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
WORKFLOWS = [*ROOT.glob(".github/workflows/*.yml"), *ROOT.glob("action/workflows/*.yml")]


@pytest.mark.parametrize(
    "command",
    [
        ["actionlint", *WORKFLOWS],
        ["zizmor", "--offline", "--strict-collection", ROOT / "action.yml", *WORKFLOWS],
        ["shellcheck", *ROOT.glob("action/*.sh")],
    ],
    ids=lambda command: command[0],
)
def test_the_linter_finds_nothing(command):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
