"""Small things that several checks need."""

import functools
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from ..results import require

T = TypeVar("T")


def wrap(owner: Any, name: str) -> Callable[[Callable[..., Any]], None]:
    """Replace `owner.name` by a function that gets the original as its first argument.

    Nothing is put back, because the process ends with the check.
    """

    def install(wrapper: Callable[..., Any]) -> None:
        original = getattr(owner, name)

        @functools.wraps(original)
        def wrapped(*args: Any, **kwargs: Any) -> Any:
            return wrapper(original, *args, **kwargs)

        setattr(owner, name, wrapped)

    return install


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
