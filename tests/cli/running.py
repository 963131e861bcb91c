"""Running the command line inside the test's own process."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

import pytest

from bttf_rules._cli import main

EXAMPLES = Path(__file__).parents[2] / "examples" / "house_rules"
QUICK = ("--bot", "random", "--games", 2, "--workers", 1)


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def data(self):
        return json.loads(self.out)


class Terminal(io.StringIO):
    def isatty(self):
        return True


def run(*arguments, stderr=io.StringIO):
    out, err = io.StringIO(), stderr()
    with redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as exited:
        main([str(argument) for argument in arguments])
    return Ran(exited.value.code, out.getvalue(), err.getvalue())


def rules_file(folder, text, name="rules.toml"):
    path = folder / name
    path.write_text(f"format = 1\n{text}", "utf-8")
    return path
