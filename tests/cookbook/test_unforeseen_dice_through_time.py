"""Rules for Dice Through Time that a model wrote from the rulebook, without the vocabulary."""

from functools import partial

import pytest

import bttf_rules as bttf
from bttf_rules import dice_through_time as dtt
from tests.cookbook.tables import (
    UNFORESEEN,
    draw_events,
    is_legal,
    pay,
    roll_all,
    rules_in,
    timeline,
)
from tests.shorthand import play

rule = partial(rules_in, UNFORESEEN)
EVERYONE = ("brown", "blue", "orange", "pink")
ROW = [  # An Event in each column of 1885.
    "a-bear-in-the-cave",
    "one-shot-too-many",
    "a-noose-on-the-scaffold",
    "the-giant-icebox",
    "the-runaway-wagon",
]
ARROW, FIST = "a-noose-on-the-scaffold", "the-town-festival"  # At the Clock Tower in 1885.


@pytest.mark.parametrize(("players", "drawn"), [(2, [2, 3, 3]), (3, [4, 5, 5]), (4, [6, 7, 8])])
def test_easing_into_it_thins_the_first_rounds(players, drawn):
    start = partial(timeline, rule("ease-into-it"), EVERYONE[:players], phase="events")
    assert [len(draw_events(start(round=n)).event_cards) for n in (1, 2, 3)] == drawn


def test_easing_into_it_leaves_a_special_events_extra_draw_alone():
    state = timeline(rule("ease-into-it"), phase="events")
    state = draw_events(play(state, dtt.Drawn("one-thing-leads-to-another")))
    assert len(state.event_cards) == 1 + 1


@pytest.mark.parametrize("run_up", [dtt.Walk(1), dtt.Drive(0)])
def test_eighty_eight_needs_a_fresh_run_up_for_each_jump(run_up):
    dice = {0: ["arrow", "doc", "flux"], 1: ["flux"]}
    state = timeline(rule("eighty-eight"), dice=dice, einstein=["flux"])
    assert not is_legal(state, dtt.TimeTravel(1985))
    state = pay(state, run_up, "arrow")
    assert not is_legal(play(state, dtt.EndTurn()), dtt.TimeTravel(1985))
    state = pay(state, dtt.TimeTravel(1985), "flux")
    assert not is_legal(state, dtt.TimeTravel(2015))
    state = pay(state, dtt.Walk(run_up.column + 1), "doc")
    assert is_legal(state, dtt.TimeTravel(2015))


def test_manure_takes_two_fists_and_lasts_until_an_event_brings_biff():
    use = dtt.UseRule("manure")
    state = timeline(rule("manure"), dice={0: ["fist"]}, einstein=["fist"])
    assert not is_legal(state, use)
    state = dtt.arrange(state, biffs=[(1885, 2)])
    assert not is_legal(dtt.arrange(state, einstein=[]), use)
    state = play(pay(state, use, "fist", "einstein:fist"), dtt.EndTurn(), dtt.EndTurn())
    state = play(state, dtt.Drawn(ARROW), dtt.Drawn("a-crash-in-the-barn"))
    assert [biff.year for biff in state.biffs] == [1955, 1985, 2015]
    assert play(state, dtt.Drawn("made-to-dance")).biffs[0] == (1885, 1)


@pytest.mark.parametrize(("events", "tokens", "spaces"), [(5, 0, 4), (3, 2, 4), (2, 1, 3)])
def test_no_runaway_round_passes_four_spaces(events, tokens, spaces):
    board = {"event_cards": ROW[:events], "paradoxes": [(1885, n) for n in range(tokens)]}
    state = timeline(rule("no-runaway-rounds"), phase="outatime", **board)
    assert (state.outatime, len(state.paradoxes)) == (spaces, events)


def test_one_thing_at_a_time_rewards_whoever_completes_the_last_event():
    board = {"event_cards": [ARROW, FIST], "paradoxes": [(1885, 2)], "spaces": {1: (1885, 2)}}
    state = timeline(rule("one-thing-at-a-time"), dice={0: ["fist"], 1: ["arrow"]}, **board)
    state = pay(state, dtt.Clear(FIST), "fist")
    assert (state.pending, state.paradoxes) == (None, ((1885, 2),))
    assert state.pile("event-deck").discards == (FIST,)
    state = play(pay(play(state, dtt.EndTurn()), dtt.Clear(), "arrow"), dtt.Drawn("truck-keys"))
    assert [player.items for player in state.players] == [(), ("truck-keys",)]
    assert state.paradoxes == ()


def test_the_ripple_effect_removes_the_later_tokens_of_that_column_alone():
    stay, later = [(1885, 2), (2015, 1)], "collecting-for-the-clock"
    state = timeline(
        rule("the-ripple-effect"),
        active="blue",
        dice={"blue": ["fist"]},
        event_cards=["the-storm-rolls-in", later],
        paradoxes=[*stay, (1955, 2), (1985, 2), (2015, 2)],
    )
    state = pay(state, dtt.Clear(), "fist")
    while state.pending:
        state = play(state, bttf.legal_actions(state)[-1])
    assert ([*state.paradoxes], [card.id for card in state.event_cards]) == (stay, [later])


def test_a_tired_dog_drops_any_one_of_three_tokens():
    state = timeline(rule("tired-dog"), items={0: ["festival-portrait"]}, einstein=["doc"])
    earn = (dtt.ReturnItem("festival-portrait"), dtt.Drawn("flux"))
    second = play(state, *earn)
    assert (second.pending, second.einstein) == (None, ("doc", "flux"))
    third = play(dtt.arrange(state, einstein=["doc", "fist"]), *earn)
    assert set(third.pending.options) == {"doc", "fist", "flux"}
    assert play(third, dtt.Choose("doc")).einstein == ("fist", "flux")


@pytest.mark.parametrize("face", list(dtt.Face))
def test_a_die_saved_for_a_rainy_day_keeps_its_face_for_one_round(face):
    other = "doc" if face == "arrow" else "arrow"
    state = timeline(rule("a-rainy-day"), dice={0: [face], 1: ["doc"]})
    state = play(state, dtt.EndTurn(), dtt.Choose("yes"))
    while state.pending:
        [only] = bttf.legal_actions(state)
        state = play(state, only)
    state = roll_all(draw_events(play(state, dtt.EndTurn(), dtt.Choose("no"))), other)
    assert [[*p.dice] for p in state.players] == [sorted([face, *[other] * 3]), [other] * 4]
    state = roll_all(draw_events(play(state, *(dtt.EndTurn(), dtt.Choose("no")) * 2)), other)
    assert [[*p.dice] for p in state.players] == [[other] * 4] * 2


def test_a_rippled_die_cannot_be_saved_for_a_rainy_day():
    state = timeline(rule("a-rainy-day"), dice={0: ["doc"]})
    state = play(state, dtt.Ripple("doc"), dtt.EndTurn())
    assert (state.active, state.pending) == (1, None)


@pytest.mark.parametrize(
    ("columns", "to"), [([4], 3), ([0, 4], 1), ([0, 3], 3), ([1, 2], 2), ([], 2)]
)
def test_the_almanac_leads_biff_a_step_toward_the_nearest_event_of_his_year(columns, to):
    board = {"event_cards": [ROW[n] for n in columns], "biffs": [(1885, 2)]}
    state = timeline(rule("the-almanac"), phase="outatime", **board)
    assert [biff.column for biff in state.biffs] == [to, 4, 4, 4]


LAST_SPACE = dtt.STANDARD.settings.game_over - 1


@pytest.mark.parametrize(
    ("start", "dice"), [(LAST_SPACE - 3, 4), (LAST_SPACE - 2, 3), (LAST_SPACE, 3)]
)
def test_docs_letter_stops_the_marker_once_at_the_price_of_a_die(start, dice):
    state = timeline(rule("docs-letter"), phase="outatime", outatime=start, event_cards=ROW[:3])
    assert (state.outatime, state.outcome) == (LAST_SPACE, None)
    state = roll_all(draw_events(state))
    assert [len(player.dice) for player in state.players] == [dice, dice]
    state = play(state, dtt.EndTurn(), dtt.EndTurn())
    assert (state.outcome is None) == (dice == 4)


def test_docs_letter_takes_a_die_of_their_choice_from_one_who_rippled_all_four():
    ripples = [("brown", face, (1885, 2)) for face in ("arrow", "doc", "fist", "flux")]
    board = {"outatime": LAST_SPACE, "event_cards": ROW[:1], "ripples": ripples, "dice": {0: []}}
    state = draw_events(timeline(rule("docs-letter"), phase="outatime", **board))
    assert bttf.legal_actions(state) == tuple(dtt.Reclaim(face, at) for _, face, at in ripples)
    state = roll_all(play(state, dtt.Reclaim("doc", (1885, 2)), dtt.FinishReclaiming()))
    assert (state.players[0].dice, len(state.ripples)) == ((), 3)
