import pytest

from bttf_rules import dice_through_time as dtt
from tests.dice_through_time.laws.staging import (
    ENDING_TURNS,
    about_to_meet,
    file,
    on_the_last_turn,
    variants,
)
from tests.laws.scenes import scenes

FEW_TOKENS = file(rule={"few": {"set": {"paradox-tokens": 3}}})
REWINDING = file(
    rule={
        "back": {"offer": "own-turn", "do": {"outatime": -2}},
        "forth": {"offer": "own-turn", "do": {"outatime": 1}},
    }
)


def after_the_turns(luck, rules, position):
    """The last player is about to end the round, half the time with Events in one column only."""
    last = on_the_last_turn(luck, rules, position)
    if luck.one_in(2):
        return last
    homes = [rules.space(year, "clock-tower") for year in luck.some(rules.years, 4)]
    cards = [card for card in rules.events if rules.home(card) in homes]
    return last | {"event_cards": cards, "discards": []}


def with_only_tokens(luck, rules, position):
    tokens = [tuple(space) for space in luck.some(rules.spaces, 6)]
    return on_the_last_turn(luck, rules, position) | {"event_cards": [], "paradoxes": tokens}


def near_the_start(luck, rules, position):
    space = luck.pick([0, 0, 1, 3])
    return {"phase": "turn", "outatime": min(space, rules.settings.game_over - 1)}


def ending_a_round(**options):
    return scenes(dtt, tweak=after_the_turns, steps=2, prefer=ENDING_TURNS, **options)


@pytest.mark.clause(
    "dtt.outatime.year",
    "dtt.outatime.advance",
    "dtt.outatime.tie",
    "dtt.outatime.no-events",
    "dtt.end.loss",
)
def test_the_worst_year_advances_the_marker(prove):
    prove(
        ending_a_round(),
        scenes(dtt, tweak=with_only_tokens, steps=1, prefer=ENDING_TURNS),
        about_to_meet(),
        ending_a_round(variants=True),
    )


@pytest.mark.clause("dtt.paradox.add", "dtt.paradox.limit", "dtt.paradox.supply")
def test_the_worst_year_gets_paradox_tokens(prove):
    prove(ending_a_round(rules_file=FEW_TOKENS), ending_a_round(variants=True))


@pytest.mark.clause("dtt.outatime.start", "dtt.effect.outatime")
def test_the_marker_moves_back_no_further_than_the_start(prove):
    prove(
        scenes(dtt, rules_file=REWINDING, tweak=near_the_start, steps=4),
        variants(tweak=near_the_start, steps=8),
    )
