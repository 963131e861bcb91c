"""What a release wrote opens whole. `released/` holds such files, in a folder for each commit."""

import json
import tomllib
from pathlib import Path

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules._formats.released import mark_of, standards
from bttf_rules._games import game_named
from tests.cli.running import run
from tests.shorthand import house

FIRST = Path(__file__).with_name("released") / "71c8547"
DIGESTS = {
    "back-in-time": "428886b6b02a47c2d0aac9dca8e69e04e108ea9f4363a7fb1184f1da67362d23",
    "dice-through-time": "6243c7c37b3f4ebe074248039ca27ac4b8fde3228f2272c35221a8062cc51407",
}


def filed(game):
    return standards(game_named(game).schema)


both = pytest.mark.parametrize("box", [bit.STANDARD, dtt.STANDARD], ids=["bit", "dtt"])
every_release = pytest.mark.parametrize(
    ("box", "mark"),
    [(box, mark) for box in (bit.STANDARD, dtt.STANDARD) for mark in filed(box.game)],
    ids=lambda value: getattr(value, "game", value),
)


def released(game, mark):
    rules = filed(game)[mark]
    return bttf.loads(json.dumps({"format": 1, "game": game, "kind": "rules", "rules": rules}))


def edited(folder, game, old, new):
    text = (FIRST / f"{game}-box.toml").read_text("utf-8")
    assert text.count(old) == 1
    (folder / "box.toml").write_text(text.replace(old, new), "utf-8")
    return folder / "box.toml"


@both
def test_todays_standard_rules_are_filed(box):
    """After changing them, run `python -m tests.saving.standards`."""
    assert released(box.game, mark_of(box.digest)) == box
    assert next(iter(filed(box.game))) == mark_of(DIGESTS[box.game])


@every_release
def test_a_filed_ruleset_still_has_its_digest(box, mark):
    assert mark_of(released(box.game, mark).digest) == mark


@both
def test_a_save_with_only_a_digest_keeps_the_rules_it_was_played_under(box):
    path = FIRST / f"{box.game}-digest-state.json"
    state = bttf.load(path)
    assert state.rules.digest == DIGESTS[box.game]
    assert bttf.load(path, rules=box) == state
    assert bttf.dumps(state, embed_rules=False) + "\n" == path.read_text("utf-8")


@both
def test_a_record_with_only_a_digest_replays_to_its_end(box):
    record = bttf.load(FIRST / f"{box.game}-digest-record.json")
    *_, (_, last, _) = bttf.replay(record)
    assert last == record.final
    assert last.outcome


@pytest.mark.parametrize("embed", [True, False])
@pytest.mark.parametrize(
    "settings", [{"tile-limit": 9}, {"powers-mid-roll": True}, {"second-reroll-all": False}]
)
def test_a_save_opens_with_the_rules_files_that_it_was_played_with(embed, settings):
    first = released("back-in-time", mark_of(DIGESTS["back-in-time"]))
    card = {"location": "clock-tower", "cost": "love", "reward": []}
    mine = {"rule": {"calm": {"ban": "fight-biff"}}, "opportunity": {"mine": card}}
    file = {"back-in-time": mine | {"settings": settings}}
    state = bit.new_game(2, seed=1, rules=bttf.load_rules(file, base=first))
    text = bttf.dumps(state, embed_rules=embed)
    assert bttf.loads(text, rules=bttf.load_rules(file)) == state
    with pytest.raises(bttf.SaveError, match="rules"):
        bttf.loads(text, rules=house(bit, other={"ban": "reroll"}))


@both
def test_an_untouched_export_is_todays_box(box):
    assert bttf.load_rules(FIRST / f"{box.game}-box.toml", base=box) == box


def test_an_old_export_gives_its_edits_and_nothing_else(tmp_path):
    path = edited(tmp_path, "back-in-time", 'name = "North Shops"', 'name = "Main Street"')
    wanted = {"back-in-time": {"location": {"north-shops": {"name": "Main Street"}}}}
    assert bttf.load_rules(path) == bttf.load_rules(wanted)


@pytest.mark.parametrize("option", ["powers-mid-roll", "second-reroll-all"])
def test_an_edit_counts_even_if_another_release_had_that_value(tmp_path, option):
    path = tmp_path / "box.toml"
    run("components", "export", "bit", path)
    box = tomllib.loads(path.read_text("utf-8"))
    wanted = box["back-in-time"]["settings"][option] = not box["back-in-time"]["settings"][option]
    settings = bttf.load_rules(box).settings
    assert getattr(settings, option.replace("-", "_")) is wanted
    assert settings.source_of(option) == "owner"


def test_an_export_of_a_later_release_is_refused_by_name():
    with pytest.raises(bttf.RulesError, match=r"exported-from: .* upgrade bttf-rules"):
        bttf.load_rules({"back-in-time": {"only-changes": True, "exported-from": "0123456789ab"}})


@every_release
def test_whatever_an_owners_file_could_name_is_still_there(box, mark):
    """Otherwise a stored card that names it would no longer load, and needs a migration."""
    for table in ("location", "item", "part", "character", "year"):
        assert set(filed(box.game)[mark].get(table, ())) <= set(box._data.get(table, ()))


@every_release
def test_any_entry_of_a_released_box_can_be_made_the_owners(box, mark):
    claimed = {
        name: {id: entry | {"source": "owner", "sources": {}} for id, entry in table.items()}
        for name, table in filed(box.game)[mark].items()
        if "source" not in table
    }
    rules = bttf.load_rules({box.game: claimed}, base=box)
    assert all(rules._data[name].keys() == table.keys() for name, table in claimed.items())


def test_two_cards_that_were_given_the_same_stand_in_both_open():
    rules = bttf.load_rules(FIRST / "my-cards.toml", base=dtt.STANDARD)
    assert {"brawl", "chase"} <= set(rules.events)
    assert len(rules.decks["event-deck"]) == 72


@pytest.mark.parametrize("order", [1, -1])
def test_a_card_entered_at_the_table_never_displaces_one_typed_into_the_box(tmp_path, order):
    box = edited(tmp_path, "dice-through-time", '"A Punch at the Counter"', '"Real Card"')
    rules = bttf.load_rules(*[box, FIRST / "my-cards.toml"][::order], base=dtt.STANDARD)
    assert {"Real Card", "Brawl", "Chase"} <= {card.name for card in rules.events.values()}
    assert len(rules.decks["event-deck"]) == 72


@pytest.mark.parametrize(
    ("old", "new"),
    [("only-changes = true", ""), ("powers-mid-roll = false", "powers-mid-roll = true")],
)
def test_a_save_opens_with_the_edited_box_that_it_was_played_with(tmp_path, old, new):
    box = edited(tmp_path, "back-in-time", f"\n{old}", f"\n{new}")
    first = released("back-in-time", mark_of(DIGESTS["back-in-time"]))
    state = bit.new_game(2, seed=1, rules=bttf.load_rules(box, base=first))
    assert bttf.loads(bttf.dumps(state, embed_rules=False), rules=bttf.load_rules(box)) == state


def test_an_old_export_keeps_the_former_readings_once_they_are_claimed(tmp_path):
    header = "[back-in-time.settings]"
    rules = bttf.load_rules(edited(tmp_path, "back-in-time", header, f'{header}\nsource = "owner"'))
    assert (rules.settings.powers_mid_roll, rules.settings.second_reroll_all) == (False, True)


@pytest.mark.parametrize("cards", [1, 4, 5, 9, 14, 15])
def test_a_save_opens_though_its_cards_would_now_displace_other_stand_ins(cards):
    """Two Events of 1955 have since proved real, and so make room last."""
    card = {"year": 1955, "location": "lous-cafe", "icons": "fist"}
    file = {"dice-through-time": {"event": {f"mine-{n}": card for n in range(cards)}}}
    first = released("dice-through-time", mark_of(DIGESTS["dice-through-time"]))
    state = dtt.new_game(2, seed=1, rules=bttf.load_rules(file, base=first))
    today = bttf.load_rules(file, base=dtt.STANDARD)
    assert bttf.loads(bttf.dumps(state, embed_rules=False), rules=today) == state


@pytest.mark.parametrize("place", ["Lone Pine Mall", "Twin Pines Mall"])
def test_a_renamed_location_answers_to_its_old_name_and_its_new(place):
    card = {"year": 1985, "location": place, "icons": "fist"}
    rule = {"on": "cleared", "if": {"at": place}, "do": {"einstein": 1}}
    section = {"event": {"mine": card}, "rule": {"mall": rule}, "year": {"1985": {"biff": place}}}
    rules = bttf.load_rules({"dice-through-time": section}, base=dtt.STANDARD)
    assert rules.locations[rules.events["mine"].location].name == "Twin Pines Mall"
    assert rules.house_rules["mall"].when.at == rules.years[1985].biff == "lone-pine-mall"
