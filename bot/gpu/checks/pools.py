"""`MemPool`: which allocations it takes, and its options."""

import ctypes
from typing import Any

from ..registry import CLEANUPS, check
from ..results import Failed, NotRun, require
from .support import (
    disable,
    escape_from,
    ignore_keyword,
    megabytes,
    need_native_allocator,
    needs,
    on_new_thread,
    pool_of,
    require_equal,
    require_refusal,
    segment_of,
    wrap,
)


def _pool(**options: Any) -> Any:
    import torch

    need_native_allocator()
    needs("cuda.MemPool")
    for option in options:
        needs("cuda.MemPool.__init__", option)
    torch.cuda.init()
    pool = torch.cuda.MemPool(**options)
    # A pool must outlive its tensors.
    CLEANUPS.callback(id, pool)
    return pool


@check("handles/mempool-threads", shares="pools")
def threads() -> None:
    import torch

    pool = _pool()
    with torch.cuda.use_mem_pool(pool):
        own, foreign = megabytes(1), on_new_thread(lambda: megabytes(1))
    require(pool_of(own) == tuple(pool.id), "the pool lacks its own thread's allocation")
    require(pool_of(foreign) != tuple(pool.id), "the pool took another thread's allocation")


@threads.control(shows="another thread's allocation")
def pool_takes_every_thread() -> None:
    import torch

    if not hasattr(torch.cuda.memory, "_cuda_beginAllocateCurrentThreadToPool"):
        raise NotRun("this torch can't route every thread to a pool")
    torch.cuda.memory._cuda_beginAllocateCurrentThreadToPool = torch._C._cuda_beginAllocateToPool


@check("pools/context", shares="pools")
def context() -> None:
    import torch

    def require_left(when: str) -> None:
        require(pool_of(megabytes(1)) == (0, 0), f"the pool still takes allocations {when}")
        require_equal(pool.use_count(), 1, f"the pool's use count {when}")

    pool = _pool()
    require(pool.id != _pool().id, "two pools have one id")
    # The first number is kept for the pools that captures make for themselves.
    require_equal(pool.id[0], torch.cuda.graph_pool_handle()[0], "the start of a pool's id")
    for device in [(), (0,), ("cuda:0",)]:
        with torch.cuda.use_mem_pool(pool, *device):
            require_equal(pool_of(megabytes(1)), pool.id, "the pool of an allocation")
            require_equal(pool.use_count(), 2, "the pool's use count inside use_mem_pool")
            # It once raised here (pytorch#158152).
            torch.cuda.empty_cache()
        require_left("after use_mem_pool")
    escape_from(torch.cuda.use_mem_pool(pool), "use_mem_pool")
    require_left("after an exception")
    require_refusal(torch.cuda.use_mem_pool(pool, "cpu").__enter__, "use_mem_pool on the CPU")


@context.control(shows="use count after use_mem_pool")
def pool_is_never_released() -> None:
    disable(needs("cuda.memory"), "_cuda_releasePool")


@check("pools/snapshot", shares="pools")
def snapshot() -> None:
    import torch

    pools, tensors = [_pool(), _pool()], [megabytes(1)]
    for pool in pools:
        with torch.cuda.use_mem_pool(pool):
            tensors.append(megabytes(1))
    for pool, tensor in zip(pools, tensors[1:], strict=True):
        listed = [segment["address"] for segment in pool.snapshot()]
        require_equal(listed, [segment_of(tensor)["address"]], "a pool's snapshot, by address,")


@snapshot.control(shows="a pool's snapshot")
def snapshot_of_every_pool() -> None:
    wrap(needs("cuda"), "memory_snapshot")(lambda snapshot, *_, **__: snapshot())


@check("pools/snapshot-traces", shares="pools")
def snapshot_traces() -> None:
    """Traces only make a snapshot slow, so see what the compiled code is asked for."""
    import torch

    needs("cuda.memory_snapshot", "include_traces")
    pool, asked = _pool(), []

    @wrap(torch._C, "_cuda_memorySnapshot")
    def _(compiled: Any, request: Any) -> Any:
        asked.append(request[-1])
        return compiled(request)

    for take in (pool.snapshot, torch.cuda.memory_snapshot):
        take()
        take(include_traces=False)
    require_equal(asked, [True, False] * 2, "the list of requests for traces")


@snapshot_traces.control(shows="requests for traces")
def traces_are_always_taken() -> None:
    ignore_keyword(needs("cuda"), "memory_snapshot", "include_traces")


@check("pools/no-split", shares="pools")
def no_split() -> None:
    import torch

    for pool, wanted, kind in [(_pool(no_split=True), 2, "no_split"), (_pool(), 1, "plain")]:
        with torch.cuda.use_mem_pool(pool):
            tensors = [megabytes(4), megabytes(4)]
        if segment_of(tensors[0])["is_expandable"]:
            raise NotRun("segments are expandable here, so there is always one")
        segments = {segment_of(tensor)["address"] for tensor in tensors}
        require_equal(len(segments), wanted, f"the number of segments in a {kind} pool")


@no_split.control(shows="in a no_split pool")
def no_split_is_lost() -> None:
    ignore_keyword(needs("cuda.MemPool"), "__init__", "no_split")


@check("pools/last-resort", shares="pools")
def last_resort() -> None:
    """Only a pool with `use_on_oom` lends its free memory when there is no other."""
    import torch

    def lends(pool: Any) -> bool:
        torch.cuda.set_per_process_memory_fraction(1.0)
        with torch.cuda.use_mem_pool(pool):
            megabytes(64)
        torch.cuda.empty_cache()
        total = torch.cuda.get_device_properties(0).total_memory
        torch.cuda.set_per_process_memory_fraction(torch.cuda.memory_reserved() / total)
        try:
            return bool(pool_of(megabytes(64)) == pool.id)
        except torch.cuda.OutOfMemoryError:
            return False

    CLEANUPS.callback(torch.cuda.set_per_process_memory_fraction, 1.0)
    require(not lends(_pool()), "a plain pool lent its memory")
    require(lends(_pool(use_on_oom=True)), "a pool with use_on_oom did not lend its memory")


@last_resort.control(shows="did not lend")
def use_on_oom_is_lost() -> None:
    ignore_keyword(needs("cuda.MemPool"), "__init__", "use_on_oom")


@check("pools/allocator", shares="pools")
def own_allocator() -> None:
    """The allocator has nothing to give, so an allocation that succeeds went past it."""
    import torch

    size, pointer, asked = ctypes.c_size_t, ctypes.c_void_p, []
    give = ctypes.CFUNCTYPE(pointer, size, ctypes.c_int, pointer)(lambda n, *_: asked.append(n))
    take = ctypes.CFUNCTYPE(None, pointer, size, ctypes.c_int, pointer)(lambda *_: None)
    addresses = (ctypes.cast(function, pointer).value for function in (give, take))
    allocator = needs("_C._cuda_customAllocator")(*addresses)
    CLEANUPS.callback(id, (give, take, allocator))
    try:
        with torch.cuda.use_mem_pool(_pool(allocator=allocator)):
            megabytes(1)
    except torch.cuda.OutOfMemoryError:
        require(asked, "a pool ran out of memory without asking its allocator")
    else:
        raise Failed("a pool took memory that its allocator did not give")


@own_allocator.control(shows="its allocator did not give")
def allocator_is_lost() -> None:
    ignore_keyword(needs("cuda.MemPool"), "__init__", "allocator")
