"""Whatever a public attribute holds can be imported, and put into words."""

import inspect
from enum import Enum
from functools import cached_property
from importlib import import_module
from typing import ClassVar, get_args, get_origin, get_type_hints

import attrs
import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from tests.public_api import MODULES

PUBLIC = {
    value
    for module in (import_module(f"bttf_rules{suffix}") for suffix in MODULES)
    for name in module.__all__
    if isinstance(value := getattr(module, name), type)
}
ENUMS_OF_PLAY = sorted(
    {cls for cls in PUBLIC if issubclass(cls, Enum) and ".lab." not in cls.__module__}
    - {bttf.Basis},
    key=lambda cls: (cls.__module__, cls.__name__),
)


def annotations(cls):
    """The type of each public field and property."""
    hints = get_type_hints(cls)
    for name, member in inspect.getmembers_static(cls):
        if isinstance(member, property | cached_property) and not name.startswith("_"):
            getter = member.fget if isinstance(member, property) else member.func
            # A getter that is no function forwards one of PettingZoo's untyped attributes.
            hints[name] = (
                get_type_hints(getter).get("return") if inspect.isfunction(getter) else None
            )
    return [
        (name, hint)
        for name, hint in hints.items()
        if not name.startswith("_") and get_origin(hint) is not ClassVar
    ]


def classes_in(hint):
    hint = getattr(hint, "__supertype__", hint)
    if isinstance(cls := get_origin(hint) or hint, type):
        yield cls
    for part in get_args(hint):
        yield from classes_in(part)


def test_every_type_of_a_public_attribute_is_public():
    found = {
        (cls.__name__, name, kind)
        for cls in PUBLIC
        for name, hint in annotations(cls)
        for kind in classes_in(hint)
        if kind.__module__.startswith("bttf_rules")
    }
    assert ("OpportunityCard", "reward", bit.effects.Love) in found
    assert {entry for entry in found if entry[2] not in PUBLIC} == set()


@pytest.mark.parametrize("enum", ENUMS_OF_PLAY, ids=lambda cls: cls.__name__)
def test_each_member_of_an_enum_has_its_own_words_in_both_languages(enum):
    english, spanish = ([bttf.describe(one, lang=lang) for one in enum] for lang in ("en", "es"))
    assert len({*english}) == len({*spanish}) == len(enum)
    is_names = enum is bit.effects.Townsperson
    assert (english == spanish) == is_names


@pytest.mark.parametrize(
    ("value", "words"),
    [
        (bit.Kind.LOVE, "Love."),
        (bit.Held("backpack", ready=False), "Backpack (exhausted)."),
        (bit.Held("marty-love", ready=True), "The tile [Love die, move 3]."),
        (bit.Die(bit.Kind.SPEED, bit.Face.WILD), "The Speed die shows Wild."),
        ((bit.Kind.LOVE, bit.Kind.SPEED), "Love and Speed."),
        (dtt.effects.Manual("Sing"), "By hand: Sing."),
        (dtt.Space(1955, 2), "Clock Tower in 1955."),
    ],
)
def test_a_value_is_described_without_a_state(value, words):
    assert bttf.describe(value) == words


def test_every_part_of_a_position_is_described_in_both_languages():
    town, years = bit.new_game(2, seed=1), dtt.new_game(2, seed=1)
    town = bit.arrange(town, locations={0: town.biff}, trouble=None)
    town = bttf.apply(town, "attempt fight-biff rolling love from marty-love")
    years = dtt.arrange(years, ripples=[(0, "doc", (1955, 2))], dice={0: []})
    parts = {
        town: [town.attempt, town.attempt.dice[0], town.player.tiles[0], "town-square"],
        years: [years.event_cards[0], years.ripples[0], years.difficulty, "item-deck-1955"],
    }
    for state, values in parts.items():
        for value in (*values, state.player, *state.piles):
            assert bttf.describe(value, state, "es") != bttf.describe(value, state)
    placed = years.event_cards[0]
    assert years.rules.events[placed.id].name in bttf.describe(placed, years)


@pytest.mark.parametrize("value", ["nowhere", 3, (bit.Kind.LOVE, 3), dtt.Space(1, 1)])
def test_what_has_no_words_is_refused(value):
    with pytest.raises(bttf.ArgumentError, match="cannot describe"):
        bttf.describe(value, dtt.new_game(2, seed=1))


def test_a_nameless_component_is_named_after_what_it_shows():
    rules = bit.STANDARD
    tile = rules.tiles["marty-love"]
    assert tile.name == "Love die, move 3"
    assert attrs.evolve(tile, move=5).name == "Love die, move 5"
    assert attrs.evolve(tile, name="Guitar").name == "Guitar"
    assert "Resolve 3 Biff symbols" in {card.name for card in rules.movements.values()}
    assert rules.trackers["three"].name == "Turn Tracker for 3 players"
    assert "Love die" not in bttf.dumps(rules)


@pytest.mark.parametrize("game", [bit, dtt], ids=["bit", "dtt"])
def test_every_bundled_component_has_a_name_that_is_not_its_id(game):
    assert [one.id for one in game.STANDARD._components.values() if one.name in ("", one.id)] == []
