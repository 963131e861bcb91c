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


class Symbol(StrEnum):
    """What a die can count as."""

    COURAGE = "courage"
    SPEED = "speed"
    LOVE = "love"
    KNOWLEDGE = "knowledge"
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
    CONVERT = "convert", N_("one symbol into another")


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
    """Dice as people count them, from 1. Indexes and notation count from 0."""
    numbers = tuple(index + 1 for index in indexes)
    return say(N_("die {n}") if len(indexes) == 1 else N_("dice {n}"), n=numbers)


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
NOTICES = {
    "moved": N_("whenever the active player's character changes location"),
    "biff-moves": N_("whenever Biff changes location"),
    "biff-symbol": N_("after each Biff symbol"),
    "die-rolled": N_("after each die that is rolled"),
    "delorean-advances": N_("whenever the DeLorean advances"),
    "delorean-retreats": N_("whenever the DeLorean moves back"),
    "tile-gained": N_("whenever a Power Tile is drawn"),
    "item-gained": N_("whenever an Item is gained"),
}
"""More moments, which the printed rules do not line up."""
UPCOMING = {
    "love-rises": N_("when the Love Meter is about to rise"),
    "love-falls": N_("when the Love Meter is about to fall"),
    "photo-fades": N_("when the photo is about to fade"),
    "delorean-advances": N_("when the DeLorean is about to advance"),
    "delorean-retreats": N_("when the DeLorean is about to move back"),
    "biff-symbol": N_("when Biff symbols are about to be resolved"),
    "love-check": N_("when love checks are about to be made"),
    "movement-card": N_("when Movement Cards are about to be drawn"),
    "trouble-placed": N_("when Trouble is about to be drawn"),
}
CAUSES = {
    "biff": N_("a Biff symbol"),
    "love-check": N_("a love check"),
    "tracker": N_("the Turn Tracker"),
    "attempt": N_("an attempt"),
    "any-movement": N_("a Movement Card"),
    "any-opportunity": N_("an Opportunity Card"),
    "any-trouble": N_("a Trouble Card"),
    "any-item": N_("an Item"),
    "any-character": N_("a character power"),
    "any-rule": N_("a house rule"),
}
NUMBERS = {
    "love": N_("the Love Meter"),
    "photo": N_("the number of photo sections face up"),
    "delorean": N_("the DeLorean's spot"),
    "to-ready": N_("the number of spots to the Ready Zone"),
    "steps": N_("the number of steps left in your move"),
    "parts": N_("the number of parts gained"),
    "turn": N_("the turn number"),
    "turns-left": N_("the number of turns still to come"),
    "players": N_("the number of players"),
    "helpers": N_("the number of other players in your location"),
    "tiles": N_("the number of your Power Tiles"),
    "ready-tiles": N_("the number of your ready Power Tiles"),
    "items": N_("the number of your Items"),
    "knockdown-tokens": N_("the number of Knockdown Tokens"),
    "dice": N_("the number of dice"),
    "biff-dice": N_("the number of Biff dice"),
    "amount": N_("the amount"),
}
EACH = {
    "player": N_("each player"),
    "other-player": N_("each other player"),
    "same-location": N_("each other player in your location"),
    "adjacent": N_("each player in an adjacent location"),
}
SETTINGS: dict[object, str] = {
    "love-min": N_("the Love Meter goes no lower than {value}"),
    "love-max": N_("the Love Meter goes no higher than {value}"),
    "love-start": N_("the Love Meter starts at {value}"),
    "heart-zone": N_("the Heart Zone begins at {value}"),
    "double-photo-zone": N_("the Double Photo Zone ends at {value}"),
    "photo-sections": N_("the number of sections in the McFly Photo is {value}"),
    "fade": N_("the number of sections that a love check turns is {value}"),
    "double-fade": N_("the number of sections turned in the Double Photo Zone is {value}"),
    "biff-damage": N_("a Biff symbol costs {value} love"),
    "knockdown-tokens": N_("the most Knockdown Tokens that Biff can have is {value}"),
    "opportunities": N_("the number of Opportunity Cards on the board is {value}"),
    "trouble-limit": N_("Trouble stays when more comes, up to {value} on the board"),
    "dice-per-color": N_("the limit on dice of one color is {value}"),
    "tile-limit": N_("the tile limit is {value}"),
    "move-bonus": N_("each tile's movement changes by {value}"),
    "ready-zone": N_("the number of spots in the Ready Zone is {value}"),
    "tracker-start": N_("in a game for {entry}, the Turn Tracker starts on space {value}"),
    "extra-turns": N_("the number of extra turns before lightning strikes is {value}"),
    ("powers-mid-roll", True): N_("powers may be used during an attempt"),
    ("powers-mid-roll", False): N_("powers may not be used during an attempt"),
    ("items-mid-roll", True): N_("Items may be used during an attempt whenever powers may"),
    ("items-mid-roll", False): N_("during an attempt, Items may only modify the roll"),
    ("second-reroll-all", True): N_("an attempt may have more than one Reroll All"),
    ("second-reroll-all", False): N_("an attempt may have only one Reroll All"),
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
DEEDS = tuple(tag for tag in TAGS if tag not in ("roll", "resolve", "end-turn"))
"""The actions that are moments too. Each of the others has a moment under another name."""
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
    **{f"moment {name}": words for name, words in NOTICES.items()},
    **{f"moment before-{name}": words for name, words in UPCOMING.items()},
    **{f"source {name}": words for name, words in CAUSES.items()},
    **{f"number {name}": words for name, words in NUMBERS.items()},
    **{f"each {name}": words for name, words in EACH.items()},
    "also any": N_("anywhere"),
    "also same-location": N_("in your location"),
    "also adjacent": N_("in an adjacent location"),
    "moment attempt": N_("as each attempt is declared"),
    "moment influence-love": N_("as Influence Love is declared"),
    "moment move-delorean": N_("as Move DeLorean is declared"),
    "moment fight-biff": N_("as Fight Biff is declared"),
    "moment prepare-delorean": N_("as Prepare DeLorean is declared"),
    "moment opportunity": N_("as an Opportunity is attempted"),
    "moment trouble": N_("as Trouble is attempted"),
    "served game-start": N_("the first player only"),
    "icons any": N_("any one symbol"),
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
    **{f"{effect} partner": N_("that player") for effect in ("place", "pull", "push")},
    "at partner": N_("that player's location"),
    "at you": N_("your location"),
    "at delorean": N_("the DeLorean's location"),
    "delorean": N_("the DeLorean"),
    "anywhere": N_("a location of your choice"),
    "tiles": N_("Power Tiles"),
    "items": N_("Items"),
    "done": N_("done"),
}
