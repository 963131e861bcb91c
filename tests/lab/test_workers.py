"""The lab's own processes, each case in a program of its own, as a user would run it."""

import multiprocessing
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from bttf_rules.lab._parallel import Workers

PRELUDE = """
import multiprocessing, os, threading
import bttf_rules as bttf
from bttf_rules import dice_through_time as dtt, lab

lab._parallel.cores = lambda: 2

def passing(state):
    return bttf.legal_actions(state)[-1]

PARENT = os.getpid()

def elsewhere(state):
    assert os.getpid() != PARENT
    return passing(state)

def losses(bot):
    return dict(lab.simulate(dtt.STANDARD, games=20, bot=bot).losses)
"""
ALL_LOST = "{'dtt.end.loss': 20}\n"


def python(*arguments):
    """This returns only once the workers have gone too, since they hold the program's output."""
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, timeout=300)
    return done.stdout, done.stderr


@pytest.fixture
def script(tmp_path):
    def run(text):
        (path := tmp_path / "script.py").write_text(PRELUDE + text)
        return python(path)

    return run


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_a_bot_from_a_notebook_plays_on_the_workers_however_processes_start(method):
    cell = f"multiprocessing.set_start_method({method!r}); print(losses(elsewhere))"
    assert python("-c", PRELUDE + cell) == (ALL_LOST, "")


def test_a_script_needs_no_guard_and_runs_once(script):
    assert script("print(losses(lambda state: elsewhere(state)))") == (ALL_LOST, "")


@pytest.mark.parametrize("home", ["", "helper."], ids=["in the script", "in a module"])
def test_a_bot_reads_a_global_as_the_program_left_it(script, tmp_path, home):
    bot = "READY = False\ndef bot(state):\n    assert READY\n    return legal_actions(state)[-1]\n"
    (tmp_path / "helper.py").write_text(f"from bttf_rules import legal_actions\n{bot}")
    assert script(f"""
import helper
from bttf_rules import legal_actions
{bot}
if __name__ == "__main__":
    {home}READY = True
    print(losses(lambda state: elsewhere(state) and {home}bot(state)))
""") == (ALL_LOST, "")


@pytest.mark.parametrize("call", ["cached(state)", "__import__('helper').bot(state)"])
def test_a_bot_that_reaches_its_module_by_name_still_reads_the_global(script, tmp_path, call):
    (tmp_path / "helper.py").write_text("""
import functools, bttf_rules
READY = False
def bot(state):
    assert READY
    return bttf_rules.legal_actions(state)[-1]
cached = functools.lru_cache(1)(bot)
""")
    assert script(f"""
import helper
from helper import cached
helper.READY = True
print(losses(lambda state: {call}))
""") == (ALL_LOST, "")


def test_the_same_workers_serve_every_run_of_a_call(script):
    assert script("""
with lab._parallel.Workers(None) as workers:
    runs = [set(workers.results(lambda _: os.getpid(), range(jobs))) for jobs in (4, 4, 1)]
print(len(set.union(*runs)) <= 2, PARENT in runs[-1])
""") == ("True False\n", "")


def test_a_bot_that_cannot_travel_plays_at_home(script):
    assert script("""
lock = threading.Lock()
print(losses(lambda state: lock and passing(state)))
""") == (ALL_LOST, "")


@pytest.mark.parametrize(
    ("mishap", "printed"),
    [
        ("raise bttf.Error('no luck')", "no luck\n"),
        ("os._exit(1)", "a worker was stopped from outside, perhaps for lack of memory\n"),
        ("os.kill(PARENT, 9)", ""),
    ],
    ids=["a job fails", "a worker dies", "the program is killed"],
)
def test_no_worker_is_waited_for_or_left_behind(script, mishap, printed):
    out, err = script(f"""
def work(job):
    if job[0] == 0:
        {mishap}
    threading.Event().wait()

if __name__ == "__main__":
    # Each job is more than a pipe holds, so one of them is half sent when the workers go.
    jobs = [(number, bytes(200_000)) for number in range(20)]
    try:
        with lab._parallel.Workers(None) as workers:
            list(workers.results(work, jobs))
    except bttf.Error as error:
        print(error)
""")
    assert out == printed
    assert "Traceback" not in err


def test_an_error_withdraws_the_jobs_queued_on_the_callers_executor():
    started, has_failed = [], Event()

    def work(job):
        started.append(job)
        return 1 / job and has_failed.wait()

    with ThreadPoolExecutor(1) as one:
        with pytest.raises(ZeroDivisionError):
            list(Workers(one).results(work, range(20)))
        has_failed.set()
    assert started in ([0], [0, 1])
