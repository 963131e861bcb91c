"""The cookbook's rules and cards for Back in Time do what their words say, and no more."""

from functools import partial

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from tests.cookbook.tables import (
    COOKBOOK,
    NO_BIFF,
    THREE_BIFFS,
    attempt,
    challenges,
    exhausted,
    is_legal,
    roll,
    rules_in,
    town,
)
from tests.shorthand import play

recipe = partial(rules_in, COOKBOOK)
CAFE = "lous-cafe"
DATE = {"george": CAFE, "lorraine": CAFE, "locations": {0: CAFE}}
LEAFLET = (
    "read-the-fundraisers-leaflet"  # One Knowledge at the Clock Tower, for a tile and an Item.
)
TOWER = {"locations": {0: "clock-tower"}, "biff": "north-shops"}
PARTS = ["cable", "gasoline", "hook"]


def test_head_start_gives_every_seat_one_ready_tile_and_only_at_the_start():
    state = bit.new_game(3, seed=5, rules=recipe("head-start"), first_player=1)
    assert state.active == 1
    for player in state.players:
        starters = [state.rules.tiles[held.id].starter for held in player.tiles]
        assert starters == [player.character] * 5 + [None]
        assert not exhausted(player)
    assert [len(player.tiles) for player in play(state, bit.EndTurn()).players] == [6, 6, 6]


def test_pick_of_two_keeps_one_tile_and_returns_the_other():
    state = town(recipe("pick-of-two"), opportunities=[LEAFLET], **TOWER)
    state = attempt(state, "opportunity", LEAFLET, marty_knowledge="single")
    state = play(state, bit.Drawn("love-pair"), bit.Drawn("any-die"))
    assert set(state.pending.options) == {"love-pair", "any-die"}
    state = play(state, bit.Choose("any-die"))
    assert exhausted(state.player) == {"marty-knowledge", "any-die"}
    assert (state.pile("tile-stack").size, state.pile("tile-stack").discards) == (23, ())
    assert play(state, bit.Drawn("borrow-a-scooter")).opportunities == ("borrow-a-scooter",)


def test_thick_skin_lets_biff_take_one_love_in_each_turn():
    state = town(recipe("thick-skin"), biff=CAFE, **DATE)
    state = attempt(state, "influence-love", marty_love="biff", marty_speed="biff")
    assert state.love == 2
    state = attempt(state, "influence-love", marty_courage="biff")
    assert state.love == 2
    assert play(state, bit.EndTurn(), bit.Drawn(THREE_BIFFS)).love == 1


def test_thick_skin_leaves_other_losses_alone():
    state = town(recipe("thick-skin"), phase="tracker", turn=7, biff="georges-house")
    state = play(state, bit.Drawn("lorraine-falls-for-the-wrong-boy"))
    assert state.love == 3 - 2
    assert play(state, bit.Drawn(THREE_BIFFS)).love == 3 - 2 - 1


def test_the_first_biff_is_free_in_each_attempt_but_not_on_a_card():
    state = town(recipe("first-biff-is-free"), biff=CAFE, **DATE)
    state = attempt(state, "influence-love", marty_love="biff")
    assert state.love == 3
    state = attempt(
        state, "influence-love", marty_speed="biff", marty_courage="biff", marty_extra="biff"
    )
    assert state.love == 1
    assert play(state, bit.EndTurn(), bit.Drawn(THREE_BIFFS)).love == -2


@pytest.mark.parametrize(
    ("love", "spot", "wins"), [(12, 13, True), (11, 13, False), (12, 12, False)]
)
def test_early_win_needs_both_goals_and_comes_before_the_biff_symbols(love, spot, wins):
    state = town(recipe("early-win"), love=love, delorean=spot, parts=PARTS, biff=CAFE, **DATE)
    state = attempt(state, "influence-love", marty_love="single", marty_speed="biff")
    assert (state.outcome and state.outcome.won) is (True if wins else None)


def test_choose_the_order_offers_those_who_have_not_played_this_round():
    state = play(town(recipe("choose-the-order"), 3), bit.EndTurn())
    assert set(state.pending.options) == {"doc", "jennifer"}
    state = play(state, bit.Choose("jennifer"), bit.Drawn("loose-shoelaces"), bit.Drawn(NO_BIFF))
    assert state.player.character == "jennifer"
    state = play(state, bit.EndTurn(), bit.Drawn("movement-02"))
    assert state.player.character == "doc"
    assert set(play(state, bit.EndTurn()).pending.options) == {"marty", "doc", "jennifer"}


def test_trouble_piles_up_and_each_card_holds_until_it_is_resolved():
    old, new = "the-starter-fails", "roadworks-in-the-square"
    place = {"locations": {0: "school-parking-lot"}}
    state = town(recipe("trouble-piles-up"), phase="tracker", turn=4, trouble=old, **place)
    state = play(state, bit.Drawn(new), bit.Drawn(NO_BIFF))
    assert state.troubles == (old, new)
    assert challenges(state) == {"trouble"}
    state = attempt(state, "trouble", old, marty_knowledge="single")
    state = play(state, bit.Drawn("any-die"))
    assert (state.troubles, challenges(state)) == ((new,), {"move-delorean"})


def test_marty_must_fight_even_in_passing_and_gets_one_more_courage():
    state = town(recipe("nobody-calls-me-chicken"))
    assert is_legal(state, bit.EndTurn())
    state = play(state, bit.Move("marty-love"), bit.Walk("clock-tower"))
    assert {getattr(a, "challenge", None) for a in bttf.legal_actions(state)} == {"fight-biff"}
    state = attempt(state, "fight-biff", marty_courage="single", marty_speed="single")
    assert (state.biff_down, state.knockdown_tokens) == (True, 1)
    assert is_legal(state, bit.EndTurn())


def test_nobody_but_marty_must_fight_or_gets_the_courage():
    together = {"marty": "clock-tower", "doc": "clock-tower"}
    state = town(recipe("nobody-calls-me-chicken"), active="doc", locations=together)
    assert is_legal(state, bit.EndTurn())
    assert not attempt(state, "fight-biff", doc_speed="single").biff_down


def test_the_bully_passes_up_the_parents_for_the_nearest_player():
    places = {"marty": "school-parking-lot", "doc": "south-shops"}  # Three and two steps away.
    state = town(recipe("bully"), george="north-shops", locations=places)
    assert attempt(state, "move-delorean", marty_speed="biff").biff == CAFE
    state = bit.arrange(state, george="clock-tower")
    state = attempt(state, "move-delorean", marty_speed="biff")
    assert (state.biff, state.love) == ("clock-tower", 2)


@pytest.mark.parametrize(("love", "score"), [(13, 4 * 5 + 1), (12, 0)])
def test_high_score_counts_sections_and_resolved_opportunities_in_a_win(love, score):
    ending = {"turn": 18, "love": love, "photo": 4, "delorean": 13, "parts": PARTS}
    state = town(recipe("high-score"), opportunities=[LEAFLET], **ending, **TOWER)
    state = attempt(state, "opportunity", LEAFLET, marty_love="single")
    state = attempt(state, "move-delorean", marty_speed="single")
    state = attempt(state, "opportunity", LEAFLET, marty_knowledge="single")
    state = play(state, bit.Drawn("any-die"))
    while state.pending:
        state = play(state, bttf.legal_actions(state)[0])
    assert play(state, bit.EndTurn()).score == score


def test_a_long_night_has_each_player_exhaust_one_tile_of_their_choice():
    state = play(town(recipe("a-long-night"), phase="tracker"), bit.Drawn("a-long-night"))
    assert bttf.actor(state, bit.Choose("marty-love")) == 0
    state = play(state, bit.Choose("marty-love"))
    assert bttf.actor(state, bit.Choose("doc-speed")) == 1
    state = play(state, bit.Choose("doc-speed"), bit.Drawn(NO_BIFF))
    assert [*map(exhausted, state.players)] == [{"marty-love"}, {"doc-speed"}]
    state = play(state, bit.EndTurn(), bit.Drawn("movement-02"))
    assert [*map(exhausted, state.players)] == [set(), {"doc-speed"}]


@pytest.mark.parametrize(("trouble", "love"), [("tongue-tied", 3 + 2), (None, 3 + 3)])
def test_tongue_tied_takes_wilds_from_influence_love_alone(trouble, love):
    state = town(recipe("tongue-tied"), trouble=trouble, biff=CAFE, **DATE)
    assert attempt(state, "influence-love", marty_love="double", marty_speed="wild").love == love
    assert attempt(state, "fight-biff", marty_speed="wild").biff_down


@pytest.mark.parametrize(("trouble", "more"), [("a-gathering-storm", 1), (None, 0)])
def test_a_gathering_storm_adds_a_symbol_to_every_challenge(trouble, more):
    state = town(recipe("a-gathering-storm"), trouble=trouble, biff=CAFE, **DATE)
    assert attempt(state, "influence-love", marty_love="double").love == 3 + 2 - more
    assert attempt(state, "fight-biff", marty_courage="single").biff_down == (not more)
    state = bit.arrange(state, **TOWER)
    hook = partial(attempt, state, "prepare-delorean", "hook", marty_knowledge="double")
    assert hook().parts == (() if more else ("hook",))
    assert hook(marty_love="single").parts == ("hook",)


@pytest.mark.parametrize(
    ("places", "is_open"),
    [
        ({"marty": "clock-tower", "doc": "clock-tower"}, True),
        ({"doc": "clock-tower", "marty": CAFE}, True),
        ({"marty": "clock-tower", "doc": CAFE}, False),
        ({"marty": "clock-tower", "jennifer": "clock-tower"}, False),
    ],
)
def test_a_weather_experiment_needs_doc_there(places, is_open):
    card = "a-weather-experiment"
    state = town(recipe(card), [*places], opportunities=[card], locations=places)
    assert ("opportunity" in challenges(state)) == is_open


def test_the_magazine_turns_every_wild_of_one_roll_into_knowledge():
    state = town(recipe("sci-fi-magazine"), items={0: ["sci-fi-magazine"]}, biff=CAFE, **DATE)
    state = roll(
        state, "influence-love", marty_love="single", marty_speed="wild", marty_courage="wild"
    )
    state = play(state, bit.Modify("sci-fi-magazine"))
    assert (state.attempt.wilds, state.attempt.symbols(bit.Kind.KNOWLEDGE)) == (0, 2)
    state = play(state, bit.Resolve())
    assert state.love == 3 + 1
    assert attempt(state, "influence-love", marty_extra="wild").love == 3 + 1 + 1
