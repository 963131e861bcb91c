"""What a seed promises: fair dice and cards, the same for ever, and alike in paired games."""

from collections import Counter

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules._engine import chance

GOLDEN = 0x9E3779B97F4A7C15
FACES = ["single", "double", "wild", "wild", "biff", "biff"]


def face(seed, turn, die, nth, faces=FACES):
    """What a die shows on its nth roll of a turn, if it is the only one rolled."""
    return chance.roll(seed, turn, [bttf.AwaitedDie("any", die, faces)], (nth,) * 8)[0][0]


def test_the_mixer_is_splitmix64():
    """The first outputs of the reference generator from a state of 0."""
    outputs = [chance.mix(n * GOLDEN & chance.MASK) for n in range(3)]
    assert outputs == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]


@pytest.mark.parametrize("seed", range(20))
def test_a_die_is_keyed_by_its_turn_its_place_and_how_often_it_was_rolled(seed):
    hook = {"back-in-time": {"part": {"hook": {"location": "town-square", "cost": 3}}}}
    state = bit.new_game(["marty", "doc"], seed=seed, rules=bttf.load_rules(hook))
    state = bit.arrange(state, phase="actions", turn=7, trouble=None)
    state = bttf.apply(state, "attempt prepare-delorean on hook rolling love from marty-love")
    state = bttf.apply(bttf.apply(state, "add-dice speed from marty-speed"), "roll")
    assert state.attempt.dice[0].face == face(seed, 7, 0, 0)
    for nth in range(5):
        assert state.attempt.dice[1].face == face(seed, 7, 1, nth)
        if state.attempt.dice[1].face == "biff":
            break
        state = bttf.apply(state, "reroll 1")


@pytest.mark.parametrize("seed", range(5))
def test_a_card_is_keyed_by_its_pile_and_how_many_were_drawn(seed):
    deck = sorted(bit.STANDARD.opportunities)
    bag = list(deck)
    for nth, card in enumerate(bit.new_game(2, seed=seed).opportunities):
        assert card == chance.draw(seed, "opportunity-deck", nth, deck, bag)
        bag.remove(card)


def test_dice_and_like_tokens_come_up_in_proportion():
    rolls = Counter(face(1, n // 100, n % 4, n % 100) for n in range(6000))
    assert rolls == pytest.approx(
        {"single": 1000, "double": 1000, "wild": 2000, "biff": 2000}, rel=0.1
    )
    draws = Counter(chance.draw(1, "tokens", n, "aaaabbbbcc", "abbb") for n in range(4000))
    assert draws == pytest.approx({"a": 1000, "b": 3000}, rel=0.1)


@pytest.mark.parametrize(("game", "clock"), [(bit, "turn"), (dtt, "round")])
def test_rolls_in_one_turn_or_round_do_not_shift_the_luck_of_the_next(game, clock):
    for seed in range(20):
        state = game.new_game(2, seed=seed)
        while getattr(state, clock) == 1 and state.outcome is None:
            legal = bttf.legal_actions(state)
            state = bttf.apply(state, legal[seed % len(legal)] if len(legal) < 40 else legal[-1])
        if game is bit:
            assert state._rolls == ()
        elif state.pending is None:
            first = [face(seed, 2, 0, n, state.rules.die.faces) for n in range(4)]
            assert list(state.players[0].dice) == sorted(first[: len(state.players[0].dice)])
