"""The forms of the box tool."""

import re

import pytest

from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import lab
from bttf_rules._engine.fields import file_keys
from bttf_rules._formats.displacing import values_of
from bttf_rules._formats.entries import kind_of
from bttf_rules._games import GAMES, game_named
from bttf_rules._site.box.changes import Change
from bttf_rules._site.box.contents import Contents
from bttf_rules._site.documents import rewritten
from tests.site.boxes import BIT, DTT, STANDARD, Owner

PARTS = [(game, part.table) for game in GAMES for part in game_named(game).boxes().PARTS]


def left(owner, table):
    return owner.go().text(f'.parts a[href$="at={table}"] .left')


def brawl(owner, name="Brawl"):
    owner.enter(name=name, year=1955, location="lous-cafe")
    owner.tap("icons", "fist", "flux")


def test_the_numbers_that_matter_most_come_first_and_the_parts_say_what_is_left():
    owner = Owner(BIT)
    asked = [field["name"] for field in owner.page.select(".questions input")]
    assert asked.index("settings.love-start") < asked.index("totals.double-movements")
    counts = [left(owner, table) for table in ("movement", "opportunity", "tile", "character")]
    assert counts == ["24 left", "24 left", "44 left", "✓ Nothing left"]
    total = sum(map(int, re.findall(r"(\d+) left", owner.text(".left"))))
    assert owner.text("#box-count") == f"Entered: 0. Left to check: {total}."
    assert owner.stored == {}


def test_numbers_are_kept_as_they_are_typed_and_bind_the_labs_boxes(tmp_path):
    owner = Owner(BIT)
    owner.enter(**{"settings.love-start": 5, "totals.track-spots": 18})
    owner.enter(**{f"settings.tracker-start.{n}": at for n, at in ((2, 4), (3, 2), (4, 0))})
    assert "Entered: 3." in owner.text("#box-count")
    assert owner.downloaded(tmp_path) == owner.rules
    (box,) = lab.boxes(owner.rules, 1)
    assert (box.settings.love_start, len(box.track.spots)) == (5, 18)
    assert dict(box.settings.tracker_start) == {2: 4, 3: 2, 4: 0}


def test_a_mistaken_number_outlasts_a_reload_and_stays_out_of_the_box():
    owner = Owner(BIT)
    owner.fill("settings.love-start", 40)
    owner.reload()
    assert owner.fields["settings.love-start"] == ["40"]
    said = "“Where the Love Meter starts” is 40, but the Love Meter runs from -4 to 15."
    assert owner.text(".error") == said
    assert owner.file is None
    owner.fill("settings.love-start", "")
    assert owner.stored == {}


def test_a_number_is_confirmed_and_taken_back():
    owner = Owner(DTT)
    owner.press("confirm settings.game-over")
    assert owner.rules.settings.source_of("game-over") == "owner"
    owner.press("take-back settings.game-over")
    assert owner.file is None


def test_a_total_is_not_asked_once_its_cards_are_entered():
    owner = Owner(BIT, "part.hook")
    owner.fill("cost", 4)
    owner.press("save")
    owner.press("confirm part.cable")
    owner.press("confirm part.gasoline")
    assert "totals.part-symbols" not in owner.go().fields
    assert "8, going by what you have entered" in owner.text()


@pytest.mark.parametrize("game", GAMES)
def test_every_key_of_every_table_has_a_field(game):
    record = game_named(game)
    parts = {part.table: part for part in record.boxes().PARTS}
    assert {*parts, "totals", "rule"} == {*file_keys(record.schema.ruleset)}
    for table, part in parts.items():
        asked = {ask.key for sheet in part.sheets for ask in sheet}
        # A power is always offered on its player's turn, and cannot say what lasts.
        keys = {*values_of(file_keys(kind_of(record.schema, table)[0]), "clause", "name")}
        assert keys <= asked or table == "character"


@pytest.mark.parametrize(("game", "table"), PARTS)
def test_each_kind_of_thing_is_saved_as_it_stands_and_taken_back_in_spanish(game, table):
    owner = Owner(game, table, "es")
    shown = owner.text()
    at = owner.page.select_one(".things a")["href"].rpartition("at=")[2]
    shown += owner.go(at).text()
    assert not re.search(r"`|\b(the|of|with)\b|\b[a-z]+-[a-z]+\b", shown)
    owner.press("save")
    thing, bundled = (Contents(game_named(game), text).things[at] for text in (owner.file, ""))
    assert (thing.values, thing.sources) == (bundled.values, {"owner"})
    owner.press(f"take-back {at}")
    assert Contents(game_named(game), owner.file or "").things[at] == bundled


@pytest.mark.parametrize("game", GAMES)
def test_confirming_everything_leaves_nothing_to_check(game):
    box = Contents(game_named(game), "")
    change = Change(box)
    for thing in box.things.values():
        if thing.is_whole:
            change.enter(thing, thing.values)
        else:
            change.put_values(thing.path, {ask.key: thing.values[ask.key] for ask in thing.sheet})
    owner = Owner(game, stored={f"box/{game}": rewritten("", change.document)})
    assert owner.text("#box-count").endswith("Left to check: 0.")
    assert not any(entry.has_stand_ins for _, entry in owner.rules._tables())


def test_a_new_card_is_read_as_it_is_typed_and_takes_a_stand_ins_place(tmp_path):
    owner = Owner(DTT, "event._new")
    brawl(owner)
    owner.fill("biff", ["yes"])
    assert "Brawl, at Lou's Cafe in 1955, with Biff: needs Fist and Flux" in owner.text()
    assert "It takes the place of" in owner.text("#box-reading")
    assert owner.file is None
    owner.press("save another")
    assert (owner.fields["name"], owner.fields["year"]) == ([""], ["1955"])
    rules = owner.downloaded(tmp_path)
    card = rules.events["brawl"]
    assert (card.location, card.icons, card.biff) == ("lous-cafe", ("fist", "flux"), True)
    assert rules == owner.rules
    assert len(rules.events) + len(rules.specials) == 72
    assert left(owner, "event") == "59 left"


def test_an_extra_card_and_a_second_of_one_name_are_both_kept():
    owner = Owner(DTT, "event._new")
    brawl(owner)
    owner.press("save another")
    brawl(owner)
    owner.fill("extra", ["yes"])
    assert "already has another with this name" in owner.text("#box-reading")
    owner.press("save")
    assert [card.name for card in owner.rules.events.values()].count("Brawl") == 2
    assert len(owner.rules.decks["event-deck"]) == 73


def test_a_half_finished_card_is_kept_apart_until_it_is_whole():
    owner = Owner(DTT, "event._new")
    brawl(owner, "<b>Brawl</b>")
    owner.fill("year", 1885)
    owner.press("save")
    assert owner.text("#notes-location") == "This is needed."
    assert owner.file is None
    assert "Begun, and not in your box yet" in owner.go().text()
    owner.go("event._new").fill("location", "saloon")
    owner.press("save")
    assert "Saved: <b>Brawl</b>" in owner.text("#box-told")
    assert "Begun" not in owner.go().text()


def test_effects_come_from_the_menus_and_their_mistakes_show_in_place():
    owner = Owner(BIT, "movement.movement-23")
    owner.enter(**{"do.0:kind": "move", "do.0.move": "lorraine", "do.0.clockwise": 9999})
    assert owner.page.select_one('[name="do.0.clockwise"][aria-invalid]')
    owner.press("save")
    assert owner.file is None
    owner.fill("do.0.clockwise", 4)
    owner.press("save")
    assert owner.rules.movements["movement-23"].do == (bit.effects.Rotate("lorraine", clockwise=4),)


def test_a_mistake_names_fields_and_not_keys_in_spanish_too():
    owner = Owner(BIT, "trouble.the-starter-fails", "es")
    owner.press("menu action:add")
    assert "«Qué se limita»" in owner.text("#box-reading")
    assert not re.search(r"\b(action|limit|needs)\b", owner.text("#box-reading"))


def test_a_card_that_can_never_be_met_is_refused():
    owner = Owner(BIT, "opportunity.scare-george-to-act")
    owner.fill("location", "town-square")
    owner.press("save")
    assert "George never enters Town Square" in owner.text("#ask-requires")
    assert owner.file is None


def test_a_card_that_we_know_by_name_is_that_card_wherever_it_is_typed():
    owner = Owner(DTT, "item.pie-tin", "es")
    owner.fill("name", "guitarra")
    owner.press("save")
    items = owner.rules.items
    assert (items["guitar"].location, items["pie-tin"].source) == ("saloon", "stand-in")


def test_an_item_that_is_renamed_or_taken_back_is_still_given_by_the_owners_card():
    owner = Owner(BIT, "opportunity.scare-george-to-act")
    owner.fill("reward.2.item", "dance-ticket")
    owner.press("save")
    owner.go("item.dance-ticket").enter(name="Guitar", modifier="to-wild", symbol="love")
    owner.press("save")

    def given():
        return owner.rules.opportunities["scare-george-to-act"].reward[2].item

    assert (given(), owner.rules.items["guitar"].do) == ("guitar", ())
    owner.press("take-back item.guitar")
    assert given() == "dance-ticket"


def test_a_changed_power_no_longer_cites_the_printed_one():
    owner = Owner(BIT, "character.marty")
    owner.fill("do.0.up-to", 3)
    owner.press("save")
    assert owner.rules.characters["marty"].clause is None


def test_a_years_locations_are_typed_by_name_and_the_cards_follow():
    owner = Owner(DTT, "event")
    owner.press("confirm event.a-bear-in-the-cave")
    owner.go("year.1885.locations").enter(**{"locations.0": "Old Mine", "locations.3": "SALOON "})
    assert owner.text(".error") == "SALOON is there twice."
    owner.fill("locations.3", "Stables")
    owner.press("menu locations.0:down")
    owner.press("save")
    row = ("saloon", "old-mine", "clock-tower", "stables", "train-station")
    assert owner.rules.years[1885].locations == row
    assert owner.rules.events["a-bear-in-the-cave"].location == "old-mine"
    assert owner.rules.events["the-giant-icebox"].location == "stables"
    assert len(owner.rules.locations) == len(dtt.STANDARD.locations)


def test_what_other_entries_depend_on_is_not_taken_back():
    owner = Owner(BIT, "board.ring")
    owner.fill("ring.9", "Record Shop")
    owner.press("save")
    owner.go("board.square-links").fill("square-links", ["clock-tower", "record-shop"])
    owner.press("save")
    assert owner.rules.neighbors("town-square") == ("clock-tower", "record-shop")
    before = owner.file
    owner.press("take-back board.ring")
    assert "next to Town Square: “Record Shop” is not on the ring" in owner.text("#box-told")
    assert owner.file == before


def test_the_tracks_are_counted_from_one():
    owner = Owner(BIT, "track.spots")
    owner.press("menu spots.0:copy")
    owner.fill("driveway", 18)
    assert owner.text(".error") == "Enter a number from 1 to 17."
    owner.fill("driveway", 7)
    owner.press("save")
    track = owner.rules.track
    assert (len(track.spots), track.driveway, track.spots[6]) == (17, 6, "doc-browns-house")
    owner.go("tracker.three").enter(**{"columns.0.1": "love-check", "columns.3.0": ""})
    owner.press("menu columns.1:remove")
    owner.press("save")
    columns = owner.rules.trackers["three"].columns
    assert columns[:3] == (("movement", "love-check"), ("movement",), ("movement",))
    assert len(columns) == 19


def test_dice_tokens_and_options_are_corrected():
    owner = Owner(DTT, "die.faces")
    owner.press("menu faces:remove-0")
    owner.tap("faces", "doc")
    owner.press("save")
    owner.go("einstein.tokens").enter(**{"tokens.doc": 2, "tokens.fist": 6})
    owner.press("save")
    owner.go("settings.one-by-one").fill("one-by-one", True)
    owner.press("save")
    rules = owner.rules
    assert (rules.die.faces.count("doc"), rules.die.faces.count("flux")) == (2, 0)
    assert (rules.einstein.tokens["doc"], rules.einstein.tokens["fist"]) == (2, 6)
    assert rules.settings.one_by_one


def test_a_long_list_is_searched_without_regard_to_accents():
    owner = Owner(DTT, "event", "es")
    owner.fill("box-find", "OSO cuéva")
    assert [row["id"] for row in owner.page.select(".things li")] == [
        "thing-event.a-bear-in-the-cave"
    ]


def test_undo_does_nothing_once_another_tab_has_changed_the_box():
    owner = Owner(BIT, "part")
    owner.press("confirm part.hook")
    owner.choose("undo")
    assert owner.rules == STANDARD[BIT]
    owner.press("confirm part.hook")
    Owner(BIT, "part", stored=owner.stored).press("confirm part.cable")
    owner.choose("undo")
    assert "has changed since" in owner.text("#box-told")
    assert left(owner, "part") == "1 left"


@pytest.mark.parametrize("link", ["game=chess", f"game={BIT}&at=event", f"game={BIT}&at=die.%3Cb"])
def test_a_link_to_nothing_opens_the_first_page(link):
    owner = Owner(BIT)
    owner.link = link
    owner.reload()
    assert "leads to nothing" in owner.text("#box-told")
    assert owner.page.select(".parts")
