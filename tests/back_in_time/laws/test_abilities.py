import pytest

from bttf_rules import back_in_time as bit
from tests.back_in_time.laws.staging import file, variants
from tests.laws.scenes import scenes
from tests.laws.writing import limit, offer


def trouble(**ability):
    card = {"level": 1, "location": "town-square", "cost": ["love"], "reward": [{"tiles": 1}]}
    return {"trouble": {"mischief": card | ability}}


def in_trouble(luck, rules, position):
    return {"trouble": "mischief", "discards": {}}


def with_the_remote(luck, rules, position):
    items = {who: [] for who in position["items"]} | {position["active"]: ["remote-control"]}
    return {"items": items, "exhausted": []}


TRIGGERS = file(
    rule={
        "flirt": offer({"love": 1}, {"love": -2}),
        "echo": {"on": "love-rises", "do": [{"love": 1}]},
        "once": {"on": "love-rises", "do": [{"photo": 1}], "limit": limit(1, "turn")},
        "fussy": {
            "on": "love-falls",
            "if": {"biff": "standing", "players": {"at-least": 3}},
            "do": [{"delorean": 1}],
        },
        "picky": {
            "on": "love-falls",
            "if": {
                "any": [{"biff": "down"}, {"together": False}],
                "all": [{"photo": {"at-least": 2}}, {"turns-left": {"at-least": 1}}],
                "not": {"helpers": 3},
                "more": {"tiles": "items"},
            },
            "do": [{"photo": 1}],
        },
        "shove": offer({"knock-down": 0}) | {"if": {"biff-within": 2}},
    }
)

EVERY_PRICE = [
    *({"stand-up": True}, {"part": "any"}, {"part": "hook"}, {"item": "backpack"}),
    *({"place": "george", "at": "you"}, {"pull": "biff", "up-to": 1}, {"exhaust": 5}),
    *({"refresh": 2}, {"remove": "trouble"}, {"attempt": "fight-biff"}),
]
OFFERS = file(
    rule={
        "choice": offer({"either": EVERY_PRICE}),
        "gamble": offer({"either": [{"love": 1}, {"manual": "Sing."}]}),
        "nerve": offer({"reroll-biffs": True}) | {"offer": "mid-roll"},
        "luck": {
            "on": "first-roll",
            "do": [{"either": [{"stand-up": True}, {"remove": "trouble"}]}],
        },
        "call": offer({"pull": "partner", "up-to": 1}) | {"with": {"player": "any"}},
        "swap": offer({"trade": "items"}) | {"with": {"player": "same-location"}},
        "wave": {"on": "first-roll", "with": {"player": "adjacent"}, "do": [{"trade": "tiles"}]},
    },
    **trouble(**offer({"exhaust": 1})),
)

RESTRICTIONS = file(
    rule={
        "curfew": {"ban": "walk", "if": {"together": True}},
        "stroll": {"action": "walk", "limit": limit(1, "turn")},
        "solo": {"ban": ["assist", "enter-square"], "if": {"biff": "down"}},
        "steady": {"action": ["reroll", "modify"], "limit": limit(1, "attempt")},
        "favor": offer({"love": 1}, limit=limit(1, "player")),
    }
)

NUMBERS = file(
    rule={
        "one": {"adjust": {"tile-limit": 1, "dice-per-color": -2}},
        "nimble": {"if": {"biff": "down"}, "adjust": {"move-bonus": 1}},
        "two": {"adjust": {"tile-limit": -2}},
    }
)

CARDS = file(
    rule={
        "grounded": {"ban": "use-item", "if": {"biff": "down"}},
        "beckon": offer({"place": "you", "at": "town-square"}, {"place": "biff", "at": "you"}),
    }
)


@pytest.mark.clause("bit.rule.trigger", "bit.rule.condition", "bit.rule.actions")
def test_triggers_fire_when_they_are_due(prove):
    prove(
        scenes(bit, rules_file=TRIGGERS, prefer={"use-rule": 200}, steps=5),
        variants(),
    )


@pytest.mark.clause(
    "bit.rule.offer",
    "bit.rule.partner",
    "bit.rule.futile",
    "bit.effect.either",
    "bit.effect.manual",
)
def test_offers_and_choices_must_be_possible(prove):
    prove(
        scenes(bit, rules_file=OFFERS, tweak=in_trouble, prefer={"use-rule": 60}, steps=15),
        variants(),
    )


@pytest.mark.clause("bit.rule.ban", "bit.rule.limit", "bit.rule.sequence")
def test_bans_and_limits_hold(prove):
    once = file(rule={"wish": offer({"love": 1}, limit=limit(1, "game"))})
    prove(
        scenes(bit, rules_file=CARDS, tweak=with_the_remote, steps=0),
        scenes(bit, rules_file=once, prefer={"use-rule": 200}, steps=1),
        scenes(bit, rules_file=RESTRICTIONS, prefer={"move": 40, "end-turn": 20}, steps=10),
        scenes(bit, rules_file=TRIGGERS, prefer={"use-rule": 200}, steps=2),
        variants(steps=12),
    )


@pytest.mark.clause("bit.rule.in-force", "bit.game.card-beats-rule")
def test_cards_in_force_change_the_rules(prove):
    prove(
        scenes(bit, rules_file=NUMBERS, steps=2),
        scenes(bit, rules_file=CARDS, tweak=with_the_remote, prefer={"use-item": 99}, steps=3),
        variants(),
    )
