"""A row for each game, as CSV or JSON."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Mapping

from attrs import frozen

from .._text.errors import ArgumentError

Cells = dict[str, object]


@frozen(kw_only=True)
class Row:
    """One game. The two games of a pair have the same number and seed."""

    number: int
    seed: int
    """What `new_game` was given, or `with_seed` if the game went on from a position."""
    box: int | None
    """Its place in `lab.boxes(rules, count)`, if the games were spread over boxes."""
    line_up: tuple[str, ...]
    result: str
    """"won", "lost" or "cut-off"."""
    ending: str | None
    """The clause that ended it."""
    length: int
    actions: int
    score: int | None
    final: Mapping[str, int]
    """Where love and the photo, or OUTATIME, stood at the end."""
    uses: Mapping[str, int]
    """By house rule, how often its trigger fired or its option was taken."""


def cells(row: Row, game: str, difficulty: str | None) -> Cells:
    """Seeds are written as text, because JavaScript would round them.

    All else is a number or an id, and no id begins with a sign that starts a spreadsheet formula.
    """
    return {
        "game": game,
        "players": len(row.line_up),
        "difficulty": difficulty,
        "number": row.number,
        "seed": str(row.seed),
        "box": row.box,
        "line_up": " ".join(row.line_up),
        "result": row.result,
        "ending": row.ending,
        "length": row.length,
        "actions": row.actions,
        "score": row.score,
        **row.final,
        **{f"uses:{rule}": times for rule, times in row.uses.items()},
    }


def as_csv(rows: Iterable[Cells]) -> str:
    table, text = _squared(rows), io.StringIO()
    writer = csv.DictWriter(text, table[0] if table else (), lineterminator="\n")
    writer.writeheader()
    writer.writerows(table)
    return text.getvalue()


def as_json(rows: Iterable[Cells]) -> str:
    return "[\n" + ",\n".join(map(json.dumps, _squared(rows))) + "\n]\n"


def _squared(rows: Iterable[Cells]) -> list[Cells]:
    table = list(rows)
    blank: Cells = dict.fromkeys(key for row in table for key in row)
    return [blank | row for row in table]


class Rows:
    """A result that can be written with a row for each game."""

    __slots__ = ()

    def _cells(self) -> Iterator[Cells]:
        raise NotImplementedError

    def to_csv(self) -> str:
        """A line for each game, under a line of headings. It needs `rows=True`."""
        return as_csv(self._kept())

    def to_json(self) -> str:
        """A list with an object for each game. It needs `rows=True`."""
        return as_json(self._kept())

    def _kept(self) -> list[Cells]:
        if not (rows := list(self._cells())):
            raise ArgumentError("the games were only counted; pass rows=True to keep each one")
        return rows
