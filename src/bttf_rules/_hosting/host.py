"""All that running a game for people leaves to the game. Words are phrases, still to be bound."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Generic, Literal, NamedTuple

from attrs import frozen

from .._engine.actions import Action, verb_of
from .._engine.events import Event
from .._engine.pending import Pending
from .._engine.state import S
from .._text.phrases import Phrase, say


class Step(NamedTuple):
    """One narrowing of what a player means to do, or one fact that bears on it."""

    label: object
    """`None` for the action's title."""
    note: object = None
    card: str | None = None
    """The component that it is about, which may be a stand-in."""


class Piece(NamedTuple):
    """A die or a token."""

    label: object
    symbols: tuple[str, ...] = ()
    """The names of the glyphs on it."""
    color: str = ""
    is_solid: bool = True


class Told(NamedTuple):
    """A line of the story."""

    words: object
    event: Event
    kind: Literal["headline", "plain", "routine", "reading"] = "plain"
    """What is routine goes without saying. A reading is the text of the card just revealed."""


class Hand(NamedTuple):
    """Some cards or tiles in play, each with a remark or `None`."""

    title: object
    cards: Sequence[tuple[str, object]]


@frozen(kw_only=True)
class Host(Generic[S]):
    groups: Mapping[str, str]
    """By verb, the title under which a menu folds actions away. The first folds last."""
    goal: Callable[[Action[S]], Phrase | None] = lambda action: None
    """The title of an action that is always folded with the other ways to the same goal."""
    at_hand: tuple[str, ...]
    """The groups that are the main business whenever they are open."""
    steps: Callable[[S, Action[S]], Sequence[Step]]
    """From its title down to an action, which need not be legal. Empty if its sentence will do."""
    pieces: Callable[[S, Action[S]], Sequence[Piece]]
    """What a legal action is done to, if a player may pick any few of those."""
    price: Callable[[S, Action[S]], Phrase | None]
    forecast: Callable[[S, Action[S]], Iterable[object]]
    """What would come of a legal action. It is given a seedless state, and may be slow."""
    advice: Callable[[S], Phrase | None] = lambda state: None
    """Which pieces are best picked."""
    wishes: Callable[[S], Iterable[Action[S]]]
    """What the active player might think of doing, whether or not it is legal."""

    standing: Callable[[S], Sequence[Phrase]]
    """How the game stands, in a few words each. The first is the turn or round."""
    moment: Callable[[S], Iterable[Step]]
    """The lines on which the next decision turns."""
    dice: Callable[[S], Sequence[Piece]]
    hands: Callable[[S], Iterable[Hand]]
    story: Callable[[S, Iterable[Event]], Iterable[Told]]

    payments: tuple[type[Pending], ...] = ()
    """These are made unasked if every way of paying comes to the same."""
    is_help_open: Callable[[S], bool] = lambda state: False
    """For as long as this holds, a bot does not ask again for help that was refused."""
    spent_by: Callable[[Action[S]], str] = str
    """What a helper's action uses up."""
    without: Callable[[S, Collection[str]], S] = lambda state, withheld: state

    def title(self, action: Action[S]) -> Phrase | None:
        verb = verb_of(type(action))
        return self.goal(action) or (say(self.groups[verb]) if verb in self.groups else None)
