"""Sound rules make a game: it ends, can be won and lost, and is not won by passing."""

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules.lab import _verify
from bttf_rules.lab._playability import Trial, try_playing
from tests.lab.verifying import verify
from tests.shorthand import house

EVERYTHING = [{"love": 100}, {"part": "any"}, {"delorean": 100}, {"photo": 6}]


def ending(record):
    *_, (_, last, _) = bttf.replay(bttf.loads(bttf.dumps(record)))
    return last.outcome


@pytest.mark.parametrize(
    ("game", "rule", "words"),
    [
        (dtt, {"ban": "return-item"}, "With 2, 3 or 4 players, no way to win"),
        (dtt, {"set": {"item-limit": 0}}, "no way to win"),
        (dtt, {"ban": "return-item", "if": {"players": 3}}, "With 3 players, no way to win"),
        (bit, {"on": "game-start", "do": [{"photo": -6}]}, "lost before anyone can act"),
        (bit, {"on": "turn-end", "do": EVERYTHING}, "win even if they only pass"),
        (bit, {"on": "turn-end", "if": {"character": "einstein"}, "do": EVERYTHING}, "only pass"),
        (dtt, {"set": {"events-per-round": {"2": 0, "3": 0, "4": 0}}}, "never ends"),
    ],
)
def test_rules_that_make_no_game_are_unplayable(game, rule, words, monkeypatch):
    monkeypatch.setattr(_verify, "_LEAST_SEARCH", 1000)
    report = verify(house(game, mine=rule), scenes=1)
    assert (report.verdict, report.rules["mine"].verdict) == ("unplayable", "unplayable")
    assert words in report.reasons[0]
    assert report.reasons[0] in str(report)


@pytest.mark.parametrize(
    ("game", "rule"),
    [
        (bit, {"on": "turn-end", "do": [{"love": -2}]}),
        (bit, {"on": "knockdown", "do": [{"photo": -6}]}),
        (bit, {"set": {"photo-sections": 1}}),
        (dtt, {"set": {"game-over": 3}}),
        (dtt, {"set": {"dice": 2}}),
    ],
)
def test_a_hard_rule_is_playable_and_keeps_a_win_and_a_loss_for_each_count(game, rule):
    rules = house(game, hard=rule)
    report = verify(rules, scenes=5)
    assert report.verdict in ("sound", "not-tested")
    assert [games.players for games in report.evidence] == [2, 3, 4]
    for games in report.evidence:
        assert (ending(games.won).won, ending(games.lost).won) == (True, False)
        assert (games.won.start.rules, len(games.won.start.players)) == (rules, games.players)


def test_only_the_rule_that_spoils_the_game_is_blamed():
    rules = house(bit, gift={"on": "turn-end", "do": EVERYTHING}, pockets={"set": {"fade": 0}})
    report = verify(rules, scenes=5)
    assert [rule.verdict for rule in report.rules.values()] == ["unplayable", "sound"]


def test_one_rule_may_make_up_for_another():
    doom = {"on": "game-start", "do": [{"photo": -6}]}
    report = verify(house(bit, doom=doom, album={"set": {"photo-sections": 12}}), scenes=1)
    assert report.verdict == "sound"


def test_a_rule_that_is_carried_out_by_hand_is_not_tested():
    report = verify(house(bit, sing={"on": "turn-end", "do": [{"manual": "Sing."}]}), scenes=5)
    assert (report.verdict, report.rules["sing"].verdict) == ("not-tested", "not-tested")
    assert "by hand" in report.reasons[0]


def test_rules_that_run_away_only_when_no_card_stops_them_are_broken():
    echo = {"on": "love-rises", "do": [{"love": -1}, {"love": 1}] * 10}
    stir = {"on": "movement-card", "do": [{"love": -1}, {"love": 1}]}
    rules = house(bit, a=echo, b=echo, stir=stir, deal={"on": "turn-end", "do": {"movement": 20}})
    failure = try_playing(Trial(rules, players=2, seed=0, steps=0)).failure
    assert failure.kind == "runaway"
    with pytest.raises(bttf.RunawayError):
        exec(failure.reproduction, {"bttf": bttf, "bit": bit, "rules": rules})
