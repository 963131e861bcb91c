"""The fields for values that hold others: lists, tables and effects."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from attrs import frozen
from markupsafe import Markup

from ..._presenting.markup import tag
from ..controls import menu, text_field
from .form import Form, Shape, Spot

_LONGEST = 40
"""A longer list or table is kept as it is, since its fields would make the page crawl."""


def group(form: Form, spot: Spot, label: str, *parts: object) -> Markup:
    inside = (*parts, form.mistakes(spot))
    if not label:
        return tag("div", *inside, class_="menus wide")
    return tag("fieldset", tag("legend", label), *inside, class_="menus wide")


def _entry(form: Form, spot: Spot, what: str, *parts: object) -> Markup:
    body = tag("div", *parts, form.mistakes(spot), class_="menu-fields")
    return tag("div", body, form.remover(spot, what), class_="menu-row")


@frozen
class Many(Shape):
    """A list. Its only entry may be given without the brackets."""

    entry: Shape
    noun: str
    adding: str
    least: int = 1
    """How many entries to begin with."""
    is_optional: bool = False
    """Whether it is left out once it is empty."""

    def blank(self) -> Any:
        return [self.entry.blank() for _ in range(self.least)]

    def fits(self, value: Any) -> bool:
        return not isinstance(value, list) or len(value) <= _LONGEST

    def _entries(self, value: Any) -> list[Any]:
        return value if isinstance(value, list) else [] if value is None else [value]

    def draw(self, form: Form, spot: Spot, value: Any, label: str) -> Markup:
        parts = []
        for n, one in enumerate(self._entries(value)):
            at, title = spot.inside(n), f"{self.noun} {n + 1}"
            parts.append(_entry(form, at, title, form.draw(self.entry, at, one, title)))
        return group(form, spot, label, *parts, form.button(spot.beside("add"), f"+ {self.adding}"))

    def read(self, form: Form, spot: Spot, value: Any) -> Any:
        old, new = self._entries(value), []
        for n, one in enumerate(old):
            if form.is_pressed(spot.inside(n).beside("remove")):
                form.focus_on(spot.beside("add"))
            else:
                new.append(form.read(self.entry, spot.inside(n), one))
        if form.is_pressed(spot.beside("add")):
            form.focus_on(spot.inside(len(new)))
            new.append(self.entry.blank())
        return value if new == old else new or (None if self.is_optional else [])


class Part(NamedTuple):
    label: str
    shape: Shape
    is_needed: bool = False


@frozen
class Record(Shape):
    """A table whose keys are all shown at once."""

    parts: Mapping[str, Part]
    short: str | None = None
    """The key whose value may be given in place of the table."""
    first: Mapping[str, Shape] = {}
    """Optional keys to begin with."""

    def blank(self) -> Any:
        needed = [key for key, part in self.parts.items() if part.is_needed]
        shapes = {key: self.parts[key].shape for key in needed or [*self.parts][:1]}
        return {key: shape.blank() for key, shape in {**shapes, **self.first}.items()}

    def fits(self, value: Any) -> bool:
        return isinstance(value, dict) or self.short is not None

    def _table(self, value: Any) -> dict[Any, Any]:
        return value if isinstance(value, dict) else {} if value is None else {self.short: value}

    def draw(self, form: Form, spot: Spot, value: Any, label: str) -> Markup:
        table = self._table(value)
        fields = [
            form.draw(part.shape, spot.inside(key), table.get(key), part.label)
            for key, part in self.parts.items()
        ]
        kept = [form.kept(spot)] if table.keys() - self.parts.keys() else []
        return group(form, spot, label, tag("div", *fields, class_="row"), *kept)

    def read(self, form: Form, spot: Spot, value: Any) -> Any:
        old = self._table(value)
        read = {k: form.read(p.shape, spot.inside(k), old.get(k)) for k, p in self.parts.items()}
        new = {key: one for key, one in (old | read).items() if one is not None}
        return value if new == old else new


@frozen
class Keyed(Shape):
    """A table whose keys the person picks, one to a row: tests, settings, decisions and maps."""

    keys: Mapping[str, str] | None
    """The keys with their labels, or `None` if they are names of the person's own."""
    part: Callable[[str], Part]
    noun: str
    adding: str
    is_optional: bool = False
    first_name: str = ""

    def blank(self) -> Any:
        return self._with_another({})

    def fits(self, value: Any) -> bool:
        return isinstance(value, dict) and len(value) <= _LONGEST

    def _with_another(self, table: dict[str, Any]) -> dict[str, Any]:
        names = [self.first_name, *(f"{self.first_name}-{n + 2}" for n in range(len(table)))]
        key = next((key for key in self.keys or names if key not in table), None)
        return table if key is None else table | {key: self.part(key).shape.blank()}

    def draw(self, form: Form, spot: Spot, value: Any, label: str) -> Markup:
        table, rows = value or {}, []
        for n, (key, one) in enumerate(table.items()):
            at, title = spot.inside(n, key), f"{self.noun} {n + 1}"
            name = at.beside("key").name
            if self.keys is None:
                head = text_field(title, name, key)
            else:
                free = {k: words for k, words in self.keys.items() if k == key or k not in table}
                free.setdefault(key, key)
                head = menu(title, name, free.items(), key)
            if self.keys is None or key in self.keys:
                body = form.draw(self.part(key).shape, at, one, self.part(key).label)
            else:
                body = form.kept(at)
            rows.append(_entry(form, at, title, head, body))
        if self.keys is None or self.keys.keys() - table.keys():
            rows.append(form.button(spot.beside("add"), f"+ {self.adding}"))
        return group(form, spot, label, *rows)

    def read(self, form: Form, spot: Spot, value: Any) -> Any:
        old, new = value or {}, dict[str, Any]()
        for n, (key, one) in enumerate(old.items()):
            at = spot.inside(n, key)
            if form.is_pressed(at.beside("remove")):
                form.focus_on(spot.beside("add"))
                continue
            shape = self.part(key).shape if self.keys is None or key in self.keys else None
            one = form.read(shape, at, one) if shape else one
            other = form.entered(at.beside("key"), key)
            is_free = other is not None and other not in old and other not in new
            if other is not None and is_free and (self.keys is None or other in self.keys):
                fresh = self.part(other).shape
                key, one = other, one if fresh == shape else fresh.blank()
            new[key] = one
        if form.is_pressed(spot.beside("add")):
            form.focus_on(spot.inside(len(new)))
            new = self._with_another(new)
        is_same = [*new.items()] == [*old.items()]
        return value if is_same else new or (None if self.is_optional else {})


@frozen
class OneOf(Shape):
    """An effect: a table that is one of several, as its keys tell."""

    kinds: Mapping[str, str]
    record: Callable[[str, Mapping[str, Any]], Record]
    """The fields of one kind. What they offer may depend on the values so far."""

    def blank(self) -> Any:
        return self._fresh(next(iter(self.kinds)))

    def _fresh(self, kind: str) -> Any:
        return self.record(kind, {}).blank()

    def _kind(self, value: Any) -> str | None:
        named = [key for key in value if key in self.kinds] if isinstance(value, dict) else []
        # One effect's key may be another's field, as `if` is in `each`.
        return next((k for k in named if {*named} <= self.record(k, {}).parts.keys()), None)

    def fits(self, value: Any) -> bool:
        return self._kind(value) is not None

    def draw(self, form: Form, spot: Spot, value: Any, label: str) -> Markup:
        value = value or self.blank()
        kind = self._kind(value) or ""
        head = menu(label, spot.beside("kind").name, self.kinds.items(), kind)
        return head + self.record(kind, value).draw(form, spot, value, "")

    def read(self, form: Form, spot: Spot, value: Any) -> Any:
        kind = self._kind(value)
        if (chosen := form.entered(spot.beside("kind"), kind)) and chosen in self.kinds:
            return self._fresh(chosen)
        return self.record(kind, value).read(form, spot, value) if kind else value
