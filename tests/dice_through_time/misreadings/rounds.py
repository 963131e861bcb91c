"""The roll, taking dice back, and turns."""

from tests.dice_through_time.misreadings.legality import forbid
from tests.misreadings.entries import misreading, other_reading, prepend, replace

DICE_TO_ROLL = "draft._settings_for(seat).dice - owners.count(seat)"

MISREADINGS = [
    other_reading(
        "dtt.roll.faces",
        "the Wrench is on more faces than the others",
        replace("Ruleset._awaited_dice", "self.die.faces", "(*OLD, *OLD[-1:])"),
    ),
    misreading(
        "dtt.roll.together",
        "each player rolls as their turn begins",
        replace("roll_all", "rolls + _AFTER_ROLL", "_AFTER_ROLL"),
        prepend(
            "start_turn",
            "away = len(draft.player.dice) + [d.owner for d in draft.ripples].count(draft.active)\n"
            "return (RollDie(draft.active),) * (draft.settings.dice - away) + _TURN",
        ),
        traps=["everyone-rolls-first"],
    ),
    other_reading(
        "dtt.roll.which-dice",
        "unspent dice keep their faces",
        replace("start_round", "draft.set_dice(seat, ())", "pass"),
        replace("roll_all", DICE_TO_ROLL, "OLD - len(draft.players[seat].dice)"),
    ),
    misreading(
        "dtt.roll.which-dice",
        "four dice are rolled although one is on the board",
        replace("roll_all", DICE_TO_ROLL, "draft._settings_for(seat).dice"),
        traps=["a-die-left-out-is-not-rolled"],
    ),
    misreading(
        "dtt.reclaim.own",
        "every rippled die must be taken back",
        *forbid(
            "dtt.reclaim.own",
            "type(action) is FinishReclaiming and table.active in [d.owner for d in table.ripples]",
        ),
        traps=["a-die-left-out-is-not-rolled"],
    ),
    misreading(
        "dtt.reclaim.own",
        "a die that is taken back keeps its face",
        prepend(
            "_take_back",
            "draft.set_dice(draft.active, tuple(sorted((*draft.player.dice, action.face))))",
        ),
        replace("roll_all", DICE_TO_ROLL, "OLD - len(draft.players[seat].dice)"),
        traps=["a-reclaimed-die-is-rolled"],
    ),
    other_reading(
        "dtt.reclaim.window",
        "dice are taken back before the Events are seen",
        replace(
            "start_round",
            "(_ROUND_START, *events, *_AFTER_EVENTS)",
            "(_ROUND_START, OfferReclaim(0), *events, Moment('events-placed'), RollAll())",
        ),
        replace("offer_reclaim", "(RollAll(),)", "() if RollAll() in draft._tasks else OLD"),
    ),
    misreading(
        "dtt.turn.order",
        "players take one action each in turn",
        replace(
            "_perform",
            "return _ONCE_PAID[type(task.action)](draft, task.action)",
            "follow = _ONCE_PAID[type(task.action)](draft, task.action)\n"
            "draft.active = (draft.active + 1) % len(draft.players)\n"
            "return follow",
        ),
        traps=["take-your-whole-turn"],
    ),
    other_reading(
        "dtt.turn.end",
        "every die must be spent",
        *forbid("dtt.turn.end", "type(action) is EndTurn and table.player.dice"),
    ),
    other_reading(
        "dtt.turn.end",
        "the last die ends the turn",
        prepend("before_action", "if not draft.player.dice: return _AFTER_TURN"),
        traps=["the-last-die-does-not-end-your-turn"],
    ),
]
