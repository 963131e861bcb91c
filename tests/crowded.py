"""Positions that are hard to draw: four players on one space, long names, and large boards."""

from functools import cache

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from tests.shorthand import play

LONG = "Extraordinariamente Desproporcionado y Más"


def _box(game, section):
    return bttf.load_rules({game.STANDARD.game: section}, base=game.STANDARD)


def _renamed(game, *kinds):
    return {
        kind: {
            id: card | {"name": f"{LONG} {n}"}
            for n, (id, card) in enumerate(game.STANDARD._data[kind].items())
        }
        for kind in kinds
    }


def _town(section):
    rules = _box(bit, section)
    start, place = bit.new_game(4, rules=rules, seed=1), "clock-tower"
    held = [tile.id for tile in start.players[0].tiles]
    state = bit.arrange(
        start,
        phase="actions",
        turn=16,
        **dict.fromkeys(["george", "lorraine", "biff"], place),
        locations=dict.fromkeys(range(4), place),
        biff_down=True,
        knockdown_tokens=2,
        love=13,
        delorean=13,
        parts=list(rules.parts),
        trouble=None,
        tiles={0: [*held, "any-die", "double-wild-1"]},
        items={0: ["backpack"], 1: ["skateboard"]},
        exhausted=held[:2],
    )
    helpers = [f"add-dice {kind} from doc-{kind}" for kind in ("love", "knowledge", "courage")]
    attempt = "attempt influence-love rolling love from marty-love"
    return play(state, attempt, *helpers, "add-dice speed from any-die", "roll")


def _years(section):
    rules = _box(dtt, section)
    at = (1955, 2)
    start = dtt.new_game(4, rules=rules, seed=1)
    return dtt.arrange(
        start,
        phase="turn",
        spaces=dict.fromkeys(range(4), at),
        biffs=[at],
        paradoxes=[at, (1885, 0)],
        event_cards=[id for id in rules.events if rules.home(id).year == 1955][:9],
        ripples=[(seat, face, at) for seat, face in enumerate(["fist", "flux", "doc"])],
        dice={0: ["arrow", "wrench"], 1: [], 2: [], 3: []},
        items={0: ["babys-cradle"]},
    )


def _long_ring():
    lots = {f"lot-{n}": {"name": f"Lot {n}", "replaces": False} for n in range(8)}
    ring = [*bit.STANDARD.ring, *lots]
    return {"location": lots, "board": {"ring": ring, "square-links": ring[1::3]}}


def _ten_columns():
    lots = {f"lot-{n}": {"name": f"Lot {n}", "replaces": False} for n in range(5)}
    years = dtt.STANDARD._data["year"].items()
    rows = {year: row | {"locations": [*row["locations"], *lots]} for year, row in years}
    return {"location": lots, "year": rows}


POSITIONS = {
    "bit-crowded": lambda: _town({}),
    "bit-long-names": lambda: _town(_renamed(bit, "location", "character", "opportunity", "tile")),
    "bit-long-ring": lambda: _town(_long_ring()),
    "dtt-crowded": lambda: _years({}),
    "dtt-long-names": lambda: _years(_renamed(dtt, "location", "event", "item")),
    "dtt-one-long-name": lambda: _years({"location": {"saloon": {"name": LONG}}}),
    "dtt-ten-columns": lambda: _years(_ten_columns()),
}


@cache
def position(name):
    return POSITIONS[name]()
