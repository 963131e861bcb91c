"""The keys of each `--json` output are a promise. More may come, but none may go."""

from pathlib import Path

import pytest

from tests.cli.running import EXAMPLES, QUICK, rules_file, run
from tests.public_api import promised

pytestmark = pytest.mark.usefixtures("threads")

# A command and the path to a key, one a line. `*` is any item of a list, or any id in a table.
KEYS = Path(__file__).with_name("json-keys.txt").read_text("utf-8").splitlines()
BY_ID = {"clauses", "components", "losses", "sources", "uses", "by_turn"}

STUCK = '[back-in-time.rule.stuck]\nban = "end-turn"'
RUNS = {
    "components list": ("bit",),
    "odds": ("--dice", "love", "--need", "love"),
    "rule": ("love", "check"),
    "simulate": ("dtt", "--players", 2, *QUICK),
    "tune": ("dtt", "--number", "dice", "--values", 4, "--target", 0, *QUICK),
    # One game is broken; the other has a count to compare, and one that the printed rules lack.
    "verify": ("rules.toml", EXAMPLES / "solo.toml", "--scenes", 1, *QUICK),
}


def paths(data, path=()):
    if isinstance(data, dict) and not BY_ID.intersection(path[-1:]):
        for key, value in data.items():
            yield ".".join((*path, key))
            yield from paths(value, (*path, key))
    elif isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from paths(item, (*path, "*"))


@pytest.mark.parametrize("command", RUNS)
def test_no_key_is_removed_or_renamed(command, tmp_path, monkeypatch):
    monkeypatch.chdir(rules_file(tmp_path, STUCK).parent)
    found = set(paths(run(*command.split(), *RUNS[command], "--json").data))
    due = {line.split(": ")[1] for line in KEYS if line.startswith(f"{command}: ")}
    assert sorted(due - found) == []


def test_every_command_with_json_has_its_keys_promised():
    commands = {" ".join(line.split()[1:-1]) for line in promised() if line.endswith(" --json")}
    assert commands == set(RUNS) == {line.split(": ")[0] for line in KEYS}
