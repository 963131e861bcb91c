import pytest

from bttf_rules import dice_through_time as dtt
from tests.dice_through_time.laws.staging import (
    ENDING_TURNS,
    at_a_new_round,
    file,
    on_the_last_turn,
    variants,
)
from tests.laws.scenes import scenes
from tests.laws.writing import offer

SPECIALS = {
    "jolt": {"do": {"outatime": 1}},
    "chain": {"do": {"events": 2}},
    "respite": {"do": [{"discard-event": 3}, {"spend": 1}, {"paradox": -3}]},
    "late-jolt": {"do": {"outatime": 1}, "if": {"round": {"at-least": 6}}},
    "tow": {"do": {"place": "partner", "at": "anywhere"}, "with": {"player": "any"}},
    "roadblock": {"ban": ["drive", "fusion"], "do": {"einstein": 1}},
    "thin-spot": {"adjust": {"encounter-penalty": 1}, "rounds": 2},
    "gridlock": {"action": "walk", "limit": {"times": 1, "per": "turn"}},
}
EVENTS = {
    f"event-{n}": {"year": year, "location": "clock-tower", "icons": "flux", "biff": n % 2 == 0}
    for n, year in enumerate([1885, 1885, 1885, 1885, 1955, 1955])
}
SMALL_DECK = file(replace=["event", "special"], event=EVENTS, special=SPECIALS)


def ending_an_easy_round(luck, rules, position):
    return on_the_last_turn(luck, rules, position) | {"outatime": 0}


def with_every_event_discarded(luck, rules, position):
    discards = [*rules.events, *rules.specials]
    return {"phase": "events", "event_cards": [], "specials": [], "discards": discards}


def with_a_tall_stack(luck, rules, position):
    """The deck holds little but the last card of the stack."""
    stack = luck.take([card for card in rules.events if rules.home(card).year == 1885], 3)
    return {"phase": "events", "event_cards": stack, "specials": [], "discards": list(SPECIALS)}


def under_a_ban(luck, rules, position):
    return {"phase": "turn", "specials": ["roadblock"], "discards": []}


def drawing(steps=10):
    return (
        scenes(
            dtt, rules_file=SMALL_DECK, tweak=ending_an_easy_round, steps=steps, prefer=ENDING_TURNS
        ),
        variants(tweak=at_a_new_round, steps=steps),
    )


@pytest.mark.clause(
    "dtt.event.draw", "dtt.event.reshuffle", "dtt.event.batch", "dtt.event.shortage"
)
def test_events_are_drawn_in_batches(prove):
    prove(*drawing(), scenes(dtt, rules_file=SMALL_DECK, tweak=with_every_event_discarded, steps=2))


@pytest.mark.clause("dtt.event.place", "dtt.event.stack", "dtt.biff.event")
def test_location_events_are_placed(prove):
    prove(scenes(dtt, rules_file=SMALL_DECK, tweak=with_a_tall_stack, steps=3), *drawing())


@pytest.mark.clause("dtt.special.immediate", "dtt.special.choices", "dtt.special.partial")
def test_immediate_events_do_what_they_can(prove):
    prove(*drawing())


@pytest.mark.clause("dtt.special.lasting")
def test_lasting_events_stay_in_force(prove):
    banned = scenes(dtt, rules_file=SMALL_DECK, tweak=under_a_ban, steps=1, prefer={"walk": 200})
    prove(*drawing(steps=3), banned)


DELAYED = file(
    replace=["special"],
    special={
        "soon": offer({"shift-biff": 1}, delay=1, adjust={"item-limit": 1}),
        "later": {"delay": 2, "rounds": 2, "adjust": {"item-rewind": 1}},
    },
    rule={"quick": {"set": {"dice": 1, "events-per-round": {"2": 2, "3": 2, "4": 2}}}},
)


def with_only_the_delayed_cards(luck, rules, position):
    bare = {"event_cards": [], "specials": [], "ripples": [], "outatime": 0}
    return {"phase": "events", "discards": list(rules.events), **bare}


@pytest.mark.clause("dtt.special.delay")
def test_a_special_event_waits_out_its_delay(prove):
    tweak = with_only_the_delayed_cards
    prove(scenes(dtt, rules_file=DELAYED, tweak=tweak, prefer=ENDING_TURNS, steps=10))
