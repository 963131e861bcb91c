"""Running many small jobs on all cores, or on the caller's executor, in bounded memory."""

import multiprocessing
import os
import pickle
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from functools import lru_cache
from itertools import islice
from typing import TypeVar

from .._core.errors import ArgumentError
from .._core.ruleset import Ruleset
from .._core.text import quoted

J = TypeVar("J")
R = TypeVar("R")

Progress = Callable[[int, int], None]
"""Called with the work done so far and the work in all."""

_IN_FLIGHT = 256


def results(work: Callable[[J], R], jobs: Iterable[J], executor: Executor | None) -> Iterator[R]:
    """The result of each job, in the jobs' order, however many workers there are."""
    if executor is not None:
        if not hasattr(executor, "submit"):
            raise ArgumentError(f"expected a concurrent.futures.Executor, not {quoted(executor)}")
        # A Dask client has futures of its own kind, and offers an executor that wraps them.
        yield from _in_order(work, jobs, getattr(executor, "get_executor", lambda: executor)())
        return
    waiting = iter(jobs)
    first = list(islice(waiting, _cores()))
    if len(first) <= 1 or multiprocessing.current_process().daemon or not _can_travel(first[0]):
        yield from map(work, (job for part in (first, waiting) for job in part))
        return
    with ProcessPoolExecutor(len(first), initializer=_leave_ctrl_c_to_parent) as pool:
        try:
            yield from _in_order(work, (job for part in (first, waiting) for job in part), pool)
        except BaseException:
            # Otherwise an error or Ctrl-C would wait for every job that has started.
            for process in pool._processes.values():
                process.terminate()
            raise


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
        for future in running if not isinstance(executor, ProcessPoolExecutor) else ():
            future.cancel()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _can_travel(job: object) -> bool:
    """A lambda or a local function cannot be sent to another process, so it runs in this one."""
    try:
        pickle.dumps(job)
    except (pickle.PicklingError, AttributeError, TypeError):
        return False
    return True


def _leave_ctrl_c_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@lru_cache(maxsize=8)
def warmed(rules: Ruleset) -> Ruleset:
    """The first equal ruleset that this process saw, whose caches are already filled."""
    return rules
