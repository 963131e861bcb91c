"""Every law at once, on scenes from fixed seeds. This is what `lab.verify` does to house rules."""

import pytest

from bttf_rules._laws.audit import Audit, book_of
from tests.laws.claims import GAMES, check
from tests.laws.scenes import seeded_scenes


@pytest.mark.parametrize("game", GAMES.values())
@pytest.mark.parametrize("first", range(0, 250, 50))
def test_every_law_holds(game, first):
    audit = Audit(book_of(game))
    for scene in seeded_scenes(game, range(first, first + 50)):
        check(audit, scene)
    assert len({clause for clause, _ in audit.seen}) > len(audit.book.cases()) / 2
