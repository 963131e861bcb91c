"""Sending a job to a worker, with the user's own modules as they are now.

A worker that imported them afresh would miss the globals that the program has set since.
"""

import pickle
import sys
from collections.abc import Callable
from typing import TypeVar

from .._engine.pickling import own_modules, pickled

J = TypeVar("J")
R = TypeVar("R")
Packed = tuple[bytes, frozenset[str]]
"""A pickled job, and the names of the user's modules."""


class CannotTravel(Exception):
    """A worker could not do the job as this process would."""


def packed(job: object) -> Packed:
    own = own_modules()
    try:
        return pickled(job, own), frozenset(own)
    except Exception as error:  # Pickling runs the objects' own code, which may raise anything.
        raise CannotTravel from error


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
