"""The fixed words of Dice Through Time, and how to say them."""

from enum import StrEnum
from typing import NamedTuple

from .._engine.terms import Term
from .._text.phrases import N_

EVENTS, EINSTEIN = "event-deck", "einstein-tokens"
ANY_FACE = "any"
"""The icon that a step costs."""
NO_YEAR, NOWHERE = "is not a year of the board", "is not on the board"


def item_deck(year: int) -> str:
    return f"item-deck-{year}"


class Face(StrEnum):
    ARROW = "arrow"
    DOC = "doc"
    FIST = "fist"
    FLUX = "flux"
    LIGHTNING = "lightning"
    WRENCH = "wrench"


class Difficulty(Term):
    BEGINNER = "beginner", N_("beginner difficulty")
    STANDARD = "standard", N_("standard difficulty")
    HARD = "hard", N_("hard difficulty")
    INSANE = "insane", N_("insane difficulty")


class Mover(StrEnum):
    """Whom an effect can move."""

    BIFF = "biff"
    YOU = "you"
    PARTNER = "partner"


class Where(StrEnum):
    """The spaces that an effect may pick from."""

    ANYWHERE = "anywhere"
    COVERED = "covered"
    HERE = "here"


class Space(NamedTuple):
    """One location in one year. Columns count from 0, on the left."""

    year: int
    column: int

    def __str__(self) -> str:
        return f"{self.year}:{self.column}"


MOMENTS = {
    "game-start": N_("when the game starts"),
    "round-start": N_("at the start of each round"),
    "events-placed": N_("after each round's Events are placed"),
    "dice-rolled": N_("after each round's roll"),
    "turn-start": N_("at the start of each turn"),
    "turn-end": N_("at the end of each turn"),
    "round-end": N_("at the end of each round"),
    "cleared": N_("whenever a location is cleared"),
    "item-returned": N_("whenever an Item is returned"),
    "encounter": N_("whenever DeLoreans meet"),
    "time-traveled": N_("after each Flux Capacitor action"),
    "rippled": N_("whenever a die is rippled"),
    "outatime-advances": N_("whenever the OUTATIME marker advances"),
    "outatime-rewinds": N_("whenever the OUTATIME marker moves back"),
}
TIMES = {"own-turn": N_("on your own turn")}
RELATIONS = {
    "any": N_("any other player"),
    "same-location": N_("a player in your location"),
    "same-column": N_("a player in your column"),
    "same-year": N_("a player in your year"),
}
PAYMENT_TAGS = {
    "fusion": N_("Mr. Fusion"),
    "einstein": N_("spending an Einstein token"),
    "rippled-die": N_("spending a rippled die"),
}
TAGS = {
    "walk": N_("taking a step"),
    "drive": N_("driving"),
    "time-travel": N_("traveling through time"),
    "move-biff": N_("moving Biff"),
    "reroll": N_("rerolling"),
    "remove-paradoxes": N_("removing Paradox tokens"),
    "clear": N_("clearing a location"),
    "return-item": N_("returning an Item"),
    "ripple": N_("rippling"),
    "reclaim": N_("reclaiming a die"),
    "meet": N_("meeting another DeLorean"),
    "use-rule": N_("using a house rule"),
    "end-turn": N_("ending the turn"),
    **PAYMENT_TAGS,
}
ADJUSTABLE = {
    "item-limit": N_("the Item limit"),
    "item-rewind": N_("the number of spaces that an Item wins back"),
    "item-einsteins": N_("the number of Einstein tokens that an Item earns"),
    "encounter-penalty": N_("the penalty for an encounter"),
    "paradoxes-removed": N_("the number of Paradox tokens that Doc Brown removes"),
}
WORDS = {
    **ADJUSTABLE,
    **MOMENTS,
    **TIMES,
    **RELATIONS,
    **TAGS,
    "dtt.end.win": N_("the players win: every Item is back where it belongs"),
    "dtt.end.loss": N_("the players lose: the OUTATIME marker has reached Game Over"),
    EVENTS: N_("the Event deck"),
    EINSTEIN: N_("the face-down Einstein tokens"),
    "arrow": N_("Arrow"),
    "doc": N_("Doc Brown"),
    "fist": N_("Fist"),
    "flux": N_("Flux Capacitor"),
    "lightning": N_("Lightning"),
    "wrench": N_("Wrench"),
    "brown": N_("Brown"),
    "blue": N_("Blue"),
    "orange": N_("Orange"),
    "pink": N_("Pink"),
    "biff": N_("Biff"),
    "you": N_("your DeLorean"),
    "partner": N_("the other player's DeLorean"),
    "anywhere": N_("a location of your choice"),
    "covered": N_("a covered location"),
    "here": N_("your location"),
    "items": N_("Items"),
    "done": N_("done"),
}
