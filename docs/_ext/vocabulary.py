"""The whole vocabulary of house rules, read from each game's schema."""

import inspect
from collections.abc import Iterator
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from attrs import NOTHING
from markup import markdown_table
from sphinx.pycode import ModuleAnalyzer

from bttf_rules._cli import toml_text
from bttf_rules._cli.words import TITLES
from bttf_rules._engine.conditions import Range
from bttf_rules._engine.fields import Between, file_keys, to_data
from bttf_rules._engine.tasks import Effect, Either, Manual, Trade, each_effect
from bttf_rules._game import AnyGame
from bttf_rules._games import GAMES, game_named
from bttf_rules._text.phrases import bind, render

# For the settings that have no docstring. One that has no meaning at all stops the build.
_MEANINGS = {
    "love-min": "The lowest value of the Love Meter.",
    "love-max": "The highest value of the Love Meter.",
    "love-start": "Where the Love Meter starts.",
    "photo-sections": "The sections of the McFly Photo.",
    "double-fade": "The sections that a love check turns in the Double Photo Zone.",
    "knockdown-tokens": "The most Knockdown Tokens that Biff can have.",
    "opportunities": "The Opportunity Cards on the board.",
    "dice-per-color": "The most dice of one color in an attempt.",
    "tile-limit": "The most Power Tiles that a player may keep.",
    "items-mid-roll": "See {clause}`bit.item.mid-roll`.",
    "powers-mid-roll": "See {clause}`bit.power.mid-roll`.",
    "second-reroll-all": "See {clause}`bit.modify.second-reroll-all`.",
    "items-per-year": "The Items to return from each year, by difficulty.",
    "dice": "The dice that each player has.",
    "item-limit": "The most Items that a player may hold.",
    "encounter-penalty": "How far an encounter advances the OUTATIME marker.",
    "paradox-tokens": "The Paradox tokens in the supply.",
    "paradoxes-removed": "The Paradox tokens that one Doc Brown removes.",
    "events-per-round": "The Events drawn each round, for each legal player count.",
    "mixed-pairs": "See {clause}`dtt.fusion.mixed-pairs`.",
    "penalty-per-delorean": "See {clause}`dtt.encounter.several`.",
}


def vocabulary() -> str:
    return "\n\n".join(block for name in GAMES for block in _game(name)) + "\n"


def _game(name: str) -> Iterator[str]:
    game, title = game_named(name), TITLES[name]
    schema, words, governing = game.schema, game.standard.words, game_named(name).governing

    def rows(ids: tuple[str, ...], prefix: str = "") -> list[tuple[str, str, str]]:
        return [(f"`{id_}`", words[id_], _link(governing.get(prefix + id_))) for id_ in ids]

    yield f"### {title}: settings"
    yield "`set` takes any of these, and `adjust` those marked."
    yield markdown_table(("Setting", "Standard", "Meaning", "`adjust`"), _settings(game))
    yield f"### {title}: moments and offers"
    yield markdown_table(("`on`", "Fires", "Clause"), rows(schema.moments, "on "))
    yield markdown_table(("`offer`", "May be used"), (row[:2] for row in rows(schema.times)))
    yield markdown_table(("`with.player`", "Who"), (row[:2] for row in rows(schema.relations)))
    yield f"### {title}: bans and limits"
    yield f"A `limit` counts `per` {', '.join(f'`{period}`' for period in schema.periods)}."
    yield markdown_table(("`ban` or `action`", "Covers", "Clause"), rows(schema.tags))
    yield f"### {title}: conditions"
    yield "A range is a number, or a table with `at-least`, `at-most` or both."
    yield markdown_table(("`if`", "Takes", "Holds when"), _conditions(game))
    yield f"### {title}: effects"
    yield markdown_table(("Keys", "Meaning", "Example", "Clause"), _effects(game))


def _link(clause: str | None) -> str:
    return f"{{clause}}`{clause}`" if clause else ""


def _takes(kind: Any) -> str:
    """The values that a field's type allows."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return " or ".join(_takes(part) for part in parts if part is not NoneType)
    if origin is Annotated:
        bounds = next((part for part in parts if isinstance(part, Between)), None)
        if bounds is None:
            return "an id"
        return f"{bounds.least} to {bounds.most}" + ("" if parts[0] is int else " effects")
    if issubclass(kind, Enum):
        return ", ".join(f"`{member.value}`" for member in kind)
    return {bool: "a boolean", int: "a number", str: "text", Range: "a range"}[kind]


def _settings(game: AnyGame) -> Iterator[tuple[str, ...]]:
    settings = game.standard.settings
    docs = ModuleAnalyzer.for_module(type(settings).__module__).find_attr_docs()
    for key, field in file_keys(type(settings)).items():
        if key not in ("source", "sources"):
            value = f"`{toml_text.value(to_data(getattr(settings, field.name)))}`"
            made_up = " (stand-in)" if settings.source_of(key) == "stand-in" else ""
            meaning = _MEANINGS.get(key) or " ".join(docs["Settings", field.name]).strip()
            yield f"`{key}`", value + made_up, meaning, "yes" * (key in game.schema.adjustable)


def _conditions(game: AnyGame) -> Iterator[tuple[str, ...]]:
    condition = game.schema.condition
    for key, field in file_keys(condition).items():
        meanings = [
            text.format(value="…") if test == key else f"`{toml_text.value(test[1])}`: {text}"
            for test, text in condition.tests.items()
            if isinstance(test, tuple | str) and (test == key or test[0] == key)
        ]
        yield f"`{key}`", _takes(field.type), "; ".join(meanings)


def _effects(game: AnyGame) -> Iterator[tuple[str, ...]]:
    rules = game.standard
    used = [
        effect
        for _, entry in rules._tables()
        for key in ("do", "reward")
        for _, effect in each_effect((), getattr(entry, key, ()))
    ]
    for effect in (_sample(kind, used) for kind in game.schema.effects):
        fields = file_keys(type(effect))
        keys = "<br>".join(f"`{key}`: {_takes(field.type)}" for key, field in fields.items())
        example = f"`{toml_text.value(to_data(effect))}`<br>{render(bind(effect, rules._name))}"
        yield keys, " ".join((inspect.getdoc(effect) or "").split()), example, _link(effect.clause)


def _sample(kind: type[Effect], used: list[Effect]) -> Effect:
    """The effect as a bundled card has it, or else with the simplest values."""
    if found := next((effect for effect in used if type(effect) is kind), None):
        return found
    if issubclass(kind, Either):
        return kind(tuple(used[:2]))
    if issubclass(kind, Trade | Manual):
        return kind("items" if issubclass(kind, Trade) else "Swap seats")
    required = (field.type for field in file_keys(kind).values() if field.default is NOTHING)
    return kind(*map(_simplest, required))


def _simplest(kind: Any) -> object:
    kind = get_args(kind)[0] if get_origin(kind) is Annotated else kind
    return next(iter(kind)) if issubclass(kind, Enum) else {bool: True, int: 1, str: "any"}[kind]
