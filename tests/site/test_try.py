"""Writing a house rule on the site: menus and text, drafts, links and files."""

import re
import tomllib

import pytest

from bttf_rules._site.links import link, packed, unpacked, values_in
from bttf_rules._site.trying import checking
from bttf_rules._site.trying.recipes import recipes
from tests.site.client import Client

BIT, DTT = "back-in-time", "dice-through-time"
CLOCK = """format = 1

# Ours, since 1985.
[dice-through-time.rule.clock]
on = "round-end"  # Not the start.
do = [{ outatime = 1 }]
"""


@pytest.fixture(autouse=True)
def checks(monkeypatch):
    """The rulesets whose check was started. `test_try_checking.py` runs real ones."""
    started = []
    monkeypatch.setattr(checking, "check", lambda visit, rules, *_: started.append(rules))
    return started


def opened(text=CLOCK, **more):
    return Client("try", link=link(rule=packed(text)), **more)


def text_in(client):
    return client.fields["toml"][0]


def rule_in(client, game=BIT):
    return next(iter(tomllib.loads(text_in(client))[game]["rule"].values()))


def test_a_text_without_its_format_downloads_as_a_file_that_loads():
    client = opened(CLOCK.removeprefix("format = 1\n\n"))
    client.send("download")
    assert client.downloads == {"clock.toml": CLOCK}


def test_a_rule_is_built_from_menus_and_read_back():
    client = Client("try")
    client.press("new on")
    client.fill("r0.on", "biff-stands")
    client.fill("r0.do.0.love", -2)
    client.press("menu r0.if:add")
    client.fill("r0.if.0:key", "players")
    client.fill("r0.if.0.at-least", 3)
    client.press("menu r0:add-limit")
    assert rule_in(client) == {
        "name": "My rule",
        "on": "biff-stands",
        "do": [{"love": -2}],
        "if": {"players": {"at-least": 3}},
        "limit": {"times": 1, "per": "turn"},
    }
    assert client.text("#readings") == (
        "Whenever Biff stands up, if the number of players is at least 3, lower the Love Meter "
        "by 2 (at most once per turn)."
    )


@pytest.mark.parametrize("game", [BIT, DTT])
def test_every_way_to_begin_gives_a_rule_that_loads(game):
    client = Client("try")
    client.fill("game", [game])
    for action in [one for one in client.actions if one.startswith("new ")]:
        client.press(action)
        assert "check" in client.actions, client.text(".error")
        assert action.removeprefix("new ") in rule_in(client, game)
        client.press("start")


def test_the_text_changes_the_menus_and_the_menus_keep_the_rest_of_the_text():
    client = opened()
    client.fill("toml", CLOCK.replace("1 }", "2 }"))
    assert client.fields["r0.do.0.outatime"] == ["2"]
    client.fill("r0.do.0.outatime", 3)
    assert text_in(client) == CLOCK.replace("1 }", "3 }")
    client.press("undo")
    assert text_in(client) == CLOCK.replace("1 }", "2 }")


def test_what_the_menus_cannot_show_is_kept():
    odd = 'when = 1985-10-26\nban = 2.5\n\n[dice-through-time.settings]\ndice = 5\n\n[x]\ny = "z"\n'
    client = opened(CLOCK + odd)
    client.fill("r0.on", "turn-end")
    assert tomllib.loads(text_in(client)) == tomllib.loads(CLOCK.replace("round-", "turn-") + odd)
    assert "It is kept as it was written" in client.text("#menus")


def test_menus_that_are_older_than_the_text_do_not_undo_the_typing():
    client, typed = opened(), CLOCK.replace("1 }", "7 }")
    client.send("check", {"toml": [typed]})
    assert text_in(client) == typed


def test_a_mistake_shows_at_its_field_and_its_line():
    client = opened(CLOCK.replace("1 }", "500 }"))
    wrong = [field["name"] for field in client.page.select("[aria-invalid]")]
    assert wrong == ["r0.do.0.outatime", "toml"]
    assert client.text("#text .error").startswith("Line 6:")
    assert "check" not in client.actions
    assert not client.page.select("#play")


def test_a_mistake_in_the_menus_names_fields_by_their_labels():
    client = opened(lang="es")
    client.press("menu r0.do.0:remove")
    assert "«Qué hace»" in client.text("#menus .error")
    assert "`" not in client.text()


def test_only_the_text_gets_a_list_of_ids_with_its_mistake():
    client = opened(CLOCK + 'if.at = "zzz"')
    assert client.text("#menus .error") == "'zzz' is not on the board."
    assert "clock-tower" in client.text("#text .error")


def test_text_that_is_no_toml_is_kept_over_a_reload():
    client = opened()
    client.fill("toml", "[oops")
    client.reload()
    assert text_in(client) == "[oops"
    assert client.text("#text .error")


@pytest.mark.parametrize("name", recipes())
def test_each_recipe_opens_in_spanish_and_in_full(name, checks):
    client = Client("try", "es")
    client.fill("game", [recipes()[name].game])
    assert recipes()[name].summary not in client.text()
    client.press(f"recipe {name}")
    assert len(checks) == 1
    assert recipes()[name].title not in client.text("#title")
    assert not client.page.select(".kept, .error")
    assert not re.search(r"Los menús no pueden|`", client.text("#menus"))
    before = text_in(client)
    client.press("download")
    assert [*client.downloads.values()] == [before]
    client.press("start")
    assert client.stored == {}


def test_the_cookbook_is_all_there():
    assert {"thick-skin", "solo"} < recipes().keys()


def test_a_link_opens_the_same_rule_and_starts_its_check(checks):
    ours = opened()
    ours.fill("r0.name", "<b>Tic & tac</b> ¿sí?")
    theirs = Client("try", link=ours.fields["link"][0].partition("#")[2])
    assert text_in(theirs) == text_in(ours)
    assert theirs.text("#title") == "<b>Tic & tac</b> ¿sí?"
    assert checks[-1].house_rules["clock"].on == "round-end"
    page, _, played = theirs.page.select_one("#play")["href"].partition("#")
    assert (page, values_in(played)["game"]) == ("tools/play.html", DTT)
    assert unpacked(values_in(played)["rule"]) == text_in(ours)


def test_neither_a_link_nor_a_recipe_takes_the_place_of_a_draft():
    client = Client("try")
    client.press("new ban")
    mine, stored = text_in(client), dict(client.stored)
    other = opened(stored=client.stored)
    assert other.stored == stored
    other.fill("r0.on", "turn-end")
    other.reload()
    assert rule_in(other, DTT)["on"] == "turn-end"
    other.press("start")
    other.press("recipe trade")
    other.press("start")
    assert other.text(".draft b") == "clock My rule"
    other.press([one for one in other.actions if one.startswith("draft ")][1])
    assert text_in(other) == mine


def test_a_draft_of_the_first_release_opens_and_is_deleted_only_when_confirmed():
    client = Client("try", stored={"try/open": "1", "try/rule/1": CLOCK})
    assert text_in(client) == CLOCK
    client.press("start")
    client.press("delete 1")
    assert client.stored == {"try/rule/1": CLOCK}
    client.press("forget 1")
    assert client.stored == {}


@pytest.mark.parametrize("address", [f"rule={packed(CLOCK)[:-9]}", "game=back-in-t", "rule=%00"])
def test_a_broken_link_says_so_and_loses_nothing(address):
    stored = {"try/open": "1", "try/rule/1": CLOCK}
    client = Client("try", link=address, stored=dict(stored))
    assert "link is damaged" in client.alert
    assert client.stored == stored
    assert "draft 1" in client.actions


def test_a_link_cannot_name_python(checks):
    client = opened(CLOCK.replace('on = "', 'python-version = 1\non = "'))
    assert "Python" in client.text("#text .error")
    assert not checks


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.png", b"\x89PNG\r\n\0\0"),
        ("a.toml", b"#" * 600_000),
        ("a.py", b"x = 1"),
        ("a.toml", b""),
    ],
    ids=["picture", "huge", "python", "empty"],
)
def test_a_wrong_file_is_refused(name, data):
    client = Client("try")
    client.upload("file", name, data)
    assert client.alert
    assert client.stored == {}


def test_a_file_from_notepad_opens_as_a_clean_one_does(checks):
    client = Client("try")
    client.upload("file", "ours.toml", CLOCK.replace("\n", "\r\n").encode("utf-16"))
    assert text_in(client) == CLOCK
    assert len(checks) == 1


def test_a_file_for_both_games_is_tried_on_either(checks):
    client = opened(CLOCK + '[back-in-time.rule.calm]\nban = "fight-biff"\n')
    client.fill("game", DTT)
    client.press("check")
    assert [[*rules.house_rules] for rules in checks] == [["calm"], ["clock"]]


def test_the_owners_box_is_played_with(checks):
    box = "format = 1\n[dice-through-time.settings]\ngame-over = 9\n"
    client = opened(stored={f"box/{DTT}": box})
    assert checks[0].settings.game_over == 9
    assert "with your box" in client.text()


@pytest.mark.parametrize(
    "text",
    [
        "",
        "back-in-time = 3",
        "[back-in-time]\nrule = 3",
        "[back-in-time.rule]\nx = 3",
        '[back-in-time.nothing.x]\non = 1\n[back-in-time.rule."a.b"]\nif = 3\nname = 1985-10-26',
        "[back-in-time.rule.x]\non = [1]\ndo = [{ love = [] }, { place = {} }, {}]\nset.a.b = 1",
        "[back-in-time.rule.x]\nif = { any = { not = [] }, love = { a = 1 }, turn = true }",
        "back-in-time = { rule = { x = { on = 'a', before = 'b', limit = 3, decide.cost = 1 } } }",
    ],
)
def test_each_kind_of_button_can_be_pressed_on_a_mistaken_file(text):
    actions = opened(f"format = 1\n{text}").actions
    for action in {one.rpartition(":")[2].partition("-")[0]: one for one in actions}.values():
        client = opened(f"format = 1\n{text}")
        client.press(action)
        assert not client.alert
        assert action == "start" or tomllib.loads(text_in(client))["format"] == 1
