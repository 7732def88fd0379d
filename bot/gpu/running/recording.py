"""What running tests under unittest and under pytest have in common."""

import functools
import re
import sys
import traceback
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from .context import current
from .journal import Journal
from .probe import foreign_module

_MESSAGE_CHARS = 500


def lacking_package(error: BaseException | None) -> str:
    """Say so if the host lacks a whole package. A missing part of one may be the branch's fault."""
    package = (error.name or "").partition(".")[0] if isinstance(error, ModuleNotFoundError) else ""
    if package and package not in sys.modules and not find_spec(package):
        return f"needs the package {package}, which is not installed"
    return ""


def prepare_pytorch() -> None:
    """Do what PyTorch's tests expect of whatever runs them."""
    common = sys.modules.get("torch.testing._internal.common_utils")
    getattr(common, "parse_cmd_line_args", lambda: None)()


def matching(wanted: str, members: Sequence[str]) -> list[str]:
    """The members that one name of a test's id stands for."""
    if wanted.startswith("test") and wanted in members:
        return [wanted]
    # PyTorch turns TestFoo.test_bar into TestFooCUDA.test_bar_cuda, and pytest adds parameters.
    variants = re.compile(re.escape(wanted) + r"(|CPU|CUDA|_(cpu|cuda)(_\w+)?)(\[.*\])?", re.DOTALL)
    return [*filter(variants.fullmatch, members)]


def is_copy(function: object, name: str, of: str) -> bool:
    """PyTorch's `parametrize` gives each copy of a test a longer name, and keeps the old inside."""
    return name.startswith(f"{of}_") and getattr(function, "__name__", "") == of


def failure_text(error: BaseException, trace: str) -> str:
    """A failure's message and the line that raised it, which are its cause, and then its trace."""
    message = "".join(traceback.format_exception_only(error)).strip().partition("\n\n")[0]
    frames = traceback.extract_tb(error.__traceback__)
    # A bare `assert` has no message, so only its line tells it from the next one.
    lines = [f.line for f in frames if Path(f.filename).is_relative_to(current().checkout)]
    place = f"\nat: {lines[-1]}" if lines else ""
    return f"{message[:_MESSAGE_CHARS]}{place}\n\n{trace}"


def end_test(journal: Journal, name: str) -> None:
    """Close a test's record. Its pass counts only if it ran the candidate's code."""
    if stranger := _foreign_module(len(sys.modules)):
        reason = f"{stranger} was loaded in place of the candidate's code"
        journal.result(name, "not_run", "unreached", reason)
    journal.stop()


@functools.lru_cache(maxsize=1)
def _foreign_module(module_count: int) -> str | None:
    """Looks again only after an import, since a look can take longer than a test."""
    return foreign_module()
