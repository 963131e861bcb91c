"""What cards can say, and house rules."""

from tests.misreadings.entries import other_reading, prepend, replace

MISREADINGS = [
    other_reading(
        "dtt.effect.trade",
        "a whole hand of Items may be given at once",
        replace(
            "Trade._options",
            "self._exchanges(table.player.items, theirs, table.settings.item_limit)",
            "OLD + [Exchange('all', None)] * (len(table.player.items) > 1 and not theirs)",
        ),
        prepend(
            "Trade._take",
            "if exchange.given == 'all':\n"
            "    for item in draft.player.items: self._take(draft, Exchange(item, None))\n"
            "    return ()",
        ),
    ),
    other_reading(
        "dtt.effect.manual",
        "an effect done by hand is left out of the game",
        replace("Asks._ask", "not options", "OLD or isinstance(task, Manual)"),
    ),
    other_reading(
        "dtt.rule.in-force",
        "the latest change to a number replaces the earlier ones",
        replace(
            "_adjusted",
            "sum(a.adjust.get(key, 0) for a in abilities)",
            "[a.adjust[key] for a in abilities if key in a.adjust][-1]",
        ),
    ),
    other_reading(
        "dtt.rule.sequence",
        "the players pick the order of effects, and take the last first",
        replace("_play", "task.effects", "OLD[::-1]"),
    ),
    other_reading(
        "dtt.rule.condition",
        "any one part of a condition is enough",
        replace(
            "Condition.holds",
            "player = table.player",
            "parts = [p for p in attrs.asdict(self, recurse=False).items() if p[1] is not None]\n"
            "if parts[1:]: return any(type(self)(**dict([p])).holds(table) for p in parts)\n"
            "OLD",
        ),
    ),
    other_reading(
        "dtt.rule.trigger",
        "the players pick the order of triggers, and take the last first",
        replace("_fire_triggers", "return fired", "return fired[::-1]"),
    ),
    other_reading(
        "dtt.rule.ban",
        "a later rule that allows an action so many times lifts a ban on it",
        replace(
            "restriction",
            "tag in ability.ban",
            "OLD and not any(tag in later.action for later in"
            " table._in_force.restrictions[table._in_force.restrictions.index(ability) :])",
        ),
    ),
    other_reading(
        "dtt.rule.limit",
        "every limit is counted apart for each player",
        replace("_use", "per is _PER_PLAYER", "True"),
    ),
    other_reading(
        "dtt.rule.offer",
        "an offer takes the place of a usual action, and so of its die",
        prepend("_take_offer", "draft.set_dice(draft.active, draft.player.dice[1:])"),
    ),
    other_reading(
        "dtt.rule.partner",
        "the other player is asked to agree",
        replace(
            "_play_with",
            "(Play(ability.id, ability.do, draft._seat_of(player)),)",
            "(Manual('Ask the partner to agree.'), *OLD)",
        ),
    ),
    other_reading(
        "dtt.rule.futile",
        "an offer does as much as it can",
        replace("use_refusal", "_can_do(table, ability)", "True"),
    ),
]
