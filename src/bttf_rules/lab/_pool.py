"""A pool of processes that starts safely everywhere, and stops at once when it is told to."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.connection import wait
from typing import Any

from .._core.errors import Error

_MOST_ON_WINDOWS = 61


def cores() -> int:
    """How many workers this process can keep busy."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    count = os.cpu_count() or 1
    return min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count


@contextmanager
def process_pool(workers: int) -> Iterator[Executor]:
    """Workers that an error or Ctrl-C does not wait for, and that never outlive this process."""
    context = multiprocessing.get_context(_start_method())
    alarm, button = context.Pipe(duplex=False)
    with alarm, button, ProcessPoolExecutor(workers, context, _follow_parent, (alarm,)) as pool:
        if sys.version_info < (3, 12):
            _drop_unsent_jobs_on_closing(pool)
        try:
            yield pool
        except BrokenExecutor as error:
            raise Error("a worker was stopped from outside, perhaps for lack of memory") from error
        except BaseException:
            button.send_bytes(b"stop")  # Nobody reads it, so every worker sees it.
            raise


def _drop_unsent_jobs_on_closing(pool: Any) -> None:
    """Early releases of 3.11 wait for ever to send a job to dead workers (CPython's gh-94777)."""
    queue, close = pool._call_queue, pool._call_queue.close

    def close_both_ends() -> None:
        queue._reader.close()  # With no reader left, the blocked write fails and is given up.
        close()

    queue.close = close_both_ends


def _start_method() -> str:
    """The program's own way to start a process, except that a fork among threads may deadlock."""
    chosen = multiprocessing.get_start_method(allow_none=True)
    method = chosen or multiprocessing.get_all_start_methods()[0]
    return "spawn" if method == "fork" and threading.active_count() > 1 else method


def _follow_parent(alarm: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    threading.Thread(target=_exit_with_parent, args=(alarm,), daemon=True).start()


def _exit_with_parent(alarm: Any) -> None:
    if parent := multiprocessing.parent_process():
        wait([alarm, parent.sentinel])
        os._exit(1)
