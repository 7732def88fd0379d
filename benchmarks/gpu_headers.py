"""Hold the suite's ROCm bindings against AMD's headers. It needs a C++ compiler and no GPU.

python benchmarks/gpu_headers.py /opt/rocm/include
"""

import subprocess
import sys
from ctypes import POINTER, c_float, c_int, c_void_p
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from bot.gpu import blas

HEADERS = {
    "amdhip": "hip/hip_runtime_api.h",
    "hipblas": "hipblas/hipblas.h",
    "hipblaslt": "hipblaslt/hipblaslt.h",
    "rocblas": "rocblas/rocblas.h",
}
KINDS = {
    c_int: "int",
    c_void_p: "void*",
    POINTER(c_int): "int*",
    POINTER(c_float): "float*",
    POINTER(c_void_p): "void**",
}
# A binding's `void*` stands for any pointer, and its `int` for an enum of that size.
FITS = """
#include <type_traits>
template <class Bound, class Real> constexpr bool fits() {
  using R = std::remove_cv_t<Real>;
  if constexpr (std::is_same_v<Bound, void*>) return std::is_pointer_v<R>;
  else if constexpr (std::is_pointer_v<Bound> && std::is_pointer_v<R>)
    return fits<std::remove_pointer_t<Bound>, std::remove_pointer_t<R>>();
  else if constexpr (std::is_enum_v<R>) return std::is_same_v<Bound, int> && sizeof(R) == 4;
  else return std::is_same_v<Bound, R>;
}
template <class... Bound> struct Binding {
  template <class Result, class... Real> static constexpr bool holds(Result (*)(Real...)) {
    return fits<int, Result>() && (fits<Bound, Real>() && ...);
  }
};
"""


def main(include):
    lines = [f"#include <{header}>" for header in HEADERS.values()] + [FITS]
    bound = {name: types for name, (stem, types) in blas.FUNCTIONS.items() if stem in HEADERS}
    for name, types in bound.items():
        lines.append(f"static_assert(Binding<{', '.join(map(KINDS.get, types))}>::holds(&{name}));")
    lines.append(f"static_assert(HIPBLAS_OP_N == {blas.HIPBLAS_OP_N});")
    lines.append(
        "static_assert(!hipSuccess && !HIPBLAS_STATUS_SUCCESS && !rocblas_status_success);"
    )
    flags = ["-std=c++17", "-fsyntax-only", "-w", "-D__HIP_PLATFORM_AMD__", "-I", include]
    done = subprocess.run(["c++", *flags, "-x", "c++", "-"], input="\n".join(lines), text=True)
    if not done.returncode:
        print(f"{len(bound)} functions match: {', '.join(bound)}")
    return done.returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
