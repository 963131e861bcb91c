"""Random house rules, from a game's whole vocabulary."""

from collections.abc import Callable, Mapping, Sequence
from enum import EnumType
from typing import get_args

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


def one_of(*options: object) -> Maker:
    return lambda luck: luck.pick(options)


def house_rule(
    luck: Luck, schema: Schema, effects: Sequence[EffectMaker], tests: Makers, needed: Sequence[str]
) -> Keywords:
    """It never bans or limits a `needed` action, which would leave no legal one."""
    kind = luck.pick(["offer", "on", "offer", "on", "ban", "action", "adjust"])
    if kind == "adjust":
        return {"adjust": {luck.pick(schema.adjustable): luck.pick([1, -1, 2, -3])}}
    rule: Keywords = {}
    if kind in ("ban", "action"):
        rule[kind] = luck.pick(tag for tag in schema.tags if tag not in needed)
    else:
        times = schema.times[:1] * 3 + schema.times
        rule[kind] = luck.pick(schema.moments if kind == "on" else times)
        rule["do"] = [_effect(luck, effects) for _ in range(1 + luck.one_in(3))]
        if "'partner'" in repr(rule["do"]) or "'trade'" in repr(rule["do"]):
            rule["with"] = {"player": luck.pick(schema.relations[:1] + schema.relations)}
    if kind in ("offer", "action") or (kind == "on" and luck.one_in(3)):
        rule["limit"] = {"times": luck.between(1, 2), "per": str(luck.pick(schema.periods))}
    if luck.one_in(3):
        rule["if"] = {key: tests[key](luck) for key in luck.take(list(tests), 1 + luck.one_in(4))}
    return rule


def _effect(luck: Luck, effects: Sequence[EffectMaker]) -> Keywords:
    if luck.one_in(12):
        return {"either": [luck.pick(effects)(luck), luck.pick(effects)(luck)]}
    return {"manual": "Do as the card says."} if luck.one_in(25) else luck.pick(effects)(luck)


def effect(**fields: Maker | object) -> EffectMaker:
    """A maker of one effect. A field is a value, or a maker of values."""
    return lambda luck: {
        key.replace("_", "-"): make(luck) if callable(make) else make
        for key, make in fields.items()
    }


def every_effect(schema: Schema, makers: Sequence[EffectMaker]) -> list[EffectMaker]:
    """These makers, and for each other effect one that follows from its fields' types."""
    made = {"either", "manual", *(next(iter(make(Luck(lambda _: 0)))) for make in makers)}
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
