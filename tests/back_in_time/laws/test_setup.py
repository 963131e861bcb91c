import pytest

from bttf_rules import back_in_time as bit
from tests.back_in_time.laws.staging import file, variants
from tests.laws.scenes import scenes

EARLY = {"on": "game-start", "do": [{"love": 1}, {"delorean": 1}]}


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
    under_way = file(settings={"opportunities": 0}, rule={"early": EARLY})
    prove(
        scenes(bit, from_setup=True, steps=4),
        scenes(bit, rules_file=under_way, from_setup=True, steps=0),
        variants(from_setup=True, steps=5),
    )
