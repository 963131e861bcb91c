"""Pickling the user's functions as they are now, rather than by their names.

A process that imported their modules afresh would miss what the program has set or redefined
since, and one on another machine may not have them at all.
"""

import io
import sys
import sysconfig
import threading
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from types import ModuleType
from typing import Any

Reduced = tuple[object, ...]

_PICKLING = threading.RLock()
_CACHED = type(cache(len))


def own_modules() -> dict[str, ModuleType]:
    """The user's modules: neither Python's, nor installed, nor this library."""
    return {
        name: module
        for name, module in [*sys.modules.items()]
        if type(module) is ModuleType
        and name == vars(module).get("__name__")
        and _is_own(name, str(vars(module).get("__file__")))
    }


@cache
def _is_own(name: str, path: str) -> bool:
    file = Path(path)
    return (
        file.suffix == ".py"
        and name.partition(".")[0] != "bttf_rules"
        and {"site-packages", "dist-packages"}.isdisjoint(file.parts)
        and not file.is_relative_to(sysconfig.get_path("stdlib"))
    )


def pickled(
    value: object,
    modules: dict[str, ModuleType],
    reduce: Callable[[object], Reduced | None] = lambda _: None,
) -> bytes:
    """`value`, with copies of what it uses of these modules. `reduce` may take over any part."""
    import cloudpickle

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, part: object) -> object:
            return reduce(part) or super().reducer_override(part)

    with _PICKLING, io.BytesIO() as file:
        added = modules.keys() - cloudpickle.list_registry_pickle_by_value()
        for name in added:
            cloudpickle.register_pickle_by_value(modules[name])
        try:
            Pickler(file).dump(value)
        finally:
            for name in added:
                cloudpickle.unregister_pickle_by_value(modules[name])
        return file.getvalue()


def without_its_cache(part: Any) -> Reduced | None:
    """A function under `functools.cache` would otherwise be pickled by its name."""
    if type(part) is _CACHED:
        return _cached, (part.__wrapped__, part.cache_parameters())
    return None


def _cached(function: Callable[..., object], parameters: dict[str, Any]) -> object:
    return lru_cache(**parameters)(function)
