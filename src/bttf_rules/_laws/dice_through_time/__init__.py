"""The laws of Dice Through Time, one module for each subject of the spec."""

from importlib import import_module
from pkgutil import iter_modules

from .book import BOOK

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

__all__ = ["BOOK"]
