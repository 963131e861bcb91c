"""What is noted of each game: its row, the house rules that it used, and its gauges."""

import csv
import json
from xml.etree import ElementTree

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import lab
from tests.shorthand import house

THREE_ROUNDS = {"on": "round-end", "if": {"round": 3}, "do": {"win": True}}
CALM = {"set": {"events-per-round": {"2": 0}}}


def keen(state):
    """It takes any offer, and otherwise passes."""
    legal = {str(action): action for action in bttf.legal_actions(state)}
    return next(legal[one] for one in ("use-rule gift", "choose yes", "end-turn") if one in legal)


def test_each_trigger_and_each_option_taken_is_counted():
    once = {"times": 1, "per": "round"}
    rules = house(
        dtt,
        calm=CALM,
        end=THREE_ROUNDS,
        first={"on": "game-start", "do": {"outatime": 2}},
        gift={"offer": "own-turn", "do": {"outatime": 1}, "limit": once},
        maybe={"on": "turn-start", "do": {"may": [{"count": "yes"}]}},
        never={"on": "cleared", "do": {"outatime": 1}},
    )
    run = lab.simulate(rules, games=2, bot=keen, rows=True)
    each_game = {"end": 1, "first": 1, "gift": 3, "maybe": 6, "never": 0}
    assert [dict(row.uses) for row in run.rows] == [each_game] * 2
    assert run.uses == {rule: lab.Usage(2 * n, 2 * bool(n)) for rule, n in each_game.items()}
    assert run.by_turn == {"outatime": (2, 3, 4, 5)}


def test_an_option_that_is_declined_is_not_counted():
    rules = house(dtt, maybe={"on": "turn-start", "do": {"may": [{"count": "yes"}]}})
    run = lab.simulate(rules, games=1, bot=lambda state: bttf.legal_actions(state)[-1])
    assert run.uses == {"maybe": lab.Usage(0, 0)}


def test_a_row_holds_what_it_takes_to_play_its_game_again():
    run = lab.simulate(bit.STANDARD, 3, 3, bot="random", rows=True)
    for row in run.rows:
        state = bit.new_game(row.line_up, seed=row.seed)
        while not state.outcome:
            state = bttf.apply(state, lab.random_bot(state))
        assert row.ending == state.outcome.clause
        assert row.final == {"love": state.love, "photo": state.photo}
    # A game that ended early still counts, at its final value.
    assert len({row.length for row in run.rows}) > 1
    assert run.by_turn["love"][-1] == pytest.approx(sum(r.final["love"] for r in run.rows) / 3)


def test_csv_and_json_hold_the_same_rows_and_no_formula():
    rules = house(dtt, calm=CALM, **{"=HYPERLINK(1)": THREE_ROUNDS})
    pair = lab.compare(rules, dtt.STANDARD, games=2, bot="random", rows=True)
    lines, objects = [*csv.DictReader(pair.to_csv().splitlines())], json.loads(pair.to_json())
    assert [(one["side"], one["number"]) for one in objects] == [
        *(("rules", 0), ("base", 0), ("rules", 1), ("base", 1))
    ]
    assert lines == [{k: "" if v is None else str(v) for k, v in one.items()} for one in objects]
    assert (objects[0]["uses:hyperlink-1"], objects[1]["uses:hyperlink-1"]) == (1, None)
    assert objects[0]["seed"] == objects[1]["seed"] == str(pair.rules.rows[0].seed)


def test_rows_are_kept_only_on_request():
    run = lab.simulate(dtt.STANDARD, games=1, bot="random")
    assert run.rows == ()
    with pytest.raises(bttf.ArgumentError, match="pass rows=True"):
        run.to_csv()


def test_a_chart_draws_each_turns_mean():
    clock = {"on": "round-end", "do": {"outatime": 2}}
    run = lab.simulate(house(dtt, calm=CALM, clock=clock, end=THREE_ROUNDS), games=1, bot=keen)
    chart = ElementTree.fromstring(run.charts()["outatime"])
    points = [one.split(",") for one in chart.find(".//{*}polyline").get("points").split()]
    heights = {one.text: one.get("y") for one in chart.iterfind("{*}text[@text-anchor='end']")}
    assert points == [[str(turn), heights[str(2 * turn)]] for turn in range(4)]
