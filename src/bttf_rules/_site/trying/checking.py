"""The long job: a first verdict, then the full one, then the odds as they firm up."""

from time import monotonic

from ... import lab
from ..._engine.ruleset import Ruleset
from ..._presenting.findings import Findings
from ...lab._verify import first_look
from ..visit import Visit
from .progress import show_progress
from .results import Stage, show_results

_PAUSE = 1.0
"""Seconds between two drawings of the odds, so that they can be read."""


def check(visit: Visit, rules: Ruleset, players: int | None, level: str | None) -> None:
    say = visit.say
    found = Findings(rules, [], first_look(rules))
    show_results(visit, found, Stage.FIRST_LOOK)
    # Another worker starts now, so that it is ready when the person next does something.
    visit.then("wake")

    def checking(done: int, total: int) -> None:
        show_progress(visit, say("Checking it in full…"), done / total)

    checking(0, 1)
    found.report = lab.verify(rules, progress=checking)
    if found.why_no_odds():
        return show_results(visit, found, Stage.DONE)
    show_results(visit, found, Stage.VERDICT)
    drawn, share = monotonic(), 0.0

    def played(done: int, total: int) -> None:
        nonlocal share
        share = done / total

    def interim(odds: lab.Measurement | None) -> None:
        nonlocal drawn
        if odds and monotonic() - drawn < _PAUSE:
            return
        found.odds, drawn = odds, monotonic()
        if odds:
            show_results(visit, found, Stage.PLAYING)
        words = say(
            "A bot is playing, to find the odds. This takes some minutes; stop when you like."
        )
        show_progress(visit, words, share)

    interim(None)
    found.odds = lab.measure(
        rules, players, difficulty=level, progress=played, interim=interim, interim_every=1
    )
    show_results(visit, found, Stage.DONE)
