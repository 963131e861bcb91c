"""Dice, draws and choices: what answers them, and how likely each answer is."""

from ..._engine.calls import actor, legal_actions
from ..._engine.looking import Keep
from ..._engine.pending import AwaitedCard, AwaitedDie, Choice
from ..._engine.tasks import Either, Manual, PickPartner, Trade
from ..._engine.turn_order import PickPlayer
from ..._laws.awaited import probe_answers, refuse_other_options, require_even_odds
from ..._laws.book import Kinds
from ..._laws.game_facts import adopt
from ..._laws.step import Cases, Step, require
from .._actions import Choose, Drawn, Rolled
from .._state import State
from .._tasks import LoseEinstein, OfferReclaim, PickColumn
from .._vocabulary import EINSTEIN, EVENTS, Face
from ..effects import DiscardEvents, Free, FreeReroll, May, Paradoxes, Spend, TurnDie
from . import BOOK
from .abilities import FACTS
from .board import whose_turn

_ASKERS: dict[str, Kinds] = {
    "dtt.effect.discard-event": DiscardEvents,
    "dtt.effect.einstein": LoseEinstein,
    "dtt.effect.either": Either,
    "dtt.effect.free": Free,
    "dtt.effect.manual": Manual,
    "dtt.effect.may": May,
    "dtt.effect.paradox": Paradoxes,
    "dtt.effect.place": PickColumn,
    "dtt.effect.reroll": FreeReroll,
    "dtt.effect.spend": Spend,
    "dtt.effect.trade": Trade,
    "dtt.effect.turn-die": TurnDie,
    "dtt.rule.draw": Keep,
    "dtt.rule.next-player": PickPlayer,
    "dtt.rule.partner": PickPartner,
}
"""The tasks that ask for a choice, by the clause that says what their options are."""


def _cards_out(state: State) -> list[str]:
    placed = [card.id for card in state.event_cards[:1]]
    return [*placed, *state.set_aside, *state.returned, *state.einstein]


adopt(BOOK, FACTS, "dtt.roll.faces", "dtt.game.piles", "dtt.special.choices")
refuse_other_options(BOOK, Choose, _ASKERS)
probe_answers(BOOK, (Rolled, Drawn, Choose), Face, _cards_out, lambda _: Face.FLUX)


@BOOK.invariant("dtt.roll.faces", "equal odds")
def each_side_is_as_likely(state: State) -> Cases:
    if isinstance(state.pending, AwaitedDie):
        require_even_odds(state, Rolled, state.rules.die.faces)
        yield "equal odds"


@BOOK.invariant("dtt.game.piles", "all different", "some alike")
def each_card_is_as_likely(state: State) -> Cases:
    if isinstance(state.pending, AwaitedCard):
        bag = state.pile(state.pending.pile)._bag
        require_even_odds(state, Drawn, bag)
        yield "all different" if len(set(bag)) == len(bag) else "some alike"


@BOOK.change("dtt.game.piles", "an Event", "an Item", "an Einstein token", on=Drawn)
def a_draw_takes_one_card_from_its_pile(step: Step[State]) -> Cases:
    awaited = step.before.pending
    assert isinstance(awaited, AwaitedCard)
    step.takes(awaited.pile, step.action.card)
    yield {EVENTS: "an Event", EINSTEIN: "an Einstein token"}.get(awaited.pile, "an Item")


@BOOK.invariant("dtt.special.choices", "the First Player chooses")
def the_first_player_chooses_while_events_are_revealed(state: State) -> Cases:
    if isinstance(state.pending, Choice) and OfferReclaim(0) in state._tasks:
        seats = {state.pending.seat, actor(state, legal_actions(state)[0])}
        # Within an `each`, the choice is that of the player who is carrying it out.
        is_right = seats == {state.active} and whose_turn(state) == state.first_player
        require(is_right, f"the choice falls to {seats}")
        if any(cause.id in state.rules.specials for cause in state._causes):
            yield "the First Player chooses"
