"""Exit code 1 is a verdict, so nothing else may end in it."""

import os
import subprocess
import sys
import time

import pytest
from distributed import LocalCluster

from bttf_rules import lab
from tests.cli.running import EXAMPLES, rules_file, run

COMMAND = (sys.executable, "-m", "bttf_rules")


@pytest.mark.parametrize("extra", [[], ["--json"]])
@pytest.mark.parametrize(("rule", "code"), [("set.game-over = 14", 0), ('ban = "end-turn"', 1)])
def test_a_reader_that_leaves_early_changes_no_verdict(tmp_path, rule, code, extra):
    file = rules_file(tmp_path, f"[dice-through-time.rule.mine]\n{rule}")
    reader, writer = os.pipe()
    os.close(reader)
    options = ["--scenes", "1", "--games", "1", "--players", "2", "--workers", "1", *extra]
    done = subprocess.run(
        [*COMMAND, "verify", file, *options], stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (code, b"")


def test_a_cluster_that_closes_is_an_error_and_no_verdict():
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1}
    with LocalCluster(n_workers=1, **options) as cluster:
        arguments = [EXAMPLES / "pacifists.toml", "--scenes", "1", "--games", "99999"]
        program = subprocess.Popen(
            [*COMMAND, "verify", *arguments, "--scheduler", cluster.scheduler_address],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        while program.poll() is None and not cluster.scheduler.tasks:
            time.sleep(0.05)
    _, err = program.communicate(timeout=120)
    assert program.returncode == 2
    assert "the cluster closed" in err
    assert "Traceback" not in err


def test_a_crash_is_no_verdict(monkeypatch):
    monkeypatch.setattr(lab, "verify", lambda *_, **__: 1 / 0)
    ran = run("verify", EXAMPLES / "pacifists.toml")
    assert (ran.code, "ZeroDivisionError" in ran.err) == (2, True)
