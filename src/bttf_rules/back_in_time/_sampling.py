"""Random setups, positions and rules files for Back in Time."""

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
from . import STANDARD, Challenge, Icon, Ruleset, State
from ._schema import SCHEMA
from ._starting import cast

WEIGHTS = {"attempt": 40, "modify": 30, "add-dice": 20, "use-rule": 20, "move": 6, "end-turn": 4}
STALLING, CORNERING = {"reroll": 1}, {"reroll": 30, "roll": 30}
CLOSING: tuple[str, ...] = ("end-turn", "resolve", "roll")
_NEEDED = (*CLOSING, "discard")


def setup(luck: Luck, rules: Ruleset) -> Keywords:
    players = luck.take(sorted(cast(rules)), luck.pick(rules.player_counts))
    return {"players": players, "first_player": luck.below(len(players))}


def position(luck: Luck, state: State) -> Keywords:
    """Any legal layout, with people and cards often gathered where there is something to do."""
    rules, settings = state.rules, state.rules.settings
    seated = [player.character for player in state.players]
    layout = _board(luck, state)
    things = [
        rules.track.spots[layout["delorean"]],
        *(part.location for part in rules.parts.values() if part.id not in layout["parts"]),
        *(rules.opportunities[card].location for card in layout["opportunities"]),
        *([rules.troubles[layout["trouble"]].location] * 2 if layout["trouble"] else []),
    ]
    busy = luck.pick(things if luck.below(4) < 3 else (*rules.ring, "town-square"))

    def somewhere(places: tuple[str, ...]) -> str:
        return busy if busy in places and not luck.one_in(2) else luck.pick(places)

    active = luck.pick(seated)
    places = {who: somewhere((*rules.ring, "town-square")) for who in seated}
    down = luck.one_in(3)
    return {
        "phase": "tracker" if luck.one_in(5) else "actions",
        "active": active,
        **layout,
        **{who: somewhere(rules.ring) for who in ("george", "lorraine", "biff")},
        "biff_down": down,
        "knockdown_tokens": luck.between(0, settings.knockdown_tokens) if down else 0,
        "locations": places if luck.one_in(4) else places | {active: busy},
        "power_used": luck.one_in(8),
        **_holdings(luck, state, layout),
    }


def consistent(position: Keywords) -> Keywords:
    return position


def in_force(rules: Ruleset, position: Keywords, card: str | None) -> Keywords:
    """What must change in a position to put a Trouble Card or a lasting Item in force."""
    if card in rules.items:
        return {"items": {position["active"]: [card]}, "exhausted": []}
    return {"trouble": card, "discards": {}} if card else {}


def _board(luck: Luck, state: State) -> Keywords:
    rules, settings = state.rules, state.rules.settings
    parts = list(rules.parts) if luck.one_in(3) else luck.some(rules.parts, len(rules.parts))
    last = len(rules.track.spots) - 1
    furthest = last if len(parts) == len(rules.parts) else rules.track.driveway
    zones = (settings.heart_zone, settings.double_photo_zone + 1)
    ready, driveway = last + 1 - settings.ready_zone, rules.track.driveway
    return {
        "turn": luck.near(1, len(rules.schedule(len(state.players)))),
        "love": luck.near(settings.love_min, settings.love_max, *zones, *(n - 1 for n in zones)),
        "photo": settings.photo_sections - luck.below(settings.photo_sections),
        "delorean": luck.near(0, furthest, driveway - 1, driveway, ready - 1, ready),
        "parts": parts,
        "opportunities": luck.take(list(rules.opportunities), settings.opportunities),
        "trouble": luck.pick(rules.troubles) if rules.troubles and luck.one_in(2) else None,
    }


def _holdings(luck: Luck, state: State, layout: Keywords) -> Keywords:
    rules = state.rules
    stack, box = list(rules.decks["tile-stack"]), list(rules.items)
    tiles = {
        player.character: [held.id for held in player.tiles] + luck.take(stack, luck.below(7))
        for player in state.players
    }
    items = {who: luck.take(box, luck.below(4)) for who in tiles}
    held = [card for cards in (*tiles.values(), *items.values()) for card in cards]
    usable = [card for card in held if card in rules.tiles or not rules.items[card].is_passive]
    out = {*held, *layout["opportunities"], layout["trouble"]}
    discards = {}
    for pile, deck in rules.decks.items():
        if luck.one_in(4):
            free = [card for card in deck if card not in out]
            discards[pile] = free[luck.below(3) :]
    exhausted = luck.some(usable, len(usable) // 2)
    return {"tiles": tiles, "items": items, "exhausted": exhausted, "discards": discards}


_MOVER = one_of("george", "lorraine", "biff", "you", "partner")
_SMALL, _SIGNED = one_of(1, 2, 3), one_of(1, -1, 2, -2, 5, -5)
_MAKERS = [
    effect(love=_SIGNED),
    effect(photo=_SIGNED),
    effect(love_check=one_of(1, 2)),
    effect(knock_down=one_of(0, 1, 4)),
    effect(delorean=_SIGNED),
    effect(part=one_of("any", "hook")),
    effect(move=one_of("george", "lorraine", "biff"), clockwise=one_of(1, 4, 10)),
    effect(move=one_of("george", "lorraine", "biff"), counter_clockwise=_SMALL),
    effect(place=_MOVER, at=one_of("anywhere", "you", "delorean", "george", "biff", "partner")),
    effect(pull=one_of("george", "lorraine", "biff", "partner"), up_to=_SMALL),
    effect(push=_MOVER, up_to=_SMALL),
    effect(tiles=_SMALL),
    effect(tiles=2, give=1),
    effect(item=one_of("backpack", "skateboard")),
    effect(exhaust=one_of(1, 2, 9)),
    effect(refresh=one_of(1, 2)),
    effect(movement=one_of(1, 2)),
    effect(trade=one_of("tiles", "items")),
    effect(trade="tiles", only=one_of("give", "take", "swap")),
    effect(tiles=1, ready=True),
    effect(refresh=1, among="marty-courage"),
    effect(convert=one_of({"wild": "love"}, {"courage": "speed"}, {"biff": "wild"})),
]
_EFFECTS = every_effect(SCHEMA, _MAKERS)
_FLAG = one_of(True, False)
_TESTS = {
    "love": lambda luck: luck.pick(
        ["heart-zone", "not-in-love", "double-photo-zone", bounds(-2, 13)(luck)]
    ),
    "photo": bounds(1, 6),
    "delorean": lambda luck: luck.pick(["ready-zone", bounds(0, 8)(luck)]),
    "parts": bounds(0, 3),
    "turn": bounds(1, 18),
    "players": bounds(2, 4),
    "tiles": bounds(5, 9),
    "biff": one_of("down", "standing"),
    "biff-within": one_of(0, 1, 2),
    "together": _FLAG,
    "trouble": _FLAG,
    "character": one_of(*STANDARD.characters),
    "at": one_of("town-square"),
    "challenge": one_of(*map(str, Challenge)),
    "dice": bounds(1, 3),
    "biff-dice": bounds(0, 2),
    **dict.fromkeys(("to-ready", "turns-left", "ready-tiles"), bounds(0, 5)),
    **dict.fromkeys(("steps", "helpers", "items", "knockdown-tokens"), bounds(0, 1)),
    "located": one_of({"you": "lorraine"}, {"biff": "george"}, {"doc": "town-square"}),
    "showing": one_of({"wild": 0}, {"double": {"at-least": 1}}),
    "worth": one_of({"love": {"at-least": 2}}, {"speed": 0}),
    "target": one_of("hook"),
}
_ANSWERS = shared_answers(STANDARD.decks) | {
    "biff-target": one_of(
        "nearest-player", "farthest-parent", "active-player", "george", "doc", "delorean"
    ),
    "biff-symbol": one_of("chase", "lower-love", "stand-up", "remove-token", "nothing"),
    "face-worth": one_of(
        {"wild": []}, {"double": ["own", "biff"]}, {"biff": "wild"}, {"single": "love"}
    ),
    "wild": one_of([], ["love", "speed"]),
    "locks": one_of([], ["biff", "wild"]),
    "cost": prices(("attempt", *map(str, Challenge)), ("love", "knowledge")),
}
_MAKINGS = Makings(
    SCHEMA, _EFFECTS, _TESTS, _ANSWERS, ("parts", "helpers", "biff-dice"), _NEEDED, SCHEMA.tags
)
_SETTINGS: dict[str, tuple[object, ...]] = {
    "love-min": (-2, -6),
    "love-max": (13, 18),
    "love-start": (-1, 7),
    "heart-zone": (8, 11),
    "double-photo-zone": (-2, 3),
    "photo-sections": (2, 9),
    "fade": (0, 2),
    "double-fade": (1, 3),
    "biff-damage": (0, 2),
    "knockdown-tokens": (0, 1, 5),
    "opportunities": (0, 1, 4),
    "trouble-limit": (2, 3),
    "dice-per-color": (1,),
    "tile-limit": (3, 6, 10),
    "move-bonus": (-4, 1),
    "ready-zone": (1, 5),
    "extra-turns": (1, 3),
    "tracker-start": ({"1": 1, "2": 0, "3": 1, "4": 2},),
}


def rules_file(luck: Luck) -> Keywords:
    """Other options, numbers, boards and decks, and some house rules."""
    settings = {key: luck.pick(_SETTINGS[key]) for key in luck.some(_SETTINGS, 4)}
    settings |= {"powers-mid-roll": luck.one_in(2), "second-reroll-all": not luck.one_in(2)}
    settings["items-mid-roll"] = luck.one_in(2)
    made = [house_rule(luck, _MAKINGS) for _ in range(luck.below(5))]
    rules = {f"rule-{n}": rule for n, rule in enumerate(made)}
    section: Keywords = {
        "rule": rules | {"numbers": {"set": settings, "counter": COUNTERS}},
        "replace": [],
    }
    if luck.one_in(3):
        section |= _another_board(luck)
        section["replace"] += ["location", "tracker"]
    if luck.one_in(3):
        for table, cards in _tiny_decks(luck).items():
            section[table] = cards
            section["replace"].append(table)
    return section


def _another_board(luck: Luck) -> Keywords:
    """A ring of another size under the standard ids, so that every card keeps its place."""
    ring = [*STANDARD.ring, *(f"street-{n}" for n in range(luck.below(4)))]
    ring = luck.take(ring, len(ring))
    spots = [luck.pick(ring) for _ in range(luck.between(2, 8))]
    columns = [[str(i) for i in luck.some(Icon, 3)] for _ in range(luck.between(3, 8))]
    return {
        "location": {place: {} for place in ring},
        "board": {"ring": ring, "square-links": luck.take(list(ring), luck.between(1, 4))},
        "settings": {"tracker-start": {"2": 2, "3": 1, "4": 0}},
        "track": {"spots": spots, "driveway": luck.below(len(spots))},
        "tracker": {"only": {"players": [2, 3, 4], "columns": columns}},
    }


def _tiny_decks(luck: Luck) -> Keywords:
    box = to_data(STANDARD)
    starters = {key: tile for key, tile in box["tile"].items() if "starter" in tile}
    others = {key: tile for key, tile in box["tile"].items() if key not in starters}
    return {
        "movement": keeping(luck, box["movement"], 0, 3),
        "opportunity": keeping(luck, box["opportunity"], 1, 5),
        "trouble": keeping(luck, box["trouble"], 0, 4),
        "tile": starters | keeping(luck, others, 0, 4),
    }
