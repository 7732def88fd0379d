"""Recognises the lines that pin a dependency to a version."""

import re

# As in `numpy==1.26.4` and `uses: actions/checkout@v4.1.0`. A project's own version is neither.
_PIN = re.compile(r"""(\s*["']?[A-Za-z][\w.\[\],-]*==|.*\buses: [\w./-]+@v?)(\d+(?:\.\d+)*)(.*)""")


def is_older_pin(line: str, other: str) -> bool:
    """Whether the lines differ only in a pinned version, and `line` has the lower one."""
    pins = _PIN.match(line), _PIN.match(other)
    if pins[0] is None or pins[1] is None or pins[0].group(1, 3) != pins[1].group(1, 3):
        return False
    older, newer = ([int(part) for part in pin[2].split(".")] for pin in (pins[0], pins[1]))
    return older < newer


def without_version(line: str) -> str:
    pin = _PIN.match(line)
    return pin[1] + pin[3] if pin else line
