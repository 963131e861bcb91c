"""A rules file as plain data, and that data written back among its author's comments."""

from collections import Counter
from collections.abc import Iterator, Mapping, MutableMapping
from contextlib import suppress
from copy import deepcopy
from functools import lru_cache
from itertools import takewhile
from typing import Any

from .._engine.fields import file_keys
from .._engine.ruleset import FORMAT
from .._formats.entries import kind_of
from .._formats.files import comments_in, parse_toml, plain, tidy_keys
from .._formats.strict import Entry
from .._games import GAMES, game_named
from .._presenting import toml_text
from .._text.phrases import slug

Keys = tuple[str, ...]


def document_of(text: str) -> Entry:
    """A copy to change, with every key as the loader knows it. Raises `Invalid`."""
    return deepcopy(_read(text))


@lru_cache(maxsize=4)
def _read(text: str) -> Entry:
    document: Entry = tidy_keys(parse_toml(text)) if text else {"format": FORMAT}
    for game in GAMES:
        section = document.get(game)
        for name, table in section.items() if isinstance(section, dict) else ():
            if isinstance(table, dict):  # An id has no dots, though a name may.
                section[name] = {slug(id) or id: entry for id, entry in table.items()}  # type: ignore[index]
    return document


def rewritten(text: str, wanted: Entry) -> str:
    """`text`, changed only where it differs from `wanted`. No comment is lost."""
    # It is slow to import, and only a change needs it.
    import tomlkit

    text = plain(text) or f"format = {FORMAT}\n"
    # tomlkit raises errors of many kinds on tables that are given in several places.
    with suppress(Exception):
        file = tomlkit.parse(text)
        added = "".join(_update(file, _read(text), wanted, ()))
        new = _with_comments(text, file.as_string().rstrip("\n") + "\n" + added)
        new += "".join(f"\n[{game}]\n" for game in wanted if game not in _read(new))
        if _bare(_read(new)) == _bare(wanted):
            return new
    return "".join((*(f"{line}\n" for line in comments_in(text)), *_tables((), wanted)))


def _update(table: MutableMapping[str, Any], old: Entry, new: Entry, at: Keys) -> Iterator[str]:
    """Change a table of the file in place. Yields the text of the tables that it lacks."""
    import tomlkit
    from tomlkit.items import InlineTable

    spelled = {slug(key): key for key in table}
    for key in old:
        if key not in new:
            del table[spelled[slug(key)]]
    for key, value in new.items():
        name = spelled.get(slug(key), key)
        if key in old and old[key] == value:
            continue
        is_inline = any(isinstance(one, InlineTable) for one in (table, table.get(name)))
        if is_inline or not _has_header((*at, name), value):
            table[name] = tomlkit.value(toml_text.value(value))
        elif key in old:
            yield from _update(table[name], old[key], value, (*at, name))
        else:
            yield from _tables((*at, name), value)


def _has_header(at: Keys, value: object) -> bool:
    """Whether a value is a game, one of its tables or an entry, and no value inside those."""
    if not isinstance(value, Mapping) or len(at) > 3:
        return False
    if len(at) < 3 or slug(at[0]) not in GAMES:
        return True
    schema, name = game_named(slug(at[0])).schema, slug(at[1])
    return name not in file_keys(schema.ruleset) or not kind_of(schema, name)[1]


def _tables(at: Keys, table: Entry) -> Iterator[str]:
    inner = {key: part for key, part in table.items() if _has_header((*at, key), part)}
    if at and (not table or len(inner) < len(table)):
        yield f"\n{toml_text.header(*at)}\n"
    for key, value in table.items():
        if key not in inner:
            yield f"{toml_text.wrapped_pair(key, value)}\n"
    for key, part in inner.items():
        yield from _tables((*at, key), part)


def _with_comments(old: str, new: str) -> str:
    """tomlkit deletes a table with the comments that follow it, which may be about the next."""
    lost = Counter(comments_in(old)) - Counter(comments_in(new))
    pairs = zip(old.splitlines(keepends=True), new.splitlines(keepends=True), strict=False)
    start = sum(len(line) for line, _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
    lines = []
    for comment in comments_in(old[start:]):
        if lost[comment] > 0:
            lost[comment] -= 1
            lines.append(f"{comment}\n")
    return "".join((new[:start], *lines, new[start:]))


def _bare(document: Entry) -> Entry:
    """Without a game's empty tables, which TOML keeps only if they have a header."""
    return {
        key: {k: v for k, v in part.items() if v != {}} if key in GAMES else part
        for key, part in document.items()
    }
