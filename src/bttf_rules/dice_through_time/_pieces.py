"""The parts of a position of Dice Through Time: players, and what lies on the board."""

from attrs import frozen

from .._engine.fields import Id
from .._engine.speed import builder
from .._text.phrases import N_, Described, Phrase, say
from ._vocabulary import Face, Space


@frozen
class Player(Described):
    color: Id
    space: Space
    dice: tuple[Face, ...]
    """The faces of the unspent dice, sorted."""
    items: tuple[Id, ...]

    @property
    def id(self) -> str:
        return self.color

    def phrase(self) -> Phrase:
        return say("{character} is at {location}", character=self.color, location=self.space)


@frozen
class PlacedEvent(Described):
    """A Location Event on the board."""

    id: Id
    space: Space

    def phrase(self) -> Phrase:
        return say("{card}, at {space}", card=self.id, space=self.space)


@frozen(order=True)
class RippledDie(Described):
    sentence = N_("{owner}'s {face} die, at {space}")
    space: Space
    owner: int
    """A seat."""
    face: Face
    fresh: bool = False
    """Whether it was placed this turn, and so cannot be spent yet."""


new_ripple = builder(RippledDie)
