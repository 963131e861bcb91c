"""Actions and their one-line notation."""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import Any, ClassVar, Generic, TypeVar

from attrs import field, frozen

from .._text.errors import NotationError
from .._text.phrases import N_, Described, fault, quoted, slug, suggest
from .fields import plain_int
from .state import S

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)

_SLOT = re.compile(r"\{(\w+)\}")
_OPTIONAL = re.compile(r"\[(.*?)\]")
_JOINERS = re.compile(r"([,:])")
_LONGEST = 4000
_NOTHING = "nothing"
"""An empty list."""


class Action(Described, Generic[S]):
    """Something a player does, or a die or card that comes up. `str` gives its notation."""

    __slots__ = ()
    notation: ClassVar[str]
    """Words and `{field}`s. A part in square brackets is left out when its field is `None`."""

    def _only_for(self, state: S) -> S:
        """Never called: it makes `S` invariant, so type checkers keep the games apart."""
        raise NotImplementedError

    def __str__(self) -> str:
        def optional(part: re.Match[str]) -> str:
            given = all(getattr(self, name) is not None for name in _SLOT.findall(part[1]))
            return part[1] if given else ""

        def value(slot: re.Match[str]) -> str:
            held = getattr(self, slot[1])
            return (",".join(map(str, held)) or _NOTHING) if type(held) is tuple else str(held)

        return _SLOT.sub(value, _OPTIONAL.sub(optional, self.notation))


def verb_of(action: type[Action[Any]]) -> str:
    """The first word of an action's notation, which is also its name in `ban` and `action`."""
    return re.split(r"[ \[]", action.notation)[0]


@cache
def _pattern(notation: str) -> re.Pattern[str]:
    return re.compile(_SLOT.sub(r"(?P<\1>.+?)", _OPTIONAL.sub(r"(?:\1)?", notation)))


def parse(text: str, actions: Iterable[type[Action[S]]]) -> Action[S]:
    """The action that `text` spells, in any letter case and spacing."""
    if not isinstance(text, str) or len(text) > _LONGEST:
        raise NotationError(
            fault("an action's notation is one short line, not {text}", text=quoted(text))
        )
    first, *rest = text.lower().split() or [""]
    verbs = {verb_of(action): action for action in actions}
    if rest and slug(f"{first} {rest[0]}") in verbs:
        first = f"{first} {rest.pop(0)}"
    verb = slug(first)
    if verb not in verbs:
        raise NotationError(
            fault(
                "{word} is not an action of this game{hint}",
                word=quoted(first),
                hint=suggest(verb, verbs),
            )
        )
    notation = verbs[verb].notation
    if not (match := _pattern(notation).fullmatch(" ".join([verb, *rest]))):
        usage = _SLOT.sub(lambda slot: slot[1].upper(), notation)
        raise NotationError(
            fault("cannot read {text}; write: {usage}", text=quoted(text), usage=usage)
        )
    return verbs[verb](**match.groupdict())


def word(value: str) -> str:
    """An id, however it was typed."""
    if not isinstance(value, str) or not slug(value):
        raise NotationError(fault("expected a name or an id, not {value}", value=quoted(value)))
    return slug(value)


def optional_word(value: str | None) -> str | None:
    return None if value is None else word(value)


def number(value: int | str) -> int:
    if isinstance(value, str) and re.fullmatch(r"\s*-?[0-9]{1,9}\s*", value):
        return int(value)
    value = plain_int(value)
    if isinstance(value, int) and not isinstance(value, bool) and abs(value) < 10**9:
        return value
    raise NotationError(fault("expected a whole number, not {value}", value=quoted(value)))


def optional_number(value: int | str | None) -> int | None:
    return None if value is None else number(value)


def member(kind: type[E], value: str) -> E:
    try:
        return kind(word(value))
    except ValueError:
        raise NotationError(
            fault("{word} is not known here{hint}", word=quoted(value), hint=suggest(value, kind))
        ) from None


def several(values: Iterable[T] | str) -> list[T | str]:
    """The entries of a list, or of its notation."""
    if isinstance(values, str):
        return [] if values == _NOTHING else [*values.replace(",", " ").split()]
    if not isinstance(values, Iterable):
        raise NotationError(fault("expected a list, not {value}", value=quoted(values)))
    return list(values)


def _option(value: str | int) -> str:
    if not isinstance(value, str) or re.fullmatch(r"\s*-[0-9]+\s*", value):
        return str(number(value))
    return "".join(part if part in (",", ":") else word(part) for part in _JOINERS.split(value))


# Each game subclasses these, so that one game's action is never the other's.


@frozen
class Rolled(Action[S]):
    notation = "rolled {face}"
    sentence = N_("the die shows {face}")
    face: str = field(converter=word)


@frozen
class Drawn(Action[S]):
    notation = "drawn {card}"
    sentence = N_("{card} is drawn")
    card: str = field(converter=word)


@frozen
class Choose(Action[S]):
    notation = "choose {option}"
    sentence = N_("choose {option}")
    option: str = field(converter=_option)


@frozen
class UseRule(Action[S]):
    notation = "use-rule {rule}"
    sentence = N_("use {rule}")
    rule: str = field(converter=word)


@frozen
class EndTurn(Action[S]):
    notation = "end-turn"
    sentence = N_("end the turn")
