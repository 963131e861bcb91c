"""What is in one game's box now, as the things that an owner checks one at a time."""

from collections.abc import Iterator
from functools import cached_property

from attrs import frozen

from ..._engine.components import Source, Sourced
from ..._engine.fields import file_keys, to_data
from ..._formats.asking import Part, Sheet
from ..._formats.displacing import values_of
from ..._formats.entries import kind_of
from ..._formats.strict import Entry
from ..._game import AnyGame
from ..rulesets import box_from

NEW = "_new"
"""In place of an id, none of which has an underscore."""
_HOUSE_RULES = Part("rule", ((),))


@frozen
class Thing:
    """A card, or a few values of the board and its like."""

    part: Part
    sheet: Sheet
    id: str
    """Empty in a table that has no entries."""
    entry: Sourced | None
    """`None` for one that is yet to be added."""
    is_whole: bool
    """Whether a file gives all of its entry at once, and not key by key."""

    @property
    def path(self) -> tuple[str, ...]:
        return (self.part.table, self.id) if self.id else (self.part.table,)

    @property
    def address(self) -> str:
        return ".".join(self.path if self.is_whole else (*self.path, self.sheet[0].key))

    @property
    def values(self) -> Entry:
        """Its whole entry, as a file would have it."""
        if self.entry is None:
            return dict(self.part.blank)
        if self.is_whole:
            return values_of(to_data(self.entry))
        fields = file_keys(type(self.entry)).items()
        return values_of({key: to_data(getattr(self.entry, field.name)) for key, field in fields})

    @property
    def sources(self) -> set[Source]:
        if self.entry is None:
            return set()
        if self.is_whole:
            return {self.entry.source, *self.entry.sources.values()}
        return {self.entry.source_of(ask.key) for ask in self.sheet}

    @property
    def is_left(self) -> bool:
        return Source.STAND_IN in self.sources

    @property
    def is_own(self) -> bool:
        return Source.OWNER in self.sources


class Contents:
    def __init__(self, game: AnyGame, text: str) -> None:
        """Raises `RulesError`."""
        self.game, self.text = game, text
        self.rules = box_from(game.name, text)
        extra = (_HOUSE_RULES,) if self.rules.house_rules else ()
        self.parts = {part.table: part for part in (*game.boxes().PARTS, *extra)}

    @cached_property
    def things(self) -> dict[str, Thing]:
        """By address."""
        return {thing.address: thing for thing in self._things()}

    def _things(self) -> Iterator[Thing]:
        for (table, *id_), entry in self.rules._tables():
            if part := self.parts.get(table):
                for sheet in part.sheets:
                    yield Thing(part, sheet, "".join(id_), entry, self.is_whole(table))

    def is_whole(self, table: str) -> bool:
        schema = self.game.schema
        return not (kind_of(schema, table)[1] or table == schema.rows[0])

    def has_entered(self, path: tuple[str, ...], key: str) -> bool:
        entry = dict(self.rules._tables()).get(path)
        return entry is not None and key in to_data(entry) and entry.source_of(key) is Source.OWNER

    def listed(self, part: Part) -> list[Thing]:
        """Without the settings that are asked first of all, among the unknowns."""
        asked = {unknown.key for unknown in self.game.boxes().UNKNOWNS}
        return [one for at, one in self.things.items() if one.part is part and at not in asked]

    @property
    def entered(self) -> int:
        """How many things and counts are the owner's."""
        own = sum(thing.is_own for thing in self.things.values() if thing.sheet)
        return own + len(values_of(self.rules._data.get("totals", {})))

    def find(self, address: str) -> Thing | None:
        """A stand-in may have made room for another card since. What is typed for it is new."""
        table, _, id_ = address.partition(".")
        part = self.parts.get(table)
        if address in self.things or not (part and part.adding and id_):
            return self.things.get(address)
        return Thing(part, part.sheets[0], id_, None, is_whole=True)

    def kind(self, thing: Thing) -> type:
        return kind_of(self.game.schema, thing.part.table)[0]
