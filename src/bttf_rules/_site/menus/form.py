"""What the menus have in common: where a value is, what was entered for it, and its mistakes."""

from typing import Any, NamedTuple

from markupsafe import Markup

from ..._engine.fields import Path
from ..._formats.loading import place
from ..._presenting.markup import tag
from ..controls import button
from ..visit import Visit

_DEEPEST = 24


class Spot(NamedTuple):
    name: str
    """Its field's name, and the start of the names of those inside it. It has no spaces."""
    path: Path
    """Its place in the rules file."""

    def inside(self, name: str | int, key: str | int | None = None) -> "Spot":
        return Spot(f"{self.name}.{name}", (*self.path, name if key is None else key))

    def beside(self, name: str) -> "Spot":
        """Another control for the same value."""
        return Spot(f"{self.name}:{name}", self.path)


class Shape:
    """How one type of value is shown. `None` stands for a value that is not given."""

    def blank(self) -> Any:
        """The value to begin with."""
        raise NotImplementedError

    def fits(self, value: Any) -> bool:
        raise NotImplementedError

    def draw(self, form: "Form", spot: Spot, value: Any, label: str) -> Markup:
        raise NotImplementedError

    def read(self, form: "Form", spot: Spot, value: Any) -> Any:
        raise NotImplementedError


class Form:
    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.errors: list[tuple[str, str]] = []
        """The place and the words of each mistake that is not yet drawn."""
        self.focus = ""

    def read(self, shape: Shape, spot: Spot, value: Any) -> Any:
        """`value`, with whatever the person changed."""
        if _can_show(shape, spot, value):
            return shape.read(self, spot, value)
        return shape.blank() if self.is_pressed(spot.beside("reset")) else value

    def draw(self, shape: Shape, spot: Spot, value: Any, label: str = "") -> Markup:
        if _can_show(shape, spot, value):
            return shape.draw(self, spot, value, label)
        again = self.button(spot.beside("reset"), self.visit.say("Replace it"))
        return tag("div", label and tag("b", label), self.kept(spot), again, class_="kept")

    def kept(self, spot: Spot) -> Markup:
        said = self.visit.say("The menus cannot show this part. It is kept as it was written.")
        return tag("p", said, class_="hint") + self.mistakes(spot)

    def entered(self, spot: Spot, shown: object) -> str | None:
        """The text of a field, if the person changed it."""
        text = self.visit.field(spot.name, str(shown))
        # A browser takes the line breaks out of a field of one line.
        return None if text == str(shown).replace("\n", "").replace("\r", "") else text

    def is_pressed(self, spot: Spot) -> bool:
        return (self.visit.verb, self.visit.argument) == ("menu", spot.name)

    def button(self, spot: Spot, label: str, **more: object) -> Markup:
        action = f"menu {spot.name}"
        return button(label, action, "quiet", id=f"press-{spot.name}", data_once=True, **more)

    def remover(self, spot: Spot, what: str) -> Markup:
        label = self.visit.say("Remove: {what}", what=what)
        return self.button(spot.beside("remove"), "\u2715", aria_label=label, title=label)

    def focus_on(self, spot: Spot) -> None:
        """On the first control at a spot, or inside it."""
        name = spot.name
        starts = (f'[name^="{name}{mark}"], [id^="press-{name}{mark}"]' for mark in ".:")
        self.focus = ", ".join([f'[name="{name}"], [id="press-{name}"]', *starts])

    def error(self, spot: Spot) -> str:
        """The mistakes at a spot or inside it that no field has taken yet."""
        own = place(spot.path)
        taken = [one for one in self.errors if f"{one[0]}.".startswith((f"{own}.", f"{own}["))]
        self.errors = [one for one in self.errors if one not in taken]
        return " ".join(dict.fromkeys(words for _, words in taken))

    def mistakes(self, spot: Spot) -> Markup:
        said = self.error(spot)
        return tag("p", said, class_="error", tabindex=-1) if said else Markup()


def _can_show(shape: Shape, spot: Spot, value: Any) -> bool:
    return value is None or (len(spot.path) < _DEEPEST and shape.fits(value))
