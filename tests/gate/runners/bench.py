"""A repository and a local runner, with or without a stand-in for ssh."""

import os
import sys
from pathlib import Path
from uuid import uuid4

from bot.gate.runners import RunRequest
from bot.gate.runners.local import LocalRunner
from bot.git import Remote, Repository
from bot.policy import Validation
from tests.gate.runners.helpers import finish, wait_until
from tests.support.gpu_host import GpuHost
from tests.support.repos import History

# As ssh does, it joins its words for a shell, in another folder, and passes on no variables.
# Its far side is in a session of its own, so that none of our signals reaches it.
LIKE_SSH = """#!{python} -IS
import subprocess, sys
env = {{"HOME": {home!r}, "TMPDIR": {home!r}, "PATH": {path!r}}}
print("Welcome to the GPU host", flush=True)
far = subprocess.run(" ".join(sys.argv[1:]), shell=True, cwd="/", env=env, start_new_session=True)
sys.exit(far.returncode)
"""
DAEMONS = "sleep 300 & echo $! >> {0}; (setsid env -i sleep 300 & echo $! >> {0}); echo $$ >> {0}"


def local_runner(folder, repo):
    return LocalRunner(folder, repo, lambda: Remote("http://127.0.0.1:9/amd/torch.git", "t" * 40))


class Bench:
    def __init__(self, folder):
        self.folder = folder
        self.history = History(folder / "repo")
        self.history.commit("First", {"a.txt": "first\n"})
        self.history.commit("Second", {"a.txt": "second\n"})
        self.repo = Repository(self.history.path)
        self.gpu = GpuHost(folder / "gpu")
        self.launcher = []
        self.requests = []

    @property
    def runner(self):
        return local_runner(self.folder / "state", self.repo)

    def request(self, script=None, added=(), **keys):
        kind = {"command": ["sh", "-c", script]} if script else {"suite": "gpu"}
        kind = {} if "command" in keys else kind
        python = {"python": self.gpu.python} if "suite" in kind else {}
        validation = Validation(**{"name": "v", "launcher": self.launcher} | kind | python | keys)
        commit, tree = self.history.sha(), self.history.sha("HEAD^{tree}")
        self.requests.append(RunRequest(uuid4().hex, "amd/torch", commit, tree, validation, added))
        return self.requests[-1]

    def run(self, *args, **keys):
        return finish(self.runner, self.request(*args, **keys))

    def use_ssh(self):
        script = self.folder / "ssh"
        home = str(self.folder / "far")
        Path(home).mkdir()
        script.write_text(
            LIKE_SSH.format(python=sys.executable, home=home, path=os.environ["PATH"])
        )
        script.chmod(0o755)
        self.launcher = [str(script)]

    def start_daemons(self, then, **keys):
        pids = self.folder / "pids"
        request = self.request(f"{DAEMONS.format(pids)}; {then}", **keys)
        self.runner.start(request)
        wait_until(lambda: pids.exists() and len(pids.read_text().split()) == 3)
        return request, [int(pid) for pid in pids.read_text().split()]
