"""The library's values as plain dicts, in a user's cattrs converter, and under attrs' own tools."""

import copy
import json

import attrs
import cattrs
import pytest
from cattrs.preconf.json import make_converter

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules._api import values

BIT, DTT = bit.new_game(2, seed=1), dtt.new_game(2, seed=1)
EVENT = bttf.step(BIT, "end-turn")[1][0]
SAVED = [BIT, DTT, bit.STANDARD, bit.Move("marty-love"), EVENT, bttf.Record(BIT, ["end-turn"])]


def named(value):
    return type(value).__name__


@attrs.frozen
class Room:
    seats: int
    state: bit.State
    any_state: bttf.State
    last: bit.State | dtt.State | None
    rules: bttf.Ruleset
    actions: list[bttf.Action[bit.State]]
    events: tuple[bttf.Event, ...]
    record: bttf.Record[bit.State] | None


ROOM = Room(2, BIT, DTT, DTT, dtt.STANDARD, [bit.EndTurn()], (EVENT,), SAVED[-1])


@pytest.fixture(params=[cattrs.Converter, cattrs.BaseConverter, make_converter])
def converter(request):
    bttf.configure_converter(made := request.param())
    return made


@pytest.mark.parametrize("value", SAVED, ids=named)
def test_the_dict_form_is_the_document_that_dumps_writes(value):
    document = bttf.to_dict(value)
    assert document == json.loads(bttf.dumps(value))
    assert bttf.from_dict(document, type(value)) == bttf.loads(document) == value


def test_a_dict_is_the_callers_own():
    document = bttf.to_dict(BIT) | {"$schema": "save.schema.json"}
    bttf.from_dict(document)
    assert "$schema" in document
    document["rules"]["settings"].clear()
    assert bttf.to_dict(BIT)["rules"]["settings"]


def circular():
    document = {}
    document["state"] = document
    return document


@pytest.mark.parametrize(
    ("document", "words"),
    [
        (None, "expected a table"),
        ({"format": {1}}, "not plain JSON data"),
        (circular(), "not plain JSON data"),
        ({"state": [0] * 250_000}, "at most 250000 values"),
        (bttf.to_dict(DTT), "not the back-in-time State"),
    ],
    ids=["none", "set", "circle", "size", "game"],
)
def test_a_wrong_dict_is_refused(document, words):
    with pytest.raises(bttf.SaveError, match=words):
        bttf.from_dict(document, bit.State)


@pytest.mark.parametrize("room", [ROOM, attrs.evolve(ROOM, last=None, record=None)])
def test_a_users_class_goes_through_json(converter, room):
    assert converter.structure(json.loads(json.dumps(converter.unstructure(room))), Room) == room


@pytest.mark.parametrize("value", SAVED, ids=named)
def test_a_value_goes_through_a_converter_alone(converter, value):
    assert converter.unstructure(value) == bttf.to_dict(value)
    assert converter.structure(bttf.to_dict(value), type(value)) == value


def test_a_converter_treats_other_types_as_before(converter):
    document = converter.unstructure(ROOM) | {"seats": "2", "unknown": True}
    assert converter.structure(document, Room) == ROOM
    assert converter.structure("3", int | None) == 3


def test_cattrs_reports_where_a_wrong_state_lies():
    bttf.configure_converter(converter := cattrs.Converter())
    document = converter.unstructure(ROOM) | {"state": bttf.to_dict(DTT), "any_state": None}
    with pytest.raises(cattrs.ClassValidationError) as raised:
        converter.structure(document, Room)
    assert cattrs.transform_error(raised.value, format_exception=lambda error, _: str(error)) == [
        "holds a dice-through-time state, not the back-in-time State that was asked for @ $.state",
        "expected a table, not None @ $.any_state",
    ]


def test_a_mistake_far_down_a_list_keeps_its_place():
    document = bttf.to_dict(BIT)
    document["state"]["rolls"] = [0] * 2500 + ["1"]
    with pytest.raises(bttf.SaveError, match=r"state.rolls\[2501\]: expected a whole number"):
        bttf.from_dict(document)


def test_a_class_with_a_tag_is_stored_under_it_whatever_its_name():
    @attrs.frozen
    class TurnBegan(bit.events.TurnStarted):
        _tag = "turn-started"

    assert values.tag_of(TurnBegan) == values.tag_of(bit.events.TurnStarted) == "turn-started"


CARD = next(iter(bit.STANDARD.opportunities.values()))
RULE = bit.components.HouseRule(id="peace", ban=("fight-biff",))
VALUES = [*SAVED[:-1], dtt.STANDARD, BIT.player, BIT.piles[0], BIT.settings, CARD, CARD.reward[0]]
VALUES += [RULE, dtt.components.HouseRule(), bit.EndTurn(), dtt.EndTurn(), bit.Rolled("wild")]


@pytest.mark.parametrize("value", VALUES, ids=named)
def test_attrs_can_inspect_and_evolve_a_value(value):
    assert attrs.inspect(type(value)).is_frozen
    assert attrs.evolve(value) == value
    for field in attrs.fields(type(value)):
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            setattr(value, field.name, None)


@pytest.mark.skipif(not hasattr(copy, "replace"), reason="new in Python 3.13")
@pytest.mark.parametrize("value", VALUES, ids=named)
def test_copy_can_replace_a_value(value):
    assert copy.replace(value) == value
