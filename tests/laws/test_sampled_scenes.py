"""Every law at once, on scenes from fixed seeds. This is what `lab.verify` does to house rules."""

import pytest
from hypothesis import settings

from bttf_rules._audit.audit import Audit
from bttf_rules._games import game_named
from tests.laws.claims import GAMES, check
from tests.laws.scenes import seeded_scenes


@pytest.mark.parametrize("game", GAMES.values())
@pytest.mark.parametrize("first", range(0, 12 * settings().max_examples, 50))
def test_every_law_holds(game, first):
    audit = Audit(game_named(game).laws())
    for scene in seeded_scenes(game, range(first, first + 50)):
        check(audit, scene)
    assert len({clause for clause, _ in audit.seen}) > len(audit.book.cases()) / 2
