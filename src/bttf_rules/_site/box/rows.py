"""The fields for long rows: a board's locations, a track's spots and a tracker's spaces."""

from collections.abc import Iterator
from typing import Any

from attrs import frozen
from markupsafe import Markup

from ..._presenting.markup import tag
from ..controls import button
from ..menus.form import Form, Spot
from .inputs import Options, Plain, among, framed


@frozen
class Row(Plain):
    """A numbered list, with two small buttons beside each entry."""

    options: Options
    most: int
    hint: str

    def entries(self, value: Any) -> list[Any]:
        raise NotImplementedError

    def draw_entry(self, form: Form, spot: Spot, value: Any, n: int) -> Markup:
        raise NotImplementedError

    def read_entry(self, form: Form, spot: Spot, value: Any) -> Any:
        raise NotImplementedError

    def buttons(self, form: Form, n: int) -> Iterator[tuple[str, str, str]]:
        yield "copy", "+", form.visit.say("Add another after number {n}", n=n)
        yield "remove", "\u2715", form.visit.say("Remove number {n}", n=n)

    def draw(self, form: Form, spot: Spot, value: Any, label: str) -> Markup:
        lines = []
        for n, one in enumerate(self.entries(value)):
            at, buttons = spot.inside(n), []
            for deed, sign, said in self.buttons(form, n + 1):
                name = at.beside(deed).name
                more = {"aria_label": said, "title": said, "data_once": deed != "copy"}
                buttons.append(button(sign, f"menu {name}", "quiet", id=f"press-{name}", **more))
            fields = tag("div", self.draw_entry(form, at, one, n + 1), class_="line-fields")
            lines.append(tag("li", tag("b", n + 1, aria_hidden="true"), fields, *buttons))
        hint = tag("p", self.hint, class_="hint")
        return framed(form, spot, label, hint, tag("ol", *lines, class_="lines"))

    def read(self, form: Form, spot: Spot, value: Any) -> Any:
        old = self.entries(value)
        new = [self.read_entry(form, spot.inside(n), one) for n, one in enumerate(old)]
        for n in range(len(old)):
            at = spot.inside(n)
            if form.is_pressed(at.beside("copy")) and len(new) < self.most:
                new.insert(n, new[n])
            elif form.is_pressed(at.beside("remove")) and len(new) > 1:
                del new[n]
                form.focus_on(spot.inside(min(n, len(new) - 1)).beside("remove"))
            for deed, other in (("up", n - 1), ("down", n + 1)):
                if form.is_pressed(at.beside(deed)) and 0 <= other < len(new):
                    new[n], new[other] = new[other], new[n]
                    form.focus_on(spot.inside(other).beside(deed))
        return new

    def _menu(self, spot: Spot, value: Any, label: str, *first: tuple[str, str]) -> Markup:
        pairs = (*first, *self.options.items())
        items = (tag("option", text, value=one, selected=one == value) for one, text in pairs)
        return tag("select", *items, name=spot.name, id=f"field-{spot.name}", aria_label=label)


@frozen
class Spots(Row):
    def entries(self, value: Any) -> list[Any]:
        return among(self.options, value) or [*self.options][:1]

    def draw_entry(self, form: Form, spot: Spot, value: Any, n: int) -> Markup:
        return self._menu(spot, value, form.visit.say("Spot {n}", n=n))

    def read_entry(self, form: Form, spot: Spot, value: Any) -> Any:
        return chosen if (chosen := form.visit.field(spot.name)) in self.options else value


@frozen
class Spaces(Row):
    """Each has a menu for every icon, and an empty one for another."""

    def entries(self, value: Any) -> list[Any]:
        return [among(self.options, one) for one in value] if isinstance(value, list) else [[]]

    def draw_entry(self, form: Form, spot: Spot, value: Any, n: int) -> Markup:
        say = form.visit.say
        return Markup().join(
            self._menu(
                spot.inside(k),
                icon,
                say("Space {n}, icon {k}", n=n, k=k + 1),
                ("", say("Remove this icon") if icon else say("Add an icon…")),
            )
            for k, icon in enumerate([*value, ""])
        )

    def read_entry(self, form: Form, spot: Spot, value: Any) -> Any:
        icons = enumerate([*value, ""])
        return among(self.options, [form.visit.field(spot.inside(k).name, v) for k, v in icons])


@frozen
class Names(Row):
    """Typed names, with the known ones on offer. An empty line at the end takes another."""

    def entries(self, value: Any) -> list[Any]:
        names = [one for one in value if isinstance(one, str)] if isinstance(value, list) else []
        return [*names, ""][: self.most]

    def buttons(self, form: Form, n: int) -> Iterator[tuple[str, str, str]]:
        yield "up", "↑", form.visit.say("Move number {n} up", n=n)
        yield "down", "↓", form.visit.say("Move number {n} down", n=n)

    def draw_entry(self, form: Form, spot: Spot, value: Any, n: int) -> Markup:
        named = {"name": spot.name, "id": f"field-{spot.name}", "list": "known-names"}
        label = form.visit.say("Location {n}", n=n)
        return tag("input", value=value, aria_label=label, autocomplete="off", **named)

    def read_entry(self, form: Form, spot: Spot, value: Any) -> Any:
        return form.visit.field(spot.name, value)

    def draw(self, form: Form, spot: Spot, value: Any, label: str) -> Markup:
        known = (tag("option", value=name) for name in sorted(self.options.values()))
        return super().draw(form, spot, value, label) + tag("datalist", *known, id="known-names")

    def read(self, form: Form, spot: Spot, value: Any) -> Any:
        names = super().read(form, spot, value)
        while names and not names[-1]:
            names.pop()
        return names
