"""What a rules file for Dice Through Time may say, and the checks between its tables."""

import pathlib

from .._engine.abilities import Ability, Period
from .._engine.fields import Path
from .._formats.schema import Deck, Mistakes, Schema, check_effects, unknown
from ._actions import OWN, TOKEN
from ._rules.moving import places
from ._ruleset import Ruleset
from ._vocabulary import (
    ADJUSTABLE,
    MOMENTS,
    NO_YEAR,
    NOWHERE,
    PAYMENT_TAGS,
    RELATIONS,
    TAGS,
    TIMES,
    item_deck,
)
from .components import EventCard, ItemCard
from .conditions import Condition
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
            yield ("item",), f"{year} has {cards} Items, but a game may deal {most}"


def _check_board(rules: Ruleset) -> Mistakes:
    colors = [row.color for row in rules.years.values()]
    if not 0 < max(rules.player_counts, default=0) <= len(colors) <= 8:
        yield ("year",), "the board needs a year for each player, and at most 8"
        return
    for year, row in rules.years.items():
        path = ("year", str(year))
        if len(row.locations) != len(set(row.locations)) or len(row.locations) != rules.columns:
            yield (*path, "locations"), "every year needs as many locations, all different"
        if "anywhere" in row.locations:
            yield (*path, "locations"), "'anywhere' cannot be a location's id"
        if colors.count(row.color) > 1 or row.color in (OWN, TOKEN):
            yield (*path, "color"), f"the color {row.color!r} is taken"
        yield from unknown((*path, "start"), row.start, row.locations, f"is not in {year}")
        yield from unknown((*path, "biff"), row.biff, row.locations, f"is not in {year}")


def _check_card(rules: Ruleset, path: Path, card: EventCard | ItemCard) -> Mistakes:
    yield from unknown((*path, "year"), card.year, rules.years, NO_YEAR)
    if card.year in rules.years:
        row = rules.years[card.year].locations
        yield from unknown((*path, "location"), card.location, row, f"is not in {card.year}")
    if isinstance(card, ItemCard):
        yield from unknown((*path, "deck"), card.deck, rules.years, NO_YEAR)


def _check_ability(rules: Ruleset, path: Path, ability: Ability) -> Mistakes:
    if isinstance(ability.when, Condition):
        colors = [row.color for row in rules.years.values()]
        yield from unknown((*path, "if", "at"), ability.when.at, places(rules), NOWHERE)
        yield from unknown((*path, "if", "color"), ability.when.color, colors, "is no DeLorean")
    if len(ability.action) > 1 and PAYMENT_TAGS.keys() & ability.action:
        yield (*path, "action"), "a way of paying needs a limit of its own; write two rules"
    yield from check_effects(rules, (*path, "do"), ability.do, ability.partner is not None)


SCHEMA = Schema(
    ruleset=Ruleset,
    prefix="dtt.",
    folder=pathlib.Path(__file__).parent,
    condition=Condition,
    effects=EFFECTS,
    moments=tuple(MOMENTS),
    times=tuple(TIMES),
    tags=tuple(TAGS),
    relations=tuple(RELATIONS),
    periods=(Period.TURN, Period.ROUND, Period.GAME, Period.PLAYER),
    adjustable=tuple(ADJUSTABLE),
    decks={
        "location": Deck(),
        "event": Deck("year", otherwise=("event", "special")),
        "special": Deck(otherwise=("event",)),
        "item": Deck("deck"),
    },
    named_by_others={"location": ("location", "at", "locations", "start", "biff")},
    rows=("year", "locations"),
    check=_check,
)
