"""`bttf-rules tune`."""

from typing import Annotated

from typer import Option

from ... import lab
from ..._engine.ruleset import Ruleset
from ..._games import GAMES
from ..._laws.book import Keywords
from ..._presenting import words
from ..._terminal.printing import progress_bar, show, show_json, show_table
from ..._text.errors import ArgumentError
from ..._text.phrases import quoted
from ...lab._line_ups import Players
from ...lab._numbers import number_named
from .. import options
from ..inputs import Inputs
from ..results_data import tuning_data
from ..workers import check_portable, executor_for

_BAR = 20


def tune(
    game: options.Game,
    files: options.RulesFiles = None,
    python: options.Python = None,
    number: Annotated[
        str | None,
        Option(
            metavar="KEY",
            help="The number to change, by its place in a rules file.  [default: a few, in turn]",
        ),
    ] = None,
    target: Annotated[
        str | None,
        Option(
            metavar="RATE",
            help="The win rate to aim for, such as 50%.  [default: that without the house rules]",
        ),
    ] = None,
    values: Annotated[
        list[str] | None, Option(metavar="N,N", help="Try only these values of the number.")
    ] = None,
    games: Annotated[
        int | None,
        Option(metavar="N", help="Games for each value.  [default: as many as it takes]"),
    ] = None,
    players: Annotated[
        str | None, Option(metavar="WHO", help="One player count, or one line-up.  [default: 2]")
    ] = None,
    difficulty: options.Difficulty = None,
    bot: options.Bot = "default",
    seed: options.Seed = 0,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    as_json: options.Json = False,
) -> None:
    """Find a number that gives a win rate, or that offsets house rules.

    It shows the win rate at each value that it tried, and says if the target is out of reach.
    """
    with Inputs() as inputs:
        game = inputs.game("GAME", game)
        inputs.python(python, [game] if game else GAMES)
        sections = inputs.sections(files or (), [game] if game else GAMES)
        rules = inputs.rules(game, sections) if game else None
        seated = _seated(inputs, players, rules) if rules and players is not None else None
        levels = inputs.difficulties([] if difficulty is None else [difficulty], [game])
        share, listed = _share(inputs, target), _values(inputs, values or [])
        if rules:
            _check_number(inputs, rules, number, listed)
        if rules and target is None and not rules.house_rules:
            inputs.refuse(
                "--target", "is needed, such as 50%, since there is no house rule to offset"
            )
        bot = inputs.bot(bot)
        inputs.at_least("--games", games, 1)
        inputs.workers(workers, scheduler)
    assert rules is not None

    check_portable(rules)
    with executor_for(workers, scheduler) as executor, progress_bar("Playing") as bar:
        how: Keywords = {"players": seated, "seed": seed, "target": share, "games": games}
        how |= {"bot": bot, "difficulty": next(iter(levels), None)}
        how |= {"executor": executor, "progress": bar}
        if number is None:
            found = lab.offset(rules, **how)
        else:
            found = (lab.tune(rules, number, values=listed or None, **how),)
    if as_json:
        show_json({"game": game, "tunings": [*map(tuning_data, found)]})
    else:
        _show(found)


def _seated(inputs: Inputs, typed: str, rules: Ruleset) -> Players:
    first, *others = inputs.players([typed], rules)
    if others and typed.replace(",", "").replace(" ", "").isdecimal():
        inputs.refuse("--players", "takes one count here, since each needs its own value")
    return first


def _share(inputs: Inputs, typed: str | None) -> float | None:
    """Both "50%" and "50" are 0.5."""
    if typed is None:
        return None
    try:
        value = float(typed.strip().removesuffix("%"))
    except ValueError:
        value = -1
    if not 0 <= value <= 100:
        inputs.refuse("--target", f"is a win rate such as 50%, not {quoted(typed)}")
    return value / 100 if "%" in typed or value >= 1 else value


def _values(inputs: Inputs, typed: list[str]) -> list[int]:
    try:
        return [int(one) for one in inputs.listed("--values", typed, "8,10,12")]
    except ValueError:
        inputs.refuse("--values", f"takes whole numbers, not {quoted(','.join(typed))}")
        return []


def _check_number(inputs: Inputs, rules: Ruleset, number: str | None, values: list[int]) -> None:
    if number is None:
        if values:
            inputs.refuse("--values", "needs --number, to say what they are values of")
        return
    try:
        found = number_named(rules, number)
        for value in values:
            found.at(value)
    except ArgumentError as error:
        inputs.refuse("--number", str(error))


def _show(found: tuple[lab.Tuning, ...]) -> None:
    for index, one in enumerate(found):
        show("Or: " * bool(index), (one.advice, "bold"))
        for line in one.notes:
            show(line)
        checked = (
            f"{words.counted(one.result.games, 'fresh game')}, which had no part in the choice"
        )
        show(f"That is {words.rate(one.result)} ({words.rate_interval(one.result)}) of {checked}.")
        show()
        rows = [
            (
                f"{value}{' (now)' * (value == one.current)}",
                f"{run.games:,}",
                words.rate(run),
                words.rate_interval(run),
                "#" * round(_BAR * run.win_rate),
            )
            for value, run in one.curve.items()
        ]
        show_table((one.number, "Games", "Won", "Range", ""), rows, left=True)
        show()
    run = found[0].result
    level = f", at {run.difficulty} difficulty" if run.difficulty else ""
    show(words.ranges(len(found[0].curve)))
    who = words.seats(run.line_up or run.players)
    show(f"The {run.bot} bot played {words.TITLES[run.game]} with {who}{level} (seed {run.seed}).")
    show(run.stand_ins.caveat)
