from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from bttf_rules._games import game_for
from bttf_rules.lab import _series
from bttf_rules.lab._playing import Played


@pytest.fixture
def pretend(monkeypatch):
    """Puts a coin in place of each game. It gives the executor to use, and the games so played."""
    played = []

    def pretend(chance, cut_off=0.0):
        def one(fixture):
            played.append(fixture)
            luck, gauges = Random(fixture.seed).random(), game_for(fixture.rules).gauges
            won = luck < chance(fixture.rules, fixture.seating.count)
            ending = None if luck > 1 - cut_off else "dtt.end.loss"
            return Played(won, ending, 1, 1, None, (), ((0, 1),) * len(gauges))

        monkeypatch.setattr(_series, "play_all", lambda job: [*map(one, job.fixtures)])
        return executor, played

    monkeypatch.setattr(_series, "_remembered", {})
    with ThreadPoolExecutor(1) as executor:
        yield pretend


@pytest.fixture
def no_whole_games(monkeypatch):
    """They take a while, and have no bearing on which clauses a rule changes or breaks."""
    monkeypatch.setattr("bttf_rules.lab._verify._trials", lambda *_: [])
