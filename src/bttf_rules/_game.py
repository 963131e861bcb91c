"""All that shared code knows of a game."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from attrs import frozen

from ._drawing.voice import Voice
from ._engine.actions import Action
from ._engine.encoding_parts import Part
from ._engine.events import Event
from ._engine.machine import Machine
from ._engine.ruleset import R
from ._engine.state import S, Table
from ._formats import asking
from ._formats.labels import Labels
from ._formats.schema import Schema
from ._hosting.host import Host
from ._laws.book import Book, Keywords
from ._laws.luck import Luck
from ._stand_ins import Box, Unknown
from ._text.phrases import Worded

if TYPE_CHECKING:  # Few programs need these, and the terminal needs the `cli` extra.
    from ._settling.rulings import Question
    from ._terminal.game_part import Terminal

S_contra = TypeVar("S_contra", contravariant=True)
R_contra = TypeVar("R_contra", contravariant=True)


class Sampler(Protocol[S_contra, R_contra]):
    """Random setups, positions and rules files."""

    WEIGHTS: dict[str, int]
    """How often to pick each verb, against a usual 10."""
    STALLING: dict[str, int]
    """Other weights, for a player who draws a turn out with house rules."""
    CORNERING: dict[str, int]
    """Other weights, for a player who uses up what a limit allows."""
    CLOSING: tuple[str, ...]
    """The verbs of a player who does as little as the rules allow."""

    def setup(self, luck: Luck, rules: R_contra) -> Keywords: ...
    def position(self, luck: Luck, state: S_contra) -> Keywords: ...
    def in_force(self, rules: R_contra, position: Keywords, card: str | None) -> Keywords: ...
    def rules_file(self, luck: Luck) -> Keywords: ...
    def consistent(self, position: Keywords) -> Keywords:
        """A position less whatever its phase rules out."""


class Fortune(Protocol[S_contra, R_contra]):
    """What is good for the players, for `verify` to find a win and to judge a loop."""

    HABITS: tuple[tuple[str, ...], ...]
    """Ways to play a turn, each as the actions to do without."""
    FREE_VERBS: tuple[str, ...]
    """What the printed rules let a player repeat at no cost, until chance puts an end to it."""

    def lucky_face(self, luck: Luck, state: S_contra) -> str:
        """A welcome face for the die that is in the air."""

    def optimism(self, rules: R_contra) -> dict[str, object]:
        """A rules file's section that makes a bot plan for the lucky faces."""

    def prospects(self, state: S_contra) -> float:
        """A rough worth of an unfinished game, to choose between cards and between turns."""

    def assets(self, state: S_contra) -> tuple[int, ...]:
        """The team's totals, of each of which more is better."""


class Bots(Protocol[S]):
    def play(self, state: S, deep: bool) -> Generator[Action[S], S, None]:
        """Yields a plan's legal actions, at least one, and is sent the seedless state after each.

        A `deep` plan takes longer to make.
        """

    def progress(self, state: S) -> int:
        """A number that tells apart the moments of a turn that have the same `layout`."""


class Boxes(Protocol):
    """Other plausible values for the stand-ins, and a model of how hard they make the game."""

    UNKNOWNS: tuple[Unknown, ...]
    BASE_LOG_ODDS: float
    """Those of a win if every unknown were 0."""
    PARTS: tuple[asking.Part, ...]
    """What to ask an owner, in the order in which to ask it."""

    def vary(self, box: Box) -> None: ...


class Encoding(Protocol[S, R_contra]):
    """Actions as a fixed list, and states as fixed-length lists of numbers."""

    def actions(self, rules: R_contra, players: list[str]) -> Iterator[Action[S]]: ...
    def parts(self, start: S) -> Iterator[Part[S]]: ...


class Gauge(NamedTuple):
    """A number on the table that shows how a game is going."""

    key: str
    """The attribute of a state that holds it."""
    label: str


@frozen(kw_only=True, eq=False, repr=False)
class Game(Generic[S, R]):
    """The parts that are given as functions are heavy, so each loads when it is first called."""

    title: str
    module: str
    """The name of its public package."""
    machine: Machine[S, Any]
    schema: Schema
    standard: R
    events: tuple[type[Event], ...]
    cast: Callable[[R], Sequence[str]]
    """Everyone who can play, in the order in which a count of players takes them."""
    difficulties: tuple[str, ...] = ()
    """Easiest first."""
    new_game: Callable[..., S]
    setup_of: Callable[[S], Keywords]
    """The arguments of `new_game` for a game that is still in its first turn."""
    set_up: Callable[[S], Table]
    """The table that such a game began as, before any die, card or trigger."""
    arrange: Callable[..., S]
    layout: Callable[[S], Keywords]
    """A position as plain data, under the names of `arrange`'s arguments."""
    check: Callable[[S], Iterable[Worded]]
    """Says what is impossible about a position, if anything."""
    open_phase: str
    """What `arrange` calls the phase in which a player is free to act."""
    governed: Mapping[str, tuple[str, ...]]
    """The words of `governing` by clause, but for the effects, which name their own."""
    period: str
    """What a game's length is counted in."""
    gauges: tuple[Gauge, ...]
    handicaps: tuple[str, ...]
    """The settings that a table would change to make it easier or harder, for so many {players}."""
    choices: Callable[[R], Mapping[str, Iterable[str]]]
    """The ids that may fill a slot such as "if.at". One that ends in "#" is a table's keys."""

    sampler: Sampler[S, R]
    fortune: Fortune[S, R]
    encoding: Encoding[S, R]
    labels: Callable[[], Labels]
    laws: Callable[[], Book[S]]
    bots: Callable[[], Bots[S]]
    boxes: Callable[[], Boxes]
    drawing: Callable[[], Callable[[S, Voice, bool], str]]
    host: Callable[[], Host[S]]
    questions: Callable[[], Mapping[str, "Question[R]"]]
    """What people ask at the table, by name."""
    terminal: Callable[[], "Terminal[S]"]

    @property
    def name(self) -> str:
        """Its name in files, such as "back-in-time"."""
        return self.standard.game

    @property
    def short_name(self) -> str:
        """How its clauses' ids begin, and what its package is imported as."""
        return self.schema.prefix.removesuffix(".")

    @property
    def governing(self) -> dict[str, str]:
        """The printed clause behind each action, moment ("on X"), effect ("do X") and "set X"."""
        effects = {f"do {e._key()}": e._governing for e in self.schema.effects if e._governing}
        named = {word: clause for clause, words in self.governed.items() for word in words}
        deeds = {f"on {tag}": named[tag] for tag in self.schema.tags if tag in self.schema.moments}
        return named | deeds | effects


AnyGame = Game[Any, Any]
