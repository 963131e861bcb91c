"""Dice, draws and choices: what answers them, and how likely each answer is."""

from collections.abc import Iterator

from ..._engine.calls import actor
from ..._engine.pending import AwaitedCard, AwaitedDie, Choice
from ..._engine.tasks import Either, Manual, PickPartner, Trade
from ..._laws.awaited import refuse_other_options, require_even_odds
from ..._laws.book import Cases
from ..._laws.both_games import adopt
from ..._laws.piles import drawn, is_reshuffle, reshuffles, takes
from ..._laws.step import Step, require
from .._actions import Choose, Drawn, Rolled
from .._state import State
from .._tasks import (
    DrawMovement,
    DrawOpportunity,
    DrawTile,
    DrawTrouble,
    GiveTile,
    PickOpportunity,
    PickPart,
    PickPlace,
    ShareTile,
)
from .._vocabulary import MOVEMENT, OPPORTUNITY, TILES, TROUBLE, Face
from ..effects import Exhaust, Pull, Push, Refresh, RerollBiffs
from . import BOOK
from .abilities import GAME
from .dice import attempt_of, faces
from .table import here, settings

_ASKERS: dict[str, tuple[type, ...]] = {
    "bit.effect.either": (Either,),
    "bit.effect.exhaust": (Exhaust,),
    "bit.effect.manual": (Manual,),
    "bit.effect.part": (PickPart,),
    "bit.effect.place": (PickPlace,),
    "bit.effect.push": (Push,),
    "bit.effect.refresh": (Refresh,),
    "bit.effect.remove": (PickOpportunity,),
    "bit.effect.trade": (Trade,),
    "bit.modify.reroll-all-choice": (RerollBiffs,),
    "bit.power.toward": (Pull,),
    "bit.reward.gift": (ShareTile, GiveTile),
    "bit.rule.partner": (PickPartner,),
}
"""The tasks that ask for a choice, by the clause that says what their options are."""

adopt(BOOK, GAME, "bit.dice.faces", "bit.game.piles", "bit.game.choices")
refuse_other_options(BOOK, Choose, _ASKERS)


@BOOK.probe(Rolled)
def every_face(state: State) -> Iterator[Rolled]:
    if isinstance(state.pending, AwaitedDie):
        yield from map(Rolled, (*Face, "nothing"))


@BOOK.invariant("bit.dice.faces", "equal odds")
def each_side_is_as_likely(state: State) -> Cases:
    if isinstance(state.pending, AwaitedDie):
        kind = attempt_of(state).dice[state.pending.index].kind
        require(state.pending.die == kind, f"the die awaited should be the {kind} die")
        require_even_odds(state, Rolled, faces(state))
        yield "equal odds"


@BOOK.probe(Drawn)
def cards_in_and_out_of_the_pile(state: State) -> Iterator[Drawn]:
    if isinstance(state.pending, AwaitedCard):
        yield from map(Drawn, (*state.pile(state.pending.pile)._bag, *state.opportunities))
        for pile in state.piles:
            yield from map(Drawn, (*pile._bag[:1], *pile.discards[:1]))


@BOOK.invariant("bit.game.piles", "equal odds")
def each_card_is_as_likely(state: State) -> Cases:
    if isinstance(state.pending, AwaitedCard):
        require_even_odds(state, Drawn, state.pile(state.pending.pile)._bag)
        yield "equal odds"


def _pile_to_draw_from(step: Step[State]) -> str | None:
    """`None` if the task has no need of a card."""
    if isinstance(step.task, DrawOpportunity):
        is_short = len(step.before.opportunities) < settings(step.before).opportunities
        return OPPORTUNITY if is_short else None
    if isinstance(step.task, DrawTrouble):
        return TROUBLE[step.task.level]
    return TILES if isinstance(step.task, DrawTile) else MOVEMENT


@BOOK.change("bit.game.piles", "a draw", on=(DrawMovement, DrawOpportunity, DrawTile, DrawTrouble))
def a_draw_takes_one_card_from_its_pile(step: Step[State]) -> Cases:
    if (pile := _pile_to_draw_from(step)) is None:
        require(step.action is None, "no card was needed")
    elif card := drawn(step, pile):
        takes(step, pile, card)
        yield "a draw"


def _runs_out(step: Step[State]) -> Cases:
    pile = _pile_to_draw_from(step)
    if pile is None or step.before.pile(pile).size:
        return
    if is_reshuffle(step, pile):
        reshuffles(step, pile)
        yield "the discards are shuffled"
    else:
        step.sets_pile(pile, size=0, _bag=(), discards=())
        require(step.task not in step.follow, "a draw that cannot be made is skipped")
        yield "the draw is skipped"


@BOOK.change(
    "bit.game.reshuffle",
    "the discards are shuffled",
    "the draw is skipped",
    on=(DrawMovement, DrawOpportunity, DrawTrouble),
)
def an_empty_deck_is_made_anew_from_its_discards(step: Step[State]) -> Cases:
    yield from _runs_out(step)


@BOOK.change("bit.tile.discards", "the discards are shuffled", "the draw is skipped", on=DrawTile)
def an_empty_stack_is_made_anew_from_its_discards(step: Step[State]) -> Cases:
    yield from _runs_out(step)


@BOOK.probe(Choose)
def every_option(state: State) -> Iterator[Choose]:
    if isinstance(state.pending, Choice):
        yield from map(Choose, (*state.pending.options, here(state)))


@BOOK.invariant("bit.game.choices", "the active player picks")
def the_active_player_picks(state: State) -> Cases:
    if isinstance(state.pending, Choice):
        options = state.pending.options
        require(options and len(set(options)) == len(options), f"the options are {options}")
        seats = {state.pending.seat, actor(state, Choose(options[0]))}
        require(seats == {state.active}, "the choice is not the active player's")
        yield "the active player picks"
