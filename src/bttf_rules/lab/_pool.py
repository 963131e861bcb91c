"""Worker processes that start from any program, and stop at once when they are told to."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager, suppress
from typing import ParamSpec, Protocol, TypeVar

from .._text.errors import Error

P = ParamSpec("P")
R = TypeVar("R")


class _Reader(Protocol):
    def recv_bytes(self) -> bytes: ...


def cores() -> int:
    """How many workers this process can keep busy."""
    if multiprocessing.current_process().daemon or sys.platform == "emscripten":
        return 1  # It may not start any.
    import loky

    return int(loky.cpu_count())


class Pool(Executor):
    """Workers that an error or Ctrl-C does not wait for, and that never outlive this process."""

    def __init__(self, workers: int) -> None:
        import loky

        # loky takes a worker's full caches for a leak, and replaces it. That loses no work.
        warnings.filterwarnings("ignore", "A worker was restarted", UserWarning, "loky")
        self._reader, self._writer = multiprocessing.Pipe(duplex=False)
        self._pool = loky.ProcessPoolExecutor(
            workers, initializer=_follow_parent, initargs=(self._reader,)
        )

    def submit(self, fn: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> Future[R]:
        with _ctrl_c_held():
            future: Future[R] = self._pool.submit(fn, *args, **kwargs)
        return future

    def __exit__(self, kind: object, error: BaseException | None, _: object) -> None:
        with self._reader, self._writer:
            self._pool.shutdown(kill_workers=error is not None)
        if isinstance(error, BrokenExecutor):
            raise Error("a worker was stopped from outside, perhaps for lack of memory") from error


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A worker that is started meanwhile inherits this, and so is not interrupted as it loads."""
    if sys.platform == "win32":
        yield
    else:
        from multiprocessing import resource_tracker  # A browser's Python has none.

        resource_tracker.ensure_running()  # Starting it later would let Ctrl-C through again.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _follow_parent(reader: _Reader) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    gc.set_threshold(100_000)  # Caches grow and hold no garbage, so most collections are wasted.
    threading.Thread(target=_exit_with_parent, args=(reader,), daemon=True).start()


def _exit_with_parent(reader: _Reader) -> None:
    with suppress(EOFError, OSError):
        reader.recv_bytes()  # Nothing is ever sent: this ends when the parent's end closes.
    os._exit(1)
