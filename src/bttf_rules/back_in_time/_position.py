"""A position of Back in Time as a whole: where everything is, and whether it can be."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from .._engine.arranging import has_its_piles, miscounted, out_of_range, unknown_values
from .._engine.scoreboard import shared_layout
from .._text.phrases import Worded, fault
from ._state import Table
from ._unfinished import unfinished_mistakes
from ._vocabulary import OPPORTUNITY, TILES, TOWN_SQUARE, TOWNSFOLK, TROUBLE


def layout(table: Table) -> dict[str, object]:
    players = table.players
    numbers = ("turn", "biff_down", "knockdown_tokens", "love", "photo", "delorean", "trouble")
    has_older = table.rules.settings.trouble_limit > 1
    return {
        **{name: getattr(table, name) for name in (*TOWNSFOLK, *numbers)},
        "active": table.player.character,
        "parts": list(table.parts),
        "opportunities": list(table.opportunities),
        "locations": {player.id: player.location for player in players},
        "tiles": {player.id: [held.id for held in player.tiles] for player in players},
        "items": {player.id: [held.id for held in player.items] for player in players},
        "exhausted": sorted(h.id for p in players for h in p.tiles + p.items if not h.ready),
        "power_used": table.player.power_used,
        "discards": {pile.id: list(pile.discards) for pile in table.piles},
        **({"older_trouble": list(table.older_trouble)} if has_older else {}),
        **shared_layout(table),
    }


def out_of_piles(table: Table) -> dict[str, list[str]]:
    """The cards and tiles that are on the board or in hands, by the pile they came from."""
    rules = table.rules
    held = [tile.id for player in table.players for tile in player.tiles]
    out = {
        OPPORTUNITY: list(table.opportunities),
        TILES: [tile for tile in held if tile in rules.decks[TILES]],
    }
    for card in filter(rules.troubles.__contains__, table.troubles):
        out.setdefault(TROUBLE[rules.troubles[card].level], []).append(card)
    return out


def mistakes(table: Table) -> Iterator[Worded]:
    is_sound = has_its_piles(table)
    for mistake in chain(_in_players(table), _in_names(table)):
        is_sound = False
        yield mistake
    yield from _in_numbers(table)
    yield from miscounted(table, out_of_piles(table))
    if is_sound:  # These checks look things up by name and by seat.
        yield from unfinished_mistakes(table)


def _in_players(table: Table) -> Iterator[Worded]:
    rules, players = table.rules, table.players
    yield from unknown_values("the number of players", [len(players)], rules.player_counts)
    yield from out_of_range("active", table.active, 0, len(players) - 1)
    for player in players:
        yield from unknown_values("character", [player.character], rules.characters)
        yield from unknown_values("location", [player.location], (*rules.ring, TOWN_SQUARE))
        yield from unknown_values("tiles", [held.id for held in player.tiles], rules.tiles)
        yield from unknown_values("items", [held.id for held in player.items], rules.items)
        for held in player.items:
            if held.id in rules._passive_items and not held.ready:
                yield fault("{held} is never exhausted", held=repr(held.id))
    things = [held.id for player in players for held in player.tiles + player.items]
    for card, copies in Counter([*things, *table.parts, *(p.id for p in players)]).items():
        if copies > 1:
            yield fault("{card} is in two places at once", card=repr(card))


def _in_names(table: Table) -> Iterator[Worded]:
    rules = table.rules
    for who in TOWNSFOLK:
        yield from unknown_values(who, [getattr(table, who)], rules.ring)
    yield from unknown_values("parts", table.parts, rules.parts)
    yield from unknown_values("opportunities", table.opportunities, rules.opportunities)
    yield from unknown_values("trouble", table.troubles, rules.troubles)
    if table.older_trouble and not table.trouble:
        yield fault("there is `older_trouble`, but no newest `trouble`")


def _in_numbers(table: Table) -> Iterator[Worded]:
    rules, settings, over = table.rules, table.rules.settings, table.outcome is not None
    tokens = settings.knockdown_tokens if table.biff_down else 0
    if len(table.players) in rules.player_counts:
        turns = len(rules.schedule(len(table.players)))
        yield from out_of_range("turn", table.turn, 1, turns + over)
    yield from out_of_range("love", table.love, settings.love_min, settings.love_max)
    yield from out_of_range("photo", table.photo, 0 if over else 1, settings.photo_sections)
    yield from out_of_range("knockdown_tokens", table.knockdown_tokens, 0, tokens)
    yield from out_of_range("delorean", table.delorean, 0, len(rules.track.spots) - 1)
    yield from out_of_range("steps_left", table.steps_left, 0, 40)
    cards = len(table.opportunities)
    yield from out_of_range("the number of opportunities", cards, 0, settings.opportunities)
    cards = len(table.troubles)
    yield from out_of_range("the number of Trouble Cards", cards, 0, settings.trouble_limit)
    if table.delorean > rules.track.driveway and len(table.parts) < len(rules.parts):
        yield fault(
            "the DeLorean is past the driveway, but a part is missing [bit.delorean.driveway]"
        )
