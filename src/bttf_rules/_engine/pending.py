"""What a game can be waiting for. Each game adds a few of its own."""

from attrs import frozen

from .._text.phrases import N_, Described, Name, Phrase, say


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
    clause: str
    _question: Described

    def phrase(self) -> Phrase:
        return say("{seat} chooses: {question}", seat=self.seat, question=self._question)

    def _label(self, option: str) -> object:
        """How to show one option. An effect may know better than the option's id does."""
        label = getattr(self._question, "label", None)
        if option not in self.options:
            return Name(option)
        return label(option) if label else tuple(option.split(","))
