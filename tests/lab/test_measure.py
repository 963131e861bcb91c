"""`lab.measure`, stopping, the reuse of base games, and figures that are withheld."""

from collections import Counter

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import lab
from bttf_rules.lab import _series
from bttf_rules.lab._misplay import lean
from tests.shorthand import house

OFFER = {"offer": "own-turn", "do": [{"outatime": 1}, {"einstein": 1}]}
BAN = {"ban": "ripple"}
PENALTY = {"on": "round-end", "do": {"outatime": 1}}
TALLY = {"on": "cleared", "do": {"count": "clears"}}


def moved(by):
    return lambda rules, players: 0.5 + by * bool(rules.house_rules)


def test_pairs_are_spread_evenly_until_the_change_is_within_three_points(pretend):
    def chance(rules, players):
        return (
            0.1 * players + 0.06 * (rules.settings.game_over - 10) + 0.3 * (not rules.house_rules)
        )

    (executor, played), seen, told = pretend(chance), [], []
    rules = house(dtt, clock=PENALTY)
    how = {"executor": executor, "interim": seen.append, "progress": lambda *n: told.append(n)}
    odds = lab.measure(rules, rows=True, **how)
    low, high = odds.interval
    assert 0.057 < high - low <= 0.06
    assert odds.difference == pytest.approx(-0.3, abs=0.06)
    assert (odds.change, odds.agreement, odds.boxes) == ("much harder", "holds", 36)
    assert odds.unknowns[0].key == "settings.game-over"
    assert [pair.rules.players for pair in odds.comparisons] == [2, 3, 4]
    assert {pair.rules.confidence for pair in odds.comparisons} == {1 - 0.05 / 3}

    shares = Counter((one.rules, one.seating.count) for one in played)
    assert len(shares) == 2 * 3 * 36
    assert max(shares.values()) - min(shares.values()) <= 1
    assert {rules for rules, _ in shares} == {*lab.boxes(rules, 36), *lab.boxes(dtt.STANDARD, 36)}
    assert set(Counter(one.seed for one in played).values()) == {2}
    in_one_box = [row.line_up for row in odds.comparisons[0].rules.rows if row.box == 0]
    assert len(set(in_one_box)) == len(in_one_box)
    assert (seen[0].games, told[-1]) == (600, (odds.games, odds.games))


def test_a_number_of_games_is_kept_to_and_no_boxes_means_the_box_itself(pretend):
    executor, played = pretend(moved(0.2))
    rules = house(dtt, solo={"set": {"events-per-round": {"1": 2}}})
    odds = lab.measure(rules, games=7, boxes=0, executor=executor)
    assert (len(played), odds.games, odds.boxes, odds.agreement) == (7 * 7, 21, 0, None)
    assert {one.rules for one in played} == {rules, dtt.STANDARD}
    assert [run.players for run in odds.simulations] == [1]


def test_without_house_rules_the_win_rate_is_measured(pretend):
    executor, _ = pretend(moved(0))
    odds = lab.measure(dtt.STANDARD, ["blue", "pink"], boxes=2, executor=executor)
    assert (odds.difference, odds.runs[0].line_up) == (None, ("blue", "pink"))
    assert odds.interval == pytest.approx((odds.win_rate - 0.03, odds.win_rate + 0.03), abs=0.002)
    assert str(odds).startswith(f"About {100 * odds.win_rate:.0f} wins in 100 (")


def test_compare_and_simulate_stop_when_the_answer_is_clear(pretend):
    executor, _ = pretend(moved(0.3))
    rules = house(dtt, clock=PENALTY)
    # 1.96² * 0.25 / 0.03² = 1,067 games; and with a variance of 0.21, 896 pairs.
    assert 1050 < lab.simulate(dtt.STANDARD, executor=executor).games < 1110
    assert 840 < lab.compare(rules, dtt.STANDARD, executor=executor).rules.games < 980
    assert lab.compare(rules, rules, executor=executor).rules.games == 600


def test_a_base_game_is_played_once_unless_the_users_code_has_a_part(pretend, monkeypatch):
    executor, played = pretend(moved(0.3))

    def cost(rule, **how):
        played.clear()
        found = lab.compare(house(dtt, rule=rule), dtt.STANDARD, games=20, executor=executor, **how)
        return len(played), found.base

    (first, base), (second, again) = cost(BAN), cost(OFFER)
    assert (first, second, again) == (40, 20, base)
    for other in ({"seed": 1}, {"players": 3}, {"difficulty": "hard"}, {"bot": "random"}):
        assert cost(BAN, **other)[0] == 40
    assert [cost(BAN, bot=print)[0] for _ in range(2)] == [40, 40]
    monkeypatch.setattr(_series, "_REMEMBERED", 5)
    cost(BAN, seed=2)
    assert len(_series._remembered) <= 5


@pytest.mark.parametrize(
    ("rules", "way"),
    [
        ({"a": OFFER}, 1),
        ({"a": OFFER, "b": TALLY}, 1),
        ({"a": {"on": "turn-start", "do": {"may": [{"reroll": True}]}}}, 1),
        ({"a": BAN}, -1),
        ({"a": {"action": "ripple", "limit": {"times": 1, "per": "turn"}}}, -1),
        ({"a": {"must": "clear"}}, -1),
        ({"a": OFFER, "b": BAN}, 0),
        ({"a": OFFER | BAN}, 0),
        ({"a": OFFER | {"adjust": {"dice": -1}}}, 0),
        ({"a": BAN, "b": {"set": {"dice": 5}}}, 0),
        ({"a": {"on": "turn-start", "do": [{"may": [{"reroll": True}]}, {"outatime": 1}]}}, 0),
        ({"a": PENALTY}, 0),
    ],
)
def test_only_pure_options_and_pure_limits_have_a_known_direction(rules, way):
    ours = house(dtt, **rules)
    assert (lean(ours, dtt.STANDARD), lean(dtt.STANDARD, ours)) == (way, -way)


def test_other_cards_an_obligation_or_a_shared_counter_leave_the_direction_open():
    roomy = bttf.load_rules(
        {"dice-through-time": {"settings": {"dice": 5}}}, base=house(dtt, a=BAN)
    )
    assert lean(roomy, dtt.STANDARD) == 0
    duty = {"must": "ripple"}
    assert lean(house(dtt, a=BAN, b=duty), house(dtt, b=duty)) == 0
    doom = PENALTY | {"if": {"counter": {"clears": 1}}, "counter": {"clears": {"start": 0}}}
    assert lean(house(dtt, a=OFFER, b=doom, c=TALLY), house(dtt, b=doom)) == 0


@pytest.mark.parametrize(
    ("rule", "by", "cut_off", "reason"),
    [
        (OFFER, -0.18, 0, "more choices cannot hurt"),
        (BAN, 0.18, 0, "fewer choices cannot help"),
        (PENALTY, -0.18, 0.1, "could not finish"),
        ({"score": {"outatime": -1}}, 0, 0, "plays only to win"),
        (OFFER, 0.18, 0, None),
        (BAN, -0.18, 0, None),
        (PENALTY, 0.18, 0, None),
    ],
)
def test_a_figure_that_cannot_be_the_games_is_withheld(pretend, rule, by, cut_off, reason):
    executor, _ = pretend(moved(by), cut_off)
    rules, how = house(dtt, rule=rule), {"games": 100, "executor": executor}
    odds = lab.measure(rules, boxes=0, **how)
    for found in (lab.compare(rules, dtt.STANDARD, **how), odds, *odds.comparisons):
        assert reason in found.withheld if reason else found.withheld is None
        assert (" points" in str(found)) == (reason is None)
        assert (reason or "") in str(found)


def test_luck_in_the_impossible_direction_is_no_clear_change(pretend):
    executor, _ = pretend(moved(-0.01))
    found = lab.compare(house(dtt, gamble=OFFER), dtt.STANDARD, games=200, executor=executor)
    assert found.difference < 0
    assert "no clear change" in str(found)
    assert "“gamble” in 0 of 200 games, so people may find more in it" in str(found)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"boxes": -1}, "boxes must be from 0"),
        ({"boxes": True}, "whole number"),
        ({"players": []}, "players"),
        ({"players": [2, 9]}, "players"),
        ({"interim": 1}, "interim must be a function"),
        ({"rows": "games.csv"}, "rows must be True or False"),
    ],
)
def test_bad_arguments_are_named(arguments, words):
    with pytest.raises(bttf.Error, match=words):
        lab.measure(bit.STANDARD, games=1, **arguments)


def test_frequent_interim_results_change_no_result(pretend):
    (executor, _), seen, rules = pretend(moved(-0.3)), [], house(dtt, clock=PENALTY)
    how = {"games": 20, "boxes": 4, "rows": True, "executor": executor}
    odds = lab.measure(rules, interim=seen.append, interim_every=6, **how)
    assert [one.games for one in seen] == [18, 36, 54]
    assert odds == lab.measure(rules, **how)


def test_the_sentences_for_players_can_be_said_in_spanish(pretend):
    executor, _ = pretend(lambda rules, players: float(not rules.house_rules))
    odds = lab.measure(house(dtt, clock=PENALTY), 2, 1200, boxes=0, executor=executor)
    sound = lab.Report(
        game="", seed=0, verdict=lab.Verdict.SOUND, rules={}, clauses={}, failures=()
    )
    assert bttf.describe(lab.headline(sound, odds).sentence, lang="es") == (
        "Jugable, y mucho más difícil: menos de 1 victoria de cada 100 en lugar de 100."
    )
    assert odds.basis.startswith("The default bot played 1,200 games at standard difficulty, each")
    assert bttf.describe(odds.basis, lang="es").startswith(
        "El bot predeterminado jugó 1\u202f200 partidas en nivel estándar"
    )
