"""Write spec/schemas/*.schema.json from the attrs types that the loaders read.

Usage: python -m tests.saving.schemas
"""

import json
import re
from enum import StrEnum
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Union, get_args, get_origin

import attrs

from bttf_rules._api import documents, values
from bttf_rules._api.python_versions import PYTHON, Versions
from bttf_rules._api.record import MOST_ACTIONS
from bttf_rules._engine.abilities import Ability, Assignments
from bttf_rules._engine.actions import Action
from bttf_rules._engine.conditions import Range
from bttf_rules._engine.fields import ONE_OR_MANY, Between, Id, file_keys, to_data
from bttf_rules._engine.frozen_map import FrozenMap
from bttf_rules._engine.ruleset import FORMAT
from bttf_rules._engine.tasks import Effect, Task
from bttf_rules._formats.converter import is_any_of
from bttf_rules._games import GAMES, game_named
from bttf_rules._text.phrases import kebab

FOLDER = Path(__file__).parents[2] / "spec/schemas"
PLAIN = {str: "string", int: "integer", bool: "boolean", NoneType: "null"}
TEXT = {"type": "string", "minLength": 1}


def table(properties, required=()):
    closed = {"type": "object", "properties": properties, "additionalProperties": False}
    return closed | ({"required": list(required)} if required else {})


def list_of(items, **more):
    return {"type": "array", "items": items, **more}


def one_or_many(item, **more):
    return {"anyOf": [item, list_of(item, **more)]}


def when(then, **constants):
    tests = {key: {"const": value} for key, value in constants.items()}
    return {"if": {"properties": tests, "required": list(tests)}, "then": then}


def tagged(tag, cases):
    """An object whose `tag` says which case it is. `if` gives better errors than `oneOf`."""
    head = {"type": "object", "properties": {tag: {"enum": list(cases)}}, "required": [tag]}
    return head | {"allOf": [when(case, **{tag: name}) for name, case in cases.items()]}


class Types:
    """One game's types as JSON Schema. Named ones go in `defs`."""

    def __init__(self, game, defs):
        self.game, self.schema, self.defs = game, game_named(game).schema, defs
        self.kinds = {}

    def named(self, name, kind, make):
        name = self.schema.prefix + name
        assert self.kinds.setdefault(name, kind) is kind, f"two types are called {name}"
        if name not in self.defs:
            self.defs[name] = {}  # An effect may hold effects.
            self.defs[name] = make()
        return {"$ref": f"#/$defs/{name}"}

    def of(self, kind):
        origin, arguments = get_origin(kind), get_args(kind)
        if kind == Id or is_any_of(kind, Action):
            return TEXT
        if arguments == self.schema.effects:
            return self.of(Effect)
        if origin is Annotated:
            return self.bounded(*arguments)
        if origin in (Union, UnionType):
            return {"anyOf": [self.of(member) for member in arguments]}
        if origin is tuple:
            return list_of(self.of(arguments[0]))
        if origin is FrozenMap:
            return self.map(arguments[0], self.of(arguments[1]))
        if kind in PLAIN:
            return {"type": PLAIN[kind]}
        return self.named(kebab(kind), kind, lambda: self.define(kind))

    def define(self, kind):
        if kind is Assignments:
            return self.assignments()
        if kind is Effect:
            return {"anyOf": [*map(self.effect, self.schema.effects)]}
        if kind is Task:
            effect = table({"task": True, "effect": self.of(Effect)}, ["effect"])
            return tagged("task", self.cases("task", values.task_types) | {"effect": effect})
        if kind is self.schema.condition:
            return self.fields(self.schema.condition) | {"minProperties": 1}
        if kind is Range:
            return self.fields(Range) | {"type": ["integer", "object"], "minProperties": 1}
        if issubclass(kind, StrEnum):
            return {"enum": [*map(str, kind)]}
        if issubclass(kind, tuple):
            size = len(kind._fields)
            return list_of(self.of(int), minItems=size, maxItems=size)
        if short := getattr(kind, "_short", None):
            return {"anyOf": [self.of(file_keys(kind)[short].type), self.fields(kind)]}
        return self.fields(kind)

    def bounded(self, inner, *marks):
        bounds = next((mark for mark in marks if isinstance(mark, Between)), ())
        words = ("minimum", "maximum") if inner is int else ("minItems", "maxItems")
        limits = dict(zip(words, bounds, strict=False))
        if ONE_OR_MANY in marks:
            return one_or_many(self.of(get_args(inner)[0]), **limits)
        return self.of(inner) | limits

    def map(self, key, entry):
        names = {"pattern": "^[0-9]+$"} if int in (key, *get_args(key)) else self.of(key)
        return {"type": "object", "propertyNames": names, "additionalProperties": entry}

    def fields(self, cls, keys=None, **more):
        keys = keys or file_keys(attrs.resolve_types(cls))
        own = self.words() if issubclass(cls, Ability) else {}
        properties = {}
        for key, field in keys.items():
            default = {} if field.default is attrs.NOTHING else {"default": to_data(field.default)}
            properties[key] = (own.get(key) or self.of(field.type)) | default
        return table(properties | more, [k for k in keys if "default" not in properties[k]])

    def words(self):
        schema = self.schema
        tags = self.named("tag", None, lambda: {"enum": [*schema.tags]})
        relation = {"enum": [*schema.relations]}
        return {
            "on": self.named("moment", None, lambda: {"enum": [*schema.moments]}),
            "before": self.named("upcoming", None, lambda: {"enum": [*schema.upcoming]}),
            "offer": {"enum": [*schema.times]},
            "each": {"enum": [*schema.each]},
            "ban": one_or_many(tags),
            "must": one_or_many(tags),
            "action": one_or_many(tags),
            "with": table({"player": relation, "also": one_or_many(relation)}, ["player"]),
            "adjust": table(dict.fromkeys(schema.adjustable, self.of(int))),
        }

    def effect(self, cls):
        return self.named(f"effect.{next(iter(file_keys(cls)))}", cls, lambda: self.fields(cls))

    def cases(self, noun, types, tag="task"):
        return {
            name: self.named(f"{noun}.{name}", cls, lambda cls=cls: self.fields(cls, **{tag: True}))
            for name, cls in types(self.game).items()
        }

    def assignments(self):
        """`set` takes any setting, or one entry of a setting by its dotted key."""
        keys = file_keys(file_keys(self.schema.ruleset)["settings"].type)
        kinds = {key: f.type for key, f in keys.items() if key not in ("source", "sources")}
        entries = {
            f"^{key}\\.": self.of(get_args(kind)[1])
            for key, kind in kinds.items()
            if get_origin(kind) is FrozenMap
        }
        return table({k: self.of(kind) for k, kind in kinds.items()}) | {
            "patternProperties": entries
        }

    def overlay(self):
        """A rules file gives single tables and the board's rows key by key, and cards whole."""
        tables = file_keys(self.schema.ruleset)
        properties = {"replace": one_or_many({"enum": [*tables]})}
        properties["only-changes"] = self.of(bool)
        properties["exported-from"] = self.of(str)
        for name, field in tables.items():
            if attrs.has(field.type):
                properties[name] = table(self.fields(field.type)["properties"])
                continue
            key, entry = get_args(field.type)
            if name == self.schema.rows[0]:
                properties[name] = self.map(key, table(self.fields(entry)["properties"]))
                continue
            more = (
                {"replaces": {"type": ["string", "boolean"]}} if name in self.schema.decks else {}
            )
            properties[name] = self.map(key, self.fields(entry, **more))
        return table(properties)

    def component(self):
        """One entry of one table."""
        one, tables = {"minProperties": 1, "maxProperties": 1}, file_keys(self.schema.ruleset)
        names = documents._component_tables(self.game).values()
        return table({name: self.of(tables[name].type) | one for name in names}) | one

    def bodies(self):
        """What each key of a save holds."""
        cls, keys = game_named(self.game).machine.state, values.state_keys(self.game)
        seed = {"type": ["string", "null"], "pattern": "^[0-9]{1,20}$"}
        state = self.named("state", cls, lambda: self.fields(cls, keys, seed=seed))
        setup = {"players": list_of(TEXT), "first-player": self.of(int)}
        setup |= {"difficulty": self.of(keys["difficulty"].type)} if "difficulty" in keys else {}
        return {
            "rules": self.of(self.schema.ruleset),
            PYTHON: self.of(Versions),
            "state": state,
            "setup": table(setup, setup),
            "actions": list_of(TEXT, maxItems=MOST_ACTIONS),
            "final": state | {"properties": {"seed": {"type": "null"}}},
            "action": TEXT,
            "component": self.component(),
            "event": tagged("type", self.cases("event", values.event_types, "type")),
        }


def document(title, body, defs):
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": title}
    return head | body | {"$defs": dict(sorted(defs.items()))}


def rules_schema():
    defs = {}
    sections = {game: Types(game, defs).overlay() for game in GAMES}
    body = table({"format": {"const": FORMAT}, **sections}, ["format"])
    return document("A bttf-rules rules file", body, defs)


def save_schema():
    defs, cases = {}, []
    head = {
        "$schema": {"type": "string"},
        "format": {"const": FORMAT},
        "kind": {"enum": [*documents.BODIES]},
        "game": {"enum": [*GAMES]},
    }
    for kind, keys in documents.BODIES.items():
        held = dict.fromkeys((*head, *keys), True)
        if kind in documents.WITHOUT_RULES:
            cases.append(when(table(held, keys), kind=kind))
            continue
        held |= {"rules": True, "digest": {"type": "string", "pattern": "^[0-9a-f]{64}$"}}
        held[PYTHON] = True
        either = {"oneOf": [{"required": ["rules"]}, {"required": ["digest"]}]}
        either["dependentRequired"] = {PYTHON: ["digest"]}
        cases.append(when(table(held, keys) | either, kind=kind))
    cases += [when({"properties": Types(game, defs).bodies()}, game=game) for game in GAMES]
    body = {"type": "object", "properties": head, "required": ["format", "kind", "game"]}
    return document("A bttf-rules save", body | {"allOf": cases}, defs)


def promises():
    """What stored files rely on, a fact a line. `fixtures/promised.txt` holds those released."""
    for name, kind in save_schema()["$defs"].items():
        kind = next((one for one in kind.get("anyOf", ()) if "properties" in one), kind)
        yield from (f"{name} may be {word}" for word in kind.get("enum", ()))
        if "properties" in kind:
            yield " ".join([name, "needs", *(sorted(kind.get("required", ())) or ["nothing"])])
        for key, part in kind.get("properties", {}).items():
            if isinstance(part, dict) and "default" in part:
                yield f"{name} {key} defaults to {json.dumps(part['default'])}"


def texts():
    """Each schema's file and text, with the innermost objects and lists on one line."""
    innermost = re.compile(r'[{\[]\n(?:"(?:[^"\\]|\\.)*"|[^]["{}])*[]}]')
    for name, schema in (("rules", rules_schema()), ("save", save_schema())):
        text = innermost.sub(lambda m: json.dumps(json.loads(m[0])), json.dumps(schema, indent=2))
        yield FOLDER / f"{name}.schema.json", text + "\n"


if __name__ == "__main__":
    for path, text in texts():
        path.write_text(text, "utf-8", newline="\n")
