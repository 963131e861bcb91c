import pytest

from bttf_rules import back_in_time as bit
from tests.back_in_time.laws.staging import at_the_tracker, offering, variants
from tests.laws.scenes import scenes


@pytest.mark.clause("bit.movement.parents", "bit.effect.place", "bit.effect.push")
def test_effects_move_people(prove):
    spots = ("anywhere", "you", "delorean", "clock-tower")
    places = [{"place": who, "at": at} for who in ("lorraine", "partner") for at in spots]
    places.append([{"place": "you", "at": "town-square"}, {"place": "biff", "at": "you"}])
    pushes = [{"push": who, "up-to": 2} for who in ("you", "partner", "george")]
    prove(offering(*places, *pushes, steps=10), variants(tweak=at_the_tracker, steps=10))


@pytest.mark.clause("bit.escort.tile-only")
def test_whoever_is_moved_by_an_effect_goes_alone(prove):
    def each_with_a_parent(luck, rules, position):
        yours, theirs = luck.take(list(rules.ring), 2)
        places = dict.fromkeys(position["locations"], theirs) | {position["active"]: yours}
        return {"locations": places, "george": yours, "lorraine": theirs}

    moves = [{"pull": "partner", "up-to": 2}, {"push": "you", "up-to": 2}]
    moves.append({"place": "partner", "at": "you"})
    prove(offering(*moves, tweak=each_with_a_parent, steps=3), variants(steps=10))


@pytest.mark.clause("bit.effect.around")
def test_an_effect_sends_biff_around_the_ring(prove):
    ways = [{"move": "biff", way: 2} for way in ("clockwise", "counter-clockwise")]
    prove(offering(*ways, steps=2), variants(steps=4))


def scattered(luck, rules, position):
    places = (*rules.board.ring, *["town-square"] * 3)
    return {"locations": {who: luck.pick(places) for who in position["locations"]}}


@pytest.mark.clause("bit.power.toward", "bit.power.toward-town-square")
def test_toward_you_means_closer_with_every_step(prove):
    # A pull that follows another effect is played even when there is nobody left to move.
    pulls = [[{"pull": who, "up-to": 2}] * 2 for who in ("george", "biff", "partner")]
    prove(offering(*pulls, tweak=scattered), variants(tweak=scattered, prefer={"use-power": 99}))


@pytest.mark.clause("bit.power.jennifer-target")
def test_jennifer_calls_any_other_player(prove):
    def as_jennifer(luck, rules, position):
        active = "jennifer" if "jennifer" in position["locations"] else position["active"]
        ready = {"phase": "actions", "active": active, "power_used": False}
        return ready | scattered(luck, rules, position)

    calling = {"tweak": as_jennifer, "prefer": {"use-power": 999}, "steps": 3}
    prove(scenes(bit, **calling), variants(**calling))
