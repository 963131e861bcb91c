"""A Python file is run when `--python` names it, and never otherwise."""

import sys
from pathlib import Path

import pytest

import bttf_rules as bttf
from tests.cli.running import QUICK, rules_file, run

RULES = """\
from bttf_rules import back_in_time as bit, dice_through_time as dtt

with open("runs.txt", "a") as runs: print("running", file=runs)
print("chatter")
quick = dtt.Rule("quick-win", version=1)
quick.decides(dtt.decisions.outcome)(lambda state, printed: state.round > 1 or printed)
tally = dtt.Rule("tally", version=1)
tally.on("turn-end")(lambda state, seen: [dtt.effects.Count("turns")])
town = bit.Rule("town", version=1)
town.decides(bit.decisions.biff_target)(lambda state, printed: "george")

if __name__ == "__main__":
    raise SystemExit("not as a script")
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    Path("mine.py").write_text(RULES, "utf-8")


def files():
    return {path: path.read_bytes() for path in Path().glob("*.json*")}


def test_simulate_plays_by_the_rules_that_are_named_and_runs_their_file_once():
    named = ["--python", "mine.py:quick", "--python", "./mine.py:Tally", "--python", "mine.py"]
    found = run("simulate", "dtt", *named, "--players", 2, *QUICK, "--json").data
    assert (found["house_rules"], found["simulations"][0]["wins"]) == (["quick-win", "tally"], 2)
    assert Path("runs.txt").read_text() == "running\n"


def test_verify_needs_no_toml_file_and_keeps_records_that_replay_only_with_the_rule():
    quick = ("--games", 0, "--scenes", 1, "--workers", 1, "--records", "games", "--json")
    [report] = run("verify", "--python", "mine.py:quick-win", *quick).data["reports"]
    assert (report["files"], [rule["id"] for rule in report["rules"]]) == (
        ["mine.py"],
        ["quick-win"],
    )
    record = report["records"][0]
    assert "The players win" in run("replay", record, "--python", "mine.py:quick").out
    refused = run("replay", record)
    assert (refused.code, refused.out) == (2, "")
    assert "'quick-win', which was not given" in refused.err and "--python" in refused.err


def test_each_game_takes_its_own_rules():
    out = run("components", "check", "--python", "mine.py").out
    assert out.index("rule.tally") < out.index("Back in Time") < out.index("rule.town")
    listed = run("components", "list", "bit", "--python", "mine.py", "--json").data["components"]
    assert [name for name in listed if name.startswith("rule.")] == ["rule.town"]


@pytest.mark.parametrize(
    "command",
    ["verify", "simulate dtt", "play dtt --rules", "components check", "components list dtt"],
)
@pytest.mark.parametrize("file", ["mine.py", "mine.py:quick"])
def test_a_python_file_is_no_rules_file(command, file):
    ran = run(*command.split(), file)
    assert (ran.code, f"pass --python {file}" in ran.err) == (2, True)
    assert not Path("runs.txt").exists()


@pytest.mark.parametrize("command", ["verify", "components check"])
def test_something_must_be_named(command):
    ran = run(*command.split())
    assert (ran.code, "name a rules file, or a Python one with --python" in ran.err) == (2, True)


@pytest.mark.parametrize(
    ("typed", "added", "words"),
    [
        ("gone.py", "", "gone.py: there is no such file"),
        ("rules.toml", "", "expected FILE.py or FILE.py:NAME"),
        ("mine.py:quik", "", "no `Rule` called 'quik'; did you mean 'quick'?"),
        ("mine.py:town", "", "has no rule for dice-through-time"),
        ("mine.py", "del quick, tally, town", "has no `Rule`; make one"),
        ("mine.py", "def (", "mine.py: line 14: SyntaxError"),
        ("mine.py", "def f():\n    1 / 0\nf()", "mine.py: line 15: ZeroDivisionError"),
        ("mine.py", "raise SystemExit(0)", "mine.py: line 14: SystemExit"),
        ("mine.py", "\0", "null bytes"),
        ("mine.py", "tally.on('turn-ends')", "mine.py: line 14: there is no moment"),
        ("mine.py", "idle = dtt.Rule('idle', version=1)", "mine.py: Rule('idle', version=1) does"),
        ("mine.py", "import copy; twin = copy.copy(tally)", "has the id 'tally' too"),
        ("mine.py", "tally.on('turn-end')(lambda s, e: s.nope)", "(mine.py, line 14)"),
        ("mine.py", "n = iter(x for x in ()); tally.on('walk')(lambda s, e: n)", "to a worker"),
    ],
)
def test_a_mistake_is_told_without_a_traceback(typed, added, words):
    Path("mine.py").write_text(RULES + added, "utf-8")
    ran = run("simulate", "dtt", "--python", typed, *QUICK)
    assert (ran.code, ran.out) == (2, "")
    assert words in ran.err and "Traceback" not in ran.err


def test_a_file_may_import_the_module_beside_it():
    Path("lib").mkdir()
    Path("lib/rules_helper.py").write_text("def is_late(state):\n    return state.round > 1\n")
    text = RULES.replace("state.round > 1", "is_late(state)") + "from rules_helper import is_late"
    Path("lib/mine.py").write_text(text, "utf-8")
    ran = run("simulate", "dtt", "--python", "lib/mine.py", "--players", 2, *QUICK, "--json")
    del sys.modules["rules_helper"]
    assert ran.data["simulations"][0]["wins"] == 2


@pytest.fixture
def begun(play, tmp_path):
    """A game under a Python rule and a file's rule, one turn in."""
    rules_file(tmp_path, "[dice-through-time.rule.points]\nscore.round = 10")
    setup = "dtt --seed 1 --rules rules.toml --python mine.py:quick --record record.json"
    return play(setup, "end-turn|quit")


def test_a_game_goes_on_with_the_command_that_it_prints_and_ends_with_its_score(play, begun):
    command = begun.out.split("bttf-rules play ")[-1]
    assert command == "dice-through-time --resume --python mine.py:quick\n"
    ended = play(command, "undo|end-turn|end-turn")
    assert "Taken back." in ended.out and "The players win" in ended.out
    assert "Score: 20" in ended.out
    assert run("replay", "record.json", "--python", "mine.py:quick").out.endswith("Score: 20.\n")


def test_a_game_without_a_score_shows_none(play):
    out = play("dtt --python mine.py:quick --seed 1", "end-turn|end-turn").out
    assert "The players win" in out and "Score" not in out


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--resume", "version 1 of the Python rule 'quick-win', which was not given"),
        ("", "use --new or --save"),
        ("--resume --python mine.py", "made without the Python rule 'tally'"),
        ("--resume --python newer.py:quick", "but version 2 was given"),
    ],
)
def test_with_other_python_rules_a_game_does_not_go_on_and_nothing_is_lost(
    play, begun, options, words
):
    Path("newer.py").write_text(RULES.replace("version=1", "version=2"), "utf-8")
    before = files()
    ran = play(f"dtt {options}", "yes|yes|yes")
    assert (ran.code, words in ran.err, "--python" in ran.err) == (2, True, True)
    assert files() == before
    assert Path("runs.txt").read_text().count("running") == 1 + ("--python" in options)


def test_such_a_game_and_its_record_are_replaced_only_when_that_is_asked(play, begun):
    before = files()
    assert "use --force" in play("dtt --new --record record.json").err
    assert files() == before
    assert play("dtt --new --record record.json --force").code == 0
    assert not bttf.load("record.json").start.rules.house_rules


def test_a_function_that_fails_in_play_costs_no_move(play):
    Path("mine.py").write_text(RULES + "tally.on('round-end')(lambda s, e: 1 / 0)", "utf-8")
    ran = play("dtt --python mine.py:tally --seed 1 --bot all=random")
    assert (ran.code, "the rule 'tally' failed" in ran.err) == (2, True)
    assert "Traceback" not in ran.err and "--resume --python mine.py:tally" in ran.out
    Path("mine.py").write_text(RULES, "utf-8")
    assert "Resuming" in play("dtt --resume --python mine.py:tally --bot none").out


def test_a_card_can_be_entered_and_fixed_at_a_table_with_a_python_rule(play):
    typed = "new Brawl||n|1955|lou|flux fist|y|y|fix brawl|||||arrow||y"
    assert play("dtt --table --python mine.py:tally", typed).out.count("Kept in") == 2
    assert play("dtt --resume --python mine.py:tally").code == 0
    assert (
        '"icons":["arrow"]' in Path("dice-through-time.json").read_text().split('"brawl":')[1][:60]
    )
