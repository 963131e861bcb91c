"""`bttf_rules.testing`, used as an app's own tests would use it."""

import json

import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import testing

both = pytest.mark.parametrize("game", [bit, dtt], ids=["bit", "dtt"])


@both
@given(data=st.data())
def test_a_generated_state_can_be_played_on(game, data):
    state = data.draw(testing.states(game, variants=True))
    assert isinstance(state, game.State)
    if state.outcome is None:
        assert bttf.why_not(state, data.draw(testing.actions(state))) is None


@both
@given(data=st.data())
def test_a_seeded_state_awaits_no_die_or_card(game, data):
    assert bttf.chances(data.draw(testing.states(game, seeded=True))) == ()


@both
@given(data=st.data())
def test_a_generated_ruleset_starts_a_game_and_its_states_keep_it(game, data):
    rules = data.draw(testing.rulesets(game))
    assert rules != game.STANDARD
    assert data.draw(testing.states(rules)).rules is rules


def test_states_reach_the_middle_of_things():
    patient = settings(max_examples=500, phases=[Phase.generate])
    assert find(testing.states(bit), lambda s: s.attempt and s.turn > 10, settings=patient)
    assert find(testing.states(dtt), lambda s: isinstance(s.pending, dtt.Payment), settings=patient)


def test_a_wrong_argument_is_refused_at_once():
    with pytest.raises(bttf.ArgumentError, match="package or a ruleset"):
        testing.states("back-in-time")


def test_variants_of_ones_own_rules_are_refused_rather_than_made_without_them():
    ours = bttf.load_rules({"back-in-time": {"rule": {"calm": {"ban": "fight-biff"}}}})
    with pytest.raises(bttf.ArgumentError, match="standard rules"):
        testing.rulesets(ours)
    with pytest.raises(bttf.ArgumentError, match="standard rules"):
        testing.states(ours, variants=True)


def test_the_exported_examples_carry_rules_that_load():
    exported = json.loads(testing.export_examples())
    assert {example["game"] for example in exported["examples"]} == set(exported["standard"])
    box = exported["standard"]["dice-through-time"]
    assert bttf.load_rules({"dice-through-time": box}, base=dtt.STANDARD) == dtt.STANDARD
