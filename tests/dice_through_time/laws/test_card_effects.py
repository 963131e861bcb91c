import pytest

from bttf_rules import dice_through_time as dtt
from tests.dice_through_time.laws.staging import (
    ENDING_TURNS,
    USING_RULES,
    at_a_new_round,
    file,
    holding,
    on_the_last_turn,
    variants,
)
from tests.laws.scenes import scenes
from tests.laws.writing import limit, offer


def with_rules_that_do(*effects):
    """Scenes where each effect is on offer, and where triggers force them, possible or not."""
    rules = {f"offer-{n}": {"offer": "own-turn", "do": one} for n, one in enumerate(effects)}
    rules |= {moment: {"on": moment, "do": list(effects)} for moment in ("round-start", "turn-end")}
    rules_file = file(rule=rules)
    return (
        scenes(dtt, rules_file=rules_file, steps=10, prefer={"use-rule": 80, "end-turn": 40}),
        variants(steps=10, prefer={"use-rule": 80}),
    )


LURES = [(3, "delorean"), (1, "event"), (-1, "paradox")]


def between_two_deloreans(effects):
    def tweak(luck, rules, position):
        spaces = dict(zip(position["spaces"], [(1955, 1), (1955, 3)], strict=False))
        return {"phase": "turn", "spaces": spaces, "biffs": [(1955, 2)]}

    rules_file = file(rule={"lure": offer(*effects)})
    return scenes(dtt, rules_file=rules_file, tweak=tweak, prefer=USING_RULES, steps=1)


@pytest.mark.clause("dtt.effect.events", "dtt.effect.discard-event", "dtt.effect.shift-biff")
def test_effects_on_events_and_biff(prove):
    shifts = {"shift-biff": 2}, {"shift-biff": -3, "year": 1955}
    lures = [{"shift-biff": n, "toward": lure} for n, lure in LURES]
    prove(
        *with_rules_that_do({"discard-event": 2}, {"events": 2}, *shifts),
        between_two_deloreans(lures),
    )


LINES = ("your-year", "your-column", "later-years", "earlier-years")
ALONG_LINES = file(rule={line: offer({"paradox": 1, "where": line}) for line in LINES})


@pytest.mark.clause("dtt.effect.paradox", "dtt.effect.einstein", "dtt.effect.item")
def test_effects_on_tokens_and_items(prove):
    prove(
        *with_rules_that_do(
            {"paradox": 1, "where": "here"},
            {"paradox": -2},
            {"paradox": 2, "where": "covered"},
            {"einstein": -2},
            {"einstein": 1},
            {"item": 1},
            {"item": 2},
        ),
        scenes(dtt, rules_file=ALONG_LINES, tweak=holding(), prefer=USING_RULES, steps=5),
    )


@pytest.mark.clause(
    "dtt.effect.spend", "dtt.effect.turn-die", "dtt.effect.reroll", "dtt.effect.recall"
)
def test_effects_on_dice(prove):
    spendings = {"spend": 1, "face": "fist"}, {"spend": 2}
    prove(*with_rules_that_do({"turn-die": "fist"}, *spendings, {"reroll": True}, {"recall": True}))


FREE_MOVES = file(
    rule={
        **{move: offer({"free": move}) for move in ("walk", "drive", "time-travel", "move-biff")},
        "shoo": {"on": "use-rule", "do": {"free": "move-biff"}},
        "shy": {"ban": "meet"},
        "stroll": {"action": "walk", "limit": limit(1, "turn")},
    }
)


@pytest.mark.clause("dtt.effect.free")
def test_a_free_move_keeps_to_bans_and_limits(prove):
    prove(scenes(dtt, rules_file=FREE_MOVES, tweak=holding(), prefer=USING_RULES, steps=6))


MORE_DICE = file(
    rule={
        "plenty": offer(*[{"add-die": "doc"}] * 5),
        "early": {"on": "event-placed", "do": {"add-die": "fist"}},
    }
)
NO_BIFF = file(
    rule={
        "exile": {
            "on": "turn-end",
            "do": [
                *({"remove-biff": True}, {"remove-biff": True}, {"shift-biff": 1}),
                *({"place": "biff", "at": "anywhere"}, {"place": "biff"}),
            ],
        }
    }
)


@pytest.mark.clause("dtt.effect.add-die", "dtt.effect.remove-biff")
def test_dice_are_added_and_biff_is_removed(prove):
    prove(
        scenes(dtt, rules_file=MORE_DICE, prefer=USING_RULES, steps=1),
        scenes(dtt, rules_file=MORE_DICE, tweak=at_a_new_round, steps=1),
        scenes(dtt, rules_file=NO_BIFF, tweak=on_the_last_turn, prefer=ENDING_TURNS, steps=6),
    )
