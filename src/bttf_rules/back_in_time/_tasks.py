"""The steps of a game of Back in Time, as data. Cards add their `effects`."""

from attrs import frozen

from .._engine.fields import Id
from .._engine.tasks import Task
from .._text.phrases import N_, Described
from ._vocabulary import Mover


@frozen
class DrawOpportunity(Task):
    """Draw Opportunity Cards, one at a time, until the board has its full number."""


@frozen
class StartTurn(Task):
    """Line up the Turn Tracker's icons, then the Action Phase."""


@frozen
class DrawTrouble(Task):
    """Draw a Trouble Card onto a board that has none."""

    level: int


@frozen
class DrawMovement(Task):
    """Draw, discard and play one Movement Card."""


@frozen
class CheckLove(Task):
    """Make one love check."""


@frozen
class BiffSymbol(Task):
    """Resolve one Biff symbol."""


@frozen
class ActionPhase(Task):
    """Wait for actions, until `EndTurn`."""


@frozen
class FirstStep(Task):
    """Wait for the `Walk` that must follow a `Move`."""


@frozen
class Gathering(Task):
    """Wait for more dice, until `Roll`."""


@frozen
class RollDie(Task):
    """Roll one die of the attempt."""

    index: int


@frozen
class Rolling(Task):
    """Wait for rerolls and modifiers, until `Resolve`."""


@frozen
class ApplyResult(Task):
    """Apply the dice that are not Biffs to the challenge."""


@frozen
class DiscardCard(Task):
    """Take an Opportunity or Trouble Card off the board, if it is still there."""

    card: Id


@frozen
class FinishAttempt(Task):
    """Put the dice away, and line up their Biff symbols."""


@frozen
class DrawTile(Task):
    """Draw one tile for the active player, who is owed `left`, this one included."""

    left: int
    share: bool = False
    drawn: tuple[Id, ...] = ()
    ready: bool = False


@frozen
class ShareTile(Task, Described):
    """Choose which of the tiles just drawn to give away."""

    sentence = N_("which tile is given away?")
    tiles: tuple[Id, ...]


@frozen
class GiveTile(Task, Described):
    """Choose who gets the tile."""

    sentence = N_("who gets {tile}?")
    tile: Id


@frozen
class PickPlace(Task, Described):
    """Choose where a mover that may go anywhere goes."""

    sentence = N_("where does {mover} go?")
    mover: Mover


@frozen
class PickPart(Task, Described):
    """Choose a missing part to gain."""

    sentence = N_("which part is gained?")


@frozen
class PickOpportunity(Task, Described):
    """Choose an Opportunity Card to replace."""

    sentence = N_("which Opportunity is replaced?")


@frozen
class PickTrouble(Task, Described):
    """Choose which of several Trouble Cards to discard."""

    sentence = N_("which Trouble Card is discarded?")


@frozen
class RefreshAll(Task):
    """Refresh the active player's tiles, Items and power."""


@frozen
class DiscardDown(Task):
    """Wait for discards, while the active player is over the tile limit."""


@frozen
class NextTurn(Task):
    """Advance the cube: lightning strikes, or the next player's turn starts."""


URGENT = (FirstStep, DrawTrouble, DrawTile, ShareTile, GiveTile, PickPlace, RollDie)
"""Nothing may come between these and the step that lined them up."""
