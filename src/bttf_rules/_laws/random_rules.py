"""Random house rules, from a game's whole vocabulary."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import EnumType
from typing import Any, NamedTuple, get_args

from .._engine.fields import Between, file_keys
from .._formats.schema import Schema
from .book import Keywords
from .luck import Luck

Maker = Callable[[Luck], object]
Makers = Mapping[str, Maker]
EffectMaker = Callable[[Luck], Keywords]


def bounds(least: int, most: int) -> Maker:
    def make(luck: Luck) -> object:
        n = luck.between(least, most)
        return luck.pick([{"at-least": n}, {"at-most": n}, n, {"at-least": n, "at-most": n + 2}])

    return make


def one_of(*options: Any) -> Callable[[Luck], Any]:
    return lambda luck: luck.pick(options)


class Makings(NamedTuple):
    """What one game's random rules are made of."""

    schema: Schema
    effects: Sequence[EffectMaker]
    conditions: Makers
    answers: Makers
    """By decision."""
    small_numbers: Sequence[str]
    needed: Sequence[str]
    """The actions never to ban or limit, since that would leave no legal one."""
    duties: Sequence[str]
    """The actions that a rule can demand."""
    offering: EffectMaker = lambda luck: {}
    """More keys for an offer."""


COUNTERS: Keywords = {
    "ours": {"start": 1, "at-most": 3},
    "mine": {"per": "player", "at-most": 2},
    "brief": {"per": "turn", "at-most": 2},
}
"""A ruleset with random rules declares these."""
_KINDS = (
    *("offer", "on", "offer", "on", "on", "before", "before"),
    *("ban", "action", "must", "adjust", "decide", "decide", "decide", "score"),
)
_SHARED_EFFECTS = (
    *("either", "manual", "if", "try", "may", "all", "for-each", "each"),
    *("count", "cancel", "change", "cap", "win", "lose"),
)
_SHARED_TESTS: Makers = {
    "counter": lambda luck: {luck.pick(COUNTERS): bounds(0, 2)(luck)},
    "won": one_of(True, False),
    "more": lambda luck: {"players": luck.pick(COUNTERS)},
}


def house_rule(luck: Luck, makings: Makings) -> Keywords:
    schema, kind = makings.schema, luck.pick(_KINDS)
    rule: Keywords = {}
    if kind in ("ban", "action", "must"):
        tags = schema.tags if kind != "must" else makings.duties
        rule[kind] = luck.pick(tag for tag in tags if tag not in makings.needed)
    elif kind == "adjust":
        rule[kind] = {luck.pick(schema.adjustable): luck.pick([1, -1, 2, -3])}
    elif kind == "decide":
        rule[kind] = {(name := luck.pick(makings.answers)): makings.answers[name](luck)}
    elif kind == "score":
        rule[kind] = {luck.pick((*makings.small_numbers, *COUNTERS)): luck.pick([5, 1, -2])}
    else:
        rule = _doing(luck, makings, kind)
    is_trigger = kind in ("on", "before")
    if kind in ("offer", "action", "must") or (is_trigger and luck.one_in(3)):
        per = luck.pick(per for per in schema.periods if per != "player" or "each" not in rule)
        rule["limit"] = {"times": luck.between(1, 2), "per": str(per)}
    if "outcome" in rule.get("decide", ()):  # Few positions meet it, so that there is a game.
        rule["if"] = {"all": [_condition(luck, makings), {"counter": {"ours": 2}}]}
    elif luck.one_in(3):
        rule["if"] = _condition(luck, makings, sees=is_trigger)
    return rule


def _doing(luck: Luck, makings: Makings, kind: str) -> Keywords:
    schema = makings.schema
    words = {"offer": schema.times[:1] * 3 + schema.times, "on": schema.moments}
    rule: Keywords = {kind: luck.pick(words.get(kind, schema.upcoming))}
    rule["do"] = [_effect(luck, makings, kind) for _ in range(1 + luck.one_in(3))]
    if rule[kind] in schema.indivisible and "'change': 1" in repr(rule["do"]):
        rule["do"] = [{"cancel": True}]
    if _needs_partner(rule["do"]):
        rule["with"] = {"player": luck.pick(schema.relations[:1] + schema.relations)}
        if luck.one_in(6):
            rule["with"]["also"] = luck.pick(schema.relations)
    elif luck.one_in(6):
        rule["each"] = luck.pick(schema.each[:1] * 3 + schema.each)
    return rule | (makings.offering(luck) if kind == "offer" else {})


def _needs_partner(effects: object) -> bool:
    return "'partner'" in repr(effects) or "'trade'" in repr(effects)


def _condition(luck: Luck, makings: Makings, *, sees: bool = False) -> Keywords:
    tests = {**makings.conditions, **_SHARED_TESTS}
    if sees and luck.one_in(2):
        schema = makings.schema
        tests = {
            "amount": bounds(1, 2),
            "cause": one_of(*schema.causes),
            "face": one_of(*schema.faces),
        }
    found = {key: tests[key](luck) for key in luck.take(list(tests), 1 + luck.one_in(4))}
    if not luck.one_in(3):
        return found
    other = {(key := luck.pick(tests)): tests[key](luck)}
    return luck.pick([{"not": found}, {"any": [found, other]}, {"all": [found, {"not": other}]}])


def _effect(luck: Luck, makings: Makings, kind: str) -> Keywords:
    if kind == "before" and not luck.one_in(3):
        period = str(luck.pick(makings.schema.periods))
        amends: tuple[Keywords, ...] = (
            {"cancel": True},
            {"change": -1},
            {"change": 1},
            {"cap": 1},
            {"cap": 2, "per": period},
        )
        amendment = luck.pick(amends)
        return {"may": amendment} if luck.one_in(5) else amendment
    if not luck.one_in(3):
        return _simple(luck, makings)
    one, other = _simple(luck, makings), _simple(luck, makings)
    numbers = (*makings.small_numbers, *COUNTERS, *["amount"] * (kind != "offer"))
    combined: list[Keywords] = [
        {"either": [one, other]},
        {"either": [{"all": [one, other]}, other]},
        {"if": _condition(luck, makings, sees=kind != "offer"), "then": one, "otherwise": other},
        {"try": one, "otherwise": other},
        {"may": one},
        {"for-each": luck.pick(numbers), "do": one},
        one if _needs_partner(one) else {"each": luck.pick(makings.schema.each), "do": one},
    ]
    return luck.pick(combined)


def _simple(luck: Luck, makings: Makings) -> Keywords:
    if luck.one_in(8):
        return {"count": luck.pick(COUNTERS), **luck.pick([{}, {"by": -1}, {"by": 2}, {"to": 0}])}
    if luck.one_in(20):
        rare: list[Keywords] = [{"manual": "Do as the card says."}, {"win": True}, {"lose": True}]
        return luck.pick(rare)
    return luck.pick(makings.effects)(luck)


def shared_answers(piles: Iterable[str]) -> dict[str, Maker]:
    """Makers of answers to the decisions that every game has."""
    looks, piles = one_of(2, 3, {"cards": 2, "discard": True}), tuple(piles)
    return {
        "draw": lambda luck: {luck.pick(piles): looks(luck)},
        "next-player": one_of("any-order", "counter-clockwise", "clockwise"),
        "outcome": one_of("win", "lose"),
    }


def prices(actions: Sequence[str], icons: Sequence[str]) -> Maker:
    def make(luck: Luck) -> object:
        icon = luck.pick(("any", *icons))
        changes = (
            {"more": 1},
            {"more": -1},
            {"add": icon},
            {"remove": icon},
            [icon, "any"],
            "free",
        )
        return {luck.pick(actions): luck.pick(changes)}

    return make


def effect(**fields: Maker | object) -> EffectMaker:
    """A maker of one effect. A field is a value, or a maker of values."""
    return lambda luck: {
        key.replace("_", "-"): make(luck) if callable(make) else make
        for key, make in fields.items()
    }


def every_effect(schema: Schema, makers: Sequence[EffectMaker]) -> list[EffectMaker]:
    """These makers, and for each other effect one that follows from its fields' types."""
    made = {*_SHARED_EFFECTS, *(next(iter(make(Luck(lambda _: 0)))) for make in makers)}
    rest = [keys for keys in map(file_keys, schema.effects) if next(iter(keys)) not in made]
    return [*makers, *(effect(**{k: _any_of(f.type) for k, f in keys.items()}) for keys in rest)]


def _any_of(kind: object) -> Maker:
    """A word of an enum, a small number within its bounds, or else `true`."""
    if isinstance(kind, EnumType):
        return one_of(*map(str, kind))
    for mark in get_args(kind):
        if isinstance(mark, Between):
            return one_of(*(max(mark.least, min(n, mark.most)) for n in (1, 2, 3, -1, -2)))
    return one_of(True)


def keeping(luck: Luck, table: Keywords, least: int, most: int) -> Keywords:
    """A few entries of a table of cards."""
    return {key: table[key] for key in luck.take(list(table), luck.between(least, most))}
