"""Small things that several checks need."""

import functools
import inspect
import re
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from ..registry import CLEANUPS
from ..results import Failed, NotRun, require

T = TypeVar("T")

# Torch's releases differ in which of these they raise for one mistake.
_REFUSALS = (AssertionError, RuntimeError, TypeError, ValueError)


def replace(owner: Any, name: str, value: Any) -> None:
    """Set `owner.name` until the check ends."""
    CLEANUPS.callback(setattr, owner, name, getattr(owner, name))
    setattr(owner, name, value)


def wrap(owner: Any, name: str) -> Callable[[Callable[..., Any]], None]:
    """Replace `owner.name` by a function that gets the original as its first argument."""

    def install(wrapper: Callable[..., Any]) -> None:
        original = getattr(owner, name)

        @functools.wraps(original)
        def wrapped(*args: Any, **kwargs: Any) -> Any:
            return wrapper(original, *args, **kwargs)

        replace(owner, name, wrapped)

    return install


def ignore_keyword(owner: Any, name: str, keyword: str) -> None:
    """For a control: the function loses one of its arguments."""

    @wrap(owner, name)
    def _(original: Any, *args: Any, **kwargs: Any) -> Any:
        kwargs.pop(keyword, None)
        return original(*args, **kwargs)


def disable(owner: Any, name: str) -> None:
    """For a control: the function does nothing."""
    wrap(owner, name)(lambda *_, **__: None)


def needs(path: str, parameter: str = "") -> Any:
    """What `torch.<path>` names. The check is not run if this torch lacks it, or its parameter."""
    import torch

    try:
        found = functools.reduce(getattr, path.split("."), torch)
    except AttributeError:
        raise NotRun(f"torch {torch.__version__} has no torch.{path}") from None
    if parameter:
        needs_parameter(found, parameter, f"torch.{path}")
    return found


def needs_parameter(function: Any, parameter: str, name: str) -> None:
    import torch

    if parameter not in inspect.signature(function).parameters:
        raise NotRun(f"in torch {torch.__version__}, {name} takes no `{parameter}`")


@contextmanager
def since(release: tuple[int, int], what: str) -> Iterator[None]:
    """For behaviour that came without a new name. An older torch passes if it has a backport."""
    import torch

    try:
        yield
    except Failed as failure:
        if tuple(map(int, re.findall(r"\d+", str(torch.__version__))[:2])) >= release:
            raise
        arrival = ".".join(map(str, release))
        raise NotRun(f"torch {torch.__version__} lacks {what}, new in {arrival}") from failure


def require_equal(got: Any, wanted: Any, what: str) -> None:
    require(got == wanted, f"{what} is {got!r}, not {wanted!r}")


def require_refusal(attempt: Callable[[], object], what: str) -> None:
    try:
        attempt()
    except _REFUSALS:
        return
    raise Failed(f"{what} was accepted")


class Escape(Exception):
    """Raised inside a context manager, which must let it out."""


def escape_from(context: Any, what: str, work: Callable[[], object] = lambda: None) -> None:
    try:
        with context:
            work()
            raise Escape
    except Escape:
        return
    raise Failed(f"{what} swallowed an exception")


def current_stream() -> int:
    """The current stream's address, as torch's compiled code sees it."""
    import torch

    return int(torch._C._cuda_getCurrentRawStream(0))


def need_native_allocator() -> None:
    import torch

    backend = torch.cuda.get_allocator_backend()
    if backend != "native":
        raise NotRun(f"the {backend} allocator gives no snapshot")


def segment_of(tensor: Any) -> dict[str, Any]:
    """The allocator's segment that holds the tensor."""
    import torch

    for segment in torch.cuda.memory_snapshot():
        if 0 <= tensor.data_ptr() - segment["address"] < segment["total_size"]:
            return dict(segment)
    raise Failed("memory_snapshot() lacks the segment of a live tensor")


def pool_of(tensor: Any) -> tuple[int, ...]:
    return tuple(segment_of(tensor)["segment_pool_id"])


def megabytes(count: int) -> Any:
    import torch

    return torch.empty(count << 20, dtype=torch.int8, device="cuda")


def matrix(size: int = 64) -> Any:
    """Small whole numbers, so that products are exact in any order of summation and in TF32."""
    import torch

    return torch.randint(-3, 4, (size, size)).float().cuda()


def require_product(result: Any, left: Any, right: Any, what: str) -> None:
    require(result.cpu().equal(left.cpu() @ right.cpu()), f"{what} gave a wrong product")


def require_replay(multiply: Callable[[Any, Any], Any], what: str, stream: Any = None) -> None:
    """Capture a product, change its input, and replay it."""
    import torch

    left, right, graph = matrix(), matrix(), torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph, stream=stream):
        result = multiply(left, right)
    left.copy_(matrix())
    graph.replay()
    require_product(result, left, right, what)


def on_new_thread(work: Callable[[], T]) -> T:
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(work).result()
