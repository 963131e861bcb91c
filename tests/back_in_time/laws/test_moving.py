import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from tests.back_in_time.laws.staging import ENDING_TURNS, file, triggering, variants
from tests.laws.scenes import scenes

WALKING = {"move": 60, "walk": 150, "end-turn": 20}


@pytest.mark.clause(
    "bit.move.tile",
    "bit.move.any-tile",
    "bit.move.step",
    "bit.move.at-least-one",
    "bit.move.forfeit",
)
def test_a_tile_gives_steps(prove):
    slow = file(rule={"slow": {"adjust": {"move-bonus": -3}}})
    prove(
        scenes(bit, prefer={"move": 100, "use-power": 60, "attempt": 10}, steps=4),
        scenes(bit, rules_file=slow, prefer=WALKING, steps=5),
        variants(prefer=WALKING, steps=8),
    )


@pytest.mark.clause("bit.escort.step", "bit.escort.who", "bit.escort.town-square")
def test_george_or_lorraine_may_come_along(prove):
    prove(scenes(bit, prefer=WALKING, steps=5), variants(prefer=WALKING, steps=5))


@pytest.mark.clause("bit.effect.steps")
def test_effects_give_and_take_steps(prove):
    changes = [{"steps": steps} for steps in (-1, 20, 20, 1, -3)]
    prove(
        triggering(*changes, prefer=WALKING, steps=2),
        triggering({"steps": 2}, on="turn-end", prefer=ENDING_TURNS, steps=2),
    )


def with_two_tiles(rule):
    tiles = {"short": {"move": 1, "dice": "love"}, "long": {"move": 4, "dice": "love"}}
    rules = bttf.load_rules(file(rule={"odd": rule}, tile=tiles))
    state = bit.new_game(["marty", "doc"], rules=rules, seed=1)
    return bit.arrange(state, phase="actions", trouble=None, tiles={"marty": list(tiles)})


@pytest.mark.illustrates("bit.move.at-least-one")
def test_a_move_is_refused_if_it_would_bring_on_a_ban_of_its_first_step():
    state = with_two_tiles({"if": {"steps": {"at-least": 3}}, "ban": "walk"})
    moves = [action for action in bttf.legal_actions(state) if isinstance(action, bit.Move)]
    assert moves == [bit.Move("short")]
    assert bttf.why_not(state, bit.Move("long")).clause == "bit.rule.ban"


@pytest.mark.illustrates("bit.move.tile")
def test_a_move_has_the_bonus_that_was_in_force_before_its_tile_was_spent():
    state = with_two_tiles({"if": {"ready-tiles": 2}, "adjust": {"move-bonus": 2}})
    assert bttf.apply(state, bit.Move("long")).steps_left == 6
