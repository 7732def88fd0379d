"""A GPU host for the harness's tests: the real bundle, real git, and a stand-in for torch.

The stand-in only lets the harness start. No bundled check is run against it.
"""

import json
import os
import shutil
import subprocess
import sys
import time
import zipfile
from textwrap import dedent

import psutil

from bot.gpu import bundle

TORCH = """
import os, types
from . import version
__version__ = version.__version__
IMPORTED_BY = os.getpid()
_device = types.SimpleNamespace(name="Stand-in", major=1, minor=0, gcnArchName="gfx0")
cuda = types.SimpleNamespace(
    is_available=lambda: "NO_GPU" not in os.environ,
    is_initialized=lambda: "INITIALIZED" in os.environ,
    get_device_properties=lambda index: _device,
    synchronize=lambda: None,
)
default_generator = types.SimpleNamespace(manual_seed=lambda seed: None)
def zeros(*args, **kwargs):
    return types.SimpleNamespace(cpu=lambda: None)
"""
SOURCES = {
    "torch/__init__.py": TORCH,
    "torch/graphs.py": "VALUE = 'stock'\n",
    "torch/old/__init__.py": "",
    "torch/old/thing.py": "",
    "torch/untouched/deep.py": "",
    "torch/_inductor/codegen/wrapper.py": "",
    "aten/kernel.cpp": "one",
    "test/test_sees.py": """
        import json, os, subprocess, sys
        from importlib.util import find_spec

        def test_records():
            import torch, torch.graphs
            code = "import torch.graphs; print(torch.graphs.VALUE)"
            seen = {
                "value": torch.graphs.VALUE,
                "subprocess": subprocess.check_output([sys.executable, "-c", code], text=True),
                "modules": [name for name in ("old", "new") if find_spec("torch." + name)],
                "kernel": open(os.path.join(torch.__path__[0], "lib", "kernel.bin")).read(),
                "forked": torch.IMPORTED_BY != os.getpid(),
            }
            with open(os.path.join(os.environ["SCRATCH"], "seen.json"), "w") as file:
                json.dump(seen, file)
    """,
}
LIKE_WINDOWS = """
import os
def refuse(*args, **kwargs):
    raise OSError("not allowed here")
del os.fork
os.symlink = refuse
"""


def write(root, files):
    for name, text in files.items():
        if text is None:
            (root / name).unlink()
        else:
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(dedent(text))


def version_file(commit, hip=None):
    cuda = None if hip else "13.0"
    return f"__version__ = '2.11.0'\ngit_version = {commit!r}\ncuda = {cuda!r}\nhip = {hip!r}\n"


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Host:
    def __init__(self, root):
        self.root, self.repo, self.site = root, root / "checkout", root / "site"
        self.pyz = root / "suite.pyz"
        self.pyz.write_bytes(bundle.build())
        self.env = os.environ | {"PYTHONPATH": str(self.site), "SCRATCH": str(root)}
        self.repo.mkdir()
        self.git("init", "-q", "-b", "main")
        self.base = self.commit(SOURCES)
        shutil.copytree(self.repo / "torch", self.site / "torch")
        write(
            self.site, {"torch/version.py": version_file(self.base), "torch/lib/kernel.bin": "one"}
        )

    def git(self, *arguments, cwd=None):
        who = ["-c", "user.name=T", "-c", "user.email=t@example.com"]
        command = ["git", *who, "-c", "protocol.file.allow=always", *arguments]
        return subprocess.check_output(command, cwd=cwd or self.repo, text=True).strip()

    def commit(self, files):
        write(self.repo, files)
        self.git("add", "-A")
        self.git("commit", "-q", "--allow-empty", "-m", "Change")
        return self.git("rev-parse", "HEAD")

    def like_windows(self):
        write(self.site, {"sitecustomize.py": LIKE_WINDOWS})

    def add_checks(self, source):
        with zipfile.ZipFile(self.pyz, "a") as archive:
            archive.writestr(f"{bundle.PACKAGE}/checks/extra.py", dedent(source))

    def command(self, *arguments):
        places = ["--cache", self.root / "cache", "--report", self.root / "report.json"]
        return [sys.executable, self.pyz, *places, *arguments]

    def run(self, *arguments):
        (self.root / "report.json").unlink(missing_ok=True)
        done = subprocess.run(
            self.command(*arguments), env=self.env, cwd=self.root, capture_output=True, text=True
        )
        report = json.loads((self.root / "report.json").read_text())
        by_name = {check["name"]: check for check in report["checks"]}
        statuses = {name: check["status"] for name, check in by_name.items()}
        return report | {"done": done, "code": done.returncode, "by": by_name, "is": statuses}

    def options(self, *lists):
        tests = [word for ids in lists for word in ("--tests", json.dumps(ids))]
        return ["--candidate", self.repo, "--only", "tests", *tests]

    def run_tests(self, *lists, extra=()):
        return self.run(*self.options(*lists), *extra)

    def look(self, *extra):
        """The report, with what a test of the candidate saw of torch."""
        (seen := self.root / "seen.json").unlink(missing_ok=True)
        report = self.run_tests(["test/test_sees.py"], extra=extra)
        return report | (json.loads(seen.read_text()) if seen.exists() else {})
