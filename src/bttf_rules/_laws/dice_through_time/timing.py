"""Which kind of action the game is waiting for, and the answers to dice, cards and choices."""

from collections.abc import Iterator
from typing import Any

from ..._api import actor, legal_actions
from ..._core.actions import Action
from ..._core.pending import AwaitedCard, AwaitedDie, Choice
from ..._core.tasks import Either, Manual, PickPartner, Trade
from ...dice_through_time import _actions as do
from ...dice_through_time import _effects as effects
from ...dice_through_time._state import State
from ...dice_through_time._tasks import LoseEinstein, OfferReclaim, Payment, PickColumn, Reclaiming
from ...dice_through_time._vocabulary import Face
from ..book import Cases, Kinds
from ..step import require
from .book import BOOK

_ANSWERS = (do.Rolled, do.Drawn, do.Choose)
_RECLAIMS = (do.Reclaim, do.FinishReclaiming)
_NOTHING = "no-such-thing"
_ASKERS: dict[str, Kinds] = {
    "dtt.effect.discard-event": effects.DiscardEvents,
    "dtt.effect.einstein": LoseEinstein,
    "dtt.effect.either": Either,
    "dtt.effect.manual": Manual,
    "dtt.effect.paradox": effects.Paradoxes,
    "dtt.effect.place": PickColumn,
    "dtt.effect.reroll": effects.FreeReroll,
    "dtt.effect.spend": effects.Spend,
    "dtt.effect.trade": Trade,
    "dtt.effect.turn-die": effects.TurnDie,
    "dtt.rule.partner": PickPartner,
}


@BOOK.probe(_ANSWERS)
def answers(state: State) -> Iterator[Action[State]]:
    yield from (do.Rolled(Face.FLUX), do.Drawn(_NOTHING), do.Choose(_NOTHING))
    pending = state.pending
    if isinstance(pending, AwaitedDie):
        yield from map(do.Rolled, (*Face, _NOTHING))
    elif isinstance(pending, AwaitedCard):
        for pile in state.piles:
            yield from map(do.Drawn, pile._bag if pile.id == pending.pile else pile._bag[:1])
            yield from map(do.Drawn, pile.discards[:1])
        placed = [card.id for card in state.event_cards[:1]]
        yield from map(do.Drawn, (*placed, *state.set_aside, *state.returned, *state.einstein))
    elif isinstance(pending, Choice):
        yield from map(do.Choose, (*pending.options, Face.FLUX))


@BOOK.probe(do.EndTurn)
def ending_the_turn(state: State) -> Iterator[Action[State]]:
    yield do.EndTurn()


@BOOK.probe((do.Walk, do.Drive, do.TimeTravel, do.MoveBiff, do.Reroll, do.RemoveParadoxes))
@BOOK.probe((do.Clear, do.ReturnItem, do.Ripple, do.UseRule, do.Pay))
def actions_out_of_turn(state: State) -> Iterator[Action[State]]:
    if not isinstance(state.pending, Payment):
        yield do.Pay(Face.FLUX)
    if state.pending is not None or state.outcome is not None:
        yield from (do.Walk(0), do.Drive(0), do.TimeTravel(min(state.rules.years)), do.MoveBiff(0))
        yield from (do.Reroll(Face.FLUX), do.RemoveParadoxes(state.paradoxes[:1]), do.Clear())
        yield from (do.ReturnItem(_NOTHING), do.Ripple(Face.FLUX), do.UseRule(_NOTHING))


@BOOK.restriction("dtt.end.over", on=Action, refuses=["an action after the end"])
def nothing_is_done_after_the_end(state: State, action: Action[State]) -> str | None:
    return "an action after the end" if state.outcome else None


@BOOK.restriction(
    "dtt.game.piles",
    on=Action,
    refuses=["no draw is due", "a draw comes first", "not in the pile"],
    allows=["in the pile"],
)
def a_draw_takes_from_its_pile(state: State, action: Action[State]) -> str | None:
    if not isinstance(state.pending, AwaitedCard):
        return "no draw is due" if isinstance(action, do.Drawn) else None
    if not isinstance(action, do.Drawn):
        return "a draw comes first"
    is_there = action.card in state.pile(state.pending.pile)._bag
    return "in the pile" if is_there else "not in the pile"


@BOOK.restriction(
    "dtt.roll.faces",
    on=Action,
    refuses=["no roll is due", "a roll comes first", "not on the die"],
    allows=["on the die"],
)
def a_roll_shows_a_face_of_the_die(state: State, action: Action[State]) -> str | None:
    if not isinstance(state.pending, AwaitedDie):
        return "no roll is due" if isinstance(action, do.Rolled) else None
    if not isinstance(action, do.Rolled):
        return "a roll comes first"
    return "on the die" if action.face in state.rules.die.faces else "not on the die"


@BOOK.restriction(
    "dtt.special.choices", on=Action, refuses=["no choice is due", "a choice comes first"]
)
def a_choice_is_made_when_asked(state: State, action: Action[State]) -> str | None:
    if isinstance(action, do.Choose):
        return None if isinstance(state.pending, Choice) else "no choice is due"
    return "a choice comes first" if isinstance(state.pending, Choice) else None


@BOOK.invariant("dtt.special.choices", "the First Player chooses")
def the_first_player_chooses_while_events_are_revealed(state: State) -> Cases:
    if isinstance(state.pending, Choice) and OfferReclaim(0) in state._tasks:
        seats = {state.pending.seat, actor(state, legal_actions(state)[0])}
        require(seats == {state.first_player}, f"the choice falls to {seats}")
        if any(cause.id in state.rules.specials for cause in state._causes):
            yield "the First Player chooses"


def _keep_to_the_options(clause: str, asker: Kinds) -> None:
    @BOOK.restriction(clause, on=do.Choose, refuses=["not an option"])
    def only_an_option_is_chosen(state: State, action: Any) -> str | None:
        if isinstance(state.pending, Choice) and isinstance(state._tasks[0], asker):
            return None if action.option in state.pending.options else "not an option"
        return None


for _clause, _asker in _ASKERS.items():
    _keep_to_the_options(_clause, _asker)


@BOOK.restriction("dtt.round.steps", on=Action, refuses=["an action before the roll"])
def turns_come_after_the_roll(state: State, action: Action[State]) -> str | None:
    if isinstance(state.pending, Reclaiming) and not isinstance(action, _ANSWERS + _RECLAIMS):
        return "an action before the roll"
    return None


@BOOK.restriction("dtt.reclaim.window", on=_RECLAIMS, refuses=["too late"], allows=["in time"])
def dice_are_taken_back_only_before_the_roll(state: State, action: Action[State]) -> str:
    return "in time" if isinstance(state.pending, Reclaiming) else "too late"


@BOOK.restriction(
    "dtt.action.pay", on=Action, refuses=["finish paying first", "nothing is being paid for"]
)
def a_payment_is_not_interrupted(state: State, action: Action[State]) -> str | None:
    if isinstance(state.pending, Payment):
        return None if isinstance(action, (do.Pay, *_ANSWERS)) else "finish paying first"
    return "nothing is being paid for" if isinstance(action, do.Pay) else None
