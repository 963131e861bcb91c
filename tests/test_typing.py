"""What `mypy --strict` makes of a user's code."""

import re
from pathlib import Path

import pytest

from tests.type_checking import rejected

IMPORTS = """\
from collections.abc import Callable
from typing import TypeVar, assert_type

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
"""

GENERIC = """
S = TypeVar("S", bound=bttf.State)

def first(state: S) -> bttf.Action[S]:
    return bttf.legal_actions(state)[0]

def play(state: S, bot: Callable[[S], bttf.Action[S]]) -> S:
    while state.outcome is None:
        action = bot(bttf.with_seed(state, None))
        if refusal := bttf.why_not(state, action):
            print(bttf.clause(refusal.clause).text)
        state, events = bttf.step(state, bttf.parse_action(state, str(action)))
        print([bttf.describe(event, state) for event in events], state.players[state.active].id)
        for outcome, chance in bttf.chances(state):
            print(bttf.apply(state, outcome), float(chance), bttf.actor(state, outcome))
    return state

assert_type(play(bit.new_game(["marty", "doc"], seed=1), first), bit.State)
assert_type(play(dtt.new_game(3, difficulty="hard", seed=None), first), dtt.State)
assert_type(bttf.apply(bit.new_game(2, seed=1), bit.Move("marty-love")).love, int)
assert_type(bttf.apply(dtt.new_game(2, seed=1), "end-turn").outatime, int)
assert_type(bttf.load_rules({}, base=dtt.STANDARD), dtt.Ruleset)
assert_type(bttf.load_rules("mine.toml", bit.STANDARD.tiles["marty-love"]), bit.Ruleset)
assert_type(bttf.load_rules("mine.toml", dtt.STANDARD.settings), dtt.Ruleset)
assert_type(bttf.from_dict(bttf.to_dict(bit.STANDARD), bit.Ruleset), bit.Ruleset)

assert_type(bit.STANDARD.opportunities["a"].reward[0], bit.Effect)
assert_type(bit.STANDARD.troubles["a"].do, tuple[bit.Effect, ...])
assert_type(bit.STANDARD.characters["a"].when, bit.conditions.Condition | None)
assert_type(dtt.STANDARD.specials["a"].do[0], dtt.Effect)
assert_type(dtt.STANDARD.house_rules["a"].when, dtt.Condition | None)
assert_type(dtt.effects.Either((dtt.effects.Spend(1),)).either[0], dtt.Effect)
bit.arrange(bit.new_game(2, seed=1), locations={0: "a", "doc": "b"}, tiles={"doc": ["c"]})
"""

RULES = """
bully, haste = bit.Rule("bully", version=1), dtt.Rule("haste", version=1)

@bully.decides(bit.decisions.biff_target)
def target(state: bit.State, printed: str) -> str:
    return "george"

@bully.decides(bit.decisions.locks)
def locked(state: bit.State, die: bit.Die, printed: bool) -> bool:
    return printed or die.face is bit.Face.WILD

@bully.on(bit.events.LoveChecked)
def heal(state: bit.State, event: bit.events.LoveChecked) -> list[bit.Effect]:
    return [bit.effects.Photo(1)] if event.love >= 13 else []

@haste.before("outatime-advances")
def slower(state: dtt.State, seen: bttf.Seen) -> list[dtt.Effect] | None:
    return [dtt.effects.Change(-1)] if seen.amount > 2 else None

@haste.decides(dtt.decisions.outcome)
def won(state: dtt.State, printed: bool | None) -> bool | None:
    return state.round > 8 or printed

assert_type(bttf.load_rules(bully, "mine.toml"), bit.Ruleset)
assert_type(bttf.load_rules(haste), dtt.Ruleset)
assert_type(bit.decisions.biff_target(bit.new_game(2, seed=1)), str)
assert_type(dtt.decisions.outcome.printed(dtt.new_game(2, seed=1)), bool | None)
"""
WRONG_FUNCTIONS = [
    "bully.decides(bit.decisions.biff_target)(locked)",
    "bully.decides(bit.decisions.biff_target)(lambda state, printed: 3)",
    "bully.decides(bit.decisions.outcome)(won)",
    "bully.decides(dtt.decisions.outcome)",
    "bully.on(bit.events.DieRolled)(heal)",
    "bully.on('turn-end')(heal)",
    "bully.before('love-falls')(slower)",
    "haste.on('turn-end')(lambda state, seen: [bit.effects.Photo(1)])",
]

MIX_UPS = [
    "bttf.apply(bit.new_game(2, seed=1), dtt.Clear())",
    "bttf.apply(dtt.new_game(2, seed=1), bit.Roll())",
    "bttf.step(bit.new_game(2, seed=1), dtt.EndTurn())",
    "bttf.why_not(dtt.new_game(2, seed=1), bit.Rolled('wild'))",
    "bttf.actor(bit.new_game(2, seed=1), bttf.legal_actions(dtt.new_game(2, seed=1))[0])",
    "bit.new_game(2, seed=1, rules=dtt.STANDARD)",
    "bit.effects.Either((bit.effects.Love(1), dtt.effects.Spend(1)))",
]
HAND = (Path(__file__).parents[1] / "examples/hand.py").read_text("utf-8")


@pytest.fixture(scope="module")
def errors(tmp_path_factory):
    parts = {"generic": GENERIC, "mixed": "\n".join(MIX_UPS)}
    parts |= {"rules": RULES, "wrong": RULES + "\n".join(WRONG_FUNCTIONS)}
    programs = {name: IMPORTS + code for name, code in parts.items()}
    programs |= {"hand": HAND, "gap": HAND.replace(" | fx.Trade()", "")}
    return rejected(tmp_path_factory.mktemp("typing"), programs)


def test_a_loop_for_either_game_and_typed_rules_pass(errors):
    assert {at: text for at, text in errors.items() if at[0] not in ("mixed", "gap", "wrong")} == {}


def test_a_match_that_misses_an_effect_is_told_which(errors):
    (message,) = (message for (file, _), message in errors.items() if file == "gap")
    assert '"assert_never" has incompatible type "Trade"' in message


@pytest.mark.parametrize("code", MIX_UPS)
def test_mixing_the_games_is_rejected(errors, code):
    line = IMPORTS.count("\n") + MIX_UPS.index(code) + 1
    assert re.search("Cannot infer|incompatible type", errors.get(("mixed", line), "accepted"))


@pytest.mark.parametrize("code", WRONG_FUNCTIONS)
def test_a_rules_function_with_the_wrong_signature_is_rejected(errors, code):
    line = (IMPORTS + RULES).count("\n") + WRONG_FUNCTIONS.index(code) + 1
    assert re.search("(?i)cannot infer|incompatible", errors.get(("wrong", line), "accepted"))
