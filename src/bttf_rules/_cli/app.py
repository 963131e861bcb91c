"""The commands, put together."""

from importlib.metadata import version
from typing import Annotated

import typer

from .commands.components import components
from .commands.odds import odds
from .commands.play import play
from .commands.replay import replay
from .commands.rule import rule
from .commands.simulate import simulate
from .commands.verify import verify
from .options import Command

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Exit codes: 0 done, 1 not sound or not found, 2 could not be done, 130 interrupted.",
)
for command in (play, rule, verify, simulate, odds, replay):
    app.command(cls=Command)(command)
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
    """Unofficial rules for Back to the Future: Back in Time and Dice Through Time."""
