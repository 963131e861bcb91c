"""What `mypy --strict` makes of a user's bots, environments and strategies."""

import re

import pytest

from tests.type_checking import rejected

IMPORTS = """\
from typing import TypeVar, assert_type

from hypothesis.strategies import SearchStrategy

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import lab, rl, testing

def walker(state: bit.State) -> bttf.Action[bit.State]:
    return lab.default_bot(state)

def rippler(state: dtt.State) -> bttf.Action[dtt.State]:
    return lab.search_bot(state)
"""

RIGHT = """
S = TypeVar("S", bound=bttf.State)

def measure(rules: lab.RulesetOf[S], bot: lab.Bot[S]) -> float:
    return lab.simulate(rules, bot=bot).win_rate

def measure_any(rules: bttf.Ruleset, bot: lab.Bot | str) -> float:
    return lab.compare(rules, rules, bot=bot).difference

bare: lab.Bot = rippler
typed: lab.Bot[bit.State] = lab.random_bot
measure(bit.STANDARD, walker)
measure_any(dtt.STANDARD, rippler)
lab.simulate(dtt.STANDARD, bot=bare)
lab.simulate(bit.STANDARD, bot=typed)
lab.simulate(bit.STANDARD, bot="search")
lab.simulate(dtt.STANDARD, bot=lambda state: bttf.legal_actions(state)[0])
lab.compare(bttf.load_rules({}), bit.STANDARD, bot=walker)
for rules in (bit.STANDARD, dtt.STANDARD):
    lab.simulate(rules)
    lab.simulate(rules, bot=lab.search_bot)
    rl.env(rules).reset(seed=1)

assert_type(rl.env(bit.STANDARD), rl.Environment[bit.State])
assert_type(rl.env(dtt.STANDARD, 3).position, dtt.State)
assert_type(rl.env(dtt.STANDARD).actions[0], bttf.Action[dtt.State])
assert_type(testing.states(bit), SearchStrategy[bit.State])
assert_type(testing.states(dtt.STANDARD, seeded=True), SearchStrategy[dtt.State])
assert_type(testing.rulesets(dtt), SearchStrategy[dtt.Ruleset])
assert_type(testing.rulesets(bit.STANDARD), SearchStrategy[bit.Ruleset])
"""

MIX_UPS = [
    "lab.simulate(bit.STANDARD, bot=rippler)",
    "lab.simulate(dtt.STANDARD, 3, bot=walker)",
    "lab.compare(dtt.STANDARD, dtt.STANDARD, bot=walker)",
    "lab.compare(bit.STANDARD, dtt.STANDARD, bot=walker)",
    "wrong: lab.Bot[bit.State] = rippler",
    "walker(rl.env(dtt.STANDARD).position)",
    "bttf.apply(bit.new_game(2, seed=1), rl.env(dtt.STANDARD).actions[0])",
    "testing.states(dtt).map(walker)",
]


@pytest.fixture(scope="module")
def errors(tmp_path_factory):
    programs = {"right": IMPORTS + RIGHT, "mixed": IMPORTS + "\n".join(MIX_UPS)}
    return rejected(tmp_path_factory.mktemp("typing"), programs, "--follow-imports=silent")


def test_bots_environments_and_strategies_have_their_games_types(errors):
    assert {place: message for place, message in errors.items() if place[0] != "mixed"} == {}


@pytest.mark.parametrize("code", MIX_UPS)
def test_mixing_the_games_is_rejected(errors, code):
    line = IMPORTS.count("\n") + MIX_UPS.index(code) + 1
    assert re.search("Cannot infer|[Ii]ncompatible type", errors.get(("mixed", line), "accepted"))
