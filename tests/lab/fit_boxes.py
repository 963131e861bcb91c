"""`python -m tests.lab.fit_boxes GAME [BOXES]` fits the weights in a game's `_boxes/__init__.py`.

The default bot plays one game at each player count in each box. No box is rejected here, so the
fit does not depend on the weights that it replaces.
"""

import sys

import numpy as np

import bttf_rules as bttf
from bttf_rules import lab
from bttf_rules._formats.loading import build
from bttf_rules._games import game_named
from bttf_rules._laws.luck import Luck
from bttf_rules._stand_ins import Box, shuffled


def is_won(game, rules, players, seed):
    seats = shuffled(Luck.seeded(seed), game.cast(rules))[:players]
    state = game.new_game(seats, seed=seed, rules=rules)
    while not state.outcome:
        state = bttf.apply(state, lab.default_bot(bttf.with_seed(state, None)))
    return state.outcome.won


def trials(game, boxes):
    """For each game, the unknowns of its box and whether it was won."""
    maker = game.boxes()
    for number in range(boxes):
        maker.vary(box := Box(game.standard._data, number))
        rules = build(game.schema, box.document)
        values = [unknown.read(box) for unknown in maker.UNKNOWNS]
        for players in rules.player_counts:
            yield values, is_won(game, rules, players, 10 * number + players)


def logistic_fit(values, wins):
    """The intercept and the weights, by Newton's method, and their standard errors."""
    x = np.column_stack([np.ones(len(values)), values])
    weights = np.zeros(x.shape[1])
    for _ in range(25):
        p = 1 / (1 + np.exp(-x @ weights))
        covariance = np.linalg.inv(x.T * (p * (1 - p)) @ x)
        weights += covariance @ x.T @ (np.array(wins) - p)
    return weights, np.sqrt(covariance.diagonal())


def main(name, boxes=1000):
    game = game_named(name)
    values, wins = zip(*trials(game, int(boxes)), strict=True)
    keys = ["BASE_LOG_ODDS", *(unknown.key for unknown in game.boxes().UNKNOWNS)]
    print(f"{sum(wins)} wins in {len(wins)} games")
    for key, weight, error in zip(keys, *logistic_fit(values, wins), strict=True):
        print(f"{key:30} {weight:7.3f} ± {error:.3f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
