"""Drawn boxes keep all that the rulebooks and the reviews say, and vary the rest."""

import pickle
from collections import Counter
from functools import cache
from itertools import pairwise

import attrs
import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import lab
from bttf_rules._engine.fields import file_keys
from bttf_rules._games import game_for
from bttf_rules.lab._boxes import dials
from tests.shorthand import house

both = pytest.mark.parametrize("game", [bit, dtt], ids=["bit", "dtt"])
CHECKS = {"love-check": 1, "love-check-twice": 2}
DRAWS = {"movement": 1, "movement-twice": 2}


@cache
def drawn(game):
    return lab.boxes(game.STANDARD, 60, seed=1)


def loaded(game, **section):
    return bttf.load_rules({game.STANDARD.game: section}, base=game.STANDARD)


def values(rules):
    """Each value by its path, with its source."""
    return {
        (*path, key): (getattr(entry, field.name), entry.source_of(key))
        for path, entry in rules._tables()
        for key, field in file_keys(type(entry)).items()
        if key not in ("source", "sources")
    }


def claimed(game, keep=lambda path: True):
    """The standard rules, with the tables at some paths entered by an owner."""
    section = {}
    for path, _ in game.STANDARD._tables():
        if keep(path):
            entry = game.STANDARD._data[path[0]]
            entry = (entry[path[1]] if path[1:] else entry) | {"source": "owner", "sources": {}}
            section.setdefault(path[0], {}).update({path[1]: entry} if path[1:] else entry)
    return loaded(game, **section)


def tally(columns, worth):
    return sum(worth.get(icon, 0) for column in columns for icon in column)


def assert_only_stand_ins_differ(box, rules):
    ours, theirs = values(box), values(rules)
    assert ours.keys() == theirs.keys()
    for path, (value, source) in theirs.items():
        assert ours[path][1] is source, path
        assert ours[path][0] == value or (source == "stand-in" and path[-1] != "name"), path


@both
def test_only_stand_ins_differ_and_they_stay_marked(game):
    for box in drawn(game)[:12]:
        assert_only_stand_ins_differ(box, game.STANDARD)
    assert len({game.STANDARD, *drawn(game)}) == 61


@both
def test_a_box_passes_every_check_of_a_rules_file(game):
    for box in drawn(game)[:12]:
        assert bttf.loads(bttf.dumps(box)) == pickle.loads(pickle.dumps(box)) == box
    for box in drawn(game):
        assert not list(game_for(box).schema.futile(box))


@both
def test_a_box_depends_on_its_seed_and_place_but_not_on_the_count(game):
    assert lab.boxes(game.STANDARD, 3, seed=1) == drawn(game)[:3]
    assert {*lab.boxes(game.STANDARD, 3)}.isdisjoint(drawn(game))


@pytest.mark.parametrize(
    ("game", "rule"),
    [
        (bit, {"set": {"love-start": 9, "tracker-start": {"1": 4}}}),
        (bit, {"on": "turn-end", "if": {"at": "north-shops"}, "do": {"item": "dance-ticket"}}),
        (dtt, {"set": {"game-over": 30}}),
        (dtt, {"on": "cleared", "if": {"at": "skyway"}, "do": {"einstein": 1}}),
    ],
)
def test_house_rules_are_kept_and_change_no_made_up_value(game, rule):
    rules = house(game, ours=rule)
    for box, base in zip(lab.boxes(rules, 3, seed=1), drawn(game), strict=False):
        assert box == bttf.load_rules({rules.game: {"rule": {"ours": rule}}}, base=base)


def test_a_rule_in_python_still_works_in_a_box():
    gift = bit.Rule("gift", version=1)
    gift.on(bit.events.TurnStarted)(lambda state, event: [bit.effects.Delorean(1)])
    [box] = lab.boxes(bttf.load_rules(gift), 1, seed=1)
    assert attrs.evolve(box, house_rules={}) == drawn(bit)[0]
    assert bit.new_game(2, seed=1, rules=box).delorean == 1


def test_a_start_that_a_house_rule_rules_out_gives_way_to_the_given_one():
    rules = house(bit, short={"set": {"love-max": 4, "heart-zone": 4}})
    for box, base in zip(lab.boxes(rules, 8, seed=1), drawn(bit), strict=False):
        start = base.settings.love_start
        assert box.settings.love_start == (start if start <= 4 else rules.settings.love_start)
        assert box.movements == base.movements
    assert max(base.settings.love_start for base in drawn(bit)[:8]) > 4


@both
def test_a_fully_entered_box_has_only_copies_and_no_dials(game):
    rules = claimed(game)
    assert lab.boxes(rules, 2) == (rules, rules)
    assert dials(rules) == ()


@both
@pytest.mark.parametrize("part", range(6))
def test_a_partly_entered_box_keeps_what_was_entered(game, part):
    paths = [path for path, _ in game.STANDARD._tables()]
    rules = claimed(game, lambda path: paths.index(path) >> part // 2 & 1 == part % 2)
    for box in lab.boxes(rules, 2, seed=part):
        assert box != rules
        assert_only_stand_ins_differ(box, rules)


def test_a_tracker_has_21_spaces_all_seven_icons_and_movement_cards_enough():
    for box in (bit.STANDARD, *drawn(bit)):
        for side in box.trackers.values():
            assert len(side.columns) + 1 == 21
            assert all(tally([column], DRAWS) for column in side.columns)
            icons = Counter(icon for column in side.columns for icon in column)
            assert len(icons) == 7
            troubles = [icon for column in side.columns for icon in column if "trouble" in icon]
            assert troubles == sorted(troubles)
            assert max(icons[level] for level in troubles) <= 6
        turns = {players: len(box.schedule(players)) for players in (2, 3, 4)}
        assert max(turns.values()) == 20
        assert all(count % players == 0 for players, count in turns.items())
        assert all(tally(box.schedule(players), DRAWS) <= 24 for players in turns)


def test_the_map_allows_the_rulebooks_examples_and_the_reported_track():
    for box in drawn(bit):
        assert sorted(box.ring) == sorted(bit.STANDARD.ring)
        assert box.ring_distance("hill-valley-high", "school-parking-lot") == 1
        assert box.ring_distance("hill-valley-high", "clock-tower") == 2
        assert "clock-tower" in box.neighbors("town-square")
        spots = box.track.spots
        assert (spots[0], spots[-1]) == ("school-parking-lot", "clock-tower")
        assert spots[box.track.driveway] == "doc-browns-house"
        assert box.track.driveway < len(spots) - 3
        assert all(box.ring_distance(a, b) <= 1 for a, b in pairwise(spots))


def test_back_in_times_cards_and_tiles_keep_what_is_known_of_them():
    example = bit.STANDARD.movements["movement-01"].do
    for box in drawn(bit):
        assert Counter(card.level for card in box.troubles.values()) == {1: 6, 2: 6, 3: 6}
        assert example in [card.do for card in box.movements.values()]
        assert {*box.opportunities["scare-george-to-act"].cost} <= {"speed", "knowledge"}
        for card in (*box.opportunities.values(), *box.troubles.values()):
            assert any(isinstance(effect, bit.effects.Tiles) for effect in card.reward)
        tiles = box.tiles.values()
        moves = Counter(tile.move for tile in tiles)
        assert moves[3] > 22
        assert moves[6] > 0
        assert [tile.dice for tile in tiles].count(("any",)) == 1
        hands = [sorted(t.dice for t in tiles if t.starter == who) for who in box.characters]
        assert len(set(map(tuple, hands))) == 4


def assert_the_known_columns_hold(box):
    shared = ["saloon", "lous-cafe", "martys-house", "cafe-80s"]
    for places in (shared, ["clock-tower"] * 4):
        assert len({space.column for space in map(box.space, box.years, places)}) == 1


def test_dice_through_time_keeps_what_is_known_of_it():
    for box in drawn(dtt):
        assert_the_known_columns_hold(box)
        assert sum(box.einstein.tokens.values()) == 24
        assert Counter(item.deck for item in box.items.values()) == dict.fromkeys(box.years, 5)
        assert sorted(map(box.home, box.items)) == sorted(box.spaces)
        assert {card.year for card in box.events.values()} == {*box.years}
        assert {card.is_lasting for card in box.specials.values()} == {True, False}
        assert not any(card.ban or card.action for card in box.specials.values())


def test_the_other_years_line_up_with_one_that_was_entered():
    row = ["clock-tower", "train-station", "mcfly-farm", "blacksmiths-shop", "saloon"]
    for box in lab.boxes(loaded(dtt, year={"1885": {"locations": row}}), 5):
        assert list(box.years[1885].locations) == row
        assert_the_known_columns_hold(box)


def test_the_starts_and_the_track_fit_an_entered_side_and_driveway():
    side = {"players": 3, "columns": [["movement"]] * 4}
    for box in lab.boxes(loaded(bit, tracker={"three": side}, track={"driveway": 8}), 8):
        assert box.schedule(3)
        assert box.track.spots[8] == "doc-browns-house"


@pytest.mark.parametrize(
    "section",
    [
        {"settings": {"love-max": 3, "heart-zone": 3}},
        {"settings": {"ready-zone": 99}},
        {"board": {"ring": [*"abc"]}, "location": {id: {"name": id} for id in "abc"}},
        {"movement": {f"m{n}": {"do": []} for n in range(22)}, "totals": {"biff-symbols": 99}},
    ],
)
def test_an_odd_box_still_varies(section):
    rules = loaded(bit, **section)
    for box in lab.boxes(rules, 3):
        assert box.opportunities != rules.opportunities
        assert_only_stand_ins_differ(box, rules)


def test_love_may_start_high_on_a_tracker_with_four_more_checks():
    usual = tally(bit.STANDARD.schedule(3), CHECKS)
    assert any(
        box.settings.love_start >= 7 and tally(box.schedule(3), CHECKS) >= usual + 4
        for box in drawn(bit)
    )


@both
def test_every_dial_varies(game):
    readings = [[dial.value for dial in dials(box)] for box in drawn(game)]
    assert 5 <= len(readings[0]) <= 10
    assert all(len(set(column)) >= 3 for column in zip(*readings, strict=True))


def test_a_dial_reads_what_an_owner_would_count():
    box = drawn(bit)[0]
    side, read = box.trackers["two-or-four"].columns, {d.key: d.value for d in dials(box)}
    lines = [line for card in box.movements.values() for line in card.do]
    assert read["totals.early-love-checks"] == tally(side[:10], CHECKS)
    assert read["totals.late-love-checks"] == tally(side[10:], CHECKS)
    assert read["totals.double-movements"] == tally(side, DRAWS) - 20
    assert read["totals.biff-symbols"] == sum(getattr(line, "biff", 0) for line in lines)

    box = drawn(dtt)[0]
    sizes = Counter(len(card.icons) for card in box.events.values())
    read = {dial.key: dial.value for dial in dials(box)}
    assert read["totals.one-icon-events"] == sizes[1]
    assert read["totals.three-icon-events"] == sizes[3] + sizes[4]


@pytest.mark.parametrize(
    ("game", "key", "answer"),
    [
        (bit, "settings.love-start", 11),
        (bit, "totals.early-love-checks", 0),
        (bit, "totals.early-love-checks", 14),
        (bit, "totals.late-love-checks", 20),
        (bit, "totals.double-movements", 7),
        (bit, "totals.track-spots", 10),
        (bit, "totals.track-spots", 60),
        (bit, "totals.part-symbols", 24),
        (bit, "totals.biff-symbols", 2),
        (bit, "totals.biff-symbols", 120),
        (bit, "totals.opportunity-symbols", 25),
        (bit, "totals.opportunity-symbols", 140),
        (bit, "totals.opportunity-love", 100),
        (dtt, "settings.game-over", 25),
        (dtt, "totals.one-icon-events", 55),
        (dtt, "totals.three-icon-events", 55),
        (dtt, "totals.wrench-events", 30),
        (dtt, "totals.biff-events", 0),
        (dtt, "totals.harmful-specials", 12),
        (dtt, "totals.harmful-specials", 0),
        (dtt, "totals.same-year-items", 20),
    ],
)
def test_an_answer_pins_its_dial_in_every_box(game, key, answer):
    table, name = key.split(".")
    rules = loaded(game, **{table: {name: answer}})
    assert [d.key for d in dials(rules)] == [d.key for d in dials(game.STANDARD) if d.key != key]
    for box in lab.boxes(rules, 3):
        if table == "settings":
            assert getattr(box.settings, name.replace("-", "_")) == answer
        else:
            uncounted = attrs.evolve(box, totals=game.components.Totals())
            assert {dial.key: dial.value for dial in dials(uncounted)}[key] == answer


def test_a_total_is_saved_with_the_rules_and_checked_like_any_value():
    rules = loaded(dtt, totals={"biff-events": 9})
    assert bttf.loads(bttf.dumps(rules)).totals.biff_events == 9
    assert bttf.load_rules(dtt.components.Totals(biff_events=9)) == rules != dtt.STANDARD
    with pytest.raises(bttf.RulesError, match=r"totals\.biff-event: unknown key.*biff-events"):
        loaded(dtt, totals={"biff-event": 9})
    with pytest.raises(bttf.RulesError, match=r"totals\.biff-events: .*72"):
        loaded(dtt, totals={"biff-events": 73})


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("back-in-time", 1), "expected a ruleset"),
        ((bit.STANDARD, 0), "count must be"),
        ((bit.STANDARD, 2.0), "count must be"),
        ((bit.STANDARD, True), "count must be"),
        ((bit.STANDARD, 1, "1"), "seed"),
        ((bit.STANDARD, 1, None), "seed"),
    ],
)
def test_a_bad_argument_is_named(arguments, cause):
    with pytest.raises(bttf.Error, match=cause):
        lab.boxes(*arguments)
