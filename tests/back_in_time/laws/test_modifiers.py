import pytest

from bttf_rules import back_in_time as bit
from tests.back_in_time.laws.staging import (
    ATTEMPTING,
    at_the_car,
    dice,
    file,
    triggering,
    variants,
    with_the_townsfolk,
)
from tests.laws.scenes import scenes

WILDS = {
    **{f"own-{k}": {"move": 1, "modifier": "to-wild", "symbol": str(k)} for k in bit.Kind},
    **{f"own-double-{n}": {"move": 1, "modifier": "double-wild"} for n in range(2)},
}
REROLLS = {f"own-reroll-{n}": {"move": 1, "modifier": "reroll-all"} for n in range(3)}
PAIRS = {f"own-pair-{k}": {"move": 1, "dice": [str(k)] * 2} for k in bit.Kind}
ITEMS = ["sci-fi-magazine", "skateboard", "georges-notebook"]


def holding(modifiers, faces, **tables):
    """Rolls of these faces, with the modifiers dealt among players who are mostly together."""

    def dealt(luck, rules, position):
        tiles, items = ({who: [] for who in position["locations"]} for _ in range(2))
        tiles[position["active"]] += PAIRS
        for hands, cards in ((tiles, modifiers), (items, ITEMS)):
            for card in cards:
                hands[luck.pick(hands)].append(card)
        hands = {"tiles": tiles, "items": items, "exhausted": [], "discards": {}, "trouble": None}
        return with_the_townsfolk(luck, rules, position) | hands

    rules_file = file(tile=modifiers | PAIRS, die=dice(*faces), **tables)
    prefer = {"attempt": 500, "roll": 60, "modify": 60, "reroll": 15, "resolve": 1}
    return scenes(bit, rules_file=rules_file, tweak=dealt, prefer=prefer, steps=12)


@pytest.mark.clause(
    "bit.modify.use",
    "bit.modify.order",
    "bit.modify.to-wild",
    "bit.modify.matching",
    "bit.modify.all-to-wild",
    "bit.modify.double-wild",
    "bit.modify.double-any-wild",
    "bit.item.sci-fi-magazine",
    "bit.assist.modify",
    "bit.assist.items",
)
def test_modifiers_make_wilds(prove):
    prove(holding(WILDS, ["single", "double", "wild", "biff"]), variants(steps=12))


@pytest.mark.clause("bit.modify.once")
def test_a_modifier_works_once_a_turn(prove):
    prove(holding(WILDS, ["single", "wild"]), variants(prefer=ATTEMPTING, steps=6))


@pytest.mark.clause(
    "bit.modify.reroll-all", "bit.modify.reroll-all-choice", "bit.modify.second-reroll-all"
)
def test_reroll_all_rolls_biff_dice_again(prove):
    faces = ["biff", "biff", "single"]
    prove(
        holding(REROLLS, faces),
        holding(REROLLS, faces, settings={"second-reroll-all": True}),
        triggering({"reroll-biffs": True}, on="first-roll", tweak=at_the_car, steps=5),
        variants(steps=8),
    )
