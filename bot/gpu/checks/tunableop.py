"""TunableOp tunes, its choice can be captured, and it lives without hipBLASLt's kernels."""

import os
import re
from pathlib import Path
from typing import Any

from ..registry import CLEANUPS, check
from ..results import NotRun, require
from .handles import DEAD_CAPTURE
from .support import matrix, needs, require_product, require_replay, wrap

_KERNELS = "HIPBLASLT_TENSILE_LIBPATH"
_FIXING = re.compile(
    r"PYTORCH_TUNABLEOP_(ENABLED|TUNING|RECORD_UNTUNED|(UNTUNED_)?FILENAME|MAX_TUNING.*|ROTATING.*)"
)


def start_tuning() -> Any:
    """Turn TunableOp on until the check ends, and return its module."""
    tunable = needs("cuda.tunable")
    tunable.enable(True)
    CLEANUPS.callback(tunable.enable, False)
    tunable.tuning_enable(True)
    tunable.set_filename("tuned.csv")
    # ROCm has hundreds of candidates for one shape.
    tunable.set_max_tuning_iterations(1)
    tunable.set_max_tuning_duration(1)
    return tunable


def need_free_settings() -> None:
    """Checks that change TunableOp's settings can't where a variable has fixed them."""
    if fixed := [name for name in os.environ if _FIXING.fullmatch(name)]:
        raise NotRun(f"{fixed[0]} is set, and overrides what Python asks of TunableOp")


def take_over_tuning() -> Any:
    """Like `start_tuning`, for a check that changes the settings or tunes tiny matrices."""
    need_free_settings()
    # By default, the operands are copied until they fill the GPU's cache.
    needs("cuda.tunable.set_rotating_buffer_size")(0)
    return start_tuning()


def tuned() -> set[tuple[str, str]]:
    """The operation and the parameters of each result."""
    return {(result[0], result[1]) for result in needs("cuda.tunable").get_results()}


def _tune() -> Any:
    """Multiply once with tuning on, and return the stream that did it."""
    import torch

    start_tuning()
    left, right, stream = matrix(), matrix(), torch.cuda.Stream()
    torch.cuda.synchronize()
    with torch.cuda.stream(stream):
        require_product(torch.mm(left, right), left, right, "a tuned matmul")
    return stream


def _choices() -> list[str]:
    import torch

    choices = [str(result[2]) for result in torch.cuda.tunable.get_results()]
    require(choices, "TunableOp recorded no result for a matmul")
    return choices


@check("handles/tunableop-tunes", shares="tunableop")
def tunes() -> dict[str, Any]:
    _tune()
    return {"chose": _choices()}


@tunes.control(shows="recorded no result")
def tuning_stays_off() -> None:
    import torch

    wrap(torch.cuda.tunable, "tuning_enable")(lambda enable, _: enable(False))


@check("handles/tunableop-capture")
def captures() -> None:
    """The stream is new, so a handle that TunableOp made for it would be made in the capture."""
    import torch

    _tune()
    require_replay(torch.mm, "a tuned matmul, captured on a new stream,", torch.cuda.Stream())


@captures.control(shows=DEAD_CAPTURE)
def tuning_in_capture() -> None:
    import torch

    @wrap(torch, "mm")
    def _(mm: Any, *args: Any) -> Any:
        torch.cuda.tunable.tuning_enable(torch.cuda.is_current_stream_capturing())
        return mm(*args)


@check(
    "handles/tunableop-fallback",
    cuda=None,
    rocm="defect",
    env={"PYTORCH_TUNABLEOP_ENABLED": "1", _KERNELS: "no-kernels"},
)
def falls_back() -> dict[str, Any]:
    """An empty folder makes any AMD GPU look like one for which hipBLASLt ships no kernels."""
    import torch

    Path(os.environ[_KERNELS]).mkdir()
    # As on such a GPU, only TunableOp may turn to hipBLASLt.
    torch.backends.cuda.preferred_blas_library("cublas")
    require_replay(torch.mm, "a matmul captured without hipBLASLt's kernels", _tune())
    choices = _choices()
    if any("hipblaslt" in choice.lower() for choice in choices):
        raise NotRun(f"hipBLASLt found kernels although {_KERNELS} is an empty folder")
    return {"chose": choices}


@falls_back.control(shows="HIPBLAS_STATUS_INVALID_VALUE")
def no_fallback() -> None:
    """The defect is in C++, so this only raises its error, under its conditions."""
    import torch

    @wrap(torch, "mm")
    def _(mm: Any, *args: Any) -> Any:
        if torch.cuda.tunable.is_enabled() and not any(Path(os.environ[_KERNELS]).iterdir()):
            raise RuntimeError("HIPBLAS_STATUS_INVALID_VALUE when calling getAllAlgos")
        return mm(*args)
