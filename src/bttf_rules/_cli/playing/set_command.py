"""`set`: making the position match the real table."""

import re

from ..._terminal.game_part import Settable, read_number
from ..._terminal.names import one_of
from ..._terminal.printing import show
from ..._terminal.voice import Mistake, Voice
from ..._text.phrases import N_, Name, say, slug
from .session import Session


def _layout(session: Session) -> dict[str, object]:
    """What `set` can change. A value that is a dict has an entry for each player."""
    layout = session.game.layout(session.state)
    return {slug(key): value for key, value in layout.items() if key != "discards"}


def show_settable(session: Session, voice: Voice) -> None:
    voice.tell(say("The position, as the lines that would set it:"))
    for key, value in _layout(session).items():
        joiner = ", " if session.terminal.settable.get(key, Settable()).separator else ":"
        for who, part in value.items() if isinstance(value, dict) else [("", value)]:
            show(" ".join(filter(None, ("set", key, who, _spelled(part, joiner)))), indent=2)
    voice.tell(say("In a list, +NAME adds one entry and -NAME removes one."))


def _spelled(value: object, joiner: str = ":") -> str:
    if isinstance(value, list):
        return joiner.join(map(_spelled, value)) or "none"
    return {"True": "yes", "False": "no", "None": "none"}.get(str(value), str(value))


def changes(session: Session, voice: Voice, typed: str) -> dict[str, object]:
    """The arguments of `arrange` that a line such as "love 7" or "tiles doc +any-die" means."""
    layout = _layout(session)
    word, rest = _first_word(typed)
    key = slug(word) if slug(word) in layout else one_of(voice, word, layout)
    who, old = "", layout[key]
    if isinstance(old, dict):
        word, rest = _first_word(rest)
        old = old[who := one_of(voice, word, old)]
    if not rest:
        raise Mistake(say("Give a value too. Type set alone to see them all."))
    value = _value(voice, session.terminal.settable.get(key, Settable()), old, rest)
    return {key.replace("-", "_"): {who: value} if who else value}


def _first_word(text: str) -> tuple[str, str]:
    first, *rest = text.split() or [""]
    return first, " ".join(rest)


def _value(voice: Voice, key: Settable, old: object, typed: str) -> object:
    if isinstance(old, bool):
        answer = voice.yes_or_no(typed)
        return typed if answer is None else answer
    if isinstance(old, int):
        return read_number(typed)
    if key.separator is None or not isinstance(old, list):
        return key.read(voice, typed)
    parts = [part for part in re.split(key.separator, typed) if part and slug(part) != "none"]
    entries = list(old) if parts and parts[0][0] in "+-" else []
    for part in parts:
        entry = key.read(voice, part.lstrip("+-"))
        if part[0] != "-":
            entries.append(entry)
        elif entry in entries:
            entries.remove(entry)
        else:
            template = N_("“{typed}” is not there to remove.")
            raise Mistake(say(template, typed=Name(part[1:])))
    return entries
