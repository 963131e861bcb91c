"""Rules for Back in Time that a model wrote from the rulebook, without sight of the vocabulary.

One of the ten is missing. It keeps a deck's top card face up, and a pile has no top card.
"""

from functools import partial

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from tests.cookbook import in_python
from tests.cookbook.tables import (
    NO_BIFF,
    UNFORESEEN,
    attempt,
    exhausted,
    is_legal,
    roll,
    rules_in,
    town,
)
from tests.shorthand import play

rule = partial(rules_in, UNFORESEEN)
CAFE, TOWER = "lous-cafe", "clock-tower"
DATE = {"george": CAFE, "lorraine": CAFE, "locations": {0: CAFE}}
PARTS = ["cable", "gasoline", "hook"]


def test_three_rolls_allow_two_rerolls_besides_reroll_all():
    tiles = {0: ["marty-love", "marty-speed", "marty-courage", "reroll-all-1"]}
    state = town(rule("three-rolls"), tiles=tiles, **DATE)
    state = roll(state, "influence-love", marty_love="single", marty_speed="single")
    state = play(state, bit.Reroll([0, 1]), bit.Rolled("single"), bit.Rolled("biff"))
    again = (bit.Reroll([0]), bit.Rolled("single"))
    assert is_legal(play(state, *again), bit.Modify("reroll-all-1"))
    state = play(state, bit.Modify("reroll-all-1"), bit.Choose("1"), bit.Rolled("wild"), *again)
    assert not is_legal(state, bit.Reroll([0]))
    state = roll(play(state, bit.Resolve()), "influence-love", marty_courage="single")
    assert is_legal(state, bit.Reroll([0]))


@pytest.mark.parametrize(
    ("turn", "love", "before", "after"),
    [(8, 13, 3, 4), (14, 13, 3, 5), (14, 13, 5, 6), (8, 12, 3, 2)],
)
def test_the_photo_comes_back_with_each_check_in_the_heart_zone(turn, love, before, after):
    state = town(rule("the-photo-comes-back"), phase="tracker", turn=turn, love=love, photo=before)
    assert play(state, bit.Drawn(NO_BIFF)).photo == after


def test_the_ball_is_rolling_before_the_first_card_is_drawn():
    state = bit.new_game(2, seed=None, rules=rule("get-the-ball-rolling"))
    for _ in range(3):
        state = play(state, bttf.legal_actions(state)[0])
    assert state.pending.pile == "trouble-deck-1"
    assert (state.parts, state.biff) == (("gasoline",), TOWER)
    assert (state.biff_down, state.knockdown_tokens) == (True, 1)


def test_keeping_at_it_earns_up_to_two_symbols_for_anyone_on_that_card_alone():
    card = "climb-the-tower-ledge"  # Two Courage and one Knowledge.
    rules = bttf.load_rules(in_python.keep_at_it)
    state = town(rules, opportunities=[card], locations={0: TOWER, 1: TOWER})
    for tile in ("marty_love", "marty_speed"):
        state = attempt(state, "opportunity", card, **{tile: "single"})
    state = bit.arrange(state, active="doc")
    for tile in ("doc_love", "doc_speed"):
        state = attempt(state, "opportunity", card, **{tile: "single"})
        assert state.pending is None
    assert attempt(state, "prepare-delorean", "hook", doc_knowledge="single").parts == ()
    state = attempt(state, "opportunity", card, doc_knowledge="single")
    assert state.pending.pile == "tile-stack"
    while state.pending:
        state = play(state, bttf.legal_actions(state)[0])
    state = bit.arrange(state, opportunities=[card])
    assert attempt(state, "opportunity", card, doc_courage="double").pending is None


@pytest.mark.parametrize(
    ("active", "george", "lorraine", "love"),
    [
        ("marty", TOWER, CAFE, 2),
        ("marty", CAFE, CAFE, 3),
        ("marty", CAFE, TOWER, 3),
        ("doc", TOWER, CAFE, 3),
    ],
)
def test_the_crush_costs_love_when_marty_ends_alone_with_lorraine(active, george, lorraine, love):
    places = {"george": george, "lorraine": lorraine, "locations": {0: CAFE, 1: CAFE}}
    state = town(rule("a-crush-on-calvin"), active=active, **places)
    assert play(state, bit.EndTurn()).love == love


def test_george_finds_his_courage_once_and_before_the_biff_symbols():
    state = town(rule("george-finds-his-courage"), love=13, biff=CAFE, **DATE)
    apart = bit.arrange(state, george=TOWER)
    assert attempt(apart, "fight-biff", marty_courage="single").pending is None
    state = attempt(state, "fight-biff", marty_courage="single", marty_love="biff")
    state = play(state, bit.Choose("no"))
    state = attempt(state, "fight-biff", marty_extra="wild", marty_speed="biff")
    assert state.biff_down
    state = play(state, bit.Choose("yes"))
    assert (state.love, state.biff_down) == (15, False)
    state = attempt(state, "fight-biff", marty_knowledge="wild")
    assert (state.biff_down, state.pending) == (True, None)


def test_dragging_their_feet_doubles_only_the_steps_with_a_parent():
    state = play(town(rule("dragging-their-feet"), **DATE), bit.Move("marty-love"))
    assert play(state, bit.Walk(TOWER)).steps_left == 2
    assert play(state, bit.Walk(TOWER), bit.Walk(CAFE), bit.Walk(TOWER)).steps_left == 0
    state = play(state, bit.Walk(TOWER, "george"))
    assert state.steps_left == 1
    assert not is_legal(state, bit.Walk(CAFE, "george"))
    assert play(state, bit.Move("marty-speed"), bit.Walk(CAFE, "george")).steps_left == 1


def test_a_helping_hand_refreshes_one_tile_that_assisted_and_no_other():
    position = DATE | {"locations": {0: CAFE, 1: CAFE}, "exhausted": ["doc-extra"]}
    state = town(bttf.load_rules(in_python.helping_hand), **position)
    next_turn = (bit.EndTurn(), bit.Drawn(NO_BIFF))
    assert exhausted(play(state, *next_turn).player) == {"doc-extra"}
    state = attempt(state, "influence-love", marty_love="wild", doc_love="wild", doc_speed="wild")
    state = play(state, *next_turn)
    assert set(state.pending.options) == {"doc-love", "doc-speed"}
    state = play(state, bit.Choose("doc-love"))
    assert exhausted(state.player) == {"doc-extra", "doc-speed"}
    state = bit.arrange(state, phase="tracker")
    assert exhausted(play(state, bit.Drawn("movement-02")).player) == {"doc-extra", "doc-speed"}


@pytest.fixture
def stalled():
    """Three Speed from two spots short of the Ready Zone, which begins at spot 13."""
    position = {"delorean": 11, "parts": PARTS, "love": 15, "locations": {0: CAFE}}
    state = town(rule("the-starter"), **position)
    state = attempt(state, "move-delorean", marty_speed="double", marty_extra="wild")
    assert state.delorean == 13
    return bit.arrange(state, locations={0: TOWER}, exhausted=[])


def wins(state):
    return play(bit.arrange(state, turn=18), bit.EndTurn()).outcome.won


def test_a_stalled_delorean_is_not_ready_until_two_knowledge_restart_it(stalled):
    state = attempt(stalled, "move-delorean", marty_speed="double", marty_knowledge="single")
    assert (state.delorean, wins(state)) == (13, False)
    state = attempt(stalled, "move-delorean", marty_knowledge="single", marty_love="wild")
    assert (state.delorean, wins(state)) == (13, True)
    state = bit.arrange(state, delorean=12, locations={0: CAFE})
    state = attempt(state, "move-delorean", marty_speed="double")
    assert (state.delorean, wins(state)) == (14, True)


def test_two_knowledge_in_another_challenge_there_restart_it_too(stalled):
    state = bit.arrange(stalled, biff=TOWER, george=CAFE)
    assert wins(attempt(state, "fight-biff", marty_knowledge="double"))


def test_no_card_moves_or_restarts_a_stalled_delorean(stalled):
    state = bit.arrange(stalled, phase="tracker", turn=13)
    assert play(state, bit.Drawn("a-branch-pulls-the-cable-loose")).delorean == 13
    card = "hide-the-car-behind-the-billboard"
    position = {"opportunities": [card], "locations": {0: "school-parking-lot"}}
    state = bit.arrange(stalled, items={0: ["remote-control"]}, **position)
    afar = play(state, bit.UseItem("remote-control"))
    afar = attempt(afar, "move-delorean", marty_knowledge="double", marty_speed="single")
    assert (afar.delorean, wins(afar)) == (13, False)
    state = attempt(state, "opportunity", card, marty_speed="single", marty_courage="single")
    while state.pending:
        state = play(state, bttf.legal_actions(state)[0])
    assert (state.delorean, wins(state)) == (13, False)
