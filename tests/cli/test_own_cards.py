"""The cards that an owner enters at the table are never lost, and can be corrected."""

import shutil
from pathlib import Path

import pytest

import bttf_rules as bttf
from bttf_rules import dice_through_time as dtt
from tests.cli.running import run
from tests.saving.test_released import FIRST

SAVE, OWN = Path("dice-through-time.json"), Path("my-cards.toml")


def card(name, icons="flux fist"):
    return f"new {name}||n|1955|lou|{icons}|y|y"


def owned(rules=None):
    """The name and icons of each real Event, in the file unless rules are given."""
    rules = rules or bttf.load_rules(OWN, base=dtt.STANDARD)
    assert len(rules.decks["event-deck"]) == 72
    return sorted((c.name, *c.icons) for c in rules.events.values() if c.source == "owner")


def test_a_card_typed_into_the_box_and_one_entered_at_the_table_both_play(play):
    play("dtt --table", card("Brawl"))
    run("components", "export", "dtt", box := Path("box.toml"))
    box.write_text(box.read_text("utf-8").replace("A Punch at the Counter", "Real"), "utf-8")
    assert play("dtt --table --new --rules box.toml").code == 0
    assert [name for name, *_ in owned(bttf.load(SAVE).rules)] == ["Brawl", "Real"]


@pytest.mark.parametrize(
    ("second", "kept"),
    [
        (card("Chase"), [("Brawl", "flux", "fist"), ("Chase", "flux", "fist")]),
        (card("Brawl", "doc"), [("Brawl", "doc"), ("Brawl", "flux", "fist")]),
        (card("Brawl"), [("Brawl", "flux", "fist")]),
    ],
)
def test_two_games_can_share_one_file_of_cards(play, second, kept):
    play("dtt --table --save other.json")
    play("dtt --table", card("Brawl"))
    assert "Kept in" in play("dtt --resume --save other.json", second).out
    assert play("dtt --table --new").code == 0
    assert owned(bttf.load(SAVE).rules) == kept


def test_a_card_entered_again_after_undo_is_corrected(play):
    play("dtt --table --record r.json", f"{card('Brawl')}|undo|{card('Brawl', 'doc')}")
    state = bttf.load(SAVE)
    assert owned() == owned(state.rules) == [("Brawl", "doc")]
    assert bttf.load("r.json").final == state


@pytest.mark.parametrize(("answer", "cards"), [("yes", 1), ("no", 2)])
def test_a_second_card_of_one_name_may_or_may_not_be_a_correction(play, answer, cards):
    play("dtt --table", card("Brawl"))
    play("dtt --table --new", f"new Brawl||n|1955|lou|doc|y|{answer}|y")
    assert (owned()[0], len(owned())) == (("Brawl", "doc"), cards)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_fix_changes_one_card_and_nothing_else_in_the_file(play, encoding):
    OWN.write_bytes('# Mine\r\nformat = 1\r\n["Dice Through Time"]\r\n'.encode(encoding))
    play("dtt --table", f"{card('Brwal')}|{card('Chase')}")
    before = OWN.read_bytes().decode(encoding).replace("biff = true", "biff = true  # sure")
    OWN.write_bytes(before.encode(encoding))
    play("dtt --resume", "fix brwal|Brawl|||clock|||y")
    after = before.replace('"Brwal"', '"Brawl"').replace('"lous-cafe"', '"clock-tower"', 1)
    assert OWN.read_bytes() == after.encode(encoding)
    state = bttf.load(SAVE)
    assert state.rules == bttf.load_rules(OWN, base=dtt.STANDARD)
    assert state.events_at(state.rules.space(1955, "clock-tower")) == ("brwal",)


def test_fix_can_turn_an_event_into_a_special(play):
    play("dtt --table", f"{card('Storm')}|undo|fix||y|ban fusion, outatime 1|2|y|fix||||3|y")
    storm = bttf.load_rules(OWN, base=dtt.STANDARD).specials["storm"]
    assert (storm.ban, len(storm.do), storm.rounds, owned()) == (("fusion",), 1, 3, [])


def test_fix_leaves_alone_what_was_added_by_hand(play):
    play("dtt --table", "new Storm||y|outatime 1|y")
    OWN.write_text(before := OWN.read_text() + "if = { players = 2 }\n")
    assert "Edit it in my-cards.toml" in play("dtt --resume", "fix storm").out
    assert OWN.read_text() == before


@pytest.mark.parametrize(
    "typed",
    [
        "clock tower|none|love|love much|love 2",
        "clock tower|none|none|love 2|love",
        "town square|george|love|love 2|none",
    ],
    ids=["reward", "cost", "requirement"],
)
def test_only_the_wrong_answer_is_asked_again(play, typed):
    out = play("bit --table", f"new Dance||{typed}|y").out
    dance = bttf.load_rules(OWN).opportunities["dance"]
    assert (dance.name, dance.cost, dance.requires) == ("Dance", ("love",), ())
    assert "Love Meter by 2" in bttf.describe(dance)
    assert out.count("Name [") == 1


def test_another_programs_toml_file_takes_no_cards(play):
    (other := Path("pyproject.toml")).write_text("[project]\n")
    assert play("dtt --table --cards pyproject.toml").code == 2
    play("dtt --table")
    assert "To keep it, add" in play("dtt --resume --cards pyproject.toml", card("Brawl")).out
    assert other.read_text() == "[project]\n"


def test_a_table_game_of_the_first_release_goes_on(play):
    shutil.copytree(FIRST, ".", dirs_exist_ok=True)
    play("dtt --resume --save table.json", f"undo|{card('Brawl', 'doc')}")
    assert owned() == [("Brawl", "doc"), ("Chase", "flux", "fist")]
    assert [one.id for one in bttf.load("table.json").event_cards] == ["brawl"]


def test_the_first_of_two_cards_with_one_name_is_fixed_by_its_id(play):
    play("dtt --table", f"{card('Brawl')}|{card('Brawl', 'doc')}|fix brawl|||||arrow||y")
    assert owned() == [("Brawl", "arrow"), ("Brawl", "doc")]
