"""Setting the pieces up, on the tool's own page and in the frames beside the clauses."""

import re

import pytest

import bttf_rules as bttf
from bttf_rules._audit.examples import worked_examples
from bttf_rules._games import GAMES, game_named
from tests.site.client import Client

QUESTIONS = {
    f"{game}/{name}": question
    for game in GAMES
    for name, question in game_named(game).questions().items()
}
BIFF, CLEAR = "question=back-in-time/biff", "question=dice-through-time/clear"


def tapped(link, *taps):
    client = Client("settle", link=link)
    for tap in taps:
        client.press(f"tap {tap}")
    return client


def test_the_list_leads_to_every_question():
    links = Client("settle").page.select(".questions a")
    assert len(links) == 6
    for link in links:
        assert Client("settle", link=link["href"][1:]).text("h2") == link.text


def test_a_tap_moves_whoever_is_in_hand():
    client = tapped(BIFF, "board 4", "board lorraine", "board 9", "symbols 1")
    assert "counter-clockwise toward Lorraine, ending at space 9" in client.text(".verdict")
    assert client.page.select_one('[value="tap board 4"]')["aria-label"] == "Space 4: George"


def test_taps_stack_events_and_then_take_them_off():
    client = tapped("question=dice-through-time/outatime", *["board 7"] * 3)
    assert client.text(".verdict") == "The marker advances 1 space, because of 1955."
    client.press("tap board 7")
    assert "stays put" in client.text(".verdict")


def test_a_hand_is_added_to_up_to_its_limit_and_taken_from():
    client = tapped(CLEAR, "icons +fist", *["dice +doc"] * 4)
    assert "tap dice +fist" not in client.actions
    for _ in range(3):
        client.press("tap dice -doc")
    assert client.text(".verdict").startswith("No")
    client.press("reset")
    assert not client.page.select(".held button")


def test_no_third_die_of_a_colour_can_be_rolled():
    client = tapped("question=back-in-time/odds", "dice +love", "dice +love")
    assert "tap dice +love" not in client.actions
    client.send("tap dice +love")  # A quick third tap is sent before the button is disabled.
    assert client.text(".held button").count("Love") == 2


def test_the_address_keeps_the_set_up():
    client = tapped(BIFF, "board 1")
    client.fill("love", -2)
    shown = client.text()
    assert "drops by 2, to -4" in shown
    assert Client("settle", link=client.link).text() == shown


def test_a_frame_leaves_the_pages_address_alone_and_links_to_its_set_up():
    client = Client("settle", link="bit.biff.tie", start=f"{BIFF}&frame=here&symbols=1")
    client.press("tap symbols 2")
    assert client.link == "bit.biff.tie"
    assert all(part["id"].startswith("here-") for part in client.page.select("[id]"))
    link = client.page.select_one('a[href^="tools/settle"]')["href"].partition("#")[2]
    assert Client("settle", link=link).text(".verdict") == client.text(".verdict")


@pytest.mark.parametrize("link", ["question=chess/mate", "question=back-in-time/", "x=1"])
def test_a_link_to_no_question_shows_the_list(link):
    client = Client("settle", link=link)
    assert "no question" in client.alert
    assert client.page.select(".questions")


@pytest.mark.parametrize(
    "link",
    [
        f"{BIFF}&george=10",
        f"{BIFF}&george=1.2",
        f"{BIFF}&symbols=-1&love=99&down=4",
        f"{BIFF}&board=<b>x</b>",
        f"{CLEAR}&icons=fist.<b>x</b>",
        f"{CLEAR}&icons=fist&dice={'doc.' * 5000}",
        "question=dice-through-time/outatime&event=1.1.1.1&paradox=2.2",
    ],
    ids=lambda link: link[-20:],
)
def test_what_a_link_gets_wrong_is_said_and_left_out(link):
    client = Client("settle", link=link)
    assert "could not be used" in client.alert
    assert client.text(".verdict")
    assert "<b>x" not in str(client.page)


def test_an_owners_text_stays_text():
    ring = [f"place-{n}" for n in range(3)] + [*game_named(GAMES[0]).standard.ring]
    box = f"format = 1\n[back-in-time]\nboard.ring = {ring}\n" + "".join(
        f'location.place-{n}.name = "<i>{{{n}}}</i>"\n' for n in range(3)
    )
    client = Client("settle", link=BIFF, stored={"box/back-in-time": box})
    assert "ending at <i>{2}</i>" in client.text(".verdict")
    assert not client.page.select("i")


@pytest.mark.parametrize("name", QUESTIONS)
def test_each_frame_stands_beside_something_and_opens_on_a_ruling_in_both_languages(name):
    traps = [e.id.partition("/")[2] for e in worked_examples() if e.kind == "trap"]
    assert set(QUESTIONS[name].beside) <= {*traps, *(clause.id for clause in bttf.clauses())}
    for set_up in QUESTIONS[name].beside.values():
        english, spanish = (Client("settle", x, f"question={name}&{set_up}") for x in ("en", "es"))
        assert not english.alert
        assert english.page.select(".steps a")
        assert re.search(r"\b(the|and|is)\b", english.text())
        assert not re.search(r"\b(the|and|is|of|to|die|a el|de el)\b|[`{]", spanish.text())


@pytest.mark.parametrize("name", QUESTIONS)
def test_every_button_leads_to_a_ruling(name):
    set_up = next(iter(QUESTIONS[name].beside.values()))
    client = Client("settle", link=f"question={name}&{set_up}")
    pressed = {"reset"}
    while fresh := [action for action in client.actions if action not in pressed]:
        pressed.add(fresh[0])
        client.press(fresh[0])
        assert client.text(".verdict")
        assert not client.alert
