import io
from concurrent.futures import ThreadPoolExecutor

import pytest

import bttf_rules as bttf
from tests.cli.running import run


@pytest.fixture(autouse=True)
def english_locale(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")


@pytest.fixture(scope="module")
def threads():
    """A thread in place of the worker processes, each of which takes a second to start."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("bttf_rules._cli.workers.Pool", lambda workers: ThreadPoolExecutor(1))
        yield


@pytest.fixture
def play(monkeypatch, tmp_path):
    """Runs `play` in an empty folder. `|` separates the typed lines."""
    monkeypatch.chdir(tmp_path)

    def play(arguments, typed="", start=None):
        if start:
            bttf.save(start, f"{start.rules.game}.json")
        monkeypatch.setattr("sys.stdin", io.StringIO(typed and typed.replace("|", "\n") + "\n"))
        return run("play", *arguments.split(), *["--resume"] * bool(start))

    return play
