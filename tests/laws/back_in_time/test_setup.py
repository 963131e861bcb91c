import pytest

from bttf_rules import back_in_time as bit
from tests.laws.back_in_time.staging import variants
from tests.laws.scenes import scenes


@pytest.mark.clause(
    "bit.setup.players",
    "bit.setup.movers",
    "bit.setup.delorean",
    "bit.setup.love",
    "bit.setup.tracker",
    "bit.setup.piles",
    "bit.setup.opportunities",
    "bit.game.players",
)
def test_the_table_is_laid_out(prove):
    prove(scenes(bit, from_setup=True, steps=4), variants(from_setup=True, steps=5))
