"""`bttf-rules verify`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from ... import lab
from ..._games import GAMES, game_for
from ..._presenting import words
from ..._presenting.findings import Findings
from ..._terminal.printing import progress_bar, show, show_json
from ..._text.phrases import quoted
from ...lab._measure import BOXES, MOST_BOXES
from .. import options
from ..evidence import keep_games, make_folder
from ..findings import findings_data, worst_first
from ..findings_text import show_findings
from ..inputs import Inputs
from ..pages import claim_page, write_page
from ..report_page import is_report, report_page
from ..row_files import claim_rows, write_rows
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
        int | None,
        Option(
            metavar="N",
            help=f"Pairs of games at each player count; 0 plays none.  {options.UNTIL_CLEAR}",
        ),
    ] = None,
    boxes: Annotated[
        int,
        Option(
            metavar="N",
            help="Spread the games over so many plausible boxes; 0 plays the cards as they are.",
        ),
    ] = BOXES,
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
    rows: options.Rows = None,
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

    If the rules make a game, a bot plays the same games with and without them. The report opens
    with the answer in one sentence. Exits with 0 if they are sound, and 1 if broken, unplayable or
    not tested. For example:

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
        if not 0 <= boxes <= MOST_BOXES:
            inputs.refuse("--boxes", f"must be from 0 to {MOST_BOXES}, not {quoted(boxes)}")
        inputs.at_least("--scenes", scenes, 1)
        inputs.workers(workers, scheduler)
        page = None
        if html is not None:
            page = claim_page(inputs, html, files or (), lambda old: force or is_report(old))
        table = claim_rows(inputs, rows, [*(files or ()), *filter(None, [html])], force)
        if table and games == 0:
            inputs.refuse("--rows", "has nothing to hold, since --games 0 plays no games")
        if records is not None:
            make_folder(inputs, records)

    found: list[Findings] = []
    check_portable(*rulesets)
    with executor_for(workers, scheduler) as executor:
        for rules in rulesets:
            title, known = words.TITLES[rules.game], game_for(rules).difficulties
            with progress_bar(f"{title}: checking the rules") as bar:
                report = lab.verify(rules, seed, scenes=scenes, executor=executor, progress=bar)
            # Without their folders, which a shared page should not give away.
            sources = [Path(name).name for name in dict(sections[rules.game])]
            found.append(one := Findings(rules, sources, report))
            if records is not None:
                one.records += keep_games(Path(records), report)
            if games == 0 or one.why_no_odds():
                continue
            with progress_bar(f"{title}: {words.spaced(report.verdict)}; playing") as bar:
                one.odds = lab.measure(
                    rules,
                    counts[rules.game],
                    games,
                    seed,
                    boxes=boxes,
                    bot=bot,
                    difficulty=next((level for level in levels if level in known), None),
                    rows=bool(table),
                    executor=executor,
                    progress=bar,
                )

    worst, *others = worst_first(found)
    if as_json:
        opening = {"headline": worst.headline.sentence, "verdict": worst.report.verdict}
        show_json(opening | {"reports": [*map(findings_data, found)]})
    else:
        show_findings(worst, clauses)
        for one in others:
            show()
            show()
            show_findings(one, clauses)
    if page:
        write_page(page, report_page(found))
    if table:
        write_rows(table, [one.odds for one in found if one.odds])
    raise Exit(0 if worst.report.verdict is lab.Verdict.SOUND else 1)
