"""Unwatched play reviews only the steps that can concern a rule, and must miss none."""

from random import Random

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from tests.shorthand import house

COUNT = {"do": {"count": "seen"}}
STIRRING = {
    bit: {"on": "turn-start", "do": [{"delorean": 2}, {"delorean": -1}, {"tiles": 1}]},
    dtt: {"on": "turn-start", "do": [{"free": "drive"}, {"einstein": 1}, {"item": 1}]},
}
"""Effects that random play would otherwise seldom bring about."""


def assert_plays_as_if_watched(game, rules, steps=60):
    luck, state = Random(0), game.new_game(3, seed=0, rules=rules)
    for seed in range(steps):
        state = game.new_game(3, seed=seed, rules=rules) if state.outcome else state
        legal = bttf.legal_actions(state)
        kind = luck.choice([*dict.fromkeys(map(type, legal))])
        action, log = luck.choice([one for one in legal if type(one) is kind]), []
        watched = state._machine.apply(state, action, log, lambda transition: None)
        assert bttf.step(state, action) == (watched, tuple(log))
        assert bttf.apply(state, action) == watched
        state = watched


@pytest.mark.parametrize(
    ("game", "moment"),
    [
        pytest.param(game, moment, id=f"{game.STANDARD.game}-{moment}")
        for game in (bit, dtt)
        for moment in game.STANDARD._moments
    ],
)
def test_a_lone_trigger_that_reads_what_it_saw(game, moment):
    when = {"before": moment[7:]} if moment.startswith("before-") else {"on": moment}
    rule = when | COUNT | {"if": {"amount": 1}}
    assert_plays_as_if_watched(game, house(game, stirring=STIRRING[game], lone=rule))


@pytest.mark.parametrize(
    ("game", "when"),
    [(bit, {"dice": {"at-least": 2}, "biff-dice": 1}), (dtt, {"dice": 1, "round": 2})],
)
def test_an_outcome_is_decided_between_one_die_and_the_next(game, when):
    rules = house(game, lone={"if": when, "decide": {"outcome": "win"}})
    assert_plays_as_if_watched(game, rules, 300)


@pytest.mark.parametrize("game", [bit, dtt])
def test_python_sees_each_die_land(game):
    rule = game.Rule("lone", version=1)

    @rule.on(game.events.DieRolled)
    def count(state, event):
        dice = state.attempt.dice if game is bit else state.player.dice
        return [game.effects.Count("seen")] * (1 + sum(bool(getattr(d, "face", d)) for d in dice))

    assert_plays_as_if_watched(game, bttf.load_rules(rule, base=game.STANDARD))
