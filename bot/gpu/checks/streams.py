"""Streams: which one is current, when two are the same, and streams of other libraries."""

import os
from collections.abc import Callable
from typing import Any

from .. import blas
from ..registry import check
from ..results import NotRun, require
from .support import (
    current_stream,
    disable,
    escape_from,
    ignore_keyword,
    needs,
    on_new_thread,
    replace,
    require_equal,
    require_refusal,
    wrap,
)


def _require_current(stream: Any, when: str) -> None:
    import torch

    require(current_stream() == stream.cuda_stream, f"the wrong stream is current {when}")
    for device in [(), (0,), ("cuda:0",)]:
        told = torch.cuda.current_stream(*device)
        require(told.cuda_stream == current_stream(), f"current_stream() is wrong {when}")
        require(told.device == torch.device("cuda:0"), f"current_stream() is on {told.device}")
        default = torch.cuda.default_stream(*device)
        require(default.cuda_stream == 0, f"default_stream() is not the null stream {when}")
        require(default.device == told.device, f"default_stream() is on {default.device}")


@check("streams/context", shares="streams")
def context() -> None:
    import torch

    default, outer, inner = torch.cuda.default_stream(), torch.cuda.Stream(), torch.cuda.Stream()
    _require_current(default, "at the start")
    with torch.cuda.stream(outer):
        _require_current(outer, "inside torch.cuda.stream")
        with torch.cuda.stream(inner):
            _require_current(inner, "inside a nested torch.cuda.stream")
        _require_current(outer, "after a nested torch.cuda.stream")
        with torch.cuda.stream(None):
            _require_current(outer, "inside torch.cuda.stream(None)")
        escape_from(torch.cuda.stream(inner), "torch.cuda.stream")
        _require_current(outer, "after an exception left torch.cuda.stream")
        on_new_thread(lambda: _require_current(default, "on a new thread"))
    _require_current(default, "after torch.cuda.stream")
    torch.cuda.set_stream(outer)
    torch.cuda.set_stream(None)
    _require_current(outer, "after set_stream")
    torch.cuda.set_stream(default)
    _require_current(default, "after set_stream to the default stream")


@context.control(shows="current after a nested")
def stream_is_not_restored() -> None:
    disable(needs("cuda.StreamContext"), "__exit__")


@check("streams/identity", shares="streams")
def identity() -> None:
    import torch

    one, other = torch.cuda.Stream(), torch.cuda.Stream(device=0)
    require(0 != one.cuda_stream != other.cuda_stream != 0, "a new stream is not a new one")
    with torch.cuda.stream(one):
        again = torch.cuda.current_stream()
    ids = {name: getattr(one, name) for name in ("stream_id", "device_index", "device_type")}
    for twin in (again, torch.cuda.Stream(0, **ids)):
        require(one == twin and hash(one) == hash(twin), "two objects for one stream differ")
    for stranger in (other, torch.cuda.default_stream(), None, one.cuda_stream):
        require((one == stranger) is False, f"a stream equals {stranger!r}")
    require(hash(one) != hash(other), "different streams have one hash")
    require_equal(one._as_parameter_.value, one.cuda_stream, "a stream's value for ctypes")
    require(hex(one.cuda_stream) in repr(one), f"{one!r} lacks the stream's address")


@identity.control(shows="one stream differ")
def streams_hash_by_object() -> None:
    replace(needs("cuda.Stream"), "__hash__", object.__hash__)


@check("streams/options", shares="streams")
def options() -> None:
    import torch

    for device in [(), (0,)]:
        require_equal(torch.cuda.Stream(*device).priority, 0, "the default priority")
        urgent = torch.cuda.Stream(*device, priority=-1)
        require_equal(urgent.priority, -1, "the priority of an urgent stream")
    # With one GPU, only a refusal shows that the device is looked at.
    for name in ("Stream", "current_stream", "default_stream", "synchronize"):
        function = getattr(torch.cuda, name)
        require_refusal(lambda f=function: f("cpu"), f"{name}('cpu')")  # type: ignore[misc]


@options.control(shows="priority of an urgent stream")
def priority_is_lost() -> None:
    ignore_keyword(needs("cuda"), "Stream", "priority")


@check("streams/protocol", shares="streams")
def protocol() -> None:
    describe, stream = needs("cuda.Stream.__cuda_stream__"), needs("cuda.Stream")()
    require_equal(describe(stream), (0, stream.cuda_stream), "__cuda_stream__()")


@protocol.control(shows="__cuda_stream__")
def protocol_in_wrong_order() -> None:
    needs("cuda.Stream.__cuda_stream__")
    wrap(needs("cuda.Stream"), "__cuda_stream__")(lambda describe, stream: describe(stream)[::-1])


def _require_wraps(name: str) -> None:
    import torch

    # It is never destroyed, because torch may remember it.
    adopt, address = needs(f"cuda.{name}"), blas.create_stream()
    for device in [(), (0,)]:
        stream = adopt(address, *device)
        require(stream.cuda_stream == address, f"{name} gave another stream than it was given")
        with torch.cuda.stream(stream):
            _require_current(stream, f"inside a stream from {name}")
    require_refusal(lambda: adopt(address, "cpu"), f"{name} on the CPU")


@check("streams/external", shares="streams")
def external() -> None:
    _require_wraps("ExternalStream")


@check("streams/from-external", shares="streams")
def from_external() -> None:
    _require_wraps("get_stream_from_external")


@external.control(shows="gave another stream")
@from_external.control(shows="gave another stream")
def address_is_ignored() -> None:
    cuda = needs("cuda")
    for name in {"ExternalStream", "get_stream_from_external"} & {*vars(cuda)}:
        replace(cuda, name, lambda *_: cuda.Stream())


_SCRIPT = """
def visit():
    device, stream = torch.device("cuda:0"), torch.cuda.Stream()
    before = torch.cuda.current_stream(device).id()
    with torch.cuda.stream(stream):
        inside = torch.cuda.current_stream(device).id()
    return inside == stream.id(), torch.cuda.current_stream(device).id() == before
"""


@check("streams/torchscript", shares="streams")
def torchscript() -> None:
    """TorchScript compiles the context manager's Python, and takes other branches of it."""
    import torch

    needs("jit.CompilationUnit")
    entered, restored = torch.jit.CompilationUnit(_SCRIPT).visit()
    require(entered, "in TorchScript, torch.cuda.stream did not set the stream")
    require(restored, "in TorchScript, torch.cuda.stream did not restore the stream")


@torchscript.control(shows="did not set")
def script_ignores_the_stream() -> None:
    """Python can't patch what TorchScript compiles, so this spoils the script instead."""
    globals()["_SCRIPT"] = _SCRIPT.replace("stream(stream)", "stream(None)")


def _refuses_in_child(call: Callable[[], object]) -> bool:
    if child := os.fork():
        return os.waitpid(child, 0)[1] == 0
    try:
        call()
    except RuntimeError as error:
        os._exit("forked subprocess" not in str(error))
    finally:
        os._exit(1)


@check("streams/after-fork", shares="streams")
def after_fork() -> None:
    """A forked child can't use its parent's GPU. It must be told so, not handed stale handles."""
    import torch

    if not hasattr(os, "fork"):
        raise NotRun("this system has no fork")
    torch.cuda.init()
    calls: dict[str, Callable[[], object]] = {
        "current_stream": lambda: torch.cuda.current_stream(0),
        "default_stream": lambda: torch.cuda.default_stream(0),
        "current_blas_handle": torch.cuda.current_blas_handle,
    }
    if adopt := getattr(torch.cuda, "get_stream_from_external", None):
        calls["get_stream_from_external"] = lambda: adopt(0, 0)
    for name, call in calls.items():
        require(_refuses_in_child(call), f"{name}() gave a forked child no clear refusal")


@after_fork.control(shows="no clear refusal")
def fork_goes_unnoticed() -> None:
    replace(needs("cuda"), "_is_in_bad_fork", lambda: False)
