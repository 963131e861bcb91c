"""Dice, draws and choices: what answers them, and how likely each answer is."""

from ..._engine.calls import actor
from ..._engine.looking import Keep
from ..._engine.pending import AwaitedCard, AwaitedDie, Choice
from ..._engine.tasks import Either, Manual, PickPartner, Trade
from ..._engine.turn_order import PickPlayer
from ..._laws.awaited import probe_answers, refuse_other_options, require_even_odds
from ..._laws.book import Kinds
from ..._laws.game_facts import adopt
from ..._laws.step import Cases, Step, require
from .. import _tasks as tasks
from .._actions import Choose, Drawn, Rolled
from .._state import State
from .._tasks import DrawMovement, DrawOpportunity, DrawTile, DrawTrouble
from .._vocabulary import MOVEMENT, OPPORTUNITY, TILES, TROUBLE, Face
from ..effects import Exhaust, May, Pull, Push, Refresh, RerollBiffs
from . import BOOK
from .abilities import FACTS
from .board import here, settings
from .dice import attempt_of, faces

_ASKERS: dict[str, Kinds] = {
    "bit.effect.either": Either,
    "bit.effect.exhaust": Exhaust,
    "bit.effect.manual": Manual,
    "bit.effect.may": May,
    "bit.effect.part": tasks.PickPart,
    "bit.effect.place": tasks.PickPlace,
    "bit.effect.push": Push,
    "bit.effect.refresh": Refresh,
    "bit.effect.remove": (tasks.PickOpportunity, tasks.PickTrouble),
    "bit.effect.trade": Trade,
    "bit.modify.reroll-all-choice": RerollBiffs,
    "bit.power.toward": Pull,
    "bit.reward.gift": (tasks.ShareTile, tasks.GiveTile),
    "bit.rule.draw": Keep,
    "bit.rule.next-player": PickPlayer,
    "bit.rule.partner": PickPartner,
}
"""The tasks that ask for a choice, by the clause that says what their options are."""
_CARD_DRAWS = (DrawMovement, DrawOpportunity, DrawTrouble)
_RUN_OUT = ("the discards are shuffled", "the draw is skipped")

adopt(BOOK, FACTS, "bit.dice.faces", "bit.game.piles", "bit.game.choices")
refuse_other_options(BOOK, Choose, _ASKERS)
probe_answers(BOOK, (Rolled, Drawn, Choose), Face, lambda state: state.opportunities, here)


@BOOK.invariant("bit.dice.faces", "equal odds")
def each_side_is_as_likely(state: State) -> Cases:
    if isinstance(state.pending, AwaitedDie):
        kind = attempt_of(state).dice[state.pending.index].kind
        require(state.pending.die == kind, f"the die awaited should be the {kind} die")
        require_even_odds(state, Rolled, faces(state))
        yield "equal odds"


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


@BOOK.change("bit.game.piles", "a draw", on=(*_CARD_DRAWS, DrawTile))
def a_draw_takes_one_card_from_its_pile(step: Step[State]) -> Cases:
    if (pile := _pile_to_draw_from(step)) is None:
        require(step.action is None, "no card was needed")
    elif card := step.drawn(pile):
        step.takes(pile, card)
        yield "a draw"


@BOOK.change("bit.tile.discards", *_RUN_OUT, on=DrawTile)
@BOOK.change("bit.game.reshuffle", *_RUN_OUT, on=_CARD_DRAWS)
def an_empty_pile_is_made_anew_from_its_discards(step: Step[State]) -> Cases:
    pile = _pile_to_draw_from(step)
    if pile is None or step.before.pile(pile).size:
        return
    if step.is_reshuffle(pile):
        step.reshuffles(pile)
        yield "the discards are shuffled"
    else:
        step.sets_pile(pile, size=0, _bag=(), discards=())
        require(step.task not in step.follow, "a draw that cannot be made is skipped")
        yield "the draw is skipped"


@BOOK.invariant("bit.game.choices", "the active player picks")
def the_active_player_picks(state: State) -> Cases:
    if isinstance(state.pending, Choice):
        options = state.pending.options
        require(options and len(set(options)) == len(options), f"the options are {options}")
        seats = {state.pending.seat, actor(state, Choose(options[0]))}
        require(seats == {state.active}, "the choice is not the active player's")
        yield "the active player picks"
