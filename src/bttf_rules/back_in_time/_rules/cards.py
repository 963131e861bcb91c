"""Opportunity and Trouble Cards arriving on the board and leaving it."""

from ..._engine.playing import on_arrival
from ..._engine.state import without
from ..._engine.tasks import Moment, Tasks
from .. import _effects as effects
from .._state import Draft, Table
from .._tasks import DiscardCard, DrawOpportunity, DrawTrouble, PickOpportunity
from .._vocabulary import OPPORTUNITY, TROUBLE
from ..events import CardDiscarded, CardDrawn


def opportunity_pile(table: Table, task: DrawOpportunity) -> str | None:
    return OPPORTUNITY if len(table.opportunities) < table.settings.opportunities else None


def place_opportunity(draft: Draft, task: DrawOpportunity, card: str) -> Tasks:
    """Wherever it belongs, whatever is there (:clause:`bit.opportunity.shared-location`)."""
    draft.opportunities += (card,)
    is_setup = Moment("game-start") in draft._tasks
    clause = "bit.setup.opportunities" if is_setup else "bit.opportunity.refill"
    draft.emit(CardDrawn, clause, card, OPPORTUNITY)
    return (task,)


def new_trouble(draft: Draft, effect: effects.NewTrouble) -> Tasks:
    _discard_trouble(draft, "bit.trouble.replace")
    return (DrawTrouble(effect.trouble),)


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


def can_remove(table: Table, effect: effects.RemoveCard) -> bool:
    return bool(table.trouble if effect.remove == "trouble" else table.opportunities)


def remove_effect(draft: Draft, effect: effects.RemoveCard) -> Tasks:
    if effect.remove == "opportunity":
        return (PickOpportunity(),)
    _discard_trouble(draft, "bit.effect.remove")
    return ()


def opportunity_options(table: Table, task: PickOpportunity) -> tuple[str, ...]:
    return table.opportunities


def pick_opportunity(draft: Draft, task: PickOpportunity, card: str) -> Tasks:
    return (DiscardCard(card),)
