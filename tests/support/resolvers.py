"""Real small programs that stand where a coding agent would."""

import sys

_START = '''
import os, re, subprocess, sys, time
from pathlib import Path

brief = Path(os.environ["PICKGATE_BRIEF"]).read_text()
note = Path(os.environ["PICKGATE_NOTE"])

def take(side, path="m.py"):
    """Settle each conflict for the target (1) or for the fix (2)."""
    conflict = r"(?ms)^<{7}.*?\\n(.*?)^\\|{7}.*?^={7}\\n(.*?)^>{7}.*?\\n"
    Path(path).write_text(re.sub(conflict, lambda found: found[side], Path(path).read_text()))

def edit(old, new, path="m.py"):
    Path(path).write_text(Path(path).read_text().replace(old, new))
'''

BASE = "def total(a, b):\n    return a - b\n"
TARGET = BASE.replace("a - b", "int(a * b)")
FIX = BASE.replace("a - b", "a + b")
RESOLVES = 'take(2); edit("a + b", "int(a + b)"); note.write_text("This branch\\nreturns an int.")'
RESOLVED = BASE.replace("a - b", "int(a + b)")


def program(folder, code):
    """Write a resolver that runs this Python, and return its path."""
    path = folder / "my-agent"
    path.write_text(f"#!{sys.executable} -IS\n{_START}\n{code}\n")
    path.chmod(0o755)
    return path
