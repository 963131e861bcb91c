"""A reading must show the sign of an amount, how far each part reaches, and whom it serves."""

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from tests.shorthand import house

UP, DOWN = {"love": 1}, {"photo": -1}
RAISE, FADE = "raise the Love Meter by 1", "turn 1 photo section face down"
FIRST, TROUBLE = "the turn number is exactly 1", "Trouble is on the board"


def reading(game, **keys):
    rules = house(game, mine={"on": "turn-end", **keys})
    words = bttf.describe("mine", game.new_game(2, seed=1, rules=rules))
    return words.removeprefix("Mine: at the end of each turn, ").removesuffix(".")


@pytest.mark.parametrize(
    ("game", "do", "words"),
    [
        (bit, {"love": 0}, "raise the Love Meter by 0"),
        (bit, {"photo": 0}, "turn 0 photo sections face up"),
        (bit, {"either": [UP, DOWN]}, f"either {RAISE} or {FADE}"),
        (bit, {"try": [UP, DOWN]}, f"({RAISE}, then {FADE}) if that is possible"),
        (bit, [{"try": UP}, DOWN], f"({RAISE} if that is possible), then {FADE}"),
        (dtt, {"paradox": 0}, "add 0 Paradox tokens to a location of your choice"),
        (
            dtt,
            {"paradox": -1, "where": "here"},
            "for the active player, remove 1 Paradox token from your location",
        ),
    ],
)
def test_effects(game, do, words):
    assert reading(game, do=do) == words


@pytest.mark.parametrize(
    ("inner", "words"),
    [
        ({"turn": 1}, FIRST),
        ({"turn": 1, "trouble": True}, f"({FIRST} and {TROUBLE})"),
        ({"any": [{"turn": 1}, {"trouble": True}]}, f"({FIRST} or {TROUBLE})"),
    ],
)
def test_what_a_not_covers(inner, words):
    found = reading(bit, do=UP, **{"if": {"not": inner}})
    assert found == f"if it is not so that {words}, {RAISE}"


@pytest.mark.parametrize(
    ("game", "card", "words"),
    [
        (bit, "jennifer", "you may choose any other player and move that player up to 2 spaces"),
        (bit, "einstein", "if Biff is at most 1 space away"),
        (bit, "backpack", "the tile limit goes up by 2"),
        (bit, "sci-fi-magazine", "turn every Knowledge symbol of a roll into a Wild"),
        (bit, "strickland-looks-for-slackers", "Fight Biff is forbidden"),
        (bit, "detention", "using a character power and using an Item are forbidden"),
        (bit, "cold-feet", "rerolling is allowed at most once per attempt"),
        (bit, "biff-wants-his-homework", "when it is placed, resolve 1 Biff symbol"),
        (bit, "climb-the-tower-ledge", "roll 2 Courage and 1 Knowledge"),
        (dtt, "the-headline-changes", "remove 2 Paradox tokens, each from a location"),
    ],
)
def test_a_card_reads_as_a_player_would_say_it(game, card, words):
    assert words in bttf.describe(card, game.new_game(2, seed=1))
