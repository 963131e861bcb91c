"""Laying rules files over a base, while both are still plain data."""

from collections.abc import Mapping
from copy import deepcopy
from typing import NamedTuple

from .._engine.components import Source
from .._engine.fields import Path, file_keys
from .._text.phrases import fault, quoted, say, slug
from .boards import Relocation, places_in, rows_of
from .displacing import Card, Room, is_owners, named, renamed, values_of
from .entries import by_id, is_untouched, kind_of, mark, tidied, tidied_entry
from .released import standards, was_stand_in
from .schema import Mistakes, Schema
from .strict import (
    TEXT,
    Collector,
    Entry,
    Invalid,
    expect,
    expect_table,
    hint,
    read_at,
    unknown_key,
)

_OPTIONS = ("replace", "only-changes", "exported-from")


class Change(NamedTuple):
    """What one entry of a file did, or what became of a bundled one."""

    path: Path
    what: str


class Overlay:
    """A game's document, and which file each part of it came from."""

    def __init__(self, schema: Schema, base: Entry) -> None:
        self.schema = schema
        self.document: Entry = {name: {} for name in file_keys(schema.ruleset)} | base
        self.origins: dict[Path, str] = {}
        self.changes: list[Change] = []
        self._exported: Entry = {}
        """The box that the file being read was exported from, if it gives only its changes."""
        self._rows = rows_of(schema, self.document)
        self._inherited = [(name, key) for name, table in base.items() for key in table]
        self._file, self._only_changes = "", False
        self._section: Mapping[str, object] = {}
        self._emptied: set[str] = set()
        self._placed: set[str] = set()

    def foresee(self, section: Mapping[str, object]) -> None:
        """Note the locations that a file puts on the board: they need no room, in any file."""
        name, key = self.schema.rows
        self._placed.update(named(section.get(name), [key]))

    def add(self, file: str, section: Mapping[str, object]) -> None:
        """Lay one file's section for this game over the document."""
        self._file, self._section, self._emptied = file, section, set()
        flag, mark = section.get("only-changes", False), section.get("exported-from")
        with Collector() as parts:
            self._only_changes = bool(parts.read("only-changes", self.schema.read, flag, bool))
            self._exported = read_at("exported-from", self._box, mark) if self._only_changes else {}
            if "replace" in section:
                parts.read("replace", self._empty_tables, section["replace"])
            for name in sorted(section):
                if name in self.document:
                    parts.read(name, self._merge, section[name], name)
                elif name not in _OPTIONS:
                    parts.add(name, unknown_key(name, [*self.document, *_OPTIONS]))

    def finish(self) -> Mistakes:
        """Move what was bundled onto the files' board, and find the places that lack an entry."""
        self._find_locations_by_name()
        (name, key), rows = self.schema.rows, rows_of(self.schema, self.document)
        if not rows or not self._rows or rows == self._rows:
            return
        locations, known = self.document["location"], places_in(self._rows)
        for year, row in rows.items():
            for place in dict.fromkeys(row):
                if place not in known and place not in locations:
                    near = hint(place, locations, listing=False)
                    cure = near or fault("; give it one, with its name")
                    path = (name, key) if year is None else (name, str(year), key)
                    yield (
                        path,
                        fault(
                            "{place} has no `location` entry{cure}", place=quoted(place), cure=cure
                        ),
                    )
        move = Relocation(self._rows, rows, self.schema.named_by_others["location"])
        for old, new in move.vanished.items():
            self.changes.append(Change(("location", old), f"leaves the board; {new} stands for it"))
            if not is_owners(locations.get(old, {})) and ("location", old) not in self.origins:
                del locations[old]
        for name, table in self.document.items():
            if kind_of(self.schema, name)[1]:
                self._follow(move, (name,), table)
            else:
                for key, entry in table.items():
                    if name == self.schema.rows[0] or (name, key) not in self.origins:
                        self._follow(move, (name, key), entry)

    def _find_locations_by_name(self) -> None:
        """A reported location may keep the id that it had as a stand-in. Its name will do too."""
        locations, keys = self.document["location"], self.schema.named_by_others["location"]
        for id, entry in locations.items():
            name = slug(str(entry.get("name", id)))
            if entry.get("source") == Source.REPORTED and name not in locations:
                self.document = renamed(self.document, keys, name, id)

    def _box(self, mark: object) -> Entry:
        """The standard rules that a file was exported from. The first release wrote no mark."""
        boxes = standards(self.schema)
        if mark is None:
            return next(iter(boxes.values()))
        if (key := slug(expect(mark, str, TEXT))) not in boxes:
            raise Invalid(
                fault(
                    "{mark} is no box that this release knows; upgrade bttf-rules",
                    mark=quoted(mark),
                )
            )
        return boxes[key]

    def _follow(self, move: Relocation, path: Path, entry: Entry) -> None:
        is_row = path[0] == self.schema.rows[0]
        year = next((y for y in self._rows if str(y) == path[-1]), None) if is_row else None
        for key, value in values_of(entry).items():
            source = entry.get("sources", {}).get(key) or entry.get("source", Source.OWNER)
            if (*path, key) in self.origins or source == Source.OWNER:
                continue
            if (new := move.moved(key, value, year or entry.get("year"))) != value:
                entry[key] = list(dict.fromkeys(new)) if is_row and type(new) is list else new
                if source != Source.STAND_IN:
                    mark(entry, {key: Source.STAND_IN})

    def _empty_tables(self, names: object) -> None:
        with Collector() as parts:
            for n, raw in enumerate(names if isinstance(names, list) else [names]):
                name = slug(expect(raw, str, say("the name of a table")))
                if name not in self.document:
                    parts.add(
                        n,
                        fault(
                            "{value} is not a table{hint}",
                            value=quoted(raw),
                            hint=hint(name, self.document),
                        ),
                    )
                elif name not in self._emptied:
                    self._emptied.add(name)
                    old = self.document[name].items()
                    self.document[name] = {k: v for k, v in old if (name, k) in self.origins}
                    self.origins[name,] = self._file
                    self.changes.append(Change((name,), "is emptied first"))

    def _merge(self, given: object, name: str) -> None:
        self.origins[name,] = self._file
        with Collector() as parts:
            if kind_of(self.schema, name)[1]:
                self._merge_values(expect_table(given), (name,), parts)
            elif name == self.schema.rows[0]:
                for key, row in by_id(given, parts).items():
                    parts.read(key, self._merge_row, row, name, key)
            else:
                self._merge_entries(by_id(given, parts), name, parts)

    def _merge_row(self, row: Entry, name: str, key: str) -> None:
        self.document[name].setdefault(key, {})
        self.origins[name, key] = self._file
        with Collector() as parts:
            self._merge_values(row, (name, key), parts)

    def _claim(self, parts: Collector, path: Path, table: Entry, value: object) -> None:
        """Note where a value came from. Two files may not disagree about it."""
        other, key = self.origins.get(path), str(path[-1])
        if other is not None and table.get(key, value) != value:
            parts.add(key, fault("is given differently in {other}", other=other))
        self.origins[path], table[key] = self._file, value

    def _merge_values(self, given: Entry, path: tuple[str, ...], parts: Collector) -> None:
        """The settings, the board and their like change key by key."""
        table, bundled = self.document, self._exported
        for step in path:
            table, bundled = table[step], bundled.get(step, {})
        keys, read = file_keys(kind_of(self.schema, path[0])[0]), self.schema.read
        claims = {
            key: parts.read(key, read, given[key], keys[key].type)
            for key in ("source", "sources")
            if key in given
        }
        marks = dict(claims.get("sources") or {})
        for key, raw in values_of(given).items():
            if key not in keys:
                parts.add(key, unknown_key(key, keys))
                continue
            # A mistaken value gives way to the base's, so that the rest can still be checked.
            if key in table and parts.read(key, read, raw, keys[key].type) is None:
                continue
            value, source = tidied(self.schema, keys[key].type, raw), claims.get("source")
            if self._only_changes and not source and key not in marks and value == bundled.get(key):
                if key in table:
                    continue
                source = bundled.get("sources", {}).get(key, bundled["source"])
            self.changes.append(Change((*path, key), "is set"))
            self._claim(parts, (*path, key), table, value)
            marks.setdefault(key, source or Source.OWNER)
        if marks:
            mark(table, marks)

    def _merge_entries(self, given: dict[str, Entry], name: str, parts: Collector) -> None:
        """A card replaces the card with its id, or else displaces a stand-in."""
        table, kind, is_deck = self.document[name], kind_of(self.schema, name)[0], False
        entries, wishes = {}, {}
        for key, entry in given.items():
            if is_deck := name in self.schema.decks:
                wishes[key] = entry.pop("replaces", True)
            tidy, bundled = tidied_entry(self.schema, kind, entry), self._exported.get(name, {})
            if not (self._only_changes and is_untouched(entry, tidy, bundled.get(key))):
                entries[key] = tidy
            elif name in self._emptied:
                table.setdefault(key, deepcopy(bundled[key]))
        room = (
            Room(self.schema, self.document, name, self._spare(name, entries)) if is_deck else None
        )
        placed = {*self.schema.decks[name].fixed} if room else set()
        if name == "location":
            placed |= self._placed | places_in(self._rows)
        waiting = {}
        for key, entry in entries.items():
            wish, old = wishes.get(key, False), None
            if self._is_taken(wish, name, entries):
                wish = True
            if not isinstance(wish, bool):
                old = parts.read(key, self._card_to_replace, wish, name, key, entries)
            elif wish and room and key not in table and key not in placed:
                old = room.twin(key, entry)
                if old is None:
                    waiting[key] = entry
                    continue
            self._enter(parts, (name, key), entry, old)
        if room:
            for key, field, pile in room.even_out():
                self.changes.append(
                    Change((name, key), f"moves to keep the counts: {field} {pile}")
                )
            needed = self._needed(name) if waiting else set()
            for key, entry in waiting.items():
                self._enter(parts, (name, key), entry, room.stand_in(entry, needed))

    def _spare(self, name: str, entries: Mapping[str, Entry]) -> list[Card]:
        """The bundled cards that no file gives. Those that are partly real go last."""
        cards = [
            (home, key)
            for home in dict.fromkeys((name, *self.schema.decks[name].otherwise))
            for key, entry in sorted(self.document[home].items(), reverse=True)
            if (home, key) not in self.origins
            and not is_owners(entry)
            and not (home == name and key in entries)
        ]

        def rank(card: Card) -> tuple[bool, bool]:
            listed = self._section.get(card[0])
            is_listed = isinstance(listed, Mapping) and card[1] in listed
            return is_listed, "sources" in self.document[card[0]][card[1]]

        return sorted(cards, key=rank)

    def _needed(self, name: str) -> set[str]:
        """The cards of a table that the owner's own entries name."""
        own: list[object] = [] if self._only_changes else [self._section]
        for home, table in self.document.items():
            is_single = kind_of(self.schema, home)[1]
            for key, value in table.items():
                if home == self.schema.rows[0] and not is_single:
                    own += [{k: v} for k, v in value.items() if (home, key, k) in self.origins]
                elif (home, key) in self.origins or (not is_single and is_owners(value)):
                    own.append({key: value})
        return set(named(own, self.schema.named_by_others.get(name, ())))

    def _is_taken(self, wish: object, name: str, entries: Mapping[str, Entry]) -> bool:
        """Whether `replaces` names a stand-in that has gone, or has become a real card.

        Another stand-in then makes room, so that no real card is lost.
        """
        old = slug(wish) if isinstance(wish, str) else ""
        tables = (name, *self.schema.decks[name].otherwise) if old else ()
        if not any(was_stand_in(self.schema, table, old) for table in tables):
            return False
        left = [self.document[table][old] for table in tables if old in self.document[table]]
        return old in entries or all(map(is_owners, left))

    def _card_to_replace(self, wish: object, name: str, key: str, entries: Entry) -> Card | None:
        old = slug(wish) if isinstance(wish, str) else ""
        homes = [t for t in (name, *self.schema.decks[name].otherwise) if old in self.document[t]]
        # It may have taken that card's place already, in the base or in an earlier file.
        boxes = standards(self.schema).values()
        is_done = key in self.document[name] and not homes and any(old in b[name] for b in boxes)
        if old == key or is_done:
            return None
        if old in entries:
            raise Invalid(fault("{card} is given in this file too", card=quoted(wish)), "replaces")
        if not homes:
            raise Invalid(
                fault(
                    "{card} is not a card to replace{hint}",
                    card=quoted(wish),
                    hint=hint(old, self.document[name]),
                ),
                "replaces",
            )
        return homes[0], old

    def _enter(self, parts: Collector, card: Card, entry: Entry, old: Card | None) -> None:
        name, key = card
        table = self.document[name]
        gone = self.document[old[0]].pop(old[1]) if old else table.get(key)
        if gone is None:
            what = "is added"
        else:
            whose = "the owner's" if is_owners(gone) else f"the {gone['source']}"
            what = f"displaces {whose} {'.'.join(old)}" if old else f"replaces {whose} entry"
        self.changes.append(Change(card, what))
        self._claim(parts, card, table, entry)
        if old and name in self.schema.named_by_others:
            self._rename(name, old[1], key)

    def _rename(self, name: str, old: str, new: str) -> None:
        """Whatever in the base gave or named a card now names the one in its place."""
        keys = self.schema.named_by_others[name]
        if name == "location":
            self._rows = {y: renamed(row, [""], old, new) for y, row in self._rows.items()}
        for home, key in self._inherited:
            table = self.document[home]
            if key not in table:
                continue
            if home == self.schema.rows[0] and isinstance(row := table[key], dict):
                kept = {k: v for k, v in row.items() if (home, key, k) in self.origins}
                table[key] = renamed(row, keys, old, new) | kept
            elif (home, key) not in self.origins:
                table[key] = renamed(table[key], keys, old, new, key)
