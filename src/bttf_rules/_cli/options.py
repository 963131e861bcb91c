"""Arguments and options that several commands share, and how their help reads."""

import re
from typing import Annotated, Any

from typer import Argument, Option
from typer.core import TyperCommand

_GAMES = "back-in-time (bit) or dice-through-time (dtt)"
ONLY_GAME = f"Only this game: {_GAMES}."
LEVELS = "For Dice Through Time: beginner, standard, hard or insane"

Game = Annotated[str, Argument(metavar="GAME", help=f"{_GAMES}.")]
RulesFiles = Annotated[
    list[str] | None,
    Argument(metavar="FILE", help="Rules files to lay over the standard rules."),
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
        "line-up, such as jennifer,einstein. Repeat for more.  [default: every legal count]",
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
ActiveAbilities = Annotated[bool, Option("--force", help="Overwrite PAGE, whatever it holds.")]
Json = Annotated[bool, Option("--json", help="Print JSON, and nothing else.")]


class Command(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        """Typer follows each argument with its Python type, which tells a player nothing."""
        return re.sub(r"<(str|list\[str\])>", lambda m: " " * len(m[0]), super().get_help(ctx))
