"""What may answer a die, a draw or a choice, in any game."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial

from .._engine.actions import Action, Choose, Drawn, Rolled
from .._engine.calls import chances
from .._engine.pending import AwaitedCard, AwaitedDie, Choice
from .._engine.state import S, State
from .book import Book, Kinds
from .game_facts import SHARED, facts_of
from .in_force import waits_in
from .step import require


def require_even_odds(
    state: S, answer: Callable[[str], Action[S]], outcomes: Sequence[str]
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
def a_rolled_die_shows_one_of_its_faces(state: State, action: object) -> str | None:
    if not isinstance(state.pending, AwaitedDie):
        return "no die is rolling" if isinstance(action, Rolled) else None
    if not isinstance(action, Rolled):
        return "a die is rolling"
    is_there = action.face in facts_of(state).faces(state)
    return "one of its faces" if is_there else "not one of its faces"


@SHARED.restriction(
    "piles",
    on=Action,
    refuses=["nothing is being drawn", "a draw is awaited", "not in the pile"],
    allows=["in the pile"],
)
def a_draw_is_of_something_in_the_pile(state: State, action: object) -> str | None:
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
def a_choice_is_made_before_play_goes_on(state: State, action: object) -> str | None:
    if not isinstance(state.pending, Choice):
        return "there is no choice" if isinstance(action, Choose) else None
    if not isinstance(action, Choose):
        return "a choice is awaited"
    return "one of the options" if action.option in state.pending.options else None


def probe_answers(
    book: Book[S],
    answers: tuple[type[Rolled[S]], type[Drawn[S]], type[Choose[S]]],
    faces: Iterable[str],
    cards_out: Callable[[S], Iterable[str]],
    wrong_option: Callable[[S], str],
) -> None:
    """Have the book try every answer to what is awaited, and some near misses."""
    rolled, drawn, choose = answers

    @book.probe(answers)
    def every_answer(state: S) -> Iterator[Action[S]]:
        if isinstance(state.pending, AwaitedDie):
            yield from map(rolled, (*faces, "nothing"))
        elif isinstance(state.pending, AwaitedCard):
            yield from map(drawn, (*state.pile(state.pending.pile)._bag, *cards_out(state)))
            for pile in state.piles:
                yield from map(drawn, (*pile._bag[:1], *pile.discards[:1]))
        elif isinstance(state.pending, Choice):
            yield from map(choose, (*state.pending.options, wrong_option(state)))


def refuse_other_options(book: Book[S], choose: type, askers: Mapping[str, Kinds]) -> None:
    """Write a law for each clause that says what the options of some tasks are."""
    for clause, tasks in askers.items():
        law = partial(_only_an_option_can_be_chosen, tasks)
        book.restriction(clause, on=choose, refuses=["not one of the options"])(law)


def _only_an_option_can_be_chosen(tasks: Kinds, state: S, action: Choose[S]) -> str | None:
    if isinstance(state.pending, Choice) and waits_in(state, tasks):
        return None if action.option in state.pending.options else "not one of the options"
    return None
