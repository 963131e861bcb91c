import pytest

from bttf_rules import dice_through_time as dtt
from tests.dice_through_time.laws.staging import file, variants
from tests.laws.scenes import scenes


def with_rules_that_do(*effects):
    """Scenes where each effect is on offer, and where triggers force them, possible or not."""
    rules = {f"offer-{n}": {"offer": "own-turn", "do": one} for n, one in enumerate(effects)}
    rules |= {moment: {"on": moment, "do": list(effects)} for moment in ("round-start", "turn-end")}
    rules_file = file(rule=rules)
    return (
        scenes(dtt, rules_file=rules_file, steps=10, prefer={"use-rule": 80, "end-turn": 40}),
        variants(steps=10, prefer={"use-rule": 80}),
    )


@pytest.mark.clause("dtt.effect.events", "dtt.effect.discard-event", "dtt.effect.shift-biff")
def test_effects_on_events_and_biff(prove):
    shifts = {"shift-biff": 2}, {"shift-biff": -3, "year": 1955}
    prove(*with_rules_that_do({"discard-event": 2}, {"events": 2}, *shifts))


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
        )
    )


@pytest.mark.clause(
    "dtt.effect.spend", "dtt.effect.turn-die", "dtt.effect.reroll", "dtt.effect.recall"
)
def test_effects_on_dice(prove):
    prove(
        *with_rules_that_do({"turn-die": "fist"}, {"spend": 2}, {"reroll": True}, {"recall": True})
    )
