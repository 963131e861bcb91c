"""The ids that the site's menus offer, where neither a type nor an effect says which."""

from collections.abc import Iterable, Mapping

from .._engine.prices import ANY, FREE
from ._rules.chasing import NAMED_TARGETS
from ._rules.scoring import OWN
from ._ruleset import Ruleset
from ._vocabulary import GEORGE, LORRAINE, TOWN_SQUARE, TOWNSFOLK, Challenge, Kind, Symbol


def choices(rules: Ruleset) -> Mapping[str, Iterable[str]]:
    places = (*rules.ring, TOWN_SQUARE)
    movers = (*TOWNSFOLK, "you", "delorean", *rules.characters)
    chased = (GEORGE, LORRAINE, *rules.characters, "delorean", *places)
    return {
        **dict.fromkeys(("if.at", "location"), places),
        "requires": (*TOWNSFOLK, *rules.characters),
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
