"""The PettingZoo environments."""

import copy
import pickle
import random

import numpy as np
import pytest
from gymnasium.spaces import Discrete
from hypothesis import given, settings
from hypothesis import strategies as st
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import lab, rl, testing
from bttf_rules._rl_spaces import Observer
from bttf_rules.back_in_time import _encoding as back_in_time
from bttf_rules.dice_through_time import _encoding as dice_through_time
from tests.shorthand import house, play
from tests.unusual import RULES, each_ruleset, started

both = pytest.mark.parametrize("game", [bit, dtt], ids=["bit", "dtt"])
# PettingZoo warns of any masked environment that is not on its own list of them.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (space for each|is not a NumPy)")


def observed(state, seat=0):
    """By an observer that has seen nothing else."""
    return tuple(Observer(state, ()).numbers(state, seat).tolist())


@both
def test_pettingzoos_own_checks_pass(game, capsys):
    api_test(rl.env(game.STANDARD, 3), num_cycles=50)
    seed_test(lambda: rl.env(game.STANDARD), num_cycles=50)
    render_test(lambda render_mode: rl.env(game.STANDARD, render_mode=render_mode))
    assert "Passed API test" in capsys.readouterr().out


@both
def test_a_seeded_episode_is_the_librarys_game_and_its_reward_is_shared(game):
    env, state, rewards = rl.env(game.STANDARD), game.new_game(2, seed=7), {}
    env.reset(seed=7)
    for agent in env.agent_iter():
        seen, rewards[agent], is_over, _, _ = env.last()
        assert {env.actions[n] for n in np.flatnonzero(seen["action_mask"])} == set(
            bttf.legal_actions(state)
        )
        action = None if is_over else lab.random_bot(state)
        state = state if is_over else bttf.apply(state, action)
        env.step(None if is_over else env.actions.index(action))
    assert env.position == bttf.with_seed(state, None)
    assert rewards == dict.fromkeys(["player_0", "player_1"], 1 if state.outcome.won else -1)


@pytest.mark.parametrize(("game", "encoding"), [(bit, back_in_time), (dtt, dice_through_time)])
@settings(max_examples=10)
@given(data=st.data())
def test_any_state_of_any_ruleset_fits_its_spaces_whatever_the_seed(game, encoding, data):
    state = data.draw(testing.states(game, variants=True, seeded=True))
    ids = [player.id for player in state.players]
    assert set(bttf.legal_actions(state)) <= set(encoding.actions(state.rules, ids))
    numbers = observed(state)
    assert len(numbers) == len(observed(game.new_game(ids, seed=0, rules=state.rules)))
    assert 0 <= min(numbers) <= max(numbers) <= 1
    assert numbers == observed(bttf.with_seed(state, 12345))


def test_an_illegal_action_is_refused_and_a_long_game_is_truncated():
    env = rl.env(bit.STANDARD, max_actions=1, render_mode="svg")
    env.reset(seed=1)
    with pytest.raises(bttf.IllegalAction, match=r"bit\.challenge\.declare"):
        env.step(env.actions.index(bit.Roll()))
    for no_index in (-1, len(env.actions), 2**70, 0.0, None, "end-turn", np.array([0, 1])):
        with pytest.raises(bttf.ArgumentError, match="an action is from 0 to"):
            env.step(no_index)
    env.step(env.actions.index(bit.EndTurn()))
    assert env.last()[1:4] == (0, False, True)
    assert env.render().startswith("<svg")


def test_house_rules_that_run_away_truncate_the_game():
    echo = {"on": "love-rises", "do": [{"love": -1}, {"love": 1}] * 10}
    rules = {"a": echo, "b": echo, "c": echo, "d": {"on": "turn-end", "do": [{"love": 1}]}}
    env = rl.env(bttf.load_rules({"back-in-time": {"rule": rules}}))
    env.reset(seed=1)
    env.step(env.actions.index(bit.EndTurn()))
    assert env.last()[1:4] == (0, False, True)


@both
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_alike_and_apart(game, clone):
    env = rl.env(game.STANDARD)
    env.reset(seed=1)
    twin, end_turn = clone(env), env.actions.index(game.EndTurn())
    env.step(end_turn)
    assert twin.position != env.position
    twin.step(end_turn)
    assert twin.position == env.position


def test_pettingzoos_wrapper_can_end_the_game_on_an_illegal_action():
    env, rewards = TerminateIllegalWrapper(rl.env(bit.STANDARD), illegal_reward=-5), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        _, rewards[agent], is_over, _, _ = env.last()
        env.step(None if is_over else env.actions.index(bit.Roll()))
    assert rewards == {"player_0": -5, "player_1": 0}


def test_rendering_without_a_mode_warns():
    env = rl.env(bit.STANDARD)
    env.reset(seed=1)
    with pytest.warns(UserWarning, match="no render_mode"):
        assert env.render() is None


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"max_actions": "10"}, "max_actions must be a whole number"),
        ({"max_actions": 0}, "at least 1"),
        ({"difficulty": ""}, "difficulty"),
        ({"render_mode": "rgb_array"}, "no render mode"),
        ({"players": 9}, "players"),
    ],
)
def test_bad_arguments_are_named(arguments, words):
    with pytest.raises(bttf.Error, match=words):
        rl.env(dtt.STANDARD, **arguments)


@both
def test_a_count_rotates_through_the_line_ups_and_shows_who_plays(game):
    env, seen = rl.env(game.STANDARD), {}
    for episode in range(12):
        env.reset(seed=None if episode else 1)
        ids = tuple(player.id for player in env.position.players)
        seen[ids] = env.last()[0]["action_mask"].sum()
    assert len(seen) == 12
    assert all(seen.values())


@both
def test_each_episode_goes_on_from_the_start_with_new_luck(game):
    start = play(game.new_game(3, seed=1), "end-turn", "end-turn")
    env, futures = rl.env(game.STANDARD, start=start), set()
    assert env.possible_agents == ["player_0", "player_1", "player_2"]
    for seed in (5, None, None):
        env.reset(seed=seed)
        assert env.position == bttf.with_seed(start, None)
        assert env.agent_selection == f"player_{start.active}"
        env.step(env.actions.index(game.EndTurn()))
        futures.add(env.position)
    assert len(futures) > 1
    assert bttf.with_seed(play(bttf.with_seed(start, 5), "end-turn"), None) in futures


def test_a_start_whose_next_card_ends_the_game_gives_an_episode_that_is_over():
    rules = house(dtt, doom={"on": "event-placed", "do": {"lose": True}})
    env = rl.env(rules, start=dtt.new_game(2, seed=None, rules=rules))
    env.reset(seed=1)
    assert env.last()[1:4] == (-1, True, False)


def test_a_start_that_does_not_fit_is_refused():
    start = dtt.new_game(3, seed=1)
    lost = dtt.new_game(2, seed=1, rules=house(dtt, a={"on": "game-start", "do": {"lose": True}}))
    for rules, arguments, words in [
        (bit.STANDARD, {"start": start}, "a position of dice-through-time"),
        (dtt.STANDARD, {"start": start, "players": 2}, "leave out players"),
        (dtt.STANDARD, {"start": "a save"}, "must be a game's state"),
        (lost.rules, {"start": lost}, "is over"),
    ]:
        with pytest.raises(bttf.ArgumentError, match=words):
            rl.env(rules, **arguments)


def test_a_line_up_can_be_named_and_the_observation_tells_it():
    observations = []
    for players in (["jennifer", "einstein"], ["einstein", "jennifer"]):
        env = rl.env(bit.STANDARD, players)
        env.reset(seed=1)
        env.reset()
        assert [player.id for player in env.position.players] == players
        bare = bit.arrange(env.position, tiles=dict.fromkeys(players, ()))
        observations.append(observed(bare))
    assert observations[0] != observations[1]


def test_the_observation_tells_how_long_a_special_has_left():
    card = dtt.components.SpecialCard(id="long-wait", ban=("fusion",), rounds=3)
    start = dtt.new_game(2, seed=1, rules=bttf.load_rules(card))
    start = dtt.arrange(start, phase="turn", specials=[])
    older = dtt.arrange(dtt.arrange(start, specials=[card.id]), round=2)
    newer = dtt.arrange(start, round=2, specials=[card.id])
    assert observed(older) != observed(newer)


def test_the_environment_is_of_the_public_class_and_must_be_reset_first():
    env = rl.env(dtt.STANDARD)
    assert isinstance(env, rl.Environment)
    assert str(env) == "dice_through_time_v0"
    with pytest.raises(AssertionError, match="reset"):
        env.step(0)
    for name in ("agents", "agent_selection", "rewards", "terminations", "truncations", "infos"):
        with pytest.raises(AttributeError, match=f"{name} cannot be accessed before reset"):
            getattr(env, name)


@both
def test_an_observation_is_the_callers_own_to_change(game):
    env = rl.env(game.STANDARD)
    env.reset(seed=1)
    first, kept = env.last()[0], copy.deepcopy(env.last()[0])
    for array in env.last()[0].values():
        array[:] = 1
    for seen in (first, env.last()[0]):
        assert all(np.array_equal(seen[key], kept[key]) for key in kept)


def test_masked_samples_are_those_of_gymnasiums_own_space():
    ours = rl.env(dtt.STANDARD).action_space("player_0")
    theirs, luck = Discrete(ours.n, seed=5), np.random.default_rng(0)
    ours.seed(5)
    for chance in (0, 0.001, 0.01, 0.5, 1):
        mask = (luck.random(ours.n) < chance).astype(np.int8)
        assert (ours.sample(mask), ours.sample()) == (theirs.sample(mask), theirs.sample())
    with pytest.raises(AssertionError, match="0 or 1"):
        ours.sample(mask + np.eye(1, ours.n, dtype=np.int8)[0])


@each_ruleset
def test_an_episode_under_the_rarer_words_keeps_to_its_spaces_and_shows_nothing_stale(game, name):
    env, luck = rl.env(RULES[game][name](), 3, max_actions=150), random.Random(0)
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, _, is_over, is_cut_off, _ = env.last()
        assert env.observation_space(agent).contains(seen)
        if luck.random() < 0.1:
            assert tuple(seen["observation"]) == observed(env.position, env.position.active)
        legal = np.flatnonzero(seen["action_mask"])
        if is_over or is_cut_off:
            break
        assert {env.actions[n] for n in legal} == set(bttf.legal_actions(env.position))
        env.step(luck.choice(legal))


@pytest.mark.parametrize(("game", "actions", "numbers"), [(bit, 3489, 713), (dtt, 2018, 712)])
def test_the_standard_spaces_keep_their_sizes(game, actions, numbers):
    env = rl.env(game.STANDARD)
    assert len(env.actions) == actions
    assert env.observation_space("player_0")["observation"].shape == (numbers,)


@pytest.mark.parametrize(
    ("game", "name", "changes"),
    [
        (bit, "choices", [{"counters": {"luck": [0, 0, 1]}}, {"played": [1]}]),
        (bit, "choices", [{"counters": {"fame": n}} for n in (1, 50, 51)]),
        (bit, "python", [{"counters": {"turns": 2}}]),
        (dtt, "choices", [{"counters": {"fame": [0, 3, 0]}}, {"played": [2]}]),
        (dtt, "pieces", [{"specials": ["late"], "delays": {"late": n}} for n in range(3)]),
        (dtt, "pieces", [{"dice": {0: ["doc"] * n}} for n in range(5, 9)]),
    ],
)
def test_the_observation_tells_these_positions_apart(game, name, changes):
    state = started(game, RULES[game][name](), active=0)
    seen = [observed(game.arrange(state, **change)) for change in [{}, *changes]]
    assert len(set(seen)) == len(seen)


def test_the_observation_shows_older_trouble_and_which_is_oldest():
    rules = RULES[bit]["pieces"]()
    a, b, c = list(rules.troubles)[:3]
    boards = [started(bit, rules, trouble=c, older_trouble=old) for old in ([], [a, b], [b, a])]
    assert len(set(map(observed, boards))) == 3


def test_the_observation_shows_added_symbols_and_conversions():
    options = [{"add-symbol": "love"}, {"add-symbol": "wild"}, {"convert": {"biff": "love"}}]
    rules = house(bit, a={"on": "first-roll", "do": {"either": [*options, {"love": 0}]}})
    state = started(bit, rules, active=0, locations={0: "lous-cafe"}, biff="lous-cafe")
    state = play(state, "attempt fight-biff rolling love from marty-love", "roll")
    assert len({observed(play(state, f"choose {n}")) for n in range(1, 5)}) == 4


def test_the_observation_shows_the_amount_that_is_about_to_happen():
    falls = {"offer": "own-turn", "do": {"either": [{"love": -1}, {"love": -2}]}}
    rules = house(bit, a=falls, b={"before": "love-falls", "do": {"may": {"cancel": True}}})
    state = play(started(bit, rules, love=5), "use-rule a")
    assert observed(play(state, "choose 1")) != observed(play(state, "choose 2"))
