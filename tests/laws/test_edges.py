"""Boundaries that generated play seldom lands on exactly."""

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from tests.shorthand import house, play


def offers(game, rule, **position):
    """Whether a rule's offer can be taken in a position."""
    rule = {"offer": "own-turn", "do": [{"manual": "Cheer."}]} | rule
    rules = house(game, **{"try": rule})
    phase = "actions" if game is bit else "turn"
    state = game.arrange(game.new_game(2, seed=None, rules=rules), phase=phase, **position)
    return bttf.why_not(state, "use-rule try") is None


@pytest.mark.illustrates("bit.rule.condition")
@pytest.mark.parametrize(
    ("zone", "loves"),
    [
        ("double-photo-zone", range(-4, 0)),
        ("not-in-love", range(-4, 13)),
        ("heart-zone", range(13, 16)),
    ],
)
def test_each_zone_of_the_love_meter_ends_where_the_rulebook_says(zone, loves):
    inside = [n for n in (-4, -1, 0, 12, 13, 15) if offers(bit, {"if": {"love": zone}}, love=n)]
    assert inside == [n for n in (-4, -1, 0, 12, 13, 15) if n in loves]


@pytest.mark.illustrates("bit.rule.futile", "dtt.rule.futile")
@pytest.mark.parametrize(
    ("game", "effect", "sign", "position", "held"),
    [
        (bit, "exhaust", 1, {}, 5),
        (dtt, "spend", 1, {"dice": {0: ["flux", "doc"]}}, 2),
        (dtt, "einstein", -1, {"einstein": ["flux", "doc"]}, 2),
    ],
)
def test_a_price_may_take_all_that_you_have_but_no_more(game, effect, sign, position, held):
    assert offers(game, {"do": [{effect: sign * held}]}, **position)
    assert not offers(game, {"do": [{effect: sign * (held + 1)}]}, **position)


@pytest.mark.illustrates("bit.challenge.declare")
def test_a_declaration_is_told_whether_its_card_is_missing_or_needless():
    state = bit.arrange(bit.new_game(2, seed=None), phase="actions")
    dice = "rolling love from marty-love"
    assert "Name the part or card" in str(bttf.why_not(state, f"attempt trouble {dice}"))
    assert "has no part or card" in str(bttf.why_not(state, f"attempt fight-biff on hook {dice}"))


@pytest.mark.illustrates("bit.game.reshuffle")
def test_a_draw_from_a_pile_with_no_cards_at_all_is_announced():
    rules = bttf.load_rules({"back-in-time": {"replace": "movement"}})
    state = bit.arrange(bit.new_game(2, seed=None, rules=rules), phase="actions")
    _, events = bttf.step(state, "end-turn")
    assert bit.events.NothingDrawn("bit.game.reshuffle", "movement-deck") in events


@pytest.mark.illustrates("bit.rule.limit")
def test_a_move_is_refused_if_it_would_use_up_its_own_steps():
    slow = {"action": ["move", "walk"], "limit": {"times": 1, "per": "turn"}}
    rules = house(bit, slow=slow)
    state = bit.arrange(bit.new_game(2, seed=None, rules=rules), phase="actions")
    assert bttf.why_not(state, "move marty-love").clause == "bit.rule.limit"


@pytest.mark.illustrates("bit.effect.part")
def test_a_named_part_can_be_gained_exactly_while_it_is_missing():
    assert offers(bit, {"do": [{"part": "hook"}]}, parts=[])
    assert not offers(bit, {"do": [{"part": "hook"}]}, parts=["hook"])


@pytest.mark.illustrates("bit.power.doc", "bit.item.notebook")
@pytest.mark.parametrize(
    ("action", "clause"),
    [("use-power", "bit.power.doc"), ("use-item georges-notebook", "bit.item.notebook")],
)
def test_a_printed_power_or_item_is_announced_under_its_own_clause(action, clause):
    position = {"items": {"doc": ["georges-notebook"]}, "locations": {"doc": "clock-tower"}}
    state = bit.arrange(bit.new_game(["doc", "marty"], seed=None), phase="actions", **position)
    assert bttf.step(state, action)[1][0].clause == clause


@pytest.mark.illustrates("dtt.effect.item")
@pytest.mark.parametrize(("gone", "possible"), [(2, True), (3, False)])
def test_an_item_can_be_drawn_down_to_the_last_one_dealt(gone, possible):
    deck = [item.id for item in dtt.STANDARD.items.values() if item.deck == 1885]
    assert offers(dtt, {"do": [{"item": 1}]}, returned=deck[:gone]) is possible


def paying_for_a_step(**rules):
    state = dtt.new_game(2, seed=None, rules=house(dtt, **rules))
    return bttf.apply(dtt.arrange(state, phase="turn", dice={0: ["doc", "doc"]}), "walk 1")


@pytest.mark.illustrates("dtt.action.spend", "dtt.fusion.pair")
def test_one_die_is_spent_and_a_pair_is_fused():
    assert bttf.step(paying_for_a_step(), "pay doc")[1][0].clause == "dtt.action.spend"
    assert bttf.step(paying_for_a_step(), "pay doc,doc")[1][0].clause == "dtt.fusion.pair"


@pytest.mark.illustrates("dtt.rule.ban")
def test_a_refused_way_of_paying_blames_the_ban_that_is_at_work():
    state = paying_for_a_step(asleep={"ban": "fusion", "if": {"round": 9}}, awake={"ban": "fusion"})
    assert bttf.why_not(state, "pay doc,doc").cause == "awake"


def holding(dice, rules=dtt.STANDARD, **position):
    """A turn of Dice Through Time in the second column, with no Special Event in force."""
    position |= {"dice": {0: dice}, "spaces": {0: (1955, 1)}}
    return dtt.arrange(dtt.new_game(2, seed=None, rules=rules), phase="turn", **position)


def listed(state):
    return [str(action) for action in bttf.legal_actions(state)]


@pytest.mark.illustrates("dtt.rule.limit")
def test_the_tighter_of_two_limits_binds():
    once, twice = ({"action": "fusion", "limit": {"times": n, "per": "turn"}} for n in (1, 2))
    state = holding(["doc", "doc", "fist", "fist"], house(dtt, once=once, twice=twice))
    state = play(state, "drive 3", "pay doc,doc")
    assert bttf.why_not(state, "drive 0").clause == "dtt.action.drive"


@pytest.mark.illustrates("dtt.action.reroll-own")
def test_every_die_to_be_rerolled_must_be_in_hand():
    state = holding(["doc", "lightning"])
    assert bttf.why_not(state, "reroll doc,flux").clause == "dtt.action.reroll-own"


@pytest.mark.illustrates("dtt.action.pay", "dtt.action.reroll-own")
@pytest.mark.parametrize("again", [dtt.arrange, lambda state: bttf.loads(bttf.dumps(state))])
@pytest.mark.parametrize(
    ("dice", "action", "ways"),
    [
        (["doc"], "walk 0", ["pay doc"]),
        (["doc", "doc", "lightning"], "reroll doc", ["pay lightning"]),
    ],
)
def test_a_payment_that_is_taken_up_again_goes_on_as_before(again, dice, action, ways):
    assert listed(again(play(holding(dice), action))) == ways


@pytest.mark.illustrates("dtt.rule.limit")
def test_a_payment_keeps_the_terms_under_which_it_began():
    state = play(holding(["arrow", "doc", "doc"], house(dtt, no={"ban": "fusion"})), "drive 3")
    state = dtt.arrange(state, rules=dtt.STANDARD)
    assert bttf.why_not(state, "pay doc,doc").clause == "dtt.rule.limit"


@pytest.mark.illustrates("bit.effect.place")
def test_a_move_to_a_place_of_your_choice_is_announced_under_its_clause():
    jump = {"offer": "own-turn", "do": [{"place": "you", "at": "anywhere"}]}
    rules = house(bit, jump=jump)
    state = bit.arrange(bit.new_game(2, seed=None, rules=rules), phase="actions")
    _, (moved,) = bttf.step(play(state, "use-rule jump"), "choose clock-tower")
    assert (moved.to, moved.clause) == ("clock-tower", "bit.effect.place")


@pytest.mark.illustrates("dtt.rule.ban")
def test_an_action_that_only_a_banned_rippled_die_could_pay_for_is_not_begun():
    ripples = [(1, "arrow", (1955, 1))]
    assert "drive 3" in listed(holding(["doc"], ripples=ripples))
    banned = holding(["doc"], house(dtt, no={"ban": "rippled-die"}), ripples=ripples)
    assert "drive 3" not in listed(banned)


@pytest.mark.illustrates("bit.challenge.declare")
def test_a_challenge_attempted_from_afar_is_named_along_with_its_place():
    apart = {"locations": {"marty": "clock-tower"}, "biff": "south-shops"}
    state = bit.arrange(bit.new_game(["marty", "doc"], seed=None), phase="actions", **apart)
    refusal = bttf.why_not(state, "attempt fight-biff rolling love from marty-love")
    assert "Fight Biff is attempted at South Shops" in str(refusal)
