"""The control for a branch's own tests: a polluter must be able to reach its victim."""

import sys
import unittest

from ..registry import check
from ..results import NotRun, require
from ..running.branch_tests import run_in_order
from .handles import leave_a_workspace, segments_left, workspaces_kept


class Polluter(unittest.TestCase):
    def test_multiplies(self) -> None:
        try:
            leave_a_workspace()
        except NotRun as reason:
            self.skipTest(str(reason))


class Victim(unittest.TestCase):
    def test_starts_empty(self) -> None:
        import torch

        torch._C._cuda_clearCublasWorkspaces()
        if segments_left():
            self.fail("an earlier test's workspace remains")


@check("tests/in-order", cuda="defect", rocm="defect", self_test_only=True)
def in_order() -> None:
    ids = ["sample.py::Polluter::test_multiplies", "sample.py::Victim::test_starts_empty"]
    for result in run_in_order(ids, lambda _: sys.modules[__name__]):
        if result.status == "not_run":
            raise NotRun(result.reason)
        require(result.status == "passed", result.reason)


in_order.control(shows="workspace remains")(workspaces_kept)
