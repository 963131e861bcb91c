"""Opportunity and Trouble Cards coming onto the board and leaving it."""

from ..._engine.tasks import Moment, Play
from ..._laws.step import Cases, Step, minus, require
from .._state import State
from .._tasks import DiscardCard, DrawOpportunity, DrawTrouble, PickOpportunity, StartTurn
from .._vocabulary import OPPORTUNITY, TROUBLE, Challenge
from ..effects import CardKind, NewTrouble, RemoveCard
from . import BOOK
from .requirements import sites


def _discards_trouble(step: Step[State]) -> bool:
    """The Trouble Card must go to the discards of its level. Whether there was one."""
    if card := step.before.trouble:
        step.discards(TROUBLE[step.before.rules.troubles[card].level], card)
    step.sets(trouble=None)
    return card is not None


@BOOK.change("bit.opportunity.refill", "discarded", "resolved", on=DiscardCard)
def a_discarded_opportunity_is_replaced(step: Step[State]) -> Cases:
    if (card := step.task.card) in step.before.opportunities:
        step.sets(opportunities=minus(step.before.opportunities, card))
        step.discards(OPPORTUNITY, card)
        step.then(DrawOpportunity())
        attempt = step.before.attempt
        yield "resolved" if attempt and attempt.target == card else "discarded"


@BOOK.change("bit.opportunity.refill", "drawn", "enough", "none left", on=DrawOpportunity)
def opportunities_are_drawn_until_there_are_enough(step: Step[State]) -> Cases:
    before = step.before
    if len(before.opportunities) >= before.rules.settings.opportunities:
        require(step.action is None and not step.follow, "the board has enough Opportunities")
        yield "enough"
    elif card := step.drawn(OPPORTUNITY):
        step.sets(opportunities=(*before.opportunities, card))
        step.then(DrawOpportunity())
        yield "drawn"
    elif not step.is_reshuffle(OPPORTUNITY):
        yield "none left"


@BOOK.change(
    "bit.opportunity.shared-location",
    *("with a card", "with a part"),
    on=(DrawOpportunity, DrawTrouble),
)
def a_card_is_laid_whatever_is_already_there(step: Step[State]) -> Cases:
    if step.action is None:
        return
    laid = sites(step.after, Challenge.OPPORTUNITY) | sites(step.after, Challenge.TROUBLE)
    require(step.action.card in laid, "the card drawn is not on the board")
    place = laid.pop(step.action.card)
    if place in laid.values():
        yield "with a card"
    if place in sites(step.after, Challenge.PREPARE_DELOREAN).values():
        yield "with a part"


@BOOK.change("bit.trouble.replace", "replaced", "none before", on=NewTrouble)
def old_trouble_goes_before_the_new_is_drawn(step: Step[State]) -> Cases:
    step.then(DrawTrouble(step.task.trouble))
    yield "replaced" if _discards_trouble(step) else "none before"


@BOOK.change("bit.trouble.draw", *TROUBLE.values(), "none left", on=DrawTrouble)
def trouble_is_drawn_from_the_pile_of_its_level(step: Step[State]) -> Cases:
    pile = TROUBLE[step.task.level]
    require(step.before.trouble is None, "there is already Trouble on the board")
    if card := step.drawn(pile):
        require(step.before.rules.troubles[card].level == step.task.level, "the wrong level")
        step.sets(trouble=card)
        yield pile
    elif not step.is_reshuffle(pile):
        yield "none left"


@BOOK.change("bit.trouble.one-off", "happens", "waits for its time", "has none", on=DrawTrouble)
def a_single_change_happens_as_the_card_is_placed(step: Step[State]) -> Cases:
    if step.action is None:
        return
    card = step.before.rules.troubles[step.action.card]
    if card.do and not card.on and not card.offer:
        step.then(Play(card.id, card.do), Moment("trouble-placed"))
        yield "happens"
    else:
        step.then(Moment("trouble-placed"))
        yield "waits for its time" if card.do else "has none"


@BOOK.change("bit.trouble.one-off", "not again next turn", on=StartTurn)
def a_single_change_is_not_repeated(step: Step[State]) -> Cases:
    card = step.before.rules.troubles.get(step.before.trouble or "")
    if card and card.do and not card.on and not card.offer:
        require(Play(card.id, card.do) not in step.follow, f"{card.id} happens again")
        if card.when is None:
            yield "not again next turn"


@BOOK.change("bit.trouble.result", "discarded", on=DiscardCard)
def resolved_trouble_is_discarded_and_not_replaced(step: Step[State]) -> Cases:
    if step.task.card == step.before.trouble:
        _discards_trouble(step)
        step.then()
        yield "discarded"


@BOOK.change("bit.effect.remove", "Trouble", "no Trouble", on=RemoveCard)
def removed_trouble_gives_no_reward(step: Step[State]) -> Cases:
    if step.task.remove is CardKind.OPPORTUNITY:
        step.then(PickOpportunity())
    else:
        step.then()
        yield "Trouble" if _discards_trouble(step) else "no Trouble"


@BOOK.change("bit.effect.remove", "replaced without a reward", on=DiscardCard)
def a_removed_opportunity_gives_no_reward(step: Step[State]) -> Cases:
    if step.before.attempt is None and step.task.card in step.before.opportunities:
        step.sets(players=step.before.players)
        step.then(DrawOpportunity())
        yield "replaced without a reward"


@BOOK.change("bit.effect.remove", "an Opportunity", "no Opportunity", on=PickOpportunity)
def any_opportunity_may_be_removed(step: Step[State]) -> Cases:
    if card := step.chosen(step.before.opportunities):
        step.then(DiscardCard(card))
    yield "an Opportunity" if card else "no Opportunity"
