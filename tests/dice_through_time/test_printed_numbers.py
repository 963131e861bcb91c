"""The standard rules hold what the box prints, and own up to everything that it does not."""

import pytest

from bttf_rules import AwaitedCard, SetupError, Source, apply
from bttf_rules import dice_through_time as dtt

RULES = dtt.STANDARD
SETTINGS = RULES.settings
YEARS = [1885, 1955, 1985, 2015]
PRINTED_SETTINGS = {
    "events-per-round": {2: 3, 3: 5, 4: 8},
    "items-per-year": {"beginner": 2, "standard": 3, "hard": 4, "insane": 5},
    "dice": 4,
    "item-limit": 2,
    "item-rewind": 1,
    "item-einsteins": 1,
    "encounter-penalty": 2,
    "paradox-tokens": 20,
    "paradoxes-removed": 2,
}


@pytest.mark.parametrize(("key", "value"), PRINTED_SETTINGS.items())
def test_a_printed_setting_has_its_value_and_is_credited_to_the_rulebook(key, value):
    assert getattr(SETTINGS, key.replace("-", "_")) == value
    assert SETTINGS.source_of(key) is Source.RULEBOOK


def test_the_box_holds_72_events_of_two_kinds():
    assert len(RULES.events) + len(RULES.specials) == 72
    assert len(RULES.events) > len(RULES.specials) > 0


def test_some_events_bring_biff_and_some_do_not():
    assert {card.biff for card in RULES.events.values()} == {True, False}


def test_some_special_events_are_immediate_and_some_are_not():
    assert {card.is_immediate for card in RULES.specials.values()} == {True, False}


def test_the_box_holds_20_items_five_in_each_years_deck():
    assert sorted(item.deck for item in RULES.items.values()) == sorted(YEARS * 5)


def test_the_box_holds_24_einstein_tokens():
    assert sum(RULES.einstein.tokens.values()) == 24


def test_four_players_roll_16_dice():
    state = dtt.arrange(dtt.new_game(4, seed=1), phase="roll")
    assert [len(player.dice) for player in state.players] == [4] * 4


def test_a_die_has_six_different_faces():
    assert sorted(RULES.die.faces) == ["arrow", "doc", "fist", "flux", "lightning", "wrench"]
    assert RULES.die.source_of("faces") is Source.REPORTED


def test_the_board_has_four_years_of_five_locations():
    assert list(RULES.years) == YEARS
    assert [len(year.locations) for year in RULES.years.values()] == [5] * 4


def test_only_the_clock_tower_is_in_every_year_and_it_keeps_its_column():
    assert set.intersection(*(set(y.locations) for y in RULES.years.values())) == {"clock-tower"}
    assert len({RULES.space(year, "clock-tower").column for year in YEARS}) == 1


def test_the_saloon_shares_a_column_with_both_cafes_and_martys_house():
    places = ["saloon", "lous-cafe", "martys-house", "cafe-80s"]
    assert len({space.column for space in map(RULES.space, YEARS, places)}) == 1


def test_each_delorean_starts_at_the_clock_tower_of_its_colors_year():
    starts = {player.color: player.space for player in dtt.new_game(4, seed=None).players}
    towers = [RULES.space(year, "clock-tower") for year in YEARS]
    assert starts == dict(zip(["brown", "blue", "orange", "pink"], towers, strict=True))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_year_has_a_biff_on_his_start_however_many_play(players):
    starts = tuple(RULES.space(year, RULES.years[year].biff) for year in YEARS)
    assert dtt.new_game(players, seed=None).biffs == starts


@pytest.mark.parametrize("players", [1, 5])
def test_the_game_is_for_two_to_four_players(players):
    with pytest.raises(SetupError, match="2, 3, 4 players"):
        dtt.new_game(players, seed=None)


@pytest.mark.parametrize(("players", "cards"), [(2, 3), (3, 5), (4, 8)])
def test_a_round_opens_with_three_five_or_eight_events(players, cards):
    state, deck = dtt.new_game(players, seed=None), iter(RULES.events)
    while isinstance(state.pending, AwaitedCard):
        state = apply(state, dtt.Drawn(next(deck)))
    assert len(state.event_cards) == cards


@pytest.mark.parametrize(("difficulty", "cards"), PRINTED_SETTINGS["items-per-year"].items())
def test_the_difficulty_sets_the_items_dealt_to_each_year(difficulty, cards):
    state = dtt.new_game(2, seed=None, difficulty=difficulty)
    assert [state.pile(f"item-deck-{year}").size for year in YEARS] == [cards] * 4
    assert state.items_to_return == 4 * cards


def test_a_game_starts_at_zero_with_a_full_deck_and_an_empty_board():
    state = dtt.new_game(2, seed=None)
    assert state.outatime == 0
    assert (state.pile("event-deck").size, state.pile("einstein-tokens").size) == (72, 24)
    assert state.paradoxes == state.event_cards == state.einstein == ()


def test_the_standard_rules_have_no_house_rules_and_follow_our_rulings():
    assert not RULES.house_rules
    assert (SETTINGS.mixed_pairs, SETTINGS.penalty_per_delorean) == (True, False)


def test_the_trackers_length_is_a_stand_in():
    assert SETTINGS.source_of("game-over") is Source.STAND_IN


def test_the_faces_of_the_einstein_tokens_are_stand_ins():
    assert RULES.einstein.source_of("tokens") is Source.STAND_IN


@pytest.mark.parametrize("year", YEARS)
def test_a_years_layout_and_biff_start_are_stand_ins(year):
    sources = map(RULES.years[year].source_of, ["start", "color", "locations", "biff"])
    assert list(sources) == ["rulebook", "reported", "stand-in", "stand-in"]


def test_every_location_name_is_a_stand_in_but_for_eight():
    sources = {id: place.source_of("name") for id, place in RULES.locations.items()}
    printed = ["clock-tower", "lous-cafe"]
    reported = ["saloon", "martys-house", "cafe-80s", "hill-valley-high-school"]
    named = {place.name: id for id, place in RULES.locations.items()}
    reported += [named["Twin Pines Mall"], named["Doc's Lab"]]
    assert sources == (
        dict.fromkeys(map(RULES.location, RULES.spaces), Source.STAND_IN)
        | dict.fromkeys(printed, Source.RULEBOOK)
        | dict.fromkeys(reported, Source.REPORTED)
    )


def test_every_event_is_a_stand_in_but_for_two_reported_scenes():
    cards = [*RULES.events.values(), *RULES.specials.values()]
    assert {card.source for card in cards} == {Source.STAND_IN}
    assert {card.name: dict(card.sources) for card in cards if card.sources} == {
        "The Skateboard Chase": {"name": "reported"},
        "Connecting the Wire": {"name": "reported", "location": "reported"},
    }
    assert [c.location for c in cards if c.name == "Connecting the Wire"] == ["clock-tower"]


def test_events_vary_in_cost():
    assert {len(card.icons) for card in RULES.events.values()} == {1, 2, 3, 4}


def test_no_special_event_suspends_a_printed_rule_or_outlasts_its_round():
    for card in RULES.specials.values():
        assert (card.ban, card.action, card.rounds) == ((), (), 1), card.id


def test_every_item_is_a_stand_in_but_for_two_reported_names():
    assert {item.source for item in RULES.items.values()} == {Source.STAND_IN}
    known = {item.id: dict(item.sources) for item in RULES.items.values() if item.sources}
    assert known == {"guitar": {"name": "reported"}, "hoverboard": {"name": "reported"}}
