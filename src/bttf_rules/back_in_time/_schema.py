"""What a rules file for Back in Time may say, and the checks between its tables."""

import pathlib

from .._engine.fields import Path
from .._engine.periods import Period
from .._formats.rule_checks import check_prices, conditions_of
from .._formats.schema import Deck, Mistakes, Schema, unknown
from .._text.phrases import N_, fault, say
from ._rules.chasing import NAMED_TARGETS
from ._rules.powers import PRINTED
from ._rules.scoring import OWN
from ._ruleset import Ruleset
from ._vocabulary import (
    ADJUSTABLE,
    CAUSES,
    DEEDS,
    EACH,
    GEORGE,
    LANDMARKS,
    LORRAINE,
    MOMENTS,
    NOTICES,
    RELATIONS,
    TAGS,
    TIMES,
    TOWN_SQUARE,
    TOWNSFOLK,
    UPCOMING,
    Challenge,
    Face,
    Kind,
    Symbol,
)
from .conditions import Condition
from .decisions import Answers
from .effects import EFFECTS

_NOWHERE, _NOBODY = say("is not on the board"), say("is nobody")
_NO_CLAUSE = say("is not a card's clause")


def _check(rules: Ruleset) -> Mistakes:
    if mistakes := list(_check_board(rules)):
        yield from mistakes
        return
    yield from _check_box(rules)
    places = (*rules.ring, TOWN_SQUARE)
    for path, entry in rules._tables():
        yield from unknown((*path, "location"), getattr(entry, "location", None), places, _NOWHERE)
        clause = getattr(entry, "clause", None)
        yield from unknown((*path, "clause"), clause, PRINTED, _NO_CLAUSE)
        for who in getattr(entry, "requires", ()):
            yield from unknown((*path, "requires"), who, (*TOWNSFOLK, *rules.characters), _NOBODY)
        if isinstance(answers := getattr(entry, "decide", None), Answers):
            yield from _check_answers(rules, (*path, "decide"), answers)


def _check_conditions(rules: Ruleset, path: Path, entry: object) -> Mistakes:
    for at, when in conditions_of(path, entry):
        assert isinstance(when, Condition)
        yield from _check_condition(rules, at, when)


def _check_condition(rules: Ruleset, path: Path, when: Condition) -> Mistakes:
    places = (*rules.ring, TOWN_SQUARE)
    movers = (*TOWNSFOLK, "you", "delorean", *rules.characters)
    yield from unknown((*path, "at"), when.at, places, _NOWHERE)
    yield from unknown((*path, "character"), when.character, rules.characters, _NOBODY)
    yield from unknown((*path, "target"), when.target, rules._sites, say("is no part or card"))
    for who, where in (when.located or {}).items():
        yield from unknown((*path, "located"), who, movers, _NOBODY)
        yield from unknown((*path, "located", who), where, (*places, *movers), _NOWHERE)


def _check_answers(rules: Ruleset, path: Path, answers: Answers) -> Mistakes:
    others = (GEORGE, LORRAINE, *rules.characters, "delorean", *rules.ring, TOWN_SQUARE)
    targets = (*NAMED_TARGETS, *others)
    yield from unknown(
        (*path, "biff-target"), answers.biff_target, targets, say("cannot be chased")
    )
    for face, words in (answers.face_worth or {}).items():
        for word in words:
            yield from unknown(
                (*path, "face-worth", face), word, (*Symbol, OWN), say("is no symbol")
            )
    yield from check_prices((*path, "cost"), answers.cost, ("attempt", *Challenge), Kind)


def _check_board(rules: Ruleset) -> Mistakes:
    board, ring = rules.board, rules.ring
    for location in dict.fromkeys(ring):
        if ring.count(location) > 1:
            yield (
                ("board", "ring"),
                fault("{location} is on the ring twice", location=repr(location)),
            )
        if location in (TOWN_SQUARE, *LANDMARKS):
            yield (
                ("board", "ring"),
                fault("{location} cannot be a ring location's id", location=repr(location)),
            )
    for who in TOWNSFOLK:
        yield from unknown(("board", who), getattr(board, who), ring, say("is not on the ring"))
    for link in board.square_links:
        yield from unknown(("board", "square-links"), link, ring, say("is not on the ring"))


def _check_box(rules: Ruleset) -> Mistakes:
    track, settings = rules.track, rules.settings
    for spot in dict.fromkeys(track.spots):
        yield from unknown(("track", "spots"), spot, (*rules.ring, TOWN_SQUARE), _NOWHERE)
    if track.driveway >= len(track.spots):
        yield (
            ("track", "driveway"),
            fault("the track's last spot is {most}", most=len(track.spots) - 1),
        )
    yield from ((("die", kind), fault("is missing")) for kind in Kind if kind not in rules.dice)
    if not rules.trackers or not settings.tracker_start:
        yield ("tracker",), fault("the Turn Tracker needs a side and a start")
        return
    sides: dict[int, str] = {}
    for side in rules.trackers.values():
        for players in side.players:
            if (other := sides.setdefault(players, side.id)) != side.id:
                yield (
                    ("tracker", side.id, "players"),
                    fault(
                        '{players} players also have the side {other}; try `replace = ["tracker"]`',
                        players=players,
                        other=repr(other),
                    ),
                )
    for players in settings.tracker_start:
        if not rules.schedule(players):
            yield (
                ("settings", "tracker-start"),
                fault("{players} players would get no turn", players=players),
            )
        if players > len(rules.characters):
            yield (
                ("character",),
                fault("{players} players need {players} characters", players=players),
            )
    for tile in rules.tiles.values():
        yield from unknown(("tile", tile.id, "starter"), tile.starter, rules.characters, _NOBODY)
    if "any" in rules.parts:
        yield ("part", "any"), fault("'any' cannot be a part's id")
    for character in filter(rules.characters.__contains__, LANDMARKS):
        yield (
            ("character", character),
            fault("{character} cannot be a character's id", character=repr(character)),
        )


def _futile(rules: Ruleset) -> Mistakes:
    """:clause:`bit.game.town-square`"""
    never = N_("{who} never enters Town Square, so this can never be met")
    for card in rules.opportunities.values():
        for who in card.requires if card.location == TOWN_SQUARE else ():
            if who in TOWNSFOLK:
                yield ("opportunity", card.id, "requires"), fault(never, who=who.capitalize())
    for path, entry in rules._tables():
        when = getattr(entry, "when", None)
        if isinstance(when, Condition) and (when.at, when.biff_within) == (TOWN_SQUARE, 0):
            yield (*path, "if"), fault(never, who="Biff")


SCHEMA = Schema(
    ruleset=Ruleset,
    prefix="bit.",
    folder=pathlib.Path(__file__).parent,
    condition=Condition,
    effects=EFFECTS,
    moments=(*MOMENTS, *NOTICES, *DEEDS),
    upcoming=tuple(UPCOMING),
    times=tuple(TIMES),
    tags=tuple(TAGS),
    relations=tuple(RELATIONS),
    periods=(Period.ATTEMPT, Period.TURN, Period.GAME, Period.PLAYER),
    causes=(*CAUSES, *Challenge),
    faces=tuple(Face),
    each=tuple(EACH),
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
    check_conditions=_check_conditions,
    futile=_futile,
)
