import pytest

from bttf_rules import back_in_time as bit
from tests.back_in_time.laws.staging import file, offering, variants
from tests.laws.scenes import scenes


def with_empty_piles(luck, rules, position):
    out = {*position["opportunities"], *(t for held in position["tiles"].values() for t in held)}
    return {
        "discards": {pile: [c for c in deck if c not in out] for pile, deck in rules.decks.items()}
    }


@pytest.mark.clause("bit.game.components", "bit.game.board")
def test_everything_has_its_place(prove):
    prove(scenes(bit, steps=12, prefer={"move": 40}), variants(steps=15))


@pytest.mark.clause("bit.game.town-square")
def test_george_lorraine_and_biff_keep_to_the_ring(prove):
    pushes = [{"push": who, "up-to": 1} for who in ("george", "lorraine", "biff")]
    prove(offering(*pushes), variants(steps=15))


@pytest.mark.clause("bit.game.piles", "bit.game.reshuffle")
def test_cards_come_from_their_piles(prove):
    draws = ({"movement": 2}, {"trouble": 1}, {"remove": "opportunity"}, {"tiles": 2})
    no_movement = {"replace": ["movement"], "movement": {}}
    prove(offering(*draws, tweak=with_empty_piles, tables=no_movement), variants(steps=6))


@pytest.mark.clause("bit.dice.faces", "bit.game.choices")
def test_dice_and_choices_are_answered_first(prove):
    die = {"color": "pink", "faces": ["single", "wild", "wild"]}
    no_biff = file(die={"love": die})
    prove(scenes(bit, rules_file=no_biff, steps=6), variants(steps=6))
