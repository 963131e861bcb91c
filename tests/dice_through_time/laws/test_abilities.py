import pytest

from bttf_rules import dice_through_time as dtt
from tests.dice_through_time.laws.staging import file, variants
from tests.laws.scenes import scenes
from tests.laws.writing import limit, offer


def under_a_special(luck, rules, position):
    return {"specials": ["bargain"], "discards": []}


def with_only_tokens(luck, rules, position):
    dice = position["dice"] | {position["active"]: []}
    return {"phase": "turn", "dice": dice, "einstein": ["flux", "flux", "arrow"]}


TRIGGERS = file(
    rule={
        "wobble": offer({"outatime": -1}, {"outatime": 1}),
        "echo": {"on": "outatime-rewinds", "do": [{"outatime": -1}]},
        "once": {"on": "outatime-rewinds", "do": [{"shift-biff": 1}], "limit": limit(1, "turn")},
        "fussy": {
            "on": "outatime-advances",
            "if": {"biff-here": False, "players": {"at-least": 3}},
            "do": [{"shift-biff": -1}],
        },
        "picky": {
            "on": "outatime-advances",
            "if": {
                "any": [{"round": 1}, {"items": {"at-most": 1}}],
                "all": [{"players": {"at-least": 2}}],
                "not": {"biff-here": True},
                "more": {"year": "players"},
            },
            "do": [{"shift-biff": 1}],
        },
        "shove": offer({"shift-biff": 1}) | {"if": {"year": {"at-most": 1955}}},
    }
)

EVERY_PRICE = [
    *({"discard-event": 2}, {"paradox": 1, "where": "covered"}, {"paradox": -2}, {"item": 1}),
    *({"einstein": -2}, {"place": "biff"}, {"place": "you", "year": 1955}, {"spend": 3}),
    *({"turn-die": "flux"}, {"recall": True}),
]
MORE_PRICES = [
    *({"spend": 1, "face": "doc"}, {"free": "move-biff"}, {"add-die": "doc"}),
    *({"remove-biff": True}, {"paradox": -1, "where": "later-years"}),
]
OFFERS = file(
    rule={
        "choice": offer({"either": EVERY_PRICE}),
        "other": offer({"either": MORE_PRICES}),
        "gift": offer({"trade": "items", "only": "give"}) | {"with": {"player": "later-year"}},
        "gamble": offer({"either": [{"shift-biff": 1}, {"manual": "Sing."}]}),
        "nerve": offer({"reroll": True}, {"einstein": -1}),
        "luck": {"on": "turn-end", "do": [{"either": [{"recall": True}, {"einstein": -3}]}]},
        "call": offer({"place": "partner", "year": 1955}) | {"with": {"player": "any"}},
        "swap": offer({"trade": "items"}) | {"with": {"player": "same-column"}},
        "wave": {"on": "turn-end", "with": {"player": "same-year"}, "do": [{"trade": "items"}]},
    },
    special={"bargain": offer({"spend": 1})},
)

RESTRICTIONS = file(
    rule={
        "shy": {"ban": ["meet", "ripple"], "if": {"biff-here": False}},
        "stroll": {"action": ["walk", "drive"], "limit": limit(1, "turn")},
        "thrift": {"action": "einstein", "limit": limit(2, "round")},
        "sparing": {"action": "fusion", "limit": limit(2, "turn"), "if": {"dice": {"at-least": 3}}},
        "tolerant": {"action": "ripple", "limit": limit(3, "turn")},
        "wary": {"action": "rippled-die", "limit": limit(2, "game")},
        "favor": offer({"shift-biff": 1}, limit=limit(1, "player")),
    }
)

PAYMENTS = file(
    rule={
        "scarce": {"ban": "fusion"},
        "thrift": {"action": "einstein", "limit": limit(1, "turn")},
    }
)

NUMBERS = file(
    rule={
        "one": {"adjust": {"item-rewind": 2, "paradoxes-removed": 2}},
        "two": {"adjust": {"item-rewind": -1}},
        "three": {"adjust": {"item-limit": 1}, "if": {"first-player": True}},
    }
)


@pytest.mark.clause(
    "dtt.rule.trigger", "dtt.rule.condition", "dtt.rule.actions", "dtt.rule.in-force"
)
def test_triggers_fire_and_numbers_change(prove):
    prove(
        scenes(dtt, rules_file=TRIGGERS, prefer={"use-rule": 200}, steps=5),
        scenes(dtt, rules_file=NUMBERS, steps=1),
        variants(),
    )


@pytest.mark.clause(
    "dtt.rule.offer",
    "dtt.rule.partner",
    "dtt.rule.futile",
    "dtt.effect.either",
    "dtt.effect.manual",
)
def test_offers_and_choices_must_be_possible(prove):
    prefer = {"use-rule": 150, "end-turn": 30}
    prove(
        scenes(dtt, rules_file=OFFERS, tweak=under_a_special, prefer=prefer, steps=12),
        variants(),
    )


@pytest.mark.clause("dtt.rule.ban", "dtt.rule.limit", "dtt.rule.sequence")
def test_bans_and_limits_hold(prove):
    prove(
        scenes(dtt, rules_file=TRIGGERS, prefer={"use-rule": 200}, steps=2),
        scenes(
            dtt,
            rules_file=RESTRICTIONS,
            prefer={"walk": 80, "use-rule": 40, "end-turn": 30},
            steps=10,
        ),
        scenes(dtt, rules_file=PAYMENTS, tweak=with_only_tokens, steps=3),
        variants(steps=12),
    )
