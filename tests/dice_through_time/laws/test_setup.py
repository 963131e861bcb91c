import pytest

from bttf_rules import dice_through_time as dtt
from tests.dice_through_time.laws.staging import LATE_START, variants
from tests.laws.scenes import scenes


@pytest.mark.clause("dtt.setup.table", "dtt.setup.biff", "dtt.setup.items", "dtt.setup.players")
def test_the_table_is_laid_out(prove):
    prove(scenes(dtt, rules_file=LATE_START, steps=0), variants(steps=0))
