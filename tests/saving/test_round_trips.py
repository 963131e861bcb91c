"""Whatever is saved loads as an equal value, and play goes on from it identically."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import testing
from bttf_rules._audit.scene import pick_action
from bttf_rules._laws.luck import Luck

both = pytest.mark.parametrize("game", [bit, dtt], ids=["bit", "dtt"])
few = settings(max_examples=settings().max_examples // 4)


def play(state, seed, most=10_000):
    """Each action of some random play, with the state that it is taken in."""
    luck = Luck.seeded(seed)
    while most and (action := pick_action(luck, state, {"end-turn": 15})):
        yield state, action
        state, most = bttf.apply(state, action), most - 1


def assert_survives(state, action):
    loaded = bttf.loads(text := bttf.dumps(state), type(state))
    assert (loaded, loaded.pending, bttf.dumps(loaded)) == (state, state.pending, text)
    assert bttf.legal_actions(loaded) == bttf.legal_actions(state)
    after, events = bttf.step(loaded, bttf.loads(bttf.dumps(action)))
    assert (after, events) == bttf.step(state, action)
    assert tuple(bttf.loads(bttf.dumps(event), bttf.Event) for event in events) == events
    assert after.outcome is None or bttf.loads(bttf.dumps(after)) == after


@both
@pytest.mark.parametrize("seeded", [True, False])
@few
@given(data=st.data(), seed=st.integers(0, 2**64 - 1))
def test_a_game_can_be_saved_at_every_step(game, seeded, data, seed):
    rules = data.draw(st.just(game.STANDARD) | testing.rulesets(game))
    players = data.draw(st.sampled_from(rules.player_counts))
    for state, action in play(
        game.new_game(players, seed=seed if seeded else None, rules=rules), seed, 200
    ):
        assert_survives(state, action)


@both
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_so_can_a_late_or_crowded_position(game, data, seed):
    for state, action in play(data.draw(testing.states(game, variants=True)), seed, 15):
        assert_survives(state, action)


@both
@few
@given(data=st.data(), seed=st.integers(2**60, 2**64 - 1))
def test_a_record_holds_the_whole_game_but_not_the_seed(game, data, seed):
    rules = data.draw(st.just(game.STANDARD) | testing.rulesets(game))
    start = game.new_game(2, seed=seed, rules=rules, first_player=1)
    states, actions = zip(*play(start, seed, 150), strict=True)
    record = bttf.Record(start, actions)
    text = bttf.dumps(record)
    assert str(seed) not in text
    assert bttf.loads(text, bttf.Record) == record
    *_, (_, last, _) = bttf.replay(bttf.loads(text))
    assert last == bttf.with_seed(bttf.apply(states[-1], actions[-1]), None)


@both
def test_the_json_is_canonical_and_safe_for_javascript(game):
    text = bttf.dumps(game.new_game(2, seed=2**64 - 1))
    assert text == json.dumps(json.loads(text), sort_keys=True, separators=(",", ":"))
    assert not re.search(r"[:,\[]-?\d{16,}", text)


def test_a_save_without_its_rules_needs_the_very_same_ones():
    rules = bttf.load_rules({"back-in-time": {"rule": {"calm": {"ban": "fight-biff"}}}})
    state = bit.new_game(2, seed=1, rules=rules)
    text = bttf.dumps(state, embed_rules=False)
    assert len(text) < len(bttf.dumps(state)) / 4
    assert bttf.loads(text, rules=bttf.loads(bttf.dumps(rules))) == state
    with pytest.raises(bttf.SaveError, match="other rules"):
        bttf.loads(text)


def test_replay_names_the_first_step_that_no_longer_holds():
    start = bit.new_game(2, seed=1)
    data = json.loads(bttf.dumps(bttf.Record(start, [a for _, a in play(start, 0, 30)])))
    data["actions"][6] = "discard marty-love"
    with pytest.raises(bttf.ReplayError, match="step 7: `discard marty-love`"):
        list(bttf.replay(bttf.loads(json.dumps(data))))
    del data["actions"][6:]
    with pytest.raises(bttf.ReplayError, match="ends unlike the record"):
        list(bttf.replay(bttf.loads(json.dumps(data))))


def test_a_record_starts_at_setup():
    later = bttf.apply(bit.new_game(2, seed=1), "end-turn")
    with pytest.raises(bttf.ArgumentError, match="new_game"):
        bttf.Record(later, [])


def test_a_file_of_another_kind_is_refused(tmp_path):
    bttf.save(state := dtt.new_game(2, seed=1), tmp_path / "game.json")
    assert bttf.load(tmp_path / "game.json", dtt.State) == state
    with pytest.raises(bttf.SaveError, match=r"game\.json: holds a dice-through-time state"):
        bttf.load(tmp_path / "game.json", bit.State)


def test_a_record_or_action_of_the_other_game_is_refused():
    record = bttf.Record(bit.new_game(2, seed=1))
    for value, generic in ((record, bttf.Record), (bit.EndTurn(), bttf.Action)):
        assert bttf.loads(bttf.dumps(value), generic[bit.State]) == value
        with pytest.raises(bttf.SaveError, match="not the dice-through-time"):
            bttf.loads(bttf.dumps(value), generic[dtt.State])


@pytest.mark.parametrize("spelling", ['"Game":"back-in-time"', r'"game":"back\u001bin time"'])
def test_that_refusal_does_not_echo_the_files_own_spelling(spelling):
    text = bttf.dumps(bit.EndTurn()).replace('"game":"back-in-time"', spelling)
    with pytest.raises(bttf.SaveError, match="holds a back-in-time action,"):
        bttf.loads(text, bttf.State)


@pytest.mark.parametrize("kind", [bit.State | dtt.State, "state", ""])
def test_the_kind_asked_for_is_one_class(kind):
    with pytest.raises(bttf.ArgumentError, match="one class"):
        bttf.loads(bttf.dumps(bit.EndTurn()), kind)


@pytest.mark.parametrize("rules", [bit.STANDARD, dtt.STANDARD], ids=["bit", "dtt"])
def test_every_component_is_saved_alone(rules):
    for component in rules._components.values():
        assert bttf.loads(bttf.dumps(component), type(component)) == component


@pytest.mark.parametrize(
    "held", [{}, {"board": {}}, {"tile": {}}, {"tile": {"a": {"move": "1"}}}, 3]
)
def test_a_save_of_one_component_holds_just_one(held):
    document = {"format": 1, "game": "back-in-time", "kind": "component", "component": held}
    with pytest.raises(bttf.SaveError, match=r"^component"):
        bttf.from_dict(document)
