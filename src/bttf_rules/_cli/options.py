"""Arguments and options that several commands share, and how their help reads."""

import re
from typing import Annotated, Any

from typer import Argument, Option
from typer.core import TyperCommand

from .._games import GAMES, game_named

_ALL = [game_named(name) for name in GAMES]
_GAMES = " or ".join(f"{game.name} ({game.short_name})" for game in _ALL)
_LINE_UP = ",".join(_ALL[0].cast(_ALL[0].standard)[-2:])
ONLY_GAME = f"Only this game: {_GAMES}."
UNTIL_CLEAR = "[default: until the answer is within 3 points]"
LEVELS = ". ".join(
    f"For {game.title}: {', '.join(game.difficulties[:-1])} or {game.difficulties[-1]}"
    for game in _ALL
    if game.difficulties
)

Game = Annotated[str, Argument(metavar="GAME", help=f"{_GAMES}.")]
RulesFiles = Annotated[
    list[str] | None, Argument(metavar="FILE", help="Rules files to lay over the standard rules.")
]
Python = Annotated[
    list[str] | None,
    Option(
        metavar="FILE.py[:NAME]",
        help="Run this Python file, and use each house rule in it, or the one named. "
        "Repeat for more.",
    ),
]
Difficulty = Annotated[str | None, Option(metavar="LEVEL", help=f"{LEVELS}.  [default: standard]")]
Lang = Annotated[
    str | None, Option(metavar="CODE", help="The language: en or es.  [default: the locale's]")
]
Players = Annotated[
    list[str] | None,
    Option(
        metavar="WHO",
        help="Player counts with commas, each of which rotates through every line-up; or one "
        f"line-up, such as {_LINE_UP}. Repeat for more.  [default: every legal count]",
    ),
]
Bot = Annotated[
    str, Option(metavar="NAME", help="The bot in every seat: random, default or search.")
]
Seed = Annotated[int, Option(metavar="N", help="The same seed gives the same results.")]
Workers = Annotated[
    int | None, Option(metavar="N", help="How many processes to use.  [default: one for each core]")
]
Scheduler = Annotated[
    str | None,
    Option(metavar="ADDRESS", help="Run on the Dask cluster with this scheduler (extra 'dask')."),
]
Rows = Annotated[
    str | None,
    Option(metavar="TABLE", help="Also write a row for each game, to a .csv or .json file."),
]
Force = Annotated[bool, Option("--force", help="Overwrite the file to write, whatever it holds.")]
Json = Annotated[bool, Option("--json", help="Print JSON, and nothing else.")]


class Command(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        """Typer follows each argument with its Python type, which tells a player nothing."""
        return re.sub(r"<(str|list\[str\])>", lambda m: " " * len(m[0]), super().get_help(ctx))
