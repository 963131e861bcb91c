"""Running many small jobs on all cores, or on the caller's executor, in bounded memory."""

import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Executor, Future, ProcessPoolExecutor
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
"""Called with the work done so far and the work in all, which may be an estimate."""

_IN_FLIGHT = 256


class DaskClient(Protocol):
    """A `distributed.Client`, which is no `Executor` but offers one."""

    def get_executor(self, *, pure: bool) -> Executor: ...


def in_batches(count: int, size: int) -> Iterator[range]:
    return (range(first, min(first + size, count)) for first in range(0, count, size))


def nth_seed(seed: int, number: int) -> int:
    """The seed of one game or scene, whichever batch it falls in."""
    return mix((mix(seed & MASK) + number) & MASK)


def warmed(rules: Ruleset, is_box: bool = False) -> Ruleset:
    """The first equal ruleset that this process saw, whose caches are already filled.

    A Python rule may have been edited since, under the same version, so it is never swapped.
    """
    return rules if rules._codes else _first_box(rules) if is_box else _first_seen(rules)


@lru_cache(maxsize=8)
def _first_seen(rules: Ruleset) -> Ruleset:
    return rules


@lru_cache(maxsize=80)
def _first_box(rules: Ruleset) -> Ruleset:
    """All the boxes of a `measure` fit, with and without house rules. Each sees few games."""
    return rules


class Workers:
    """The caller's executor, or else all cores, for as many runs of jobs as a `with` block holds.

    Its own processes start when a run first has work for two, and keep their caches until the end.
    """

    def __init__(self, executor: Executor | DaskClient | None) -> None:
        if executor is not None and (isinstance(executor, type) or not hasattr(executor, "submit")):
            raise ArgumentError(
                f"expected a concurrent.futures.Executor or a Dask client, not {quoted(executor)}"
            )
        if executor is not None and hasattr(executor, "get_executor"):
            # Otherwise Dask gives like jobs one result, though a user's bot may play by chance.
            executor = executor.get_executor(pure=False)
        self._executor, self._can_travel = executor, True
        self._pool: Pool | None = None

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.__exit__(kind, error, traceback)

    def results(self, work: Callable[[J], R], jobs: Iterable[J]) -> Iterator[R]:
        """The result of each job, in the jobs' order, however many workers there are."""
        if self._executor is None:
            return self._on_all_cores(work, iter(jobs))
        return _in_order(work, jobs, self._executor)

    def _on_all_cores(self, work: Callable[[J], R], waiting: Iterator[J]) -> Iterator[R]:
        first = list(islice(waiting, cores()))
        jobs: Iterator[J] = chain(first, waiting)
        if self._can_travel and (self._pool or len(first) > 1):
            self._pool = self._pool or Pool(len(first))
            sent, jobs = tee(jobs)
            try:
                for result in _in_order(partial(run_packed, work), map(packed, sent), self._pool):
                    next(jobs)
                    yield result
            except CannotTravel as error:
                self._can_travel = False
                self.__exit__(CannotTravel, error, None)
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
