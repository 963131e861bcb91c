"""What cards can say, and house rules."""

from tests.misreadings.entries import other_reading, prepend, replace

MISREADINGS = [
    other_reading(
        "dtt.effect.trade",
        "a whole hand of Items may be given at once",
        replace(
            "Trade._options",
            "self._exchanges(table.player.items, table.players[partner].items, room)",
            "OLD + [Exchange('all', None)]"
            " * (len(table.player.items) > 1 and not table.players[partner].items)",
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
        prepend("Condition.holds", "return any(self._passes(table, *p) for p in self._wanted)"),
    ),
    other_reading(
        "dtt.rule.trigger",
        "the players pick the order of triggers, and take the last first",
        replace("_fire", "tuple(fired)", "OLD[::-1]"),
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
        replace("use_of", "per is _PER_PLAYER", "True"),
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
            "(Play(ability.id, ability.do, draft._seat_of(player), task.seen),)",
            "(Manual('Ask the partner to agree.'), *OLD)",
        ),
    ),
    other_reading(
        "dtt.rule.futile",
        "an offer does as much as it can",
        replace("use_refusal", "_can_do(table, ability)", "True"),
    ),
    other_reading(
        "dtt.effect.may",
        "saying no uses the trigger up too",
        prepend(
            "May._take",
            "if option == NO and (spent := self._trigger(draft)): count_use(draft, spent)",
        ),
    ),
    other_reading(
        "dtt.effect.for-each",
        "the number is read again after each time",
        replace(
            "ForEach._run",
            "self.do * number(table, self.for_each)",
            "(*self.do, self) if number(table, self.for_each) else ()",
        ),
    ),
    other_reading(
        "dtt.rule.each",
        "the condition is asked only about the player whose turn it is",
        replace("seats_for", "table._as(seat)", "table"),
    ),
    other_reading(
        "dtt.rule.must",
        "other actions may come first, so long as the turn does not end",
        prepend("Waits._shirking", "if type(action) is not EndTurn: return None"),
        replace(
            "Waits.plan",
            "list(self._owed(table, legal)) or legal",
            "[a for a in legal if type(a) is not EndTurn or not self._owed(table, legal)]",
        ),
    ),
    other_reading(
        "dtt.rule.decision",
        "the first rule to answer has the last word",
        replace("Decision._overruled", "so_far = answer", "if answer != first: break\nOLD"),
        prepend("Decision._overruled", "first = answer"),
    ),
    other_reading(
        "dtt.rule.outcome",
        "the outcome is asked for only as a turn ends",
        prepend("Stepper.judge", "if next_up and type(next_up[0]) is not FinishTurn: return False"),
    ),
]
