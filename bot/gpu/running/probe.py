"""Find the GPU, and record what was loaded to drive it."""

import platform
import re
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any

from .. import blas
from ..checks.xla import gpu_plugin
from ..results import NotRun
from .context import current

_KERNEL_DRIVERS = ["/proc/driver/nvidia/version", "/sys/module/amdgpu/version"]
_LIBRARIES = {"torch_cuda", "torch_hip", "cublaslt", *(stem for stem, _ in blas.FUNCTIONS.values())}


def _host() -> dict[str, Any]:
    driver = "unknown"
    for path in map(Path, _KERNEL_DRIVERS):
        if path.exists() and (version := re.search(r"\d+\.\d+[.\d]*", path.read_text())):
            driver = version[0]
    loaded = blas.loaded_libraries()
    libraries = [path for path in loaded if any(blas.is_library(path, s) for s in _LIBRARIES)]
    return {
        "driver": driver,
        "libraries": [*map(str, libraries)],
        "python": platform.python_version(),
        "system": f"{platform.system()} {platform.release()}",
    }


def torch_gpu() -> dict[str, Any]:
    if not find_spec("torch"):
        raise NotRun(f"torch is not installed for {sys.executable}")
    import torch

    runtime = getattr(torch.version, "hip", None) or torch.version.cuda
    if not runtime:
        raise NotRun(f"torch {torch.__version__} was built without GPU support")
    if not torch.cuda.is_available():
        raise NotRun(f"torch {torch.__version__} finds no GPU")
    try:
        torch.zeros(1, device="cuda").cpu()
    except RuntimeError as error:
        raise NotRun(f"the GPU can't be used: {error}") from error
    device = torch.cuda.get_device_properties(0)
    rocm = blas.platform() == "rocm"
    found = {
        "platform": blas.platform(),
        "device": device.name,
        "architecture": device.gcnArchName if rocm else f"sm_{device.major}{device.minor}",
        "runtime": runtime,
        "torch": str(torch.__version__),
        "torch_commit": torch.version.git_version,
        "torch_file": torch.__file__,
    }
    with suppress(NotRun):
        found["driver_api"] = blas.driver_version()
    return found | _host()


def jax_gpu() -> dict[str, Any]:
    device, plugin = gpu_plugin()
    runtime = str(device.client.platform_version)
    return {
        "platform": "rocm" if "rocm" in f"{runtime} {plugin and plugin.name}".lower() else "cuda",
        "device": device.device_kind,
        "runtime": runtime,
        "xla_plugin": str(plugin),
    } | _host()


def foreign_module() -> str | None:
    """A file of torch that came from elsewhere, as an editable install's import hook can cause."""
    root = current().torch_root
    for name, module in list(sys.modules.items()) if root else ():
        if name.partition(".")[0] == "torch" and isinstance(module, ModuleType):
            # An alias, such as a module of the standard library, has a name of its own.
            own = vars(module).get("__name__") == name
            file = Path(vars(module).get("__file__") or "")
            if own and file.is_absolute() and not file.is_relative_to(root):
                return str(file)
    return None
