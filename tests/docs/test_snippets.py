"""Every snippet in the README and the manual runs.

A page's blocks share a namespace and a folder. A TOML block that begins `# name.toml` is saved
under that name, and shell lines that begin `bttf-rules` are run.
"""

import io
import re
import shlex
import sys
import tomllib
from pathlib import Path

import pytest

from tests.cli.running import run

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"^```(python|toml|sh)\n(.*?)^```", re.MULTILINE | re.DOTALL)
PAGES = [
    page
    for page in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))
    if BLOCK.search(page.read_text("utf-8"))
]


def run_commands(block):
    for line in block.replace("\\\n", " ").splitlines():
        if line.startswith("bttf-rules "):
            ran = run(*shlex.split(line, comments=True)[1:])
            assert ran.code == 0, f"{line}\n{ran.out}{ran.err}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_snippets_of_a_page_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "1")  # Other tests have the other cores.
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    scope = {"__name__": "snippet"}
    for number, (language, block) in enumerate(BLOCK.findall(page.read_text("utf-8"))):
        if language == "python":
            # A file of its own, because Hypothesis and tracebacks read a function's source.
            (source := tmp_path / f"block_{number}.py").write_text(block, "utf-8")
            exec(compile(block, source, "exec"), scope)
        elif language == "sh":
            run_commands(block)
        else:
            assert tomllib.loads(block)
            if name := re.match(r"# ([\w-]+\.toml)\n", block):
                Path(name[1]).write_text(block, "utf-8")
