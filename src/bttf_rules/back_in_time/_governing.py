"""The printed clause behind each action, moment ("on"), effect ("do") and setting ("set")."""

from .effects import EFFECTS

_WORDS = {
    "bit.action.phase": ("attempt", "use-rule", "on action-phase"),
    "bit.assist.location": ("assist",),
    "bit.biff.lower-love": ("on love-falls", "set biff-damage"),
    "bit.biff.stand-up": ("on biff-stands",),
    "bit.challenge.fail": ("on failure",),
    "bit.delorean.requirement": ("move-delorean",),
    "bit.delorean.track-ends": ("set ready-zone",),
    "bit.dice.color-limit": ("set dice-per-color",),
    "bit.dice.pool": ("add-dice",),
    "bit.dice.reroll": ("reroll",),
    "bit.dice.resolve": ("resolve", "on success"),
    "bit.dice.roll": ("roll", "on first-roll"),
    "bit.end.lightning": ("set extra-turns",),
    "bit.escort.step": ("escort",),
    "bit.fight.requirement": ("fight-biff",),
    "bit.fight.result": ("on knockdown", "set knockdown-tokens"),
    "bit.influence.requirement": ("influence-love",),
    "bit.influence.result": ("on love-rises",),
    "bit.item.mid-roll": ("set items-mid-roll",),
    "bit.item.use": ("use-item",),
    "bit.love.check": (
        "on love-check",
        "on photo-fades",
        "set heart-zone",
        "set double-photo-zone",
        "set fade",
        "set double-fade",
    ),
    "bit.love.limits": ("set love-min", "set love-max"),
    "bit.modify.reroll-all": ("reroll-all",),
    "bit.modify.second-reroll-all": ("set second-reroll-all",),
    "bit.modify.use": ("modify",),
    "bit.move.step": ("walk", "enter-square"),
    "bit.move.tile": ("move", "set move-bonus"),
    "bit.movement.draw": ("on movement-card",),
    "bit.opportunity.requirement": ("opportunity",),
    "bit.power.mid-roll": ("set powers-mid-roll",),
    "bit.power.once": ("use-power",),
    "bit.prepare.requirement": ("prepare-delorean",),
    "bit.prepare.result": ("on part-gained",),
    "bit.setup.love": ("set love-start", "set photo-sections"),
    "bit.setup.opportunities": ("set opportunities",),
    "bit.setup.players": ("on game-start",),
    "bit.setup.tracker": ("set tracker-start",),
    "bit.tile.limit": ("discard", "set tile-limit"),
    "bit.trouble.draw": ("on trouble-placed",),
    "bit.trouble.requirement": ("trouble",),
    "bit.turn.end": ("end-turn", "on turn-end"),
    "bit.turn.phases": ("on turn-start",),
}

GOVERNING = {word: clause for clause, words in _WORDS.items() for word in words} | {
    f"do {effect._key()}": effect._governing for effect in EFFECTS if effect._governing
}
