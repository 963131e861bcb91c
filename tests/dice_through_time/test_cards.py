"""Every card and token does what its data says. No test here knows a card's values."""

import attrs
import pytest

from bttf_rules import AwaitedCard, Choice, apply, legal_actions, load_rules, why_not
from bttf_rules import dice_through_time as dtt
from tests.shorthand import each, play

# One Event a round and a long tracker, so that nothing else gets between a card and its test.
SETTINGS = {"events-per-round": {"2": 1}, "game-over": 100}
# Kinds of Special Event that no stand-in is, but that a real box may hold.
HARSH = {
    "no-fusion": {"ban": "fusion", "rounds": 3},
    "one-trip": {"action": "time-travel", "limit": {"times": 1, "per": "turn"}, "rounds": 3},
    "no-rewind": {"adjust": {"item-rewind": -1}, "rounds": 2},
}
EXTRAS = {id: card | {"replaces": False} for id, card in HARSH.items()}
SECTION = {"settings": SETTINGS, "special": EXTRAS}
RULES = load_rules({"dice-through-time": SECTION}, base=dtt.STANDARD)
START = dtt.new_game(["blue", "pink"], seed=None, rules=RULES)
SPECIALS = list(RULES.specials.values())
TOKEN_FACES = [face for face, count in RULES.einstein.tokens.items() if count]
PLAIN_EVENTS = [card.id for card in RULES.events.values() if not card.biff]


def beside(space):
    return dtt.Space(space.year, (space.column + 1) % RULES.columns)


def standing_at(space, **position):
    """Blue's turn at `space`, with Biff next door."""
    position = {"spaces": {"blue": space}, "biffs": [beside(space)]} | position
    return dtt.arrange(START, phase="turn", **position)


def event_at(space):
    return next(card for card in RULES.events.values() if RULES.home(card.id) == space)


@each("card", RULES.events.values())
def test_an_event_lands_on_its_space_and_brings_biff_only_if_it_shows_him(card):
    home = RULES.space(card.year, card.location)
    state = play(dtt.arrange(START, biffs=[beside(home)]), dtt.Drawn(card.id))
    assert state.event_cards == (dtt.PlacedEvent(card.id, home),)
    assert (home if card.biff else beside(home)) in state.biffs


@each("card", RULES.events.values())
def test_an_event_is_cleared_by_its_icons_and_by_nothing_less(card):
    home = RULES.space(card.year, card.location)
    state = standing_at(home, event_cards=[card.id], dice={"blue": card.icons})
    assert why_not(dtt.arrange(state, dice={"blue": card.icons[1:]}), "clear")
    state = play(state, "clear", *(f"pay {icon}" for icon in sorted(card.icons)))
    assert (state.event_cards, state.player.dice) == ((), ())
    assert state.pile("event-deck").discards == (card.id,)
    assert state.pending == AwaitedCard(f"item-deck-{card.year}")


@each("item", RULES.items.values())
def test_an_item_is_found_in_its_decks_year_and_no_other(item):
    for year in RULES.years:
        card = next(card for card in RULES.events.values() if card.year == year)
        state = standing_at(RULES.home(card.id), event_cards=[card.id], dice={"blue": card.icons})
        state = play(state, "clear", *(f"pay {icon}" for icon in sorted(card.icons)))
        if year == item.deck:
            assert play(state, dtt.Drawn(item.id)).player.items == (item.id,)
        else:
            assert why_not(state, dtt.Drawn(item.id))


@each("item", RULES.items.values())
def test_an_item_is_returned_only_at_its_home_and_earns_both_rewards(item):
    home, action = RULES.space(item.year, item.location), dtt.ReturnItem(item.id)
    states = {at: standing_at(at, items={"blue": [item.id]}, outatime=5) for at in RULES.spaces}
    assert [at for at, state in states.items() if not why_not(state, action)] == [home]
    state = play(states[home], action, dtt.Drawn(TOKEN_FACES[0]))
    assert (state.returned, state.player.items) == ((item.id,), ())
    assert (state.outatime, state.einstein) == (4, (TOKEN_FACES[0],))


HERE = dtt.Space(1955, 2)
ITEM_HERE = next(item for item in RULES.items if RULES.home(item) == HERE)
TOKEN_USES = {
    "arrow": ("drive 4", lambda state: state.player.space == (1955, 4)),
    "flux": ("time-travel 1885", lambda state: state.player.space == (1885, 2)),
    "fist": ("move-biff 0", lambda state: (1955, 0) in state.biffs),
    "doc": ("remove-paradoxes 1885:0,2015:0", lambda state: not state.paradoxes),
    "lightning": ("reroll doc", lambda state: play(state, "rolled fist").player.dice == ("fist",)),
    "wrench": ("clear", lambda state: not state.event_cards),
}


@pytest.mark.parametrize("face", TOKEN_FACES)
def test_an_einstein_token_is_earned_then_does_the_work_of_its_face_and_is_gone(face):
    card, (action, has_happened) = event_at(HERE), TOKEN_USES[face]
    state = standing_at(HERE, items={"blue": [ITEM_HERE]}, paradoxes=[(1885, 0), (2015, 0)])
    state = play(state, dtt.ReturnItem(ITEM_HERE), dtt.Drawn(face))
    other_icons = sorted(card.icons)[1:] if face == "wrench" else []
    if face == "wrench":
        state = dtt.arrange(state, event_cards=[card.id], dice={"blue": other_icons})
    else:
        state = dtt.arrange(state, biffs=[HERE], dice={"blue": ["doc"]})
    state = play(state, action, f"pay einstein:{face}", *(f"pay {icon}" for icon in other_icons))
    assert has_happened(state)
    assert (state.einstein, state.einstein_spent) == ((), (face,))


# Special Events are played on a table where every effect has something to work on.
BUSY = {
    "outatime": 10,
    "spaces": {"blue": HERE, "pink": (2015, 0)},
    "biffs": [(1885, 0), (1955, 1), (1985, 3), (2015, 4)],
    "event_cards": [event_at(dtt.Space(year, 0)).id for year in RULES.years],
    "paradoxes": [(year, 4) for year in RULES.years],
    "einstein": TOKEN_FACES[:3],
    "ripples": [("pink", "doc", (1885, 2))],
}


def seen(state):
    """Whatever an effect can change."""
    return {
        "outatime": state.outatime,
        "events": len(state.event_cards),
        "paradoxes": len(state.paradoxes),
        "covered paradoxes": len(set(state.paradoxes) & set(state.covered)),
        "einstein": len(state.einstein),
        "items": len(state.players[0].items),
        "dice": list(state.players[0].dice),
        "ripples": len(state.ripples),
        "space": state.players[0].space,
        "biffs": dict(state.biffs),
    }


def foresee(state, effects, option):
    """What should be `seen` after `effects`, with `option` for an `either` and else the first."""
    now = seen(state)
    for effect in effects:
        effect = effect.either[option] if hasattr(effect, "either") else effect
        key = attrs.fields(type(effect))[0].name
        match key, getattr(effect, key):
            case "outatime" | "events" | "einstein", amount:
                now[key] += amount
            case "discard_event", amount:
                now["events"] -= amount
            case "item", amount:
                now["items"] += amount
            case "paradox", amount:
                now["paradoxes"] += amount
                now["covered paradoxes"] += amount * (effect.where == "covered")
            case "shift_biff", amount:
                for year in [effect.year] if effect.year else RULES.years:
                    now["biffs"][year] = min(max(now["biffs"][year] + amount, 0), RULES.columns - 1)
            case "place", "you" | "biff" as mover:
                year = effect.year or now["space"].year
                to = RULES.space(year, effect.at) if effect.at else (year, now["space"].column)
                now |= {"space": to} if mover == "you" else {"biffs": now["biffs"] | dict([to])}
            case "spend", amount:
                now["dice"] = now["dice"][amount:]
            case "turn_die", face:
                now["dice"] = sorted([*now["dice"], face])
                now["dice"].remove(next(die for die in now["dice"] if die != face))
            case "recall", _:
                now["ripples"] = 0
            case _:
                pytest.fail(f"teach `foresee` about {effect}")
    return now


def answered(state, option=0):
    """`state` once its choices and draws are made. Any Event drawn is one without Biff."""
    while isinstance(state.pending, Choice | AwaitedCard):
        answers = legal_actions(state)
        if state.pending == AwaitedCard("event-deck"):
            answers = [answer for answer in answers if answer.card in PLAIN_EVENTS]
        elif getattr(state.pending, "about", None) == "effect":
            answers = [dtt.Choose(str(option + 1))]
        state = apply(state, answers[0])
    return state


def options(card):
    return range(max(len(getattr(effect, "either", [effect])) for effect in card.do))


@each("card", SPECIALS, lambda card: card.is_immediate)
def test_an_immediate_special_does_what_it_says_and_is_discarded(card):
    before = dtt.arrange(START, **BUSY)
    for option in options(card):
        after = answered(play(before, dtt.Drawn(card.id)), option)
        assert seen(after) == foresee(before, card.do, option) != seen(before)
        assert (card.id in after.pile("event-deck").discards) != card.is_lasting


@each("card", SPECIALS, lambda card: card.is_lasting)
def test_a_lasting_special_stays_for_its_rounds_and_is_then_discarded(card):
    state = answered(play(START, dtt.Drawn(card.id)))
    for _ in range(card.rounds):
        assert state.specials == (card.id,)
        state = dtt.arrange(state, phase="outatime")
    assert (state.specials, state.pile("event-deck").discards) == ((), (card.id,))


@each("card", SPECIALS, lambda card: card.offer)
def test_a_specials_offer_does_what_it_says_as_often_as_it_says(card):
    table = BUSY | {"dice": {"blue": ["arrow", "doc", "fist", "flux"]}}
    for option in options(card):
        state = standing_at(HERE, specials=[card.id])
        for _ in range(card.limit.times if card.limit else 1):
            before = dtt.arrange(state, **table)
            state = answered(play(before, dtt.UseRule(card.id)), option)
            assert seen(state) == foresee(before, card.do, option) != seen(before)
        assert bool(why_not(dtt.arrange(state, **table), dtt.UseRule(card.id))) == bool(card.limit)


def paying(*dice, **position):
    return {"spaces": {"blue": HERE}, "dice": {"blue": dice}} | position


ICONS_HERE = sorted(event_at(HERE).icons)
# For each thing that a card can restrict: a position, and the actions that do it there.
DEEDS = {
    "walk": (paying("doc"), ["walk 1", "pay doc"]),
    "drive": (paying("arrow"), ["drive 4", "pay arrow"]),
    "time-travel": (paying("flux"), ["time-travel 1885", "pay flux"]),
    "meet": (paying("flux"), ["time-travel 2015", "pay flux"]),
    "move-biff": (paying("fist", biffs=[HERE]), ["move-biff 0", "pay fist"]),
    "reroll": (paying("doc", "lightning"), ["reroll doc", "pay lightning", "rolled doc"]),
    "remove-paradoxes": (paying("doc", paradoxes=[HERE]), ["remove-paradoxes 1955:2", "pay doc"]),
    "clear": (
        paying(*ICONS_HERE, event_cards=[event_at(HERE).id], items={"blue": []}),
        ["clear", *(f"pay {icon}" for icon in ICONS_HERE)],
    ),
    "return-item": (paying(items={"blue": [ITEM_HERE]}, returned=[]), [f"return-item {ITEM_HERE}"]),
    "ripple": (paying("doc", ripples=[]), ["ripple doc"]),
    "fusion": (paying("doc", "doc"), ["drive 4", "pay doc,doc"]),
    "einstein": (paying(einstein=["doc"]), ["walk 1", "pay einstein:doc"]),
    "rippled-die": (paying(ripples=[("pink", "doc", HERE)]), ["walk 1", "pay pink@1955:doc"]),
}


def doing(state, deed):
    position, actions = DEEDS[deed]
    return answered(play(dtt.arrange(state, **position), *actions))


@each("card", SPECIALS, lambda card: card.ban or card.action)
def test_a_special_refuses_what_it_bans_and_what_goes_over_its_limit(card):
    for deed in [*card.ban, *card.action]:
        state = standing_at(HERE, specials=[card.id])
        for _ in range(0 if deed in card.ban else card.limit.times):
            state = doing(state, deed)
        position, actions = DEEDS[deed]
        assert why_not(dtt.arrange(state, **position), actions[0])
        doing(dtt.arrange(state, specials=[]), deed)


def items_carried(state):
    """How many Items Blue ends up with by clearing again and again."""
    position, actions = DEEDS["clear"]
    for _ in range(RULES.settings.items_per_year[state.difficulty]):
        held = {"items": {"blue": state.player.items}}
        state = answered(play(dtt.arrange(state, **position | held), *actions))
    return len(state.player.items)


def paradoxes_removed(state):
    state = dtt.arrange(state, paradoxes=BUSY["paradoxes"], dice={"blue": ["doc"]})
    action = next(a for a in legal_actions(state) if isinstance(a, dtt.RemoveParadoxes))
    return len(state.paradoxes) - len(play(state, action, "pay doc").paradoxes)


MEASURES = {
    "encounter-penalty": lambda state: doing(state, "meet").outatime - state.outatime,
    "item-rewind": lambda state: state.outatime - doing(state, "return-item").outatime,
    "item-einsteins": lambda state: len(doing(state, "return-item").einstein),
    "item-limit": items_carried,
    "paradoxes-removed": paradoxes_removed,
}


@each("card", SPECIALS, lambda card: card.adjust)
def test_a_special_changes_the_numbers_that_it_adjusts(card):
    usual = standing_at(HERE, outatime=10)
    for setting, change in card.adjust.items():
        measure = MEASURES[setting]
        assert measure(dtt.arrange(usual, specials=[card.id])) == measure(usual) + change


@each("card", SPECIALS)
def test_every_special_is_of_a_kind_that_these_tests_cover(card):
    assert card.is_immediate or card.offer or card.ban or card.action or card.adjust
    assert not (card.on or card.when or card.partner)
