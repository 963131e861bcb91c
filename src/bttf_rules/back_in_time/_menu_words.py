"""What the site's menus call this game's words, and which ids they offer."""

from collections.abc import Iterable, Mapping

from .._engine.prices import ANY, FREE
from .._text.phrases import N_
from ._rules.chasing import NAMED_TARGETS
from ._rules.scoring import OWN
from ._ruleset import Ruleset
from ._vocabulary import GEORGE, LORRAINE, TOWN_SQUARE, TOWNSFOLK, Challenge, Kind, Symbol

LABELS = {
    "do.love": N_("Raise or lower the Love Meter"),
    "do.love.love": N_("By how much (minus for less)"),
    "do.photo": N_("Restore or fade the photo"),
    "do.photo.photo": N_("Sections (minus to fade)"),
    "do.love-check": N_("Make love checks"),
    "do.biff": N_("Resolve Biff symbols"),
    "do.knock-down": N_("Knock Biff down"),
    "do.knock-down.knock-down": N_("Knockdown Tokens to add"),
    "do.delorean": N_("Move the DeLorean"),
    "do.delorean.delorean": N_("Spots (minus for back)"),
    "do.part": N_("Gain a part"),
    "do.part.part any": N_("Any one"),
    "do.move": N_("Move someone around the ring"),
    "do.move.move": N_("Who"),
    "do.move.clockwise": N_("Spaces clockwise"),
    "do.move.counter-clockwise": N_("Or counter-clockwise"),
    "do.tiles": N_("Draw Power Tiles"),
    "do.tiles.give": N_("Of which to give away"),
    "do.tiles.ready": N_("They arrive face up"),
    "do.item": N_("Gain an Item"),
    "do.movement": N_("Draw Movement Cards"),
    "do.trouble": N_("Draw a Trouble Card"),
    "do.trouble.trouble": N_("Level"),
    "do.remove": N_("Take a card off the board"),
    "do.pull": N_("Move someone toward you"),
    "do.pull.pull": N_("Who"),
    "do.push": N_("Move someone in any direction"),
    "do.push.push": N_("Who"),
    "up-to": N_("Spaces at most"),
    "do.refresh": N_("Refresh Power Tiles"),
    "do.refresh.among": N_("Only these tiles"),
    "do.exhaust": N_("Exhaust Power Tiles"),
    "do.attempt": N_("Attempt a challenge from anywhere"),
    "do.add-symbol": N_("Add a symbol to the roll"),
    "do.add-die": N_("Add a die to the roll"),
    "do.steps": N_("Gain or lose steps"),
    "do.steps.steps": N_("By how much (minus for less)"),
    "do.convert": N_("Turn one symbol into another"),
    "if.biff": N_("Whether Biff is down"),
    "if.together": N_("Whether George and Lorraine are together"),
    "if.trouble": N_("Whether there is Trouble"),
    "if.located=": N_("Is at, or with"),
    "decide.face-worth own": N_("Its own symbol"),
    "needs free": N_("Nothing: it is free"),
}


def options(rules: Ruleset) -> Mapping[str, Iterable[str]]:
    places = (*rules.ring, TOWN_SQUARE)
    movers = (*TOWNSFOLK, "you", "delorean", *rules.characters)
    chased = (GEORGE, LORRAINE, *rules.characters, "delorean", *places)
    return {
        "if.at": places,
        "if.character": rules.characters,
        "if.target": rules._sites,
        "if.located#": movers,
        "if.located": (*places, *movers),
        "decide.biff-target": (*NAMED_TARGETS, *chased),
        "decide.face-worth": (*Symbol, OWN),
        "decide.cost#": ("attempt", *Challenge),
        "decide.cost.needs": (*Kind, ANY, FREE),
        "decide.cost.remove": (*Kind, ANY),
        "decide.cost.add": (*Kind, ANY),
    }
