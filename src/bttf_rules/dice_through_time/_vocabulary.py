"""The fixed words of Dice Through Time, and how to say them."""

from enum import StrEnum
from typing import NamedTuple

from .._engine.terms import Term
from .._text.phrases import N_, say

EVENTS, EINSTEIN = "event-deck", "einstein-tokens"
ANY_FACE = "any"
"""The icon that a step costs."""
MOST_DICE = 8
"""That one player can have."""
NO_YEAR, NOWHERE = say("is not a year of the board"), say("is not on the board")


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


class Where(Term):
    """The spaces that an effect may pick from."""

    ANYWHERE = "anywhere", N_("a location of your choice")
    COVERED = "covered", N_("a covered location")
    HERE = "here", N_("your location")
    YOUR_YEAR = "your-year", N_("a location in your year")
    YOUR_COLUMN = "your-column", N_("a location in your column")
    LATER_YEARS = "later-years", N_("your column in later years")
    EARLIER_YEARS = "earlier-years", N_("your column in earlier years")


class Lure(Term):
    """What a Biff can be moved toward."""

    EVENT = "event", N_("the nearest Event")
    PARADOX = "paradox", N_("the nearest Paradox token")
    DELOREAN = "delorean", N_("the nearest DeLorean")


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
NOTICES = {
    "moved": N_("whenever the active player's DeLorean moves"),
    "biff-moves": N_("whenever a Biff moves"),
    "event-placed": N_("whenever an Event lands on the board"),
    "special-revealed": N_("whenever a Special Event is revealed"),
    "die-spent": N_("whenever a player spends a die of their own"),
    "item-drawn": N_("whenever an Item is drawn"),
    "einstein-drawn": N_("whenever an Einstein token is drawn"),
    "paradox-added": N_("whenever a Paradox token is added"),
}
"""More moments, which the printed rules do not line up."""
UPCOMING = {
    "outatime-advances": N_("when the OUTATIME marker is about to advance"),
    "outatime-rewinds": N_("when the OUTATIME marker is about to move back"),
    "events-placed": N_("when Events are about to be drawn"),
    "item-drawn": N_("when Items are about to be drawn"),
    "einstein-drawn": N_("when Einstein tokens are about to be drawn"),
    "paradox-added": N_("when a round's Paradox tokens are about to be added"),
}
CAUSES = {
    "round-start": N_("the start of the round"),
    "round-end": N_("the end of the round"),
    "encounter": N_("a meeting of DeLoreans"),
    "any-special": N_("a Special Event"),
    "any-rule": N_("a house rule"),
}
NUMBERS = {
    "outatime": N_("the OUTATIME marker's space"),
    "spaces-left": N_("the number of spaces that the OUTATIME marker can advance without a loss"),
    "round": N_("the round number"),
    "players": N_("the number of players"),
    "covered": N_("the number of covered locations"),
    "events": N_("the number of Events on the board"),
    "events-here": N_("the number of Events in your location"),
    "others-here": N_("the number of other DeLoreans in your location"),
    "paradoxes": N_("the number of Paradox tokens on the board"),
    "einstein": N_("the number of face-up Einstein tokens"),
    "returned": N_("the number of Items returned"),
    "to-return": N_("the number of Items still to return"),
    "items": N_("the number of your Items"),
    "dice": N_("the number of your unspent dice"),
    "alike": N_("the greatest number of your dice that show one face"),
    "ripples": N_("the number of your rippled dice"),
    "year": N_("your year"),
    "amount": N_("the amount"),
}
EACH = {
    "player": N_("each player"),
    "other-player": N_("each other player"),
    "same-location": N_("each other player in your location"),
    "same-column": N_("each other player in your column"),
    "same-year": N_("each other player in your year"),
    "later-year": N_("each player in a later year"),
    "earlier-year": N_("each player in an earlier year"),
}
SETTINGS: dict[object, str] = {
    "events-per-round": N_("in a game for {entry}, the number of Events each round is {value}"),
    "items-per-year": N_("at {entry}, the number of Items to return from each year is {value}"),
    "dice": N_("the number of dice that each player has is {value}"),
    "item-limit": N_("the Item limit is {value}"),
    "item-rewind": N_("the number of spaces that an Item wins back is {value}"),
    "item-einsteins": N_("the number of Einstein tokens that an Item earns is {value}"),
    "encounter-penalty": N_("the penalty for an encounter is {value}"),
    "paradox-tokens": N_("the number of Paradox tokens in the supply is {value}"),
    "paradoxes-removed": N_("the number of Paradox tokens that Doc Brown removes is {value}"),
    "game-over": N_("the game is lost on space {value} of the OUTATIME tracker"),
    ("one-by-one", True): N_("the Events of a stack may be completed one by one"),
    ("one-by-one", False): N_("a stack of Events is completed all at once"),
    ("mixed-pairs", True): N_("tokens and rippled dice may be part of a pair"),
    ("mixed-pairs", False): N_("only your own dice may make a pair"),
    ("penalty-per-delorean", True): N_("an encounter costs its penalty for each DeLorean met"),
    ("penalty-per-delorean", False): N_("an encounter costs its penalty just once"),
}
TIMES = {"own-turn": N_("on your own turn")}
RELATIONS = {
    "any": N_("any other player"),
    "same-location": N_("a player in your location"),
    "same-column": N_("a player in your column"),
    "same-year": N_("a player in your year"),
    "later-year": N_("a player in a later year"),
    "earlier-year": N_("a player in an earlier year"),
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
DEEDS = tuple(tag for tag in TAGS if tag != "end-turn")
"""The actions that are moments too. Ending the turn has its moment under another name."""
PAID_FOR = (
    *("walk", "drive", "time-travel", "move-biff", "reroll", "remove-paradoxes", "clear"),
    *("return-item", "use-rule"),
)
"""The actions that have a cost, or can be given one."""
ADJUSTABLE = {
    "dice": N_("the number of dice that a player rolls"),
    "item-limit": N_("the Item limit"),
    "item-rewind": N_("the number of spaces that an Item wins back"),
    "item-einsteins": N_("the number of Einstein tokens that an Item earns"),
    "encounter-penalty": N_("the penalty for an encounter"),
    "paradoxes-removed": N_("the number of Paradox tokens that Doc Brown removes"),
}
_BEFORE_TURNS = (
    "game-start",
    "round-start",
    "events-placed",
    "dice-rolled",
    "before-events-placed",
)
WORDS = {
    **ADJUSTABLE,
    **MOMENTS,
    **{f"moment {name}": words for name, words in NOTICES.items()},
    **{f"moment before-{name}": words for name, words in UPCOMING.items()},
    **{f"source {name}": words for name, words in CAUSES.items()},
    **{f"number {name}": words for name, words in NUMBERS.items()},
    **{f"each {name}": words for name, words in EACH.items()},
    **{f"{key} {level}": level._wording for key in ("entry", "value") for level in Difficulty},
    **{f"served {name}": N_("the First Player only") for name in _BEFORE_TURNS},
    "also any": N_("anywhere"),
    "also same-location": N_("in your location"),
    "also same-column": N_("in your column"),
    "also same-year": N_("in your year"),
    "also later-year": N_("in a later year"),
    "also earlier-year": N_("in an earlier year"),
    "served round-end": N_("the round's last player only"),
    "icons any": N_("any one result"),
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
    "place partner": N_("that player's DeLorean"),
    "anywhere": N_("a location of your choice"),
    "items": N_("Items"),
    "done": N_("done"),
}
