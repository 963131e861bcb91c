"""A mistake in a rule's triggers, conditions, effects or decisions names its place and its cure."""

import tomllib

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt

ON, OFFER, BAN = 'on = "turn-end"; ', 'offer = "own-turn"; ', 'ban = "walk"; '
BEFORE, ONCE = 'before = "love-falls"; ', 'limit = { times = 1, per = "turn" }'
BOTH = [
    (ON + "do.cancel = true", ".do[1]", "`before`"),
    (ON + 'do.may.count = "x"; do.may.by = 2; do.may.to = 1', ".do[1].may[1]", "`by` or `to`"),
    (ON + "do.may.wim = true", ".do[1].may[1]", "'win'"),
    (ON + "do.may = []", ".do[1].may", "1 to 20"),
    (ON + "do.win = false", ".do[1]", "`true`"),
    (ON + "do.if.players = 2", ".do[1]", "`then`"),
    (ON + "do = { if.players = 2, else.win = true }", ".do[1].else", "otherwise"),
    (ON + 'do = { for-each = "playrs", do.win = true }', ".do[1].for-each", "'players'"),
    (ON + 'do = { each = "playr", do.win = true }', ".do[1].each", "'player'"),
    (ON + 'do.count = "players"', ".do[1].count", "choose another"),
    (ON + 'each = "players"; do.win = true', ".each", "'player'"),
    (ON + 'each = "player"; with.player = "any"; do.win = true', "", "`each` and `with`"),
    (ON + 'must = "walk"; do.win = true; ' + ONCE, "", "two rules"),
    (OFFER + 'do = { for-each = "amount", do.win = true }', "", "`on` or `before`"),
    (OFFER + 'with.player = "any"; do = { trade = "items", only = "gift" }', ".do[1].only", "give"),
    (OFFER + 'with = { player = "any", also = "x" }; do.win = true', ".with.also", "same-location"),
    (BAN + 'each = "player"', "", "`do`"),
    (BAN + "if.amount = 1", "", "`on` or `before`"),
    (BAN + "if.any = []", ".if.any", "1 to 20"),
    (BAN + "if.any = 2", ".if.any[1]", "a table"),
    (BAN + "if.not = [{ players = 2 }]", ".if.not", "a table"),
    (BAN + 'if.all = [{ not.at = "clocktower" }]', ".if.all[1].not.at", "'clock-tower'"),
    (BAN + "if.counter.x = 1", ".if.counter", "declares"),
    (BAN + 'if.more.items = "playrs"', ".if.more", "'players'"),
    ('must = "wlak"', ".must", "'walk'"),
    ('decide.outcom = "win"', ".decide.outcom", "'outcome'"),
    ('decide.outcome = "won"', ".decide.outcome", "'win'"),
    ('decide.next-player = "any"', ".decide.next-player", "any-order"),
    ("counter.x = { start = 5, at-most = 2 }", ".counter.x", "`at-most`"),
    ('counter.players = "turn"', ".counter.players", "choose another"),
    ("score.playrs = 1", ".score", "'players'"),
    ("score.players = 1.5", ".score.players", "whole number"),
    ("python-version = 1", "", "`load_rules`"),
]
BACK_IN_TIME = [
    ('before = "love-fall"; do.cancel = true', ".before", "'love-falls'"),
    ('before = "love-falls"', "", "`do`"),
    (BEFORE + ON + "do.love = 1", "", "two rules"),
    (BEFORE + "do.cap = -1", ".do[1].cap", "0 to 100"),
    (BEFORE + 'do = { cap = 1, per = "round" }', ".do[1].per", "attempt, turn"),
    (BEFORE + 'if.cause = "bif"; do.cap = 1', ".if.cause", "'biff'"),
    ('on = "die-rolled"; if.face = "wilde"; do.love = 1', ".if.face", "'wild'"),
    ('on = "attempt"; do.add-symbol = "speeed"', ".do[1].add-symbol", "'speed'"),
    ('on = "attempt"; do.add-die = "wild"', ".do[1].add-die", "courage"),
    ('on = "attempt"; do.convert.wild = "wild"', ".do[1]", "convert.wild ="),
    (ON + 'do = { refresh = 1, among = "love-pear" }', ".do[1].among", "'love-pair'"),
    (BAN + 'if.located.gorge = "biff"', ".if.located", "'george'"),
    (BAN + 'if.located.george = "moon"', ".if.located.george", "clock-tower"),
    (BAN + "if.showing.wilde = 1", ".if.showing.wilde", "'wild'"),
    (BAN + 'if.target = "hok"', ".if.target", "'hook'"),
    ('decide.biff-target = "nearest-playr"', ".decide.biff-target", "'nearest-player'"),
    ('decide.biff-symbol = "nothin"', ".decide.biff-symbol", "'nothing'"),
    ("decide.draw.tiles = 2", ".decide.draw", "'tile-stack'"),
    ("decide.draw.tile-stack.cards = 0", ".decide.draw.tile-stack.cards", "1 to 10"),
    ("decide.cost.attempt = {}", ".decide.cost.attempt", "`more`"),
    ('decide.cost.move = "any"', ".decide.cost", "influence-love"),
    ('decide.cost.attempt.add = "wild"', ".decide.cost.attempt", "any"),
    ('decide.wild = ["wild"]', ".decide.wild[1]", "courage"),
    ('decide.locks = ["bif"]', ".decide.locks[1]", "'biff'"),
    ('decide.face-worth.double = "hearts"', ".decide.face-worth.double", "own"),
    ("set.trouble-limit = 0", ".set.trouble-limit", "1 to 20"),
]
DICE_THROUGH_TIME = [
    (BAN + 'cost = "doc"', "", "`offer`"),
    (OFFER + 'cost = "dock"; do.outatime = -1', ".cost", "'doc'"),
    (OFFER + 'do.free = "clear"', ".do[1].free", "walk, drive"),
    (OFFER + 'do = { spend = 1, face = "any" }', ".do[1].face", "arrow"),
    (OFFER + 'do = { shift-biff = 1, toward = "events" }', ".do[1].toward", "'event'"),
    (OFFER + 'do = { paradox = -1, where = "later-year" }', ".do[1].where", "'later-years'"),
    ('must = "fusion"', ".must", "`ban`"),
    ('decide.wild.ripple = "doc"', ".decide.wild", "clear"),
    ('decide.cost.end-turn = "any"', ".decide.cost", "return-item"),
    ("decide.ripple-reach.columns = -1", ".decide.ripple-reach.columns", "0 to 9"),
    ('decide.biff-target = "george"', ".decide.biff-target", "ripple-reach"),
    ('counter.x = "attempt"', ".counter.x.per", "round"),
    ('set.one-by-one = "yes"', ".set.one-by-one", "true or false"),
    ('if.color = "green"; adjust.dice = 1', ".if.color", "brown"),
]


def mistake(game, table, keys):
    """The one problem with an entry whose lines are these, between semicolons."""
    entry = tomllib.loads(keys.replace("; ", "\n"))
    with pytest.raises(bttf.RulesError) as raised:
        bttf.load_rules({game.STANDARD.game: {table: {"ours": entry}}}, base=game.STANDARD)
    [problem] = raised.value.problems
    return str(problem)


@pytest.mark.parametrize(
    ("game", "keys", "place", "cure"),
    [(bit, *row) for row in BOTH + BACK_IN_TIME]
    + [(dtt, *row) for row in BOTH + DICE_THROUGH_TIME],
    ids=lambda value: value.STANDARD.game if value in (bit, dtt) else None,
)
def test_a_mistaken_house_rule(game, keys, place, cure):
    _, found, message = mistake(game, "rule", keys).partition(f"rule.ours{place}: ")
    assert found
    assert cure in message


@pytest.mark.parametrize(
    ("game", "table", "keys", "place", "cure"),
    [
        (bit, "item", 'modifier = "convert"', "", "`convert`"),
        (bit, "tile", 'move = 3; convert.wild = "love"', "", 'modifier = "convert"'),
        (bit, "movement", "do.cancel = true", ".do[1]", "`before`"),
        (
            bit,
            "opportunity",
            'location = "lous-cafe"; cost = "love"; reward.love = 1; requires = "dock"',
            ".requires",
            "'doc'",
        ),
        (dtt, "special", "delay = 1; do.outatime = 1", "", "something that lasts"),
        (dtt, "special", "delay = -1; adjust.dice = -1", ".delay", "0 to 100"),
    ],
)
def test_a_mistaken_card(game, table, keys, place, cure):
    _, found, message = mistake(game, table, keys).partition(f"{table}.ours{place}: ")
    assert found
    assert cure in message
