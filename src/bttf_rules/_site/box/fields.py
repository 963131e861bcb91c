"""The fields of one thing's form, and what can be said against its values before they load."""

import json
from collections.abc import Iterator
from typing import Annotated, Any, get_args, get_origin

from attrs import NOTHING, evolve
from markupsafe import Markup

from ..._engine.fields import Between, file_keys
from ..._formats.asking import Ask, Style
from ..._formats.files import plain
from ..._formats.strict import Entry
from ..._presenting.markup import tag
from ..._text.phrases import slug
from ..menus import Menus, Shape, Spot
from ..menus.values import Choice
from .contents import Thing
from .inputs import Flag, Pick, Position, Symbols, Tally, Ticks
from .reading import Reader
from .rows import Names, Spaces, Spots


class Fields:
    def __init__(self, reader: Reader, thing: Thing) -> None:
        self._reader, self._thing, self._say = reader, thing, reader.visit.say
        self._kind, self._rules = reader.box.kind(thing), reader.box.rules
        self.menus = Menus(reader.visit, reader.box.game, self._rules)
        self.path = thing.path
        """Where the loader will place mistakes. A card that gets a new id moves."""

    def first(self) -> Entry:
        """The values that the form begins with. Names are in the page's language."""
        values = self._thing.values
        if "name" in values:
            values["name"] = self._reader.visit.translated(values["name"])
        for ask in self._thing.sheet:
            if ask.style is Style.NAMES:
                values[ask.key] = [self._reader.value("location", id_) for id_ in values[ask.key]]
        return values

    def resumed(self, draft: Entry) -> Entry:
        """What was typed earlier, with the rest of its entry as that is now."""
        asked = {"replaces", *(ask.key for ask in self._thing.sheet)}
        rest = {key: value for key, value in self.first().items() if key not in asked}
        return rest | {key: value for key, value in draft.items() if key in asked}

    def read(self, values: Entry) -> Entry:
        values = dict(values)
        for ask in self._asks(values):
            value = self.menus.read(self._shape(ask, values), self.spot(ask), values.get(ask.key))
            values[ask.key] = value
            if value is None:
                del values[ask.key]
        return values

    def draw(self, values: Entry) -> Markup:
        usual: list[object] = []
        rare: list[object] = []
        for ask in self._asks(values):
            shape, value = self._shape(ask, values), values.get(ask.key)
            field = self.menus.draw(shape, self.spot(ask), value, self.label(ask))
            is_folded = ask.is_rare and ask.key not in self._thing.values
            (rare if is_folded else usual).append(tag("div", field, id=f"ask-{ask.key}"))
        if rare:
            asks = (ask for ask in self._asks(values) if ask.key not in self._thing.values)
            is_used = any(ask.is_rare and ask.key in values for ask in asks)
            summary = tag("summary", self._say("More that it may say"))
            usual.append(tag("details", summary, *rare, id="rare-asks", open=is_used))
        return tag("div", *usual)

    def meant(self, values: Entry) -> Entry:
        """Without what is hidden or blank, and with the spaces that a file would have."""
        hidden = {ask.key for ask in self._thing.sheet if not ask.applies(values)}
        shown = {key: value for key, value in values.items() if key not in hidden}
        meant: Entry = json.loads(plain(json.dumps(shown, ensure_ascii=False)))
        for ask in self._thing.sheet:
            if isinstance(value := meant.get(ask.key), str):
                meant[ask.key] = value.strip()
            elif ask.style is Style.NAMES:
                names = value if isinstance(value, list) else []
                meant[ask.key] = [name for one in names if (name := str(one).strip())]
        return meant

    def missing(self, meant: Entry) -> list[Ask]:
        def is_needed(ask: Ask) -> bool:
            if ask.style is Style.PICK:
                return not ask.unset
            is_optional = self._thing.is_whole and self._field(ask).default is not NOTHING
            return ask.is_needed or not is_optional

        return [a for a in self._asks(meant) if is_needed(a) and meant.get(a.key) in (None, "")]

    def slips(self, meant: Entry) -> Iterator[tuple[Ask, str]]:
        """The loader would speak of these by ids, or count from 0."""
        for ask in self._asks(meant):
            value, shape = meant.get(ask.key), self._shape(ask, meant)
            if isinstance(shape, Position) and value not in range(shape.length):
                yield ask, self._say("Enter a number from 1 to {n}.", n=shape.length)
            names = value if isinstance(shape, Names) and isinstance(value, list) else []
            for n, name in enumerate(names):
                if slug(name) in map(slug, names[:n]):
                    yield ask, self._say("{name} is there twice.", name=name)

    def label(self, ask: Ask) -> str:
        return self._reader.label(self._thing, ask)

    def spot(self, ask: Ask) -> Spot:
        return Spot(ask.key, (self._rules.game, *self.path, ask.key))

    def _asks(self, values: Entry) -> Iterator[Ask]:
        return (ask for ask in self._thing.sheet if ask.applies(values))

    def _field(self, ask: Ask) -> Any:
        return file_keys(self._kind)[ask.key]

    def _shape(self, ask: Ask, values: Entry) -> Shape:
        reader, field = self._reader, self._field(ask)
        options = reader.options(self._thing, ask, values)
        hint, unset = map(reader.visit.translated, (ask.hint, ask.unset))
        marks = get_args(field.type) if get_origin(field.type) is Annotated else ()
        most = next((mark.most for mark in marks if isinstance(mark, Between)), 12)
        match ask.style:
            case Style.PICK:
                return Pick(options, unset or self._say("Choose…"))
            case Style.TICKS:
                return Ticks(options)
            case Style.SYMBOLS:
                return Symbols(options, most)
            case Style.TALLY:
                return Tally(options, 0)
            case Style.POSITION:
                row = values.get(self._thing.sheet[0].key)
                return Position(len(row) if isinstance(row, list) else 1)
            case Style.NAMES:
                known = (one.id for one in reader.box.listed(reader.box.parts["location"]))
                return Names({id_: reader.value("location", id_) for id_ in known}, most, hint)
            case Style.SPOTS:
                return Spots(options, most, hint)
            case Style.SPACES:
                return Spaces(options, most, hint)
        if not self._thing.is_whole:
            return self.menus.shapes.of(field.type, ask.key)
        shape = Flag() if field.type is bool else self.menus.shapes.field(self._kind, ask.key)
        return evolve(shape, unset=unset) if unset and isinstance(shape, Choice) else shape
