"""What cards can say, and house rules."""

from itertools import takewhile

from tests.back_in_time.misreadings.memory import note, notes
from tests.misreadings.entries import other_reading, prepend, replace

ITEMS_BEAT_BANS = prepend("restriction", "if tags[0] == 'use-item': return None")


def once_more(draft, effect, wanted):
    """A repeated effect's next time, if it has not yet happened as often as is now wanted."""
    done = len(list(takewhile(lambda one: one == effect, reversed(notes(draft)))))
    note(draft, effect if done < wanted else None)
    return (*effect.do, effect) if done < wanted else ()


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
        replace(
            "Condition.holds",
            "if not self._passes(table, test, wanted): return False",
            "if self._passes(table, test, wanted): return True",
        ),
    ),
    other_reading(
        "bit.rule.trigger",
        "the players pick another order",
        replace("_fire", "tuple(fired)", "OLD[::-1]"),
    ),
    other_reading(
        "bit.rule.limit",
        "every limit is counted apart for each player",
        replace("use_of", "per is _PER_PLAYER", "True"),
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
            "(Play(ability.id, ability.do, draft._seat_of(player), task.seen),)",
            "(Manual('Agree.'), *OLD)",
        ),
    ),
    other_reading(
        "bit.rule.futile",
        "an offer does as much as it can",
        prepend("_can_do", "if ability.id in table.rules.house_rules: return True"),
    ),
    other_reading(
        "bit.effect.may",
        "saying no uses the trigger up too",
        prepend(
            "May._take", "if option == NO and (it := self._trigger(draft)): count_use(draft, it)"
        ),
    ),
    other_reading(
        "bit.effect.for-each",
        "the number is read again after each time",
        replace(
            "ForEach._run",
            "self.do * number(table, self.for_each)",
            "once_more(table, self, number(table, self.for_each))",
            once_more=once_more,
        ),
    ),
    other_reading(
        "bit.rule.each",
        "the condition is asked only about the player whose turn it is",
        replace("seats_for", "table._as(seat)", "table"),
    ),
    other_reading(
        "bit.rule.must",
        "other actions may come first, so long as the turn does not end",
        replace(
            "Waits.plan",
            "list(self._owed(table, legal))",
            "OLD and [action for action in legal if action != EndTurn()]",
        ),
        prepend("Waits._shirking", "if action != EndTurn(): return None"),
    ),
    other_reading(
        "bit.rule.decision",
        "the first rule to answer has the last word",
        prepend("Decision._overruled", "printed = answer"),
        replace("Decision._overruled", "so_far = answer", "if answer != printed: break\nOLD"),
    ),
    other_reading(
        "bit.rule.outcome",
        "it is asked only as a turn ends",
        prepend("Stepper.judge", "if next_up and type(next_up[0]) is not NextTurn: return False"),
    ),
]
