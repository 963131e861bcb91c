import pytest

from bttf_rules import back_in_time as bit
from tests.back_in_time.laws.staging import ENDING_TURNS, at_the_tracker, variants
from tests.laws.scenes import scenes


@pytest.mark.clause(
    "bit.turn.order",
    "bit.tracker.advance",
    "bit.tracker.column",
    "bit.movement.draw",
    "bit.love.check-twice",
    "bit.turn.refresh",
)
def test_turns_follow_the_tracker(prove):
    prove(
        scenes(bit, from_setup=True, steps=3),
        scenes(bit, prefer=ENDING_TURNS, steps=8),
        variants(prefer=ENDING_TURNS, tweak=at_the_tracker, steps=10),
    )


def with_one_tile(luck, rules, position):
    tiles = {who: held[:1] for who, held in position["tiles"].items()}
    return {"tiles": tiles, "exhausted": []}


@pytest.mark.clause("bit.turn.phases", "bit.action.phase", "bit.turn.end", "bit.turn.end-explicit")
def test_the_action_phase_lasts_until_it_is_ended(prove):
    prove(scenes(bit, tweak=with_one_tile, steps=8, prefer={"move": 20}), variants(steps=8))
