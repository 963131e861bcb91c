"""An owner's cards and board take the place of the bundled ones."""

import random

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt

BIT, DTT = bit.STANDARD, dtt.STANDARD
CHALLENGE = {"location": "Clock Tower", "cost": "love", "reward": []}
HOME = {"year": 1955, "location": "clock-tower"}


def load(base, **section):
    return bttf.load_rules({base.game: section}, base=base)


def sizes(rules):
    return {pile: len(cards) for pile, cards in rules.decks.items()}


def stand_ins(rules):
    return {path for path, entry in rules._tables() if entry.source == "stand-in"}


@pytest.mark.parametrize(
    ("box", "table", "card"),
    [
        (BIT, "location", {}),
        (BIT, "tracker", {"players": [4, 2], "columns": [["movement"]] * 9}),
        (BIT, "tile", {"move": 9}),
        (BIT, "tile", {"move": 9, "starter": "DOC"}),
        (BIT, "item", {"modifier": "reroll-all"}),
        (BIT, "movement", {"do": {"biff": 9}}),
        (BIT, "opportunity", CHALLENGE),
        (BIT, "trouble", CHALLENGE | {"level": 2}),
        (DTT, "location", {}),
        (DTT, "event", HOME | {"icons": "doc"}),
        (DTT, "special", {"do": {"manual": "Sing."}}),
        (DTT, "item", HOME | {"deck": 1985}),
    ],
)
def test_a_card_displaces_one_stand_in_once(box, table, card):
    rules = load(box, **{table: {"mine": card}})
    assert len(stand_ins(box) - stand_ins(rules)) == 1
    assert sizes(rules) == sizes(box)
    assert load(rules, **{table: {"Mine": card}}) == rules


@pytest.mark.parametrize("seed", range(3))
def test_twenty_real_items_one_at_a_time_fill_the_box(seed):
    """Some share an id with a stand-in, but lie in another year's deck."""
    luck, rules = random.Random(seed), DTT
    ids = luck.sample([*luck.sample(list(DTT.items), 10), *(f"real-{n}" for n in range(10))], 20)
    for card, deck in zip(ids, [*DTT.years] * 5, strict=True):
        rules = load(rules, item={card: HOME | {"deck": deck}})
        assert sizes(rules) == sizes(DTT)
    assert set(rules.items) == set(ids)


@pytest.mark.parametrize("specials", [4, 20])
def test_seventy_two_real_events_fill_the_box(specials):
    ids = [next(iter(DTT.specials)), *(f"real-{n}" for n in range(71))]
    cards = [{"event": {card: HOME | {"icons": "doc"}}} for card in ids[:-specials]]
    cards += [{"special": {card: {"ban": "fusion"}}} for card in ids[-specials:]]
    rules = bttf.load_rules(*({DTT.game: card} for card in cards), base=DTT)
    assert set(rules.decks["event-deck"]) == set(ids)


def test_the_rulebooks_card_under_another_id_is_not_doubled():
    same = {"do": [{"move": "lorraine", "clockwise": 2}, {"biff": 2}]}
    assert "movement-01" not in load(BIT, movement={"mine": same}).movements


def test_an_item_that_the_owners_card_gives_is_not_displaced():
    new = {"item": {"mine": {"modifier": "reroll-all"}}}
    (first,) = BIT.items.keys() - load(BIT, **new).items.keys()
    rules = load(BIT, opportunity={"gift": CHALLENGE | {"reward": {"item": first}}})
    assert first in load(rules, **new).items


def test_replaces_picks_the_card_or_none():
    card = {"mine": {"name": "Wire", "location": "lous-cafe", "cost": 1, "replaces": "Cable"}}
    rules = load(BIT, part=card)
    assert set(rules.parts) == {"mine", "gasoline", "hook"}
    assert load(rules, part=card) == rules
    assert len(load(BIT, movement={"mine": {"do": [], "replaces": False}}).movements) == 25


@pytest.mark.parametrize("size", [4, 9, 12])
def test_the_box_follows_another_ring_by_position(size):
    ring = [f"street-{n}" for n in range(size)]
    rules = load(BIT, board={"ring": ring}, location={place: {} for place in ring})
    moved = {old: ring[n % size] for n, old in enumerate(BIT.ring)}
    assert set(rules.locations) == {*ring, "town-square"}
    assert rules.track.spots == tuple(moved[spot] for spot in BIT.track.spots)
    assert rules.parts["hook"].location == moved[BIT.parts["hook"].location]
    assert rules.parts["hook"].source_of("location") == "stand-in"
    assert bit.new_game(2, seed=1, rules=rules).rules.board.biff == moved[BIT.board.biff]


def test_the_box_follows_another_row_by_position():
    row = [f"street-{n}" for n in range(5)]
    rules = load(DTT, year={1955: {"locations": row}}, location={place: {} for place in row})
    assert all(rules.home(card) == DTT.home(card) for card in (*DTT.events, *DTT.items))
    assert (rules.years[1955].start, rules.years[1985].start) == ("street-2", "clock-tower")


def test_the_box_follows_other_years():
    row = {"locations": ["a", "b"], "start": "a", "biff": "b"}
    years = {n: row | {"color": f"color-{n}"} for n in (1, 2, 3, 4)}
    rules = load(DTT, replace="year", year=years, location={"a": {}, "b": {}})
    assert len(rules.decks["item-deck-1"]) == len(DTT.decks["item-deck-1885"])


def test_a_typo_is_not_another_board():
    ring = [place.replace("clock-tower", "clock-towr") for place in BIT.ring]
    with pytest.raises(bttf.RulesError, match="did you mean 'clock-tower'") as raised:
        load(BIT, board={"ring": ring})
    assert len(raised.value.problems) == 1


def test_a_board_and_its_locations_may_come_in_either_order():
    row = [f"street-{n}" for n in range(5)]
    board = {DTT.game: {"year": {1955: {"locations": row}}}}
    names = {DTT.game: {"location": {place: {} for place in row}}}
    assert bttf.load_rules(names, board, base=DTT) == bttf.load_rules(board, names, base=DTT)


def test_naming_town_square_displaces_nothing():
    assert load(BIT, location={"Town Square": {"name": "Town Square"}}).ring == BIT.ring
