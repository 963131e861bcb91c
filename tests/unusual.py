"""Rulesets that lean on the rarer words, for the tests of the tools."""

import tomllib
from functools import cache, partial

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt

BACK_IN_TIME = {
    "decisions": """
        rule.a.decide = { biff-target = "nearest-player", locks = ["wild"], wild = ["love"] }
        rule.b.decide.cost = { fight-biff.more = 1, opportunity.add = "any", trouble = "free" }
        rule.c.decide.face-worth.double = ["own", "own", "speed", "biff"]
        rule.d = { if = { love = "heart-zone", delorean = "ready-zone" }, decide.outcome = "win" }
    """,
    "choices": """
        rule.a.decide.next-player = "any-order"
        rule.b.decide.draw = { tile-stack = 2, movement-deck = { cards = 2, discard = true } }
        rule.c = { on = "turn-start", each = "player", do.may = { count = "luck" } }
        rule.d.counter = { luck = { per = "player", at-most = 3 }, fame = "game" }
        rule.e = { offer = "own-turn", do = [{ count = "luck", by = -2 }, { love = 1 }] }
        rule.f = { on = "success", do.count = "fame", score.fame = 2 }
        rule.g = { before = "love-falls", do.may = { cap = 1, per = "turn" } }
    """,
    "pieces": """
        rule.a.set.trouble-limit = 3
        rule.b = { on = "turn-start", do = [{ trouble = 1 }, { trouble = 2 }] }
        rule.c = { on = "turn-end", do.remove = "trouble" }
        rule.d = { must = "attempt", limit = { times = 1, per = "turn" } }
        rule.e = { on = "first-roll", do = [{ add-symbol = "love" }, { add-die = "speed" }] }
        rule.f = { on = "fight-biff", do.convert.speed = "courage" }
        rule.g = { offer = "own-turn", do.steps = 12, limit = { times = 1, per = "turn" } }
        tile.flip = { move = 2, modifier = "convert", convert.biff = "wild", replaces = false }
        [opportunity.duet]
        location = "town-square"
        requires = ["doc"]
        cost = ["love"]
        reward = [{ photo = 1 }]
        replaces = false
    """,
}
DICE_THROUGH_TIME = {
    "decisions": """
        rule.a.decide.cost = { drive.add = "any", move-biff = "free", return-item = "any" }
        rule.b.decide.wild = { clear = ["wrench", "doc"], time-travel = "lightning" }
        rule.c.decide.ripple-reach = { years = { at-least = -1, at-most = 1 }, columns = 1 }
        rule.d = { offer = "own-turn", cost = ["doc", "any"], do.outatime = -1 }
        rule.e = { if.returned = 5, decide.outcome = "win" }
    """,
    "choices": """
        rule.a.decide.next-player = "any-order"
        rule.b.decide.draw = { item-deck-1955 = 2, event-deck = 2, einstein-tokens = 2 }
        rule.c = { on = "turn-start", do.may.reroll = true }
        rule.d = { offer = "own-turn", do.free = "walk", limit = { times = 1, per = "turn" } }
        rule.e = { on = "cleared", do.count = "fame", counter.fame = "player", score.fame = 1 }
        rule.f = { before = "outatime-advances", do.may = { cap = 4, per = "round" } }
    """,
    "pieces": """
        rule.a.set.one-by-one = true
        rule.b = { on = "dice-rolled", each = "player", do.add-die = "doc" }
        rule.c = { if.color = "brown", adjust.dice = 1 }
        rule.d = { on = "move-biff", do.remove-biff = true }
        rule.e = { must = ["ripple"], limit = { times = 1, per = "turn" } }
        special.late = { name = "Late", ban = "drive", delay = 2, rounds = 2, replaces = false }
    """,
}


@cache
def from_toml(game, text):
    return bttf.load_rules({game.STANDARD.game: tomllib.loads(text)}, base=game.STANDARD)


@cache
def python_in_hill_valley():
    rule, do = bit.Rule("code", version=1), bit.effects
    rule.decides(bit.decisions.cost)(lambda state, challenge, target, printed: printed[:2])
    rule.on("turn-start")(lambda state, seen: [do.May((do.Count("turns"), do.Steps(1)))])
    rule.on("turn-end")(lambda state, seen: [do.Either(tuple(map(do.Love, range(-9, 1))))])
    return bttf.load_rules(rule)


@cache
def python_through_time():
    rule, do = dtt.Rule("code", version=1), dtt.effects

    @rule.decides(dtt.decisions.cost)
    def cost(state, action, printed):
        return () if action == dtt.Walk(0) else printed

    extras = (do.AddDie(dtt.Face.FLUX), do.Count("turns"), do.Free(do.FreeAction.DRIVE))
    rule.on("turn-start")(lambda state, seen: [do.May(extras)])
    return bttf.load_rules(rule, base=dtt.STANDARD)


RULES = {
    game: {name: partial(from_toml, game, text) for name, text in texts.items()} | {"python": code}
    for game, texts, code in [
        (bit, BACK_IN_TIME, python_in_hill_valley),
        (dtt, DICE_THROUGH_TIME, python_through_time),
    ]
}
each_ruleset = pytest.mark.parametrize(
    ("game", "name"),
    [pytest.param(g, name, id=f"{g.STANDARD.game}-{name}") for g in RULES for name in RULES[g]],
)


def started(game, rules, **position):
    """A game of three, at the point where a player takes actions."""
    phase = "actions" if game is bit else "turn"
    return game.arrange(game.new_game(3, seed=1, rules=rules), **{"phase": phase} | position)
