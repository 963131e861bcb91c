"""Winning and losing."""

from tests.misreadings.entries import misreading, other_reading, prepend, replace

AT_GAME_OVER = "after == game_over"
LOSE_IF_LATE = (
    "if draft.outatime >= draft.settings.game_over: draft.end('dtt.end.loss', won=False); return ()"
)

MISREADINGS = [
    other_reading(
        "dtt.end.win",
        "the round must be survived before the win counts",
        replace("give_back", "not draft.items_to_return", "False"),
        prepend("pass_marker", "if not draft.items_to_return: draft.end('dtt.end.win', won=True)"),
    ),
    misreading(
        "dtt.end.win",
        "the Items dealt to one year are all that must be returned",
        replace(
            "give_back",
            "not draft.items_to_return",
            "len(draft.returned) >= draft.settings.items_per_year[draft.difficulty]",
        ),
        traps=["three-items-do-not-win"],
    ),
    other_reading(
        "dtt.end.loss",
        "the loss is checked only at the end of a round",
        replace("move_marker", AT_GAME_OVER, "OLD and clause == 'dtt.outatime.advance'"),
        prepend("pass_marker", LOSE_IF_LATE),
    ),
    other_reading(
        "dtt.end.loss",
        "the marker must go beyond the last space",
        replace("move_marker", "draft.rules.settings.game_over", "OLD + 1"),
    ),
    other_reading(
        "dtt.end.over",
        "the turn is played out, so a late Item can undo a loss",
        replace("move_marker", AT_GAME_OVER, "OLD and Turn() not in draft._tasks"),
        prepend("_end_turn", LOSE_IF_LATE),
    ),
]
