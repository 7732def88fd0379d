"""Which files need a build. A file that no rule here excuses does."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from .checkout import Entries

_PYTHON = re.compile(r"(torch|functorch)/.*\.(py|pyi|jinja)", re.DOTALL)
# Python that the build runs or writes.
_USED_BY_BUILD = re.compile(r"torch/((csrc|headeronly|lib|utils/hipify)/.*|version\.py)", re.DOTALL)
# PyTorch's tools/amd_build/build_amd.py rewrites these in place.
_HIPIFIED = re.compile(
    r"torch/_inductor/codegen/(cuda/device_op_overrides|cpp_wrapper_[cg]pu|wrapper)\.py"
)
_INERT = re.compile(
    r"(test|docs|benchmarks|\.github|\.vscode|\.devcontainer)/.*|.*\.(md|rst)"
    r"|CODEOWNERS|LICENSE|NOTICE|CITATION\.cff|\.gitignore|\.flake8|\.lintrunner\.toml"
    r"|mypy.*\.ini|pyrefly\.toml|pytest\.ini",
    re.DOTALL,
)
_COMPILED = re.compile(r".*(\.(c|cc|cpp|cxx|cu|cuh|h|hpp|hip|mm|cmake)|CMakeLists\.txt)", re.DOTALL)
_SUBMODULE, _REGULAR = "160000", "100"


@dataclass(frozen=True)
class Rules:
    is_torch: bool
    rocm: bool
    build: Sequence[str] = ()

    def _is_python(self, path: str, entry: str) -> bool:
        if not (self.is_torch and entry.startswith(_REGULAR) and _PYTHON.fullmatch(path)):
            return False
        return not (_USED_BY_BUILD.fullmatch(path) or (self.rocm and _HIPIFIED.fullmatch(path)))

    def _is_inert(self, path: str, entry: str) -> bool:
        if entry.startswith(_SUBMODULE) or _COMPILED.fullmatch(path):
            return False
        # The build's own script may live in, say, .github/.
        return bool(_INERT.fullmatch(path)) and not any(path in word for word in self.build)

    def python(self, entries: Entries) -> Entries:
        """The files that can be laid over a build."""
        return {path: entry for path, entry in entries.items() if self._is_python(path, entry)}

    def compiled(self, entries: Entries) -> Entries:
        return {
            path: entry
            for path, entry in entries.items()
            if not self._is_python(path, entry) and not self._is_inert(path, entry)
        }


def differing(one: Entries, other: Entries) -> list[str]:
    return sorted(path for path in one.keys() | other.keys() if one.get(path) != other.get(path))
