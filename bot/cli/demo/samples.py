"""The demo's two repositories: torch's own files where there is a GPU, and a toy elsewhere."""

import json
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from bot.cli.demo import torch_sample

_DELAYS = '''\
def cycles_for(milliseconds, cycles_per_ms):
    """How many ticks of a GPU's counter make a delay."""
    return milliseconds * 2_000_000


def trips_watchdog(milliseconds):
    """Windows resets a GPU whose kernel runs for two seconds."""
    return milliseconds >= 2000
'''
_TESTS = """\
import unittest

import delays


class Delays(unittest.TestCase):
    def test_a_delay_at_2_ghz(self):
        self.assertEqual(delays.cycles_for(500, 2_000_000), 1_000_000_000)

    def test_the_watchdog(self):
        self.assertTrue(delays.trips_watchdog(10_000))
"""


@dataclass(frozen=True)
class Edit:
    title: str
    path: str
    apply: Callable[[str], str]


@dataclass(frozen=True)
class Sample:
    name: str
    about: str
    """What validates it."""
    validation: str
    targets: tuple[str, ...]
    fix: Edit
    mistake: Edit
    files: Mapping[str, str] = field(default_factory=dict)
    copy_of: Path | None = None


def plain() -> Sample:
    command = _toml([sys.executable, "-m", "unittest"])
    return Sample(
        name="demo/delays",
        about="No torch with a GPU was found, so no GPU check runs in this demo. "
        "The validation is the sample repository's own test command, python -m unittest.",
        validation=f'name = "unit"\ncommand = {command}',
        targets=("release/2.11", "release/2.10"),
        fix=Edit(
            "[ROCm] Calibrate delays to the counter's rate",
            "delays.py",
            lambda text: text.replace("* 2_000_000", "* cycles_per_ms"),
        ),
        mistake=Edit(
            "Allow longer kernels", "delays.py", lambda text: text.replace(">= 2000", ">= 20_000")
        ),
        files={"delays.py": _DELAYS, "test_delays.py": _TESTS},
    )


def of_torch(folder: Path, torch: torch_sample.InstalledTorch, python: str) -> Sample:
    torch_sample.create_repository(folder, torch)
    return Sample(
        name="demo/pytorch",
        about=f"The sample is made of torch {torch.version}'s own files. "
        f"The validation is the GPU suite, on {torch.gpu}.",
        validation=f'name = "gpu"\nsuite = "gpu"\npython = {_toml(python)}',
        targets=(torch.release,),
        fix=Edit(
            "[ROCm] Use one stream for warm-up and capture in make_graphed_callables",
            torch_sample.GRAPHS,
            torch_sample.fix_one_stream,
        ),
        mistake=Edit(
            "Skip needless input copies in graph replay",
            torch_sample.GRAPHS,
            torch_sample.break_replay,
        ),
        copy_of=folder,
    )


def _toml(value: str | list[str]) -> str:
    return json.dumps(value, ensure_ascii=False)
