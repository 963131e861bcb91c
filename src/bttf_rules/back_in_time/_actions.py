"""What the players of Back in Time can do, and the dice and cards that can come up."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from attrs import field, frozen

from .._engine import actions
from .._engine.actions import Action, member, number, optional_number, optional_word, several, word
from .._text.phrases import N_, Phrase
from ._vocabulary import Challenge, Kind, dice_by_number

if TYPE_CHECKING:
    from ._state import State  # noqa: F401 (it is named in quotes)


def _challenge(value: str) -> Challenge:
    return member(Challenge, value)


def _kinds(values: Iterable[str] | str) -> tuple[Kind, ...]:
    return tuple(sorted(member(Kind, value) for value in several(values)))


def _indexes(values: Iterable[int] | str) -> tuple[int, ...]:
    return tuple(sorted(map(number, several(values))))


@frozen
class Move(Action["State"]):
    """Exhaust a tile for its steps. `Walk` takes them.

    See :clause:`bit.move.tile`.
    """

    notation = "move {tile}"
    sentence = N_("move with {tile}")
    tile: str = field(converter=word)


@frozen
class Walk(Action["State"]):
    """Take one step, with or without George or Lorraine (:clause:`bit.move.step`)."""

    notation = "walk {to}[ with {escort}]"
    to: str = field(converter=word)
    escort: str | None = field(default=None, converter=optional_word)

    def phrase(self) -> Phrase:
        return self._say(N_("walk to {to} with {escort}") if self.escort else N_("walk to {to}"))


@frozen
class Attempt(Action["State"]):
    """Declare a challenge, and open it with dice from one of the active player's tiles.

    See :clause:`bit.challenge.declare`.
    """

    notation = "attempt {challenge}[ on {target}] rolling {dice} from {tile}"
    challenge: Challenge = field(converter=_challenge)
    tile: str = field(converter=word)
    dice: tuple[Kind, ...] = field(converter=_kinds)
    target: str | None = field(default=None, converter=optional_word)
    """The part, Opportunity or Trouble Card, if the challenge has one."""

    def phrase(self) -> Phrase:
        template = N_("attempt {what}, taking {dice} from {tile}")
        return self._say(template, what=self.target or self.challenge)


@frozen
class AddDice(Action["State"]):
    """Before the roll, exhaust a tile for more dice. A helper's tile will do.

    See :clause:`bit.dice.pool`.
    """

    notation = "add-dice {dice} from {tile}"
    sentence = N_("add {dice} from {tile}")
    tile: str = field(converter=word)
    dice: tuple[Kind, ...] = field(converter=_kinds)


@frozen
class Roll(Action["State"]):
    """Roll the dice gathered (:clause:`bit.dice.roll`)."""

    notation = "roll"
    sentence = N_("roll the dice")


@frozen
class Reroll(Action["State"]):
    """Roll some unlocked dice again (:clause:`bit.dice.reroll`)."""

    notation = "reroll {dice}"
    dice: tuple[int, ...] = field(converter=_indexes)
    """Indexes into `state.attempt.dice`."""

    def phrase(self) -> Phrase:
        return self._say("reroll {dice}", dice=dice_by_number(self.dice))


@frozen
class Modify(Action["State"]):
    """Exhaust a tile or Item, anyone's, for its modifier (:clause:`bit.modify.use`)."""

    notation = "modify[ {die}] with {source}"
    source: str = field(converter=word)
    die: int | None = field(default=None, converter=optional_number)
    """An index into `state.attempt.dice`, if the modifier works on one die."""

    def phrase(self) -> Phrase:
        if self.die is None:
            return self._say("use {source}")
        return self._say("use {source} on die {die}", die=self.die + 1)


@frozen
class Resolve(Action["State"]):
    """Stop rolling, and take the result and then the Biff symbols (:clause:`bit.dice.resolve`)."""

    notation = "resolve"
    sentence = N_("stop rolling and resolve the dice")


@frozen
class UsePower(Action["State"]):
    """Use the active player's character power (:clause:`bit.power.once`)."""

    notation = "use-power"
    sentence = N_("use your character's power")


@frozen
class UseItem(Action["State"]):
    """Use an Item that is not a modifier (:clause:`bit.item.use`)."""

    notation = "use-item {item}"
    sentence = N_("use {item}")
    item: str = field(converter=word)


@frozen
class Discard(Action["State"]):
    """Give up a tile, to come down to the tile limit (:clause:`bit.tile.limit`)."""

    notation = "discard {tile}"
    sentence = N_("discard {tile}")
    tile: str = field(converter=word)


@frozen
class EndTurn(actions.EndTurn["State"]):
    """End the Action Phase (:clause:`bit.turn.end`)."""


@frozen
class UseRule(actions.UseRule["State"]):
    """Take an action that a house rule or Trouble Card offers (:clause:`bit.rule.offer`)."""


@frozen
class Choose(actions.Choose["State"]):
    """Answer a `Choice` with one of its options (:clause:`bit.game.choices`)."""


@frozen
class Rolled(actions.Rolled["State"]):
    """Say which face the awaited die shows (:clause:`bit.dice.faces`)."""


@frozen
class Drawn(actions.Drawn["State"]):
    """Say which card or tile was drawn (:clause:`bit.game.piles`)."""
