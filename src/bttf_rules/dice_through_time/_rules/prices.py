"""What each action costs, which faces are wild for it, and which rippled dice can pay."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Annotated

from attrs import frozen

from ..._engine.actions import verb_of
from ..._engine.conditions import Range
from ..._engine.decisions import Decision, some_of
from ..._engine.fields import Between
from ..._engine.prices import DEAREST, Price, price_words, repriced
from ..._text.phrases import N_, Phrase, say
from .._actions import (
    Clear,
    Drive,
    MoveBiff,
    Payable,
    RemoveParadoxes,
    Reroll,
    TimeTravel,
    UseRule,
    Walk,
)
from .._purse import Faces
from .._vocabulary import ANY_FACE, Face, Space

if TYPE_CHECKING:
    from .._state import State, Table

ICONS: dict[type, str] = {
    Walk: ANY_FACE,
    Drive: Face.ARROW,
    TimeTravel: Face.FLUX,
    MoveBiff: Face.FIST,
    Reroll: Face.LIGHTNING,
    RemoveParadoxes: Face.DOC,
}
"""The actions that cost one icon."""
WILD_ON_EVENTS = (Face.WRENCH,)


def icons_here(table: Table, only: str | None = None) -> tuple[str, ...]:
    """Every icon of every Event on the active player's space, or of `only` one, sorted."""
    printed = table.rules._icons_at[table.players[table.active].space]
    icons: list[str] = []
    for card in table.event_cards:
        if card.id in printed and only in (None, card.id):
            icons += printed[card.id]
    return tuple(sorted(icons))


def _printed_cost(table: Table, action: Payable) -> tuple[str, ...]:
    if isinstance(action, UseRule):
        return getattr(table.rules._abilities.get(action.rule), "cost", ())
    if isinstance(action, Clear):
        return icons_here(table, action.event)
    return (ICONS[type(action)],) if type(action) in ICONS else ()


def _named_cost(
    prices: Mapping[str, Price], table: Table, action: Payable, so_far: tuple[str, ...]
) -> tuple[str, ...]:
    return repriced(prices, [verb_of(type(action))], so_far)


cost: Decision[State, tuple[str, ...], Payable] = Decision(
    "cost",
    ("dtt.action.pay",),
    N_("what an action costs"),
    printed=_printed_cost,
    named=_named_cost,
    checked=lambda answer, table, action, so_far: some_of(answer, (*Face, ANY_FACE), DEAREST),
    words=price_words,
)


def printed_wild(action: Payable) -> Faces:
    return WILD_ON_EVENTS if type(action) is Clear else ()


def _wild_words(wilds: Mapping[str, Faces]) -> Iterator[Phrase]:
    for action, faces in wilds.items():
        if faces:
            yield say("the wild faces for {action} become {faces}", action=action, faces=faces)
        else:
            yield say("for {action}, no face is wild", action=action)


wild: Decision[State, tuple[Face, ...], Payable] = Decision(
    "wild",
    ("dtt.action.wrench",),
    N_("which faces are wild"),
    printed=lambda table, action: printed_wild(action),
    named=lambda wilds, table, action, so_far: wilds.get(verb_of(type(action)), so_far),
    checked=lambda answer, table, action, so_far: tuple(sorted(set(some_of(answer, Face)))),
    words=_wild_words,
)


@frozen
class Reach:
    """A named answer to the `ripple-reach` decision."""

    years: Range = Range(0)
    """How many rows later than the die you may be. A negative number is earlier."""
    columns: Annotated[int, Between(0, 9)] = 0
    """How many columns away from it you may be."""


def _named_reach(reach: Reach, table: Table, so_far: tuple[Space, ...]) -> tuple[Space, ...]:
    here, row = table.player.space, [*table.rules.years].index
    return tuple(
        space
        for space in table.rules.spaces
        if row(here.year) - row(space.year) in reach.years
        and abs(here.column - space.column) <= reach.columns
    )


def _reach_words(reach: Reach) -> list[Phrase]:
    words = say(
        "a rippled die can be spent when your year is {rows} rows after its own", rows=reach.years
    )
    if reach.columns:
        words = say(
            "{reach}, and your column at most {n} from its own", reach=words, n=reach.columns
        )
    return [words]


ripple_reach: Decision[State, tuple[Space, ...]] = Decision(
    "ripple-reach",
    ("dtt.ripple.reach",),
    N_("how far a rippled die reaches"),
    printed=lambda table: tuple(sorted(table.rules._past_and_present[table.player.space])),
    named=_named_reach,
    checked=lambda answer, table, so_far: tuple(sorted(set(some_of(answer, table.rules.spaces)))),
    words=_reach_words,
)
