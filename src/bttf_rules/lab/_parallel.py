"""Running many small jobs on all cores, or on the caller's executor, in bounded memory."""

import multiprocessing
import pickle
import sys
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from functools import lru_cache
from itertools import chain, islice
from typing import Protocol, TypeVar

from .._core.chance import MASK, mix
from .._core.errors import ArgumentError
from .._core.ruleset import Ruleset
from .._core.text import quoted
from ._pool import cores, process_pool

J = TypeVar("J")
R = TypeVar("R")

Progress = Callable[[int, int], None]
"""Called with the work done so far and the work in all."""

_IN_FLIGHT = 256


class DaskClient(Protocol):
    """A `distributed.Client`, which is no `Executor` but offers one."""

    def get_executor(self, *, pure: bool) -> Executor: ...


def in_batches(count: int, size: int) -> Iterator[range]:
    return (range(first, min(first + size, count)) for first in range(0, count, size))


def nth_seed(seed: int, number: int) -> int:
    """The seed of one game or scene, whichever batch it falls in."""
    return mix((mix(seed & MASK) + number) & MASK)


@lru_cache(maxsize=8)
def warmed(rules: Ruleset) -> Ruleset:
    """The first equal ruleset that this process saw, whose caches are already filled."""
    return rules


def results(
    work: Callable[[J], R], jobs: Iterable[J], executor: Executor | DaskClient | None
) -> Iterator[R]:
    """The result of each job, in the jobs' order, however many workers there are."""
    if executor is None:
        return _on_all_cores(work, iter(jobs))
    if isinstance(executor, type) or not hasattr(executor, "submit"):
        raise ArgumentError(
            f"expected a concurrent.futures.Executor or a Dask client, not {quoted(executor)}"
        )
    if hasattr(executor, "get_executor"):
        # Dask would otherwise give like jobs one result, though a user's bot may play by chance.
        return _in_order(work, jobs, executor.get_executor(pure=False))
    return _in_order(work, jobs, executor)


def _on_all_cores(work: Callable[[J], R], waiting: Iterator[J]) -> Iterator[R]:
    first = list(islice(waiting, cores()))
    jobs = chain(first, waiting)
    may_have_children = not multiprocessing.current_process().daemon
    if len(first) > 1 and may_have_children and (sample := _pickled(first[0])):
        with process_pool(len(first)) as pool:
            if _arrives(sample, pool):
                yield from _in_order(work, jobs, pool)
                return
    yield from map(work, jobs)


def _pickled(job: object) -> bytes | None:
    """`None` if the job holds a lambda, a local function or the like."""
    try:
        return pickle.dumps(job)
    except (pickle.PicklingError, AttributeError, TypeError):
        return None


def _arrives(job: bytes, pool: Executor) -> bool:
    """Whether a worker can read a job. Unless it was forked, it lacks a notebook's functions."""
    try:
        return pool.submit(_is_readable, job).result()
    except BrokenExecutor:
        warnings.warn(
            "no worker process could start, so only one core is used; in a script, "
            'put the call under `if __name__ == "__main__":`',
            RuntimeWarning,
            stacklevel=1,
        )
        return False


def _is_readable(job: bytes) -> bool:
    try:
        pickle.loads(job)
    except (AttributeError, ImportError):
        return False
    return True


def _in_order(work: Callable[[J], R], jobs: Iterable[J], executor: Executor) -> Iterator[R]:
    running: deque[Future[R]] = deque()
    try:
        for job in jobs:
            running.append(executor.submit(work, job))
            if len(running) >= _IN_FLIGHT:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        # Python 3.11's process pool crashes if a worker is stopped after a job was cancelled.
        if sys.version_info >= (3, 12) or not isinstance(executor, ProcessPoolExecutor):
            for future in running:
                future.cancel()
