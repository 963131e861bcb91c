"""Running `mypy --strict` on a user's programs."""

import re
import subprocess
import sys


def rejected(folder, programs, *options):
    """The message for each program and line that mypy rejects.

    It has its own process, since it would otherwise retune this one's garbage collector.
    """
    for name, code in programs.items():
        (folder / f"{name}.py").write_text(code, "utf-8")
    command = [sys.executable, "-m", "mypy", "--strict", "--config-file=", *options, "."]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert run.returncode in (0, 1), run.stdout + run.stderr
    found = re.findall(r"(\w+)\.py:(\d+): error: (.*)", run.stdout)
    return {(name, int(line)): message for name, line, message in found}
