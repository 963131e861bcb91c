"""The picture for phones. `tests/docs/test_pictures.py` measures it in a browser."""

import math
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import svg, testing
from tests.crowded import POSITIONS, position
from tests.test_svg import SVG, both, sampled

languages = pytest.mark.parametrize("lang", ["en", "es"])


def drawn(state, **options):
    return ElementTree.fromstring(svg.board(state, **options))


def words(root):
    texts = ("".join(one.itertext()) for one in root.iter(f"{SVG}text"))
    return set(re.findall(r"[^\W\d]{2,}|#\d+", " ".join(texts).lower()))


def check(state, lang):
    wide, narrow = drawn(state, lang=lang), drawn(state, lang=lang, narrow=True)
    assert narrow.get("width") == "328"
    assert min(int(one.get("font-size")) for one in narrow.iter(f"{SVG}text")) >= 11
    # A tile's dice are joined by "and" in the wide picture, and shown as symbols in this one.
    assert words(wide) - words(narrow) <= {"and", "agotada", "column", "columna"}


@both
@languages
@sampled
@given(data=st.data())
def test_any_state_fits_a_phone_and_loses_no_word(game, lang, data):
    check(data.draw(testing.states(game, variants=True)), lang)


@languages
@pytest.mark.parametrize("name", POSITIONS)
def test_a_crowded_state_fits_a_phone_and_loses_no_word(name, lang):
    check(position(name), lang)


def placed(element, x=0, y=0):
    """Each element with the place that it is drawn at."""
    if moved := re.fullmatch(r"translate\((\S+) (\S+)\)", element.get("transform", "")):
        x, y = x + int(moved[1]), y + int(moved[2])
    yield element, x, y
    for child in element:
        yield from placed(child, x, y)


def frames(root):
    """The left, top, right and bottom of the frame that was last begun before each text."""
    for one, x, y in placed(root):
        if one.tag == f"{SVG}rect":
            frame = x, y, x + int(one.get("width")), y + int(one.get("height"))
        elif one.tag == f"{SVG}text":
            yield "".join(one.itertext()), frame


def holds(frame, x, y):
    return frame[0] <= x <= frame[2] and frame[1] <= y <= frame[3]


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize("name", ["bit-crowded", "bit-long-ring"])
def test_the_ring_runs_clockwise_round_the_square_and_roads_join_its_links(name, narrow):
    state = position(name)
    root, rules = drawn(state, narrow=narrow), state.rules
    first = dict(reversed(list(frames(root))))
    plots = {place: first[rules.locations[place].name] for place in rules.ring}
    square = first["Town Square"]

    def bearing(plot):
        across, down = (plot[n] + plot[n + 2] - square[n] - square[n + 2] for n in (0, 1))
        return math.atan2(down, across)

    bearings = [bearing(plot) for plot in plots.values()]
    turns = [(bearings[n] - bearings[n - 1]) % math.tau for n in range(len(bearings))]
    assert sum(turns) == pytest.approx(math.tau)
    reached = []
    for one, x, y in placed(root):
        if road := re.fullmatch(r"M(\d+) (\d+)L(\d+) (\d+)", one.get("d", "")):
            x1, y1, x2, y2 = map(int, road.groups())
            assert holds(square, x + x1, y + y1)
            reached += [place for place, plot in plots.items() if holds(plot, x + x2, y + y2)]
    assert sorted(reached) == sorted(rules.board.square_links)


@pytest.mark.parametrize("narrow", [False, True])
def test_years_are_rows_and_columns_are_counted_from_one(narrow):
    state = dtt.arrange(dtt.new_game(2, seed=1), spaces={0: (1985, 0)}, biffs=[(1885, 4)])
    root = drawn(state, narrow=narrow)
    cells = dict(reversed(list(frames(root))))
    at = {"".join(e.itertext()): (x, y) for e, x, y in reversed(list(placed(root))) if e.text}
    rows = ["McFly Farm", "Peabody Farm", "Twin Pines Mall", "Hilldale"]
    assert [cells[name][0] for name in rows] == [cells["McFly Farm"][0]] * 4
    assert sorted(rows, key=lambda name: cells[name][1]) == rows
    assert "column 0" not in at
    assert cells["McFly Farm"][0] <= at["column 1"][0] < cells["McFly Farm"][2]
    assert cells["Train Station"][0] <= at["column 5"][0] < cells["Train Station"][2]
    assert holds(cells["Train Station"], *at["Biff"])
    assert holds(cells["Twin Pines Mall"], *at["Brown"])


def test_a_long_name_is_cut_short_in_its_own_cell_only_and_is_listed_whole():
    shown = [text for text, _ in frames(drawn(position("dtt-one-long-name"), narrow=True))]
    assert [text[:5] for text in shown if text.endswith("…")] == ["Extra"]
    assert shown[shown.index("1885 · 2") + 1] == "Extraordinariamente Desproporcionado y Más"


@pytest.mark.parametrize(("game", "most"), [(bit, 2200), (dtt, 1250)])
@languages
def test_a_new_game_is_a_few_screens_long(game, most, lang):
    assert int(drawn(game.new_game(2, seed=1), lang=lang, narrow=True).get("height")) <= most
