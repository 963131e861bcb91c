"""The picture and the terminal show what house rules add, and the forms take the rarer effects."""

import io
import tomllib
from xml.etree import ElementTree

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import svg
from bttf_rules._games import game_for
from bttf_rules._terminal.effects import read_effects, spelled
from bttf_rules._terminal.forms import Form
from bttf_rules._terminal.voice import Mistake, Voice
from tests.shorthand import house, play
from tests.unusual import RULES, started

both = pytest.mark.parametrize("game", [bit, dtt], ids=["bit", "dtt"])


def voice_for(state):
    return Voice("en", state, lambda x, state, lang: bttf.describe(x, state, lang=lang))


def pictured(state):
    root = ElementTree.fromstring(svg.board(state))
    return "\n".join("".join(one.itertext()) for one in root.findall(".//{*}text"))


@pytest.fixture(params=["picture", "terminal"])
def shown(request, capsys):
    def printed(state):
        terminal = game_for(state.rules).terminal()
        terminal.show_position(voice_for(state), state)
        terminal.show_moment(voice_for(state), state)
        return capsys.readouterr().out

    return pictured if request.param == "picture" else printed


@both
def test_counters_the_score_and_the_order_of_play_are_shown(game, shown):
    counting = {"counter": {"fame": "game", "luck": "player"}, "score": {"fame": 3}}
    rules = house(game, a=counting, b={"decide": {"next-player": "any-order"}})
    state = started(game, rules, active=0, played=[1], counters={"fame": 4, "luck": [7, 0, 2]})
    first, second, third = (
        ("Marty", "Doc", "Jennifer") if game is bit else (p.color.title() for p in state.players)
    )
    words = shown(state).lower()
    assert "score: 12" in words
    assert "counter “fame”: 4" in words
    assert f"7 for {first}".lower() in words
    assert f"2 for {third}".lower() in words
    assert f"played this round: {second}".lower() in words


@both
def test_a_standard_game_has_none_of_that(game, shown):
    words = shown(game.new_game(2, seed=1))
    assert not [one for one in ("Score", "Counter “", "Changed cost") if one in words]


def test_every_trouble_card_is_shown(shown):
    rules = RULES[bit]["pieces"]()
    *older, newest = cards = list(rules.troubles)[:3]
    words = shown(started(bit, rules, trouble=newest, older_trouble=older))
    assert [card for card in cards if rules.troubles[card].name not in words] == []


def test_a_roll_shows_its_decided_cost_added_symbols_and_conversions(shown):
    extras = [{"add-symbol": "courage"}, {"convert": {"biff": "love"}}]
    decide = {"cost": {"fight-biff": {"add": "any"}}, "wild": ["love"]}
    rules = house(bit, a={"on": "first-roll", "do": extras}, b={"decide": decide})
    state = started(bit, rules, active=0, locations={0: "lous-cafe"}, biff="lous-cafe")
    words = shown(play(state, "attempt fight-biff rolling love from marty-love", "roll"))
    assert "Fight Biff now needs Courage and any symbol" in words
    assert "dded to the roll: Courage" in words
    assert words.count("every Biff into Love") == 1 + ("House rules" in words)
    assert "Each Courage or Wild counts" not in words


def test_a_tile_that_converts_is_drawn():
    state = started(bit, RULES[bit]["pieces"](), tiles={0: ["flip"]})
    assert "turn every Biff into Wild" in pictured(state)


def test_an_actions_decided_cost_is_shown(shown):
    words = shown(started(dtt, RULES[dtt]["decisions"]())).lower()
    assert "driving now needs arrow and any" in words
    assert "moving biff now needs nothing" in words
    assert words.count("now needs") == 2


def test_a_cost_that_python_decides_for_one_action_is_shown_for_that_one(shown):
    state = started(dtt, RULES[dtt]["python"](), active=0, spaces={0: (1955, 1)})
    [line] = [line for line in shown(state).splitlines() if "now needs" in line]
    assert "take a step to" in line.lower()


def test_a_special_event_that_waits_says_until_when(shown):
    state = started(dtt, RULES[dtt]["pieces"](), round=3, specials=["late"])
    assert "round 5" in shown(state)
    assert "round 5" not in shown(dtt.arrange(state, delays={"late": 0}))


@pytest.mark.parametrize(
    ("game", "line", "effects"),
    [
        (bit, "convert wild love, steps 2", [{"convert": {"wild": "love"}}, {"steps": 2}]),
        (bit, "count fame by -1, win", [{"count": "fame", "by": -1}, {"win": True}]),
        (dtt, "free drive, remove-biff", [{"free": "drive"}, {"remove-biff": True}]),
    ],
)
def test_a_form_reads_and_spells_the_rarer_effects(game, line, effects):
    voice = voice_for(game.new_game(2, seed=1))
    assert read_effects(voice, line, game.effects.EFFECTS, lasting=False)[0] == effects
    assert spelled({"do": effects}) == line


@pytest.mark.parametrize("line", ["may love 1", "if love 3", "for-each love", "cancel", "cap 1"])
def test_a_form_refuses_an_effect_that_no_line_can_hold(line):
    with pytest.raises(Mistake) as raised:
        read_effects(voice_for(bit.new_game(2, seed=1)), line, bit.effects.EFFECTS, lasting=False)
    assert "is not an effect" in raised.value.phrase.template


@pytest.mark.parametrize(
    "entry",
    [
        "do = [{ may = [{ love = 1 }] }]",
        "do = { if = { turn = 1 }, then = { love = 1 } }",
        "reward = [{ refresh = 1, among = ['a', 'b'] }]",
        "decide.wild = []",
    ],
)
def test_a_card_that_the_form_cannot_say_is_left_to_its_file(entry):
    assert game_for(bit.STANDARD).terminal().answers("trouble", tomllib.loads(entry)) is None


def test_a_tile_that_converts_can_be_entered_and_corrected(monkeypatch):
    state, terminal = bit.new_game(2, seed=1), game_for(bit.STANDARD).terminal()
    tile = {"move": 2, "modifier": "convert", "convert": {"biff": "wild"}}
    for answers, typed in [
        ({}, "2\nnone\nconvert\nbiff\nBiff Wild\n"),
        (terminal.answers("tile", tile), "\n" * 4),
    ]:
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        form = Form(voice_for(state), answers, bit.effects.EFFECTS, None)
        assert terminal.ask_card(form, state, "tile-stack", False)[2] == tile
