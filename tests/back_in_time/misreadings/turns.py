"""The players, the piles, the Turn Tracker and the end of the game."""

from bttf_rules.back_in_time import EndTurn
from bttf_rules.back_in_time._rules.turn import END_TURN
from bttf_rules.back_in_time._tasks import ActionPhase
from tests.misreadings.entries import misreading, no_engine_differs, other_reading, prepend, replace


def ending_by_itself(draft, follow):
    """What follows an action, with the end of the turn if the action left nothing to use."""
    you = draft.player
    is_spent = you.power_used and not any(held.ready for held in you.tiles + you.items)
    if is_spent and not draft.steps_left and draft._tasks == (ActionPhase(),):
        draft._tasks = ()
        return follow + END_TURN.perform(draft, EndTurn())
    return follow


MISREADINGS = [
    other_reading(
        "bit.game.players",
        "one character may play alone",
        replace("Ruleset.player_counts", "tuple(self.settings.tracker_start)", "(1, *OLD)"),
        replace("Ruleset._schedules", "self.settings.tracker_start", "{1: 0, **OLD}"),
    ),
    no_engine_differs(
        "bit.game.piles", "an order that nobody knows gives every draw the same odds"
    ),
    other_reading(
        "bit.game.reshuffle",
        "an empty pile of cards stays empty",
        replace("Draws._reshuffle", "not pile.discards", "OLD or pile.id != TILES"),
    ),
    other_reading(
        "bit.game.choices",
        "a choice is the team's, and no one player's",
        replace("Asks.actor", "table.active", "None"),
    ),
    misreading(
        "bit.setup.tracker",
        "the cube always starts on the first space",
        replace(
            "Ruleset._schedules", "self._side(count).columns[start:]", "self._side(count).columns"
        ),
        traps=["the-cube-starts-by-player-count"],
    ),
    misreading(
        "bit.tracker.advance",
        "the cube advances on the first turn too",
        prepend("start_turn", "draft.turn += draft.turn == 1 and draft.turns_left > 0"),
        traps=["first-turn-plays-its-column"],
    ),
    misreading(
        "bit.tracker.column",
        "the first turn's icons are skipped",
        replace(
            "start_turn",
            "draft.rules.schedule(len(draft.players))[draft.turn - 1]",
            "OLD if draft.turn > 1 else ()",
        ),
        traps=["first-turn-plays-its-column"],
    ),
    misreading(
        "bit.turn.refresh",
        "everyone refreshes at the end of each turn",
        prepend(
            "refresh_all",
            "for n, one in enumerate(draft.players): draft.set_tiles(n, _refreshed(draft,"
            " one.tiles))",
        ),
        traps=["refresh-at-your-own-turns-end"],
    ),
    misreading(
        "bit.turn.refresh",
        "you refresh as your turn starts",
        replace(
            "_end_turn", "_AFTER_ACTIONS", "tuple(task for task in OLD if task != RefreshAll())"
        ),
        prepend("start_turn", "refresh_all(draft, RefreshAll())"),
        traps=["refresh-at-your-own-turns-end"],
    ),
    other_reading(
        "bit.turn.end-explicit",
        "a turn ends by itself once everything is spent",
        replace(
            "Waits.answer",
            "verb.perform(draft, action)",
            "ending_by_itself(draft, OLD)",
            ending_by_itself=ending_by_itself,
        ),
    ),
    other_reading(
        "bit.tile.limit-timing",
        "you discard as soon as you are over the limit",
        replace(
            "take_tile",
            "(ShareTile(drawn),) if task.share else ()",
            "(*OLD, DiscardDown()) if excess(draft, DiscardDown()) else OLD",
        ),
    ),
    other_reading(
        "bit.tile.discards",
        "every discarded tile leaves the game",
        replace("_discard_tile", "draft.rules.tiles[action.tile].starter is None", "False"),
    ),
    misreading(
        "bit.end.lightning",
        "a turn is played on the last space",
        replace(
            "next_turn",
            "draft.turns_left == 0",
            "draft.turn > len(draft.rules.schedule(len(draft.players)))",
        ),
        replace("start_turn", "draft.rules.schedule(len(draft.players))", "(*OLD, ())"),
        traps=["no-turn-at-ten-oh-four"],
    ),
    misreading(
        "bit.end.no-early-win",
        "meeting both goals wins at the end of any turn",
        replace(
            "next_turn", "draft.turns_left == 0", "OLD or (draft.in_love and draft.delorean_ready)"
        ),
        traps=["no-early-win"],
    ),
    misreading(
        "bit.end.lose",
        "any love above zero wins",
        replace("_strike_lightning", "draft.in_love", "draft.love > 0"),
        traps=["positive-love-is-not-enough"],
    ),
]
