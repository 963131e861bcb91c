"""Exact odds, against figures worked out by hand and against a plain solver of the whole roll."""

from fractions import Fraction
from itertools import combinations, product

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules.back_in_time._odds import steady
from tests.shorthand import play

FACES = {"single": 1 / 6, "double": 1 / 6, "wild": 2 / 6, "biff": 2 / 6}
LENIENT = bttf.load_rules({"back-in-time": {"settings": {"second-reroll-all": True}}})


@pytest.mark.parametrize(
    ("dice", "need", "reroll_alls", "success"),
    [
        (["love"], ["love"], 0, Fraction(2, 3)),
        (["speed"], ["love"], 0, Fraction(1, 2)),
        (["love", "love"], ["love"] * 3, 0, Fraction(5, 18)),
        (["love", "speed"], ["love", "speed"], 1, Fraction(64, 81)),
        (["love"], ["love"] * 3, 2, 0),
        ([*bit.Kind], [*bit.Kind], 0, Fraction(2, 3) ** 4),
    ],
)
def test_a_bare_pool(dice, need, reroll_alls, success):
    assert bit.odds(dice=dice, need=need, reroll_alls=reroll_alls).success == success


def test_eight_dice_that_must_all_show_a_double_succeed_one_by_one():
    """A die shows its double before a Biff one time in three. Wilds count for nothing here."""
    rules = bttf.load_rules({"back-in-time": {"rule": {"tame": {"decide": {"wild": []}}}}})
    dice = [*bit.Kind] * 2
    assert bit.odds(dice=dice, need=dice * 2, rules=rules).success == Fraction(1, 3) ** 8
    twice = bit.odds(dice=dice, need=dice * 2, reroll_alls=1, rules=rules)
    assert twice.success == (1 - Fraction(2, 3) ** 2) ** 8


def test_the_odds_are_exact_even_if_their_denominator_was_guessed_too_small(monkeypatch):
    pool, search = (
        {"dice": [*bit.Kind], "need": [*bit.Kind, "any"], "reroll_alls": 1},
        steady._Search,
    )
    expected, tries = bit.odds(**pool), []

    def grudging(pool, denominator, room):
        tries.append(denominator)
        return search(pool, room if len(tries) == 1 else denominator, room)

    monkeypatch.setattr(steady, "_Search", grudging)
    assert (bit.odds(**pool), len(tries)) == (expected, 2)


def test_biffs_are_not_risked_on_a_hopeless_roll():
    assert bit.odds(dice=["love"], need=["love"] * 3).biffs == Fraction(1, 3)
    assert bit.odds(dice=["speed"], need=["love"]).biffs == Fraction(1, 2)


def by_value_iteration(dice, need, reroll_alls):
    """The rulebook's roll, with any set of dice rerolled at once and no shortcuts."""

    def meets(faces):
        shown = [
            k
            for k, f in zip(dice, faces, strict=True)
            for _ in range({"single": 1, "double": 2}.get(f, 0))
        ]
        return sum(max(0, need.count(k) - shown.count(k)) for k in set(need)) <= faces.count("wild")

    def mean(faces, thrown, values):
        total = 0
        for new in product(FACES, repeat=len(thrown)):
            landed, chance = list(faces), 1
            for index, face in zip(thrown, new, strict=True):
                landed[index], chance = face, chance * FACES[face]
            total += chance * values[tuple(landed)]
        return total

    sets = [s for n in range(len(dice)) for s in combinations(range(len(dice)), n + 1)]
    fewer = None
    for _ in range(reroll_alls + 1):
        values = {faces: float(meets(faces)) for faces in product(FACES, repeat=len(dice))}
        for _, faces, some in product(range(25), values, sets):
            locked = [faces[index] == "biff" for index in some]
            if not any(locked) or (fewer and all(locked)):
                values[faces] = max(
                    values[faces], mean(faces, some, fewer if all(locked) else values)
                )
        fewer = values
    return mean(("biff",) * len(dice), range(len(dice)), values)


@pytest.mark.parametrize(
    ("dice", "need", "reroll_alls"),
    [
        (["love", "love", "speed"], ["love"] * 4, 0),
        (["love", "courage", "speed"], ["love", "love", "knowledge"], 1),
        (["love", "speed"], ["love", "love", "speed"], 2),
    ],
)
def test_it_agrees_with_a_plain_solver(dice, need, reroll_alls):
    exact = bit.odds(dice=dice, need=need, reroll_alls=reroll_alls, rules=LENIENT).success
    assert float(exact) == pytest.approx(by_value_iteration(dice, need, reroll_alls), abs=1e-5)


def test_a_second_reroll_all_counts_only_under_its_option():
    """A Love die meets one Love unless it shows Biff, one time in three."""
    pool = {"dice": ["love"], "need": ["love"], "reroll_alls": 2}
    assert bit.odds(**pool).success == 1 - Fraction(1, 3) ** 2
    assert bit.odds(**pool, rules=LENIENT).success == 1 - Fraction(1, 3) ** 3


def rolled(*faces, tiles=(), rule=None):
    """Marty trying for three Knowledge with a Knowledge die and a Love die."""
    hook = {"part": {"hook": {"location": "town-square", "cost": 3}}}
    rules = bttf.load_rules({"back-in-time": hook | {"rule": {"house": rule} if rule else {}}})
    state = bit.new_game(["marty", "doc"], seed=None, rules=rules)
    state = bit.arrange(state, phase="actions", tiles={"doc": tiles})
    opening = "attempt prepare-delorean on hook rolling knowledge from marty-knowledge"
    state = play(state, opening, "add-dice love from marty-love", "roll")
    return play(state, *(f"rolled {face}" for face in faces))


def test_an_attempt_gives_its_best_reroll():
    assert bit.odds(rolled("double", "single")) == bit.Odds(Fraction(1, 2), Fraction(1, 2), (1,))
    assert bit.odds(rolled("double", "wild")) == bit.Odds(1, 0, ())


@pytest.mark.parametrize(
    ("faces", "tile", "success", "reroll"),
    [
        (("double", "single"), "love-to-wild", 1, ()),
        (("single", "wild"), "double-wild-1", 1, ()),
        (("double", "biff"), "reroll-all-1", Fraction(1, 2), (1,)),
    ],
)
def test_a_helpers_modifiers_are_counted_on(faces, tile, success, reroll):
    found = bit.odds(rolled(*faces, tiles=[tile]))
    assert (found.success, found.reroll) == (success, reroll)


@pytest.mark.parametrize(
    ("rule", "before", "after"),
    [
        (None, Fraction(1, 2), 0),
        ({"set": {"second-reroll-all": True}}, Fraction(3, 4), Fraction(1, 2)),
    ],
)
def test_an_attempt_counts_on_the_reroll_alls_that_it_may_still_use(rule, before, after):
    """The Love die must show a Wild, which is as likely as a Biff."""
    state = rolled("double", "biff", tiles=["reroll-all-1", "reroll-all-2"], rule=rule)
    assert bit.odds(state).success == before
    again = play(state, "modify with reroll-all-1", "choose 1", "rolled biff")
    assert bit.odds(again).success == after


def test_bans_and_limits_are_heeded():
    once = {"action": "reroll", "limit": {"times": 1, "per": "attempt"}}
    assert bit.odds(rolled("double", "single", rule=once)).success == Fraction(1, 3)
    alone = rolled("double", "biff", tiles=["reroll-all-1"], rule={"ban": "assist"})
    assert bit.odds(alone).success == 0


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"dice": ["lov"], "need": ["love"]}, "did you mean 'love'"),
        ({"dice": ["love"] * 3, "need": ["love"]}, "at most 2"),
        ({"dice": "love", "need": ["love"]}, "must be a list"),
        ({"dice": ["love"], "need": ["love"], "reroll_alls": -1}, "from 0"),
        ({"state": bit.new_game(2, seed=0)}, "attempt in progress"),
    ],
)
def test_bad_arguments_are_named(arguments, words):
    with pytest.raises(bttf.ArgumentError, match=words):
        bit.odds(**arguments)
