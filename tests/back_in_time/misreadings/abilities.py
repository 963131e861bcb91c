"""What cards can say, and house rules."""

from tests.misreadings.entries import other_reading, prepend, replace

ITEMS_BEAT_BANS = prepend("restriction", "if tags[0] == 'use-item': return None")

MISREADINGS = [
    other_reading(
        "bit.game.card-beats-rule", "an Item gained later works despite a ban", ITEMS_BEAT_BANS
    ),
    other_reading("bit.rule.ban", "an Item's permission lifts an earlier ban", ITEMS_BEAT_BANS),
    other_reading(
        "bit.effect.trade",
        "a whole hand can be given at once",
        replace(
            "Trade._options",
            "self._exchanges(mine, theirs)",
            "OLD + [Exchange('all', None)] * (len(mine) > 1)",
        ),
        prepend(
            "Trade._take",
            "if exchange.given == 'all':\n"
            "    for one in self._options(draft)[:-1]:\n"
            "        if not one.taken: self._take(draft, one)\n"
            "    return ()",
        ),
    ),
    other_reading(
        "bit.effect.manual",
        "an effect done by hand is left out",
        replace("Manual._options", "['done']", "[]"),
    ),
    other_reading(
        "bit.rule.in-force",
        "the latest change to a number replaces the earlier ones",
        replace(
            "_adjusted",
            "sum(a.adjust.get(key, 0) for a in abilities)",
            "[a.adjust[key] for a in abilities if key in a.adjust][-1]",
        ),
    ),
    other_reading(
        "bit.rule.sequence",
        "the players pick another order",
        replace("_play", "task.effects", "OLD[::-1]"),
    ),
    other_reading(
        "bit.rule.condition",
        "any one part is enough",
        replace("Condition.holds", "return True", "return not self._wanted"),
        replace("Condition.holds", "if not holds: return False", "if holds: return True"),
    ),
    other_reading(
        "bit.rule.trigger",
        "the players pick another order",
        replace("_fire_triggers", "return fired", "return fired[::-1]"),
    ),
    other_reading(
        "bit.rule.limit",
        "every limit is counted apart for each player",
        replace("_use", "per is _PER_PLAYER", "True"),
    ),
    other_reading(
        "bit.rule.offer",
        "an offer takes the place of your power",
        prepend("_take_offer", "draft.set_power_used(draft.active, True)"),
    ),
    other_reading(
        "bit.rule.partner",
        "the other player is asked first",
        replace(
            "_play_with",
            "(Play(ability.id, ability.do, draft._seat_of(player)),)",
            "(Manual('Agree.'), *OLD)",
        ),
    ),
    other_reading(
        "bit.rule.futile",
        "an offer does as much as it can",
        prepend("_can_do", "if ability.id in table.rules.house_rules: return True"),
    ),
]
