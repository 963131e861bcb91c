"""The steps of a game of Dice Through Time, as data. Cards add their `effects`."""

from attrs import frozen

from .._engine.fields import Id
from .._engine.pending import Pending
from .._engine.tasks import Task
from .._text.phrases import N_, Described, Phrase
from ._actions import Payable
from ._vocabulary import Face, Mover, Space


@frozen
class StartRound(Task):
    """Put last round's dice away, and line up this round's Events."""


@frozen
class DrawEvent(Task):
    """Reveal one Event, and place or play it."""


@frozen
class EndBatch(Task):
    """A batch of Events is over: what it set aside is discarded, unless another batch goes on."""


@frozen
class OfferReclaim(Task):
    """Find the next owner of rippled dice, from `offset` seats after the First Player on."""

    offset: int


@frozen
class Reclaiming(Task, Pending):
    """The active player may take dice back. Answer with `Reclaim` or `FinishReclaiming`."""

    sentence = N_("take back any rippled dice")


@frozen
class RollAll(Task):
    """Line up everyone's dice, then the First Player's turn."""


@frozen
class RollDie(Task):
    """Roll one die into a player's hand."""

    seat: int


@frozen
class StartTurn(Task):
    """Announce the active player's turn."""


@frozen
class Turn(Task):
    """Wait for actions, until `EndTurn`."""


@frozen
class Payment(Task, Pending):
    """An action is being paid for, one icon at a time. Answer with `Pay`."""

    action: Payable
    icons: tuple[Id, ...]
    """The faces still to pay, next first. A step costs "any"."""
    fusions: int | None = None
    """How many more pairs may be fused, if a card or house rule restricts them."""
    tokens: int | None = None
    """The same for Einstein tokens."""
    ripples: int | None = None
    """The same for rippled dice."""
    wild: tuple[Face, ...] | None = None
    """The faces that pay any icon, if a rule decides that."""
    reach: tuple[Space, ...] | None = None
    """The spaces whose rippled dice may be spent, if a rule decides that."""

    def phrase(self) -> Phrase:
        return self._say("pay {icons} to {action}")


@frozen
class Perform(Task):
    """Carry out an action that has been paid for."""

    action: Payable


@frozen
class DrawItem(Task):
    """Draw one Item from the active player's year, if they have room."""


@frozen
class DrawEinstein(Task):
    """Turn up one Einstein token."""


@frozen
class LoseEinstein(Task, Described):
    """Choose a face-up Einstein token to lose."""

    sentence = N_("which Einstein token is lost?")


@frozen
class PickColumn(Task, Described):
    """Choose where in `year` a mover goes."""

    sentence = N_("where in {year} does {mover} go?")
    mover: Mover
    year: int


@frozen
class FinishTurn(Task):
    """Pass play on: to the next player, or to the end of the round."""


@frozen
class AdvanceOutatime(Task):
    """Step 4 of the round."""


@frozen
class AddParadoxes(Task):
    """Step 5 of the round, in the year that counted."""

    year: int


@frozen
class PassMarker(Task):
    """Step 6 of the round. Lasting Special Events whose time is up are discarded."""


URGENT = (Payment, Perform, PickColumn, RollDie)
"""Nothing may come between these and the step that lined them up."""
BEFORE_ROLL = (StartRound, OfferReclaim, RollAll)
"""One of these is on the stack until the round's dice are rolled."""
