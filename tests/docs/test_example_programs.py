"""The programs in `examples/` run. The web example has tests of its own."""

import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize(
    ("program", "words"), [("first_game.py", "The players "), ("own_bot.py", " bot won ")]
)
def test_a_program_gives_two_results_in_few_lines(program, words):
    run = subprocess.run([sys.executable, EXAMPLES / program], capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout.count(words) == 2
    assert len(run.stdout.splitlines()) < 60
