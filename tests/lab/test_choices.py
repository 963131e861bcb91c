"""An option never hurts, a ban never helps, and a penalty costs no more than a ban.

So few games show only gross misplay, so the harms are tripled. `choices.py` runs the full check.
"""

from concurrent.futures import ThreadPoolExecutor

import pytest

import bttf_rules as bttf
from bttf_rules import lab
from tests.lab.choices import Case, cases, compared, dtt

PAIRS = 12


def change(case, **how):
    with ThreadPoolExecutor(1) as one:
        return compared(case, PAIRS, 0, executor=one, **how)


@pytest.mark.parametrize("case", [*cases(12, seed=0, severity=3)])
def test_the_game_that_cannot_be_harder_is_not_won_less_often(case):
    assert change(case).is_right


def test_a_bot_that_takes_every_offer_is_found_out():
    def greedy(state):
        offers = [one for one in bttf.legal_actions(state) if isinstance(one, dtt.UseRule)]
        return offers[0] if offers else lab.default_bot(state)

    once = {"times": 1, "per": "turn"}
    offer = {"offer": "own-turn", "do": [{"outatime": 3}, {"einstein": 1}], "limit": once}
    assert change(Case(dtt, {"ours": offer}, {}, 3), bot=greedy).high < 0
