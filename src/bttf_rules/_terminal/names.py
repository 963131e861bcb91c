"""Finding what a player means by a name, or by the start of one."""

from collections.abc import Iterable
from difflib import get_close_matches

from .._text.phrases import Name, say, slug
from .voice import Mistake, Voice


def _spellings(voice: Voice, id: str) -> set[str]:
    own = getattr(voice.state.rules._components.get(id), "name", "")
    return {slug(id), slug(own), slug(voice.text(id))} - {""}


def named(voice: Voice, typed: str, ids: Iterable[str]) -> list[str]:
    """The ids with just this name, in any letter case and with or without accents."""
    return [id for id in dict.fromkeys(ids) if slug(typed) in _spellings(voice, id)]


def component_named(voice: Voice, typed: str) -> str | None:
    return next(iter(named(voice, typed, voice.state.rules._components)), None)


def resembling(voice: Voice, typed: str, ids: Iterable[str]) -> list[str]:
    """The ids whose names have all the typed words, or else are spelled nearly so."""
    spelled = {name: id for id in ids for name in sorted(_spellings(voice, id))}
    words = slug(typed).split("-")
    found = [name for name in spelled if all(f"-{word}" in f"-{name}" for word in words)]
    found.sort(key=len)
    found = found or get_close_matches(slug(typed)[:100], spelled)
    return list(dict.fromkeys(spelled[name] for name in found))


def one_of(voice: Voice, typed: str, ids: Iterable[str]) -> str:
    """The only id whose name is, or begins with, what was typed."""
    ids, start = list(dict.fromkeys(ids)), slug(typed)
    found = named(voice, typed, ids) or [
        id for id in ids if start and any(name.startswith(start) for name in _spellings(voice, id))
    ]
    if len(found) == 1:
        return found[0]
    options = Name(", ".join(map(voice.text, found or ids)))
    raise Mistake(say("“{typed}” is not just one of: {ids}.", typed=Name(typed), ids=options))


def several_of(voice: Voice, typed: str, ids: Iterable[str]) -> list[str]:
    """The ids of a line of short names, with spaces or commas between them."""
    ids, line = list(ids), f"-{slug(typed)}-"
    for id in dict.fromkeys(ids):
        for name in sorted(_spellings(voice, id) - {id}):
            while "-" in name and f"-{name}-" in line:
                line = line.replace(f"-{name}-", f"-{id}-")
    return [one_of(voice, word, ids) for word in line.split("-") if word]
