"""`arrange` and `layout`, for what only house rules and owners' cards bring about."""

import json

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules._games import game_for
from tests.shorthand import house, play
from tests.unusual import started

both = pytest.mark.parametrize("game", [bit, dtt], ids=["bit", "dtt"])
COUNTERS = {"luck": {"start": 2, "at-most": 5}, "stash": "player", "heat": "turn"}
ANY_ORDER = {"decide": {"next-player": "any-order"}}
LATE = {"name": "Late", "ban": "drive", "delay": 2, "rounds": 2, "replaces": False}


def layout(state):
    return json.loads(json.dumps(game_for(state.rules).layout(state)))


def late_rules():
    away = {"offer": "own-turn", "do": {"remove-biff": True}}
    section = {"special": {"late": LATE}, "rule": {"a": away}}
    return bttf.load_rules({dtt.STANDARD.game: section}, base=dtt.STANDARD)


@both
def test_a_layout_has_no_key_for_what_the_rules_do_not_use(game):
    rare = {"counters", "played", "older_trouble", "biffs_away", "delays"}
    assert not rare & layout(game.new_game(2, seed=1)).keys()


@both
def test_counters_are_set_for_the_team_and_for_each_player(game):
    state = started(game, house(game, a={"counter": COUNTERS}), active=0)
    state = game.arrange(state, counters={"luck": 0, "stash": {state.players[2].id: 4}})
    state = game.arrange(state, counters={"stash": 1})
    assert state.counters == {"heat": 0, "luck": 0, "stash": 1}
    assert layout(state)["counters"] == {"heat": 0, "luck": 0, "stash": [1, 0, 4]}
    assert game.arrange(state, active=2).counters["stash"] == 4


@both
@pytest.mark.parametrize(
    ("counters", "words"),
    [
        ({"lukc": 1}, "'lukc' is not known here.*luck"),
        ({"luck": 6}, "'luck' is 6, but must be from 0 to 5"),
        ({"luck": [1, 2, 3]}, "'luck' must be a whole number"),
        ({"stash": [1, 2]}, "a count for each of 3 seats"),
        ({"stash": {7: 1}}, "there is no seat 7"),
        (["luck"], "counters must be a mapping"),
    ],
)
def test_a_wrong_counter_is_named(game, counters, words):
    with pytest.raises(bttf.SetupError, match=words):
        started(game, house(game, a={"counter": COUNTERS}), counters=counters)


@both
def test_a_layout_carries_counters_and_the_order_of_play_to_another_game(game):
    rules = house(game, a={"counter": COUNTERS}, b=ANY_ORDER)
    state = started(game, rules, active=1, played=[2], counters={"heat": 3, "stash": [0, 1, 2]})
    copy = started(game, rules, **layout(state))
    assert (copy.played, copy._tallies) == ((2,), state._tallies)
    assert game.arrange(state, **layout(state)) == state


@both
def test_restarting_a_turn_clears_what_belongs_to_it(game):
    rules = house(game, a={"counter": COUNTERS}, b=ANY_ORDER)
    state = started(game, rules, active=0, played=[1, 2], counters={"heat": 3, "luck": 4})
    state = game.arrange(state, active=1)
    assert (state.played, state.counters["heat"], state.counters["luck"]) == ((2,), 0, 4)


@both
def test_other_rules_keep_only_the_counters_that_they_have(game):
    rules = house(game, a={"counter": COUNTERS}, b=ANY_ORDER)
    state = started(game, rules, active=0, played=[1], counters={"heat": 3, "luck": 4})
    state = game.arrange(state, rules=house(game, a={"counter": {"luck": {"at-most": 3}}}))
    assert (state.played, state.counters) == ((), {"luck": 3})


@both
def test_a_restart_during_another_players_effect_is_of_the_turn_that_it_interrupted(game):
    each = {"offer": "own-turn", "each": "other-player", "do": {"may": {"count": "n"}}}
    state = play(started(game, house(game, a=each), active=0), "use-rule a")
    assert state.active == 1
    assert game.arrange(state, phase="actions" if game is bit else "turn").active == 0


def test_a_round_that_starts_afresh_has_nobody_played_and_nothing_counted():
    rules = house(dtt, a={"counter": {"n": "round"}}, b=ANY_ORDER)
    state = started(dtt, rules, active=0, played=[1], counters={"n": 2})
    assert dtt.arrange(state, phase="roll").played == ()
    assert dtt.arrange(state, phase="events").counters == {"n": 0}
    with pytest.raises(bttf.SetupError, match="the player whose turn it is"):
        dtt.arrange(state, played=[0])
    with pytest.raises(bttf.SetupError, match="until the round's first turn"):
        dtt.arrange(state, phase="roll", played=[1])


def test_cards_that_are_turned_up_stay_out_until_a_restart():
    look = {"offer": "own-turn", "do": {"item": 1}, "decide": {"draw": {"item-deck-1955": 2}}}
    start = started(dtt, house(dtt, a=look), active=0, spaces={0: (1955, 0)})
    state = play(start, "use-rule a")
    assert len(state.pending.options) == 2
    assert dtt.arrange(state, **layout(state)) == state
    assert dtt.arrange(state, phase="turn").pile("item-deck-1955").size == (
        start.pile("item-deck-1955").size
    )


def test_several_trouble_cards_are_laid_out_oldest_first():
    rules = house(bit, a={"set": {"trouble-limit": 3}})
    a, b, c, d = list(rules.troubles)[:4]
    state = started(bit, rules, trouble=c, older_trouble=[a, b])
    assert started(bit, rules, **layout(state)).troubles == (a, b, c)
    assert bit.arrange(state, trouble=a).troubles == (b, a)
    assert bit.arrange(state, trouble=None).troubles == ()
    with pytest.raises(bttf.SetupError, match="Trouble Cards is 4, but must be from 0 to 3"):
        bit.arrange(state, older_trouble=[a, b, d])


def test_a_biff_can_be_taken_off_the_board_and_put_back():
    state = started(dtt, late_rules(), biffs_away=[1955])
    assert [biff.year for biff in state.biffs] == [1885, 1985, 2015]
    assert started(dtt, state.rules, **layout(state)).biffs == state.biffs
    assert (1955, 2) in dtt.arrange(state, biffs=[(1955, 2)]).biffs
    for wrong in ({"biffs_away": []}, {"biffs_away": [1955], "biffs": [(1955, 2)]}):
        with pytest.raises(bttf.SetupError, match="Biff of 1955 in either"):
            dtt.arrange(state, **wrong)
    with pytest.raises(bttf.SetupError, match="nothing in these rules takes Biff off"):
        started(dtt, dtt.STANDARD, biffs_away=[1955])


def test_a_special_event_waits_out_its_delay():
    state = started(dtt, late_rules(), round=3, specials=["late"], active=0, dice={0: ["arrow"]})
    for delays, last, can_drive in [
        (None, 6, True),
        ({"late": 1}, 5, True),
        ({"late": 0}, 4, False),
    ]:
        now = dtt.arrange(state, delays=delays)
        assert started(dtt, state.rules, **layout(now)).expiries == now.expiries == (last,)
        assert any(isinstance(a, dtt.Drive) for a in bttf.legal_actions(now)) == can_drive
    with pytest.raises(bttf.SetupError, match="'late' is 3, but must be from 0 to 2"):
        dtt.arrange(state, delays={"late": 3})


def test_an_earlier_round_leaves_a_special_event_in_force():
    card = next(card for card in dtt.STANDARD.specials.values() if card.is_lasting)
    state = dtt.arrange(started(dtt, dtt.STANDARD, round=5, specials=[card.id]), round=1)
    assert (state.expiries, state._cards_in_force()) == ((4 + card.rounds,), (card.id,))
