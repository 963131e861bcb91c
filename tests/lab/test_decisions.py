"""What `verify` makes of rules that decide, come before, count, or are written in Python."""

import itertools

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from tests.lab.verifying import verify
from tests.shorthand import house

NEVER = {"players": 9}


@pytest.mark.usefixtures("no_whole_games")
@pytest.mark.parametrize(
    ("game", "answers", "clauses"),
    [
        (bit, {"biff-target": "nearest-player"}, {"bit.biff.chase", "bit.biff.tie"}),
        (bit, {"locks": []}, {"bit.dice.lock"}),
        (bit, {"cost": {"attempt": {"more": 1}}}, {"bit.challenge.cost"}),
        (bit, {"next-player": "any-order"}, {"bit.turn.order"}),
        (dtt, {"cost": {"walk": "free"}}, {"dtt.action.pay"}),
        (dtt, {"ripple-reach": {"years": 0}}, {"dtt.ripple.reach"}),
    ],
)
def test_a_decision_changes_its_clauses_and_no_other_law_breaks(game, answers, clauses):
    report = verify(house(game, mine={"decide": answers}), scenes=10)
    assert report.verdict == "sound", report
    assert {key for key, one in report.clauses.items() if one.status == "changed"} == clauses
    assert report.rules["mine"].side_effects == ()


@pytest.mark.usefixtures("no_whole_games")
@pytest.mark.parametrize(
    ("game", "rule"),
    [
        (bit, {"decide": {"next-player": "clockwise"}}),
        (bit, {"decide": {"biff-target": "nearest-parent"}}),
        (bit, {"before": "love-check", "if": NEVER, "do": {"cancel": True}}),
        (dtt, {"decide": {"wild": {"clear": "wrench"}}}),
        (dtt, {"on": "fusion", "if": NEVER, "do": {"outatime": 1}}),
    ],
)
def test_a_rule_that_only_repeats_the_rulebook_never_takes_effect(game, rule):
    assert verify(house(game, mine=rule), scenes=2).verdict == "not-tested"


@pytest.mark.usefixtures("no_whole_games")
def test_a_clause_on_the_rules_own_subject_is_no_side_effect():
    found = verify(house(bit, mine={"set": {"trouble-limit": 3}}), scenes=10).rules["mine"]
    assert set(found.changed) == {"bit.trouble.replace", "bit.trouble.several"}
    assert found.side_effects == ()


def test_a_score_for_winning_is_seen_in_the_game_that_was_won():
    easy = {
        "set": {"tracker-start": {"2": 18, "3": 16, "4": 18}, "love-start": 15, "ready-zone": 99}
    }
    scored = {"if": {"won": True, "turns-left": 0, "parts": 0}, "score": {"photo": 5}}
    gate = {"if": {"won": True, "counter": {"moved": 0}}, "decide": {"outcome": "lose"}}
    moved = {"on": "walk", "do": {"count": "moved"}}
    report = verify(house(bit, easy=easy, scored=scored, gate=gate, moved=moved), scenes=1)
    assert report.rules["scored"].took_effect, report


@pytest.mark.usefixtures("no_whole_games")
def test_a_python_rule_changes_only_the_decisions_that_it_answers_otherwise():
    rule = bit.Rule("bully", version=1)
    rule.decides(bit.decisions.biff_target)(lambda state, printed: "george")
    rule.decides(bit.decisions.locks)(lambda state, die, printed: printed)
    rule.on(bit.events.LoveChecked)(lambda state, event: [bit.effects.Love(1)])
    report = verify(bttf.load_rules(rule), scenes=10)
    assert report.verdict == "sound", report
    assert set(report.rules["bully"].changed) == {
        "bit.biff.chase",
        "bit.biff.tie",
        "bit.love.check",
    }


TARGETS = itertools.cycle(["george", "lorraine"])


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda state, printed: 1 / 0, "ZeroDivisionError"),
        (lambda state, printed: next(TARGETS), "not pure"),
        (lambda state, printed: "elvis", "'elvis'"),
    ],
)
def test_a_function_that_fails_is_a_break_that_names_its_rule(function, words):
    rule = bit.Rule("bully", version=1)
    rule.decides(bit.decisions.biff_target)(function)
    report = verify(bttf.load_rules(rule), scenes=2)
    [failure] = report.failures
    assert (report.verdict, failure.kind) == ("broken", "python")
    assert "'bully'" in failure.message and words in failure.message


@pytest.mark.parametrize(
    ("game", "rule", "reading"),
    [
        (
            bit,
            {"on": "game-start", "do": {"tiles": 1}},
            "When the game starts, for the first player only, draw 1 Power Tile.",
        ),
        (
            bit,
            {"on": "game-start", "each": "player", "do": {"tiles": 1}},
            "When the game starts, for each player, draw 1 Power Tile.",
        ),
        (
            bit,
            {"on": "game-start", "do": {"love": 1}},
            "When the game starts, raise the Love Meter by 1.",
        ),
        (
            dtt,
            {"on": "dice-rolled", "do": {"spend": 1}},
            "After each round's roll, for the First Player only, spend 1 of your dice.",
        ),
        (
            dtt,
            {"set": {"events-per-round": {"4": 7}}},
            "In a game for 4, the number of Events each round is 7.",
        ),
    ],
)
@pytest.mark.usefixtures("no_whole_games")
def test_a_reading_says_who_is_affected_and_puts_settings_in_words(game, rule, reading):
    assert verify(house(game, mine=rule), scenes=1).rules["mine"].reading == reading


@pytest.mark.parametrize("game", [bit, dtt])
def test_every_setting_has_its_sentence(game):
    settings = bttf.to_dict(game.STANDARD)["rules"]["settings"]
    added = {"trouble-limit": 2, "items-mid-roll": True} if game is bit else {"one-by-one": True}
    for key, value in (settings | added).items():
        for one in (True, False) if isinstance(value, bool) else (value,) * ("source" not in key):
            rules = house(game, mine={"set": {key: one}})
            words = bttf.describe(rules.house_rules["mine"])
            assert not words.startswith(f"Mine: {key}"), words
