import pytest

from tests.back_in_time.laws.staging import (
    ENDING_TURNS,
    at_the_tracker,
    offering,
    rolling,
    variants,
    with_a_pair_of_love_dice,
)


@pytest.mark.clause("bit.love.check", "bit.photo.gone", "bit.effect.photo", "bit.effect.icons")
def test_love_checks_fade_the_photo(prove):
    def at_an_edge(luck, rules, position):
        return {"love": luck.pick([-1, 0, 12, 13]), "photo": 6}

    prove(
        offering({"love-check": 1}, tweak=at_an_edge, steps=1),
        offering({"love-check": 1}, {"love-check": 2}, {"love": -1}, {"biff": 2}),
        offering({"photo": -2}, {"photo": 1}),
        variants(tweak=at_the_tracker, prefer=ENDING_TURNS, steps=10),
    )


@pytest.mark.clause("bit.love.limits", "bit.effect.love")
def test_the_meter_has_two_ends(prove):
    prove(
        rolling(with_a_pair_of_love_dice, ("double", "biff"), steps=6),
        offering({"love": 1}, {"love": 7}, {"love": -1}, {"love": -7}),
        variants(steps=10),
    )
