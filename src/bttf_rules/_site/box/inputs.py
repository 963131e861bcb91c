"""The fields for short values: a choice, ticks, symbols and numbers. They work as the menus do."""

from collections.abc import Mapping
from typing import Any

from attrs import frozen
from markupsafe import Markup

from ..._engine.fields import Between
from ..._presenting.markup import tag
from ..controls import button, menu, row, tick
from ..menus.form import Form, Shape, Spot
from ..menus.values import Number

Options = Mapping[Any, str]
"""Values with their labels."""


def framed(form: Form, spot: Spot, label: str, *parts: object) -> Markup:
    return tag("fieldset", tag("legend", label), *parts, form.mistakes(spot))


class Plain(Shape):
    """It begins empty, and starts again from a value that is none of its own."""

    def blank(self) -> Any:
        return None

    def fits(self, value: Any) -> bool:
        return True


def among(options: Options, value: object) -> list[Any]:
    """The entries of a list that are options."""
    return [one for one in value if one in list(options)] if isinstance(value, list) else []


@frozen
class Pick(Plain):
    """One option. If they change, as a year's locations do, it has to be chosen again."""

    options: Options
    unset: str

    def draw(self, form: Form, spot: Spot, value: Any, label: str) -> Markup:
        options = [("", self.unset), *self.options.items()]
        return menu(label, spot.name, options, value, error=form.error(spot))

    def read(self, form: Form, spot: Spot, value: Any) -> Any:
        chosen = form.visit.field(spot.name, str(value))
        return next((one for one in self.options if str(one) == chosen), None)


@frozen
class Ticks(Plain):
    options: Options

    def draw(self, form: Form, spot: Spot, value: Any, label: str) -> Markup:
        chosen = among(self.options, value)
        boxes = (tick(text, spot.name, str(k), k in chosen) for k, text in self.options.items())
        return framed(form, spot, label, *boxes)

    def read(self, form: Form, spot: Spot, value: Any) -> Any:
        chosen = [one for one in self.options if str(one) in form.visit.fields(spot.name)]
        return value if {*chosen} == {*among(self.options, value)} else chosen or None


@frozen
class Flag(Plain):
    def draw(self, form: Form, spot: Spot, value: Any, label: str) -> Markup:
        return tag("div", tick(label, spot.name, "yes", value is True), form.mistakes(spot))

    def read(self, form: Form, spot: Spot, value: Any) -> Any:
        return bool(form.visit.fields(spot.name)) or None


@frozen
class Symbols(Plain):
    """One tap adds a symbol, and one takes it away."""

    options: Options
    most: int

    def draw(self, form: Form, spot: Spot, value: Any, label: str) -> Markup:
        say, chosen = form.visit.say, among(self.options, value)
        held = (
            self._button(spot, f"remove-{n}", f"{name} \u2715", say("Remove: {what}", what=name))
            for n, name in enumerate(self.options[one] for one in chosen)
        )
        is_full = "true" if len(chosen) >= self.most else None
        offered = (
            self._button(spot, f"add-{one}", f"+ {name}", say("Add: {what}", what=name), is_full)
            for one, name in self.options.items()
        )
        now = [*held] or [tag("span", say("None so far."), class_="hint")]
        # What was added comes second, so that it does not push the buttons from under a finger.
        return framed(form, spot, label, row(*offered), tag("div", *now, class_="row chosen"))

    def _button(self, spot: Spot, deed: str, text: str, said: str, off: object = None) -> Markup:
        name = spot.beside(deed).name
        more = {"aria_label": said, "aria_disabled": off, "data_once": deed.startswith("remove")}
        return button(text, f"menu {name}", "", id=f"press-{name}", **more)

    def read(self, form: Form, spot: Spot, value: Any) -> Any:
        old = among(self.options, value)
        new = [one for n, one in enumerate(old) if not form.is_pressed(spot.beside(f"remove-{n}"))]
        if new != old:
            form.focus_on(spot)
        new += [one for one in self.options if form.is_pressed(spot.beside(f"add-{one}"))]
        return new[: self.most] or None


@frozen
class Tally(Plain):
    """A number for each option. `usual` is for those that the value lacks."""

    options: Options
    usual: int | str = ""

    def _numbers(self, value: Any) -> dict[str, Any]:
        given = value if isinstance(value, dict) else {}
        return {str(key): given.get(str(key), self.usual) for key in self.options}

    def draw(self, form: Form, spot: Spot, value: Any, label: str) -> Markup:
        pairs = zip(self._numbers(value).items(), self.options.values(), strict=True)
        fields = (Number().draw(form, spot.inside(key), n, name) for (key, n), name in pairs)
        return framed(form, spot, label, tag("div", *fields, class_="row tally"))

    def read(self, form: Form, spot: Spot, value: Any) -> Any:
        old = self._numbers(value)
        new = {key: Number().read(form, spot.inside(key), n) for key, n in old.items()}
        return value if new == old else new


@frozen
class Position(Plain):
    """A place in a row of `length`, which is shown from 1."""

    length: int

    def _shown(self, value: Any) -> int | str:
        return value + 1 if type(value) is int else ""

    def draw(self, form: Form, spot: Spot, value: Any, label: str) -> Markup:
        return Number(Between(1, self.length)).draw(form, spot, self._shown(value), label)

    def read(self, form: Form, spot: Spot, value: Any) -> Any:
        number = Number().read(form, spot, self._shown(value))
        return number - 1 if type(number) is int else ""
