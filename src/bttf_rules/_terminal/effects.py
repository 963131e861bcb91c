"""A card's effects, typed on one line: "move george clockwise 2, biff 1"."""

import re
from collections.abc import Iterable, Mapping

from .._engine.fields import file_keys
from .._engine.tasks import Effect, Manual, Trade
from .._engine.upcoming import Amendment
from .._text.phrases import N_, Name, say, slug
from .names import component_named
from .voice import Mistake, Voice

Entry = dict[str, object]
"""A card or one of its effects, as a rules file has it."""
_CONVERT = "convert"
"""Its value is a table of one symbol, typed as "convert wild love"."""


def read_effects(
    voice: Voice, typed: str, effects: Iterable[type[Effect]], *, lasting: bool
) -> tuple[list[Entry], Entry]:
    """The effects, and with `lasting` any `ban` and `adjust`."""
    simple = filter(_fits_a_line, effects)
    known = {next(iter(keys)): list(keys) for keys in map(file_keys, simple)}
    listed, *manual = re.split(r"(?:^|[,;])\s*manual\b:?", typed, maxsplit=1, flags=re.IGNORECASE)
    do, bans, adjustments, others = list[Entry](), list[str](), Entry(), Entry()
    for first, *words in filter(None, map(str.split, re.split("[,;]", listed))):
        verb = slug(first)
        if verb in known:
            do.append(_effect(voice, known[verb], words))
        elif lasting and verb == "ban":
            bans.append(slug(" ".join(words)))
            others["ban"] = bans
        elif lasting and verb == "adjust" and len(words) > 1:
            adjustments[slug(" ".join(words[:-1]))] = _value(voice, words[-1:])
            others["adjust"] = adjustments
        else:
            verbs = Name(", ".join([*known, *(["ban", "adjust"] * lasting)]))
            template = N_(
                "“{typed}” is not an effect. Use {verbs}; or type manual and the card's own words."
            )
            raise Mistake(say(template, typed=Name(first), verbs=verbs))
    return do + [{"manual": text.strip()} for text in manual], others


def _fits_a_line(effect: type[Effect]) -> bool:
    """Not one that holds others, or needs a `with` or a `before`, which no form asks for."""
    return effect._inner is Effect._inner and not issubclass(effect, Manual | Trade | Amendment)


def can_spell(effects: object) -> bool:
    """Whether a line can hold these effects of a rules file."""
    pairs = [pair for one in as_list(effects) if isinstance(one, dict) for pair in one.items()]
    values = [value for key, value in pairs if key != _CONVERT]
    return not any(value is False or isinstance(value, list | dict) for value in values)


def spelled(entry: Entry) -> str:
    """The line that `read_effects` reads as this entry's `do`, `ban` and `adjust`."""
    parts = [f"ban {action}" for action in as_list(entry.get("ban", []))]
    parts += [f"adjust {pair}" for pair in _pairs(entry.get("adjust"))]
    parts += [" ".join(_pairs(effect)) for effect in as_list(entry.get("do", []))]
    return ", ".join(parts)


def as_list(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _pairs(table: object) -> list[str]:
    pairs = table.items() if isinstance(table, Mapping) else ()
    return [key if value is True else f"{key} {words_of(value)}" for key, value in pairs]


def words_of(value: object) -> str:
    parts = _pairs(value) if isinstance(value, Mapping) else map(str, as_list(value))
    return " ".join(parts)


def _effect(voice: Voice, keys: list[str], words: list[str]) -> Entry:
    """Each key takes the words up to the next key."""
    if keys == [_CONVERT]:
        return {_CONVERT: read_conversion(" ".join(words))}
    given: dict[str, list[str]] = {keys[0]: []}
    for word in words:
        if slug(word) in keys and slug(word) not in given:
            given[slug(word)] = []
        else:
            given[list(given)[-1]].append(word)
    return {key: _value(voice, value) for key, value in given.items()}


def read_conversion(typed: str) -> dict[str, str]:
    symbols = [slug(word) for word in typed.split()]
    if len(symbols) != 2:
        raise Mistake(say("Name a symbol and what it turns into, as in: wild knowledge"))
    return {symbols[0]: symbols[1]}


def _value(voice: Voice, words: list[str]) -> object:
    text = " ".join(words)
    if re.fullmatch(r"[+-]?[0-9]{1,9}", text):
        return int(text)
    return (component_named(voice, text) or text) if text else True
