"""Time the reading, judging and showing of two JUnit reports of 100,000 tests.

The exit status is 1 if that takes more than 10 s of CPU or 300 MB, or if the verdict is wrong.
"""

import argparse
import io
import json
import resource
import sys
import tarfile
import time

from bot.flows.wording.evidence import results
from bot.flows.wording.verdicts import remarks
from bot.gate.comparison import Evidence, judge
from bot.gate.decision import Trial
from bot.gate.evidence import Report
from bot.gate.pull_tests import PullTests, Wanted
from bot.gate.runners.commands import junit_report
from bot.policy import Validation

GOAL_SECONDS, GOAL_MB = 10, 300
_PER_FILE, _OLD_FAILURES, _SKIPS, _BROKEN = 1000, 100, 20, 7
_TRACE = "    result = op(left, right)\n" * 30


def archive(count: int, *, broken: bool) -> bytes:
    """One test in 100 fails on both sides, each time at another address, and one in 20 skips."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz", compresslevel=1) as files:
        for start in range(0, count, _PER_FILE):
            cases = (_case(n, broken) for n in range(start, min(start + _PER_FILE, count)))
            data = f'<testsuite name="pytest">{"".join(cases)}</testsuite>'.encode()
            member = tarfile.TarInfo(f"0/out/{start}.xml")
            member.size = len(data)
            files.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


def _case(number: int, broken: bool) -> str:
    inside = '<skipped message="needs two GPUs"/>' if number % _SKIPS == 1 else ""
    if number % _OLD_FAILURES == 0 or (broken and number == _BROKEN):
        message = f"AssertionError: tensor at {hex(2**40 + number + broken)} is not close"
        inside = f'<failure message="{message}">{_TRACE}&gt;   assert close(result)</failure>'
    group = f"test.test_ops_{number // _PER_FILE}.TestCommonCUDA"
    name = f"test_matches_reference_{number}_cuda_float32"
    return f'<testcase classname="{group}" name="{name}" time="0.01">{inside}</testcase>'


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tests", type=int, default=100_000)
    count = parser.parse_args().tests
    validation = Validation(name="unit", command=("pytest",), junit=("out",), reruns=0)
    archives = [archive(count, broken=broken) for broken in (True, False)]
    own = Wanted("test/test_ops_0.py::TestCommon::test_matches_reference_2")
    tests, times = PullTests(own=(own,)), [time.process_time()]

    def stored(data: bytes) -> str:
        report = junit_report(validation.command, [(1, "")], data, "")
        return json.dumps(report.model_dump(mode="json", exclude_defaults=True))

    rows = [stored(data) for data in archives]
    times.append(time.process_time())
    after, before = (Evidence(Report.model_validate(json.loads(row))) for row in rows)
    judgement = judge(validation, after, before, (), tests)
    times.append(time.process_time())
    trials = [Trial(validation, after, before, tests=tests)]
    text = results(trials, [judgement]) + "".join(remarks(trials, [judgement]))
    times.append(time.process_time())

    for step, start, end in zip(
        ("parse and store", "load and compare", "table"), times, times[1:], strict=False
    ):
        print(f"{step}: {end - start:.1f} s")
    seconds = times[-1] - times[0]
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    blocking = [one.check for one in judgement.comparisons if one.blocks]
    print(
        f"{len(judgement.comparisons):,} tests: {seconds:.1f} s of CPU, {megabytes:.0f} MB at most"
    )
    print(f"blocking: {blocking}; the check has {len(text):,} characters")
    is_right = len(blocking) == 1 and f"_{_BROKEN}_" in blocking[0]
    return int(not (is_right and seconds < GOAL_SECONDS and megabytes < GOAL_MB))


if __name__ == "__main__":
    sys.exit(main())
