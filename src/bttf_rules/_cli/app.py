"""The commands, put together."""

from collections.abc import Callable
from importlib.metadata import version
from inspect import cleandoc
from typing import Annotated

import typer

from .._games import GAMES, game_named
from .._presenting.words import TITLES
from .commands.components import components
from .commands.odds import odds
from .commands.play import play
from .commands.replay import replay
from .commands.rule import rule
from .commands.simulate import simulate
from .commands.tune import tune
from .commands.verify import verify
from .options import Command


def _help(command: Callable[..., None]) -> str:
    """Its docstring, and then each game's examples of it."""
    name, text = command.__name__, cleandoc(command.__doc__ or "")
    samples = [one for game in GAMES for one in game_named(game).terminal().examples.get(name, ())]
    lines = "".join(f"\n  bttf-rules {name} {arguments}" for arguments in samples)
    return f"{text} For example:\n\n\b{lines}" if lines else text


app = typer.Typer(
    help=f"Unofficial rules for Back to the Future: {' and '.join(TITLES.values())}.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Exit codes: 0 done, 1 not sound or not found, 2 could not be done, 130 interrupted.",
)
for command in (play, rule, verify, simulate, tune, odds, replay):
    app.command(cls=Command, help=_help(command))(command)
app.add_typer(components)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"bttf-rules {version('bttf-rules')}")
        raise typer.Exit


@app.callback()
def _main(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Holds the options that come before any command."""
