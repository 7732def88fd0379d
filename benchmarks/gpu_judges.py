"""Two ways to find a defect in torch: the GPU suite, and PyTorch's own tests.

`gpu_mutation.py` scores them. Each first runs on healthy torch, to note what reaches which
statement, so that a defect is given only the checks or tests that can see it.
"""

import json
import os
import runpy
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from benchmarks import gpu_mutants

ROOT = Path(__file__).resolve().parents[1]
# After this long a process counts as hung, which the suite itself would take longer to say.
HUNG_SECONDS = 90
# A job's process works in a folder that is named by the job's number.
MARKS = """
import os
seen = set()
def reach(mark):
    if mark not in seen:
        seen.add(mark)
        with open(os.path.join(os.environ["MARKS"], os.path.basename(os.getcwd())), "a") as file:
            print(mark, file=file)
"""


class Judge:
    """Lays changed files over the installed torch, with the suite's own code for that."""

    def __init__(self, folder, options):
        self.folder, self.options = folder, options
        # A copy of the suite, so that another version's checks can take the place of today's.
        shutil.copytree(ROOT / "bot/gpu", folder / "suite", ignore=lambda *_: ["checks"])
        shutil.copytree(options.checks, folder / "suite/checks")
        sys.path.insert(0, str(folder))
        self.jobs, self.overlay, self.planning = map(
            import_module, ["suite.running.jobs", "suite.candidate.overlay", "suite.planning"]
        )
        cache = import_module("suite.candidate.cache")
        self.bytecode = cache.Cache(options.cache or cache.default_folder()).bytecode
        self.torch = import_module("suite.candidate.installed").find()
        self.sources = {file: (self.torch.site / file).read_text() for file in gpu_mutants.TARGETS}
        sample = runpy.run_path(str(ROOT / "bot/cli/demo/torch_sample.py"))
        # Healthy torch has the one-stream fix.
        with suppress(sample["PickgateError"]):
            graphs = sample["GRAPHS"]
            self.sources[graphs] = sample["fix_one_stream"](self.sources[graphs])

    def marked(self):
        return {file: gpu_mutants.with_marks(file, text) for file, text in self.sources.items()}

    @contextmanager
    def overlaid(self, changes):
        """The overlay's folder, and the variables of a process that imports torch from it."""
        view, site = Path(tempfile.mkdtemp(dir=self.folder)), self.torch.site
        files = {file: text.encode() for file, text in (self.sources | changes).items()}
        files = {file: new for file, new in files.items() if new != (site / file).read_bytes()}
        self.overlay.lay(site, files, view)
        self.overlay.share_bytecode(view, self.bytecode)
        (view / "marks.py").write_text(MARKS)
        try:
            yield view, self.jobs.environment([view], self.bytecode)
        finally:
            shutil.rmtree(self.bytecode / view.relative_to(view.anchor))


class Suite(Judge):
    def __init__(self, folder, options):
        super().__init__(folder, options)
        platform = "rocm" if self.torch.hip else "cuda"
        checks = import_module("suite.checks").select()
        self.checks = [c for c in checks if c.library == "torch" and c.detects(platform)]
        self.reach = []  # each job, and the marks that it reaches
        self.name = f"suite {import_module('suite.bundle').digest()[:12]}"

    def results(self, changes, work, **variables):
        """Each job that ends, and its results. Closing this ends every process."""
        with self.overlaid(changes) as (view, env):
            context = import_module("suite.running.context").Context(torch_root=str(view))
            with closing(self.jobs.run(work, context, env | variables, preload=True)) as events:
                for event in events:
                    if event.results:
                        yield event.job, self.planning.reached(event.job, event.results)

    def survey(self):
        """Whether every check passes on healthy torch. No mutant is given one that does not."""
        checks, healthy = self.checks, True
        while checks:
            work, again = self.planning.Plan().jobs(checks), set()
            marks = Path(tempfile.mkdtemp(dir=self.folder))
            for job, results in self.results(self.marked(), work, MARKS=str(marks)):
                if (last := results[-1]).status == "failed":
                    print(f"WRONG: {last.name} fails on healthy torch: {last.reason}")
                    again, healthy = again | ({*job.names} - {last.name}), False
                elif (file := marks / str(work.index(job))).exists():
                    self.reach.append((job, set(file.read_text().split())))
            checks = [check for check in checks if check.name in again]
        return healthy

    def failures(self, changes, place, mark):
        """Each failure in the jobs that reach `mark`, as the check's name and the reason."""

        def promise(entry):
            return sum(one.startswith(place) for one in entry[1]), len(entry[0].names)

        reaching = [entry for entry in self.reach if any(map(mark, entry[1]))]
        work = [job for job, _ in sorted(reaching, key=promise, reverse=True)]
        if not self.options.to_the_end:
            # The job that reaches most of `place` is likeliest to fail, and so to spare the rest.
            work = [replace(job, alone=not n, early=False) for n, job in enumerate(work)]
        while work:
            work, cut_off = [replace(job, seconds=HUNG_SECONDS) for job in work], set()
            with closing(self.results(changes, work)) as ended:
                for job, results in ended:
                    cut_off.update(job.names[len(results) :])
                    if results[-1].status == "failed":
                        yield results[-1].name, results[-1].reason
            work = [self.planning.Plan().job_of(c) for c in self.checks if c.name in cut_off]


class PytorchTests(Judge):
    name = "PyTorch's own tests"

    def __init__(self, folder, options):
        super().__init__(folder, options)
        self.tests = shutil.copytree(options.pytorch_tests, folder / "test")
        self.passing = []

    def run(self, changes, *arguments):
        """What `gpu_pytorch_tests.py` notes. A test that ends the process has failed."""
        runner = Path(__file__).with_name("gpu_pytorch_tests.py")
        with self.overlaid(changes) as (view, env):
            (notes := view / "notes").touch()
            env |= {"MARKS": str(view), "TORCH_EXTENSIONS_DIR": str(view / "extensions")}
            command = [sys.executable, runner, self.tests, notes, *arguments]
            with suppress(subprocess.TimeoutExpired), (view / "log").open("w") as log:
                subprocess.run(
                    command, cwd=view, env=env, stdout=log, stderr=log, timeout=2 * HUNG_SECONDS
                )
            noted = [*map(json.loads, notes.read_text().splitlines())]
            unborn = {"test": "import", "status": "failed", "reason": (view / "log").read_text()}
        return list({one["test"]: one for one in noted}.values()) or [unborn]

    def survey(self):
        """Find the tests that pass on healthy torch. The others are left out."""
        marked, width, ended = self.marked(), os.cpu_count(), []

        def run_all(tests):
            """A failure may poison its process, so the tests after it get another."""
            while tests:
                ended.extend(done := self.run(marked, *tests))
                tests = tests[len(done) :]

        listed = self.run(marked)
        assert listed[0]["status"] == "listed", listed[0]["reason"]
        tests = [one["test"] for one in listed]
        with ThreadPoolExecutor(width) as pool:
            list(pool.map(run_all, (tests[start::width] for start in range(width))))
        self.passing = [one for one in ended if one["status"] == "passed"]
        failed = [one for one in ended if one["status"] == "failed"]
        for one in failed:
            print(f"left out, as it fails on healthy torch: {one['test']}")
        print(f"Of {len(ended)} tests, {len(self.passing)} pass and {len(failed)} fail.")
        return bool(self.passing)

    def failures(self, changes, place, mark):
        """The first failure among the tests that reach `mark`. The quickest run first."""
        reaching = [one for one in self.passing if any(map(mark, one["marks"]))]
        if reaching:
            reaching.sort(key=lambda one: one["seconds"])
            last = self.run(changes, *(one["test"] for one in reaching))[-1]
            if last["status"] == "failed":
                yield last["test"], last["reason"][-300:]
