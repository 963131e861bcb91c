"""Loading house rules, and verifying them in the test's own process."""

from concurrent.futures import ThreadPoolExecutor

import bttf_rules as bttf
from bttf_rules import lab


def house(game, **rules):
    return bttf.load_rules({game.STANDARD.game: {"rule": rules}}, base=game.STANDARD)


def verify(rules, scenes=20):
    with ThreadPoolExecutor(1) as one:
        return lab.verify(rules, scenes=scenes, executor=one)
