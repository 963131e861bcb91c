"""The vocabulary page: every word of house rules and cards, read from each game's schema."""

import inspect
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import vocabulary_notes as notes
from attrs import NOTHING, resolve_types
from markup import markdown_table
from sphinx.pycode import ModuleAnalyzer

import bttf_rules as bttf
from bttf_rules._engine.abilities import BEFORE
from bttf_rules._engine.conditions import Condition, Range
from bttf_rules._engine.fields import Between, Id, file_keys, to_data
from bttf_rules._engine.tasks import Effect, each_effect
from bttf_rules._game import AnyGame
from bttf_rules._games import GAMES, game_named
from bttf_rules._presenting import toml_text
from bttf_rules._presenting.words import TITLES
from bttf_rules._text.phrases import bind, render

Rows = Iterator[tuple[str, ...]]
_EFFECT_HEAD = ("Keys", "Meaning", "Example", "Clause")


def vocabulary() -> Iterator[str]:
    games = [game_named(name) for name in GAMES]
    shared = [kind._key() for kind in games[0].schema.effects if _is_shared(kind, games)]
    yield from ("# Vocabulary", notes.INTRODUCTION, "## Both games", "### Keys")
    yield markdown_table(("Key", "Meaning"), _keys(games))
    yield "### Tests"
    yield markdown_table(("`if`", "Holds when"), ((f"`{k}`", v) for k, v in notes.TESTS.items()))
    yield "### Effects"
    yield "Each has the same clause under `dtt.` as under `bit.`."
    yield markdown_table(_EFFECT_HEAD, _effects(games[0], shared))
    for game in games:
        own = [kind._key() for kind in game.schema.effects if kind._key() not in shared]
        yield from _game(game, own)


def _is_shared(kind: type[Effect], games: list[AnyGame]) -> bool:
    return all(any(one.__doc__ == kind.__doc__ for one in g.schema.effects) for g in games)


def _keys(games: list[AnyGame]) -> Rows:
    owners: dict[str, list[str]] = {}
    for game in games:
        for key in file_keys(type(_rule(game, "ban = 'walk'"))):
            owners.setdefault(key, []).append(TITLES[game.name])
    for key in sorted(owners, key=[*notes.KEYS].index):
        only = "" if len(owners[key]) == len(games) else f" {owners[key][0]} only."
        yield f"`{key}`", notes.KEYS[key] + only


def _rule(game: AnyGame, keys: str) -> Any:
    section = {game.name: {"rule": {"sample": tomllib.loads(keys)}}}
    return bttf.load_rules(section, base=game.standard).house_rules["sample"]


def _game(game: AnyGame, effects: list[str]) -> Iterator[str]:
    title, schema = TITLES[game.name], game.schema

    def table(key: str, meaning: str, slot: str, ids: Iterable[str], prefix: str = "") -> str:
        rows = ((f"`{id_}`", _say(game, prefix + id_, slot)) for id_ in ids)
        return markdown_table((key, meaning), rows)

    def clause(id_: str) -> str:
        return f"{bttf.clause(schema.prefix + id_).text} (`{schema.prefix}{id_}`)"

    moments = [moment for moment in schema.moments if moment not in schema.tags]
    yield from (f"## {title}", f"### {title}: moments")
    yield table("`on`", "Fires", "moment", moments)
    yield f"Most [actions](#{game.name}-actions) are moments too."
    yield table("`before`", "Fires", "moment", schema.upcoming, BEFORE)
    yield clause("rule.before")
    yield f"### {title}: causes"
    yield clause("rule.seen")
    yield table("`if.cause`", "Set off by", "source", schema.causes)
    yield f"A cause may also be a card's or a rule's id. A `face` is {_codes(schema.faces)}."
    yield f"### {title}: actions"
    yield markdown_table(("`ban`, `must`, `action`", "Covers", "`on`", "Clause"), _actions(game))
    yield table("`offer`", "May be used", "offer", schema.times)
    yield f"### {title}: players and periods"
    yield table("`each`", "Who", "each", schema.each)
    yield table("`with.player`, `with.also`", "Who", "player", schema.relations)
    yield f"A period is {_codes(schema.periods)}. The last is the whole game, for each player."
    yield f"### {title}: numbers"
    yield "`if` tests each against a range. `more`, `for-each` and `score` read them too."
    yield table("Number", "Meaning", "number", schema.condition.numbers)
    yield f"### {title}: tests"
    yield markdown_table(("`if`", "Takes", "Holds when"), _tests(game))
    yield f"### {title}: effects"
    yield markdown_table(_EFFECT_HEAD, _effects(game, effects))
    yield f"### {title}: decisions"
    yield from _decisions(game)
    yield f"### {title}: settings"
    yield "`set` takes any of these, and `adjust` those marked."
    yield markdown_table(("Setting", "Standard", "Meaning", "`adjust`"), _settings(game))


def _say(game: AnyGame, value: object, slot: str = "") -> str:
    return render(bind(value, game.standard._name, slot))


def _codes(words: Iterable[object]) -> str:
    *most, last = (f"`{word}`" for word in words)
    return f"{', '.join(most)} or {last}" if most else last


def _actions(game: AnyGame) -> Rows:
    for tag in game.schema.tags:
        clause = f"`{game.governing[tag]}`" if tag in game.governing else ""
        yield f"`{tag}`", _say(game, tag, "action"), "yes" * (tag in game.schema.moments), clause


def _takes(kind: Any) -> str:
    """The values that a field's type allows."""
    origin, parts = get_origin(kind), get_args(kind)
    if kind == Id:
        return "an id"
    if origin in (Union, UnionType):
        return " or ".join(dict.fromkeys(_takes(part) for part in parts if part is not NoneType))
    if origin is Annotated:
        bounds = next((part for part in parts if isinstance(part, Between)), None)
        is_number = bounds and parts[0] is int
        return f"{bounds.least} to {bounds.most}" if bounds and is_number else _takes(parts[0])
    if origin is tuple:
        return "ids" if parts[0] == Id else "effects"
    if origin and issubclass(origin, Mapping):
        return f"a table from {_takes(parts[0])} to {_takes(parts[1])}"
    if issubclass(kind, Enum):
        return _codes(member.value for member in kind)
    if issubclass(kind, Condition):
        return "a condition"
    return {bool: "a boolean", int: "a number", str: "text", Range: "a range"}[kind]


def _tests(game: AnyGame) -> Rows:
    condition = game.schema.condition
    for key, field in file_keys(condition).items():
        meanings = [
            text.format(key="KEY", value="VALUE")
            if test == key
            else f"`{toml_text.value(test[1])}`: {text}"
            for test, text in condition.tests.items()
            if isinstance(test, tuple | str) and (test == key or test[0] == key)
        ]
        if meanings:
            yield f"`{key}`", _takes(field.type), "<br>".join(meanings)
        elif key not in (*condition.numbers, *notes.TESTS):
            raise KeyError(f"the test {key!r} has no meaning to show")


def _effects(game: AnyGame, keys: list[str]) -> Rows:
    used = [
        effect
        for _, entry in game.standard._tables()
        for key in ("do", "reward")
        for _, effect in each_effect((), getattr(entry, key, ()))
    ]
    for kind in (kind for kind in game.schema.effects if kind._key() in keys):
        effect = _sample(game, kind, used)
        fields = "<br>".join(f"`{key}`: {_takes(f.type)}" for key, f in file_keys(kind).items())
        text = notes.EFFECTS.get(kind._key()) or toml_text.value(to_data(effect))
        example = f"`{text}`<br>{_say(game, effect)}"
        yield fields, " ".join((inspect.getdoc(kind) or "").split()), example, f"`{kind.clause}`"


def _sample(game: AnyGame, kind: type[Effect], used: list[Effect]) -> Effect:
    """The effect as the notes or a bundled card have it, or else with the simplest values."""
    if text := notes.EFFECTS.get(kind._key()):
        noted: Effect = game.schema.read(tomllib.loads(f"it = {text}")["it"], kind)
        return noted
    if found := next((effect for effect in used if type(effect) is kind), None):
        return found
    required = (field.type for field in file_keys(kind).values() if field.default is NOTHING)
    return kind(*map(_simplest, required))


def _simplest(kind: Any) -> object:
    kind = get_args(kind)[0] if get_origin(kind) is Annotated else kind
    return next(iter(kind)) if issubclass(kind, Enum) else {bool: True, int: 1, str: "any"}[kind]


def _decisions(game: AnyGame) -> Iterator[str]:
    answers = resolve_types(game.standard._answers)
    for key, field in file_keys(answers).items():
        decision, kind = answers.decisions[key], get_args(field.type)[0]
        if isinstance(kind, type) and issubclass(kind, Enum):
            note, samples = "", tuple(f' = "{member.value}"' for member in kind)
        else:
            note, samples = notes.DECISIONS[game.schema.prefix + key]
        note = note.format(piles=_codes(game.standard.decks))
        yield f"**`{key}`** decides {decision._question} (`{decision.clause}`). {note}".strip()
        lines = (f"decide.{key}{sample}" for sample in samples)
        rows = ((f"`{line}`", _say(game, _rule(game, line).reading())) for line in lines)
        yield markdown_table(("Answer", "Reading"), rows)


def _settings(game: AnyGame) -> Rows:
    settings = game.standard.settings
    docs = ModuleAnalyzer.for_module(type(settings).__module__).find_attr_docs()
    for key, field in file_keys(type(settings)).items():
        if key not in ("source", "sources"):
            value = f"`{toml_text.value(to_data(getattr(settings, field.name)))}`"
            made_up = " (stand-in)" if settings.source_of(key) == "stand-in" else ""
            meaning = notes.SETTINGS.get(key) or " ".join(docs["Settings", field.name]).strip()
            yield f"`{key}`", value + made_up, meaning, "yes" * (key in game.schema.adjustable)
