"""TunableOp tunes, its choice can be captured, and it lives without hipBLASLt's kernels."""

import os
from pathlib import Path
from typing import Any

from ..registry import check
from ..results import NotRun, require
from .handles import DEAD_CAPTURE
from .support import matrix, require_product, require_replay, wrap

_KERNELS = "HIPBLASLT_TENSILE_LIBPATH"


def _tune() -> Any:
    """Multiply once with tuning on, and return the stream that did it."""
    import torch

    tunable = getattr(torch.cuda, "tunable", None)
    if tunable is None:
        raise NotRun("this torch has no TunableOp")
    tunable.enable(True)
    tunable.tuning_enable(True)
    tunable.set_filename("tuned.csv")
    # ROCm has hundreds of candidates for one shape.
    tunable.set_max_tuning_iterations(1)
    tunable.set_max_tuning_duration(1)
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


@check("handles/tunableop-tunes")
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
