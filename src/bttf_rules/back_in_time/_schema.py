"""What a rules file for Back in Time may say, and the checks between its tables."""

import pathlib

from .._engine.abilities import Ability, Period
from .._formats.schema import Deck, Mistakes, Schema, check_effects, unknown
from ._rules.powers import PRINTED
from ._ruleset import Ruleset
from ._vocabulary import (
    ADJUSTABLE,
    LANDMARKS,
    MOMENTS,
    RELATIONS,
    TAGS,
    TIMES,
    TOWN_SQUARE,
    TOWNSFOLK,
    Kind,
)
from .conditions import Condition
from .effects import EFFECTS

_NOWHERE = "is not on the board"


def _check(rules: Ruleset) -> Mistakes:
    if mistakes := list(_check_board(rules)):
        yield from mistakes
        return
    yield from _check_box(rules)
    places = (*rules.ring, TOWN_SQUARE)
    for path, entry in rules._tables():
        yield from unknown((*path, "location"), getattr(entry, "location", None), places, _NOWHERE)
        clause = getattr(entry, "clause", None)
        yield from unknown((*path, "clause"), clause, PRINTED, "is not a card's clause")
        if isinstance(entry, Ability) and isinstance(entry.when, Condition):
            yield from unknown((*path, "if", "at"), entry.when.at, places, _NOWHERE)
            who = entry.when.character
            yield from unknown((*path, "if", "character"), who, rules.characters, "is nobody")
        for key in ("do", "reward"):
            has_partner = key == "do" and bool(getattr(entry, "partner", None))
            yield from check_effects(rules, (*path, key), getattr(entry, key, ()), has_partner)


def _check_board(rules: Ruleset) -> Mistakes:
    board, ring = rules.board, rules.ring
    for location in dict.fromkeys(ring):
        if ring.count(location) > 1:
            yield ("board", "ring"), f"{location!r} is on the ring twice"
        if location in (TOWN_SQUARE, *LANDMARKS):
            yield ("board", "ring"), f"{location!r} cannot be a ring location's id"
    for who in TOWNSFOLK:
        yield from unknown(("board", who), getattr(board, who), ring, "is not on the ring")
    for link in board.square_links:
        yield from unknown(("board", "square-links"), link, ring, "is not on the ring")


def _check_box(rules: Ruleset) -> Mistakes:
    track, settings = rules.track, rules.settings
    for spot in dict.fromkeys(track.spots):
        yield from unknown(("track", "spots"), spot, (*rules.ring, TOWN_SQUARE), _NOWHERE)
    if track.driveway >= len(track.spots):
        yield ("track", "driveway"), f"the track's last spot is {len(track.spots) - 1}"
    yield from ((("die", kind), "is missing") for kind in Kind if kind not in rules.dice)
    if not rules.trackers or not settings.tracker_start:
        yield ("tracker",), "the Turn Tracker needs a side and a start"
        return
    sides: dict[int, str] = {}
    for side in rules.trackers.values():
        for players in side.players:
            if (other := sides.setdefault(players, side.id)) != side.id:
                clash = f"{players} players also have the side {other!r}"
                yield ("tracker", side.id, "players"), f'{clash}; try `replace = ["tracker"]`'
    for players in settings.tracker_start:
        if not rules.schedule(players):
            yield ("settings", "tracker-start"), f"{players} players would get no turn"
        if players > len(rules.characters):
            yield ("character",), f"{players} players need {players} characters"
    for tile in rules.tiles.values():
        yield from unknown(
            ("tile", tile.id, "starter"), tile.starter, rules.characters, "is nobody"
        )
    if "any" in rules.parts:
        yield ("part", "any"), "'any' cannot be a part's id"
    for character in filter(rules.characters.__contains__, LANDMARKS):
        yield ("character", character), f"{character!r} cannot be a character's id"


def _futile(rules: Ruleset) -> Mistakes:
    """:clause:`bit.game.town-square`"""
    never = "never enters Town Square, so this can never be met"
    for card in rules.opportunities.values():
        for who in card.requires if card.location == TOWN_SQUARE else ():
            yield ("opportunity", card.id, "requires"), f"{who.capitalize()} {never}"
    for path, entry in rules._tables():
        when = getattr(entry, "when", None)
        if isinstance(when, Condition) and (when.at, when.biff_within) == (TOWN_SQUARE, 0):
            yield (*path, "if"), f"Biff {never}"


SCHEMA = Schema(
    ruleset=Ruleset,
    prefix="bit.",
    folder=pathlib.Path(__file__).parent,
    condition=Condition,
    effects=EFFECTS,
    moments=tuple(MOMENTS),
    times=tuple(TIMES),
    tags=tuple(TAGS),
    relations=tuple(RELATIONS),
    periods=(Period.ATTEMPT, Period.TURN, Period.GAME, Period.PLAYER),
    adjustable=tuple(ADJUSTABLE),
    decks={
        "location": Deck(fixed=(TOWN_SQUARE,)),
        "tracker": Deck("players"),
        "part": Deck(),
        "tile": Deck("starter"),
        "item": Deck(),
        "movement": Deck(),
        "opportunity": Deck(),
        "trouble": Deck("level"),
    },
    named_by_others={
        "location": ("location", "at", "ring", "square-links", "spots", *TOWNSFOLK),
        "part": ("part",),
        "item": ("item",),
    },
    rows=("board", "ring"),
    check=_check,
    futile=_futile,
)
