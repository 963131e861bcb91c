"""`bttf-rules simulate`."""

from itertools import product
from string import ascii_uppercase
from typing import Annotated

from typer import Option

from ... import lab
from ..._games import GAMES, game_named
from ..._terminal.printing import progress_bar, show, show_json, show_table
from ...lab._line_ups import Players
from .. import options, words
from ..findings import simulation_data
from ..inputs import Inputs
from ..workers import check_portable, executor_for


def simulate(
    game: options.Game,
    files: options.RulesFiles = None,
    python: options.Python = None,
    games: Annotated[int, Option(metavar="N", help="Games for each row of the table.")] = 1000,
    players: options.Players = None,
    difficulty: Annotated[
        list[str] | None,
        Option(
            metavar="LEVELS", help=f"{options.LEVELS}; several with commas.  [default: standard]"
        ),
    ] = None,
    bot: options.Bot = "default",
    seed: options.Seed = 0,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    as_json: options.Json = False,
) -> None:
    """Let a bot play many games, and see how they end.

    The table has a row for each player count and difficulty.
    """
    with Inputs() as inputs:
        game = inputs.game("GAME", game)
        inputs.python(python, [game] if game else GAMES)
        sections = inputs.sections(files or (), [game] if game else GAMES)
        rules = inputs.rules(game, sections) if game else None
        counts = inputs.players(players, rules) if rules else []
        typed = inputs.listed("--difficulty", difficulty or (), "hard")
        levels: list[str | None] = [*inputs.difficulties(typed, [game])]
        bot = inputs.bot(bot)
        inputs.at_least("--games", games, 1)
        inputs.workers(workers, scheduler)
    assert rules is not None

    runs = []
    check_portable(rules)
    with executor_for(workers, scheduler) as executor:
        for level, count in product(levels or [None], counts):
            with progress_bar(_label(count, level)) as progress:
                run = lab.simulate(
                    rules,
                    count,
                    games,
                    seed,
                    bot=bot,
                    difficulty=level,
                    executor=executor,
                    progress=progress,
                )
            runs.append(run)
    if as_json:
        data = [simulation_data(run) for run in runs]
        show_json({"game": game, "house_rules": list(rules.house_rules), "simulations": data})
    else:
        _show(runs, list(rules.house_rules))


def _label(players: Players, difficulty: str | None) -> str:
    return words.seats(players) + (f", {difficulty}" if difficulty else "")


def _show(runs: list[lab.Simulation], house_rules: list[str]) -> None:
    first = runs[0]
    # The causes are too long for headings, so each gets a letter and a line below the table.
    clauses = sorted({clause for run in runs for clause in run.losses})
    causes = dict(zip(clauses, ascii_uppercase, strict=False))
    rows = [
        {
            "Players": words.row_name(run),
            **({"Difficulty": run.difficulty} if run.difficulty else {}),
            "Won": words.rate(run),
            "95% interval": words.rate_interval(run),
            **{f"Lost {k}": f"{run.losses.get(c, 0) / run.games:.1%}" for c, k in causes.items()},
            "Cut off": f"{run.cut_off:,}",
            game_named(run.game).terminal().length_heading: f"{run.mean_length:.1f}",
        }
        for run in runs
    ]
    with_rules = f" with {', '.join(house_rules)}" if house_rules else ""
    show((words.TITLES[first.game] + with_rules, "bold"))
    show_table(list(rows[0]), (list(row.values()) for row in rows))
    show()
    for cause, letter in causes.items():
        show(f"Lost {letter}: {words.cause_of_loss(cause)}.")
    show("Cut off: games that never ended. The last column is a game's mean length.")
    games = words.counted(first.games, "game")
    played = f"The {first.bot} bot played {games} for each row (seed {first.seed})."
    show(played + words.rotation(runs))
    show(words.stand_ins(first.stand_ins))
