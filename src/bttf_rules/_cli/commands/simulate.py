"""`bttf-rules simulate`."""

from itertools import product
from typing import Annotated

from attrs import evolve
from typer import Option

from ... import lab
from ..._games import GAMES
from ..._presenting import words
from ..._terminal.printing import progress_bar, show_json
from ...lab._line_ups import Players
from ...lab._statistics import for_each_of
from .. import options
from ..inputs import Inputs
from ..results_data import simulation_data
from ..row_files import claim_rows, write_rows
from ..simulations_text import show_simulations
from ..workers import check_portable, executor_for


def simulate(
    game: options.Game,
    files: options.RulesFiles = None,
    python: options.Python = None,
    games: Annotated[
        int | None,
        Option(metavar="N", help=f"Games for each row of the table.  {options.UNTIL_CLEAR}"),
    ] = None,
    players: options.Players = None,
    difficulty: Annotated[
        list[str] | None,
        Option(
            metavar="LEVELS", help=f"{options.LEVELS}; several with commas.  [default: standard]"
        ),
    ] = None,
    start: Annotated[
        str | None,
        Option(metavar="SAVE", help="Play on from this saved game, under its rules and any FILE."),
    ] = None,
    bot: options.Bot = "default",
    seed: options.Seed = 0,
    rows: options.Rows = None,
    force: options.Force = False,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    as_json: options.Json = False,
) -> None:
    """Let a bot play many games, and see how they end.

    The table has a row for each player count and difficulty.
    """
    with Inputs() as inputs:
        game = inputs.game("GAME", game)
        code = inputs.python(python, [game] if game else GAMES)
        sections = inputs.sections(files or (), [game] if game else GAMES)
        position = inputs.position(start, game, code) if game and start is not None else None
        base = position.rules if position else None
        rules = inputs.rules(game, sections, base) if game else None
        counts: list[Players | None] = [*inputs.players(players, rules)] if rules else []
        typed = inputs.listed("--difficulty", difficulty or (), "hard")
        levels: list[str | None] = [*inputs.difficulties(typed, [game])]
        if start is not None and (players or typed):
            inputs.refuse("--start", "settles the players and the difficulty, so leave those out")
        bot = inputs.bot(bot)
        inputs.at_least("--games", games, 1)
        inputs.workers(workers, scheduler)
        table = claim_rows(inputs, rows, filter(None, [*(files or ()), start]), force)
    assert rules is not None

    runs, cases = [], list(product(levels or [None], [None] if position else counts))
    check_portable(rules)
    with executor_for(workers, scheduler) as executor:
        for level, count in cases:
            with progress_bar(_label(count, level)) as progress:
                run = lab.simulate(
                    rules,
                    count,
                    games,
                    seed,
                    bot=bot,
                    difficulty=level,
                    start=position,
                    rows=bool(table),
                    executor=executor,
                    progress=progress,
                )
            runs.append(evolve(run, confidence=for_each_of(len(cases))))
    if as_json:
        data = [simulation_data(run) for run in runs]
        show_json({"game": game, "house_rules": list(rules.house_rules), "simulations": data})
    else:
        show_simulations(runs, rules)
    if table:
        write_rows(table, runs)


def _label(players: Players | None, difficulty: str | None) -> str:
    who = "From the save" if players is None else words.seats(players)
    return who + (f", {difficulty}" if difficulty else "")
