"""The menus for one whole rule or card."""

from collections.abc import Iterator
from typing import Any

from attrs import evolve
from markupsafe import Markup

from ..._engine.fields import file_keys
from ..._formats.strict import Entry
from ..._presenting.markup import tag
from ..._text.phrases import N_
from ..controls import row
from ..menus import Menus, Shape, Spot
from ..menus.holders import Keyed, Many
from ..menus.values import Choice

BEGINNINGS = {
    "on": N_("Make something happen at a certain moment"),
    "offer": N_("Give the players a new option"),
    "set": N_("Change a number of the game"),
    "ban": N_("Forbid an action"),
    "action": N_("Limit how often an action is taken"),
    "decide": N_("Change what the rulebook decides"),
}
"""The kinds of rule to begin with, by their first key."""
_STARTS = {
    "on": N_("After something happens"),
    "before": N_("Just before something happens"),
    "offer": N_("When a player chooses to"),
}
_CARD = (
    "level",
    "location",
    "requires",
    "rounds",
    "delay",
    "modifier",
    "symbol",
    "convert",
    "reward",
)
_WITH_EFFECTS = ("cost", "each", "with")
_STANDING = ("ban", "must", "action", "limit", "set", "adjust", "decide", "counter", "score")
_UNSHOWN = ("source", "sources", "changes")
"""These say nothing about play, so nobody misses them in the menus."""
_USUAL = {"on": "turn-end"}


class RuleMenus:
    def __init__(self, menus: Menus, kind: type, spot: Spot) -> None:
        self._menus, self._kind, self._spot = menus, kind, spot
        self._keys, self._say = file_keys(kind), menus.visit.say
        starts = {key: menus.visit.translated(words) for key, words in _STARTS.items()}
        self._when = Choice(starts, self._say("All the time"))

    def _shape(self, key: str) -> Shape:
        shape = self._menus.shapes.field(self._kind, key)
        return evolve(shape, unset=None) if isinstance(shape, Choice) else shape

    def added(self, entry: Entry, key: str) -> Entry:
        """The entry with one more key, and with any that must come with it."""
        keys = (key, "do") if key in _STARTS else (key, "limit") if key == "action" else (key,)
        return entry | {k: _USUAL.get(k) or self._shape(k).blank() for k in keys if k not in entry}

    def _start(self, entry: Entry) -> str | None:
        return next((key for key in _STARTS if key in entry), None)

    def _shown(self, entry: Entry) -> list[str]:
        always = ("name", "text", "if", "do") if self._start(entry) else ("name", "text", "if")
        order = ("name", "text", *_CARD, *_STARTS, "if", *_WITH_EFFECTS, "do", *_STANDING)
        return [key for key in order if key in self._keys and (key in entry or key in always)]

    def _absent(self, entry: Entry) -> list[str]:
        effects = _WITH_EFFECTS if "do" in entry else ()
        keys = (key for key in (*effects, *_STANDING) if key != "cost" or "offer" in entry)
        return [key for key in keys if key in self._keys and key not in entry]

    def read(self, entry: Entry) -> Entry:
        menus, spot, new = self._menus, self._spot, dict[str, Any](entry)
        for key in self._shown(entry):
            new[key] = menus.read(self._shape(key), spot.inside(key), entry.get(key))
            if menus.is_pressed(spot.inside(key).beside("remove")):
                new[key] = None
                menus.focus_on(spot.beside("when"))
        new = {key: value for key, value in new.items() if value is not None}
        old = self._start(entry)
        if (start := menus.read(self._when, spot.beside("when"), old)) != old:
            new.pop(old or "", None)
            new = self.added(new, start) if start else new
        for key in self._absent(entry):
            if menus.is_pressed(spot.beside(f"add-{key}")):
                new = self.added(new, key)
                menus.focus_on(spot.inside(key))
        return new

    def draw(self, entry: Entry) -> Iterator[Markup]:
        menus, spot, shown = self._menus, self._spot, self._shown(entry)
        first = [key for key in shown if key in ("name", "text", *_CARD)]
        yield from (self._field(entry, key) for key in first)
        # The rule's own mistakes wait until its fields have taken theirs.
        when = Spot(spot.beside("when").name, ("",))
        yield menus.draw(self._when, when, self._start(entry), self._say("When does it apply?"))
        yield from (self._field(entry, key) for key in shown if key not in first)
        is_more = entry.keys() - {*shown, *_UNSHOWN}
        yield menus.kept(spot) if is_more else menus.mistakes(spot)
        more = (
            menus.button(spot.beside(f"add-{key}"), f"+ {menus.shapes.label('', key)}")
            for key in self._absent(entry)
        )
        summary = tag("summary", self._say("Add more to it"))
        yield tag("details", summary, row(*more), id=f"more-{spot.name}", class_="more")

    def _field(self, entry: Entry, key: str) -> Markup:
        menus, spot, shape = self._menus, self._spot.inside(key), self._shape(key)
        label = menus.shapes.label(str(self._spot.path[1]), key)
        field = menus.draw(shape, spot, entry.get(key), label)
        # A list goes away with its last row.
        if key in (*_WITH_EFFECTS, *_STANDING) and not isinstance(shape, Many | Keyed):
            return tag("div", field, menus.remover(spot, label), class_="part")
        return field
