"""What a rules file for Dice Through Time may say, and the checks between its tables."""

import pathlib

from .._engine.abilities import Ability
from .._engine.fields import Path
from .._engine.periods import Period
from .._formats.rule_checks import check_prices, conditions_of
from .._formats.schema import Deck, Mistakes, Schema, unknown
from .._text.phrases import fault, say
from ._actions import OWN, TOKEN
from ._rules.moving import places
from ._ruleset import Ruleset
from ._vocabulary import (
    ADJUSTABLE,
    ANY_FACE,
    CAUSES,
    DEEDS,
    EACH,
    EVENTS,
    MOMENTS,
    NO_YEAR,
    NOTICES,
    NOWHERE,
    PAID_FOR,
    PAYMENT_TAGS,
    RELATIONS,
    TAGS,
    TIMES,
    UPCOMING,
    Face,
    item_deck,
)
from .components import EventCard, ItemCard
from .conditions import Condition
from .decisions import Answers
from .effects import EFFECTS


def _check(rules: Ruleset) -> Mistakes:
    if mistakes := list(_check_board(rules)):
        yield from mistakes
        return
    for path, entry in rules._tables():
        if isinstance(entry, EventCard | ItemCard):
            yield from _check_card(rules, path, entry)
        elif isinstance(entry, Ability):
            yield from _check_ability(rules, path, entry)
    most = max(rules.settings.items_per_year.values(), default=0)
    for year in rules.years:
        if (cards := len(rules.decks[item_deck(year)])) < most:
            yield (
                ("item",),
                fault(
                    "{year} has {cards} Items, but a game may deal {most}",
                    year=year,
                    cards=cards,
                    most=most,
                ),
            )


def _check_board(rules: Ruleset) -> Mistakes:
    colors = [row.color for row in rules.years.values()]
    if not 0 < max(rules.player_counts, default=0) <= len(colors) <= 8:
        yield ("year",), fault("the board needs a year for each player, and at most 8")
        return
    for year, row in rules.years.items():
        path = ("year", str(year))
        if len(row.locations) != len(set(row.locations)) or len(row.locations) != rules.columns:
            yield (*path, "locations"), fault("every year needs as many locations, all different")
        if "anywhere" in row.locations:
            yield (*path, "locations"), fault("'anywhere' cannot be a location's id")
        if colors.count(row.color) > 1 or row.color in (OWN, TOKEN):
            yield (*path, "color"), fault("the color {color} is taken", color=repr(row.color))
        elsewhere = say("is not in {year}", year=year)
        yield from unknown((*path, "start"), row.start, row.locations, elsewhere)
        yield from unknown((*path, "biff"), row.biff, row.locations, elsewhere)


def _check_card(rules: Ruleset, path: Path, card: EventCard | ItemCard) -> Mistakes:
    yield from unknown((*path, "year"), card.year, rules.years, NO_YEAR)
    if card.year in rules.years:
        row = rules.years[card.year].locations
        elsewhere = say("is not in {year}", year=card.year)
        yield from unknown((*path, "location"), card.location, row, elsewhere)
    if isinstance(card, ItemCard):
        yield from unknown((*path, "deck"), card.deck, rules.years, NO_YEAR)


def _check_conditions(rules: Ruleset, path: Path, entry: object) -> Mistakes:
    colors = [row.color for row in rules.years.values()]
    for at, when in conditions_of(path, entry):
        assert isinstance(when, Condition)
        yield from unknown((*at, "at"), when.at, places(rules), NOWHERE)
        yield from unknown((*at, "color"), when.color, colors, say("is no DeLorean"))


def _check_ability(rules: Ruleset, path: Path, ability: Ability) -> Mistakes:
    if len(ability.action) > 1 and PAYMENT_TAGS.keys() & ability.action:
        yield (*path, "action"), fault("a way of paying needs a limit of its own; write two rules")
    if PAYMENT_TAGS.keys() & ability.must:
        yield (*path, "must"), fault("a way of paying is no action; `ban` the other ways instead")
    for icon in getattr(ability, "cost", ()):
        yield from unknown((*path, "cost"), icon, (*Face, ANY_FACE), say("is no icon"))
    if isinstance(answers := ability.decide, Answers):
        yield from check_prices((*path, "decide", "cost"), answers.cost, PAID_FOR, Face)
        for action in answers.wild or ():
            yield from unknown((*path, "decide", "wild"), action, PAID_FOR, say("has no cost"))
        for pile, look in (answers.draw or {}).items():
            if look.discard and pile != EVENTS and pile in rules.decks:
                cure = say("leave `discard` out, and the rest are shuffled back")
                at = (*path, "decide", "draw", pile, "discard")
                yield at, fault("{pile} has no discards; {cure}", pile=pile, cure=cure)


SCHEMA = Schema(
    ruleset=Ruleset,
    prefix="dtt.",
    folder=pathlib.Path(__file__).parent,
    condition=Condition,
    effects=EFFECTS,
    moments=(*MOMENTS, *NOTICES, *DEEDS),
    upcoming=tuple(UPCOMING),
    times=tuple(TIMES),
    tags=tuple(TAGS),
    relations=tuple(RELATIONS),
    periods=(Period.TURN, Period.ROUND, Period.GAME, Period.PLAYER),
    causes=(*CAUSES, *PAID_FOR),
    faces=tuple(Face),
    each=tuple(EACH),
    adjustable=tuple(ADJUSTABLE),
    decks={
        "location": Deck(),
        "event": Deck("year", otherwise=("event", "special")),
        "special": Deck(otherwise=("event",)),
        "item": Deck("deck"),
    },
    named_by_others={"location": ("location", "at", "locations", "start", "biff")},
    rows=("year", "locations"),
    indivisible=("paradox-added",),
    check=_check,
    check_conditions=_check_conditions,
)
