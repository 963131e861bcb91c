"""`simulate`, `odds`, and what all the commands share."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import pytest
from attrs import evolve

from bttf_rules import dice_through_time as dtt
from bttf_rules import lab
from tests.cli.running import EXAMPLES, QUICK, Terminal, run


def test_simulate_gives_the_labs_figures():
    levels = ("--difficulty", "beginner", "--difficulty", "INSANE")
    ran = run("simulate", "DTT", "--players", 3, *levels, "--seed", 7, "--json", *QUICK)
    easy, hard = ran.data["simulations"]
    expected = lab.simulate(dtt.STANDARD, 3, 2, 7, bot="random", difficulty="insane")
    assert easy["difficulty"] == "beginner"
    assert (hard["mean_actions"], hard["losses"]) == (expected.mean_actions, dict(expected.losses))
    # The two rows share the 5% chance of a miss.
    assert tuple(hard["interval"]) == evolve(expected, confidence=0.975).interval


@pytest.mark.parametrize("players", [["2,4"], ["4, 2,"], ["4", "2"], ["2,4", "02"]])
def test_counts_and_levels_may_be_repeated_or_listed_with_commas(players):
    flags = [f"--players={one}" for one in players]
    ran = run("simulate", "dtt", *flags, "--difficulty", "hard,insane", "--json", *QUICK)
    rows = [(one["difficulty"], one["players"]) for one in ran.data["simulations"]]
    assert rows == [("hard", 2), ("hard", 4), ("insane", 2), ("insane", 4)]


def test_progress_shows_only_on_a_terminal(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    arguments = ("simulate", "Dice-Through-Time", EXAMPLES / "solo.toml", "--players", 1, *QUICK)
    piped, watched = run(*arguments), run(*arguments, stderr=Terminal)
    assert "The OUTATIME marker has reached Game Over" in piped.out
    assert (piped.out, piped.err) == (watched.out, "")
    assert "100%" in watched.err


def test_odds_are_exact():
    arguments = ("odds", "--dice", "love,speed", "--need", "Love, speed", "--reroll-alls", 1)
    assert "79.0% (exactly 64/81)" in run(*arguments).out
    assert run(*arguments, "--json").data["success"] == {"exact": "64/81", "value": 64 / 81}


def test_a_near_certainty_is_not_rounded_to_one():
    dice = "love,love,speed,speed,courage,courage,knowledge,knowledge"
    ran = run("odds", "--dice", dice, "--need", "love", "--reroll-alls", 1)
    assert "Success: >99.9%" in ran.out


@pytest.mark.parametrize(
    ("arguments", "mistakes"),
    [
        (("simulate", "chess", "--games", 0), ["GAME", "--games"]),
        (("simulate", "bit", "--players", 1, "--difficulty", "hard"), ["not '1'", "no difficulty"]),
        (("simulate", "bit", "--players", "2,5,two"), ["not '5'", "not 'two'"]),
        (("simulate", "dtt", "--players=,", "--difficulty="), ["--players", "--difficulty"]),
        (("simulate", "bit", EXAMPLES / "solo.toml"), ["no section for back-in-time"]),
        (("simulate", "bit", "--workers", 0), ["--workers"]),
        (("verify", EXAMPLES / "solo.toml", "--game", "bit"), ["no file has a section"]),
        (("odds", "--dice", "lov", "--need", ","), ["did you mean 'love'", "--need"]),
        (("odds", "--dice", "love," * 9, "--need", "love"), ["at most"]),
    ],
)
def test_bad_input_gets_a_line_for_each_mistake(arguments, mistakes):
    ran = run(*arguments, "--json")
    assert (ran.code, ran.out) == (2, "")
    for line, words in zip(ran.err.splitlines(), mistakes, strict=True):
        assert words in line


@pytest.mark.parametrize("command", ["simulate", "components list"])
def test_help_shows_no_python_types(command):
    assert not re.search(r"\b(str|int)\b", run(*command.split(), "--help").out)


def test_version():
    assert run("--version").out == f"bttf-rules {version('bttf-rules')}\n"


@pytest.mark.parametrize(("module", "extra"), [("typer", "cli"), ("distributed", "dask")])
def test_a_missing_extra_is_named(monkeypatch, module, extra):
    monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.delitem(sys.modules, "bttf_rules._cli.app", raising=False)
    ran = run("simulate", "bit", "--scheduler", "inproc://unused")
    (line,) = ran.err.splitlines()
    assert ran.code == 2
    assert line.endswith(f"pip install '.[{extra}]'")
    assert f"the {extra!r} extra" in line


def test_a_cluster_gives_the_same_results():
    from distributed import LocalCluster

    arguments = ("simulate", "dtt", "--players", 2, "--bot", "random", "--games", 2, "--json")
    expected = run(*arguments).data
    with LocalCluster(
        n_workers=1, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None
    ) as cluster:
        assert run(*arguments, "--scheduler", cluster.scheduler_address).data == expected
        assert cluster.scheduler.n_tasks == 1


def test_a_dead_worker_is_reported(monkeypatch):
    def simulate(*_, executor, **__):
        executor.submit(os._exit, 1).result()

    monkeypatch.setattr(lab, "simulate", simulate)
    ran = run("simulate", "bit", *QUICK)
    assert ran == (2, "", "error: a worker was stopped from outside; try fewer --workers\n")


def ready_workers(group):
    """The processes of a group that ignore Ctrl-C, as workers do once they have started."""
    ready = 0
    for file in Path("/proc").glob("[0-9]*/status"):
        with suppress(OSError):
            if os.getpgid(int(file.parent.name)) == group != int(file.parent.name):
                ignored = int(file.read_text().split("SigIgn:")[1].split()[0], 16)
                ready += ignored >> (signal.SIGINT - 1) & 1
    return ready


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers through /proc")
def test_ctrl_c_stops_everything_quietly():
    arguments = ["simulate", "bit", "--bot", "random", "--games", "99999", "--workers", "2"]
    with subprocess.Popen(
        [sys.executable, "-m", "bttf_rules", *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
        # A shell's background jobs, which may include this test, are born ignoring Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            deadline = time.monotonic() + 30
            while ready_workers(process.pid) < 2:
                assert time.monotonic() < deadline
                time.sleep(0.05)
            os.killpg(process.pid, signal.SIGINT)
            # The workers share this pipe, so it closes only when the last of them has gone.
            assert process.communicate(timeout=30)[0] == b""
            assert process.returncode == 130
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
