"""Opportunity and Trouble Cards arriving on the board and leaving it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from attrs import frozen

from ..._engine.fields import Between
from ..._engine.playing import on_arrival
from ..._engine.state import without
from ..._engine.tasks import Effect, Moment, Tasks
from ..._text.phrases import N_, Phrase, say
from .._tasks import DiscardCard, DrawOpportunity, DrawTrouble, PickOpportunity
from .._vocabulary import OPPORTUNITY, TROUBLE, CardKind
from ..events import CardDiscarded, CardDrawn

if TYPE_CHECKING:
    from .._state import Draft, Table


def opportunity_pile(table: Table, task: DrawOpportunity) -> str | None:
    return OPPORTUNITY if len(table.opportunities) < table.settings.opportunities else None


def place_opportunity(draft: Draft, task: DrawOpportunity, card: str) -> Tasks:
    """Wherever it belongs, whatever is there (:clause:`bit.opportunity.shared-location`)."""
    draft.opportunities += (card,)
    is_setup = Moment("game-start") in draft._tasks
    clause = "bit.setup.opportunities" if is_setup else "bit.opportunity.refill"
    draft.emit(CardDrawn, clause, card, OPPORTUNITY)
    return (task,)


@frozen
class NewTrouble(Effect):
    """Draw a Trouble Card of this level, in place of any on the board."""

    clause, _governing = "bit.effect.draw", "bit.trouble.draw"
    sentence = N_("draw a level {trouble} Trouble Card")
    trouble: Annotated[int, Between(1, 3)]

    def _run(self, draft: Draft) -> Tasks:
        _discard_trouble(draft, "bit.trouble.replace")
        return (DrawTrouble(self.trouble),)


def trouble_pile(table: Table, task: DrawTrouble) -> str:
    return TROUBLE[task.level]


def place_trouble(draft: Draft, task: DrawTrouble, card: str) -> Tasks:
    """:clause:`bit.trouble.one-off`"""
    draft.trouble = card
    draft.update_abilities()
    draft.emit(CardDrawn, "bit.trouble.draw", card, TROUBLE[task.level])
    return (*on_arrival(draft, draft.rules.troubles[card]), Moment("trouble-placed"))


def _discard_trouble(draft: Draft, clause: str) -> None:
    if card := draft.trouble:
        draft.trouble = None
        draft.update_abilities()
        draft.discard(TROUBLE[draft.rules.troubles[card].level], card)
        draft.emit(CardDiscarded, clause, card)


def discard_card(draft: Draft, task: DiscardCard) -> Tasks:
    """An Opportunity is replaced; Trouble is not."""
    if task.card == draft.trouble:
        _discard_trouble(draft, "bit.trouble.result")
    elif task.card in draft.opportunities:
        draft.opportunities = without(draft.opportunities, task.card)
        draft.discard(OPPORTUNITY, task.card)
        is_resolved = draft._tasks[0] == Moment("success")
        clause = "bit.opportunity.refill" if is_resolved else "bit.effect.remove"
        draft.emit(CardDiscarded, clause, task.card)
        return (DrawOpportunity(),)
    return ()


@frozen
class RemoveCard(Effect):
    """Discard the Trouble Card, or replace an Opportunity Card."""

    clause, _governing = "bit.effect.remove", "bit.opportunity.refill"
    remove: CardKind

    def phrase(self) -> Phrase:
        if self.remove == "trouble":
            return say("discard the Trouble Card")
        return say("replace an Opportunity Card")

    def _is_possible(self, table: Table) -> bool:
        return bool(table.trouble if self.remove == "trouble" else table.opportunities)

    def _run(self, draft: Draft) -> Tasks:
        if self.remove == "opportunity":
            return (PickOpportunity(),)
        _discard_trouble(draft, self.clause)
        return ()


def opportunity_options(table: Table, task: PickOpportunity) -> tuple[str, ...]:
    return table.opportunities


def pick_opportunity(draft: Draft, task: PickOpportunity, card: str) -> Tasks:
    return (DiscardCard(card),)
