"""Arguments and options that several commands share."""

from typing import Annotated

from typer import Argument, Option

_GAMES = "back-in-time (bit) or dice-through-time (dtt)"
ONLY_GAME = f"Only this game: {_GAMES}."
LEVELS = "For Dice Through Time: beginner, standard, hard or insane"

Game = Annotated[str, Argument(metavar="GAME", help=f"{_GAMES}.")]
RulesFiles = Annotated[
    list[str] | None,
    Argument(metavar="FILE", help="Rules files to lay over the standard rules."),
]
Difficulty = Annotated[str | None, Option(metavar="LEVEL", help=f"{LEVELS}.")]
Lang = Annotated[
    str | None, Option(metavar="CODE", help="The language: en or es.  [default: the locale's]")
]
Players = Annotated[
    list[int] | None,
    Option(metavar="N", help="A player count; repeat for more.  [default: every legal count]"),
]
Bot = Annotated[str, Option(metavar="NAME", help="Who plays: random, default or search.")]
Seed = Annotated[int, Option(metavar="N", help="The same seed gives the same results.")]
Workers = Annotated[
    int | None, Option(metavar="N", help="How many processes to use.  [default: one a core]")
]
Scheduler = Annotated[
    str | None,
    Option(metavar="ADDRESS", help="Run on the Dask cluster with this scheduler (extra 'dask')."),
]
Json = Annotated[bool, Option("--json", help="Print JSON, and nothing else.")]
