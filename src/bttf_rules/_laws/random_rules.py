"""Random house rules, from a game's whole vocabulary."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from .._formats.schema import Schema
from .luck import Luck

Table = dict[str, Any]
Maker = Callable[[Luck], Any]

# Banning these leaves no legal action, which is for `lab.verify` to find, not for a generator.
_NEEDED = ("end-turn", "roll", "resolve", "discard")


def bounds(least: int, most: int) -> Maker:
    def make(luck: Luck) -> object:
        n = luck.between(least, most)
        return luck.pick([{"at-least": n}, {"at-most": n}, n, {"at-least": n, "at-most": n + 2}])

    return make


def one_of(*options: object) -> Maker:
    return lambda luck: luck.pick(options)


def house_rule(
    luck: Luck,
    schema: Schema,
    effects: Sequence[Callable[[Luck], Table]],
    tests: Mapping[str, Maker],
) -> Table:
    kind = luck.pick(["offer", "on", "offer", "on", "ban", "action", "adjust"])
    if kind == "adjust":
        return {"adjust": {luck.pick(schema.adjustable): luck.pick([1, -1, 2, -3])}}
    rule: Table = {}
    if kind in ("ban", "action"):
        rule[kind] = luck.pick(tag for tag in schema.tags if tag not in _NEEDED)
    else:
        rule[kind] = luck.pick(
            schema.moments if kind == "on" else schema.times[:1] * 3 + schema.times
        )
        rule["do"] = [_effect(luck, effects) for _ in range(1 + luck.one_in(3))]
        if "'partner'" in repr(rule["do"]) or "'trade'" in repr(rule["do"]):
            rule["with"] = {"player": luck.pick(schema.relations[:1] + schema.relations)}
    if kind in ("offer", "action") or (kind == "on" and luck.one_in(3)):
        rule["limit"] = {"times": luck.between(1, 2), "per": str(luck.pick(schema.periods))}
    if luck.one_in(3):
        rule["if"] = {key: tests[key](luck) for key in luck.take(list(tests), 1 + luck.one_in(4))}
    return rule


def _effect(luck: Luck, effects: Sequence[Callable[[Luck], Table]]) -> Table:
    if luck.one_in(12):
        return {"either": [luck.pick(effects)(luck), luck.pick(effects)(luck)]}
    return {"manual": "Do as the card says."} if luck.one_in(25) else luck.pick(effects)(luck)


def effect(**fields: Maker | object) -> Callable[[Luck], Table]:
    """A maker of one effect. A field is a value, or a maker of values."""
    return lambda luck: {
        key.replace("_", "-"): make(luck) if callable(make) else make
        for key, make in fields.items()
    }


def keeping(luck: Luck, table: Table, least: int, most: int) -> Table:
    """A few entries of a table of cards."""
    return {key: table[key] for key in luck.take(list(table), luck.between(least, most))}
