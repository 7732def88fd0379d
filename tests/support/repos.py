"""Builds real git histories with fixed dates, using git alone."""

import os
import subprocess
from pathlib import Path

START = 1_700_000_000
ALICE = "Alice <alice@example.com>"


def lines(count=20, **changed):
    """Numbered lines, some replaced: lines(l3="fixed")."""
    return "".join(f"{changed.get(f'l{n}', f'line {n}')}\n" for n in range(1, count + 1))


class History:
    """A repository with a working tree, on `main`. Each commit is `step` seconds after the last."""

    def __init__(self, path, *init_options):
        self.path = Path(path)
        self.path.mkdir(parents=True, exist_ok=True)
        self.time = START
        self.step = 60
        self.git("init", "--quiet", "--template=", "--initial-branch=main", *init_options)

    def run(self, *args, stdin=b"", check=True):
        env = {**os.environ, "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
        for role, name in (("AUTHOR", "Alice"), ("COMMITTER", "Carol")):
            env[f"GIT_{role}_NAME"] = name
            env[f"GIT_{role}_EMAIL"] = f"{name.lower()}@example.com"
            env[f"GIT_{role}_DATE"] = f"{self.time} +0100"
        done = subprocess.run(
            ["git", *args], cwd=self.path, env=env, input=stdin, capture_output=True, check=False
        )
        assert not (check and done.returncode), f"git {args}: {done.stdout!r} {done.stderr!r}"
        return done

    def git(self, *args, **options):
        return os.fsdecode(self.run(*args, **options).stdout).strip()

    def sha(self, rev="HEAD"):
        return self.git("rev-parse", rev)

    def read(self, rev, path):
        return os.fsdecode(self.run("cat-file", "blob", f"{rev}:{path}").stdout)

    def message(self, rev):
        return os.fsdecode(self.run("cat-file", "commit", rev).stdout).partition("\n\n")[2]

    def branch(self, name, start="HEAD"):
        self.git("branch", name, start)

    def switch(self, name):
        self.git("switch", "--quiet", name)

    def commit(self, message, files=None, *, on=None, author=ALICE):
        """Commit {path: text, bytes or None to delete}, after switching to the branch `on`."""
        if on:
            self.switch(on)
        for name, content in (files or {}).items():
            path = self.path / name
            if content is None:
                path.unlink()
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(os.fsencode(content))
        if files:
            self.git("--literal-pathspecs", "add", "--force", "--", *files)
        self.time += self.step
        options = ("--quiet", "--allow-empty", "--cleanup=verbatim", f"--author={author}")
        self.git("commit", *options, "--file=-", stdin=os.fsencode(message.rstrip("\n") + "\n"))
        return self.sha()

    def submodule(self, message, path, sha, *, on=None):
        """Commit a submodule's pointer."""
        if on:
            self.switch(on)
        self.git("update-index", "--add", "--cacheinfo", f"160000,{sha},{path}")
        return self.commit(message)

    def merge(self, branch, message, *, on=None):
        return self._change(on, "merge", "--no-ff", "-m", message, branch)

    def squash(self, branch, message, *, on=None):
        self._change(on, "merge", "--squash", branch)
        return self.commit(message)

    def cherry_pick(self, *args, on=None):
        return self._change(on, "cherry-pick", *args)

    def revert(self, commit, *options, on=None):
        return self._change(on, "revert", "--no-edit", *options, commit)

    def _change(self, on, *args):
        if on:
            self.switch(on)
        self.time += self.step
        self.git(*args)
        return self.sha()
