"""What happened during a step. These are the events both games share."""

from attrs import field, frozen

from .._text.phrases import N_, Described, Phrase


@frozen
class Event(Described):
    """One thing that happened."""

    clause: str
    """The id of the clause that made it happen."""
    cause: str | None = field(default=None, kw_only=True)
    """The id of the card, character or house rule whose effect it was, if any."""


@frozen
class Reshuffled(Event):
    """A pile ran out, and its discards became the new pile."""

    sentence = N_("the discards are shuffled into {pile}")
    pile: str


@frozen
class NothingDrawn(Event):
    """A draw found both the pile and its discards empty."""

    sentence = N_("nothing is left in {pile}")
    pile: str


@frozen
class AbilityUsed(Event):
    """A player used a power, an Item, or an action that a card or house rule offers."""

    sentence = N_("{seat} uses {card}")
    seat: int
    card: str


@frozen
class Triggered(Event):
    """A card or house rule took effect by itself."""

    sentence = N_("{card} takes effect")
    card: str


@frozen
class Given(Event):
    """A tile or Item passed from one player to another."""

    sentence = N_("{giver} gives {card} to {receiver}")
    card: str
    giver: int
    receiver: int


@frozen
class LookedAt(Event):
    """A card, tile or token was turned up, as one of several to choose from."""

    sentence = N_("{card} is turned up from {pile}")
    card: str
    pile: str


@frozen
class Counted(Event):
    """A counter changed."""

    sentence = N_("{number} goes from {before} to {after}")
    counter: str
    before: int
    after: int

    def phrase(self) -> Phrase:
        return self._say(self.sentence, number=self.counter)


@frozen
class AmountChanged(Event):
    """A rule changed the amount of what is about to happen. At 0 it does not happen."""

    before: int
    after: int

    def phrase(self) -> Phrase:
        if self.after:
            return self._say("the amount goes from {before} to {after}")
        return self._say("what was about to happen is cancelled")


@frozen
class GameEnded(Event):
    won: bool

    def phrase(self) -> Phrase:
        return self._say(N_("the players win") if self.won else N_("the players lose"))
