"""The demo's two repositories: a toy, and torch's own files where there is a GPU."""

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
import os
import unittest

import delays


class Delays(unittest.TestCase):
    def test_a_delay_at_2_ghz(self):
        self.assertEqual(delays.cycles_for(500, 2_000_000), 1_000_000_000)

    def test_watchdog(self):
        self.assertTrue(delays.trips_watchdog(10_000), "10 s is too long")

    def test_a_negative_delay(self):
        self.assertFalse(delays.cycles_for(-1, 2_000_000) < 0, "this has never worked")
"""
_NEW_TEST = """
    def test_rate(self):
        rate = int(os.environ["CYCLES_PER_MS"])
        self.assertEqual(delays.cycles_for(500, rate), 500 * rate)
"""
# A real project would use pytest, which pickgate does not install.
_TEST_RUNNER = """\
import sys
import unittest
from xml.etree import ElementTree

import test_delays

suite = ElementTree.Element("testsuite")
for test in unittest.defaultTestLoader.loadTestsFromTestCase(test_delays.Delays):
    group, _, name = test.id().rpartition(".")
    case = ElementTree.SubElement(suite, "testcase", classname=group, name=name)
    result = test.run()
    for _, trace in result.failures + result.errors:
        ElementTree.SubElement(case, "failure", message=trace.splitlines()[-1])
ElementTree.ElementTree(suite).write("report.xml")
sys.exit(suite.find(".//failure") is not None)
"""
_VALIDATION = """\
name = "unit"
command = {command}
junit = "report.xml"
matrix = [
  {{ name = "2GHz", env = {{ CYCLES_PER_MS = 2_000_000 }} }},
  {{ name = "100MHz", env = {{ CYCLES_PER_MS = 100_000 }} }},
]
"""


@dataclass(frozen=True)
class Edit:
    """A PR that the developer merges into main."""

    title: str
    files: Mapping[str, Callable[[str], str]]
    """What becomes of each file's text."""


@dataclass(frozen=True)
class Sample:
    """A repository, its validation, and a good and a bad change to backport."""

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
    """A toy that needs no GPU. Its fix brings a test, and one of its tests has always failed."""
    return Sample(
        name="demo/delays",
        about="The sample is a toy that needs no GPU. Its own tests run twice, with a variable "
        "that stands for two machines whose counters tick at different rates.",
        validation=_VALIDATION.format(command=_toml([sys.executable, "run_tests.py"])),
        targets=("release/2.11", "release/2.10"),
        fix=Edit(
            "[ROCm] Calibrate delays to the counter's rate",
            {
                "delays.py": lambda text: text.replace("* 2_000_000", "* cycles_per_ms"),
                "test_delays.py": lambda text: text + _NEW_TEST,
            },
        ),
        mistake=Edit(
            "Allow longer kernels", {"delays.py": lambda text: text.replace(">= 2000", ">= 20_000")}
        ),
        files={"delays.py": _DELAYS, "test_delays.py": _TESTS, "run_tests.py": _TEST_RUNNER},
    )


def of_torch(folder: Path, torch: torch_sample.InstalledTorch, python: str) -> Sample:
    """The installed torch's own files, validated by the GPU suite."""
    torch_sample.create_repository(folder, torch)
    return Sample(
        name="demo/pytorch",
        about=f"The sample is made of torch {torch.version}'s own files. "
        f"The validation is the GPU suite, on {torch.gpu}.",
        validation=f'name = "gpu"\nsuite = "gpu"\npython = {_toml(python)}',
        targets=(torch.release,),
        fix=Edit(
            "[ROCm] Use one stream for warm-up and capture in make_graphed_callables",
            {torch_sample.GRAPHS: torch_sample.fix_one_stream},
        ),
        mistake=Edit(
            "Skip needless input copies in graph replay",
            {torch_sample.GRAPHS: torch_sample.break_replay},
        ),
        copy_of=folder,
    )


def _toml(value: str | list[str]) -> str:
    return json.dumps(value, ensure_ascii=False)
