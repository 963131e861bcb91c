"""Clearing and paying are legal exactly when a brute-force search can finish the payment."""

from functools import cache
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bttf_rules import apply, legal_actions, load_rules, why_not
from bttf_rules import dice_through_time as dtt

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


def pays(spent, icon, mixed_pairs):
    if len(spent) == 1:
        return spent[0].face in (icon, "wrench")
    one, other = spent
    return one.face == other.face and (mixed_pairs or one.origin == other.origin == "own")


@cache
def good_payments(icons, resources, allowed, mixed_pairs):
    """Every way to pay the first icon that leaves a way to pay the rest."""
    found = set()
    for spent in handfuls(resources):
        left = allowed_after(allowed, spent)
        if not pays(spent, icons[0], mixed_pairs) or any(n is not None and n < 0 for n in left):
            continue
        if len(icons) == 1 or good_payments(icons[1:], less(resources, spent), left, mixed_pairs):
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
