"""The menus offer every word of the vocabulary, in words, and change only what was changed."""

import re

import pytest
from attrs import frozen

import bttf_rules as bttf
from bttf_rules._engine.fields import file_keys
from bttf_rules._engine.tasks import Effect
from bttf_rules._games import GAMES, game_named
from bttf_rules._site.menus import Menus, Spot
from bttf_rules._site.visit import Request, Visit
from tests.site.client import parsed

SPOT = Spot("it", ("it",))
each_game = pytest.mark.parametrize("game", [game_named(name) for name in GAMES], ids=GAMES)


def menus_for(game, action="open", lang="en", **fields):
    typed = {name: [value] for name, value in fields.items()}
    request = Request(tool="", action=action, lang=lang, fields=typed)
    return Menus(Visit(request, print), game, game.standard)


def changed(key, data, action="edit", **fields):
    menus = menus_for(game_named("back-in-time"), action, **fields)
    return menus.read(menus.shapes.field(menus.shapes.rule, key), SPOT, data)


def fresh(game):
    """Each effect, test, decision and setting as it is when it is first chosen."""
    shapes = menus_for(game).shapes
    for kind in game.schema.effects:
        menus = menus_for(game, **{"it.0:kind": kind._key()})
        yield "do", menus.read(shapes.field(shapes.rule, "do"), SPOT, [{"manual": "?"}])
    for key in ("if", "decide", "set", "adjust", "score"):
        shape = shapes.field(shapes.rule, key)
        yield from ((key, {one: shape.part(one).shape.blank()}) for one in shape.keys)
    for key in {"ban", "must", "limit", "with", "counter", "cost"} & {*file_keys(shapes.rule)}:
        yield key, shapes.field(shapes.rule, key).blank()


@each_game
def test_whatever_is_chosen_begins_as_a_value_that_the_library_reads(game):
    fields = file_keys(menus_for(game).shapes.rule)
    for key, data in fresh(game):
        if data != [{"manual": ""}]:
            assert game.schema.read(data, fields[key].type), data


@each_game
def test_no_label_is_an_id_or_the_same_in_spanish(game):
    def labels(lang):
        menus = menus_for(game, lang=lang)
        shapes = menus.shapes
        html = (
            menus.draw(shapes.field(shapes.rule, k), SPOT, data, "?") for k, data in fresh(game)
        )
        return {one.text for one in parsed("".join(html)).select("label, option, legend, button")}

    names = {getattr(entry, "name", "") for _, entry in game.standard._tables()}
    proper = {"Biff", "George", "Lorraine", "Doc Brown", "Mr. Fusion", "No", "?", "\u2715", *names}
    english = labels("en")
    assert {one for one in english & labels("es") if not one.isdigit()} <= proper
    assert {one for one in english if re.fullmatch(r"\w+(-\w+)+", one)} <= {
        "Counter-clockwise",
        *names,
    }


def test_a_new_effect_needs_no_label():
    @frozen
    class Dance(Effect):
        dance: int

    menus = menus_for(game_named("back-in-time"))
    menus.shapes._effects["dance"] = Dance
    page = parsed(menus.draw(menus.shapes.field(menus.shapes.rule, "do"), SPOT, {"dance": 3}))
    assert page.select_one("[selected]").text == "Dance"
    assert page.input["value"] == "3"


@pytest.mark.parametrize(
    ("key", "data", "action", "fields", "wanted"),
    [
        ("do", {"love": 1}, "edit", {"it.0.love": "1"}, {"love": 1}),
        ("do", {"love": 1, "odd": 2.5}, "edit", {"it.0.love": "-2"}, [{"love": -2, "odd": 2.5}]),
        ("do", [7, {"love": 1}], "edit", {"it.1:kind": "win"}, [7, {"win": True}]),
        ("do", [7, {"love": 1}], "menu it.0:remove", {}, [{"love": 1}]),
        ("do", [{"love": 1}], "menu it.0:remove", {}, None),
        ("do", None, "menu it:add", {}, [{"love": 1}]),
        ("do", [{"tiles": 1}], "edit", {"it.0.ready": "True"}, [{"tiles": 1, "ready": True}]),
        ("if", {"turn": 3}, "edit", {"it.0": "at-most"}, {"turn": {"at-most": 3}}),
        ("if", {"love": 3}, "edit", {"it.0": "heart-zone"}, {"love": "heart-zone"}),
        ("if", {"turn": 3}, "edit", {"it.0:key": "biff"}, {"biff": "down"}),
        ("if", {"at": "Clock Tower"}, "edit", {"it.0": "clock-tower"}, {"at": "Clock Tower"}),
        (
            "counter",
            {"a": "turn", "b": "game"},
            "edit",
            {"it.0:key": "b"},
            {"a": "turn", "b": "game"},
        ),
    ],
)
def test_only_what_was_changed_is_changed(key, data, action, fields, wanted):
    assert changed(key, data, action, **fields) == wanted


def test_a_mistake_is_drawn_beside_its_field():
    game, rule = game_named("back-in-time"), {"on": "turn-end", "do": [{"love": 1}, {"biff": 99}]}
    with pytest.raises(bttf.RulesError) as caught:
        bttf.load_rules({game.name: {"rule": {"r": rule}}})
    menus = menus_for(game)
    menus.errors = [(one.place, one.message) for one in caught.value.problems]
    spot = Spot("it", (game.name, "rule", "r", "do"))
    page = parsed(menus.draw(menus.shapes.field(menus.shapes.rule, "do"), spot, rule["do"]))
    assert [field["name"] for field in page.select("[aria-invalid]")] == ["it.1.biff"]
    assert "1 to 20" in page.select_one(".error").text
