"""Attempts, their dice and modifiers, and assisting."""

from itertools import takewhile

from attrs import evolve

from bttf_rules.back_in_time import Die, Face, Kind, Move
from bttf_rules.back_in_time._rules import holdings
from tests.back_in_time.misreadings.memory import note, notes
from tests.misreadings.entries import misreading, other_reading, prepend, replace


def keep_the_rest(draft, reroll):
    note(draft, *(n for n in range(len(draft.attempt.dice)) if n not in reroll.dice))


def kept(table):
    """The dice left out of a reroll since the latest first roll."""
    return set(takewhile(lambda one: one != "roll", reversed(notes(table))))


def saved_up(draft, cost):
    """Save what this roll pays of a cost. Whether the savings now pay for all of it."""
    attempt = draft.attempt
    paid = attempt.wilds + sum(min(cost.count(kind), attempt.symbols(kind)) for kind in set(cost))
    note(draft, *[attempt.target] * paid)
    return notes(draft).count(attempt.target) >= len(cost)


def with_doubles_as_one(attempt):
    """The roll's symbols, if a double face that has not become Wilds counted as one."""
    shown = attempt._shown()
    for die in attempt.dice:
        if attempt._symbols_on(die) > 1:
            shown.remove(die.kind)
    return shown


def is_modified(attempt):
    is_changed = attempt.wild_kinds or any(d.converted or d.extra_wilds for d in attempt.dice)
    return is_changed and not attempt.rerolled_all


def has_not_joined(table, card):
    """Whether a card is that of a helper who has spent no tile, and so has added no die."""
    seat = holdings.owner(table, card)
    return seat != table.active and all(held.ready for held in table.players[seat].tiles)


def has_a_turn(table, seat):
    return (seat - table.active) % len(table.players) <= table.turns_left


def a_helper_or_you(table):
    others = [table.players.index(one) for one in holdings.present(table) if one != table.player]
    return others[0] if others else table.active


def with_showing_symbols_wild(attempt, kind):
    dice = [
        evolve(die, converted=True) if die.kind == kind and attempt._symbols_on(die) else die
        for die in attempt.dice
    ]
    return evolve(attempt, dice=tuple(dice))


def with_wilds_as_knowledge(attempt):
    dice = [Die(Kind.KNOWLEDGE, Face.SINGLE) if die.face == "wild" else die for die in attempt.dice]
    return evolve(attempt, dice=tuple(dice))


MISREADINGS = [
    other_reading(
        "bit.challenge.closed",
        "an attempt can be paused for a move",
        prepend(
            "Waits.refusal",
            "if self.task in (Gathering, Rolling) and type(action) is Move:\n"
            "    return MOVE.refusal(table, action)",
            Move=Move,
        ),
        replace(
            "Waits._free_plan",
            "return plan",
            "return plan + [MOVE.listing] * (self.task in (Gathering, Rolling))",
        ),
        prepend(
            "Waits.answer", "if type(action) is Move: return MOVE.perform(draft, action)", Move=Move
        ),
    ),
    other_reading(
        "bit.challenge.closed",
        "an attempt can be called off by ending the turn",
        prepend(
            "Waits.refusal", "if table.attempt and not pending and action == EndTurn(): return None"
        ),
        replace(
            "Waits._free_plan",
            "return plan",
            "return plan + [lambda _: [EndTurn()]] * (self.task in (Gathering, Rolling))",
        ),
        prepend(
            "Waits.answer",
            "if draft.attempt and action == EndTurn():\n"
            "    draft.attempt, draft._tasks, draft._causes = None, (), ()\n"
            "    return END_TURN.perform(draft, action)",
        ),
    ),
    other_reading(
        "bit.challenge.closed",
        "the requirements are checked again at the end",
        replace(
            "apply_result",
            "clause = _RESULTS[challenge] if hits else 'bit.challenge.fail'",
            "hits *= not requirement(draft, challenge, attempt.target,"
            " remote=challenge is MOVE_DELOREAN)\n"
            "OLD",
        ),
    ),
    other_reading(
        "bit.dice.at-least-one",
        "the active player may roll a die that a helper paid for",
        replace(
            "_attempts_at",
            "table.players[table.active].tiles",
            "[held for one in holdings.present(table) for held in one.tiles]",
        ),
        replace(
            "_attempt_refusal",
            "holdings.own_tile_refusal(table, action.tile)",
            "holdings.lending_refusal(table, action.tile) if action.tile in table.rules.tiles"
            " else OLD",
        ),
    ),
    misreading(
        "bit.dice.color-limit",
        "the limit is two dice for each player",
        replace(
            "_additions",
            "ways[held.id]",
            "OLD if player is table.player"
            " else _additions_to(table.rules, (), table.settings.dice_per_color)[held.id]",
        ),
        replace(
            "_addition_refusal",
            "_gathered(table)",
            "() if holdings.assist_tag(table, action.tile) else OLD",
        ),
        replace(
            "awaited_die",
            "table.rules._awaited_dice[open_attempt(table).dice[task.index].kind][task.index]",
            "AwaitedDie((kind := open_attempt(table).dice[task.index].kind), task.index,"
            " table.rules.dice[kind].faces)",
        ),
        traps=["color-limit-covers-everyone"],
    ),
    misreading(
        "bit.dice.color-limit",
        "the tile for any color is exempt",
        replace("_additions_to", "not _too_many(d, pool, most)", "OLD or tile.dice == ('any',)"),
        replace(
            "_pool_refusal",
            "_too_many(dice, pool, table.settings.dice_per_color)",
            "None if table.rules.tiles[tile].dice == ('any',) else OLD",
        ),
        traps=["color-limit-covers-everyone"],
    ),
    other_reading(
        "bit.dice.faces",
        "one of the two Biffs is a single symbol",
        replace(
            "Ruleset._awaited_dice",
            "die.faces",
            "(*OLD[:-1], Face.SINGLE) if OLD.count('biff') == 2 else OLD",
        ),
    ),
    misreading(
        "bit.dice.reroll",
        "there is only one reroll",
        replace(
            "_reroll_dice",
            "throw(draft, action.dice)",
            "(setattr(draft, '_tasks', draft._tasks[1:]), OLD + _RESOLUTION)[1]",
        ),
        traps=["reroll-as-often-as-you-dare"],
    ),
    misreading(
        "bit.dice.lock",
        "a die that was kept is locked",
        replace("_unlocked", "die.face != 'biff'", "OLD and n not in kept(table)", kept=kept),
        replace(
            "_reroll_refusal",
            "locks(table, (die := dice[index]))",
            "OLD or index in kept(table)",
            kept=kept,
        ),
        prepend("_reroll_dice", "keep_the_rest(draft, action)", keep_the_rest=keep_the_rest),
        replace("_roll", "draft.change_dice(dice)", "OLD; note(draft, 'roll')", note=note),
        traps=["reroll-as-often-as-you-dare"],
    ),
    misreading(
        "bit.dice.resolve",
        "Biff acts before the result",
        replace("_resolve", "_RESOLUTION", "(BIFF_SYMBOL,) * open_attempt(draft).biffs + OLD"),
        replace("finish_attempt", "(BIFF_SYMBOL,) * biffs", "()"),
        traps=["result-before-biff"],
    ),
    misreading(
        "bit.dice.resolve",
        "a failed attempt cancels its Biff symbols",
        replace(
            "finish_attempt",
            "open_attempt(draft).biffs",
            "OLD * bool(hits_of(draft, draft.attempt))",
        ),
        traps=["biff-acts-after-a-failure"],
    ),
    misreading(
        "bit.dice.wild",
        "one Wild pays for a symbol of each kind",
        replace(
            "hits_of",
            "hits(attempt._shown(), needed, COUNTED.get(challenge), wild_for)",
            "OLD or all(hits(attempt._shown(), [kind] * needed.count(kind), None, wild_for)"
            " for kind in needed)",
        ),
        traps=["one-wild-is-one-symbol"],
    ),
    misreading(
        "bit.challenge.cost",
        "a double face counts as one symbol",
        replace(
            "hits_of",
            "attempt._shown()",
            "as_one(attempt) if target else OLD",
            as_one=with_doubles_as_one,
        ),
        traps=["a-double-is-two-symbols"],
    ),
    other_reading(
        "bit.challenge.cost",
        "the roll must match the symbols exactly",
        replace("hits", "int(spare >= 0)", "int(spare == 0)"),
    ),
    other_reading(
        "bit.challenge.compulsory",
        "the Wilds are left unused",
        replace("hits", "counted in wild_for", "OLD and counted not in shown"),
    ),
    other_reading(
        "bit.challenge.fail",
        "symbols are saved for the next attempt",
        replace(
            "apply_result",
            "clause = _RESULTS[challenge] if hits else 'bit.challenge.fail'",
            "if attempt.target and not hits:\n"
            "    hits = saved_up(draft, _printed_cost(draft, challenge, attempt.target))\n"
            "OLD",
            saved_up=saved_up,
        ),
    ),
    other_reading(
        "bit.challenge.futile",
        "love cannot be influenced on a full meter",
        prepend(
            "obstacle",
            "if site.challenge is INFLUENCE_LOVE and table.love == table.settings.love_max:\n"
            "    return refuse('bit.challenge.futile', 'the meter is full')",
        ),
    ),
    other_reading(
        "bit.modify.order",
        "no reroll comes after a modifier",
        replace(
            "_unlocked",
            "die.face != 'biff'",
            "OLD and not is_modified(table.attempt)",
            is_modified=is_modified,
        ),
        replace(
            "_reroll_refusal",
            "return None",
            "return refuse('bit.modify.order', 'too late') if is_modified(table.attempt) else None",
            is_modified=is_modified,
        ),
    ),
    other_reading(
        "bit.modify.matching",
        "any die with a symbol can be turned Wild",
        replace("_die_refusal", "die.kind != source.symbol", "False"),
    ),
    other_reading(
        "bit.modify.all-to-wild",
        "only the symbols showing become Wilds",
        replace(
            "_apply",
            "evolve(attempt, wild_kinds=kinds)",
            "OLD if source.id == 'sci-fi-magazine' else showing(attempt, source.symbol)",
            showing=with_showing_symbols_wild,
        ),
    ),
    misreading(
        "bit.modify.convert",
        "a symbol that was made Wild can still be turned into another",
        replace("OpenAttempt._modified", "one.symbol not in wild", "True"),
    ),
    other_reading(
        "bit.item.sci-fi-magazine",
        "it turns Wilds into Knowledge, and so makes no Wild",
        replace(
            "_apply",
            "evolve(attempt, wild_kinds=kinds)",
            "as_printed(attempt) if source.id == 'sci-fi-magazine' else OLD",
            as_printed=with_wilds_as_knowledge,
        ),
    ),
    other_reading(
        "bit.modify.double-any-wild",
        "only a Wild face can be doubled",
        replace("_die_refusal", "attempt._wilds_on(die)", "die.face == 'wild'"),
    ),
    other_reading(
        "bit.modify.double-any-wild",
        "a Wild can be doubled only once",
        replace("_die_refusal", "attempt._wilds_on(die)", "OLD and not die.extra_wilds"),
    ),
    other_reading(
        "bit.modify.reroll-all-choice",
        "every Biff die has to be rerolled",
        replace("RerollBiffs._options", "subsets(locked)", "OLD[-1:]"),
    ),
    other_reading(
        "bit.modify.reroll-all-choice",
        "every die has to be rerolled",
        replace(
            "RerollBiffs._options", "subsets(locked)", "[tuple(range(len(dice)))] if locked else []"
        ),
    ),
    other_reading(
        "bit.modify.second-reroll-all",
        "each Reroll All tile gives another try",
        replace("_refusal", "attempt.rerolled_all", "False"),
        traps=["only-one-reroll-all"],
    ),
    misreading(
        "bit.modify.once",
        "a modifier is ready again for the next attempt",
        prepend(
            "finish_attempt",
            "for card in draft.rules._modifiers:\n"
            "    if found := find(draft, card):\n"
            "        flip(draft, found[0], card, 'bit.modify.once', ready=True)",
        ),
    ),
    misreading(
        "bit.assist.modify",
        "only a helper who added dice may modify",
        replace(
            "_refusal",
            "holdings.lending_refusal(table, action.source)",
            "OLD or (has_not_joined(table, action.source)"
            " and refuse('bit.assist.modify', 'too late to join'))",
            has_not_joined=has_not_joined,
        ),
        traps=["helpers-can-join-late"],
    ),
    misreading(
        "bit.assist.reward",
        "a helper gets the tile",
        replace(
            "take_tile",
            "holdings.add(draft, draft.active, Held(tile, ready=task.ready))",
            "seat = lucky(draft) if draft.attempt and not task.share else draft.active\n"
            "holdings.add(draft, seat, Held(tile, ready=task.ready))",
            lucky=a_helper_or_you,
        ),
        traps=["helpers-can-join-late"],
    ),
    misreading(
        "bit.assist.after-last-turn",
        "a player with no turn left cannot assist",
        replace(
            "present",
            "player.location == here",
            "OLD and has_a_turn(table, table.players.index(player))",
            has_a_turn=has_a_turn,
        ),
        replace(
            "lending_refusal",
            "table.players[seat].location != table.player.location",
            "OLD or not has_a_turn(table, seat)",
            has_a_turn=has_a_turn,
        ),
    ),
    other_reading(
        "bit.assist.decisions",
        "a helper decides on the rerolls of the dice after the first",
        replace(
            "Waits.actor",
            "owner(table, action) if owner else table.active",
            "decider(table) if type(action) is Reroll and 0 not in action.dice else OLD",
            decider=a_helper_or_you,
        ),
    ),
]
