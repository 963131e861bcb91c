"""`lab.tune` and `lab.offset`."""

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import lab
from bttf_rules.lab._numbers import number_named
from tests.shorthand import house

NOW = dtt.STANDARD.settings.game_over
GLOOM = house(
    bit,
    gloom={"on": "turn-end", "if": {"photo": {"at-most": 4}}, "do": [{"love": -2}]},
    pockets={"set": {"tile-limit": 10, "tracker-start": {"2": 1}}},
)


def by_length(rules, players):
    return 0.2 + 0.1 * (rules.settings.game_over - NOW) - 0.2 * ("clock" in rules.house_rules)


def test_the_value_is_found_and_its_rate_comes_from_other_seeds(pretend):
    executor, played = pretend(by_length)
    found = lab.tune(dtt.STANDARD, "game-over", target=0.5, players=3, seed=0, executor=executor)
    assert (found.value, found.rules.settings.game_over) == (NOW + 3, NOW + 3)
    assert (found.reached, found.notes) == (True, ())
    assert found.interval == pytest.approx((0.47, 0.53), abs=0.04)
    assert [*found.curve] == sorted(found.curve)
    assert found.curve[NOW].win_rate == pytest.approx(0.2, abs=0.12)
    seeds, last = [one.seed for one in played], found.result.games
    assert set(seeds[-last:]).isdisjoint(seeds[:-last])
    assert len(seeds) == len({(one.rules, one.seed) for one in played})
    assert str(found).startswith(f"Set game-over to {NOW + 3} instead of {NOW}: ")


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (lambda n: min(0.3, 0.1 + n / 20), "out of reach"),
        (lambda n: 0.2, "did not clearly move"),
        (lambda n: 0.1 if n < 2 else 0.9, "came nearest"),
        (lambda n: 0.4 - abs(n) / 10, "both rises and falls"),
    ],
)
def test_a_curve_that_does_not_serve_is_named(pretend, chance, words):
    executor, _ = pretend(lambda rules, _: chance(rules.settings.game_over - NOW))
    values = range(NOW - 4, NOW + 5, 2)
    found = lab.tune(dtt.STANDARD, "game-over", 0.5, values=values, executor=executor)
    assert (found.reached, [*found.curve]) == (False, [*values])
    assert words in str(found)


def test_a_house_rule_is_offset_by_each_natural_number(pretend):
    executor, _ = pretend(lambda rules, players: 0.3 + by_length(rules, players))
    rules = house(dtt, clock={"on": "round-end", "do": {"outatime": 1}})
    best, other = lab.offset(rules, 3, executor=executor)
    assert (best.number, best.value, best.target) == ("game-over", NOW + 2, best.base.win_rate)
    assert (other.number, other.reached) == ("events-per-round.3", False)
    assert lab.tune(rules, "game-over", players=3, executor=executor) == best


def test_a_number_for_one_player_count_is_tuned_with_that_count():
    found = lab.tune(dtt.STANDARD, "events-per-round.3", 0, values=[9], games=2, bot="random")
    assert (found.result.players, found.rules.settings.events_per_round[3]) == (3, 9)


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("Love Start", lambda rules: rules.settings.love_start),
        ("settings.trouble-limit", lambda rules: rules.settings.trouble_limit),
        ("tile-limit", lambda rules: rules.house_rules["pockets"].set["tile-limit"]),
        ("tracker-start.2", lambda rules: rules.settings.tracker_start[2]),
        ("tracker-start.3", lambda rules: rules.settings.tracker_start[3]),
        ("part.cable.cost", lambda rules: rules.parts["cable"].cost),
        ("hook.cost", lambda rules: rules.parts["hook"].cost),
        ("driveway", lambda rules: rules.track.driveway),
        ("rule.gloom.do[1].love", lambda rules: rules.house_rules["gloom"].do[0].love),
        ("gloom.love", lambda rules: rules.house_rules["gloom"].do[0].love),
    ],
)
def test_any_number_can_be_named_and_changed(name, read):
    number = number_named(GLOOM, name)
    assert (number.value, read(number.at(number.value + 1))) == (read(GLOOM), read(GLOOM) + 1)


def test_a_tuned_value_is_kept_in_every_box():
    start, cost = (number_named(bit.STANDARD, name) for name in ("love-start", "cable.cost"))
    assert {box.settings.love_start for box in lab.boxes(start.at(9), 3)} == {9}
    assert {box.parts["cable"].cost for box in lab.boxes(cost.at(5), 3)} == {5}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"number": "love-strat"}, "did you mean 'love-start'"),
        ({"number": "cost"}, "could be any of these numbers: part.cable.cost"),
        ({"number": "powers-mid-roll"}, "no number called"),
        ({"number": ""}, "no number called"),
        ({"number": 3}, "named in text"),
        ({"target": 50}, "from 0 to 1"),
        ({"target": float("nan")}, "from 0 to 1"),
        ({"target": None}, "give a target"),
        ({"values": []}, "nothing to try"),
        ({"values": [1.5]}, "whole number"),
        ({"values": [99]}, "love-start cannot be 99"),
    ],
)
def test_bad_arguments_are_named(arguments, words):
    with pytest.raises(bttf.Error, match=words):
        lab.tune(bit.STANDARD, **{"number": "love-start", "target": 0.5} | arguments)
