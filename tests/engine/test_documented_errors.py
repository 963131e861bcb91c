"""A public function's docstring lists every error that it can be made to raise."""

import inspect
import re
from itertools import product

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import lab, svg
from tests.shorthand import house


def runaway(game, moment):
    do = {"count": "ticks"}
    for _ in range(3):
        do = {"for-each": "many", "do": do}
    return house(game, endless={"on": moment, "counter": {"many": {"start": 30}}, "do": do})


def failing(game, moment):
    rule = game.Rule("failing", version=1)
    rule.on(moment)(lambda state, seen: 1 / 0)
    return bttf.load_rules(rule)


def undecided():
    rule = bit.Rule("undecided", version=1)
    rule.decides(bit.decisions.cost)(lambda *_: 1 / 0)
    return bttf.load_rules(rule)


def states(game):
    rulesets = [game.STANDARD, runaway(game, "turn-end"), failing(game, "turn-end")]
    if game is bit:
        rulesets += [runaway(bit, "success"), failing(bit, "success"), undecided()]
    return [game.new_game(2, seed=1, rules=rules) for rules in rulesets]


STATES = [None, *states(bit), *states(dtt), bit.new_game(2, seed=None)]
AT_SETUP = [broken(game, "game-start") for game in (bit, dtt) for broken in (runaway, failing)]
GIVEN = {
    "state": STATES,
    "start": STATES,
    "action": ["end-turn", "rolled wild", "dance", "walk 1", None],
    "actions": [["end-turn"], ["rolled wild"], ["dance"]],
    "text": ["dance", None],
    "happenings": ["turn-end", "dance"],
    "challenge": ["influence-love", "dance"],
    "shown": [["love"], ["dance"]],
    "target": [None],
    "players": [2, 9],
    "seed": [1, "dance"],
    "rules": ["dance", *AT_SETUP],
    "id": ["dance", None],
    "lang": ["en", "tlh"],
    "path": ["", None],
    "x": [object(), STATES[1]],
    "paths_or_mappings": [{"dance": 1}, 3],
    **dict.fromkeys(["document", "record", "query"], ({}, None)),
}
FUNCTIONS = [
    *(
        one
        for module in (bttf, bit, dtt, svg)
        for name in module.__all__
        if inspect.isfunction(one := getattr(module, name)) and name != "configure_converter"
    ),
    bttf.Record,
]


def listed(function):
    names = " ".join(re.findall(r":raises (.*?):", function.__doc__))
    return {getattr(bttf, name) for name in re.findall(r"\w+", names)}


def provoked(function):
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name in GIVEN]
    if function in (bit.arrange, dtt.arrange, bit.odds):
        parameters = [p for p in parameters if p.name in ("state", "rules")]
    for values in product(*(GIVEN[p.name] for p in parameters)):
        pairs = list(zip(parameters, values, strict=True))
        named = {p.name: value for p, value in pairs if p.kind is p.KEYWORD_ONLY}
        try:
            function(*(value for p, value in pairs if p.name not in named), **named)
        except bttf.Error as error:
            yield type(error)


@pytest.mark.parametrize("function", FUNCTIONS, ids=lambda f: f"{f.__module__}.{f.__name__}")
def test_what_a_function_raises_is_listed(function):
    raised = set(provoked(function))
    assert raised
    assert raised <= listed(function)


@pytest.mark.parametrize("function", [bttf.apply, bttf.step])
def test_what_playing_an_action_lists_is_raised(function):
    assert set(provoked(function)) == listed(function) >= {bttf.NotationError, bttf.IllegalAction}


@pytest.mark.parametrize(
    "function",
    [lab.boxes, lab.compare, lab.measure, lab.offset, lab.simulate, lab.tune, lab.verify],
)
def test_the_lab_lists_its_refusal_of_a_bad_argument(function):
    required = [p for p in inspect.signature(function).parameters.values() if p.default is p.empty]
    with pytest.raises(tuple(listed(function))):
        function(*[None] * len(required))
