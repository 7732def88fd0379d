"""The GPU runtime and BLAS libraries that torch has loaded, through ctypes.

Nothing is loaded by name: a second copy of a library would not know torch's handles.
"""

import ctypes
import re
import sys
from ctypes import POINTER, byref, c_float, c_int, c_void_p
from pathlib import Path
from typing import Any

from .results import NotRun

_OUT = POINTER(c_void_p)
_SCALAR = POINTER(c_float)
_GEMM = [c_void_p, *[c_int] * 5, _SCALAR, *[c_void_p, c_int] * 2, _SCALAR, c_void_p, c_int]

# Each function returns an int that is 0 on success. `benchmarks/gpu_headers.py` holds the
# ROCm half against AMD's headers.
FUNCTIONS: dict[str, tuple[str, list[Any]]] = {
    "cudaDriverGetVersion": ("cudart", [POINTER(c_int)]),
    "cudaStreamCreate": ("cudart", [_OUT]),
    "cudaStreamDestroy": ("cudart", [c_void_p]),
    "cublasCreate_v2": ("cublas", [_OUT]),
    "cublasGetStream_v2": ("cublas", [c_void_p, _OUT]),
    "cublasSgemm_v2": ("cublas", _GEMM),
    "hipDriverGetVersion": ("amdhip", [POINTER(c_int)]),
    "hipStreamCreate": ("amdhip", [_OUT]),
    "hipStreamDestroy": ("amdhip", [c_void_p]),
    "hipblasCreate": ("hipblas", [_OUT]),
    "hipblasGetStream": ("hipblas", [c_void_p, _OUT]),
    "hipblasSgemm": ("hipblas", _GEMM),
    "hipblasLtCreate": ("hipblaslt", [_OUT]),
    "rocblas_get_stream": ("rocblas", [c_void_p, _OUT]),
}
CUBLAS_OP_N, HIPBLAS_OP_N = 0, 111


def platform() -> str:
    import torch

    return "rocm" if getattr(torch.version, "hip", None) else "cuda"


def loaded_libraries() -> list[Path]:
    if sys.platform == "win32":
        kernel = ctypes.WinDLL("kernel32")
        modules, size, this_process = (c_void_p * 4096)(), ctypes.c_ulong(), c_void_p(-1)
        kernel.K32EnumProcessModules(this_process, modules, ctypes.sizeof(modules), byref(size))
        name, paths = ctypes.create_unicode_buffer(32768), set()
        for module in filter(None, modules):
            kernel.GetModuleFileNameW(c_void_p(module), name, len(name))
            paths.add(name.value)
    else:
        maps = Path("/proc/self/maps").read_text(errors="replace")
        # AMD's versions may end in a commit, as in libamdhip64.so.6.3.42134-9a63ab0.
        paths = set(re.findall(r" (/.*\.so(?:\.[\w.+-]+)?)$", maps, re.MULTILINE))
    return sorted(map(Path, paths))


def is_library(path: Path, stem: str) -> bool:
    """As in libcublas.so.13, libamdhip64.so, cublas64_12.dll and librocblas-1a2b3c4d.so.4."""
    return bool(re.match(rf"(lib)?{stem}(64)?([-_][0-9a-f]+)?\.(so|dll)", path.name.lower()))


def _copies(stem: str) -> list[Path]:
    return [path for path in loaded_libraries() if is_library(path, stem)]


def _call(name: str, *arguments: Any) -> None:
    stem, parameters = FUNCTIONS[name]
    copies = _copies(stem)
    if len(copies) != 1:
        raise NotRun(f"{name} needs one loaded {stem} library; found {[*map(str, copies)]}")
    function = getattr(ctypes.CDLL(str(copies[0])), name)
    function.argtypes, function.restype = parameters, c_int
    if status := function(*arguments):
        raise RuntimeError(f"{name} returned status {status}")


def _pointer_from(name: str, *arguments: Any) -> int:
    pointer = c_void_p()
    _call(name, *arguments, byref(pointer))
    return pointer.value or 0


def _either(cuda: str, rocm: str) -> str:
    return rocm if platform() == "rocm" else cuda


def driver_version() -> int:
    version = c_int()
    _call(_either("cudaDriverGetVersion", "hipDriverGetVersion"), byref(version))
    return version.value


def create_stream() -> int:
    return _pointer_from(_either("cudaStreamCreate", "hipStreamCreate"))


def destroy_stream(stream: int) -> None:
    _call(_either("cudaStreamDestroy", "hipStreamDestroy"), stream)


def create_handle() -> int:
    """A handle of the kind that allocates when it is made, which a capture forbids."""
    on_rocm = "hipblasLtCreate" if _copies("hipblaslt") else "hipblasCreate"
    return _pointer_from(_either("cublasCreate_v2", on_rocm))


def streams_of(handle: int) -> set[int]:
    """The handle's stream, as each library sees it. A hipBLAS handle is a rocBLAS handle."""
    names = _either("cublasGetStream_v2", "hipblasGetStream rocblas_get_stream").split()
    return {_pointer_from(name, handle) for name in names}


def multiply(handle: int, left: Any, right: Any, result: Any) -> None:
    """`result = left @ right`, for square float32 tensors, on the handle's stream."""
    plain, size = HIPBLAS_OP_N if platform() == "rocm" else CUBLAS_OP_N, len(left)
    # BLAS reads columns where torch has rows, so the operands change places.
    operands = (right.data_ptr(), size, left.data_ptr(), size)
    one, zero, shape = byref(c_float(1)), byref(c_float(0)), (plain, plain, size, size, size)
    name = _either("cublasSgemm_v2", "hipblasSgemm")
    _call(name, handle, *shape, one, *operands, zero, result.data_ptr(), size)
