"""The cookbook's rules and cards for Dice Through Time do what their words say, and no more."""

from functools import partial

import pytest

import bttf_rules as bttf
from bttf_rules import dice_through_time as dtt
from tests.cookbook.tables import (
    COOKBOOK,
    draw_events,
    is_legal,
    pay,
    roll_all,
    rules_in,
    timeline,
)
from tests.shorthand import play

recipe = partial(rules_in, COOKBOOK)
EVERYONE = ("brown", "blue", "orange", "pink")
ARROW, FIST = "a-noose-on-the-scaffold", "the-town-festival"  # At the Clock Tower in 1885.
TWO_ITEMS = ["pie-tin", "horseshoe"]


@pytest.mark.parametrize(("start", "meeting", "cost"), [(2, 1, 1), (1, 2, 0)])
def test_brief_encounters_cost_one_and_nothing_at_the_clock_tower(start, meeting, cost):
    spaces = {"brown": (1885, start), "blue": (1885, meeting)}
    state = timeline(recipe("brief-encounters"), spaces=spaces, dice={0: ["doc"]})
    assert pay(state, dtt.Walk(meeting), "doc").outatime == cost


@pytest.mark.parametrize(
    ("there", "may"),
    [((2015, 2), True), ((2015, 1), False), ((1955, 2), False), ((1885, 2), False)],
)
def test_a_time_capsule_goes_only_down_your_column_to_a_later_year(there, may):
    spaces = {"brown": (1955, 2), "blue": there}
    state = timeline(recipe("time-capsule"), spaces=spaces, items={0: ["guitar"]})
    assert is_legal(state, dtt.UseRule("time-capsule")) == may


def test_a_time_capsule_is_only_ever_given_and_needs_room():
    state = timeline(recipe("time-capsule"), items={0: ["guitar"], 1: ["pie-tin"]})
    use = dtt.UseRule("time-capsule")
    assert not is_legal(dtt.arrange(state, items={0: []}), use)
    assert not is_legal(dtt.arrange(state, items={1: TWO_ITEMS}), use)
    state = play(state, use)
    while state.pending:
        [only] = bttf.legal_actions(state)
        state = play(state, only)
    assert [player.items for player in state.players] == [(), ("pie-tin", "guitar")]


def test_any_order_lets_anyone_begin_and_gives_each_one_turn():
    state = roll_all(timeline(recipe("any-order"), EVERYONE[:3], phase="roll"))
    assert set(state.pending.options) == {"brown", "blue", "orange"}
    state = play(state, dtt.Choose("orange"))
    assert state.player.color == "orange"
    state = play(state, dtt.EndTurn())
    assert set(state.pending.options) == {"brown", "blue"}
    state = play(state, dtt.Choose("blue"), dtt.EndTurn())
    assert (state.round, state.player.color) == (1, "brown")
    state = play(state, dtt.EndTurn())
    assert (state.round, state.first_player) == (2, 1)


def test_doc_is_wild_on_events_alone_and_only_without_a_paradox():
    state = timeline(recipe("doc-is-wild"), event_cards=[ARROW], dice={0: ["doc"]})
    assert pay(state, dtt.Clear(), "doc").event_cards == ()
    assert not is_legal(state, dtt.Drive(0))
    assert not is_legal(dtt.arrange(state, paradoxes=[(2015, 0)]), dtt.Clear())
    assert is_legal(dtt.arrange(state, dice={0: ["wrench"]}), dtt.Clear())


@pytest.mark.parametrize(
    ("color", "held", "draws"), [("brown", 2, True), ("brown", 3, False), ("pink", 2, False)]
)
def test_custom_cars_let_brown_alone_hold_a_third_item(color, held, draws):
    state = timeline(
        recipe("custom-cars"),
        (color, "blue"),
        spaces={0: (1885, 2)},
        event_cards=[ARROW],
        dice={0: ["arrow"]},
        items={0: [*TWO_ITEMS, "guitar"][:held]},
    )
    assert isinstance(pay(state, dtt.Clear(), "arrow").pending, bttf.AwaitedCard) == draws


def test_custom_cars_give_pink_alone_one_free_step_a_turn():
    step = dtt.UseRule("hover-conversion")
    state = play(timeline(recipe("custom-cars"), ("pink", "blue"), dice={0: ["doc"]}), step)
    assert set(state.pending.values) == {(2015, 1), (2015, 3)}
    state = play(state, dtt.Choose("2015:1"))
    assert (state.player.space, state.player.dice) == ((2015, 1), ("doc",))
    assert not is_legal(state, step)
    state = play(state, dtt.EndTurn())
    assert not is_legal(state, step)
    state = play(roll_all(draw_events(play(state, dtt.EndTurn()))), dtt.EndTurn())
    assert is_legal(state, step)


@pytest.mark.parametrize(
    ("here", "reaches"),
    [((1885, 2), False), ((1955, 2), True), ((1985, 2), True), ((1985, 1), False)],
)
def test_short_ripples_reach_their_own_year_and_the_next(here, reaches):
    spaces, die = {"brown": here, "blue": (2015, 0)}, ("blue", "arrow", (1955, 2))
    state = timeline(recipe("short-ripples"), spaces=spaces, dice={0: [], 1: []}, ripples=[die])
    assert is_legal(state, dtt.Drive(0)) == reaches
    assert not is_legal(dtt.arrange(state, spaces={"brown": (2015, 2)}), dtt.Drive(0))


@pytest.mark.parametrize(("round_", "spare", "won"), [(8, 2, True), (7, 2, None), (8, 1, False)])
def test_holding_out_wins_once_the_eighth_round_is_survived(round_, spare, won):
    marker = dtt.STANDARD.settings.game_over - spare
    state = timeline(recipe("hold-out"), round=round_, outatime=marker, event_cards=[ARROW])
    state = play(state, dtt.EndTurn())
    assert state.outcome is None
    state = play(state, dtt.EndTurn())
    assert (state.outcome and state.outcome.won) is won


@pytest.mark.parametrize(
    ("stack", "held", "returned", "items", "tokens"),
    [
        ([ARROW, FIST], [], [], 2, 0),
        ([ARROW], [], [], 1, 0),
        ([ARROW, FIST], ["guitar"], [], 2, 0),
        ([ARROW, FIST], TWO_ITEMS, [], 2, 1),
        ([ARROW], [], ["lightning-cable", "truck-keys", "crossing-sign"], 0, 0),
    ],
)
def test_rich_pickings_give_an_item_an_event_or_else_a_token(stack, held, returned, items, tokens):
    cards = {"event_cards": stack, "items": {0: held}, "returned": returned}
    state = play(timeline(recipe("rich-pickings"), dice={0: ["wrench"] * 2}, **cards), dtt.Clear())
    state = play(state, *[dtt.Pay(["wrench"])] * len(stack))
    while state.pending:
        state = play(state, bttf.legal_actions(state)[0])
    assert (len(state.player.items), len(state.einstein)) == (items, tokens)


def test_second_thoughts_offer_each_player_one_free_reroll():
    state = timeline(recipe("second-thoughts"), dice={1: ["doc", "fist", "flux"]})
    state = play(state, dtt.EndTurn())
    kept = play(state, dtt.Choose("no"))
    assert (kept.pending, kept.player.dice) == (None, ("doc", "fist", "flux"))
    state = play(state, dtt.Choose("yes"))
    assert len(state.pending.options) == 2**3 - 1
    option = state.pending.options[state.pending.values.index(("doc", "flux"))]
    state = roll_all(play(state, dtt.Choose(option)))
    assert (state.pending, state.player.dice) == (None, ("arrow", "arrow", "fist"))


def test_low_on_plutonium_takes_a_die_from_everyone_in_the_next_round_alone():
    state = timeline(recipe("low-on-plutonium"), phase="events")
    state, hands = play(state, dtt.Drawn("low-on-plutonium")), []
    for _ in range(3):
        state = roll_all(draw_events(state))
        hands.append([len(player.dice) for player in state.players])
        state = play(dtt.arrange(state, event_cards=[]), dtt.EndTurn(), dtt.EndTurn())
    assert hands == [[4, 4], [3, 3], [4, 4]]
