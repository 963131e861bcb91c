"""The standard rules hold what the rulebook prints, and admit to what it does not."""

from collections import Counter

import pytest
from attrs import asdict

from bttf_rules import Source
from bttf_rules import back_in_time as bit

RULES = bit.STANDARD
CHARACTERS = ["marty", "doc", "jennifer", "einstein"]
NAMED_ITEMS = {
    "georges-notebook": "George's Notebook",
    "remote-control": "Remote Control",
    "backpack": "Backpack",
    "sci-fi-magazine": "Sci-Fi Magazine",
    "skateboard": "Skateboard",
    "radiation-suit": "Radiation Suit",
    "video-recorder": "Video Recorder",
    "cassette-player": "Cassette Player",
}


def written(effects):
    return [{key: value for key, value in asdict(effect).items() if value} for effect in effects]


def not_made_up(table, key=None):
    sources = {id: one.source_of(key) if key else one.source for id, one in table.items()}
    return {id for id, source in sources.items() if source is not Source.STAND_IN}


def test_the_box_holds_the_printed_number_of_cards():
    decks = (RULES.movements, RULES.opportunities, RULES.items, RULES.troubles)
    assert [len(deck) for deck in decks] == [24, 24, 13, 18]


def test_trouble_has_three_levels_of_six_cards_as_reported():
    assert Counter(card.level for card in RULES.troubles.values()) == {1: 6, 2: 6, 3: 6}


def test_there_are_five_starters_for_each_character_and_24_other_tiles():
    owners = Counter(tile.starter for tile in RULES.tiles.values())
    assert owners == {None: 24, **dict.fromkeys(CHARACTERS, 5)}


def test_the_tiles_include_every_kind_that_the_rulebook_describes():
    tiles = RULES.tiles.values()
    assert {3, 6} <= {tile.move for tile in tiles}
    assert {tile.modifier for tile in tiles} == {None, "to-wild", "double-wild", "reroll-all"}
    assert {("any",), ("speed",), ("knowledge",)} <= {tile.dice for tile in tiles}
    assert any(len(tile.dice) == 2 for tile in tiles)


def test_just_one_tile_gives_any_color():
    assert [tile.dice for tile in RULES.tiles.values()].count(("any",)) == 1


def test_two_to_four_people_play_the_four_characters():
    assert sorted(RULES.player_counts) == [2, 3, 4]
    assert sorted(RULES.characters) == sorted(CHARACTERS)


def test_there_are_two_dice_in_each_of_four_colors():
    assert set(RULES.dice) == {"courage", "speed", "love", "knowledge"}
    assert {die.color for die in RULES.dice.values()} == {"blue", "yellow", "pink", "green"}
    assert RULES.settings.dice_per_color == 2


@pytest.mark.parametrize("kind", bit.Kind)
def test_a_die_has_a_single_a_double_two_wilds_and_the_reported_two_biffs(kind):
    assert Counter(RULES.dice[kind].faces) == {"single": 1, "double": 1, "wild": 2, "biff": 2}
    assert RULES.dice[kind].source_of("faces") is Source.REPORTED


def test_the_love_meter_runs_from_minus_4_through_12_to_three_hearts():
    meter = RULES.settings
    assert (meter.love_min, meter.double_photo_zone) == (-4, -1)
    assert list(range(meter.heart_zone, meter.love_max + 1)) == [13, 14, 15]


@pytest.mark.parametrize(
    ("setting", "printed"),
    {
        "photo_sections": 6,
        "fade": 1,
        "double_fade": 2,
        "biff_damage": 1,
        "knockdown_tokens": 3,
        "opportunities": 3,
        "tile_limit": 8,
        "ready_zone": 3,
        "move_bonus": 0,
        "extra_turns": 0,
        "powers_mid_roll": True,
        "second_reroll_all": False,
    }.items(),
)
def test_a_setting_has_its_printed_value(setting, printed):
    assert getattr(RULES.settings, setting) == printed
    assert RULES.settings.source_of(setting.replace("_", "-")) is Source.RULEBOOK


def test_nine_locations_ring_town_square_as_the_escort_example_needs():
    assert len(RULES.ring) == 9
    assert RULES.ring_distance("hill-valley-high", "school-parking-lot") == 1
    assert RULES.ring_distance("hill-valley-high", "clock-tower") == 2


def test_the_tracker_has_a_side_for_two_or_four_and_a_side_for_three():
    assert sorted(side.players for side in RULES.trackers.values()) == [(2, 4), (3,)]


def test_the_tracker_uses_all_seven_icons():
    columns = [column for side in RULES.trackers.values() for column in side.columns]
    assert len({icon for column in columns for icon in column}) == 7


def test_the_driveway_is_at_doc_browns_house_short_of_the_ready_zone():
    assert RULES.track.spots[RULES.track.driveway] == "doc-browns-house"
    assert RULES.track.driveway < len(RULES.track.spots) - 3


def test_the_three_parts_lie_where_the_rulebook_puts_them():
    assert {part.name: part.location for part in RULES.parts.values()} == {
        "Cable": "hill-valley-high",
        "Gasoline": "south-shops",
        "Hook": "clock-tower",
    }


@pytest.mark.parametrize("players", [2, 3, 4])
def test_everyone_and_everything_starts_where_the_rulebook_says(players):
    state = bit.new_game(players, seed=None)
    assert (state.george, state.lorraine) == ("georges-house", "lorraines-house")
    assert (state.biff, state.biff_down, state.knockdown_tokens) == ("clock-tower", False, 0)
    assert (state.photo, state.delorean, state.parts, state.trouble) == (6, 0, (), None)
    for player in state.players:
        assert (player.location, player.items) == ("town-square", ())
        assert [tile.ready for tile in player.tiles] == [True] * 5


def test_scare_george_to_act_is_as_printed():
    card = RULES.opportunities["scare-george-to-act"]
    assert card.name == "Scare George to Act"
    assert (card.location, card.requires) == ("georges-house", ("george",))
    assert written(card.reward) == [{"tiles": 1}, {"love": 2}, {"item": "cassette-player"}]
    assert Counter(card.cost) <= Counter(["speed", "knowledge"])


def test_strickland_looks_for_slackers_is_as_printed():
    card = RULES.troubles["strickland-looks-for-slackers"]
    assert card.name == "Strickland Looks for Slackers"
    assert (card.location, card.ban) == ("hill-valley-high", ("fight-biff",))
    assert written(card.reward) == [{"tiles": 1}]


def test_a_movement_card_plays_out_the_example():
    lines = written(RULES.movements["movement-01"].do)
    assert lines == [{"move": "lorraine", "clockwise": 2}, {"biff": 2}]


def test_every_opportunity_and_trouble_card_rewards_a_tile():
    for card in [*RULES.opportunities.values(), *RULES.troubles.values()]:
        assert any("tiles" in effect for effect in written(card.reward)), card.id


def test_an_opportunity_shares_two_tiles_as_the_faq_mentions():
    assert any({"tiles": 2, "give": 1} in written(c.reward) for c in RULES.opportunities.values())


def test_the_powers_are_as_printed():
    assert {id: written(one.do) for id, one in RULES.characters.items()} == {
        "marty": [{"pull": "lorraine", "up_to": 2}],
        "doc": [{"place": "you", "at": "delorean"}],
        "jennifer": [{"pull": "partner", "up_to": 2}],
        "einstein": [{"push": "biff", "up_to": 2}],
    }
    assert RULES.characters["einstein"].when.biff_within == 1


def test_the_items_that_the_rulebook_explains_do_what_it_says():
    assert written(RULES.items["georges-notebook"].do) == [{"pull": "george", "up_to": 2}]
    assert written(RULES.items["remote-control"].do) == [{"attempt": "move-delorean"}]
    assert dict(RULES.items["backpack"].adjust) == {"tile-limit": 2}
    assert RULES.items["sci-fi-magazine"].symbol == "knowledge"


def test_just_four_items_work_on_a_roll():
    helpful = {item.id for item in RULES.items.values() if item.modifier}
    assert helpful == {"skateboard", "radiation-suit", "sci-fi-magazine", "video-recorder"}


def test_only_the_backpack_is_never_exhausted():
    assert [item.id for item in RULES.items.values() if item.is_passive] == ["backpack"]


def test_eight_items_have_printed_names_and_four_of_them_printed_effects():
    assert {id: RULES.items[id].name for id in not_made_up(RULES.items, "name")} == NAMED_ITEMS
    explained = {"georges-notebook", "remote-control", "backpack", "sci-fi-magazine"}
    assert not_made_up(RULES.items) == explained


def test_town_square_and_eight_ring_locations_have_printed_names():
    assert {RULES.locations[id].name for id in not_made_up(RULES.locations)} == {
        *("Clock Tower", "Hill Valley High", "School Parking Lot", "South Shops", "Lou's Cafe"),
        *("George's House", "Lorraine's House", "Doc Brown's House", "Town Square"),
    }


def test_only_the_two_cards_that_the_rulebook_shows_whole_are_not_stand_ins():
    assert not_made_up(RULES.movements) == set()
    assert not_made_up(RULES.opportunities) == {"scare-george-to-act"}
    assert not_made_up(RULES.troubles) == {"strickland-looks-for-slackers"}


def test_the_tiles_the_tracker_and_the_track_are_stand_ins():
    assert not_made_up(RULES.tiles) == not_made_up(RULES.trackers) == set()
    assert RULES.track.source_of("spots") is RULES.track.source_of("driveway") is Source.STAND_IN


def test_what_the_rulebook_leaves_out_of_a_printed_component_is_a_stand_in():
    assert not_made_up(RULES.parts, "cost") == not_made_up(RULES.dice, "color") == set()
    assert not_made_up(RULES.opportunities, "cost") == set()
    assert not_made_up(RULES.troubles, "cost") == not_made_up(RULES.troubles, "level") == set()


def test_the_unprinted_starts_and_the_map_are_stand_ins():
    starts = [RULES.settings.source_of(key) for key in ("love-start", "tracker-start")]
    layout = [RULES.board.source_of(key) for key in ("ring", "square-links")]
    assert {*starts, *layout} == {Source.STAND_IN}
