"""Sending a job to a worker, with the user's own modules as they are now.

A worker that imported them afresh would miss the globals that the program has set since.
"""

import pickle
import sys
import sysconfig
import threading
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import TypeVar

J = TypeVar("J")
R = TypeVar("R")
Packed = tuple[bytes, frozenset[str]]
"""A pickled job, and the names of the user's modules."""

_PICKLING = threading.Lock()


class CannotTravel(Exception):
    """A worker could not do the job as this process would."""


def packed(job: object) -> Packed:
    import cloudpickle

    with _PICKLING:
        own = {name: module for name, module in [*sys.modules.items()] if _is_own(name, module)}
        added = own.keys() - cloudpickle.list_registry_pickle_by_value()
        for name in added:
            cloudpickle.register_pickle_by_value(own[name])
        try:
            return cloudpickle.dumps(job), frozenset(own)
        except Exception as error:  # Pickling runs the objects' own code, which may raise anything.
            raise CannotTravel from error
        finally:
            for name in added:
                cloudpickle.unregister_pickle_by_value(own[name])


def run_packed(work: Callable[[J], R], job: Packed) -> R:
    unseen = job[1] - sys.modules.keys()
    try:
        unpacked = pickle.loads(job[0])
    except Exception as error:
        raise CannotTravel from error
    try:
        return work(unpacked)
    finally:
        # A cached function or an `import` inside a bot reaches past the pickled copy.
        if not unseen.isdisjoint(sys.modules):
            raise CannotTravel


def _is_own(name: str, module: object) -> bool:
    """Whether a module is the user's: neither Python's, nor installed, nor this library."""
    if type(module) is not ModuleType or name != module.__name__:
        return False
    file = Path(vars(module).get("__file__") or "")
    return (
        file.suffix == ".py"
        and name.partition(".")[0] != "bttf_rules"
        and {"site-packages", "dist-packages"}.isdisjoint(file.parts)
        and not file.is_relative_to(sysconfig.get_path("stdlib"))
    )
