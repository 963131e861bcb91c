"""The printed clause behind each action, moment ("on"), effect ("do") and setting ("set")."""

from .effects import EFFECTS

_WORDS = {
    "dtt.action.drive": ("drive",),
    "dtt.action.reroll": ("reroll",),
    "dtt.action.time-travel": ("time-travel", "on time-traveled"),
    "dtt.action.walk": ("walk",),
    "dtt.biff.move": ("move-biff",),
    "dtt.clear.location": ("clear",),
    "dtt.clear.result": ("on cleared",),
    "dtt.einstein.earn": ("set item-einsteins",),
    "dtt.einstein.spend": ("einstein",),
    "dtt.encounter.penalty": ("meet", "on encounter", "set encounter-penalty"),
    "dtt.encounter.several": ("set penalty-per-delorean",),
    "dtt.end.loss": ("set game-over",),
    "dtt.event.draw": ("on events-placed", "set events-per-round"),
    "dtt.fusion.mixed-pairs": ("set mixed-pairs",),
    "dtt.fusion.pair": ("fusion",),
    "dtt.item.limit": ("set item-limit",),
    "dtt.item.return": ("return-item",),
    "dtt.item.reward": ("on item-returned", "on outatime-rewinds", "set item-rewind"),
    "dtt.outatime.advance": ("on outatime-advances",),
    "dtt.paradox.remove": ("remove-paradoxes", "set paradoxes-removed"),
    "dtt.paradox.supply": ("set paradox-tokens",),
    "dtt.reclaim.own": ("reclaim",),
    "dtt.ripple.later-turn": ("rippled-die",),
    "dtt.ripple.place": ("ripple", "on rippled"),
    "dtt.roll.together": ("on dice-rolled",),
    "dtt.roll.which-dice": ("set dice",),
    "dtt.round.steps": ("on round-start", "on round-end"),
    "dtt.setup.items": ("set items-per-year",),
    "dtt.setup.table": ("on game-start",),
    "dtt.turn.end": ("end-turn", "on turn-end"),
    "dtt.turn.order": ("use-rule", "on turn-start"),
}

GOVERNING = {word: clause for clause, words in _WORDS.items() for word in words} | {
    f"do {effect._key()}": effect._governing for effect in EFFECTS if effect._governing
}
