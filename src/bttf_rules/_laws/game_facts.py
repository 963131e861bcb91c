"""What the shared laws are told about a game, and how its book takes them in."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from attrs import frozen

from .._engine.abilities import Ability
from .._engine.actions import Action, EndTurn
from .._engine.components import Sourced
from .._engine.decisions import AnyDecision
from .._engine.reviewing import Done
from .._engine.state import S, State
from .._engine.tasks import Effect, Seen, Task, Tasks
from .book import Book, Law
from .step import Step

SHARED = Book[State]("")
"""The laws of the clauses that every game has, each named by how its id ends."""


class Reactions(NamedTuple, Generic[S]):
    """One game's own reading of what rules can see, come before and decide."""

    markers: Mapping[str, tuple[str, int]]
    """The moves of a marker that a rule can come before: the state's field, and 1 or -1."""
    moved: Callable[[S, str, int], tuple[dict[str, Any], Tasks]]
    """The fields that such a move sets, and the tasks that follow it."""
    run_of: Callable[[Task], tuple[str, int | None] | None]
    """For the other tasks that a rule can come before, their name and their detail."""
    run: Callable[[str, int | None, int], Tasks]
    """The tasks of such a run, by its name, detail and amount."""
    urgent: tuple[type, ...]
    """The tasks that a trigger waits for."""
    causes: Callable[[Done], Iterable[str]]
    sight: Callable[[Done, str], Seen]
    """The amount and face of a moment that a step has lined up."""
    notices: Callable[[Done], Iterable[tuple[str, Seen]]]
    """The further moments of a step, but for its action's tags."""
    kinds: Callable[[S], Mapping[str, Iterable[str]]]
    """The ids of the cards and rules, by the `cause` that names their whole kind."""
    draw: AnyDecision
    has_discards: Callable[[str], bool]
    next_players: Callable[[S], tuple[int, ...]]
    """The seats that may play next, with the rules in force."""


class GameFacts(NamedTuple, Generic[S]):
    """One game's own reading of what the shared laws speak of."""

    prefix: str
    """How the ids of its clauses begin."""
    actions: tuple[type, ...]
    """Every kind of action. A shared law on `Action` is on just these."""
    faces: Callable[[S], Sequence[str]]
    """The sides of the die that a state awaits."""
    settings: Callable[[S], Sourced]
    """The numbers that the engine says are in force."""
    lasting: type
    """The kind of card whose bans and limits have a clause of their own."""
    cards: Callable[[S], Iterable[Ability]]
    """Every card that has an ability, in force or not."""
    cards_in_force: Callable[[S], Iterable[Ability]]
    is_true: Callable[[S, str, object], bool]
    """Whether one of the game's own tests that is no range, by its field, finds what it wants."""
    readable: Callable[[S], Mapping[str, int]]
    """The numbers that a rule can read, by their keys."""
    own_numbers: tuple[str, ...]
    """Those of them that each player has."""
    used: Callable[[Step[S]], Ability | None]
    """The ability that a step uses, if any."""
    tags: Callable[[S, Action[S]], list[str]]
    """The words by which a ban or a limit may name an action in a state."""
    is_related: Callable[[S, str, int], bool]
    """Whether a seat stands to the active one as a `with` demands."""
    has_work: Callable[[S, Effect, int | None], bool]
    """Whether one of the game's own effects, with this partner, has something to work on."""
    endings: dict[type, str]
    """The tasks that end a period of limits."""
    each_player: Callable[..., Effect]
    """The class of its effect for each player."""
    reactions: Reactions[S]
    freely_taken: Callable[[Step[S]], list[str]] = lambda step: []
    """The tags of an action that an effect has a player take."""
    payments: Callable[[Action[S] | None], list[str]] = lambda action: []
    """The ways of paying that an action uses, each as often as it counts against a limit."""


_FACTS: dict[type[State], GameFacts[Any]] = {}


def facts_of(state: S) -> GameFacts[S]:
    return _FACTS[type(state)]


@frozen
class Sing(Action[S]):
    """An action that no game has."""

    notation = "sing"


@frozen
class OtherEndTurn(EndTurn[S]):
    """Another game's action that is written just like one of this game's."""


def register(book: Book[S], state: type[S], facts: GameFacts[S]) -> None:
    """Tell the shared laws about a game, and adopt those whose clauses every game names alike."""
    _FACTS[state] = facts
    book.probe((Sing, OtherEndTurn))(lambda _: [Sing(), OtherEndTurn()])
    adopt(book, facts, *(book.prefix + clause for clause in SHARED.cases() if "." in clause))


def adopt(book: Book[S], facts: GameFacts[S], *clauses: str) -> None:
    """Copy the shared laws of these clauses into one game's book."""

    def copies(laws: list[Law]) -> list[Law]:
        return [
            law._replace(clause=clause, on=facts.actions if law.on is Action else law.on)
            for law in laws
            for clause in clauses
            if clause.endswith(f".{law.clause}")
        ]

    book.invariants += copies(SHARED.invariants)
    book.changes += copies(SHARED.changes)
    book.restrictions += copies(SHARED.restrictions)
