"""Tuning a bot's weights by self-play. Not part of the test run.

    python -m tests.tuning back-in-time MINUTES [STEP]

Each trial nudges every weight at random, plays one game with the nudge and one with its opposite,
and moves toward the better. A third of the games are on plausible boxes, and the rest on the rules
of the first release. With each report, the mean of the run's second half is written into the
game's `_bots/weights.py`.
 Games are numbered below a million here, so measure on other seeds.
"""

import gc
import random
import re
import sys
import time
from importlib import import_module
from math import exp, log
from pathlib import Path

import bttf_rules as bttf
from bttf_rules import lab
from bttf_rules._games import game_named
from bttf_rules.lab._bots import player_for
from bttf_rules.lab._line_ups import Seating

BOXES, MOST_ACTIONS, REPORT_EVERY = 12, 3000, 500


def shortfall(state):
    """How far a lost game was from a win. Near misses tell more than wins and losses alone."""
    if hasattr(state, "items_to_return"):
        return 2 * state.items_to_return
    settings, track = state.rules.settings, state.rules.track
    love = max(0, settings.heart_zone - state.love)
    car = max(0, len(track.spots) - settings.ready_zone - state.delorean)
    return 3 + (love + car + 2 * (len(state.rules.parts) - len(state.parts))) / 2 + state.turns_left


def merit(rules, number):
    state = Seating(2 + number % 3, None, None).new_game(rules, number // 3, number)
    play = player_for(lab.default_bot)
    for _ in range(MOST_ACTIONS):
        if state.outcome:
            return 1.0 if state.outcome.won else 0.8 * exp(-shortfall(state) / 8)
        state = bttf.apply(state, play(state))
    return 0.0


class Weights:
    """A game's weights as a point, on scales where 1 is a fair nudge."""

    def __init__(self, game):
        self.package = f"{game.module}._bots"
        self.module = import_module(f"{self.package}.weights")
        kinds = getattr(self.module, "__annotations__", {})
        floats = {name: n for name, n in vars(self.module).items() if type(n) is float}
        self.start = {name: n for name, n in floats.items() if "Final" not in str(kinds.get(name))}
        self.triples = {name: n for name, n in vars(self.module).items() if type(n) is tuple}
        self.size = len(self.start) + 3 * len(self.triples)
        self.shares = {name for name in self.start if "share" in str(kinds.get(name))}

    def values(self, point):
        for (name, start), x in zip(self.start.items(), point, strict=False):
            if name in self.shares:
                yield name, 1 / (1 + exp(-log(start / (1 - start)) - 0.35 * x))
            else:
                yield name, max(0.0, start + x * max(0.22 * start, 0.05))
        rest = iter(point[len(self.start) :])
        for name, triple in self.triples.items():
            nudge = max(0.1 * abs(triple[0]), 0.04)
            yield name, tuple(round(n + next(rest) * nudge, 3) for n in triple)

    def use(self, point):
        vars(self.module).update(self.values(point))
        for name, module in list(sys.modules.items()):
            if name.startswith(self.package) and self.module in vars(module).values():
                for function in vars(module).values():
                    if getattr(function, "__module__", None) == name:
                        getattr(function, "cache_clear", bool)()

    def write(self, point):
        path = Path(self.module.__file__)
        text = path.read_text()
        for name, value in self.values(point):
            shown = value if name in self.triples else float(f"{value:.3g}")
            text = re.sub(rf"(?m)^({name}(: \w+)? = ).*", rf"\g<1>{shown}", text)
        path.write_text(text)


def tune(name, minutes, step=0.02):
    gc.set_threshold(50_000)
    game, luck = game_named(name), random.Random()
    first = bttf.load(min(game.schema.folder.glob("released/*.json")))
    rulesets = [*lab.boxes(game.standard, BOXES), *[first] * 2 * BOXES]
    weights, path, merits = Weights(game), [], []
    point, end = [0.0] * weights.size, time.monotonic() + 60 * minutes
    while time.monotonic() < end:
        nudge = [luck.choice((-1, 1)) for _ in point]
        rules, number = luck.choice(rulesets), luck.randrange(10**6)
        for sign in (1, -1):
            weights.use([x + sign * dx for x, dx in zip(point, nudge, strict=True)])
            merits.append(merit(rules, number))
        slope = (merits[-2] - merits[-1]) / 2
        path.append(point := [x + step * slope * dx for x, dx in zip(point, nudge, strict=True)])
        if len(path) % REPORT_EVERY == 0:
            half = path[len(path) // 2 :]
            weights.write([sum(xs) / len(half) for xs in zip(*half, strict=True)])
            wins = merits[-2 * REPORT_EVERY :].count(1.0) / REPORT_EVERY / 2
            print(f"{len(merits)} games; the last nudged ones won {wins:.1%}", flush=True)


if __name__ == "__main__":
    tune(sys.argv[1], *map(float, sys.argv[2:]))
