"""XLA's GEMM autotuner must not leave its temporary stream in the BLAS handle."""

import os
import re
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ..blas import loaded_libraries
from ..registry import check
from ..results import NotRun, require
from ..running.context import current
from .support import wrap

# rocBLAS prints this when it can't query its handle's stream. Its capitals vary.
_WARNING = "Stream capture check failed"
_PLUGIN = re.compile(r"xla_(cuda|rocm)_plugin\.")

JAX_ENV = {"XLA_PYTHON_CLIENT_PREALLOCATE": "false"}


def gpu_plugin() -> tuple[Any, Path | None]:
    """JAX's first GPU, and the plugin that drives it."""
    if not find_spec("jax"):
        raise NotRun("JAX is not installed")
    import jax

    try:
        device = jax.devices("gpu")[0]
    except RuntimeError as error:
        raise NotRun(f"JAX finds no GPU: {error}") from error
    return device, next((path for path in loaded_libraries() if _PLUGIN.match(path.name)), None)


@check("handles/xla-stream", rocm="defect", library="jax", env=JAX_ENV)
def xla_stream() -> dict[str, Any]:
    context = current()
    if context.checkout and not context.built:
        raise NotRun("XLA was not built from the candidate")
    # Triton's GEMMs use no BLAS handle.
    flags = "--xla_gpu_enable_triton_gemm=false --xla_gpu_autotune_level=4"
    os.environ["XLA_FLAGS"] = f"{os.environ.get('XLA_FLAGS', '')} {flags}"
    _, plugin = gpu_plugin()
    if context.built and not (plugin and plugin.is_relative_to(Path(context.built).resolve())):
        raise NotRun(f"the loaded XLA plugin ({plugin}) was not built from the candidate")
    import jax

    jax.config.update("jax_enable_compilation_cache", False)
    multiply = jax.jit(lambda left, right: left @ right)
    # Each shape is tuned anew, after the stream of the last tuning was destroyed.
    for size in (128, 192):
        ones = jax.numpy.ones((size, size), "float32")
        product = jax.device_get(multiply(ones, ones))
        require((product == size).all(), "a GEMM through XLA gave a wrong product")
    printed = Path(context.log).read_text(errors="replace").lower()
    require(_WARNING.lower() not in printed, f"rocBLAS warned: {_WARNING}")
    return {"plugin": str(plugin), "jax": jax.__version__}


def _after_each_product(spoil: Any) -> None:
    if not find_spec("jax"):
        raise NotRun("JAX is not installed")
    import jax

    wrap(jax, "device_get")(lambda get, array: spoil(get(array)))


@xla_stream.control(shows="rocBLAS warned")
def warning_from_rocblas() -> None:
    """XLA's handle is out of Python's reach, so this only prints as rocBLAS does."""

    def warn(product: Any) -> Any:
        os.write(2, _WARNING.title().encode() + b"\n")
        return product

    _after_each_product(warn)


@xla_stream.control(shows="wrong product")
def gemm_lost() -> None:
    _after_each_product(lambda product: product * 0)
