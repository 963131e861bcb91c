"""Clearing and paying are legal exactly when a brute-force search can finish the payment."""

import random
from functools import cache
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bttf_rules import apply, dumps, legal_actions, load_rules, loads, why_not
from bttf_rules import dice_through_time as dtt
from bttf_rules.dice_through_time._purse import Purse

WAYS = ("fusion", "einstein", "rippled-die")
HERE = dtt.Space(1955, 2)
IN_REACH = [dtt.Space(1885, 2), HERE]
OUT_OF_REACH = [dtt.Space(1985, 2), dtt.Space(1955, 1)]
# Two one-icon Events for each face, Wrench included, to build stacks from.
CARDS = {f"{face}-{copy}": face for face in dtt.Face for copy in (1, 2)}


@cache
def rules_with(mixed_pairs, allowed):
    """`allowed` caps each of `WAYS`: `None` for no house rule, 0 for a ban, or else a limit."""
    house_rules = {
        f"ration-{way}": {"action": way, "limit": {"times": most, "per": "turn"}}
        if most
        else {"ban": way}
        for way, most in zip(WAYS, allowed, strict=True)
        if most is not None
    }
    events = {
        card: {"year": 1955, "location": "clock-tower", "icons": [str(face)]}
        for card, face in CARDS.items()
    }
    section = {"settings": {"mixed-pairs": mixed_pairs}, "rule": house_rules, "event": events}
    return load_rules({"dice-through-time": section}, base=dtt.STANDARD)


def handfuls(resources):
    return {*combinations(resources, 1), *combinations(resources, 2)}


def less(resources, spent):
    rest = list(resources)
    for resource in spent:
        rest.remove(resource)
    return tuple(rest)


def allowed_after(allowed, spent):
    tokens = sum(resource.origin == "einstein" for resource in spent)
    ripples = sum(resource.year is not None for resource in spent)
    used = (len(spent) - 1, tokens, ripples)
    return tuple(None if most is None else most - n for most, n in zip(allowed, used, strict=True))


def pays(spent, icon, mixed_pairs, wild):
    if len(spent) == 1:
        return icon == "any" or spent[0].face in (icon, *wild)
    one, other = spent
    return one.face == other.face and (mixed_pairs or one.origin == other.origin == "own")


@cache
def good_payments(icons, resources, allowed, mixed_pairs, wild=("wrench",)):
    """Every way to pay the first icon that leaves a way to pay the rest."""
    found = set()
    for spent in handfuls(resources):
        left = allowed_after(allowed, spent)
        is_overdrawn = any(n is not None and n < 0 for n in left)
        if is_overdrawn or not pays(spent, icons[0], mixed_pairs, wild):
            continue
        rest = less(resources, spent)
        if len(icons) == 1 or good_payments(icons[1:], rest, left, mixed_pairs, wild):
            found.add(spent)
    return found


@st.composite
def positions(draw):
    """Few different faces, so that pairs and near misses are common."""
    faces = st.sampled_from(draw(st.lists(st.sampled_from(dtt.Face), min_size=2, max_size=4)))
    places = st.sampled_from(IN_REACH * 2 + OUT_OF_REACH)
    cards = st.lists(st.sampled_from(list(CARDS)), min_size=1, max_size=4, unique=True)
    return {
        "event_cards": draw(cards),
        "dice": {"blue": draw(st.lists(faces, min_size=1, max_size=4))},
        "einstein": draw(st.lists(faces, max_size=3)),
        "ripples": draw(st.lists(st.tuples(st.just("pink"), faces, places), max_size=4)),
    }


def resources_of(position, places):
    ripples = [(face, at.year) for _, face, at in position["ripples"] if at in places]
    return (
        *(dtt.Resource(face) for face in position["dice"]["blue"]),
        *(dtt.Resource(face, "einstein") for face in position["einstein"]),
        *(dtt.Resource(face, "pink", year) for face, year in ripples),
    )


@pytest.mark.parametrize("mixed_pairs", [True, False])
@pytest.mark.parametrize(
    "allowed",
    [
        (None, None, None),
        *[(0, None, None), (None, 0, None), (None, None, 0)],
        *[(1, None, None), (None, 1, None), (None, None, 1)],
        *[(1, 1, 1), (2, 1, 2), (1, 2, 0)],
    ],
    ids=str,
)
@settings(derandomize=True, database=None, deadline=None, max_examples=30)
@given(position=positions(), data=st.data())
def test_a_payment_is_legal_exactly_when_it_can_be_finished(mixed_pairs, allowed, position, data):
    state = dtt.new_game(["blue", "pink"], seed=None, rules=rules_with(mixed_pairs, allowed))
    state = dtt.arrange(state, phase="turn", biffs=[(1955, 0)], **position)
    icons = tuple(sorted(CARDS[card] for card in position["event_cards"]))
    resources = resources_of(position, IN_REACH)
    conceivable = {dtt.Pay(s) for s in handfuls(resources_of(position, IN_REACH + OUT_OF_REACH))}

    payable = bool(good_payments(icons, resources, allowed, mixed_pairs))
    assert (dtt.Clear() in legal_actions(state)) == (not why_not(state, "clear")) == payable
    if not payable:
        return
    state = apply(state, "clear")
    while icons:
        good = {dtt.Pay(spent) for spent in good_payments(icons, resources, allowed, mixed_pairs)}
        assert set(legal_actions(state)) == good
        assert {pay for pay in conceivable if not why_not(state, pay)} == good
        pay = data.draw(st.sampled_from(sorted(good, key=str)))
        state, icons = apply(state, pay), icons[1:]
        resources, allowed = less(resources, pay.resources), allowed_after(allowed, pay.resources)
    assert not state.event_cards


FEW_FACES = (dtt.Face.DOC, dtt.Face.FIST, dtt.Face.WRENCH)


def some(luck, things, least, most):
    return tuple(luck.choice(things) for _ in range(luck.randint(least, most)))


def random_price(luck):
    """Icons, which may be "any" or on no die in play, and wild faces."""
    return some(luck, (*FEW_FACES, "flux", "any"), 1, 4), some(luck, FEW_FACES, 0, 2)


def test_a_purse_meets_any_icons_with_any_wild_faces_exactly_when_a_search_does():
    luck, answers = random.Random(1), []
    for _ in range(4000):
        own, tokens, ripples = (some(luck, FEW_FACES, 0, most) for most in (4, 2, 2))
        allowed, mixed_pairs = some(luck, (None, None, 0, 1, 2), 3, 3), luck.random() < 0.5
        icons, wild = random_price(luck)
        resources = (
            *map(dtt.Resource, own),
            *(dtt.Resource(face, "einstein") for face in tokens),
            *(dtt.Resource(face, "pink", 1955) for face in ripples),
        )
        answers.append(bool(good_payments(icons, resources, allowed, mixed_pairs, wild)))
        purse = Purse(own, tokens, ripples, mixed_pairs, allowed)
        assert purse.can_pay(icons, wild=wild) == answers[-1], (resources, allowed, icons, wild)
    assert min(answers.count(True), answers.count(False)) > 1000


@pytest.mark.parametrize("action", ["drive 0", "reroll doc", "remove-paradoxes 1885:0"])
@pytest.mark.parametrize("seed", range(8))
def test_a_payment_keeps_its_terms_to_the_end_and_can_be_saved(action, seed):
    """The rules that set the terms stop applying as soon as a die is spent."""
    luck, verb = random.Random(seed), action.split()[0]
    icons, wild = random_price(luck)
    terms = {
        "cost": {verb: [*map(str, icons)]},
        "wild": {verb: sorted(map(str, wild))},
        "ripple-reach": {"columns": 1},
    }
    rule = {"if": {"dice": 4}, "decide": terms, "adjust": {"paradoxes-removed": -1}}
    rules = load_rules({"dice-through-time": {"rule": {"terms": rule}}}, base=dtt.STANDARD)
    start = dtt.new_game(["blue", "pink"], seed=None, rules=rules)
    paid = 0
    for _ in range(12):
        hand, lying = some(luck, FEW_FACES, 3, 3), some(luck, FEW_FACES, 1, 3)
        state = dtt.arrange(
            start,
            phase="turn",
            spaces={"blue": HERE},
            paradoxes=[(1885, 0), (1885, 1)],
            dice={"blue": ["doc", *hand]},
            ripples=[("pink", face, (1885, 1)) for face in lying],
        )
        own = hand if verb == "reroll" else ("doc", *hand)
        left = (*map(dtt.Resource, own), *(dtt.Resource(face, "pink", 1885) for face in lying))
        if not good_payments(icons, left, (None,) * 3, True, wild):
            assert why_not(state, action).clause == "dtt.action.other-cost"
            continue
        state, paid = apply(state, action), paid + 1
        for done in range(len(icons)):
            state = loads(dumps(state))
            good = {*map(dtt.Pay, good_payments(icons[done:], left, (None,) * 3, True, wild))}
            assert set(legal_actions(state)) == good
            pay = luck.choice(sorted(good, key=str))
            state, left = apply(state, pay), less(left, pay.resources)
        assert not isinstance(state.pending, dtt.Payment)
    assert paid
