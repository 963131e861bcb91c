"""Starting a game in the player, keeping it, and moving it in and out as a file."""

import json
from pathlib import Path

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules._games import GAMES
from bttf_rules._site.links import link, packed
from bttf_rules._site.rulesets import box_key
from tests.site.playing import BIT, DTT, Player, house_rule, opened, started

KEPT = (Path(__file__).parent / "fixtures/play-1.json").read_text("utf-8")
ON_FOOT = house_rule(DTT, 'name = "<i>On Foot</i>"', 'ban = "drive"')


def test_the_form_starts_the_game_that_was_chosen():
    player = Player()
    player.fill("game", [DTT])
    for name, value in {"players": 3, "difficulty": "hard", "who-0": "blue", "seed": " 7"}.items():
        player.fill(name, value)
    player.tap("Start the game")
    expected = dtt.new_game(["blue", "brown", "orange"], seed=7, difficulty="hard")
    assert player.state == bttf.with_seed(expected, None)
    assert player.games[0]["bots"] == {"brown": "default", "orange": "default"}


def test_a_bad_seed_is_said_in_place():
    player = Player()
    player.fill("seed", "soon")
    player.tap("Start the game")
    assert player.page.select("[name=seed][aria-invalid]") and not player.stored


def test_a_rule_is_laid_over_the_owners_box():
    stored = {box_key(DTT): f"format = 1\n[{DTT}.settings]\ngame-over = 9"}
    player = Player(link(game=DTT, rule=packed(ON_FOOT)), stored=stored)
    assert "<i>On Foot</i>: driving" in player.text()
    assert "the box that you entered" in player.text()
    player.tap("Start the game")
    assert player.state.rules.settings.game_over == 9
    assert [*player.state.rules.house_rules] == ["ours"]


def test_a_broken_box_leaves_the_rest_in_reach():
    player = Player(stored={box_key(BIT): "[", "play/1": KEPT})
    assert "cannot be read" in player.text() and "saved 1" in player.actions
    player.fill("game", [DTT])
    assert "start" in player.actions


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_rules_file_chooses_its_game_and_outlasts_a_reload(encoding):
    player = Player()
    player.upload("rules-file", "ours.toml", ON_FOOT.encode(encoding))
    player.reload()
    assert player.fields["game"] == [DTT] and "On Foot" in player.text()
    player.tap("Play without it")
    assert "On Foot" not in player.text()


def test_a_rule_with_a_mistake_cannot_be_started():
    player = Player(link(game=DTT, rule=packed(house_rule(DTT, 'ban = "drve"'))))
    assert "has mistakes" in player.text() and "drive" in player.text("[role=alert]")
    player.send("start")
    assert not player.stored


@pytest.mark.parametrize(
    ("address", "words"),
    [
        (link(game=DTT, rule=packed(ON_FOOT))[:-9], "cut short or damaged"),
        ("example=nothing", "no worked example"),
        ("saved=2", "not kept in this browser"),
    ],
)
def test_a_broken_link_is_said_and_loses_nothing(address, words):
    player = Player(address, stored={"play/1": KEPT})
    assert words in player.text("[role=alert]")
    assert player.stored == {"play/1": KEPT}


def test_a_new_game_replaces_no_other():
    first = started(BIT)
    first.tap("End the turn")
    kept, position = dict(first.stored), first.state
    second = started(DTT, rule=ON_FOOT, stored=first.stored)
    assert kept.items() < second.stored.items()
    second.tap("New game")
    assert second.text(".saved b") == "Dice Through Time Back in Time"
    second.press(f"saved {first.link.partition('=')[2]}")
    assert second.state == position


def test_deleting_a_game_is_asked_twice():
    player = Player(stored={"play/1": KEPT})
    player.tap("Delete", "Keep it", "Delete")
    assert player.stored
    player.tap("Delete it")
    assert not player.stored


def test_a_game_from_the_first_release_opens_with_its_past():
    player = Player("saved=1", stored={"play/1": KEPT})
    assert (player.state.turn, player.text("#decision-heading")) == (3, "Marty to play")
    player.tap("Undo")
    assert player.state.turn == 1
    player.tap("Redo", "Redo")
    assert player.state.turn == 5


def test_a_game_whose_moves_no_longer_hold_goes_on_from_its_position():
    player = Player("saved=1", stored={"play/1": KEPT.replace('["end-turn"', '["roll"', 1)})
    assert player.state.turn == 3
    player.press("tab log")
    assert "taken up here" in player.text()


@pytest.mark.parametrize(
    "text",
    [
        KEPT[:-50],
        "[]",
        "[" * 10_000,
        *(
            json.dumps(json.loads(KEPT) | change)
            for change in [{"format": 2}, {"now": {}}, {"seed": "x"}, {"moves": 3}, {"bots": 1}]
        ),
    ],
    ids=range(8),
)
def test_what_cannot_be_read_is_offered_as_it_is(text):
    player = Player("saved=1", stored={"play/1": text})
    assert "cannot be read" in player.text(".saved")
    player.tap("Download")
    assert [*player.downloads.values()] == [text] == [player.stored["play/1"]]


@pytest.mark.parametrize("game", GAMES)
def test_a_download_is_a_record_that_opens_again_with_its_past(game):
    player = started(game, ["person", "random"], rule=house_rule(game, 'ban = "reroll"'))
    first = player.state
    player.tap("End the turn")
    record = bttf.loads(player.file, bttf.Record)
    assert [*bttf.replay(record)][-1][1] == record.final
    other = Player()
    other.upload("game-file", "game.json", player.file.encode("utf-16"))
    assert other.state == record.final
    other.press("tab game")
    while other.button("Undo").get("aria-disabled") is None:
        other.tap("Undo")
    assert other.state == first


def test_a_save_keeps_its_seed():
    state = bttf.apply(bit.new_game(2, seed=3), "end-turn")
    player = opened(state)
    player.tap("End the turn")
    assert bttf.loads(player.file) == bttf.apply(state, "end-turn")


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\x89PNG\r\n\x1a\n\xff",
        b"Dear Doc",
        b"{",
        b'{"a": 1}',
        bttf.dumps(bit.Roll()).encode(),
    ],
)
def test_a_wrong_file_is_said_and_changes_nothing(data):
    player = Player(link(game=DTT, rule=packed(ON_FOOT)), stored={"play/1": KEPT})
    player.upload("game-file", "thing", data)
    assert player.alert.startswith("That file could not be opened.")
    assert "On Foot" in player.text() and player.stored == {"play/1": KEPT}
