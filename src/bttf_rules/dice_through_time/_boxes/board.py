"""Other orders of the board's columns, other Biff starts, and other Einstein tokens."""

from ..._laws.luck import Luck
from ..._stand_ins import Box, dealt, is_made_up, made_up, put, shuffled

_COLUMNS = ({"clock-tower"}, {"saloon", "lous-cafe", "martys-house", "cafe-80s"})
"""The locations that share a column, by the rulebook and by a review."""


def vary(box: Box) -> None:
    _order_columns(box, box.luck("columns"))
    luck = box.luck("biff")
    for year in box.cards("year"):
        put(year, "biff", luck.pick(one for one in year["locations"] if one != year["start"]))

    luck, tokens = box.luck("einstein"), box["einstein"]["tokens"]
    if luck.one_in(2):  # Otherwise they keep the even split, which is the likeliest.
        shares = dealt(luck, sum(tokens.values()), [(0, 8)] * len(tokens))
        put(box["einstein"], "tokens", dict(zip(tokens, shares, strict=True)))


def _order_columns(box: Box, luck: Luck) -> None:
    years = box.cards("year")
    entered = [year["locations"] for year in years if not is_made_up(year, "locations")]
    known = [
        next((n for row in entered for n, place in enumerate(row) if place in shared), None)
        for shared in _COLUMNS
    ]
    spare = shuffled(luck, [n for n in range(len(years[0]["locations"])) if n not in known])
    columns = [spare.pop() if column is None else column for column in known]
    for year in made_up(years, "locations"):
        row = shuffled(luck, year["locations"])
        for shared, column in zip(_COLUMNS, columns, strict=True):
            now = next((n for n, place in enumerate(row) if place in shared), column)
            row[now], row[column] = row[column], row[now]
        year["locations"] = row
