"""How far the OUTATIME marker advances at the end of a round."""

from collections import Counter

from ..._drawing.palette import ORANGE, PURPLE
from ..._settling.form import Form, Layout, Option
from ..._settling.rulings import Ruling, Step, played, told, unfinished
from ..._text.phrases import Phrase, count, say
from .._arranging import arrange
from .._machine import MACHINE
from .._rules.outatime import advance
from .._ruleset import Ruleset
from .._state import State
from .._tasks import AddParadoxes, AdvanceOutatime
from .._vocabulary import Face
from ..events import ParadoxChanged
from . import pieces

_TALLEST = 3
_PIECES = (
    Option("event", say("Event card"), "trouble", ORANGE, _TALLEST),
    Option("paradox", say("Paradox token"), "paradox", PURPLE, 1),
)


def ask(rules: Ruleset, form: Form) -> Ruling:
    board, game_over = rules.spaces, rules.settings.game_over
    cells = [say("{year}, location {n}", year=at.year, n=at.column + 1) for at in board]
    places = form.board(
        say("Pick a piece, then tap each location that has one"),
        Layout(cells, rows=list(rules.years)),
        _PIECES,
        {"event": [], "paradox": []},
        say("Tap again to stack Events, up to three. One more tap takes them off."),
    )
    spaces = {n: n or say("start") for n in range(game_over)}
    marker = form.pick("marker", say("The OUTATIME marker is on"), spaces, 0)
    table = pieces.table_for(rules, tuple((at, Face.ARROW) for at in board) * _TALLEST)
    if len(places["paradox"]) > (supply := rules.settings.paradox_tokens):
        return Ruling(table, say("the box has only {n} Paradox tokens", n=supply))
    state = arrange(
        table,
        event_cards=pieces.ids((board[cell], Face.ARROW) for cell in places["event"]),
        paradoxes=[board[cell] for cell in places["paradox"]],
        outatime=marker,
    )
    year = _year_that_counts(state)
    if year is None:
        step = Step(say("no location is covered, so no year counts"), ["dtt.outatime.no-events"])
        return Ruling(state, say("with no Events on the board, the marker stays put"), [step])
    after, events = played(state, AdvanceOutatime())
    added = sum(isinstance(event, ParadoxChanged) and event.added for event in events)
    steps = _counting(state, year)
    steps += [told(event) for event in events if not isinstance(event, ParadoxChanged)]
    if not after.outcome:
        steps.append(_new_tokens(after, year, added))
    doubts = unfinished(after)
    if (marker or after.outcome) and rules.settings.source_of("game-over") == "stand-in":
        doubts.append(say("We made up where Game Over is: on space {n}.", n=game_over))
    if after.outatime == game_over:
        words = say("the marker reaches Game Over because of {year}, and the team loses", year=year)
    else:
        far = count(after.outatime - marker, "{n} space", "{n} spaces")
        words = say("the marker advances {spaces}, because of {year}", spaces=far, year=year)
    marked = [cell for cell, at in enumerate(board) if at.year == year]
    return Ruling(state, words, steps, "bad" if after.outcome else "plain", doubts, marked)


def _year_that_counts(state: State) -> int | None:
    """No event names it, but the engine's next task does."""
    tasks = advance(MACHINE.thaw(state), AdvanceOutatime())
    return next((task.year for task in tasks if isinstance(task, AddParadoxes)), None)


def _tokens(n: int) -> Phrase:
    return count(n, "{n} Paradox token", "{n} Paradox tokens")


def _counting(state: State, year: int) -> list[Step]:
    covered = Counter(at.year for at in state.covered)
    tally = tuple(say("{n} in {year}", n=n, year=when) for when, n in covered.items())
    tied = tuple(when for when, n in covered.items() if n == covered[year])
    if len(tied) > 1:
        words = say("{years} tie, so the earliest counts: {year}", years=tied, year=year)
        # The rulebook's own words settle a tie of two years, unless a stack is to be counted.
        cards = sum(card.space.year == year for card in state.event_cards)
        is_printed = len(tied) == 2 and cards == covered[year]
        chosen = Step(words, ["dtt.outatime.year" if is_printed else "dtt.outatime.tie"])
    else:
        chosen = Step(say("{year} has the most, so it counts", year=year), ["dtt.outatime.year"])
    total = say(
        "that year has {locations} and {tokens}, and each counts one space",
        locations=count(covered[year], "{n} covered location", "{n} covered locations"),
        tokens=_tokens(sum(at.year == year for at in state.paradoxes)),
    )
    return [
        Step(say("locations with Events: {tally}", tally=tally), ["dtt.outatime.year"]),
        chosen,
        Step(total, ["dtt.outatime.advance"]),
    ]


def _new_tokens(after: State, year: int, added: int) -> Step:
    covered = [at for at in after.covered if at.year == year]
    clauses = ["dtt.paradox.add"]
    if not set(covered) <= set(after.paradoxes):
        clauses.append("dtt.paradox.supply")
    elif added < len(covered):
        clauses.append("dtt.paradox.limit")
    if not added:
        return Step(say("no Paradox token is added"), clauses)
    return Step(say("only now does {year} get {tokens}", year=year, tokens=_tokens(added)), clauses)
