"""What the site's menus call this game's words, and which ids they offer."""

from collections.abc import Iterable, Mapping

from .._engine.prices import ANY, FREE
from .._text.phrases import N_
from ._rules.moving import places
from ._ruleset import Ruleset
from ._vocabulary import PAID_FOR, Face

LABELS = {
    "do.outatime": N_("Move the OUTATIME marker"),
    "do.outatime.outatime": N_("Spaces (minus for back)"),
    "do.events": N_("Draw more Events"),
    "do.einstein": N_("Draw or lose Einstein tokens"),
    "do.einstein.einstein": N_("How many (minus to lose them)"),
    "do.item": N_("Draw Items from your year"),
    "do.shift-biff": N_("Move Biff"),
    "do.shift-biff.shift-biff": N_("Spaces (minus for left, or away)"),
    "do.shift-biff.year": N_("Only in this year"),
    "do.shift-biff.toward": N_("Toward"),
    "do.place.year": N_("To which year"),
    "do.discard-event": N_("Discard Events from the board"),
    "do.paradox": N_("Add or remove Paradox tokens"),
    "do.paradox.paradox": N_("How many (minus to remove them)"),
    "do.paradox.where": N_("Where"),
    "do.spend": N_("Spend dice"),
    "do.spend.face": N_("Only with this face"),
    "do.turn-die": N_("Turn a die to another face"),
    "do.free": N_("Take an action for free"),
    "do.add-die": N_("Gain a die for this round"),
    "if.difficulty": N_("The difficulty"),
    "if.home-year": N_("Whether you are in your starting year"),
    "if.first-player": N_("Whether you are the First Player"),
    "if.biff-here": N_("Whether Biff is with you"),
    "if.paradox-here": N_("Whether a Paradox token is with you"),
    "decide.wild=": N_("The wild faces"),
    "decide.ripple-reach.years": N_("Rows later than the die"),
    "decide.ripple-reach.columns": N_("Columns to either side"),
    "needs free": N_("Nothing: it is free"),
}


def options(rules: Ruleset) -> Mapping[str, Iterable[str]]:
    return {
        "if.at": places(rules),
        "if.color": [row.color for row in rules.years.values()],
        "decide.cost#": PAID_FOR,
        "decide.wild#": PAID_FOR,
        "decide.cost.needs": (*Face, ANY, FREE),
        **dict.fromkeys(("cost", "decide.cost.remove", "decide.cost.add"), (ANY, *Face)),
    }
