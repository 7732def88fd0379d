"""Offline tuning must multiply the very operands that a recorded line describes.

The multiplications are watched and not run: on ROCm each would take seconds to tune, and most
GPUs lack some of the types. `tunableop/offline` runs a few for real.
"""

import itertools
import warnings
from dataclasses import dataclass
from typing import Any

from ..registry import check
from ..results import require
from .support import needs, replace, require_equal, require_refusal, since, wrap
from .tunable_settings import write_lines
from .tunableop import take_over_tuning

_TYPES = {
    "float": "float32",
    "tf32": "float32",
    "double": "float64",
    "Half": "float16",
    "BFloat16": "bfloat16",
    "c10::complex<float>": "complex64",
    "c10::complex<double>": "complex128",
}
_SMALL_TYPES = ("Float8_e4m3fn", "Float8_e5m2", "Float8_e4m3fnuz", "Float8_e5m2fnuz")
_LAYOUTS = ("NN", "NT", "TN", "TT")
_PADDINGS = ((0, 0), (32, 0), (0, 48))


@dataclass(frozen=True)
class Gemm:
    """An m-by-k matrix times a k-by-n one. BLAS, and so a line, names the right one first."""

    layout: str = "NN"
    sizes: tuple[int, int, int] = (8, 12, 16)  # m, n and k
    padding: tuple[int, int] = (0, 0)
    batch: tuple[int, ...] = ()

    def operands(self) -> list[tuple[tuple[int, ...], tuple[int, int]]]:
        """The shape of each, and the strides of its rows and columns."""
        m, n, k = self.sizes
        return [
            (
                (*self.batch, rows, columns),
                (1, rows + extra) if way == "T" else (columns + extra, 1),
            )
            for (rows, columns), way, extra in zip(
                [(m, k), (k, n)], self.layout[::-1], self.padding, strict=True
            )
        ]

    def line(self, operation: str, types: str = "float", more: str = "") -> str:
        (m, n, k), (left, right) = self.sizes, (max(strides) for _, strides in self.operands())
        batch = "".join(f"_B_{size}" for size in self.batch)
        sizes = f"{n}_{m}_{k}{batch}_ld_{right}_{left}_{n}"
        return f"{operation}TunableOp_{types}_{self.layout},{self.layout.lower()}_{sizes}{more}"


class _Watch:
    def __init__(self) -> None:
        import torch

        self._tune = needs("cuda.tunable.tune_gemm_in_file")
        take_over_tuning()
        self._calls: list[tuple[str, tuple[Any, ...], dict[str, Any]]] = []
        replace(torch.backends.cuda.matmul, "allow_tf32", False)
        for name in ("mm", "bmm", "_scaled_mm", "linear"):
            owner = torch.nn.functional if name == "linear" else torch
            replace(owner, name, lambda *a, name=name, **k: self._calls.append((name, a, k)))

    def tune(self, line: str) -> tuple[list[Any], list[Any]]:
        """The calls and the warnings that a line leads to."""
        self._calls = []
        with warnings.catch_warnings(record=True) as warned:
            warnings.simplefilter("always")
            self._tune(write_lines("line.csv", "Validator,PT_VERSION,0", line))
        return self._calls, warned

    def require(self, line: str, gemm: Gemm, function: str, *types: str) -> dict[str, Any]:
        """Returns the call's other arguments."""
        calls, _ = self.tune(line)
        require_equal([name for name, _, _ in calls], [function], f"what was called for {line}")
        _, (left, right, *bias), options = calls[0]
        operands = [left, right.t() if function == "linear" else right]
        for tensor, (shape, strides), dtype in zip(operands, gemm.operands(), types, strict=True):
            require_tensor(tensor, shape, dtype, f"an operand for {line}")
            if 1 not in shape:
                require_equal(
                    tensor.stride()[-2:], strides, f"the strides of an operand for {line}"
                )
        return dict(options, **({"bias": bias[0]} if bias else {}))

    def require_skipped(self, line: str) -> None:
        calls, warned = self.tune(line)
        require(warned and not calls, f"{line} can't be tuned, but was not skipped with a warning")

    def require_refused(self, line: str) -> None:
        require_refusal(lambda: self.tune(line), f"the malformed line {line}")


def require_tensor(tensor: Any, shape: tuple[int, ...], dtype: str, what: str) -> None:
    got = tuple(tensor.shape), str(tensor.dtype), tensor.is_cuda
    require_equal(got, (shape, f"torch.{dtype}", True), f"the shape, type and is_cuda of {what}")


def _shapes(layouts: tuple[str, ...], **more: Any) -> list[Gemm]:
    cases = itertools.product(layouts, [(8, 12, 16), (8, 16, 12)], _PADDINGS)
    return [Gemm(*case, **more) for case in cases]


@check("tunableop/lines", shares="tunableop")
def lines() -> None:
    import torch

    watch = _Watch()
    kinds = [
        ("Gemm", "mm", _shapes(_LAYOUTS)),
        ("GemmStridedBatched", "bmm", _shapes(_LAYOUTS, batch=(3,))),
        ("GemmAndBias", "linear", _shapes(("NT", "TN"))),
    ]
    for operation, function, gemms in kinds:
        cases = [*((gemm, "Half") for gemm in gemms), *((gemms[0], name) for name in _TYPES)]
        for gemm, name in cases:
            line, dtype = gemm.line(operation, name), _TYPES[name]
            others = watch.require(line, gemm, function, dtype, dtype)
            require_equal(torch.backends.cuda.matmul.allow_tf32, name == "tf32", f"TF32 for {line}")
            if function == "linear":
                require("bias" in others, f"there was no bias for {line}")
                require_tensor(others["bias"], gemm.sizes[1:2], dtype, f"the bias for {line}")


@lines.control(shows="strides of an operand")
def padding_is_lost() -> None:
    @wrap(needs("cuda.tunable"), "_create_matrices")
    def _(create: Any, *args: Any, **kwargs: Any) -> Any:
        return create(*args, **kwargs | {"subMatrix": False})


@check("tunableop/ambiguous-padding", shares="tunableop")
def ambiguous_padding() -> None:
    """The left operand's rows are padded to a length that happens to be n."""
    watch, gemm = _Watch(), Gemm(sizes=(8, 16, 12), padding=(4, 0))
    with since((2, 14), "the fix for padding that equals a size (pytorch#189355)"):
        watch.require(gemm.line("Gemm"), gemm, "mm", "float32", "float32")


ambiguous_padding.control(shows="strides of an operand")(padding_is_lost)


@check("tunableop/odd-lines", shares="tunableop")
def odd_lines() -> None:
    """A line that can't be tuned as it stands must never be tuned as something else."""
    watch = _Watch()
    for layout, sizes in itertools.product(_LAYOUTS, [(1, 12, 16), (8, 1, 16), (8, 12, 1)]):
        gemm = Gemm(layout, sizes)
        if layout == "NN" or (layout[1] == "T" and sizes[1] == 1):
            watch.require(gemm.line("Gemm"), gemm, "mm", "float32", "float32")
        else:
            watch.require_skipped(gemm.line("Gemm"))
        watch.require_skipped(Gemm(layout, sizes, batch=(3,)).line("GemmStridedBatched"))
    watch.require_skipped(Gemm().line("GemmOfAnotherKind"))
    watch.require_refused(Gemm().line("GemmAndBias"))
    for operation, gemm in [
        ("Gemm", Gemm()),
        ("GemmStridedBatched", Gemm(batch=(3,))),
        ("GemmAndBias", Gemm("TN")),
    ]:
        watch.require_refused(gemm.line(operation, "unknown"))
        watch.require_refused(gemm.line(operation).replace("_ld_", "_xx_"))


@odd_lines.control(shows="not skipped with a warning")
def skipped_in_silence() -> None:
    replace(warnings, "warn", lambda *_, **__: None)


@check("tunableop/scaled-lines", shares="tunableop")
def scaled_lines() -> None:
    watch, plain, (small, other, *_) = _Watch(), Gemm("TN"), _SMALL_TYPES
    cases = [(gemm, small, small, "Half", 0, "None") for gemm in _shapes(("TN",))]
    cases += [(plain, name, other, small, 0, "Half") for name in _SMALL_TYPES]
    cases += [(plain, small, other, "BFloat16", 1, bias) for bias in ("None", "BFloat16")]
    for gemm, *names, by_row, bias in cases:
        line = gemm.line("ScaledGemm", "_".join(names), f"_rw_{by_row}_bias_{bias}")
        left, right, result = (_TYPES.get(name, name.lower()) for name in names)
        others, (m, n, _) = watch.require(line, gemm, "_scaled_mm", left, right), gemm.sizes
        require_equal(
            str(others.get("out_dtype")), f"torch.{result}", f"the result's type for {line}"
        )
        wanted = {"scale_a", "scale_b", "out_dtype", *([] if bias == "None" else ["bias"])}
        require_equal(set(others), wanted, f"the set of arguments for {line}")
        for scale, shape in [("scale_a", (m, 1)), ("scale_b", (1, n))]:
            require_tensor(others[scale], shape if by_row else (), "float32", f"{scale} for {line}")
        if bias != "None":
            require_tensor(others["bias"], (n,), _TYPES[bias], f"the bias for {line}")
    types, more = f"{small}_{small}_Half", "_rw_0_bias_None"
    good = plain.line("ScaledGemm", types, more)
    for line in [
        *(Gemm(layout).line("ScaledGemm", types, more) for layout in ("NN", "TT")),
        good.replace("_rw_", "_xx_"),
        good.replace("_bias_", "_xx_"),
        good.replace(small, "Float8_unknown", 1),
        good.replace("_Half", "_Half_and_more"),
    ]:
        watch.require_refused(line)


@scaled_lines.control(shows="scale_a for")
def scales_are_never_by_row() -> None:
    @wrap(needs("cuda.tunable"), "_process_single_offline_gemm")
    def _(process: Any, line: str, gpu: int) -> None:
        process(line.replace("_rw_1_", "_rw_0_"), gpu)
