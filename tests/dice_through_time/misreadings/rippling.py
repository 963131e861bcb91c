"""Rippled dice."""

from tests.dice_through_time.misreadings.legality import forbid
from tests.misreadings.entries import misreading, other_reading, replace

REACH = "s.year <= now.year"
IS_BORROWED = "type(action) is Pay and any(one.year for one in action.resources)"

MISREADINGS = [
    other_reading(
        "dtt.ripple.own-dice",
        "only one die is rippled in a turn",
        *forbid(
            "dtt.ripple.own-dice", "type(action) is Ripple and any(d.fresh for d in table.ripples)"
        ),
    ),
    misreading(
        "dtt.ripple.reach",
        "a rippled die reaches the past too",
        replace("Ruleset._past_and_present", REACH, "True"),
        traps=["ripples-never-run-backward"],
    ),
    misreading(
        "dtt.ripple.reach",
        "a rippled die does not serve its own year",
        replace("Ruleset._past_and_present", REACH, "s.year < now.year"),
        traps=["ripples-never-run-backward"],
    ),
    misreading(
        "dtt.ripple.later-turn",
        "a die can be spent in the turn it is rippled",
        replace("_leave_die", "True", "False"),
        traps=["a-ripple-waits-a-turn"],
    ),
    misreading(
        "dtt.ripple.later-turn",
        "only the next player can spend a rippled die",
        replace(
            "ripples_in_reach",
            "not die.fresh",
            "OLD and table.active == (die.owner + 1) % len(table.players)",
        ),
    ),
    other_reading(
        "dtt.ripple.any-use",
        "rippled dice pay only for icons on Events",
        *forbid("dtt.ripple.any-use", f"{IS_BORROWED} and type(table.pending.action) is not Clear"),
    ),
    other_reading(
        "dtt.ripple.stays-spent",
        "the owner may use a spent die again at once",
        replace(
            "_take",
            "draft.ripples = without(draft.ripples, _nearest(draft, resource))",
            "die = _nearest(draft, resource)\nOLD\nhand = draft.players[die.owner].dice\n"
            "draft.set_dice(die.owner, tuple(sorted((*hand, die.face))))",
        ),
        traps=["a-spent-ripple-comes-home-spent"],
    ),
]
