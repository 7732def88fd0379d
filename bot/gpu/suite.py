"""One run of the suite, from options to a report."""

import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path

from . import bundle, planning, selftest
from .candidate import installed as installed_torch
from .candidate.cache import Cache, default_folder
from .candidate.checkout import Checkout
from .candidate.installed import Installed
from .candidate.prepare import Target, prepare
from .checks import select
from .checks.xla import JAX_ENV
from .registry import Check
from .results import Problem, Progress, Report, Result, SuiteError
from .running import jobs, repeating, singles, time_limits
from .running.branch_tests import validate_id
from .running.jobs import Job

_PROBE = "probe"


@dataclass(frozen=True)
class Options:
    candidate: Path | None = None
    build: Sequence[str] = ()
    cache: Path = field(default_factory=default_folder)
    only: Sequence[str] = ()
    tests: Sequence[Sequence[str]] = ()
    added_tests: Sequence[str] = ()
    self_test: bool = False
    time_limit: float | None = None
    repeat: int = 1


def run(options: Options, progress: Progress) -> Report:
    """Raises `SuiteError` for options that make no sense. All else is in the report."""
    checks = select(options.only, self_test=options.self_test)
    _validate(options)
    if options.self_test:
        progress = selftest.Verdicts(checks, progress)
    report, started = Report(bundle.digest()), time.monotonic()
    try:
        rounds = []
        for _ in range(options.repeat):
            _Run(options, progress, report).everything(checks)
            rounds.append(report.checks)
            report.checks = []
        report.checks = repeating.joined(rounds) if rounds[1:] else rounds[0]
    except Problem as problem:
        report.problem = problem
    except OSError as error:
        report.problem = Problem("harness", f"{type(error).__name__}: {error}")
    report.seconds = time.monotonic() - started
    return report


def _validate(options: Options) -> None:
    ids = [*options.added_tests, *(test for tests in options.tests for test in tests)]
    for test in ids:
        validate_id(test)
    if (ids or options.build) and not options.candidate:
        raise SuiteError("tests and a build need --candidate")
    if ids and options.self_test:
        raise SuiteError("--self-test runs none of the branch's tests")
    if options.time_limit is not None and not options.time_limit > 0:
        raise SuiteError("--time-limit must be more than 0")
    if options.repeat < 1:
        raise SuiteError("--repeat must be at least 1")


def _excuse(check: Check, target: Target, installed: Installed | None) -> str:
    """Why the check needs no process, if it doesn't."""
    if check.library != "torch":
        return ""
    if not target.context.torch_root:
        return "torch was not built from the candidate" if installed else "torch is not installed"
    loaded = installed_torch.read(Path(target.context.torch_root))
    platform = "rocm" if loaded and loaded.hip else "cuda"
    return "" if check.detects(platform) else f"this check has no effect on {platform.upper()}"


class _Run:
    def __init__(self, options: Options, progress: Progress, report: Report) -> None:
        self.options, self.progress, self.report = options, progress, report
        self.cache = Cache(options.cache)
        self.results: dict[str, Result] = {}
        self.cut_off: set[str] = set()  # checks whose shared process ended before their turn

    def everything(self, checks: Sequence[Check]) -> None:
        installed = installed_torch.find()
        target = self._target(installed)
        has_torch = bool(target.context.torch_root)
        built_xla = (
            bool(target.context.built) and Path(target.context.built, "jax_plugins").is_dir()
        )
        by_jax = not has_torch and (built_xla or (not installed and bool(find_spec("jax"))))
        library = "jax" if by_jax else "torch"
        excuses = {check.name: _excuse(check, target, installed) for check in checks}
        plan = planning.Plan(self.options.self_test, self.options.time_limit)
        work = [*plan.jobs([c for c in checks if not excuses[c.name]]), *self._test_jobs()]
        idle = {run: why for c in checks if (why := excuses[c.name]) for run in plan.runs(c)}
        names = list(dict.fromkeys([*(name for job in work for name in job.names), *idle]))
        self.progress.planned(names)
        if has_torch and target.paths and not (self.options.tests or self.options.added_tests):
            # Checks skip the interpreter's exit, so an empty list of tests tries it.
            work.append(Job("tests", ["torch"], {"ids": []}))
        self._execute(work, target, library)
        if left := [check for check in checks if check.name in self.cut_off]:
            self._execute([plan.job_of(check) for check in left], target, library)
        for name, why in idle.items():
            self._record(Result(name, "not_run", why))

        platform = self.report.environment.get("platform")
        for check in checks if platform else ():
            self.results[check.name].detects = check.detects(str(platform)) or ""
        if self.options.self_test:
            self.report.checks = [v for c in checks for v in selftest.verdicts(c, self.results)]
        else:
            order = dict.fromkeys([*(check.name for check in checks), *names, *self.results])
            self.report.checks = [self.results[name] for name in order]

    def _target(self, installed: Installed | None) -> Target:
        if not self.options.candidate:
            target = Target()
            target.context.torch_root = str(installed.site) if installed else ""
            return target
        checkout = Checkout(self.options.candidate)
        self.report.tree = checkout.tree
        if not installed and not self.options.build:
            raise Problem("no_gpu", "torch is not installed, and no build command is set")

        def before_building() -> None:
            # Don't build for hours on a host whose GPU is gone.
            if installed and (installed.cuda or installed.hip):
                self._execute([], Target(), "torch")
                self.report.environment.clear()
            self.progress.note("building the candidate")

        target = prepare(checkout, installed, self.options.build, self.cache, before_building)
        self.report.environment["candidate"] = target.proof
        return target

    def _test_jobs(self) -> Iterator[Job]:
        lists = [
            *(("tests", ids) for ids in self.options.tests),
            ("added", self.options.added_tests),
        ]
        seconds = self.options.time_limit or time_limits.for_one_test()
        for prefix, ids in lists:
            if ids:
                names = [f"{prefix}/{test}" for test in ids]
                yield Job("tests", names, {"ids": list(ids)}, seconds, alone=True)

    def _execute(self, work: Sequence[Job], target: Target, library: str) -> None:
        probe_env = JAX_ENV if library == "jax" else {}
        probe = Job(
            _PROBE, [_PROBE], {"library": library}, alone=True, must_pass=True, env=probe_env
        )
        env = jobs.environment(target.paths, self.cache.bytecode)
        preload = bool(target.context.torch_root)
        with closing(jobs.run([probe, *work], target.context, env, preload=preload)) as events:
            for event in events:
                if event.job is probe:
                    if event.results:
                        self._probed(event.results[0], target)
                elif event.results is None:
                    self.progress.started(event.job.names[0])
                else:
                    reached = planning.reached(event.job, event.results)
                    self.cut_off.update(event.job.names[len(reached) :])
                    for result in reached:
                        for single in singles.split(result, len(self.results)):
                            self._keep_worse(single)
                        self._record(result)

    def _probed(self, result: Result, target: Target) -> None:
        if result.status == "passed":
            self.report.environment |= result.details
        elif result.status == "not_run":
            raise Problem("harness" if result.details.get("foreign") else "no_gpu", result.reason)
        elif not target.paths:
            raise Problem("no_gpu", f"the installed libraries don't start: {result.reason}")
        else:
            # Its own code broke it, so no retry will help, and as a baseline it excuses nothing.
            raise Problem("build_failed", f"the candidate doesn't start: {result.reason}")

    def _record(self, result: Result) -> None:
        self.progress.finished(self._keep_worse(result))

    def _keep_worse(self, result: Result) -> Result:
        """A test may be named twice."""
        earlier = self.results.get(result.name, result)
        worst = ["failed", "not_run", "passed"].index
        self.results[result.name] = min(earlier, result, key=lambda one: worst(one.status))
        return self.results[result.name]
