"""BLAS handles, their streams and their workspaces."""

import functools
from typing import Any

from .. import blas
from ..registry import check
from ..results import NotRun, require
from .support import (
    matrix,
    need_native_allocator,
    on_new_thread,
    require_product,
    require_replay,
    wrap,
)

# How a capture dies, in CUDA's words and in HIP's.
DEAD_CAPTURE = "(?i)captur|blas(Lt)?Create"


@check("handles/thread-capture")
def thread_capture() -> None:
    """This thread uses no BLAS: a spare handle in torch's pool would hide a late creation."""
    import torch

    def work() -> None:
        stream = torch.cuda.Stream()
        with torch.cuda.stream(stream):
            torch.mm(matrix(), matrix())
        require_replay(torch.mm, "a GEMM captured on a new thread", stream)

    on_new_thread(work)


@thread_capture.control(shows=DEAD_CAPTURE)
def first_handle_made_in_capture() -> None:
    import torch

    if blas.platform() == "rocm":
        raise NotRun("on ROCm, to make a handle in a capture ends or hangs the process")

    @wrap(torch, "mm")
    def _(mm: Any, *args: Any) -> Any:
        return mm(*args) if torch.cuda.is_current_stream_capturing() else None


@check("handles/stream-rebind")
def stream_rebind() -> None:
    """Pointers are only compared: to use a destroyed stream is undefined."""
    import torch

    # ROCm would otherwise go through hipBLASLt, whose handle holds no stream.
    torch.backends.cuda.preferred_blas_library("cublas")
    left, right = matrix(), matrix()
    current = torch.cuda.current_stream().cuda_stream

    def leave_destroyed_stream() -> int:
        stream = blas.create_stream()
        torch.cuda.synchronize()
        with torch.cuda.stream(torch.cuda.ExternalStream(stream)):
            torch.mm(left, right)
            handle = int(torch.cuda.current_blas_handle())
        torch.cuda.synchronize()
        blas.destroy_stream(stream)
        if blas.streams_of(handle) != {stream}:
            raise NotRun("the handle did not keep the stream, so there is nothing to rebind")
        return handle

    used = leave_destroyed_stream()
    bound = blas.streams_of(torch.cuda.current_blas_handle())
    require(bound == {current}, "current_blas_handle() still holds the destroyed stream")
    # A build with a handle for each stream never takes the old one for this stream.
    shared = used == torch.cuda.current_blas_handle()
    used = leave_destroyed_stream()
    product = torch.mm(left, right)
    if shared:
        require(blas.streams_of(used) == {current}, "the next matmul left the destroyed stream")
    require_product(product, left, right, "the matmul after a stream was destroyed")


@check("handles/raw-gemm-capture")
def raw_gemm_capture() -> None:
    """On a stale stream, a raw GEMM reports success and is missing from the graph."""
    import torch

    result = torch.zeros_like(matrix())

    def multiply(left: Any, right: Any) -> Any:
        blas.multiply(torch.cuda.current_blas_handle(), left, right, result)
        return result

    stream, operands = torch.cuda.Stream(), (matrix(), matrix())
    torch.cuda.synchronize()
    for warm_up in (torch.cuda.Stream(), stream):
        with torch.cuda.stream(warm_up):
            multiply(*operands)
        torch.cuda.synchronize()
    require_replay(multiply, "the replay of a raw GEMM on torch's handle", stream)


@stream_rebind.control(shows="still holds the destroyed stream")
@raw_gemm_capture.control(shows="wrong product")
def cached_raw_handle() -> None:
    import torch

    torch.cuda.current_blas_handle = functools.cache(torch.cuda.current_blas_handle)


def segments_left() -> list[int]:
    """The sizes of the allocator's segments that `empty_cache` can't release."""
    import torch

    torch.cuda.synchronize()
    torch.cuda.empty_cache()
    return [segment["total_size"] for segment in torch.cuda.memory_snapshot()]


def leave_a_workspace() -> list[int]:
    import torch

    need_native_allocator()
    torch.mm(matrix(), matrix())
    # With a bias it goes through the Lt library, which may have a workspace of its own.
    torch.addmm(matrix()[0], matrix(), matrix())
    if not (held := segments_left()):
        raise NotRun("a matmul left no workspace; CUBLAS_WORKSPACE_CONFIG may have turned it off")
    return held


@check("handles/workspaces")
def workspaces() -> dict[str, Any]:
    import torch

    held = leave_a_workspace()
    torch._C._cuda_clearCublasWorkspaces()
    left = segments_left()
    require(not left, f"{sum(left)} bytes remain after the workspaces were cleared")
    return {"workspace_bytes": sum(held)}


@workspaces.control(shows="bytes remain")
def workspaces_kept() -> None:
    import torch

    torch._C._cuda_clearCublasWorkspaces = lambda: None
