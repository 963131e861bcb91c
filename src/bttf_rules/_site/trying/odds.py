"""The odds of winning with a house rule and without, as far as they are known."""

from collections.abc import Iterator

from markupsafe import Markup

from ..._presenting import words
from ..._presenting.findings import Findings
from ..._presenting.markup import table, tag
from ..._text.phrases import N_, render
from ...lab import Measurement, _figures
from ..links import link
from ..visit import Visit

ENOUGH = 100
"""Pairs of games before anything is concluded. Looking often at fewer finds false leads."""
_WITHOUT, _WITH = N_("Without it"), N_("With it")


def odds_parts(visit: Visit, found: Findings, odds: Measurement, is_done: bool) -> Iterator[Markup]:
    say, is_enough = visit.say, is_done or odds.games >= ENOUGH
    title = N_("The odds, from {games}") if is_done else N_("The odds so far, from {games}")
    yield tag("h3", say(title, games=_figures.games(odds.games)), id="odds", data_games=odds.games)
    for label, rate in ((_WITHOUT, odds.base_win_rate), (_WITH, odds.win_rate)):
        if rate is not None and not odds.withheld:
            few = say("{n} of {all} won", n=round(rate * odds.games), all=odds.games)
            figure = say("{n} in 100 won", n=round(100 * rate)) if is_enough else few
            yield _bar(visit.translated(label), figure, rate)
    is_told = is_enough or odds.withheld
    yield tag("p", render(found.overall(), visit.lang) if is_told else say("Too few to tell yet."))
    made_up = say("These are a bot's games, with many made-up cards.") if odds.boxes else ""
    notes = (odds.across_boxes, *found.caveats()) if is_enough else ()
    yield from (tag("p", render(n, visit.lang), class_="hint") for n in (made_up, *notes) if n)
    if is_enough and len([*found.lines()]) > 1:
        yield _by_players(visit, found, odds)
    if is_done and found.questions:
        yield _questions(visit, found)


def _bar(label: str, figure: str, rate: float) -> Markup:
    bar = tag("span", tag("span", style=f"width: {rate:.1%}"), class_="bar", aria_hidden="true")
    return tag("div", tag("span", label), tag("b", figure), bar, class_="rate")


def _by_players(visit: Visit, found: Findings, odds: Measurement) -> Markup:
    head = map(visit.translated, (N_("Players"), _WITHOUT, _WITH, N_("Range")))
    cells = [(line.players, line.without, line.rate, line.interval) for line in found.lines()]
    grid = table([*head], ([render(cell, visit.lang) for cell in row] for row in cells))
    change = visit.say("The range is that of the change, in points.") if odds.comparisons else None
    note = tag("p", change, " ", render(words.ranges(len(cells)), visit.lang), class_="hint")
    summary = tag("summary", visit.say("By number of players"))
    return tag("details", summary, grid, note, id="by-players")


def _questions(visit: Visit, found: Findings) -> Markup:
    say, box = visit.say, visit.url("tools/box", link(game=found.rules.game))
    asked = (
        tag("li", visit.translated(one.question), " ", render(words.weight(one), visit.lang))
        for one in found.questions
    )
    return tag(
        "details",
        tag("summary", say("What to look up in your own box")),
        tag("p", say("Of all that had to be made up, these matter most.")),
        tag("ol", *asked),
        tag("p", tag("a", say("Enter your box"), href=box)),
        id="questions",
    )
