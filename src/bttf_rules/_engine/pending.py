"""What a game can be waiting for. Each game adds a few of its own."""

from attrs import field, frozen

from .._text.phrases import N_, Described, Name, Phrase, say
from .tasks import Option


class Pending(Described):
    """The die, card, payment or choice that must come before play goes on."""

    __slots__ = ()


@frozen
class AwaitedDie(Pending):
    """A die is in the air. Answer with `Rolled`."""

    sentence = N_("what does the {die} die show?")
    die: str
    """Its kind (Back in Time) or its owner's colour (Dice Through Time)."""
    index: int
    """Its place in the attempt (Back in Time) or its owner's seat (Dice Through Time)."""
    faces: tuple[str, ...]
    """Its sides, each as likely as the others."""


@frozen
class AwaitedCard(Pending):
    """A card, tile or token is being drawn. Answer with `Drawn`."""

    sentence = N_("what is drawn from {pile}?")
    pile: str


@frozen
class Choice(Pending):
    """A card, power or rule asks a player to choose. Answer with `Choose`."""

    seat: int
    about: str
    """What the options are, such as "location", "player" or "tile"."""
    options: tuple[str, ...]
    """Each option as `Choose` takes it."""
    values: tuple[Option, ...] = field(repr=False)
    """What each of `options` stands for: an id, a face, a space, dice, a trade or an effect."""
    clause: str
    _question: Described

    def phrase(self) -> Phrase:
        return say("{seat} chooses: {question}", seat=self.seat, question=self._question)

    def _label(self, option: str) -> object:
        """How to show one option. The question may know better than the value does."""
        if option not in self.options:
            return Name(option)
        value, label = self._value(option), getattr(self._question, "label", None)
        return label(value) if label else value

    def _value(self, option: str) -> Option:
        return self.values[self.options.index(option)]
