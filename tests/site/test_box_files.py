"""A box's file: in, out, and as it is kept in the browser."""

import json
import tomllib
from pathlib import Path

import pytest

import bttf_rules as bttf
from bttf_rules._cli.exporting import exported
from bttf_rules._games import GAMES
from bttf_rules._site.rulesets import BrokenBox
from tests.site.boxes import BIT, DTT, RELEASED, STANDARD, Owner
from tests.site.client import Client

NUMBERS = "# Counted twice\nformat = 1\n[back-in-time]\nsettings.love-start = 5  # the café's\n"
BOTH = f"{NUMBERS}\n# The other one\n[dice-through-time]\nsettings.game-over = 9\n"
MISTAKEN = f'{NUMBERS}[back-in-time.part.hook]\nlocation = "moon"\ncost = 1\n'
LAYOUTS = {
    "dotted": 'back-in-time.settings.love-start = 5 # mine\nback-in-time.board.biff = "lous-cafe"',
    "inline": "# mine\nback-in-time = { settings = { love-start = 5 } }",
    "spelled": '["Back in Time".Settings]\nLove_Start = 5 # mine\n',
    "scattered": "[back-in-time.settings]\nlove-start = 5\n[dice-through-time]\n# mine\n"
    '[back-in-time.board]\nbiff = "lous-cafe"',
    "claimed": '[back-in-time.settings]\nsource = "reported" # mine\nlove-start = 5',
}


def comments(text):
    return sorted(line.partition("#")[2] for line in text.splitlines() if "#" in line)


@pytest.mark.parametrize("is_old", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_an_export_opens_whole_and_keeps_its_comments_through_changes(game, is_old, tmp_path):
    text = (RELEASED / f"{game}-box.toml").read_text("utf-8") if is_old else exported(game)
    owner = Owner(game)
    owner.open_file(text)
    assert (owner.file, owner.rules) == (text, STANDARD[game])
    owner.choose("confirm settings")
    owner.go("item").choose("confirm")
    assert "Entered: 2." in Owner(game, stored=owner.stored).text("#box-count")
    assert owner.downloaded(tmp_path) == owner.rules
    owner.choose("take-back")
    owner.go("item").choose("take-back")
    assert owner.rules == STANDARD[game]
    assert comments(owner.file) == comments(text)


def test_the_terminals_cards_open_in_their_own_game_and_can_be_corrected():
    owner = Owner(BIT)
    owner.open_file((RELEASED / "my-cards.toml").read_bytes())
    assert (owner.link, owner.file) == (f"game={DTT}", None)
    owner = Owner(DTT, "event.brawl", stored=owner.stored)
    assert owner.rules == bttf.load_rules(RELEASED / "my-cards.toml", base=STANDARD[DTT])
    owner.tap("icons", "doc")
    owner.press("save")
    card = tomllib.loads(owner.file)[DTT]["event"]["brawl"]
    assert (card["icons"], card["replaces"]) == (["flux", "fist", "doc"], "a-punch-at-the-counter")


def test_a_file_with_both_games_stays_one_file_until_one_is_cleared():
    owner = Owner(BIT)
    owner.open_file(BOTH)
    other = Owner(DTT, stored=owner.stored)
    other.fill("settings.game-over", 10)
    assert owner.file == other.file == BOTH.replace("9", "10")
    other.press("clear")
    assert (other.file, [*tomllib.loads(owner.file)]) == (None, ["format", BIT])
    assert comments(owner.file) == comments(BOTH)
    other.choose("undo")
    assert owner.file == other.file == BOTH.replace("9", "10")
    other.go().press("take-back settings.game-over")
    assert (other.rules, owner.rules.settings.love_start) == (STANDARD[DTT], 5)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_layout_can_be_changed(layout):
    owner = Owner(BIT)
    owner.open_file(f"format = 1\n{LAYOUTS[layout]}")
    owner.fill("settings.love-start", 6)
    owner.go("part").press("confirm part.hook")
    settings = owner.rules.settings
    assert (settings.love_start, settings.source_of("love-start")) == (6, "owner")
    assert owner.rules.parts["hook"].source == "owner"
    owner.go().press("take-back settings.love-start")
    assert owner.rules.settings == STANDARD[BIT].settings
    assert comments(owner.file) == [" mine"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_file_from_windows_opens_as_a_clean_one_does(encoding):
    owner = Owner(BIT)
    owner.open_file(NUMBERS.replace("\n", "\r\n").encode(encoding), "box.toml.txt")
    assert owner.file == NUMBERS


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "not valid text"),
        (NUMBERS.encode("cp1252"), "save the file as UTF-8"),
        (b"#" * 600_000, "at most 512 KB"),
        (b"", "not the file of a box"),
        ((RELEASED / "seeded.json").read_bytes(), "not the file of a box"),
        (b"format = 1\n[back-in-time.rule.calm]\nset.fade = 0", "holds house rules"),
    ],
    ids=["picture", "ansi", "huge", "empty", "save", "rule"],
)
def test_a_wrong_file_changes_nothing(content, words):
    owner = Owner(BIT, stored={f"box/{BIT}": NUMBERS})
    owner.open_file(content)
    assert words in owner.text("#box-told")
    assert owner.stored == {f"box/{BIT}": NUMBERS}


def test_a_file_with_mistakes_waits_to_be_put_right():
    owner = Owner(BIT)
    owner.open_file(MISTAKEN)
    owner.reload()
    assert "back-in-time.part.hook.location 'moon' is not on the board" in owner.text()
    owner.press("save")
    assert owner.file is None
    owner.press("mend")
    assert (owner.rules.settings.love_start, owner.rules.parts) == (5, STANDARD[BIT].parts)
    assert owner.go("_text").fields["box-text"] == [MISTAKEN]
    owner.fill("box-text", MISTAKEN.replace("moon", "Lou's Café"))
    owner.press("save")
    assert owner.rules.parts["hook"].location == "lous-cafe"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"{NUMBERS}board.biff = \u201clous-cafe\u201d", "curly quote"),
        (NUMBERS.replace("format = 1", ""), "begin the file with"),
    ],
)
def test_what_the_library_would_not_read_is_not_kept(text, words):
    owner = Owner(BIT)
    owner.open_file(text)
    assert words in owner.text("#box-mistakes")
    assert "mend" not in owner.actions


def test_opening_and_clearing_are_undone_even_after_a_reload():
    owner = Owner(BIT, stored={f"box/{BIT}": NUMBERS})
    owner.open_file(BOTH.replace("5", "7"))
    owner.choose("undo")
    assert (owner.file, owner.stored.get(f"box/{DTT}")) == (NUMBERS, None)
    owner.press("clear")
    owner.reload()
    assert (owner.file, "Box 1. Entered: 1." in owner.text("#earlier")) == (None, True)
    owner.choose("restore")
    assert owner.file == NUMBERS


def test_an_opened_file_is_joined_to_what_was_entered():
    owner = Owner(BIT, "part", stored={f"box/{BIT}": f"{NUMBERS}totals.track-spots = 18"})
    owner.press("confirm part.hook")
    owner.open_file(exported(BIT).replace("love-start = 3", "love-start = 7"))
    owner.choose("join")
    rules = owner.rules
    assert (rules.settings.love_start, rules.totals.track_spots) == (7, 18)
    assert rules.parts["hook"].source == "owner"
    assert "# Counted twice" in owner.file


def test_a_house_rule_in_a_box_is_shown_and_can_be_taken_out():
    owner = Owner(BIT)
    owner.open_file(f"{NUMBERS}rule.calm.set.fade = 0")
    owner.go("rule").press("take-back rule.calm")
    assert (owner.rules.settings.fade, owner.rules.settings.love_start) == (1, 5)


@pytest.mark.parametrize("text", [MISTAKEN, NUMBERS[:40], NUMBERS.replace("= 1", "= 2"), " "])
def test_a_stored_box_that_does_not_load_leads_here_and_is_not_lost(text):
    owner = Owner(BIT, "part", stored={f"box/{BIT}": text})
    with pytest.raises(BrokenBox) as raised:
        _ = owner.rules
    assert raised.value.way_out[1] == f"tools/box.html#game={BIT}"
    assert "cannot be read" in owner.text()
    owner.press("download")
    assert [*owner.downloads.values()] == [text]
    owner.press("clear")
    assert owner.rules == STANDARD[BIT]
    assert text in owner.stored.values()


@pytest.mark.parametrize("text", ['{"format": 1, "val', '{"format": 2, "values": {}}', "[]"])
def test_an_unreadable_form_is_offered_as_a_download(text):
    owner = Owner(BIT, "part.hook", stored={f"box-draft/{BIT}/part.hook": text})
    owner.press("rescue")
    assert [*owner.downloads.values()] == [text]
    owner.press("discard")
    assert owner.stored == {}


def test_what_the_first_release_stored_still_opens():
    stored = json.loads((Path(__file__).parent / "stored/box-1.json").read_text("utf-8"))
    owner = Owner(DTT, "event._new", stored=stored)
    assert "Chase, at Saloon in 1885: needs Arrow" in owner.text("#box-reading")
    assert owner.rules.events["brawl"].icons == ("fist",)
    assert owner.go().fields["totals.wrench-events"] == ["99"]
    assert "game-over = 0" in owner.go("_text").fields["box-text"][0]
    owner.go().choose("restore")
    assert owner.rules.settings.game_over == 9


def test_without_a_link_the_game_with_a_box_opens():
    assert Client("box", stored={f"box/{DTT}": BOTH}).link == f"game={DTT}"
