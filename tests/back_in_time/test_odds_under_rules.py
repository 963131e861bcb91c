"""Exact odds under house rules: by hand, by brute force, and by playing the engine out."""

import random
from fractions import Fraction
from itertools import combinations, permutations, product

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from tests.cli.running import run
from tests.shorthand import play

KINDS = ("courage", "speed", "love", "knowledge")
SYMBOLS = (*KINDS, "wild", "biff")
FACES = {"single": 1 / 6, "double": 1 / 6, "wild": 2 / 6, "biff": 2 / 6}
PRINTED = {"single": ["own"], "double": ["own", "own"], "wild": ["wild"], "biff": ["biff"]}
TWO_BIFFS, ONE_BIFF = {"biff-dice": {"at-least": 2}}, {"biff-dice": {"at-least": 1}}
SUCCESS = 1e6
"""What a success is worth in Biffs, so that one number ranks both."""


def house(*rules, python=(), **tables):
    named = {f"house-{n}": rule for n, rule in enumerate(rules)}
    return bttf.load_rules({"back-in-time": {"rule": named, **tables}}, *python)


def deciding(decision, function):
    rule = bit.Rule("coded", version=1)
    rule.decides(decision)(function)
    return rule


def worth(found):
    return pytest.approx(float(found.success * int(SUCCESS) - found.biffs), abs=1e-4, rel=0)


def settled(ends, moves):
    """Value iteration. Each move is a list of positions with their chances."""
    values = {at: ends.get(at, -100) for at in moves}
    for _ in range(5000):
        before = dict(values)
        for at in reversed(moves):
            means = (sum(values[to] * chance for to, chance in move) for move in moves[at])
            values[at] = max([values[at], *means])
        if all(values[at] - before[at] < 1e-8 for at in values):
            return values
    raise AssertionError("the values did not settle")


@pytest.mark.parametrize(
    ("decide", "dice", "need", "success", "biffs"),
    [
        ({"wild": []}, ["love"], ["love"], "1/2", "1/2"),
        ({"wild": ["speed"]}, ["love"], ["speed"], "1/2", "1/2"),
        ({"wild": []}, ["speed"], ["any"], "1/2", "1/2"),
        ({}, ["speed"], ["any", "any"], "1/3", "2/3"),
        ({}, ["speed"], [], 1, "1/3"),
        ({"locks": []}, ["love", "speed"], ["love", "love", "speed"], 1, 0),
        ({"locks": []}, ["love"], ["love"] * 3, 0, 0),
        ({"locks": []}, ["love", "love"], ["love"], 1, 0),
        ({"locks": ["biff", "single"]}, ["love"], ["love"] * 2, "1/4", "1/2"),
        ({"face-worth": {"single": ["own", "own"]}}, ["love"], ["love"] * 2, "1/2", "1/2"),
        ({"face-worth": {"biff": ["biff", "biff"]}}, ["love"], ["love"], "2/3", "2/3"),
        ({"face-worth": {"biff": ["biff", "wild"]}}, ["love"], ["love"], 1, "1/3"),
        ({"cost": {"attempt": {"more": 1}}}, ["love"], ["love"], "2/3", "1/3"),
    ],
)
def test_a_bare_pool_follows_the_rules(decide, dice, need, success, biffs):
    found = bit.odds(dice=dice, need=need, rules=house(*[{"decide": decide}] * bool(decide)))
    assert (found.success, found.biffs) == (Fraction(success), Fraction(biffs))


@pytest.mark.parametrize(
    ("when", "need", "success"),
    [
        ({"challenge": "influence-love"}, ["love"], 0),
        ({"challenge": "influence-love"}, ["speed"], Fraction(1, 2)),
        ({"challenge": "prepare-delorean"}, ["knowledge"], 0),
        ({"target": "hook"}, ["knowledge"], 0),
        ({"turn": 1}, ["speed"], 0),
        ({"turn": 2}, ["speed"], Fraction(1, 2)),
    ],
)
def test_a_bare_pool_is_taken_for_the_challenge_that_fits(when, need, success):
    parts = {"hook": {"location": "town-square", "cost": 1}}
    rules = house({"if": when, "decide": {"wild": []}}, part=parts)
    assert bit.odds(dice=["courage"], need=need, rules=rules).success == success


def test_a_bare_pool_heeds_bans_and_limits():
    pool = {"dice": ["speed"], "need": ["love"], "reroll_alls": 1}
    assert bit.odds(**pool, rules=house({"ban": "reroll-all"})).success == Fraction(1, 2)
    assert bit.odds(**pool, rules=house({"ban": "reroll"})).success == Fraction(4, 9)


def by_brute_force(dice, need, reroll_alls, decided):
    """Every position and every choice of dice. `decided` gives the answers for some faces."""

    def end(faces):
        worths, wild = PRINTED | decided(faces)["face-worth"], decided(faces)["wild"]
        shown = [
            k if s == "own" else s for k, f in zip(dice, faces, strict=True) for s in worths[f]
        ]
        pays = {kind: {kind, "any"} for kind in KINDS}
        pays |= {"wild": {*wild, "any"} if wild else (), "biff": ()}
        orders = permutations(shown, len(need))
        is_met = any(all(n in pays[s] for n, s in zip(need, o, strict=True)) for o in orders)
        return SUCCESS * is_met - shown.count("biff")

    def thrown(faces, some, left):
        ways = [FACES.items() if n in some else [(face, 1)] for n, face in enumerate(faces)]
        found = []
        for way in product(*ways):
            chance = 1
            for _, one in way:
                chance *= one
            found.append(((tuple(face for face, _ in way), left), chance))
        return found

    every = range(len(dice))
    sets = [some for n in every for some in combinations(every, n + 1)]
    ends, moves = {}, {"start": [thrown(dice, every, reroll_alls)]}
    for faces, left in product(product(FACES, repeat=len(dice)), range(reroll_alls + 1)):
        ends[faces, left], moves[faces, left] = end(faces), []
        for some in sets:
            if all(faces[n] not in decided(faces)["locks"] for n in some):
                moves[faces, left].append(thrown(faces, some, left))
            if left and all(faces[n] == "biff" for n in some):
                moves[faces, left].append(thrown(faces, some, left - 1))
    return settled(ends, moves)["start"]


def some_answers(rng):
    changed = rng.sample([*FACES], rng.randint(1, 2))
    return {
        "face-worth": {f: rng.choices(["own", *SYMBOLS], k=rng.randint(0, 2)) for f in changed},
        "wild": rng.sample(KINDS, rng.choice([0, 2, 4])),
        "locks": rng.choice([["biff"], rng.sample([*FACES], rng.randint(0, 2))]),
    }


@pytest.mark.parametrize("seed", range(60))
def test_a_bare_pool_agrees_with_brute_force(seed):
    rng = random.Random(seed)
    dice = rng.sample(KINDS * 2, 3 if seed % 5 == 0 else 2)
    need, reroll_alls = rng.choices([*dice, "any", "love"], k=rng.randint(1, 3)), rng.randint(0, 2)
    usual = late = some_answers(rng)
    rules = [{"decide": usual}, {"set": {"second-reroll-all": True}}]
    if seed % 3 == 0:
        late = some_answers(rng)
        rules.append({"if": ONE_BIFF, "decide": late})
        late = late | {"face-worth": usual["face-worth"] | late["face-worth"]}
    found = bit.odds(dice=dice, need=need, reroll_alls=reroll_alls, rules=house(*rules))
    expected = by_brute_force(dice, need, reroll_alls, lambda f: late if "biff" in f else usual)
    assert expected == worth(found)


def attempt(*rules, cards=(), python=(), faces=()):
    """Marty trying for three Knowledge with a Knowledge die and a Love die, and Doc to help."""
    tiles = {f"card-{n}": {"move": 1, **card} for n, card in enumerate(cards)}
    hook = {"hook": {"location": "town-square", "cost": 3}}
    under = house(*rules, python=python, part=hook, tile=tiles)
    state = bit.new_game(["marty", "doc"], seed=None, rules=under)
    hands = {"marty": ["marty-knowledge", "marty-love"], "doc": [*tiles]}
    state = bit.arrange(state, phase="actions", tiles=hands)
    opening = "attempt prepare-delorean on hook rolling knowledge from marty-knowledge"
    state = play(state, opening, "add-dice love from marty-love", "roll")
    return play(state, *(f"rolled {face}" for face in faces))


def converting(symbol, into):
    return {"modifier": "convert", "convert": {symbol: into}}


def to_wild(symbol, modifier="to-wild"):
    return {"modifier": modifier, "symbol": symbol}


def costing(*needs):
    return {"decide": {"cost": {"attempt": {"needs": list(needs)}}}}


DOUBLE, REROLL_ALL = {"modifier": "double-wild"}, {"modifier": "reroll-all"}
ONCE = {"times": 1, "per": "attempt"}


def key(state):
    """A position, less its count of the dice rolled, and of uses beyond any limit here."""
    return state.attempt, state.players, state.pending, state._tasks, state._uses[:2]


def result(state):
    events = bttf.step(state, "resolve")[1]
    (resolved,) = [one for one in events if isinstance(one, bit.events.AttemptResolved)]
    return SUCCESS * resolved.success - state.attempt.biffs


def played_out(start, actions=bttf.legal_actions):
    """The worth of the best play among `actions`, by the engine's public calls."""
    ends, moves, waiting = {}, {}, [start]
    while waiting:
        if (at := key(state := waiting.pop())) in moves:
            continue
        if chances := bttf.chances(state):
            ways = [chances]
        else:
            ways = [[(one, 1)] for one in actions(state) if one != bit.Resolve()]
            if bit.Resolve() in actions(state):
                ends[at] = result(state)
        moves[at] = [[(bttf.apply(state, one), float(p)) for one, p in way] for way in ways]
        waiting += [after for way in moves[at] for after, _ in way]
    numbers = {at: n for n, at in enumerate(moves)}
    return settled(
        {numbers[at]: end for at, end in ends.items()},
        {
            numbers[at]: [[(numbers[key(after)], p) for after, p in way] for way in ways]
            for at, ways in moves.items()
        },
    )[0]


def pairs_are_wild(state, die, so_far):
    faces = [one.face for one in state.attempt.dice]
    return ("wild", "wild") if faces[0] == faces[1] else so_far


ATTEMPTS = {
    "any": ([costing("any", "any", "love")], [to_wild("knowledge")], None),
    "free": ([costing("free")], [REROLL_ALL], None),
    "wild is worse": (
        [{"decide": {"wild": "speed"}}, costing("love", "speed")],
        [to_wild("love", "all-to-wild"), to_wild("knowledge", "all-to-wild")],
        None,
    ),
    "sure gain": ([], [to_wild("love", "all-to-wild"), DOUBLE], None),
    "convert": ([], [converting("love", "knowledge"), converting("knowledge", "speed")], None),
    "chain": ([], [converting("speed", "knowledge"), converting("biff", "speed")], None),
    "double, then convert": (
        [{"decide": {"wild": []}}],
        [DOUBLE, converting("wild", "knowledge")],
        None,
    ),
    "bonus": (
        [{"on": "attempt", "do": [{"add-symbol": "love"}, {"add-symbol": "biff"}]}],
        [converting("love", "wild")],
        None,
    ),
    "converted": (
        [{"on": "attempt", "do": [{"convert": {"wild": "love"}}]}],
        [to_wild("love"), DOUBLE],
        None,
    ),
    "one modifier": (
        [{"action": "modify", "limit": ONCE}],
        [DOUBLE, to_wild("love"), REROLL_ALL],
        None,
    ),
    "shared limit": (
        [{"action": ["reroll", "modify"], "limit": ONCE | {"times": 2}}],
        [DOUBLE, REROLL_ALL],
        None,
    ),
    "a good Biff": (
        [{"decide": {"face-worth": {"biff": ["own", "own", "biff"]}}}],
        [REROLL_ALL],
        None,
    ),
    "dearer with a Biff": ([{"if": ONE_BIFF} | costing("any")], [DOUBLE], None),
    "ban with a Biff": ([{"if": ONE_BIFF, "ban": "reroll"}], [REROLL_ALL], None),
    "unlocked by two": ([{"if": TWO_BIFFS, "decide": {"locks": []}}], [DOUBLE], None),
    "must reroll": ([{"must": "reroll", "limit": ONCE}], [], None),
    "python worth": (
        [],
        [DOUBLE],
        (bit.decisions.face_worth, lambda s, die, so_far: so_far * (1 + (die.kind == "love"))),
    ),
    "python pairs": ([], [REROLL_ALL], (bit.decisions.face_worth, pairs_are_wild)),
    "python first die": (
        [],
        [],
        (bit.decisions.locks, lambda s, die, _: s.attempt.dice[0] == bit.Die("knowledge", "biff")),
    ),
    "python unlocks a changed die": (
        [],
        [to_wild("love")],
        (bit.decisions.locks, lambda s, die, so_far: not die.converted),
    ),
    "python reads a hand": (
        [],
        [converting("speed", "courage")],
        (bit.decisions.cost, lambda s, c, t, cost: cost if s.players[1].tiles[0].ready else ()),
    ),
    "python reads conversions": (
        [],
        [converting("speed", "courage")],
        (bit.decisions.cost, lambda s, c, t, cost: cost[len(s.attempt.conversions) :]),
    ),
}


@pytest.mark.parametrize("name", ATTEMPTS)
def test_an_attempt_agrees_with_the_engine_played_out(name):
    rules, cards, coded = ATTEMPTS[name]
    state = attempt(*rules, cards=cards, python=[deciding(*coded)] if coded else [])
    assert played_out(state) == worth(bit.odds(state))


@pytest.mark.parametrize(
    "then",
    [
        ["modify 1 with card-0"],
        ["modify 1 with card-0", "modify 1 with card-1"],
        ["modify with card-2"],
        ["modify with card-2", "choose 0"],
    ],
)
def test_the_odds_hold_part_way_through_an_attempt(then):
    state = attempt(cards=[to_wild("love"), DOUBLE, REROLL_ALL], faces=["biff", "single"])
    state = play(state, *then)
    assert played_out(state) == worth(bit.odds(state))


def advised(state):
    reroll = bit.odds(state).reroll
    return [bit.Reroll(reroll) if reroll else bit.Resolve()]


@pytest.mark.parametrize("name", ["any", "convert", "bonus", "converted"])
def test_each_advised_reroll_keeps_the_odds(name):
    rules, cards, _ = ATTEMPTS[name]
    start, advice = attempt(*rules, cards=cards), 0
    for faces in product(FACES, repeat=2):
        found = bit.odds(state := play(start, *(f"rolled {face}" for face in faces)))
        if found.reroll:
            after, advice = bit.odds(bttf.apply(state, bit.Reroll(found.reroll))), advice + 1
            assert (after.success, after.biffs) == (found.success, found.biffs)
    assert advice


@pytest.mark.parametrize("when", [{"turn": 1}, {"biff-dice": {"at-most": 2}}])
@pytest.mark.parametrize("cards", [[], [REROLL_ALL]])
def test_the_advice_reaches_success_when_nothing_locks(when, cards):
    """Every reroll is as good as any other here, but rerolling one die for ever gets nowhere."""
    state = attempt({"if": when, "decide": {"locks": []}}, cards=cards)
    assert played_out(state, advised) == pytest.approx(SUCCESS)


def test_a_conversion_is_used_only_where_it_helps():
    assert bit.odds(attempt(cards=[converting("wild", "biff")])) == bit.odds(attempt())
    state = attempt(cards=[converting("biff", "knowledge")], faces=["double", "biff"])
    assert bit.odds(state) == bit.Odds(1, 0, ())


def test_a_resolved_attempt_is_not_rerolled():
    asking = {"on": "failure", "do": [{"may": [{"love": 1}]}]}
    state = play(attempt(asking, faces=["double", "single"]), "resolve")
    assert bit.odds(state) == bit.Odds(0, 0, ())


def test_a_large_pool_is_exact_under_a_function_that_ignores_the_other_dice():
    """Six dice that are never locked can all be brought to show two symbols."""
    never = deciding(bit.decisions.locks, lambda state, die, so_far: len(state.attempt.dice) < 6)
    pool = ["love", "speed", "courage"] * 2
    assert bit.odds(dice=pool, need=pool * 2, rules=house(python=[never])) == bit.Odds(1, 0, ())


@pytest.mark.parametrize(
    "rules",
    [
        lambda: house({"if": TWO_BIFFS, "decide": {"wild": []}}),
        lambda: house({"if": {"not": {"showing": {"wild": 1}}}, "ban": "reroll"}),
        lambda: house(python=[deciding(bit.decisions.face_worth, pairs_are_wild)]),
    ],
)
def test_a_large_pool_is_refused_under_a_rule_that_reads_the_faces(rules):
    with pytest.raises(bttf.ArgumentError, match=r"faces showing.*limited to 5 dice"):
        bit.odds(dice=["love", "speed", "courage"] * 2, need=["love"], rules=rules())


def test_a_roll_that_can_never_be_resolved_is_refused():
    rules = house({"must": "reroll", "decide": {"locks": []}})
    with pytest.raises(bttf.ArgumentError, match="keep the roll from being resolved"):
        bit.odds(dice=["love"], need=["love"], rules=rules)


def test_too_many_conversions_are_refused():
    cards = [converting(symbol, "knowledge") for symbol in SYMBOLS if symbol != "knowledge"]
    with pytest.raises(bttf.ArgumentError, match="use one of them first"):
        bit.odds(attempt(cards=cards))


def test_a_function_that_fails_is_named():
    broken = deciding(bit.decisions.wild, lambda state, so_far: 1 / 0)
    with pytest.raises(bttf.HouseRuleError, match="coded"):
        bit.odds(dice=["love"], need=["love"], rules=house(python=[broken]))


def test_the_command_takes_any_and_a_rule_in_python(tmp_path):
    """Without its Wilds, a die shows a symbol as often as a Biff."""
    (path := tmp_path / "tame.py").write_text(
        "from bttf_rules import back_in_time as bit\n"
        "tame = bit.Rule('tame', version=1)\n"
        "tame.decides(bit.decisions.wild)(lambda state, so_far: ())\n"
    )
    arguments = ("odds", "--dice", "speed", "--need", "any", "--json")
    assert run(*arguments).data["success"]["exact"] == "2/3"
    assert run(*arguments, "--python", path).data["success"]["exact"] == "1/2"


def test_a_rule_in_python_can_ask_for_the_odds():
    mercy = bit.Rule("mercy", version=1)
    mercy.on("first-roll")(
        lambda state, seen: [] if bit.odds(state).success else [bit.effects.AddSymbol("wild")]
    )
    assert attempt(python=[mercy], faces=["biff", "single"]).attempt.bonus == ("wild",)
    assert attempt(python=[mercy], faces=["double", "single"]).attempt.bonus == ()
    circular = deciding(bit.decisions.locks, lambda state, die, _: bit.odds(state).success == 1)
    with pytest.raises(bttf.HouseRuleError, match="asks the decision that it is answering"):
        bit.odds(dice=["love"], need=["love"], rules=house(python=[circular]))
