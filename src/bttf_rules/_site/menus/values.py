"""The fields for single values: numbers, texts, words from a list, and ranges."""

import re
from collections.abc import Mapping
from typing import Any

from attrs import frozen
from markupsafe import Markup

from ..._engine.fields import Between
from ..._presenting.markup import tag
from ..._text.phrases import N_, slug
from ..controls import menu, row, text_field
from .form import Form, Shape, Spot

LEAST, MOST = "at-least", "at-most"
_WAYS = {
    "exactly": N_("Exactly"),
    LEAST: N_("At least"),
    MOST: N_("At most"),
    "between": N_("Between two numbers"),
}


@frozen
class Text(Shape):
    first: str = ""
    is_optional: bool = False

    def blank(self) -> Any:
        return self.first

    def fits(self, value: Any) -> bool:
        return isinstance(value, str)

    def draw(self, form: Form, spot: Spot, value: Any, label: str) -> Markup:
        return text_field(label, spot.name, value or "", error=form.error(spot))

    def read(self, form: Form, spot: Spot, value: Any) -> Any:
        text = form.entered(spot, value or "")
        return value if text is None else (text or (None if self.is_optional else ""))


@frozen
class Number(Shape):
    bounds: Between | None = None
    is_optional: bool = False
    usual: int | None = None
    """What it is if it is not given."""

    def blank(self) -> Any:
        least, most = self.bounds or (1, 1)
        return min(max(least, 1), most) if self.usual is None else self.usual

    def fits(self, value: Any) -> bool:
        return type(value) is int or value == ""

    def draw(self, form: Form, spot: Spot, value: Any, label: str) -> Markup:
        least, most = self.bounds or (None, None)
        more = {"type": "number", "min": least, "max": most, "placeholder": self.usual}
        error = form.error(spot)
        if error and value in ("", None):
            error = form.visit.say("Enter a whole number.")
        return text_field(label, spot.name, "" if value is None else value, "", error, **more)

    def read(self, form: Form, spot: Spot, value: Any) -> Any:
        text = form.entered(spot, "" if value is None else value)
        if text is None:
            return value
        if re.fullmatch(r"[-+]?[0-9]{1,18}", text.strip()):
            return int(text)
        return None if self.is_optional and not text else ""


@frozen
class Choice(Shape):
    options: Mapping[Any, str]
    """Words, numbers or booleans, with their labels."""
    unset: str | None = None
    """The label for leaving it out, if that is allowed."""

    def blank(self) -> Any:
        return next(iter(self.options), "")

    def fits(self, value: Any) -> bool:
        return isinstance(value, str | int)

    def _shown(self, value: Any) -> str:
        word = slug(value) if isinstance(value, str) else value
        return "" if value is None else str(word if word in self.options else value)

    def draw(self, form: Form, spot: Spot, value: Any, label: str) -> Markup:
        shown = self._shown(value)
        options = {} if self.unset is None else {"": self.unset}
        options |= {str(key): words for key, words in self.options.items()}
        options.setdefault(shown, shown)
        return menu(label, spot.name, options.items(), shown, error=form.error(spot))

    def read(self, form: Form, spot: Spot, value: Any) -> Any:
        text = form.entered(spot, self._shown(value))
        if text == "" and self.unset is not None:
            return None
        return next((key for key in self.options if str(key) == text), value)


@frozen
class Fixed(Shape):
    """The `true` of an effect that needs no number."""

    def blank(self) -> Any:
        return True

    def fits(self, value: Any) -> bool:
        return value is True

    def draw(self, form: Form, spot: Spot, value: Any, label: str) -> Markup:
        return Markup()

    def read(self, form: Form, spot: Spot, value: Any) -> Any:
        return value


@frozen
class Bounds(Shape):
    """A range, or one of some words that name a range."""

    words: Mapping[str, str]

    def blank(self) -> Any:
        return next(iter(self.words), {LEAST: 1})

    def fits(self, value: Any) -> bool:
        if isinstance(value, dict):
            return {*value} <= {LEAST, MOST} and all(map(Number().fits, value.values()))
        return Number().fits(value) or (isinstance(value, str) and value in self.words)

    def _parts(self, value: Any) -> tuple[str, dict[str, Any]]:
        """Which way it is given, and its numbers."""
        if isinstance(value, dict) and value:
            ends = {key: value[key] for key in (LEAST, MOST) if key in value}
            return "between" if len(ends) > 1 else next(iter(ends)), ends
        if isinstance(value, str) and value in self.words:
            return value, {}
        return ("", {}) if value in (None, {}) else ("exactly", {"exactly": value})

    def draw(self, form: Form, spot: Spot, value: Any, label: str) -> Markup:
        way, ends = self._parts(value)
        say, ways = form.visit.say, {k: form.visit.translated(v) for k, v in _WAYS.items()}
        options = {**({} if way else {"": ""}), **self.words, **ways}
        titles = [say("Lowest"), say("Highest")] if len(ends) > 1 else [say("Number")]
        fields = [menu(label or say("Must be"), spot.name, options.items(), way)]
        for (key, end), title in zip(ends.items(), titles, strict=False):
            fields.append(Number().draw(form, spot.inside(key), end, title))
        return tag("div", row(*fields), form.mistakes(spot), class_="wide")

    def read(self, form: Form, spot: Spot, value: Any) -> Any:
        way, ends = self._parts(value)
        typed = {key: Number().read(form, spot.inside(key), end) for key, end in ends.items()}
        chosen = form.entered(spot, way)
        if chosen is None and typed == ends:
            return value
        way, numbers = chosen or way, [*typed.values()] or [1]
        if way == "between":
            return {LEAST: numbers[0], MOST: numbers[-1]}
        if way in (LEAST, MOST):
            return {way: typed.get(way, numbers[0])}
        return way if way in self.words else numbers[0]
