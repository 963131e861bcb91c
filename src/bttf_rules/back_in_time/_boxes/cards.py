"""Other Movement, Opportunity and Trouble Cards, and other Power Tiles."""

from collections.abc import Callable

from ..._formats.strict import Entry
from ..._laws.luck import Luck
from ..._stand_ins import Box, amounts, is_made_up, made_up, put, redeal, shuffled
from .._vocabulary import GEORGE, LORRAINE, TOWN_SQUARE, Kind

_EXAMPLE_MOVEMENT = [{"move": "lorraine", "clockwise": 2}, {"biff": 2}]
"""The rulebook plays out such a card, so every box has one."""
_EXAMPLE_OPPORTUNITY = "scare-george-to-act"
"""The rulebook meets its cost with one Speed and one Knowledge, so that stays."""
_MOST_BIFFS = 20
"""That a card can hold. Only an owner's total asks for more than three."""
_KINDS = [kind.value for kind in Kind]


def biff_symbols(card: Entry) -> int:
    return amounts(card["do"], "biff")


def symbols(card: Entry) -> int:
    return len(card["cost"])


def love(card: Entry) -> int:
    return amounts(card["reward"], "love")


def free_costs(box: Box, table: str) -> list[Entry]:
    return made_up([card for id, card in box[table].items() if id != _EXAMPLE_OPPORTUNITY], "cost")


def vary(box: Box) -> None:
    _vary_movements(box, box.luck("movement"))
    _vary_opportunities(box, box.luck("opportunity"))
    _vary_troubles(box, box.luck("trouble"))
    _vary_tiles(box, box.luck("tile"))


def _vary_movements(box: Box, luck: Luck) -> None:
    cards = box.cards("movement")
    free = [card for card in made_up(cards, "do") if card["do"] != _EXAMPLE_MOVEMENT]
    total = box.total("biff-symbols", luck.between(20, 38))
    for card, biffs in redeal(luck, total, cards, free, biff_symbols, lambda _: (0, 3)):
        movers = luck.pick([[GEORGE], [LORRAINE], [GEORGE, LORRAINE]])
        lines = [_move(luck, str(who), box["board"]["ring"]) for who in movers]
        card["do"] = [*lines, {"biff": min(biffs, _MOST_BIFFS)}] if biffs else lines


def _move(luck: Luck, who: str, ring: list[str]) -> Entry:
    if luck.one_in(4):
        return {"place": who, "at": luck.pick(ring)}
    return {"move": who, luck.pick(["clockwise", "counter-clockwise"]): luck.pick([1, 1, 2, 2, 3])}


def _vary_opportunities(box: Box, luck: Luck) -> None:
    cards = box.cards("opportunity")
    total = box.total("opportunity-symbols", luck.between(38, 60))
    _vary_places_and_costs(box, luck, "opportunity", total, lambda _: (1, 4))

    def bounds(card: Entry) -> tuple[int, int]:
        return 0, (3 if {GEORGE, LORRAINE} & {*card.get("requires", ())} else 1)

    total = box.total("opportunity-love", luck.between(8, 26))
    for card, amount in redeal(luck, total, cards, made_up(cards, "reward"), love, bounds):
        others = [effect for effect in card["reward"] if "love" not in effect]
        card["reward"] = [*others, {"love": amount}] if amount else others


def _vary_troubles(box: Box, luck: Luck) -> None:
    """The card that the rulebook shows may be of any level. A swap keeps the piles' sizes."""
    free = made_up(box.cards("trouble"), "level")
    for card in free:
        if not is_made_up(card, "location"):
            other = luck.pick(one for one in free if abs(one["level"] - card["level"]) <= 1)
            card["level"], other["level"] = other["level"], card["level"]
    total = luck.between(34, 46)
    _vary_places_and_costs(box, luck, "trouble", total, lambda c: (c["level"], c["level"] + 1))


def _vary_places_and_costs(
    box: Box, luck: Luck, table: str, total: int, bounds: Callable[[Entry], tuple[int, int]]
) -> None:
    ring, cards = box["board"]["ring"], box.cards(table)
    for card in cards:
        put(card, "location", luck.pick(ring if card.get("requires") else [*ring, TOWN_SQUARE]))
    for card, cost in redeal(luck, total, cards, free_costs(box, table), symbols, bounds):
        card["cost"] = luck.take(_KINDS * 3, cost)


def _vary_tiles(box: Box, luck: Luck) -> None:
    """Most tiles move 3, as reviews say, and one at least moves the rulebook's 6."""
    tiles = box.cards("tile")
    stack = shuffled(luck, [tile for tile in made_up(tiles, "move") if "starter" not in tile])
    quick = luck.between(4, 16)
    for n, tile in enumerate(stack):
        tile["move"] = 6 if n == 0 else luck.between(4, 6) if n < quick else 3

    # Each character has one color twice, and no two have the same.
    starters = [tile for tile in made_up(tiles, "dice") if "starter" in tile and "dice" in tile]
    shown = [(tile["starter"], tile["dice"]) for tile in starters]
    seconds = [tile for n, tile in enumerate(starters) if shown[n] in shown[:n]]
    for tile, dice in zip(seconds, shuffled(luck, [t["dice"] for t in seconds]), strict=True):
        tile["dice"] = dice
