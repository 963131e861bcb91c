import pytest

from bttf_rules import dice_through_time as dtt
from tests.dice_through_time.laws.staging import variants
from tests.laws.scenes import scenes

PREFER = {"reroll": 60, "remove-paradoxes": 60}


@pytest.mark.clause(
    "dtt.action.reroll", "dtt.action.reroll-own", "dtt.paradox.remove", "dtt.paradox.remove-last"
)
def test_lightning_rerolls_and_doc_brown_removes_tokens(prove):
    prove(scenes(dtt, prefer=PREFER, steps=10), variants(prefer=PREFER, steps=10))
