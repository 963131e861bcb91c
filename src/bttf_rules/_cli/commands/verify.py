"""`bttf-rules verify`."""

from collections.abc import Iterator
from concurrent.futures import Executor
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from ... import lab
from ..._engine.ruleset import Ruleset
from ..._games import GAMES, game_for
from ..._laws.book import Keywords
from ..._terminal.printing import progress_bar, show, show_json
from ...lab._line_ups import Players
from ...lab._verify import with_only
from .. import options, words
from ..evidence import keep_games, make_folder
from ..findings import Findings, Row, overall
from ..findings_text import show_odds, show_verdict
from ..inputs import Inputs
from ..pages import claim_page, write_page
from ..report_page import is_report, report_page
from ..streams import is_unread
from ..workers import check_portable, executor_for


def verify(
    files: Annotated[
        list[str] | None, Argument(metavar="FILE", help="Rules files, in TOML.")
    ] = None,
    python: options.Python = None,
    game: Annotated[
        str | None,
        Option(metavar="GAME", help=f"{options.ONLY_GAME}  [default: each in the files]"),
    ] = None,
    games: Annotated[
        int, Option(metavar="N", help="Pairs of games at each player count; 0 plays none.")
    ] = 2000,
    players: options.Players = None,
    difficulty: options.Difficulty = None,
    bot: options.Bot = "default",
    seed: options.Seed = 0,
    scenes: Annotated[
        int, Option(metavar="N", help="Stretches of play to check; more find rarer faults.")
    ] = 240,
    clauses: Annotated[bool, Option("--clauses", help="List every clause.")] = False,
    html: Annotated[
        str | None, Option(metavar="PAGE", help="Also write a page to share with the table.")
    ] = None,
    force: options.Force = False,
    records: Annotated[
        str | None,
        Option(metavar="FOLDER", help="Keep the games that were won and lost, for `replay`."),
    ] = None,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    as_json: options.Json = False,
) -> None:
    """Check house rules, and see how they move the odds.

    The verdict comes first. Then, if the rules make a game, a bot plays the same games with and
    without them. Exits with 0 if they are sound, and 1 if broken, unplayable or not tested.
    For example:

    \b
      bttf-rules verify house.toml --games 0
      bttf-rules verify house.toml --players 2,3 --html report.html
      bttf-rules verify --python rule.py
    """
    with Inputs() as inputs:
        sections = inputs.some_sections(files, python)
        only = "" if game is None else inputs.game("--game", game)
        if only and sections and only not in sections:
            inputs.refuse("--game", f"no file has a section for {only}")
        names = [only] if only else [name for name in GAMES if name in sections]
        rulesets = [rules for name in names if (rules := inputs.rules(name, sections))]
        counts = {rules.game: inputs.players(players, rules) for rules in rulesets}
        levels = inputs.difficulties([] if difficulty is None else [difficulty], names)
        bot = inputs.bot(bot)
        inputs.at_least("--games", games, 0)
        inputs.at_least("--scenes", scenes, 1)
        inputs.workers(workers, scheduler)
        page = None
        if html is not None:
            page = claim_page(inputs, html, files or (), lambda old: force or is_report(old))
        if records is not None:
            make_folder(inputs, records)

    found: list[Findings] = []
    check_portable(*rulesets)
    with executor_for(workers, scheduler) as executor:
        for rules in rulesets:
            with progress_bar(f"{words.TITLES[rules.game]}: the laws") as progress:
                report = lab.verify(
                    rules, seed, scenes=scenes, executor=executor, progress=progress
                )
            # Without their folders, which a shared page should not give away.
            sources = [Path(name).name for name in dict(sections[rules.game])]
            found.append(Findings(rules, sources, report))
            if records is not None:
                found[-1].records += keep_games(Path(records), report)
            if not as_json:
                if len(found) > 1:
                    show()
                show_verdict(found[-1], clauses)
        for one in found:
            if games and not one.why_no_odds() and (page or not is_unread()):
                known = game_for(one.rules).difficulties
                level = next((level for level in levels if level in known), None)
                how = {"games": games, "seed": seed, "bot": bot, "difficulty": level}
                one.rows += _rows(one.rules, counts[one.rules.game], executor, how)
                if not as_json:
                    show_odds(one)

    if as_json:
        show_json({"verdict": overall(found), "reports": [one.data() for one in found]})
    if page:
        write_page(page, report_page(found))
    raise Exit(0 if overall(found) is lab.Verdict.SOUND else 1)


def _rows(
    rules: Ruleset, seatings: list[Players], executor: Executor, how: Keywords
) -> Iterator[Row]:
    base = with_only(rules, ()) if rules.house_rules else None
    for players in seatings:
        count = players if isinstance(players, int) else len(players)
        with progress_bar(f"{words.TITLES[rules.game]}: {words.seats(players)}") as bar:
            if base and count in base.player_counts:
                pair = lab.compare(rules, base, players, executor=executor, progress=bar, **how)
                yield Row(pair.rules, pair)
            else:
                yield Row(lab.simulate(rules, players, executor=executor, progress=bar, **how))
