"""Opportunity and Trouble Cards arriving on the board and leaving it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from attrs import frozen

from ..._engine.decisions import Decision
from ..._engine.fields import Between
from ..._engine.looking import Look, draw_decision
from ..._engine.playing import on_arrival
from ..._engine.state import without
from ..._engine.tasks import Effect, Moment, Task, Tasks
from ..._text.phrases import N_, Phrase, say
from .._tasks import DiscardCard, DrawOpportunity, DrawTrouble, PickOpportunity, PickTrouble
from .._vocabulary import OPPORTUNITY, TROUBLE, CardKind
from ..events import CardDiscarded, CardDrawn

if TYPE_CHECKING:
    from .._state import Draft, State, Table


draw: Decision[State, Look, str] = draw_decision("bit.game.piles")


def _is_moment(task: Task, name: str) -> bool:
    return type(task) is Moment and task.name == name


def opportunity_pile(table: Table, task: DrawOpportunity) -> str | None:
    return OPPORTUNITY if len(table.opportunities) < table.rules.settings.opportunities else None


def place_opportunity(draft: Draft, task: DrawOpportunity, card: str) -> Tasks:
    """Wherever it belongs, whatever is there (:clause:`bit.opportunity.shared-location`)."""
    draft.opportunities += (card,)
    is_setup = any(_is_moment(task, "game-start") for task in draft._tasks)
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
        """The oldest makes room, if there may be several (:clause:`bit.trouble.several`)."""
        if len(draft.troubles) >= draft.rules.settings.trouble_limit:
            _discard_trouble(draft, draft.troubles[0], "bit.trouble.replace")
        return (DrawTrouble(self.trouble),)


def trouble_pile(table: Table, task: DrawTrouble) -> str:
    return TROUBLE[task.level]


def place_trouble(draft: Draft, task: DrawTrouble, card: str) -> Tasks:
    """:clause:`bit.trouble.one-off`"""
    draft.older_trouble, draft.trouble = draft.troubles, card
    draft.update_abilities()
    draft.emit(CardDrawn, "bit.trouble.draw", card, TROUBLE[task.level])
    return (*on_arrival(draft, draft.rules.troubles[card]), Moment("trouble-placed"))


def _discard_trouble(draft: Draft, card: str, clause: str) -> None:
    left = without(draft.troubles, card)
    draft.older_trouble, draft.trouble = left[:-1], left[-1] if left else None
    draft.update_abilities()
    draft.discard(TROUBLE[draft.rules.troubles[card].level], card)
    draft.emit(CardDiscarded, clause, card)


def discard_card(draft: Draft, task: DiscardCard) -> Tasks:
    """An Opportunity is replaced; Trouble is not."""
    if task.card in draft.troubles:
        _discard_trouble(draft, task.card, "bit.trouble.result")
    elif task.card in draft.opportunities:
        draft.opportunities = without(draft.opportunities, task.card)
        draft.discard(OPPORTUNITY, task.card)
        is_resolved = _is_moment(draft._tasks[0], "success")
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
        if draft.older_trouble:
            return (PickTrouble(),)
        return pick_trouble(draft, PickTrouble(), draft.trouble) if draft.trouble else ()


def trouble_options(table: Table, task: PickTrouble) -> tuple[str, ...]:
    return table.troubles


def pick_trouble(draft: Draft, task: PickTrouble, card: str) -> Tasks:
    _discard_trouble(draft, card, RemoveCard.clause)
    return ()


def opportunity_options(table: Table, task: PickOpportunity) -> tuple[str, ...]:
    return table.opportunities


def pick_opportunity(draft: Draft, task: PickOpportunity, card: str) -> Tasks:
    return (DiscardCard(card),)
