"""Drawing and placing Event cards, and Special Events."""

from __future__ import annotations

from typing import TYPE_CHECKING

from attrs import frozen

from ..._engine.decisions import Decision
from ..._engine.looking import Look, draw_decision
from ..._engine.playing import on_arrival
from ..._engine.speed import cached
from ..._engine.tasks import Effect, Question, Tasks, Times
from ..._text.phrases import Phrase, count, say
from .._pieces import PlacedEvent
from .._tasks import DrawEvent, EndBatch
from .._vocabulary import EVENTS
from ..events import CardDiscarded, EventPlaced, SpecialRevealed
from .biff import bring_biff

if TYPE_CHECKING:
    from .._ruleset import Ruleset
    from .._state import Draft, State, Table


draw: Decision[State, Look, str] = draw_decision("dtt.game.piles")


@cached
def batch(cards: int) -> Tasks:
    """:clause:`dtt.event.draw`"""
    return (*(DrawEvent(),) * cards, EndBatch())


def reveal(draft: Draft, task: DrawEvent, card: str) -> Tasks:
    placed, brings_biff = draft.rules._memo[_landing, card]
    if placed is None:
        return _play_special(draft, card)
    draft.event_cards += (placed,)  # :clause:`dtt.event.stack`
    draft.emit(EventPlaced, "dtt.event.place", card, placed.space)
    if brings_biff:
        bring_biff(draft, placed.space, "dtt.biff.event")
    return ()


def _landing(rules: Ruleset, card: str) -> tuple[PlacedEvent | None, bool]:
    """Where a card lands, unless it is a Special Event, and whether Biff comes with it."""
    if card in rules.specials:
        return None, False
    return PlacedEvent(card, rules.home(card)), rules.events[card].biff


def _play_special(draft: Draft, card: str) -> Tasks:
    """Each effect does what it can (:clause:`dtt.special.partial`)."""
    special = draft.rules.specials[card]
    if special.is_lasting:
        draft.specials += (card,)
        draft.expiries += (draft.round + special.delay + special.rounds - 1,)
        draft.update_abilities()
        draft.emit(SpecialRevealed, "dtt.special.lasting", card)
    else:
        discard(draft, card)
        draft.emit(SpecialRevealed, "dtt.special.immediate", card)
    return on_arrival(draft, special)


def _in_batch(table: Table) -> bool:
    return EndBatch in map(type, table._tasks)


def discard(draft: Draft, *cards: str) -> None:
    """A card used up in the middle of a batch waits for its end (:clause:`dtt.event.batch`)."""
    if _in_batch(draft):
        draft.set_aside += cards
    else:
        draft.discard(EVENTS, *cards)


def take_off(draft: Draft, card: str, clause: str) -> None:
    """Discard one Event from the board, and leave the rest of its stack."""
    draft.event_cards = tuple(placed for placed in draft.event_cards if placed.id != card)
    discard(draft, card)
    draft.emit(CardDiscarded, clause, card)


def end_batch(draft: Draft, task: EndBatch) -> Tasks:
    if waiting := draft.set_aside:
        draft.set_aside = ()
        discard(draft, *waiting)
    return ()


def expire_specials(draft: Draft) -> None:
    if not draft.specials:
        return
    lasting = list(zip(draft.specials, draft.expiries, strict=True))
    draft.specials = tuple([card for card, last in lasting if last > draft.round])
    draft.expiries = tuple([last for _, last in lasting if last > draft.round])
    draft.update_abilities()
    for card, last in lasting:
        if last <= draft.round:
            discard(draft, card)
            draft.emit(CardDiscarded, "dtt.special.lasting", card)


@frozen
class MoreEvents(Effect):
    """Draw so many more Events."""

    clause, _governing = "dtt.effect.events", "dtt.event.draw"
    events: Times

    def phrase(self) -> Phrase:
        return count(self.events, "draw {n} more Event", "draw {n} more Events")

    def _run(self, draft: Draft) -> Tasks:
        return batch(self.events)


@frozen
class DiscardEvents(Question):
    """Discard so many Events from the board."""

    clause, _governing, _about = "dtt.effect.discard-event", "dtt.clear.location", "card"
    discard_event: Times

    def phrase(self) -> Phrase:
        events = count(self.discard_event, "{n} Event", "{n} Events")
        return say("discard {events} from the board", events=events)

    def _options(self, table: Table) -> list[str]:
        return [card.id for card in table.event_cards]

    def _take(self, draft: Draft, card: str) -> Tasks:
        take_off(draft, card, self.clause)
        return (DiscardEvents(self.discard_event - 1),) if self.discard_event > 1 else ()
