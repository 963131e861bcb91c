"""`set`: making the position match the real table."""

import re
from typing import Any

from ..._games import game_named
from ..._text.phrases import N_, Name, say, slug
from ..terminal import show
from .names import named, one_of
from .voice import Mistake, Voice

_BY_PLAYER = ("locations", "tiles", "items", "spaces", "dice")
_SHORT_WORDS = ("dice", "einstein", "biffs", "paradoxes", "ripples")
"""Lists whose entries hold no spaces, and so need no commas."""
_PLACES = ("biffs", "paradoxes", "ripples", "spaces")


def _layout(state: Any) -> dict[str, Any]:
    layout = game_named(state.rules.game).layout(state)
    return {slug(key): value for key, value in layout.items() if key != "discards"}


def show_settable(voice: Voice) -> None:
    voice.tell(say("The position, as the lines that would set it:"))
    for key, value in _layout(voice.state).items():
        for who, part in value.items() if key in _BY_PLAYER else [("", value)]:
            words = ("set", key, who, _spelled(part, ":" if key == "spaces" else ", "))
            show(" ".join(filter(None, words)), indent=2)
    voice.tell(say("In a list, +NAME adds one entry and -NAME removes one."))


def _spelled(value: object, joiner: str = ":") -> str:
    if isinstance(value, list):
        return joiner.join(map(_spelled, value)) or "none"
    return {"True": "yes", "False": "no", "None": "none"}.get(str(value), str(value))


def changes(voice: Voice, typed: str) -> dict[str, object]:
    """The arguments of `arrange` that a line such as "love 7" or "tiles doc +any-die" means."""
    layout = _layout(voice.state)
    word, rest = _first_word(typed)
    key = slug(word) if slug(word) in layout else one_of(voice, word, layout)
    who = ""
    if key in _BY_PLAYER:
        word, rest = _first_word(rest)
        who = one_of(voice, word, layout[key])
    if not rest:
        raise Mistake(say("Give a value too. Type set alone to see them all."))
    value = _value(voice, key, layout[key][who] if who else layout[key], rest)
    return {key.replace("-", "_"): {who: value} if who else value}


def _first_word(text: str) -> tuple[str, str]:
    first, *rest = text.split() or [""]
    return first, " ".join(rest)


def _value(voice: Voice, key: str, old: object, typed: str) -> object:
    if isinstance(old, bool):
        answer = voice.yes_or_no(typed)
        return typed if answer is None else answer
    if isinstance(old, int):
        return _number(typed)
    if key == "spaces" or not isinstance(old, list):
        return None if key == "trouble" and slug(typed) == "none" else _entry(voice, key, typed)
    parts = re.split(r"[,\s]+" if key in _SHORT_WORDS else r"\s*,\s*", typed)
    parts = [part for part in parts if part and slug(part) != "none"]
    entries = list(old) if parts and parts[0][0] in "+-" else []
    for part in parts:
        entry = _entry(voice, key, part.lstrip("+-"))
        if part[0] != "-":
            entries.append(entry)
        elif entry in entries:
            entries.remove(entry)
        else:
            template = N_("“{typed}” is not there to remove.")
            raise Mistake(say(template, typed=Name(part[1:])))
    return entries


def _entry(voice: Voice, key: str, typed: str) -> object:
    if key not in _PLACES:
        return next(iter(named(voice, typed, voice.state.rules._components)), slug(typed))
    parts = [_number(part) for part in typed.split(":")]
    return [*parts[:2], parts[2:]] if key == "ripples" else parts


def _number(typed: str) -> int | str:
    """Anything else is left for `arrange` to accept or to explain."""
    return int(typed) if re.fullmatch(r"-?[0-9]{1,9}", typed) else typed.lower()
