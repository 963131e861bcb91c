"""The library among other people's values and tools."""

import gc
import inspect
import io
from importlib.metadata import version
from types import CellType

import numpy as np
import pytest
from rich.console import Console

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import lab, rl
from tests.shorthand import house

both = pytest.mark.parametrize("game", [bit, dtt], ids=["bit", "dtt"])
TWO = np.int64(2)


@both
def test_richs_pretty_printer_shows_no_seed(game):
    Console(file=(out := io.StringIO())).print([game.new_game(2, seed=918273645)])
    assert "players=" in out.getvalue()
    assert "918273645" not in out.getvalue()


@both
def test_numpys_integers_count_and_leave_no_trace(game):
    state = game.new_game(TWO, seed=TWO, first_player=np.int8(1))
    assert bttf.dumps(state) == bttf.dumps(game.new_game(2, seed=2, first_player=1))
    run = lab.simulate(game.STANDARD, TWO, TWO, TWO, bot="random")
    assert repr(run) == repr(lab.simulate(game.STANDARD, 2, 2, 2, bot="random"))
    assert rl.env(game.STANDARD, TWO, max_actions=TWO).possible_agents == ["player_0", "player_1"]


def test_numpys_integers_serve_in_positions_actions_rules_and_odds():
    assert type(bit.arrange(bit.new_game(2, seed=1), love=TWO).love) is int
    assert repr((dtt.Walk(TWO), bit.Reroll(np.arange(2)))) == repr(
        (dtt.Walk(2), bit.Reroll([0, 1]))
    )
    assert house(bit, a={"set": {"fade": TWO}}) == house(bit, a={"set": {"fade": 2}})
    odds = [bit.odds(dice=["love"], need=["love"], reroll_alls=n) for n in (TWO, 2)]
    assert odds[0] == odds[1]


@both
def test_a_subclass_of_an_action_is_that_action(game):
    class Timed(game.EndTurn):
        def __str__(self):
            return "done"

    state, other = game.new_game(2, seed=1), (dtt if game is bit else bit).new_game(2, seed=1)
    assert bttf.why_not(state, Timed()) is None
    assert bttf.apply(state, Timed()) == bttf.apply(state, game.EndTurn())
    assert bttf.Record(state, [Timed()]) == bttf.Record(state, [game.EndTurn()])
    assert "other game" in str(bttf.why_not(other, Timed()))


def test_a_place_that_does_not_exist_is_not_merely_far_away():
    state = bit.arrange(bit.new_game(2, seed=1), phase="actions", trouble=None)
    state = bttf.apply(state, bit.Move(state.player.tiles[0].id))
    assert str(bttf.why_not(state, "walk narnia")).startswith("The board has no location “narnia”")
    assert "not adjacent" in str(bttf.why_not(state, "walk georges-house"))


def test_the_version_is_the_installed_one():
    assert bttf.__version__ == version("bttf-rules")


@both
def test_the_opening_events_tell_all_that_setup_did(game):
    state = game.new_game(3, seed=5, first_player=1)
    events = bttf.opening_events(state)
    drawn = [event for _, _, some in bttf.replay(bttf.Record(state)) for event in some]
    assert drawn
    assert events[-len(drawn) :] == tuple(drawn)
    assert events[: -len(drawn)] == bttf.opening_events(game.new_game(3, seed=None, first_player=1))
    with pytest.raises(bttf.ArgumentError, match="new_game returned"):
        bttf.opening_events(bttf.apply(state, bttf.legal_actions(state)[0]))


@both
def test_a_played_game_leaves_neither_its_state_nor_its_seed_in_the_library(game):
    seed = int("987654321987")
    state = game.new_game(2, seed=seed)
    for _ in range(20):
        state = bttf.apply(state, bttf.legal_actions(state)[0])
    bttf.legal_actions(state)
    kept = state._seed
    del state
    holders = gc.get_referrers(kept)
    assert [
        one for one in holders if not inspect.isframe(one) and not isinstance(one, CellType)
    ] == []


@both
def test_a_state_does_not_pass_its_listing_on(game):
    state = game.new_game(2, seed=1)
    *_, action = (one for one in bttf.legal_actions(state) if one != game.EndTurn())
    banned = game.arrange(state, rules=house(game, no={"ban": str(action).split()[0]}))
    with pytest.raises(bttf.IllegalAction):
        bttf.apply(banned, action)
