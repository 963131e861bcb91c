"""Entering things and taking them back, as changes to the plain data of an owner's file."""

from collections.abc import Collection, Iterable
from itertools import chain, count
from typing import Any

from ..._api.rules_files import load_rules
from ..._engine.components import Component, Source
from ..._engine.ruleset import Ruleset
from ..._formats.asking import Style
from ..._formats.boards import rows_of
from ..._formats.displacing import values_of
from ..._formats.strict import Entry
from ..._text.catalogue import LANGUAGES, translate
from ..._text.phrases import slug
from ..documents import document_of
from .contents import Contents, Thing

_LONGEST_ID = 40


def is_called(entry: object, name: object) -> bool:
    """Whether this is its name, in any of the site's languages."""
    own = entry._given_name if isinstance(entry, Component) else ""
    return bool(own) and slug(str(name)) in (slug(translate(own, lang)) for lang in LANGUAGES)


class Change:
    """The owner's file as it would be. Nothing is kept until `rules` has passed it."""

    def __init__(self, box: Contents) -> None:
        self.box, self.document = box, document_of(box.text)
        self._section: Entry = self.document.setdefault(box.game.name, {})
        self._schema = box.game.schema

    def rules(self) -> Ruleset:
        """Raises `RulesError`."""
        rules: Ruleset = load_rules(self.document, base=self.box.game.standard)
        return rules

    def enter(self, thing: Thing, values: Entry) -> tuple[str, ...]:
        """Make these values the owner's, even if they are the bundled ones. Gives their path."""
        if thing.is_whole:
            return thing.part.table, self._put_entry(thing, values)
        given = {ask.key: values[ask.key] for ask in thing.sheet}
        for ask in thing.sheet:
            if ask.style is Style.NAMES:
                given[ask.key] = self._place(thing, thing.values[ask.key], given[ask.key])
        assert thing.entry
        news = {
            key: value
            for key, value in given.items()
            if value != thing.values[key] or thing.entry.source_of(key) is Source.STAND_IN
        }
        self.put_values(thing.path, news or given)
        return thing.path

    def put_values(self, path: Iterable[str], values: Entry) -> None:
        table = self._table(path)
        table.update(values)
        if self._section.get("only-changes") or table != values_of(table):
            table.setdefault("sources", {}).update(dict.fromkeys(values, Source.OWNER.value))

    def put_as_it_is(self, path: tuple[str, ...], entry: Entry) -> None:
        claim = {"source": Source.OWNER.value} if self._section.get("only-changes") else {}
        self._table(path[:1])[path[1]] = entry | claim

    def take_back(self, thing: Thing) -> None:
        if not thing.is_whole:
            self.drop_values(thing.path, [ask.key for ask in thing.sheet])
            return
        old = self._table([thing.part.table]).pop(thing.id, {}).get("replaces")
        if isinstance(old, str):
            self._rename(thing.part.table, thing.id, slug(old))
        self._prune([thing.part.table])

    def drop_values(self, path: tuple[str, ...], keys: Iterable[str]) -> None:
        table = self._table(path)
        for key in keys:
            table.pop(key, None)
            table.get("sources", {}).pop(key, None)
        self._prune([*path, "sources"])

    def _table(self, path: Iterable[str]) -> Entry:
        table = self._section
        for key in path:
            table = table.setdefault(key, {})
        return table

    def _prune(self, path: list[str]) -> None:
        while path and not self._table(path):
            *path, last = path
            del self._table(path)[last]

    def _put_entry(self, thing: Thing, values: Entry) -> str:
        table, name = thing.part.table, values.get("name")
        if thing.part.adding and not thing.is_own and not is_called(thing.entry, name):
            # Whichever stand-in it was typed over, a card that we know by name is that card.
            others = (one for one in self.box.listed(thing.part) if not one.is_own)
            thing = next((one for one in others if is_called(one.entry, name)), thing)
        old, id_ = thing.values, thing.id
        entry = {ask.key: values[ask.key] for ask in thing.sheet if ask.key in values} | values
        if "name" in old and name in [translate(old["name"], lang) for lang in LANGUAGES]:
            entry["name"] = old["name"]  # So that it is still translated.
        if values_of(entry, "name") != values_of(old, "name"):
            entry.pop("clause", None)  # It no longer does what that clause says.
        if thing.entry is None:
            id_ = self._free_id(table, str(name or ""))
        elif "replaces" in (given := self._table([table]).get(id_, {})):
            entry["replaces"] = given["replaces"]
        elif self._is_another(thing, name):
            id_, entry["replaces"] = self._free_id(table, str(name)), thing.id
            self._rename(table, thing.id, id_)
        self.put_as_it_is((table, id_), entry)
        return id_

    def _is_another(self, thing: Thing, name: object) -> bool:
        """Whether a made-up name gives way, and its id with it. Other ids outlive their names."""
        if not name or thing.part.table not in self._schema.decks or is_called(thing.entry, name):
            return False
        return thing.entry is not None and thing.entry.source_of("name") is Source.STAND_IN

    def _free_id(self, table: str, name: str) -> str:
        rules = (self.box.rules, self.box.game.standard)
        taken = {id_ for one in rules for id_ in (*one._components, *one.words)}
        taken |= self._table([table]).keys()
        word = slug(name)[:_LONGEST_ID].strip("-")
        numbered = (f"{word or f'my-{table}'}-{n}" for n in count(2 if word else 1))
        return next(id_ for id_ in chain([word], numbered) if id_ and id_ not in taken)

    def _place(self, row: Thing, old: list[str], names: list[str]) -> list[str]:
        """The ids of a row of names. A new name takes over a location that leaves the board."""
        part = self.box.parts["location"]
        known = {one.id: one for one in self.box.listed(part)}
        in_order = sorted(known, key=lambda id_: id_ not in old)
        ids = [next((k for k in in_order if is_called(known[k].entry, n)), "") for n in names]
        rows = rows_of(self._schema, self.box.rules._data).items()
        stay = {*ids, *(one for year, its in rows if str(year or "") != row.id for one in its)}
        gone = [id_ for id_ in old if id_ not in stay and id_ in known]
        for n, id_ in enumerate(old[: len(ids)]):
            if id_ in gone and not ids[n]:
                ids[n] = id_
                gone.remove(id_)
        for n, name in enumerate(names):
            place = known.get(ids[n] or (gone.pop(0) if gone else ""))
            if place is None:
                added = Thing(part, part.sheets[0], "", None, is_whole=True)
                ids[n] = self._put_entry(added, {"name": name, "replaces": False})
            elif place.is_left or not is_called(place.entry, name):
                ids[n] = self._put_entry(place, {"name": name})
            else:
                ids[n] = place.id
        for id_ in gone:
            self._table(["location"]).pop(id_, None)
        self._prune(["location"])
        return ids

    def _rename(self, table: str, old: str, new: str) -> None:
        """The loader sees to the bundled cards that name it, but never changes the owner's."""
        keys = self._schema.named_by_others.get(table, ())
        for path, entry in self.box.rules._tables() if keys else ():
            given = self._section.get(path[0], {})
            given = given.get(path[1], {}) if path[1:] else given
            for key, value in values_of(given, "replaces", "name").items():
                if entry.source_of(key) is Source.OWNER:
                    given[key] = _renamed(value, keys, old, new, key)


def _renamed(value: object, keys: Collection[str], old: str, new: str, key: str) -> Any:
    if isinstance(value, dict):
        return {inner: _renamed(part, keys, old, new, inner) for inner, part in value.items()}
    if isinstance(value, list):
        return [_renamed(part, keys, old, new, key) for part in value]
    return new if key in keys and isinstance(value, str) and slug(value) == old else value
