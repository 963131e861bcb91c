"""`lab.verify` on sound, broken and idle house rules."""

from pathlib import Path

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import lab
from bttf_rules._engine.fields import file_keys
from bttf_rules._games import GAMES, game_named
from bttf_rules.back_in_time._rules import biff
from bttf_rules.lab import _breaks
from tests.lab.verifying import verify, verify_one_of_many
from tests.shorthand import house

EXAMPLES = sorted((Path(__file__).parents[2] / "examples/house_rules").glob("*.toml"))
TRADE = {"offer": "own-turn", "with": {"player": "same-column"}, "do": [{"trade": "items"}]}


def reproduce(failure, rules):
    scope = {"bttf": bttf, "bit": bit, "dtt": dtt, "rules": rules}
    exec(failure.reproduction, scope)
    return scope["state"]


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_each_example_is_sound_and_changes_what_it_says(path):
    game = bit if "[back-in-time" in path.read_text() else dtt
    rules = bttf.load_rules(path, base=game.STANDARD)
    report = verify_one_of_many(rules, scenes=20)
    assert report.verdict == "sound"
    assert set(rules.house_rules[path.stem].changes) <= set(report.rules[path.stem].changed)


@pytest.mark.usefixtures("no_whole_games")
def test_each_clause_is_held_changed_or_not_reached():
    report = verify(house(bit, pacifists={"ban": "fight-biff"}))
    assert report.clauses["bit.fight.requirement"].status == "changed"
    assert report.clauses["bit.fight.requirement"].rules == ("pacifists",)
    assert report.clauses["bit.fight.result"].status == "not-reached"
    assert report.clauses["bit.move.step"].status == "held"
    assert report.clauses["bit.move.step"].count > 0
    assert report.rules["pacifists"].reading == "Fight Biff is forbidden."


@pytest.mark.usefixtures("no_whole_games")
def test_a_side_effect_is_a_change_that_is_neither_the_rules_purpose_nor_listed():
    rule = {"set": {"photo-sections": 9, "dice-per-color": 1}}
    found = verify(house(bit, mine=rule)).rules["mine"]
    assert {"bit.setup.love", "bit.dice.color-limit"} <= set(found.changed) - set(
        found.side_effects
    )
    assert found.side_effects == ("bit.game.components",)
    listed = verify(house(bit, mine=rule | {"changes": "bit.game.components"})).rules["mine"]
    assert listed.side_effects == ()


@pytest.mark.parametrize(
    ("game", "rule"),
    [(dtt, TRADE), (bit, {"offer": "own-turn", "do": {"place": "you", "at": "anywhere"}})],
)
def test_a_loop_that_gains_nothing_and_can_be_left_is_harmless(game, rule):
    assert verify(house(game, loop=rule)).verdict == "sound"


@pytest.mark.parametrize(
    ("game", "effect"),
    [(bit, {"love": 1}), (bit, {"refresh": 1}), (dtt, {"reroll": True}), (dtt, {"outatime": -1})],
)
def test_an_unlimited_offer_that_gains_is_an_endless_turn(game, effect):
    rules = house(game, free={"offer": "own-turn", "do": effect})
    (failure,) = verify(rules).failures
    assert (failure.kind, failure.rules) == ("endless-turn", ("free",))
    assert len(failure.actions) < 25
    assert "`use-rule free`" in failure.message
    assert reproduce(failure, rules).outcome is None


def test_a_loop_that_cannot_be_left_is_an_endless_turn():
    rule = {"offer": "own-turn", "do": {"place": "you", "at": "anywhere"}, "ban": "end-turn"}
    (failure,) = verify(house(bit, trap=rule), scenes=10).failures
    assert failure.kind == "endless-turn"
    assert "cannot end the turn" in failure.message


def test_cards_that_keep_drawing_each_other_are_found_and_cut_down_in_bounded_work(monkeypatch):
    deck = {
        "more": {"do": [{"push": "biff", "up-to": 3}, {"movement": 2}]},
        "stop": {"do": [{"biff": 1}]},
    }
    played, find_break = [], _breaks.find_break
    counting = lambda scene, audit: played.append(len(scene.actions)) or find_break(scene, audit)  # noqa: E731
    monkeypatch.setattr(_breaks, "find_break", counting)
    rules = bttf.load_rules({"back-in-time": {"replace": "movement", "movement": deck}})
    (failure,) = verify(rules, scenes=1).failures
    assert failure.kind == "endless-turn"
    assert 0 < sum(played) < 30_000


@pytest.mark.parametrize("seed", range(3))
def test_a_dead_end_that_needs_one_trouble_card_is_found_in_a_few_scenes(seed):
    """With rerolls rationed, a roll without a Biff can be neither changed nor resolved."""
    rules = house(bit, push={"ban": "resolve", "if": {"biff-dice": 0}})
    (failure,) = verify(rules, scenes=2, seed=seed).failures
    state = reproduce(failure, rules)
    assert (failure.kind, state.outcome, bttf.legal_actions(state)) == ("dead-end", None, ())


@pytest.mark.parametrize("game", [bit, dtt], ids=["bit", "dtt"])
def test_a_ban_on_ending_the_turn_is_a_dead_end(game):
    rules = house(game, stuck={"ban": "end-turn"})
    report = verify(rules)
    state = reproduce(report.failures[0], rules)
    assert (report.verdict, report.failures[0].kind) == ("broken", "dead-end")
    assert (state.outcome, bttf.legal_actions(state)) == (None, ())


def test_rules_that_are_sound_alone_can_run_away_together():
    echo = {"on": "love-rises", "do": [{"love": -1}, {"love": 1}] * 10}
    start = {"on": "game-start", "do": [{"love": 1}]}
    rules = house(bit, a=echo, b=echo, c=echo, start=start)
    (failure,) = verify(rules, scenes=1).failures
    assert (failure.kind, failure.rules) == ("runaway", ("a", "b", "c", "start"))
    with pytest.raises(bttf.RunawayError):
        reproduce(failure, rules)


@pytest.mark.parametrize(
    "rule",
    [
        {"on": "love-check", "if": {"photo": {"at-least": 7}}, "do": [{"love": 1}]},
        {"set": {"tile-limit": 8}},
    ],
)
def test_a_rule_that_never_takes_effect_is_not_tested(rule):
    report = verify(house(bit, idle=rule), scenes=10)
    assert (report.verdict, report.rules["idle"].took_effect) == ("not-tested", 0)


def test_a_fault_in_the_engine_breaks_its_clause(monkeypatch):
    monkeypatch.setattr(biff, "chase", lambda draft: None)
    report = verify(bit.STANDARD, scenes=10)
    assert report.verdict == "broken"
    assert report.clauses[report.failures[0].clause].status == "broken"
    assert report.failures[0].clause.startswith("bit.biff.")


def test_the_report_does_not_depend_on_the_workers():
    rules = house(dtt, trade=TRADE | {"limit": {"times": 1, "per": "turn"}})
    assert lab.verify(rules, scenes=24) == verify(rules, scenes=24)


NO_PRINTED_RULE = (
    *("Either", "Manual", "If", "Try", "May", "All", "ForEach", "EachPlayer"),
    *("Count", "Cancel", "Change", "Cap"),
)


@pytest.mark.parametrize("game", GAMES)
def test_a_clause_governs_every_action_moment_effect_and_setting(game):
    schema = game_named(game).schema
    effects = [
        f"do {effect.__attrs_attrs__[0].name.replace('_', '-')}"
        for effect in schema.effects
        if effect.__name__ not in NO_PRINTED_RULE
    ]
    words = {*schema.tags, *(f"on {name}" for name in schema.moments + schema.upcoming), *effects}
    settings = set(file_keys(type(game_named(game).standard.settings))) - {"source", "sources"}
    assert words | {f"set {key}" for key in settings} == set(game_named(game).governing)
    assert all(bttf.clause(clause) for clause in game_named(game).governing.values())
