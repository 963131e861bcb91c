"""Which fields a type needs."""

from collections.abc import Iterable, Mapping
from enum import Enum
from types import NoneType
from typing import Annotated, Any, get_args, get_origin

from attrs import NOTHING, evolve, has, resolve_types

from ..._engine.abilities import Assignments
from ..._engine.components import Sourced
from ..._engine.conditions import Condition, Range
from ..._engine.fields import Between, file_keys, to_data
from ..._engine.ruleset import Ruleset
from ..._engine.tasks import Effect
from ..._formats.converter import is_any_of, members
from ..._game import AnyGame
from ..._text.phrases import N_, say
from .form import Shape
from .holders import Keyed, Many, OneOf, Part, Record
from .values import Bounds, Choice, Fixed, Number, Text
from .wording import Wording


def _fields(cls: Any) -> dict[str, Any]:
    return file_keys(resolve_types(cls))


class Shapes(Wording):
    def __init__(self, game: AnyGame, rules: Ruleset, lang: str) -> None:
        super().__init__(game, rules, lang)
        self._condition, self._answers = game.schema.condition, rules._answers
        self._effects = {kind._key(): kind for kind in game.schema.effects}
        self.rule: Any = get_args(_fields(type(rules))["rule"].type)[1]
        """The game's class of house rules."""

    def field(self, cls: type, key: str, within: str = "") -> Shape:
        """For one key of an attrs class. If it has a default, it may be left out."""
        field, slot = _fields(cls)[key], f"{within}.{key}".lstrip(".")
        shape = self.of(field.type, slot)
        usual = field.default
        if usual is NOTHING or isinstance(shape, Record | Bounds):
            return shape
        if isinstance(shape, Choice):
            unset = self.said(say("Not given")) if usual is None else shape.options[usual]
            return Choice({k: v for k, v in shape.options.items() if k != usual}, unset)
        if isinstance(shape, Number):
            return Number(shape.bounds, True, usual)
        return evolve(shape, is_optional=True) if isinstance(shape, Text | Many | Keyed) else shape

    def record(self, cls: type, slot: str = "", keys: Iterable[str] = ()) -> Record:
        """For all the keys of an attrs class, or just some."""
        fields = _fields(cls)
        parts = {
            key: Part(
                self.label(slot, key),
                self.field(cls, key, slot),
                fields[key].default is NOTHING,
            )
            for key in keys or fields
        }
        return Record(parts, getattr(cls, "_short", None))

    def of(self, kind: Any, slot: str = "") -> Shape:
        """For any type of the schema."""
        kind, *others = (one for one in members(kind) if one is not NoneType)
        kind, *marks = get_args(kind) if get_origin(kind) is Annotated else (kind,)
        bounds = next((mark for mark in marks if isinstance(mark, Between)), None)
        if kind is Assignments:
            return self._settings()
        if get_origin(kind) is tuple:
            return self._many(get_args(kind)[0], slot, max(1, bounds.least if bounds else 1))
        if get_origin(kind):
            return self._map(*get_args(kind), slot=slot)
        if is_any_of(kind, Effect):
            return OneOf({key: self.label("do", key) for key in self._effects}, self._effect)
        if kind is self._condition:
            return self._tests()
        if kind is self._answers:
            return self._rows("decide", _fields(kind), say("Decision"), say("Add one"))
        if Range in (kind, *others):
            return Bounds({} if kind is Range else self._options(kind, slot) or {})
        if has(kind):
            return self.record(kind, slot)
        if (options := self._options(kind, slot)) is not None:
            return Choice(options)
        return Number(bounds) if kind is int else Text(self.said(say("tally")) if marks else "")

    def _options(self, kind: Any, slot: str) -> dict[Any, str] | None:
        is_enum = isinstance(kind, type) and issubclass(kind, Enum)
        values = self.options.get(
            slot, kind if is_enum else (True, False) if kind is bool else None
        )
        if values is None:
            return None
        return {to_data(one): self.option(slot, one) for one in values}

    def _many(self, kind: Any, slot: str, least: int) -> Many:
        if is_any_of(kind, Effect):
            noun, adding = say("Effect"), say("Add an effect")
        elif kind is self._condition:
            noun, adding = say("Case"), say("Add a case")
        else:
            noun, adding = say("Choice"), say("Add one")
        return Many(self.of(kind, slot), self.said(noun), self.said(adding), least)

    def _map(self, key: Any, value: Any, *, slot: str) -> Keyed:
        keys, shape = self.of(key, f"{slot}#"), self.of(value, slot)
        is_bare = isinstance(shape, Record | Bounds)
        label = self.content(slot) or ("" if is_bare else self.said(say("Becomes")))
        options, noun = None, say("Counter")
        if isinstance(keys, Choice):
            options, noun = keys.options, say("Choice")
        elif isinstance(keys, Number) and keys.bounds:
            counts = range(keys.bounds.least, keys.bounds.most + 1)
            options = {str(n): self.option("players", n) for n in counts}
            noun = say("Choice")
        words = (self.said(noun), self.said(say("Add one")), False, self.said(say("tally")))

        def part(name: str) -> Part:
            """Nothing is compared with itself, or turned into itself."""
            if isinstance(shape, Choice):
                return Part(label, Choice({k: v for k, v in shape.options.items() if k != name}))
            return Part(label, shape)

        return Keyed(options, part, *words)

    def _effect(self, key: str, data: Mapping[str, Any]) -> Record:
        kind, slot = self._effects[key], f"do.{key}"
        fields = _fields(kind)
        needed = {f.alias: data.get(k, "") for k, f in fields.items() if f.default is NOTHING}
        sample: Any = kind(**{alias: str(value) for alias, value in needed.items()})
        for name, (known, _) in sample._references(self.rules).items():
            self.options[f"{slot}.{name}"] = known
        parts = dict(self.record(kind, slot).parts)
        shape = Fixed() if fields[key].type is bool else parts[key].shape
        usual = say("How many") if isinstance(shape, Number) else say("Which")
        is_holder = isinstance(shape, Many | Keyed)
        label = self.content(slot) or ("" if is_holder else self.said(usual))
        parts[key] = Part(label, shape, True)
        # Some effects need one of their optional keys, and begin with the first.
        others = [name for name in parts if name != key]
        if others and sample.problems() and not any(parts[name].is_needed for name in others):
            shape = self.of(fields[others[0]].type, f"{slot}.{others[0]}")
            return Record(parts, first={others[0]: shape})
        return Record(parts)

    def _rows(self, slot: str, fields: dict[str, Any], noun: object, adding: object) -> Keyed:
        def part(key: str) -> Part:
            shape = self.of(fields[key].type, f"{slot}.{key}")
            if isinstance(shape, Choice | Text):
                return Part(self.said(say("Must be") if slot == "if" else say("Answer")), shape)
            return Part(self.said(say("Number")) if isinstance(shape, Number) else "", shape)

        keys = {key: self.label(slot, key) for key in fields}
        return Keyed(keys, part, self.said(noun), self.said(adding))

    def _tests(self) -> Keyed:
        """The game's own tests come first, since they are the ones that most rules want."""
        fields, shared = _fields(self._condition), file_keys(Condition)
        ordered = {key: fields[key] for key in sorted(fields, key=shared.__contains__)}
        return self._rows("if", ordered, say("Condition"), say("Add a condition"))

    def _settings(self) -> Keyed:
        settings = self.rules.base_settings
        fields = {k: f for k, f in _fields(type(settings)).items() if k not in file_keys(Sourced)}
        rows = self._rows("set", fields, say("Setting"), say("Add one"))

        def part(key: str) -> Part:
            shape, now = rows.part(key).shape, getattr(settings, fields[key].name)
            if not isinstance(shape, Number):
                return rows.part(key)
            is_made_up = settings.source_of(key) == "stand-in"
            label = N_("New value (now a made-up {n})") if is_made_up else N_("New value (now {n})")
            return Part(self.said(say(label, n=now)), Number(shape.bounds, usual=now))

        return evolve(rows, part=part)
