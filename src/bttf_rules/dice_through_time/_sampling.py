"""Random setups, positions and rules files for Dice Through Time."""

from .._engine.fields import to_data
from .._laws.book import Keywords
from .._laws.luck import Luck
from .._laws.random_rules import (
    COUNTERS,
    Makings,
    bounds,
    effect,
    every_effect,
    house_rule,
    keeping,
    one_of,
    prices,
    shared_answers,
)
from . import STANDARD, Difficulty, Face, Ruleset, Space, State
from ._schema import SCHEMA
from ._starting import cast
from ._vocabulary import EVENTS, PAID_FOR, PAYMENT_TAGS, Where

WEIGHTS = {"clear": 60, "return-item": 60, "move-biff": 20, "use-rule": 20}
WEIGHTS |= {"end-turn": 5, "ripple": 5}
STALLING, CORNERING = {"reroll": 1}, {"reroll": 30}
CLOSING: tuple[str, ...] = ("end-turn", "finish-reclaiming")


def setup(luck: Luck, rules: Ruleset) -> Keywords:
    players = luck.take(cast(rules), luck.pick(rules.player_counts))
    difficulty = str(luck.pick(Difficulty))
    return {"players": players, "first_player": luck.below(len(players)), "difficulty": difficulty}


def position(luck: Luck, state: State) -> Keywords:
    """Any legal layout, with DeLoreans, Events and rippled dice often gathered in one column."""
    rules, settings = state.rules, state.rules.settings
    colors = [player.color for player in state.players]
    active, carried = luck.pick(colors), _items(luck, state)
    homes = [rules.home(item) for item in carried["items"][active]]
    busy = luck.pick(homes if homes and luck.one_in(2) else rules.spaces)

    def somewhere() -> Space:
        column = [space for space in rules.spaces if space.column == busy.column]
        return luck.pick(luck.pick([[busy], column, rules.spaces, rules.spaces]))

    here = [card for card in rules.events if rules.home(card) == busy]
    elsewhere = [card for card in rules.events if card not in here]
    events = luck.some(here, luck.pick([1, 3, 0])) + luck.some(elsewhere, luck.pick([3, 12, 0]))
    specials = luck.some((card.id for card in rules.specials.values() if card.is_lasting), 2)
    marked = dict.fromkeys([*map(rules.home, events), luck.pick(rules.spaces)])
    free = [card for card in rules.decks["event-deck"] if card not in (*events, *specials)]
    dice, ripples = {}, []
    for color in colors:
        faces = [str(luck.pick(rules.die.faces)) for _ in range(settings.dice - luck.one_in(4))]
        ripples += [
            (color, face, tuple(somewhere())) for face in luck.take(faces, luck.pick([0, 0, 1, 2]))
        ]
        dice[color] = faces
    return {
        "phase": luck.pick(["turn"] * 5 + ["events", "outatime", "roll"]),
        "active": active,
        "first_player": luck.pick(colors),
        "round": luck.between(1, 12),
        "outatime": luck.near(0, settings.game_over - 1, 1, settings.game_over - 2),
        "spaces": {color: tuple(busy if color == active else somewhere()) for color in colors},
        "biffs": [tuple(busy if luck.one_in(4) else luck.pick(rules.spaces))],
        "event_cards": events,
        "specials": specials,
        "paradoxes": [tuple(at) for at in luck.some(marked, min(6, settings.paradox_tokens))],
        "dice": dice,
        "ripples": ripples,
        "einstein": luck.some(rules.decks["einstein-tokens"], 4),
        "discards": free[luck.below(6) :] if luck.one_in(4) else [],
        **carried,
    }


def consistent(position: Keywords) -> Keywords:
    """Nobody has dice in hand just before the roll."""
    return {key: v for key, v in position.items() if key != "dice" or position["phase"] != "roll"}


def in_force(rules: Ruleset, position: Keywords, card: str | None) -> Keywords:
    """What must change in a position to put a lasting Special Event in force."""
    return {"specials": [card], "discards": []} if card else {}


def _items(luck: Luck, state: State) -> Keywords:
    """What is carried and what is returned, a quarter of the time with the decks run out."""
    rules, settings = state.rules, state.rules.settings
    dealt, is_late = settings.items_per_year[state.difficulty], luck.one_in(4)
    found = [
        item
        for year in rules.years
        for item in luck.take(
            list(rules.decks[f"item-deck-{year}"]), dealt if is_late else luck.below(dealt + 1)
        )
    ]
    most = min(settings.item_limit, 1) if is_late else settings.item_limit
    items = {player.color: luck.take(found, luck.between(0, most)) for player in state.players}
    is_won = len(found) == dealt * len(rules.years)
    return {"items": items, "returned": found[1:] if is_won else found}


_SMALL, _SIGNED = one_of(1, 2), one_of(1, -1, 2, -2, 5, -5)
_MOVER, _YEAR = one_of("you", "biff", "partner"), one_of(*STANDARD.years)
_MAKERS = [
    effect(outatime=_SIGNED),
    effect(events=_SMALL),
    effect(discard_event=_SMALL),
    effect(paradox=_SIGNED, where=one_of(*map(str, Where))),
    effect(einstein=one_of(1, -1, 2, -2)),
    effect(item=_SMALL),
    effect(shift_biff=_SIGNED),
    effect(shift_biff=_SIGNED, year=_YEAR),
    effect(place=_MOVER, year=_YEAR),
    effect(place=_MOVER, at=one_of("anywhere", "clock-tower", "saloon")),
    effect(place=_MOVER, year=_YEAR, at=one_of("anywhere", "clock-tower", "saloon")),
    effect(spend=one_of(1, 2, 5)),
    effect(trade="items"),
    effect(trade="items", only=one_of("give", "take", "swap")),
    effect(spend=1, face=one_of("doc", "wrench")),
    effect(shift_biff=one_of(1, 2, -1), toward=one_of("event", "paradox", "delorean")),
]
_EFFECTS = every_effect(SCHEMA, _MAKERS)
_TESTS = {
    "outatime": bounds(0, 10),
    "round": bounds(1, 10),
    "players": bounds(2, 4),
    "covered": bounds(0, 6),
    "paradoxes": bounds(0, 3),
    "einstein": bounds(0, 3),
    "returned": bounds(0, 8),
    "items": bounds(0, 2),
    "dice": bounds(0, 4),
    "year": one_of(1955, {"at-most": 1955}, {"at-least": 1985}),
    "color": one_of("brown", "blue"),
    "at": one_of("clock-tower"),
    **dict.fromkeys(
        ("biff-here", "paradox-here", "home-year", "first-player"), one_of(True, False)
    ),
    **dict.fromkeys(("spaces-left", "events", "to-return"), bounds(0, 8)),
    **dict.fromkeys(("events-here", "others-here", "ripples", "alike"), bounds(0, 2)),
    "showing": one_of({"doc": 0}, {"wrench": {"at-least": 1}}),
    "difficulty": one_of("standard", "hard"),
}
_ANSWERS = shared_answers(STANDARD.decks) | {
    "draw": lambda luck: {
        (pile := luck.pick(STANDARD.decks)): {
            "cards": luck.between(2, 3),
            "discard": pile == EVENTS and luck.one_in(2),
        }
    },
    "cost": prices(PAID_FOR, ("flux", "doc")),
    "wild": lambda luck: {luck.pick(PAID_FOR): luck.pick([[], ["wrench", "doc"], ["arrow"]])},
    "ripple-reach": one_of({"years": 1}, {"years": {"at-most": 0}}, {"columns": 2}),
}
_MAKINGS = Makings(
    SCHEMA,
    _EFFECTS,
    _TESTS,
    _ANSWERS,
    small_numbers=("items", "others-here", "events-here"),
    needed=("end-turn",),
    duties=[tag for tag in SCHEMA.tags if tag not in PAYMENT_TAGS],
    offering=one_of({}, {}, {"cost": "any"}, {"cost": ["doc", "any"]}),
)
_SETTINGS: dict[str, tuple[object, ...]] = {
    "events-per-round": ({"1": 2, "2": 0, "3": 9, "4": 4},),
    "items-per-year": ({"beginner": 1},),
    "dice": (2, 5),
    "item-limit": (0, 1, 3),
    "item-rewind": (0, 2),
    "item-einsteins": (0, 2),
    "encounter-penalty": (0, 1, 3),
    "paradox-tokens": (0, 2),
    "paradoxes-removed": (1, 3),
    "game-over": (5, 40),
    "one-by-one": (True,),
}


def rules_file(luck: Luck) -> Keywords:
    """Other options, numbers, boards and decks, and some house rules."""
    settings = {key: luck.pick(_SETTINGS[key]) for key in luck.some(_SETTINGS, 4)}
    settings |= {"mixed-pairs": not luck.one_in(2), "penalty-per-delorean": luck.one_in(2)}
    made = [house_rule(luck, _MAKINGS) for _ in range(luck.below(5))]
    rules = {f"rule-{n}": rule for n, rule in enumerate(made)}
    section: Keywords = {"rule": rules | {"numbers": {"set": settings, "counter": COUNTERS}}}
    if luck.one_in(3):
        section |= _another_board(luck)
    if luck.one_in(3):
        section |= {"replace": ["event", "special"], **_tiny_decks(luck)}
    return section


def _another_board(luck: Luck) -> Keywords:
    """Rows in another order, and perhaps longer, so that every card keeps a place."""
    extra = [f"street-{n}" for n in range(luck.below(3))]
    years = {}
    for year, row in to_data(STANDARD)["year"].items():
        places = row["locations"] + extra
        years[year] = row | {"locations": luck.take(places, len(places))}
    return {"year": years, "location": {place: {"replaces": False} for place in extra}}


def _tiny_decks(luck: Luck) -> Keywords:
    box = to_data(STANDARD)
    events = keeping(luck, box["event"], 1, 8)
    events[luck.pick(events)]["icons"] = [str(face) for face in luck.take(list(Face), 3)]
    return {
        "event": events,
        "special": keeping(luck, box["special"], 0, 4),
        "einstein": {"tokens": {str(face): 1 for face in luck.some(Face, 2)}},
    }
