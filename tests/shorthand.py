"""What the tests of single cards and positions share."""

import pytest

from bttf_rules import apply, load_rules


def house(game, **rules):
    return load_rules({game.STANDARD.game: {"rule": rules}}, base=game.STANDARD)


def play(state, *actions):
    for action in actions:
        state = apply(state, action)
    return state


def each(name, cards, test=lambda card: True):
    """Run a test once for each of these cards that passes `test`. There must be one."""
    chosen = list(filter(test, cards))
    assert chosen, "there is no such card, so the test would be skipped"
    return pytest.mark.parametrize(name, chosen, ids=lambda card: card.id)
