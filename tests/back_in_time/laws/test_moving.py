import pytest

from bttf_rules import back_in_time as bit
from tests.back_in_time.laws.staging import file, variants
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
