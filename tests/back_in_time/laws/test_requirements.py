import pytest

from bttf_rules import back_in_time as bit
from tests.back_in_time.laws.staging import (
    ATTEMPTING,
    at_a_card,
    at_the_car,
    file,
    gathered,
    offering,
    rolling,
    triggering,
    variants,
    with_the_townsfolk,
)
from tests.laws.scenes import scenes

BULLY = {"location": "clock-tower", "requires": "biff", "cost": ["speed", "love"], "reward": []}
BULLIES = file(opportunity={f"bully-{n}": BULLY for n in range(3)}, replace=["opportunity"])


@pytest.mark.clause(
    "bit.influence.requirement",
    "bit.fight.requirement",
    "bit.fight.already-down",
    "bit.delorean.requirement",
    "bit.delorean.held",
    "bit.prepare.requirement",
    "bit.opportunity.requirement",
    "bit.opportunity.characters",
    "bit.trouble.requirement",
)
def test_a_challenge_is_attempted_only_where_it_is(prove):
    prove(
        scenes(bit, tweak=at_a_card, steps=0),
        scenes(bit, tweak=at_the_car, steps=0),
        variants(steps=2),
    )


@pytest.mark.clause("bit.challenge.futile", "bit.opportunity.downed-biff")
def test_only_the_listed_requirements_bar_an_attempt(prove):
    def at_the_end_of_the_track(luck, rules, position):
        layout = {"parts": list(rules.parts), "delorean": len(rules.track.spots) - 1}
        return gathered(position, rules.track.spots[-1], rules) | layout

    prove(
        scenes(bit, rules_file=BULLIES, tweak=at_a_card, steps=0),
        scenes(bit, tweak=with_the_townsfolk, steps=0),
        scenes(bit, tweak=at_the_end_of_the_track, steps=0),
        variants(steps=4),
    )


@pytest.mark.clause("bit.effect.attempt", "bit.item.remote-limits")
def test_an_attempt_from_afar_waives_only_your_location(prove):
    drive = {"attempt": "move-delorean"}

    def one_helper_at_the_car(luck, rules, position):
        other = next(who for who in position["locations"] if who != position["active"])
        places = dict.fromkeys(position["locations"], "town-square")
        return {"locations": places | {other: rules.track.spots[0]}, "delorean": 0}

    prove(
        offering(drive, tweak=one_helper_at_the_car, steps=2),
        offering(drive, *({"attempt": str(challenge)} for challenge in bit.Challenge), steps=2),
        triggering(drive, steps=2),
        triggering(drive, on="first-roll", tweak=at_the_car, steps=4),
        variants(steps=4),
    )


@pytest.mark.clause("bit.challenge.closed", "bit.trouble.effect")
def test_an_open_attempt_or_trouble_bars_other_attempts(prove):
    ban = {"level": 1, "location": "town-square", "cost": "love", "reward": [], "ban": "fight-biff"}
    banning = file(trouble={"no-fighting": ban}, replace=["trouble"])
    leaving = {"on": "first-roll", "do": [{"place": "you", "at": "town-square"}]}
    prove(
        rolling(with_the_townsfolk, rule={"leaving": leaving}, steps=8),
        scenes(bit, rules_file=banning, tweak=with_the_townsfolk, prefer=ATTEMPTING, steps=4),
        variants(steps=2),
    )
