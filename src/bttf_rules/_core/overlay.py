"""Laying rules files over a base, while both are still plain data."""

from collections.abc import Mapping
from typing import Any

import attrs

from .components import Source
from .schema import Schema
from .strict import Collector, Invalid, Path, expect, expect_table, file_keys
from .text import quoted, slug, suggest

_FREE_TEXT = ("name", "text", "manual", "power")


class Overlay:
    """A game's document, and which file each part of it came from."""

    def __init__(self, schema: Schema, base: dict[str, Any]) -> None:
        self.schema = schema
        self.document = base
        self.origins: dict[Path, str] = {}
        self._tables = file_keys(schema.ruleset)

    def add(self, file: str, section: Mapping[str, Any]) -> None:
        """Lay one file's section for this game over the document."""
        parts = Collector()
        if "replace" in section:
            parts.read("replace", self._empty_tables, section["replace"], None)
        for name, table in section.items():
            if name in self._tables:
                is_single = attrs.has(self._tables[name].type)  # type: ignore[arg-type]
                merge = self._merge_values if is_single else self._merge_entries
                parts.read(name, merge, table, (file, name))
            elif name != "replace":
                parts.add(name, f"unknown key{suggest(name, [*self._tables, 'replace'])}")
        parts.finish()

    def _empty_tables(self, names: object, _: object) -> None:
        for name in names if isinstance(names, list) else [names]:
            key = slug(expect(name, str, "the name of a table"))
            if key not in self._tables:
                raise Invalid(f"{quoted(name)} is not a table{suggest(name, self._tables)}")
            self.document[key] = {}

    def _claim(self, parts: Collector, path: tuple[str, str], file: str, value: object) -> None:
        """Note where a value came from. Two files may not disagree about it."""
        table, key = path
        other = self.origins.get(path)
        if other is not None and self.document[table].get(key, value) != value:
            parts.add(key, f"is given differently in {other}")
        self.origins[path] = file

    def _merge_values(self, given: object, where: tuple[str, str]) -> None:
        """A table that exists once, such as the settings, changes key by key."""
        file, name = where
        values, parts = dict(expect_table(given)), Collector()
        table = self.document.setdefault(name, {})
        self.origins[name,] = file
        if not table:
            table.update(values)
            return
        source = values.pop("source", Source.OWNER)
        sources = parts.read("sources", _table, values.pop("sources", {}), None) or {}
        for key, value in values.items():
            self._claim(parts, (name, key), file, value)
            table[key] = value
        marks = table.get("sources", {})
        if isinstance(marks, dict):
            marks = marks | dict.fromkeys(values.keys() & self._keys_of(name), source) | sources
            usual = table.get("source", Source.OWNER)
            table["sources"] = {key: mark for key, mark in marks.items() if mark != usual}
        parts.finish()

    def _keys_of(self, name: str) -> set[str]:
        return set(file_keys(self._tables[name].type))

    def _merge_entries(self, given: object, where: tuple[str, str]) -> None:
        """A card replaces the card with its id, or else displaces a stand-in."""
        file, name = where
        entries, parts = (
            {slug(key) or key: v for key, v in expect_table(given).items()},
            Collector(),
        )
        if len(entries) < len(expect_table(given)):
            raise Invalid("two entries have the same id")
        table = self.document.setdefault(name, {})
        for key in entries.keys() & table.keys():
            self.origins.setdefault((name, key, "kept"), file)
        for key, value in entries.items():
            entry = parts.read(key, _table, value, None)
            if entry is None:
                continue
            if name in self.schema.decks:
                parts.read(key, self._make_room, entry, (name, key))
            self._claim(parts, (name, key), file, entry)
            table[key] = entry
        parts.finish()

    def _make_room(self, entry: dict[str, Any], where: tuple[str, str]) -> None:
        name, key = where
        table, deck = self.document[name], self.schema.decks[name]
        replaces = entry.pop("replaces", True)
        if replaces is False or (replaces is True and key in table):
            return
        if replaces is not True:
            old = slug(replaces) if isinstance(replaces, str) else None
            homes = [t for t in (name, *deck.otherwise) if old in self.document.get(t, {})]
            if old is None or not homes:
                complaint = f"{quoted(replaces)} is not a card to replace{suggest(old, table)}"
                raise Invalid([(("replaces",), complaint)])
            return self._displace(homes[0], old, key)
        alike = _plain(entry.get(deck.alike or ""))
        spare = [(name, k) for k in self._stand_ins(name) if table[k].get(deck.alike) == alike]
        spare += [(other, k) for other in deck.otherwise for k in self._stand_ins(other)]
        if spare:
            self._displace(*spare[0], key)

    def _stand_ins(self, name: str) -> list[str]:
        """The wholly made-up cards of a table that no file names, last id first."""
        return [
            key
            for key, entry in sorted(self.document.get(name, {}).items(), reverse=True)
            if entry.get("source") == Source.STAND_IN
            and not entry.get("sources")
            and (name, key) not in self.origins
            and (name, key, "kept") not in self.origins
        ]

    def _displace(self, name: str, old: str, new: str) -> None:
        """Take a card out. Whatever in the base gave or named it now names the new one."""
        del self.document[name][old]
        if name not in self.schema.named_by_others:
            return
        for table_name, table in self.document.items():
            for key, value in table.items():
                if (table_name, key) not in self.origins:
                    table[key] = _renamed(value, old, new)


def _table(value: object, _: object) -> dict[str, Any]:
    return dict(expect_table(value))


def _plain(value: object) -> object:
    return slug(value) if isinstance(value, str) else value


def _renamed(value: object, old: str, new: str) -> object:
    if isinstance(value, dict):
        return {k: v if k in _FREE_TEXT else _renamed(v, old, new) for k, v in value.items()}
    if isinstance(value, list):
        return [_renamed(part, old, new) for part in value]
    return new if value == old else value
