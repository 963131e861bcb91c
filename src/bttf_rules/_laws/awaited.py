"""What may answer a die, a draw or a choice, in both games."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from .._engine.actions import Action, Choose, Drawn, Rolled
from .._engine.calls import chances
from .._engine.pending import AwaitedCard, AwaitedDie, Choice
from .book import Book
from .both_games import SHARED, Game
from .in_force import waits_in
from .step import require


def require_even_odds(
    state: Any, answer: Callable[[str], Action[Any]], outcomes: Sequence[str]
) -> None:
    """Each side of the die, or each card in the pile, must be as likely as any other."""
    odds = [(answer(one), Fraction(n, len(outcomes))) for one, n in Counter(outcomes).items()]
    require(odds and Counter(chances(state)) == Counter(odds), f"the odds should be {odds}")


@SHARED.restriction(
    "faces",
    on=Action,
    refuses=["no die is rolling", "a die is rolling", "not one of its faces"],
    allows=["one of its faces"],
)
def a_rolled_die_shows_one_of_its_faces(game: Game, state: Any, action: object) -> str | None:
    if not isinstance(state.pending, AwaitedDie):
        return "no die is rolling" if isinstance(action, Rolled) else None
    if not isinstance(action, Rolled):
        return "a die is rolling"
    return "one of its faces" if action.face in game.faces(state) else "not one of its faces"


@SHARED.restriction(
    "piles",
    on=Action,
    refuses=["nothing is being drawn", "a draw is awaited", "not in the pile"],
    allows=["in the pile"],
)
def a_draw_is_of_something_in_the_pile(game: Game, state: Any, action: object) -> str | None:
    if not isinstance(state.pending, AwaitedCard):
        return "nothing is being drawn" if isinstance(action, Drawn) else None
    if not isinstance(action, Drawn):
        return "a draw is awaited"
    is_there = action.card in state.pile(state.pending.pile)._bag
    return "in the pile" if is_there else "not in the pile"


@SHARED.restriction(
    "choices",
    on=Action,
    refuses=["there is no choice", "a choice is awaited"],
    allows=["one of the options"],
)
def a_choice_is_made_before_play_goes_on(game: Game, state: Any, action: object) -> str | None:
    if not isinstance(state.pending, Choice):
        return "there is no choice" if isinstance(action, Choose) else None
    if not isinstance(action, Choose):
        return "a choice is awaited"
    return "one of the options" if action.option in state.pending.options else None


def refuse_other_options(book: Book, choose: type, askers: Mapping[str, tuple[type, ...]]) -> None:
    """Write a law for each clause that says what the options of some tasks are."""

    def law_for(tasks: tuple[type, ...]) -> Callable[[Any, Choose[Any]], str | None]:
        def only_an_option_can_be_chosen(state: Any, action: Choose[Any]) -> str | None:
            if isinstance(state.pending, Choice) and waits_in(state, *tasks):
                return None if action.option in state.pending.options else "not one of the options"
            return None

        return only_an_option_can_be_chosen

    for clause, tasks in askers.items():
        book.restriction(clause, on=choose, refuses=["not one of the options"])(law_for(tasks))
