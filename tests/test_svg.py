import re
from xml.etree import ElementTree

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import svg, testing
from bttf_rules._text import phrases as text

SVG = "{http://www.w3.org/2000/svg}"
NAMES = ["<script>alert(1)</script>", "Q & A ]]>", "[bold red]x[/]", "{seat} {0}", "W" * 90]
both = pytest.mark.parametrize("game", [bit, dtt])
sampled = settings(
    max_examples=20, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck)
)


def texts(state, narrow=False):
    root = ElementTree.fromstring(svg.board(state, narrow=narrow))
    return ["".join(element.itertext()) for element in root.iter(f"{SVG}text")]


def unnamed(state, ids):
    shown = "\n".join(texts(state))
    names = [state.rules._components[id].name or id for id in ids]
    return [name for name in names if name not in shown]


def ruled(game, section):
    return bttf.load_rules({"format": 1, game.STANDARD.game: section}, base=game.STANDARD)


@both
@sampled
@given(data=st.data())
def test_any_state_is_a_titled_picture_that_keeps_to_itself(game, data):
    state = data.draw(testing.states(game, variants=True))
    root = ElementTree.fromstring(svg.board(state, narrow=data.draw(st.booleans())))
    assert root[0].tag == f"{SVG}title"
    assert {e.tag.removeprefix(SVG) for e in root.iter()} <= {
        *("svg", "title", "g", "rect", "path", "text", "tspan")
    }
    assert not any({"id", "class"} & set(element.attrib) for element in root.iter())
    if now := state.outcome or state.pending:
        assert bttf.describe(now, state) in root[0].text


@sampled
@given(testing.states(bit, variants=True))
def test_everything_in_hill_valley_is_named(state):
    rules = state.rules
    held = [thing for p in state.players for thing in (p.character, *(i.id for i in p.items))]
    cards = [*state.opportunities, *filter(None, [state.trouble]), *rules.parts, *rules.house_rules]
    assert not unnamed(state, [*held, *cards, *(p for p in rules.ring if p in rules.locations)])
    shown, dice = texts(state), state.attempt.dice if state.attempt else ()
    assert [t for t in shown if t.startswith("#")] == [f"#{n}" for n in range(1, len(dice) + 1)]
    tiles = [tile for player in state.players for tile in player.tiles]
    assert sum(bool(re.fullmatch(r"move \d+", t)) for t in shown) == len(tiles)
    assert shown.count("exhausted") == sum(not tile.ready for tile in tiles)
    assert {"George", "Lorraine", "DeLorean", f"Love Meter: {state.love}"} <= set(shown)


@sampled
@given(testing.states(dtt, variants=True))
def test_everything_in_the_four_years_is_named(state):
    rules = state.rules
    cards = [*(card.id for card in state.event_cards), *state.specials, *rules.house_rules]
    items = [*state.returned, *(item for player in state.players for item in player.items)]
    places = [place for place in map(rules.location, rules.spaces) if place in rules.locations]
    assert not unnamed(state, [*cards, *items, *places])
    shown = texts(state)
    assert shown.count("Biff") == len(state.biffs)
    assert shown.count("Paradox") == len(state.paradoxes)
    assert sum("'s ripple" in t for t in shown) == len(state.ripples)


@pytest.mark.parametrize("extra", [0, 1, 6, 12, 21])
def test_a_longer_ring_has_every_location_and_a_road_for_each_link(extra):
    lots = {f"lot-{n}": {"name": f"Lot {n}", "replaces": False} for n in range(extra)}
    ring = [*bit.STANDARD.ring, *lots]
    rules = ruled(bit, {"location": lots, "board": {"ring": ring, "square-links": ring[::3]}})
    state = bit.new_game(2, rules=rules, seed=1)
    assert {rules.locations[place].name for place in ring} <= set(texts(state))
    assert len(re.findall(r'd="M\d+ \d+L\d+ \d+"', svg.board(state))) == len(ring[::3])


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    ("game", "kind", "place"),
    [(bit, "opportunity", "opportunities"), (dtt, "event", "event_cards")],
)
def test_names_stay_text(game, kind, place, name):
    id, card = next(iter(game.STANDARD._data[kind].items()))
    start = game.new_game(2, rules=ruled(game, {kind: {id: card | {"name": name}}}), seed=1)
    state = game.arrange(start, **{place: [id]})
    for narrow in False, True:
        assert name in texts(state, narrow)
        assert "<script" not in svg.board(state, narrow=narrow)


@both
def test_the_picture_does_not_depend_on_the_seed(game):
    state = game.new_game(2, seed=1)
    assert len({svg.board(bttf.with_seed(state, seed)) for seed in (None, 1, 987654321)}) == 1


@both
def test_a_state_draws_itself_and_owns_up_to_stand_ins(game):
    state = game.new_game(2, seed=1)
    assert state._repr_svg_() == svg.board(state)
    assert "stand-ins" in texts(state)[-1]


@both
def test_every_word_goes_through_the_catalogue(game, monkeypatch):
    state = game.new_game(2, seed=1)
    monkeypatch.setattr(text, "translate", lambda words, lang: f"~{words}")
    shown = texts(state) + texts(state, narrow=True)
    assert [t for t in shown if "~" not in t and re.search("[a-z]", t)] == []


def test_mistaken_arguments_are_named():
    with pytest.raises(bttf.ArgumentError, match="expected a game's state"):
        svg.board(bit.STANDARD)
    with pytest.raises(bttf.ArgumentError, match="no language 'tlh'"):
        svg.board(bit.new_game(2, seed=1), lang="tlh")


def test_a_one_off_trouble_says_just_once_when_it_acts():
    card = next(card for card in bit.STANDARD.troubles.values() if card.is_immediate)
    picture = svg.board(bit.arrange(bit.new_game(2, seed=1), trouble=card.id))
    assert picture.count("placed") == 1
