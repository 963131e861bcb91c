"""`bttf-rules components` lists, exports and checks a box."""

import re
import tomllib

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules._cli.playing.card_file import as_toml
from bttf_rules._engine.fields import file_keys
from tests.cli.running import EXAMPLES, rules_file, run
from tests.saving.damage import rulesets

CARD = '[back-in-time.movement.mine]\ndo = [{ manual = "[bold]Swap[/bold]" }]\n'


def exported(folder, game):
    path = folder / "box.toml"
    assert run("components", "export", game, path).code == 0
    return path


@pytest.mark.parametrize("box", [bit.STANDARD, dtt.STANDARD], ids=["bit", "dtt"])
def test_an_untouched_export_is_the_bundled_box(tmp_path, box):
    path = exported(tmp_path, box.game)
    assert bttf.load_rules(path, base=box).digest == box.digest
    assert "Nothing differs" in run("components", "check", path).out
    assert "{ manual = text }" in path.read_text("utf-8")


@pytest.mark.parametrize("game", [bit, dtt], ids=["bit", "dtt"])
def test_the_export_explains_every_key_of_a_rule_a_condition_and_a_decision(tmp_path, game):
    text = exported(tmp_path, game.STANDARD.game).read_text("utf-8")
    comments = " ".join(text.partition("format = 1")[0].replace("#", " ").split())
    rule = set(file_keys(game.components.HouseRule)) - {
        "source",
        "sources",
        "set",
        "python-version",
    }
    assert [key for key in rule if f"#   {key}: " not in text] == []
    for key in (*file_keys(game.Condition), *file_keys(game.decisions.Answers)):
        assert re.search(rf" {key} = [\w\[{{]", comments), key
    assert not re.search(r"= [,}\]]|\[,", comments)


@pytest.mark.parametrize("game", [bit, dtt], ids=["bit", "dtt"])
def test_every_rule_is_written_as_toml_that_reads_back_the_same(game):
    name, files = game.STANDARD.game, sorted(EXAMPLES.parent.glob("*/*.toml"))
    ours = [file for file in files if name in tomllib.loads(file.read_text("utf-8"))]
    for rules in (*rulesets(name), *(bttf.load_rules(file, base=game.STANDARD) for file in ours)):
        entries = bttf.to_dict(rules)["rules"].get("rule", {})
        text = "".join(as_toml((name, "rule", id), entry) for id, entry in entries.items())
        assert (
            bttf.load_rules(tomllib.loads(text), base=game.STANDARD).house_rules
            == rules.house_rules
        )


def test_only_what_is_edited_becomes_the_owners(tmp_path):
    path = exported(tmp_path, "bit")
    text = path.read_text("utf-8").replace('"North Shops"', '"Main Street"')
    path.write_text(text.replace("tile-limit = 8", "tile-limit = 9") + CARD, "utf-8")
    found = run("components", "list", "bit", path, "--json").data["components"]
    owned = {name for name, entry in found.items() if entry["source"] == "owner"}
    assert owned == {"location.north-shops", "movement.mine"}
    assert [k for k, v in found["settings"]["sources"].items() if v == "owner"] == ["tile-limit"]
    assert len(bttf.load_rules(path).movements) == len(bit.STANDARD.movements)


def test_an_untouched_export_undoes_nothing(tmp_path):
    mine = bttf.load_rules(rules_file(tmp_path, CARD))
    assert bttf.load_rules(exported(tmp_path, "bit"), base=mine) == mine


def test_export_overwrites_only_when_asked(tmp_path):
    path = rules_file(tmp_path, CARD)
    refused = run("components", "export", "bit", path)
    assert (refused.code, "--force" in refused.err, CARD in path.read_text()) == (2, True, True)
    assert run("components", "export", "bit", path, "--force").code == 0
    assert CARD not in path.read_text("utf-8")
    assert "cannot be written" in run("components", "export", "bit", tmp_path / "no" / "x").err


def test_export_suggests_a_command_that_a_shell_can_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("components", "export", "bit", "my box.toml").out.endswith("check 'my box.toml'\n")


def test_list_shows_each_source():
    out = run("components", "list", "Back in Time").out
    assert all(word in out for word in ("rulebook", "reported", "ruling", "stand-in", "marty"))
    assert "did you mean" in run("components", "list", "back-in-tim").err


def test_check_says_what_is_displaced(tmp_path):
    ran = run("components", "check", rules_file(tmp_path, CARD))
    assert ran.code == 0
    assert "movement.mine displaces the stand-in movement." in ran.out
    assert "Stand-ins remain in" in ran.out


def test_check_reports_the_mistakes_of_both_games(tmp_path):
    text = "[back-in-time.settings]\nfaed = 1\n[dice-through-time.settings]\ndice = 1.5"
    ran = run("components", "check", rules_file(tmp_path, text), tmp_path / "missing.toml")
    assert (ran.code, ran.out, len(ran.err.splitlines())) == (2, "", 3)


@pytest.mark.parametrize(
    "card",
    [
        'opportunity.x]\nlocation = "Town Square"\nrequires = "biff"\ncost = "love"\nreward = []',
        'opportunity.x]\nlocation = "town-square"\nrequires = "george"\ncost = "love"\nreward = []',
        'rule.x]\nban = "move"\nif = { at = "town-square", biff-within = 0 }',
    ],
)
def test_check_refuses_what_needs_the_townsfolk_in_town_square_though_it_still_loads(
    tmp_path, card
):
    path = rules_file(tmp_path, f"[back-in-time.{card}")
    ran = run("components", "check", path)
    assert ran.code == 2
    assert f"{path}: back-in-time." in ran.err
    assert "never enters Town Square" in ran.err
    assert bttf.load_rules(path) != bit.STANDARD
