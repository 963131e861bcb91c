"""Play many random games of each kind, and fail on any error.

Usage: python tests/soak.py [GAMES]
"""

import argparse
import sys
import traceback
from collections import Counter
from random import Random

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt

MOST_ACTIONS = 500
MOST_STEPS = 20_000
SETUPS = {
    bit: [{"players": players} for players in bit.STANDARD.player_counts],
    dtt: [
        {"players": players, "difficulty": str(difficulty)}
        for players in dtt.STANDARD.player_counts
        for difficulty in dtt.Difficulty
    ],
}


def play(game, setup, seed):
    """How one random game ends."""
    random, state = Random(seed), game.new_game(**setup, seed=seed)
    for _ in range(MOST_STEPS):
        if state.outcome:
            return state.outcome.clause
        actions = bttf.legal_actions(state)
        if not 0 < len(actions) <= MOST_ACTIONS:
            raise AssertionError(f"{state} has {len(actions)} legal actions")
        state = bttf.apply(state, actions[int(random.random() * len(actions))])
    raise AssertionError(f"{state} is not over after {MOST_STEPS} actions")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", type=int, nargs="?", default=10_000, help="of each kind")
    games, errors = parser.parse_args().games, 0
    for game, setups in SETUPS.items():
        endings = Counter()
        for seed in range(games):
            setup = setups[seed % len(setups)]
            try:
                endings[play(game, setup, seed)] += 1
            except Exception:
                print(f"{game.STANDARD.game}, {setup}, seed {seed}:", file=sys.stderr)
                traceback.print_exc()
                endings["error"] += 1
        print(f"{game.STANDARD.game}: {dict(endings.most_common())}", flush=True)
        errors += endings["error"]
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
