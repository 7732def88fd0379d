"""The Python that chooses between GPUs, on a simulated pair of them.

The suite uses one GPU, so the compiled calls that read and set the current device and stream are
replaced. No work is launched.
"""

from typing import Any

from ..registry import check
from .support import needs, replace, require_equal, wrap

_CUDA = 1  # torch's number for this type of device, on ROCm too


class _TwoGpus:
    def __init__(self) -> None:
        import torch

        torch.cuda.init()
        self.device, self.streams, self.synchronized = 0, [0, 0], -1
        for name, stand_in in {
            "getDevice": lambda: self.device,
            "getCurrentStream": lambda device: (self.streams[device], device, _CUDA),
            "getDefaultStream": lambda device: (0, device, _CUDA),
            "getStreamFromExternal": lambda address, device: (address, device, _CUDA),
            "setStream": self._set_stream,
            "synchronize": lambda: setattr(self, "synchronized", self.device),
        }.items():
            if hasattr(torch._C, f"_cuda_{name}"):
                replace(torch._C, f"_cuda_{name}", stand_in)
        for name in ("_exchange_device", "_maybe_exchange_device"):
            replace(torch.cuda, name, self._exchange)

    def _set_stream(self, stream_id: int, device_index: int, device_type: int) -> None:
        self.device, self.streams[device_index] = device_index, stream_id

    def _exchange(self, device: int) -> int:
        if device < 0:
            return -1
        before, self.device = self.device, device
        return before

    def require(self, device: int, streams: list[int], when: str) -> None:
        require_equal(self.device, device, f"the current device {when}")
        require_equal(self.streams, streams, f"the list of each device's current stream {when}")


def _ids(stream: Any) -> tuple[int, int]:
    return stream.device.index, stream.stream_id


@check("streams/second-gpu", shares="streams")
def second_gpu() -> None:
    import torch

    gpus = _TwoGpus()
    gpus.streams[:] = 33, 65
    require_equal(_ids(torch.cuda.current_stream(1)), (1, 65), "current_stream(1)")
    require_equal(_ids(torch.cuda.default_stream(1)), (1, 0), "default_stream(1)")
    if adopt := getattr(torch.cuda, "get_stream_from_external", None):
        for device in (0, 1):
            require_equal(_ids(adopt(64, device)), (device, 64), "get_stream_from_external()")
    with torch.cuda.stream(torch.cuda.Stream(stream_id=97, device_index=1, device_type=_CUDA)):
        gpus.require(1, [33, 97], "inside another GPU's stream")
        require_equal(_ids(torch.cuda.current_stream()), (1, 97), "current_stream() there")
        require_equal(_ids(torch.cuda.default_stream()), (1, 0), "default_stream() there")
    gpus.require(0, [33, 65], "after another GPU's stream")
    torch.cuda.synchronize(1)
    require_equal(gpus.synchronized, 1, "the device that synchronize(1) waited for")
    gpus.require(0, [33, 65], "after synchronize(1)")


@second_gpu.control(shows="after another GPU's stream")
def only_the_first_gpu_is_restored() -> None:
    @wrap(needs("cuda.StreamContext"), "__exit__")
    def _(_: Any, context: Any, *__: Any) -> None:
        needs("cuda.set_stream")(context.src_prev_stream)
