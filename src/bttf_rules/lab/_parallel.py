"""Running many small jobs on all cores, or on the caller's executor, in bounded memory."""

import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import suppress
from functools import lru_cache, partial
from itertools import chain, islice, tee
from typing import Protocol, TypeVar

from .._engine.chance import MASK, mix
from .._engine.ruleset import Ruleset
from .._text.errors import ArgumentError, Error
from .._text.phrases import quoted
from ._packing import CannotTravel, packed, run_packed
from ._pool import Pool, cores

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


def warmed(rules: Ruleset) -> Ruleset:
    """The first equal ruleset that this process saw, whose caches are already filled.

    A Python rule may have been edited since, under the same version, so it is never swapped.
    """
    return rules if rules._codes else _first_seen(rules)


@lru_cache(maxsize=8)
def _first_seen(rules: Ruleset) -> Ruleset:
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
    jobs: Iterator[J] = chain(first, waiting)
    if len(first) > 1:
        sent, jobs = tee(jobs)
        with suppress(CannotTravel), Pool(len(first)) as pool:
            for result in _in_order(partial(run_packed, work), map(packed, sent), pool):
                next(jobs)
                yield result
    yield from map(work, jobs)


def _in_order(work: Callable[[J], R], jobs: Iterable[J], executor: Executor) -> Iterator[R]:
    running: deque[Future[R]] = deque()
    try:
        for job in jobs:
            running.append(executor.submit(work, job))
            if len(running) >= _IN_FLIGHT:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    except Exception as error:
        if isinstance(error, CancelledError) or type(error).__module__.startswith("distributed"):
            message = "the cluster closed or lost its workers before the work was done"
            raise Error(message) from error
        raise
    finally:
        # These pools crash if a worker is stopped after a job was cancelled.
        fragile = Pool if sys.version_info >= (3, 12) else (Pool, ProcessPoolExecutor)
        if not isinstance(executor, fragile):
            for future in running:
                future.cancel()
