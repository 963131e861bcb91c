"""Dice, draws and choices: what answers them, and how likely each answer is."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction

from ..._api import actor, chances
from ..._core.pending import AwaitedCard, AwaitedDie, Choice
from ..._core.tasks import Either, Manual, PickPartner, Trade
from ...back_in_time._actions import Choose, Drawn, Rolled
from ...back_in_time._effects import Exhaust, Pull, Push, Refresh, RerollBiffs
from ...back_in_time._state import State
from ...back_in_time._tasks import (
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
from ...back_in_time._vocabulary import MOVEMENT, OPPORTUNITY, TILES, TROUBLE, Face, Kind
from ..book import Cases
from ..reading import minus
from ..step import Step, require
from .book import BOOK
from .geometry import settings
from .phases import ACTIONS, waits_in

DRAWS = (DrawMovement, DrawOpportunity, DrawTile, DrawTrouble)

_QUESTIONS: dict[str, tuple[type, ...]] = {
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


def _odds(outcomes: Iterable[str]) -> dict[str, Fraction]:
    counts = Counter(outcomes)
    return {outcome: Fraction(n, counts.total()) for outcome, n in counts.items()}


@BOOK.probe(Rolled)
def every_face(state: State) -> Iterator[Rolled]:
    if isinstance(state.pending, AwaitedDie):
        yield from map(Rolled, (*Face, "nothing"))


@BOOK.restriction(
    "bit.dice.faces",
    on=ACTIONS,
    refuses=["no die is rolling", "a die is rolling", "not one of its faces"],
    allows=["one of its faces"],
)
def a_rolled_die_shows_one_of_its_faces(state: State, action: object) -> str | None:
    if not isinstance(state.pending, AwaitedDie):
        return "no die is rolling" if isinstance(action, Rolled) else None
    if not isinstance(action, Rolled):
        return "a die is rolling"
    faces = state.rules.dice[Kind(state.pending.die)].faces
    return "one of its faces" if action.face in faces else "not one of its faces"


@BOOK.invariant("bit.dice.faces", "equal odds")
def each_side_is_as_likely(state: State) -> Cases:
    if isinstance(state.pending, AwaitedDie):
        require(state.attempt, "a die is rolling outside an attempt")
        assert state.attempt
        kind = state.attempt.dice[state.pending.index].kind
        require(state.pending.die == kind, f"the die awaited should be the {kind} die")
        odds = {Rolled(face): p for face, p in _odds(state.rules.dice[kind].faces).items()}
        require(dict(chances(state)) == odds, f"the odds should be {odds}")
        yield "equal odds"


@BOOK.probe(Drawn)
def cards_in_and_out_of_the_pile(state: State) -> Iterator[Drawn]:
    if isinstance(state.pending, AwaitedCard):
        yield from map(Drawn, (*state.pile(state.pending.pile)._bag, *state.opportunities))
        for pile in state.piles:
            yield from map(Drawn, (*pile._bag[:1], *pile.discards[:1]))


@BOOK.restriction(
    "bit.game.piles",
    on=ACTIONS,
    refuses=["nothing is being drawn", "a draw is awaited", "not in the pile"],
)
def a_draw_is_of_something_in_the_pile(state: State, action: object) -> str | None:
    if not isinstance(state.pending, AwaitedCard):
        return "nothing is being drawn" if isinstance(action, Drawn) else None
    if not isinstance(action, Drawn):
        return "a draw is awaited"
    return None if action.card in state.pile(state.pending.pile)._bag else "not in the pile"


@BOOK.invariant("bit.game.piles", "equal odds")
def each_card_is_as_likely(state: State) -> Cases:
    if isinstance(state.pending, AwaitedCard):
        odds = {Drawn(card): p for card, p in _odds(state.pile(state.pending.pile)._bag).items()}
        require(odds and dict(chances(state)) == odds, f"the odds should be {odds}")
        yield "equal odds"


def _pile_to_draw_from(step: Step[State]) -> str | None:
    """`None` if the task has no need of a card."""
    if isinstance(step.task, DrawOpportunity):
        is_short = len(step.before.opportunities) < settings(step.before).opportunities
        return OPPORTUNITY if is_short else None
    if isinstance(step.task, DrawTrouble):
        return TROUBLE[step.task.level]
    return TILES if isinstance(step.task, DrawTile) else MOVEMENT


@BOOK.change("bit.game.piles", "a draw", on=DRAWS)
def a_draw_takes_one_card_from_its_pile(step: Step[State]) -> Cases:
    name = _pile_to_draw_from(step)
    if name is None or not (pile := step.before.pile(name)).size:
        require(step.action is None, "there was nothing to draw")
        return
    require(step.before.pending == AwaitedCard(name), f"a draw from {name} was due")
    step.sets_pile(name, size=pile.size - 1, _bag=minus(pile._bag, step.action.card))
    yield "a draw"


def _runs_out(step: Step[State]) -> Cases:
    name = _pile_to_draw_from(step)
    if name is None or (pile := step.before.pile(name)).size:
        return
    cards = tuple(sorted(pile.discards))
    step.sets_pile(name, size=len(cards), _bag=cards, discards=())
    if cards:
        step.then(step.task)
        yield "the discards are shuffled"
    else:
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
        yield from map(Choose, (*state.pending.options, state.players[state.active].location))


@BOOK.restriction(
    "bit.game.choices",
    on=ACTIONS,
    refuses=["there is no choice", "a choice is awaited"],
    allows=["one of the options"],
)
def a_choice_is_made_before_play_goes_on(state: State, action: object) -> str | None:
    if not isinstance(state.pending, Choice):
        return "there is no choice" if isinstance(action, Choose) else None
    if not isinstance(action, Choose):
        return "a choice is awaited"
    return "one of the options" if action.option in state.pending.options else None


@BOOK.invariant("bit.game.choices", "the active player picks")
def the_active_player_picks(state: State) -> Cases:
    if isinstance(state.pending, Choice):
        options = state.pending.options
        require(options and len(set(options)) == len(options), f"the options are {options}")
        seats = {state.pending.seat, actor(state, Choose(options[0]))}
        require(seats == {state.active}, "the choice is not the active player's")
        yield "the active player picks"


def _refuse_other_options(clause: str, tasks: tuple[type, ...]) -> None:
    @BOOK.restriction(clause, on=Choose, refuses=["not one of the options"])
    def only_an_option_can_be_chosen(state: State, action: Choose) -> str | None:
        if isinstance(state.pending, Choice) and waits_in(state, *tasks):
            return None if action.option in state.pending.options else "not one of the options"
        return None


for _clause, _tasks in _QUESTIONS.items():
    _refuse_other_options(_clause, _tasks)
