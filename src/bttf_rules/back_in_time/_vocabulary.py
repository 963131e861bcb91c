"""The fixed words of Back in Time, and how to say them."""

from enum import StrEnum

from .._engine.terms import Term
from .._text.phrases import N_, Phrase, say

TOWN_SQUARE = "town-square"
GEORGE, LORRAINE, BIFF = TOWNSFOLK = ("george", "lorraine", "biff")
MOVEMENT, OPPORTUNITY, TILES = "movement-deck", "opportunity-deck", "tile-stack"
TROUBLE = {1: "trouble-deck-1", 2: "trouble-deck-2", 3: "trouble-deck-3"}


class Kind(StrEnum):
    """A die's colour, named for the symbol on it."""

    COURAGE = "courage"
    SPEED = "speed"
    LOVE = "love"
    KNOWLEDGE = "knowledge"


class Face(StrEnum):
    SINGLE = "single"
    DOUBLE = "double"
    WILD = "wild"
    BIFF = "biff"


class Challenge(StrEnum):
    INFLUENCE_LOVE = "influence-love"
    MOVE_DELOREAN = "move-delorean"
    FIGHT_BIFF = "fight-biff"
    PREPARE_DELOREAN = "prepare-delorean"
    OPPORTUNITY = "opportunity"
    TROUBLE = "trouble"


class Modifier(Term):
    """What a tile or Item can do to a roll."""

    TO_WILD = "to-wild", N_("one die to Wild")
    ALL_TO_WILD = "all-to-wild", N_("all of one symbol to Wild")
    DOUBLE_WILD = "double-wild", N_("double a Wild")
    REROLL_ALL = "reroll-all", N_("Reroll All")


class Icon(Term):
    """An icon in a column of the Turn Tracker."""

    TROUBLE_1 = "trouble-1", N_("level 1 Trouble")
    TROUBLE_2 = "trouble-2", N_("level 2 Trouble")
    TROUBLE_3 = "trouble-3", N_("level 3 Trouble")
    MOVEMENT = "movement", N_("one Movement Card")
    MOVEMENT_TWICE = "movement-twice", N_("two Movement Cards")
    LOVE_CHECK = "love-check", N_("one love check")
    LOVE_CHECK_TWICE = "love-check-twice", N_("two love checks")


class Townsperson(StrEnum):
    """Those who keep to the ring."""

    GEORGE = "george"
    LORRAINE = "lorraine"
    BIFF = "biff"


class Mover(StrEnum):
    """Whom an effect can move."""

    GEORGE = "george"
    LORRAINE = "lorraine"
    BIFF = "biff"
    YOU = "you"
    PARTNER = "partner"


class CardKind(Term):
    TROUBLE = "trouble", N_("a Trouble Card")
    OPPORTUNITY = "opportunity", N_("an Opportunity Card")


def dice_by_number(indexes: tuple[int, ...]) -> Phrase:
    """Dice as their indexes, the way notation counts them."""
    return say(N_("die {n}") if len(indexes) == 1 else N_("dice {n}"), n=indexes)


LANDMARKS = (*Mover, "delorean", "anywhere")
"""Where an effect can put someone, besides the locations."""
MOMENTS = {
    "game-start": N_("when the game starts"),
    "turn-start": N_("at the start of each turn"),
    "action-phase": N_("as each Action Phase begins"),
    "turn-end": N_("at the end of each turn"),
    "love-check": N_("after each love check"),
    "love-rises": N_("whenever the Love Meter rises"),
    "love-falls": N_("whenever the Love Meter falls"),
    "photo-fades": N_("whenever the photo fades"),
    "movement-card": N_("after each Movement Card"),
    "trouble-placed": N_("whenever Trouble is placed"),
    "first-roll": N_("after the first roll of each attempt"),
    "success": N_("after each successful attempt"),
    "failure": N_("after each failed attempt"),
    "knockdown": N_("whenever Biff is knocked down"),
    "biff-stands": N_("whenever Biff stands up"),
    "part-gained": N_("whenever a part is gained"),
}
TIMES = {"own-turn": N_("on your own turn"), "mid-roll": N_("during your own roll")}
RELATIONS = {
    "any": N_("any other player"),
    "same-location": N_("a player in your location"),
    "adjacent": N_("a player in an adjacent location"),
}
TAGS = {
    "move": N_("moving"),
    "walk": N_("taking a step"),
    "escort": N_("escorting"),
    "enter-square": N_("entering Town Square"),
    "attempt": N_("attempting a challenge"),
    "influence-love": N_("Influence Love"),
    "move-delorean": N_("Move DeLorean"),
    "fight-biff": N_("Fight Biff"),
    "prepare-delorean": N_("Prepare DeLorean"),
    "opportunity": N_("the Opportunity challenge"),
    "trouble": N_("the Trouble challenge"),
    "add-dice": N_("adding dice"),
    "assist": N_("assisting"),
    "roll": N_("rolling"),
    "reroll": N_("rerolling"),
    "modify": N_("modifying a roll"),
    "reroll-all": N_("Reroll All"),
    "resolve": N_("resolving a roll"),
    "use-power": N_("using a character power"),
    "use-item": N_("using an Item"),
    "use-rule": N_("using a house rule"),
    "discard": N_("discarding a tile"),
    "end-turn": N_("ending the turn"),
}
ADJUSTABLE = {
    "fade": N_("the number of sections that a love check turns"),
    "double-fade": N_("the number of sections turned in the Double Photo Zone"),
    "biff-damage": N_("the love that a Biff symbol costs"),
    "dice-per-color": N_("the limit on dice of one color"),
    "tile-limit": N_("the tile limit"),
    "move-bonus": N_("each tile's movement"),
}
WORDS = {
    **ADJUSTABLE,
    **MOMENTS,
    **TIMES,
    **RELATIONS,
    **TAGS,
    "bit.end.win": N_("the players win: George and Lorraine are in love, and the car is ready"),
    "bit.end.lose": N_("the players lose: lightning struck before both goals were met"),
    "bit.photo.gone": N_("the players lose: the McFly Photo has faded away"),
    GEORGE: N_("George"),
    LORRAINE: N_("Lorraine"),
    BIFF: N_("Biff"),
    TOWN_SQUARE: N_("Town Square"),
    MOVEMENT: N_("the Movement deck"),
    OPPORTUNITY: N_("the Opportunity deck"),
    TILES: N_("the Power Tile stack"),
    TROUBLE[1]: N_("the level 1 Trouble deck"),
    TROUBLE[2]: N_("the level 2 Trouble deck"),
    TROUBLE[3]: N_("the level 3 Trouble deck"),
    "courage": N_("Courage"),
    "speed": N_("Speed"),
    "love": N_("Love"),
    "knowledge": N_("Knowledge"),
    "single": N_("one symbol"),
    "double": N_("two symbols"),
    "wild": N_("Wild"),
    "you": N_("your character"),
    "partner": N_("the other player"),
    "delorean": N_("the DeLorean"),
    "anywhere": N_("a location of your choice"),
    "tiles": N_("Power Tiles"),
    "items": N_("Items"),
    "done": N_("done"),
}
