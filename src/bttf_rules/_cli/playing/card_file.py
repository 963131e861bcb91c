"""The owner's file of cards. Its comments, encoding and line ends are kept."""

import json
from collections.abc import Mapping, MutableMapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from ..._api.rules_files import check_header
from ..._engine.ruleset import FORMAT
from ..._formats.displacing import values_of
from ..._formats.files import decode, parse_toml, plain, tidy_keys
from ..._formats.loading import problems_in
from ..._formats.strict import Invalid
from ..._presenting import toml_text
from ..._terminal.effects import Entry
from ..._text.errors import Problem, RulesError
from ..._text.phrases import N_, fault, slug
from ..claims import claim

CardPath = tuple[str, str, str]
"""A game, a table and an id."""


def as_toml(place: tuple[str, ...], entry: Mapping[str, object]) -> str:
    pairs = (toml_text.pair(key, value) for key, value in entry.items())
    return "\n".join(["", toml_text.header(*place), *pairs, ""])


def entries(path: Path, game: str) -> dict[CardPath, Entry]:
    """The cards in the file as it is now, since another game may be adding to it."""
    with suppress(OSError, Invalid):
        return _entries(_document(decode(path.read_bytes())), game)
    return {}


def keep(path: Path, place: CardPath, entry: Entry, instead_of: CardPath | None = None) -> None:
    """Add a card, or correct one. Raises an `Error` if anything else in the file would change."""
    file = claim(path)
    try:
        old = decode(file.content)
        text = old if plain(old).strip() else f"format = {FORMAT}\n"
        before = _entries(_document(text), place[0])
        if place in before and place != instead_of:
            if values_of(before[place], "replaces") == values_of(tidy_keys(entry), "replaces"):
                return
            taken = N_("already has another {table} with the id {id}")
            raise Invalid(fault(taken, table=place[1], id=repr(place[2])))
        text = _edited(text, place, entry, instead_of)
        wanted = {at: card for at, card in before.items() if at != instead_of}
        if _entries(_document(text), place[0]) != wanted | {place: tidy_keys(entry)}:
            raise Invalid(fault("is laid out in a way that cannot be changed safely"))
    except Invalid as error:
        raise RulesError(problems_in(str(path), error)) from None
    except TOMLKitError as error:
        raise RulesError([Problem(str(path), "", str(error))]) from None
    file.write(text.encode(json.detect_encoding(file.content)))


def _document(text: str) -> dict[str, Any]:
    document: dict[str, Any] = tidy_keys(parse_toml(text))
    check_header(document)
    return document


def _entries(document: Mapping[str, Any], game: str) -> dict[CardPath, Entry]:
    tables = [pair for pair in document.get(game, {}).items() if isinstance(pair[1], dict)]
    return {(game, name, id): card for name, table in tables for id, card in table.items()}


def _edited(text: str, place: CardPath, entry: Entry, instead_of: CardPath | None) -> str:
    newline = "\r\n" if "\r\n" in text else "\n"
    document = tomlkit.parse(plain(text))
    if instead_of:
        game, table, id = _as_spelled(document, instead_of)
        cards: Any = document[game][table]
        if instead_of == place:
            _update(cards[id], entry)
        else:
            del cards[id]
        text = document.as_string().replace("\n", newline)
    if instead_of != place:
        added = "\n" * (not text.endswith("\n")) + as_toml(_as_spelled(document, place), entry)
        text += added.replace("\n", newline)
    return text


def _update(card: MutableMapping[str, object], entry: Entry) -> None:
    for key in [key for key in card if key not in entry]:
        del card[key]
    for key, value in entry.items():
        if card.get(key) != value:
            card[key] = tomlkit.value(toml_text.value(value))


def _as_spelled(table: Mapping[str, Any], place: CardPath) -> tuple[str, ...]:
    """The keys as the file has them, in whatever letter case and spacing."""
    keys = []
    for word in place:
        keys.append(next((key for key in table if slug(key) == word), word))
        table = part if isinstance(part := table.get(keys[-1]), Mapping) else {}
    return tuple(keys)
