"""The games under contract. A game joins by adding one `Game` to `GAMES`."""

from collections import Counter
from collections.abc import Callable
from types import ModuleType

from attrs import frozen

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt


@frozen(eq=False)
class Game:
    module: ModuleType
    prefix: str
    """How the ids of its clauses begin."""
    variants: list[dict]
    """The arguments of `new_game` to try at each player count."""
    house_rules: dict
    cards: list[str]
    """The ruleset's tables that `describe` can read out."""
    in_play: Callable
    """The cards of a state that are in neither a pile nor its discards."""
    miscounts: Callable
    """What is wrong with the number of a state's other pieces."""
    crowd: Callable
    """A state rearranged to offer as many actions as possible."""
    dealt: Callable = lambda state, pile: len(state.rules.decks[pile])
    """How many of a pile's cards take part in the game."""

    @property
    def name(self):
        return self.module.STANDARD.game


def bit_in_play(state):
    tiles = [tile.id for player in state.players for tile in player.tiles]
    drawn = [tile for tile in tiles if state.rules.tiles[tile].starter is None]
    return [*drawn, *state.opportunities, *filter(None, [state.trouble])]


def bit_miscounts(state):
    rules = state.rules
    held = [thing.id for player in state.players for thing in player.tiles + player.items]
    dice = Counter(die.kind for die in state.attempt.dice) if state.attempt else {}
    yield from (thing for thing, n in Counter([*held, *state.parts]).items() if n > 1)
    yield from (part for part in state.parts if part not in rules.parts)
    yield from (kind for kind, n in dice.items() if n > state.settings.dice_per_color)
    if not 0 <= state.knockdown_tokens <= rules.settings.knockdown_tokens * state.biff_down:
        yield "knockdown tokens"
    if not 0 <= state.photo <= rules.settings.photo_sections:
        yield "photo sections"


def bit_crowd(state):
    """Everyone and everything is in one place, and every tile and Item is in a hand."""
    rules, seats = state.rules, range(len(state.players))
    tiles = [tile.id for tile in rules.tiles.values() if tile.starter is None]
    here = "clock-tower"
    return bit.arrange(
        state,
        phase="actions",
        george=here,
        lorraine=here,
        biff=here,
        biff_down=True,
        trouble=None,
        locations=dict.fromkeys(seats, here),
        tiles={seat: tiles[seat :: len(seats)] for seat in seats},
        items={state.active: list(rules.items)},
        exhausted=[],
    )


def dtt_in_play(state):
    items = [item for player in state.players for item in player.items]
    events = [*(card.id for card in state.event_cards), *state.specials, *state.set_aside]
    return [*events, *items, *state.returned, *state.einstein, *state.einstein_spent]


def dtt_miscounts(state):
    rules = state.rules
    for seat, player in enumerate(state.players):
        if len(player.dice) + sum(die.owner == seat for die in state.ripples) > rules.settings.dice:
            yield f"{player.color} dice"
    if [biff.year for biff in state.biffs] != list(rules.years):
        yield "Biffs"
    if not len(set(state.paradoxes)) == len(state.paradoxes) <= rules.settings.paradox_tokens:
        yield "Paradox tokens"


def dtt_dealt(state, pile):
    if pile.startswith("item-deck"):
        return state.rules.settings.items_per_year[state.difficulty]
    return len(state.rules.decks[pile])


def dtt_crowd(state):
    """The Events and tokens are out, and all the other players' dice are within reach.

    At odd player counts there is an Item to return here, in place of a stack to clear.
    """
    rules, faces, years = state.rules, list(dtt.Face), list(state.rules.years)
    others = [seat for seat in range(len(state.players)) if seat != state.active]
    cleared = [rules.home("hoverboard")] if len(state.players) % 2 else []
    return dtt.arrange(
        state,
        phase="turn",
        outatime=0,
        paradoxes=rules.spaces,
        event_cards=[card for card in rules.events if rules.home(card) not in cleared],
        items=dict.fromkeys(others, ()) | {state.active: ["hoverboard"]},
        specials=[],
        einstein=rules.decks["einstein-tokens"],
        biffs=[(year, 0) for year in years],
        spaces={state.active: (years[-1], 2)},
        dice={state.active: ["arrow", "doc", "flux", "lightning"]} | dict.fromkeys(others, ()),
        ripples=[
            (seat, faces[(seat + n) % len(faces)], (year, 2))
            for seat in others
            for n, year in enumerate(years)
        ],
    )


BIT = Game(
    module=bit,
    prefix="bit.",
    variants=[{}],
    house_rules={
        "heart-heals": {"on": "love-check", "if": {"love": "heart-zone"}, "do": [{"photo": 1}]},
        "one-reroll": {"action": "reroll", "limit": {"times": 1, "per": "attempt"}},
        "pacifists": {"ban": "fight-biff"},
        "deep-pockets": {"set": {"tile-limit": 10, "love-start": 6, "powers-mid-roll": True}},
        "swap": {
            "offer": "own-turn",
            "with": {"player": "any"},
            "do": [{"trade": "tiles"}],
            "limit": {"times": 1, "per": "turn"},
        },
    },
    cards=["characters", "tiles", "items", "parts", "movements", "opportunities", "troubles"],
    in_play=bit_in_play,
    miscounts=bit_miscounts,
    crowd=bit_crowd,
)

DTT = Game(
    module=dtt,
    prefix="dtt.",
    variants=[{"difficulty": str(difficulty)} for difficulty in dtt.Difficulty],
    house_rules={
        "solo": {"set": {"events-per-round": {"1": 2}, "mixed-pairs": False}},
        "one-fusion": {"action": "fusion", "limit": {"times": 1, "per": "turn"}},
        "no-driving": {"ban": "drive"},
        "breather": {"on": "cleared", "do": [{"outatime": -1}]},
        "trade": {
            "offer": "own-turn",
            "with": {"player": "same-column"},
            "do": [{"trade": "items"}],
            "limit": {"times": 1, "per": "turn"},
        },
    },
    cards=["events", "specials", "items"],
    in_play=dtt_in_play,
    miscounts=dtt_miscounts,
    crowd=dtt_crowd,
    dealt=dtt_dealt,
)

GAMES = [BIT, DTT]


def with_house_rules(game):
    return bttf.load_rules({game.name: {"rule": game.house_rules}}, base=game.module.STANDARD)
