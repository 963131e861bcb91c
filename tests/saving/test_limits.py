"""Each limit on a save, in a process whose processor time and memory are capped."""

import json
import subprocess
import sys

import pytest

import bttf_rules as bttf
from bttf_rules._formats import parsing
from tests.saving.damage import FIXTURES

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")

MB = 1024**2
CAPPED = """
import os, resource, sys
import bttf_rules as bttf, bttf_rules.back_in_time, bttf_rules.dice_through_time
for path in sys.argv[1:]:
    if os.fork():
        os.wait()
        continue
    resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
    resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29))
    try:
        answer = f"loaded {type(bttf.load(path)).__name__}"
    except bttf.SaveError as error:
        answer = str(error)
    with open(f"{path}.answer", "w", encoding="utf-8") as file:
        file.write(answer)
    os._exit(0)
"""
MANY = 20_000
STATE, RECORD = "back-in-time/seeded-with-its-rules.json", "dice-through-time/record.json"


def edited(sample, value, *path):
    holder = document = json.loads((FIXTURES / sample).read_bytes())
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return json.dumps(document)


def cards(n, card):
    return edited(STATE, {f"card-{i}": card for i in range(n)}, "rules", "movement")


def words(n):
    return [f"opportunity-{i}" for i in range(n)]


CASES = {
    "8 MB": (lambda: (FIXTURES / STATE).read_text().ljust(8 * MB), "loaded State"),
    "a byte more": (lambda: (FIXTURES / STATE).read_text().ljust(8 * MB + 1), "at most 8 MB"),
    "32 deep": (lambda: "[" * 32 + "]" * 32, "expected a table"),
    "33 deep": (lambda: "[" * 33 + "]" * 33, "at most 32 deep"),
    "only brackets": (lambda: "[" * 8 * MB, "at most 32 deep"),
    "only escapes": (lambda: '"\\' * 4 * MB, "not valid JSON"),
    "only digits": (lambda: "9" * 8 * MB, "not valid JSON"),
    "only lists": (lambda: "[" + "[]," * 2 * MB, "at most 250000 values"),
    "1000 cards": (lambda: cards(1000, {"do": []}), "'card-0' is nowhere"),
    "1001 cards": (lambda: cards(1001, {"do": []}), "the most is 1000"),
    "50000 actions": (lambda: edited(RECORD, ["end-turn"] * 50_000, "actions"), "loaded Record"),
    "50001 actions": (lambda: edited(RECORD, ["end-turn"] * 50_001, "actions"), "at most 50000"),
    "wrong actions": (lambda: edited(RECORD, words(50_000), "actions"), "more mistakes"),
    "wrong ids": (lambda: edited(STATE, words(MANY), "state", "parts"), "more mistakes"),
    "wrong tasks": (
        lambda: edited(STATE, [{"task": word} for word in words(MANY // 2)], "state", "tasks"),
        "more mistakes",
    ),
    "wrong keys": (
        lambda: edited(STATE, dict.fromkeys(words(MANY), 0), "rules", "settings"),
        "more mistakes",
    ),
    "wrong cards": (lambda: cards(MANY // 6, {"do": [{"counter-clokwise": 1}]}), "more mistakes"),
    "wrong words": (
        lambda: edited(STATE, {"mine": {"ban": words(MANY)}}, "rules", "rule"),
        "more mistakes",
    ),
}


@pytest.fixture(scope="module")
def answers(tmp_path_factory):
    """A folder with the answer to each case, unless its process ran into a cap."""
    folder = tmp_path_factory.mktemp("limits")
    for case, (make, _) in CASES.items():
        (folder / case).write_text(make())
    subprocess.run([sys.executable, "-c", CAPPED, *CASES], cwd=folder, check=True)
    return folder


@pytest.mark.parametrize("case", CASES)
def test_the_answer_comes_within_the_caps(answers, case):
    answer = (answers / f"{case}.answer").read_text("utf-8")
    assert CASES[case][1] in answer
    assert len(answer.splitlines()) <= 101


def test_what_could_not_be_loaded_is_not_saved(monkeypatch):
    state = bttf.load(FIXTURES / STATE)
    monkeypatch.setattr(parsing, "MOST_VALUES", 100)
    with pytest.raises(bttf.SaveError, match="at most 100 values"):
        bttf.dumps(state)
