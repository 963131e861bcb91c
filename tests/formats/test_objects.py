"""Components, settings, house rules and whole rulesets that were made in Python."""

import copy
import pickle

import attrs
import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt

BIT, DTT = bit.STANDARD, dtt.STANDARD
CARD = next(card for card in BIT.opportunities.values() if card.source == "rulebook")
EVENT = next(iter(DTT.events.values()))
PEACE = bit.components.HouseRule(id="peace", ban=("fight-biff",))
each_box = pytest.mark.parametrize("box", [BIT, DTT], ids=["bit", "dtt"])


def effects(box, *tables):
    rule = {"on": "turn-end", "do": list(tables)}
    return bttf.load_rules({box.game: {"rule": {"x": rule}}}, base=box).house_rules["x"].do


def test_an_edited_card_replaces_its_original_and_is_the_owners():
    kinder = attrs.evolve(CARD, reward=effects(BIT, {"photo": 1}))
    rules = bttf.load_rules(kinder)
    loaded = rules.opportunities[CARD.id]
    assert rules.opportunities.keys() == BIT.opportunities.keys()
    assert (loaded.reward, loaded.cost) == (kinder.reward, CARD.cost)
    assert (loaded.source, dict(loaded.sources)) == ("owner", {})
    assert bttf.loads(bttf.dumps(bit.new_game(2, seed=1, rules=rules))).rules == rules


@each_box
def test_unedited_objects_change_nothing(box):
    assert bttf.load_rules(box.settings, *box._components.values()) == box


@pytest.mark.parametrize(
    ("piece", "box", "section"),
    [
        (PEACE, BIT, {"rule": {"peace": {"ban": "fight-biff"}}}),
        (attrs.evolve(BIT.settings, fade=0), BIT, {"settings": {"fade": 0}}),
        (attrs.evolve(BIT.track, driveway=1), BIT, {"track": {"driveway": 1}}),
        (attrs.evolve(DTT.settings, game_over=9), DTT, {"settings": {"game-over": 9}}),
        (
            bit.components.Tile(name="Hop", move=2),
            BIT,
            {"tile": {"hop": {"name": "Hop", "move": 2}}},
        ),
        (
            dtt.components.HouseRule(id="few", set={"dice": 3}),
            DTT,
            {"rule": {"few": {"set": {"dice": 3}}}},
        ),
        (
            attrs.evolve(DTT.locations["saloon"], name="Bar"),
            DTT,
            {"location": {"saloon": {"name": "Bar"}}},
        ),
    ],
)
def test_an_object_does_what_its_entry_in_a_file_does(piece, box, section):
    assert bttf.load_rules(piece) == bttf.load_rules({box.game: section}, base=box) != box


def test_a_setting_can_go_back_to_its_default():
    base = bttf.load_rules({BIT.game: {"settings": {"items-mid-roll": False}}})
    changed = attrs.evolve(base.settings, items_mid_roll=True)
    assert bttf.load_rules(changed, base=base).settings.items_mid_roll


def test_the_mistakes_of_objects_and_mappings_are_reported_together():
    with pytest.raises(bttf.RulesError) as raised:
        bttf.load_rules(
            attrs.evolve(CARD, cost=5, reward=effects(DTT, {"outatime": 1})),
            attrs.evolve(BIT.settings, fade="1"),
            attrs.evolve(PEACE, ban=("fight-bif",)),
            {BIT.game: {"tile": {"x": {}}}},
        )
    assert {(problem.file, problem.place) for problem in raised.value.problems} == {
        ("OpportunityCard 1", f"back-in-time.opportunity.{CARD.id}.cost[1]"),
        ("OpportunityCard 1", f"back-in-time.opportunity.{CARD.id}.reward[1]"),
        ("Settings 2", "back-in-time.settings.fade"),
        ("HouseRule 3", "back-in-time.rule.peace.ban"),
        ("mapping 4", "back-in-time.tile.x.move"),
    }


@pytest.mark.parametrize(
    ("given", "base", "words"),
    [
        ([CARD, EVENT], None, "EventCard is no part of back-in-time"),
        ([PEACE], DTT, "HouseRule is no part of dice-through-time"),
        ([BIT], None, "pass a ruleset as `base`"),
        ([CARD.reward[0]], None, "a component, settings, a house rule"),
        ([attrs.evolve(PEACE, id="")], None, "needs an `id`"),
        ([attrs.evolve(PEACE, id=["a"])], None, "needs an `id`"),
        ([DTT.years[1985]], None, "give it in a mapping, under 'year'"),
        ([BIT.locations["clock-tower"]], None, "either game"),
    ],
)
def test_what_cannot_be_placed_is_refused(given, base, words):
    with pytest.raises(bttf.ArgumentError, match=words):
        bttf.load_rules(*given, base=base)


@pytest.mark.parametrize("game", [bit, dtt], ids=["bit", "dtt"])
def test_an_evolved_ruleset_plays(game):
    rules = attrs.evolve(game.STANDARD)
    assert game.new_game(2, seed=1, rules=rules) == game.new_game(2, seed=1)
    assert pickle.loads(pickle.dumps(rules)).settings == copy.copy(rules).settings == rules.settings


def test_an_evolved_ruleset_is_tidied_and_applies_its_house_rules():
    rule = bit.components.HouseRule(set={"tile-limit": 10})
    rules = attrs.evolve(BIT, house_rules={"Deep Pockets": rule})
    assert rules.settings.tile_limit == 10
    assert rules.house_rules["deep-pockets"].id == "deep-pockets"
    assert attrs.evolve(rules, house_rules={}) == BIT


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"board": None}, "back-in-time.board: expected a table"),
        ({"board": attrs.evolve(BIT.board, biff="moon")}, "'moon' is not on the ring"),
        ({"base_settings": attrs.evolve(BIT.settings, fade=-1)}, "fade: expected 0 to 100"),
        ({"opportunities": DTT.events}, "icons: unknown key"),
        ({"dice": {}}, "die.love: is missing"),
    ],
)
def test_a_wrong_ruleset_cannot_be_evolved(changes, words):
    with pytest.raises(bttf.RulesError, match=words):
        attrs.evolve(BIT, **changes)


def test_town_square_is_a_location_that_is_not_stored():
    assert BIT.locations["town-square"].name == "Town Square"
    assert set(BIT.locations) == {*BIT.ring, "town-square"}
    assert "town-square" not in bttf.to_dict(BIT)["rules"]["location"]
    renamed = bttf.load_rules(attrs.evolve(BIT.locations["town-square"], name="The Square"))
    assert renamed.locations["town-square"].name == "The Square"
