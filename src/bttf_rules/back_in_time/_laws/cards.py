"""Opportunity and Trouble Cards coming onto the board and leaving it."""

from ..._engine.tasks import Moment
from ..._laws.abilities import opening
from ..._laws.in_force import works
from ..._laws.step import Cases, Step, minus, require
from .._state import State
from .._tasks import (
    DiscardCard,
    DrawOpportunity,
    DrawTrouble,
    PickOpportunity,
    PickTrouble,
    StartTurn,
)
from .._vocabulary import OPPORTUNITY, TROUBLE, Challenge
from ..components import TroubleCard
from ..effects import CardKind, NewTrouble, RemoveCard
from . import BOOK
from .board import troubles
from .requirements import sites


def _leaves_trouble(step: Step[State], *cards: str) -> None:
    step.sets(older_trouble=cards[:-1], trouble=cards[-1] if cards else None)


def _discards_trouble(step: Step[State], card: str) -> None:
    """The Trouble Card must go to the discards of its level."""
    step.discards(TROUBLE[step.before.rules.troubles[card].level], card)
    _leaves_trouble(step, *minus(troubles(step.before), card))


def _is_one_off(card: TroubleCard) -> bool:
    return bool(card.do) and not (card.on or card.before or card.offer)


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
    if not step.before.trouble:
        yield "none before"
    elif step.before.rules.settings.trouble_limit == 1:
        _discards_trouble(step, step.before.trouble)
        yield "replaced"


@BOOK.change("bit.trouble.several", "there is room", "the oldest goes", on=NewTrouble)
def trouble_stays_until_the_limit_is_reached(step: Step[State]) -> Cases:
    cards, limit = troubles(step.before), step.before.rules.settings.trouble_limit
    if 0 < len(cards) < limit:
        _leaves_trouble(step, *cards)
        yield "there is room"
    elif 1 < len(cards) == limit:
        _discards_trouble(step, cards[0])
        yield "the oldest goes"


@BOOK.invariant("bit.trouble.several", "at the limit")
def trouble_keeps_to_its_limit(state: State) -> Cases:
    cards, limit = troubles(state), state.rules.settings.trouble_limit
    require(len(cards) <= limit and cards[:-1] == state.older_trouble, f"the Trouble is {cards}")
    if 1 < len(cards) == limit:
        yield "at the limit"


@BOOK.change("bit.trouble.draw", *TROUBLE.values(), "none left", on=DrawTrouble)
def trouble_is_drawn_from_the_pile_of_its_level(step: Step[State]) -> Cases:
    pile = TROUBLE[step.task.level]
    out = troubles(step.before)
    require(len(out) < step.before.rules.settings.trouble_limit, "there is no room for Trouble")
    if card := step.drawn(pile):
        require(step.before.rules.troubles[card].level == step.task.level, "the wrong level")
        _leaves_trouble(step, *out, card)
        yield pile
    elif not step.is_reshuffle(pile):
        yield "none left"


@BOOK.change("bit.trouble.one-off", "happens", "waits for its time", "has none", on=DrawTrouble)
def a_single_change_happens_as_the_card_is_placed(step: Step[State]) -> Cases:
    if step.action is None:
        return
    card = step.before.rules.troubles[step.action.card]
    if _is_one_off(card) and works(step.after, card):
        step.then(opening(step.after, card), Moment("trouble-placed"))
        yield "happens"
    else:
        step.then(Moment("trouble-placed"))
        yield "waits for its time" if card.do else "has none"


@BOOK.change("bit.trouble.one-off", "not again next turn", on=StartTurn)
def a_single_change_is_not_repeated(step: Step[State]) -> Cases:
    cards = [step.before.rules.troubles[card] for card in troubles(step.before)]
    for card in filter(_is_one_off, cards):
        require(opening(step.before, card) not in step.follow, f"{card.id} happens again")
        if card.when is None:
            yield "not again next turn"


@BOOK.change("bit.trouble.result", "discarded", on=DiscardCard)
def resolved_trouble_is_discarded_and_not_replaced(step: Step[State]) -> Cases:
    if step.task.card in troubles(step.before):
        _discards_trouble(step, step.task.card)
        step.then()
        yield "discarded"


@BOOK.change("bit.effect.remove", "Trouble", "no Trouble", on=RemoveCard)
def removed_trouble_gives_no_reward(step: Step[State]) -> Cases:
    if step.task.remove is CardKind.OPPORTUNITY:
        step.then(PickOpportunity())
    elif step.before.older_trouble:
        step.then(PickTrouble())
    elif step.before.trouble:
        _discards_trouble(step, step.before.trouble)
        yield "Trouble"
    else:
        yield "no Trouble"


@BOOK.change("bit.effect.remove", "one of several Trouble Cards", on=PickTrouble)
def any_trouble_may_be_removed(step: Step[State]) -> Cases:
    if card := step.chosen(troubles(step.before)):
        _discards_trouble(step, card)
        yield "one of several Trouble Cards"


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
