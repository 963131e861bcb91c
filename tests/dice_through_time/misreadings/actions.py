"""Moving, meeting, Biff, Lightning and Doc Brown."""

from tests.dice_through_time.misreadings.legality import forbid, permit
from tests.misreadings.entries import misreading, other_reading, prepend, replace

IS_MOVE = "type(action) in (Walk, Drive, TimeTravel)"
IN_COMPANY = "[one.space for one in draft.players].count(draft.player.space) > 1"
PENALTY = "move_marker(draft, draft.settings.encounter_penalty, 'dtt.encounter.penalty')"


def chasing(biff, spaces):
    """One step toward a DeLorean of his year, or else along his row."""
    goal = next((space.column for space in spaces if space.year == biff.year), 0)
    return biff._replace(column=biff.column + (goal > biff.column) - (goal < biff.column))


MISREADINGS = [
    other_reading(
        "dtt.action.edges",
        "the two ends of a row are neighbors",
        replace("_walks", "column - 1", "OLD % table.rules.columns"),
        replace("_walks", "column + 1", "OLD % table.rules.columns"),
        replace(
            "_walk_refusal",
            "abs(action.column - table.player.space.column) != 1",
            "abs(action.column - table.player.space.column) not in (1, table.rules.columns - 1)",
        ),
    ),
    other_reading(
        "dtt.action.jump",
        "an Arrow drives through every location on the way",
        prepend(
            "drive",
            "year, start = draft.player.space\n"
            "for column in range(min(start, action.column) + 1, max(start, action.column)):\n"
            "    _arrive(draft, draft.active, Space(year, column), 'dtt.action.drive')",
        ),
        traps=["stepping-past-is-a-meeting"],
    ),
    misreading(
        "dtt.biff.move",
        "Biff is sent only next door",
        *forbid(
            "dtt.biff.move",
            "type(action) is MoveBiff and abs(action.column - table.player.space.column) > 1",
        ),
    ),
    other_reading(
        "dtt.biff.fist-only",
        "any die moves Biff",
        replace("costing.cost", "icon", "ANY_FACE if OLD == 'fist' else OLD"),
        replace("costing.begin", "icon", "ANY_FACE if OLD == 'fist' else OLD"),
        traps=["only-a-fist-moves-biff"],
    ),
    other_reading(
        "dtt.biff.harmless",
        "Biff stops DeLoreans from entering",
        *forbid("dtt.biff.harmless", f"{IS_MOVE} and _destination(table, action) in table.biffs"),
        traps=["biff-only-gets-in-the-way"],
    ),
    other_reading(
        "dtt.biff.harmless",
        "Biff stops dice from being rippled",
        *forbid(
            "dtt.biff.harmless", "type(action) is Ripple and table.player.space in table.biffs"
        ),
        traps=["biff-only-gets-in-the-way"],
    ),
    misreading(
        "dtt.biff.harmless",
        "Biff gives chase after each turn, as he does in the other game",
        prepend(
            "finish_turn",
            "spaces = [player.space for player in draft.players]\n"
            "draft.biffs = tuple(chasing(biff, spaces) for biff in draft.biffs)",
            chasing=chasing,
        ),
    ),
    other_reading(
        "dtt.action.reroll-own",
        "a teammate's unspent die may be rerolled",
        *permit(
            "[Reroll([face]) for face in table.players[table.active - 1].dice"
            " if table.pending is None and 'lightning' in table._purse.buys"
            " and face not in table.player.dice]",
            "return open_payment(draft, action, ('lightning',))",
        ),
        prepend(
            "reroll",
            "if action.faces[0] not in draft.player.dice:\n"
            "    seat = (draft.active - 1) % len(draft.players)\n"
            "    draft.set_dice(seat, without(draft.players[seat].dice, action.faces[0]))\n"
            "    return (RollDie(seat),)",
        ),
    ),
    other_reading(
        "dtt.paradox.remove-last",
        "Doc Brown needs two tokens to remove",
        prepend("_due", "return table.settings.paradoxes_removed"),
    ),
    other_reading(
        "dtt.paradox.remove-last",
        "Doc Brown may remove one token of several",
        *permit(
            "[RemoveParadoxes([space]) for space in table.paradoxes if table.pending is None"
            " and 'doc' in table._purse.buys and not restriction(table, ('remove-paradoxes',))]"
        ),
    ),
    misreading(
        "dtt.encounter.penalty",
        "DeLoreans meet in one column, whatever the year",
        replace(
            "_arrive",
            "[player.space for player in draft.players].count(to)",
            "sum(p.space.column == to.column for n, p in enumerate(draft.players) if n != seat)",
        ),
        traps=["another-year-is-no-meeting"],
    ),
    misreading(
        "dtt.encounter.penalty",
        "a meeting makes a Paradox token instead",
        replace(
            "_arrive",
            "settings = draft._settings_for(seat)",
            "if _has_room(draft, to): _add(draft, to, clause)\nreturn (_ENCOUNTER,)\nOLD",
        ),
        traps=["a-meeting-makes-no-token"],
    ),
    misreading(
        "dtt.encounter.staying",
        "DeLoreans that stay together are penalized each round",
        prepend(
            "start_round",
            f"if len({{p.space for p in draft.players}}) < len(draft.players): {PENALTY}",
        ),
        traps=["staying-together-is-free"],
    ),
    other_reading(
        "dtt.encounter.every-arrival",
        "only the place where a turn ends counts",
        replace("_arrive", "not met", "True"),
        prepend("_end_turn", f"if {IN_COMPANY}: {PENALTY}"),
        traps=["stepping-past-is-a-meeting"],
    ),
    other_reading(
        "dtt.encounter.several",
        "the penalty applies for each DeLorean met",
        replace("_arrive", "settings.penalty_per_delorean", "True"),
    ),
    other_reading(
        "dtt.encounter.fatal",
        "a move that would lose the game is refused",
        *forbid(
            "dtt.encounter.fatal",
            f"{IS_MOVE} and _meeting(table, action)"
            " and table.outatime + table.settings.encounter_penalty >= table.settings.game_over",
        ),
    ),
]
