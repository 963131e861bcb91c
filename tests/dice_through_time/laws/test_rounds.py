import pytest

from bttf_rules import dice_through_time as dtt
from tests.dice_through_time.laws.staging import LATE_START, variants
from tests.laws.scenes import scenes

BRISK = {"end-turn": 100}


def before_the_roll(luck, rules, position):
    return {"phase": "roll"}


def with_few_dice(luck, rules, position):
    dice = {color: faces[: luck.below(2)] for color, faces in position["dice"].items()}
    return {"phase": "turn", "dice": dice, "outatime": 0}


@pytest.mark.clause(
    "dtt.round.steps", "dtt.round.pass-marker", "dtt.roll.together", "dtt.roll.which-dice"
)
def test_a_round_goes_through_its_steps(prove):
    prove(
        scenes(dtt, rules_file=LATE_START, steps=12, prefer=BRISK),
        variants(steps=12, prefer=BRISK),
    )


@pytest.mark.clause("dtt.reclaim.own", "dtt.reclaim.window")
def test_rippled_dice_are_taken_back_before_the_roll(prove):
    prove(scenes(dtt, tweak=before_the_roll, steps=6), variants(steps=8))


@pytest.mark.clause("dtt.turn.order", "dtt.turn.end")
def test_turns_go_clockwise_and_end_by_choice(prove):
    prove(
        scenes(dtt, tweak=with_few_dice, steps=6, prefer={"ripple": 30}),
        variants(steps=12, prefer=BRISK),
    )
