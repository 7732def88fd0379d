"""GitHub's API. Importing a module of this package registers its routes."""

import importlib
import pkgutil


def register_routes() -> None:
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
