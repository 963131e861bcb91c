"""Where the games are played: in processes here, or on a Dask cluster."""

import logging
import pickle
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import AbstractContextManager, contextmanager

from .._engine.ruleset import Ruleset
from .._terminal.printing import note
from .._text.errors import ArgumentError, Error
from .._text.extras import needs
from .._text.phrases import quoted
from ..lab._pool import Pool, cores

_SECONDS_TO_CONNECT = 10


def check_portable(*rulesets: Ruleset) -> None:
    """A Python rule that cannot reach a worker says why here, where a pool would not."""
    pickle.dumps([rules._codes for rules in rulesets])


def executor_for(workers: int | None, scheduler: str | None) -> AbstractContextManager[Executor]:
    """One executor for a whole command, so that its workers' caches stay warm."""
    return _pool(workers) if scheduler is None else _cluster(scheduler)


@contextmanager
def _pool(workers: int | None) -> Iterator[Executor]:
    with Pool(workers or cores()) as pool:
        try:
            yield pool
        except BrokenExecutor:
            raise Error("a worker was stopped from outside; try fewer --workers") from None


@contextmanager
def _unlogged() -> Iterator[None]:
    """Dask logs a traceback for each job that a closing cluster drops; one error says it all."""
    logging.disable()
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)


@contextmanager
def _cluster(address: str) -> Iterator[Executor]:
    with needs("dask"):
        from distributed import Client
    try:
        client = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ArgumentError(f"--scheduler: cannot use {quoted(address)}: {error}") from None
    with _unlogged(), client:
        if not client.nthreads():
            note("The cluster has no workers yet; waiting for one.")
        yield client.get_executor(pure=False)
