"""Options that several commands share."""

from typing import Annotated

from typer import Option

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
