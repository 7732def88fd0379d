"""Where the Action's files are: inside the package in a wheel, and beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
ACTION = _PACKAGE if (_PACKAGE / "action.yml").exists() else _PACKAGE.parent
"""The folder that has action.yml."""
WORKFLOWS = ACTION / "action/workflows"
