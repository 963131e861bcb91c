"""`bttf-rules components`."""

import os
import shlex
from collections import Counter
from collections.abc import Mapping
from typing import Annotated

from typer import Argument, Option, Typer

from ..._engine.components import Source, Sourced
from ..._engine.fields import Path
from ..._engine.ruleset import Ruleset
from ..._formats.loading import place, with_changes
from ..._formats.writing import write_atomically
from ..._games import GAMES, game_named
from ..._presenting.words import TITLES
from ..._terminal.printing import show, show_json, show_table
from ...lab._results import stand_ins_of
from .. import options
from ..exporting import exported
from ..inputs import Inputs

components = Typer(
    name="components",
    help="See what is a stand-in, and enter your own box.",
    no_args_is_help=True,
    rich_markup_mode=None,
)


@components.command("list", cls=options.Command)
def list_components(
    game: options.Game,
    files: options.RulesFiles = None,
    python: options.Python = None,
    as_json: options.Json = False,
) -> None:
    """Show where each component comes from.

    That is the rulebook, a public report, this project's ruling, a made-up stand-in, or the
    owner's own file.
    """
    with Inputs() as inputs:
        game = inputs.game("GAME", game)
        inputs.python(python, [game] if game else GAMES)
        rules = inputs.rules(game, inputs.sections(files or (), [game])) if game else None
    assert rules is not None

    if as_json:
        found = {
            ".".join(path): {"source": entry.source, "sources": dict(entry.sources)}
            for path, entry in rules._tables()
        }
        show_json({"game": game, "components": found})
    else:
        _show_sources(rules)


@components.command(cls=options.Command)
def export(
    game: options.Game,
    file: Annotated[str, Argument(metavar="FILE", help="The rules file to write.")],
    force: Annotated[bool, Option("--force", help="Overwrite FILE if it exists.")] = False,
) -> None:
    """Write the bundled box as a commented rules file to edit."""
    with Inputs() as inputs:
        game = inputs.game("GAME", game)
        if os.path.lexists(file) and not force:
            inputs.refuse(file, "already exists; choose another name, or pass --force")
    with Inputs() as inputs:
        try:
            write_atomically(file, exported(game))
        except (OSError, ValueError) as error:
            inputs.refuse(file, f"cannot be written: {getattr(error, 'strerror', None) or error}")
    show(f"Wrote {file}. Edit it, then run: bttf-rules components check {shlex.quote(file)}")


@components.command(cls=options.Command)
def check(
    files: Annotated[
        list[str] | None, Argument(metavar="FILE", help="Rules files, to be used together.")
    ] = None,
    python: options.Python = None,
) -> None:
    """Report every mistake in rules files, or else what each entry does."""
    with Inputs() as inputs:
        sections = inputs.some_sections(files, python)
        for game in sections:
            if rules := inputs.rules(game, sections):
                for path, message in game_named(game).schema.futile(rules):
                    names = [name for name, part in sections[game] if _gives(part, path)]
                    inputs.refuse(": ".join([*names[-1:], place((game, *path))]), message)

    for game, found in sections.items():
        box = game_named(game)
        rules, changes = with_changes(box.schema, box.standard, found, inputs.codes(game))
        show((f"{TITLES[game]}: no mistakes.", "bold"))
        for change in changes:
            show(f"{place(change.path)} {change.what}", indent=2)
        if not changes:
            show("Nothing differs from the bundled box.", indent=2)
        show(_remaining(rules))


def _gives(section: Mapping[str, object], path: Path) -> bool:
    return isinstance(table := section.get(str(path[0])), Mapping) and path[1] in table


def _show_sources(rules: Ruleset) -> None:
    tables: dict[str, dict[str, Sourced]] = {}
    for path, entry in rules._tables():
        tables.setdefault(path[0], {})[path[-1]] = entry
    counts = {name: Counter(e.source for e in table.values()) for name, table in tables.items()}
    counts["all"] = sum(counts.values(), Counter())
    show((f"{TITLES[rules.game]}: {_remaining(rules)}", "bold"))
    show()
    rows = [[name, *(str(n[source] or "-") for source in Source)] for name, n in counts.items()]
    show_table(["table", *Source], rows, left=True)
    for name, table in tables.items():
        show()
        show((name, "bold"))
        width = min(40, max(map(len, table)))
        for id, entry in table.items():
            show(f"{id:{width}}  {_sources(entry)}", indent=2)


def _sources(entry: Sourced) -> str:
    others = [
        f"{source}: {', '.join(keys)}"
        for source in Source
        if (keys := [key for key, mark in entry.sources.items() if mark is source])
    ]
    return f"{entry.source} ({'; '.join(others)})" if others else entry.source


def _remaining(rules: Ruleset) -> str:
    stand_ins = stand_ins_of(rules)
    return f"Stand-ins remain in {stand_ins.count} of {stand_ins.total} components."
