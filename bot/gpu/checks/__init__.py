"""The bundled checks. Every module here is loaded, and imports torch only inside its functions."""

import pkgutil
from collections.abc import Sequence
from importlib import import_module

from ..registry import CHECKS, Check
from ..results import SuiteError

_GROUPS = ["capture", "handles", "calibration", "streams", "pools", "tunableop", "tests"]


def _group(check: Check) -> str:
    return check.name.partition("/")[0]


def select(wanted: Sequence[str] = (), *, self_test: bool = False) -> list[Check]:
    """The checks with these names or in these groups, or else all."""
    for module in pkgutil.iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    checks = [check for check in CHECKS.values() if self_test or not check.self_test_only]
    groups = list(dict.fromkeys([*_GROUPS, *map(_group, checks)]))
    checks.sort(key=lambda check: groups.index(_group(check)))
    known = [*groups, *(check.name for check in checks)]
    for name in wanted:
        if name not in known:
            raise SuiteError(f"no check or group is named {name!r}; there are: {', '.join(known)}")
    return [check for check in checks if not wanted or {check.name, _group(check)} & {*wanted}]
