"""What has happened: the latest of it, and the whole log with its causes and clauses."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from markupsafe import Markup

from ..._drawing.voice import Voice
from ..._engine.calls import actor
from ..._engine.events import Event
from ..._engine.state import State
from ..._hosting.host import Told
from ..._presenting.markup import listed, tag
from ..._text.phrases import Phrase, say
from ..controls import button
from .course import By, Move
from .teller import Teller

_MOST_RECENT, _TURNS_AT_FIRST = 30, 3


def because_of(cause: str) -> Phrase:
    return say("because of {cause}", cause=cause)


def _cards(event: Event) -> list[object]:
    named = [getattr(event, key, None) for key in ("card", "item", "target", "cause")]
    return [*named, *getattr(event, "cards", ())]


def _decision(tell: Teller, move: Move) -> str | None:
    if (action := move.decision) is None:
        return None
    who = tell.voice(actor(move.before, action), "seat")
    if move.by is By.BOT:
        who = tell.visit.say("{name} (bot)", name=who)
    return f"{who}: {tell.action(action, move.before)}"


def _news(tell: Teller, moves: Sequence[Move]) -> Iterator[tuple[str, Told | None]]:
    """A move that has no events of its own is told by its action."""
    for move in moves:
        voice = Voice(move.after, tell.visit.lang)
        story = [one for one in tell.host.story(move.after, move.events) if one.kind != "routine"]
        if not story and (decision := _decision(tell, move)):
            yield decision, None
        yield from ((voice.sentence(one.words), one) for one in story)


def news_since(tell: Teller, made: int) -> str:
    return " ".join(words for words, _ in _news(tell, tell.course.moves[made:][-_MOST_RECENT:]))


def recent(tell: Teller) -> Markup:
    """All since a person last moved. Its height is fixed, so the buttons below it stay put."""
    moves = tell.course.moves[-_MOST_RECENT:]
    first = max((n for n, move in enumerate(moves) if move.by is By.PERSON), default=0)
    lines = [
        tag("li", words, told and tell.star(*_cards(told.event)), class_=told and told.kind)
        for words, told in _news(tell, moves[first:])
    ] or [tag("li", tell.visit.say("Nothing has happened yet."))]
    name = tell.visit.say("What has just happened")
    return tag("div", tag("ol", *lines), class_="recent", role="group", aria_label=name, tabindex=0)


def _entries(tell: Teller, state: State, events: Iterable[Event]) -> list[tuple[Markup, bool]]:
    """Each with whether it begins a turn."""
    voice, entries = Voice(state, tell.visit.lang), []
    for words, event, kind in tell.host.story(state, events):
        parts = [voice.sentence(words), tell.star(*_cards(event))]
        if kind != "reading":
            cause = event.cause and tag("i", voice.sentence(because_of(event.cause)))
            parts += [" ", cause, " ", tell.source(event.clause)]
        entries.append((tag("li", *parts, class_=kind), kind == "headline"))
    return entries


def _backward(tell: Teller) -> Iterator[tuple[Markup, bool]]:
    course = tell.course
    for move in reversed(course.moves):
        yield from reversed(_entries(tell, move.after, move.events))
        is_told = move.by is By.RULES and move.events
        if not is_told and (decision := _decision(tell, move)):
            yield tag("li", decision, class_="decision"), False
    if (opening := course.opening) is None:
        taken_up = tell.visit.say("The game was taken up here, from a position.")
        yield tag("li", taken_up, class_="headline"), True
    else:
        yield from reversed(_entries(tell, course.start, opening))


def _turns(tell: Teller) -> Iterator[Markup]:
    """The latest first. Nothing is put into words before it is asked for."""
    lines: list[Markup] = []
    for line, is_first in _backward(tell):
        lines.append(line)
        if is_first:
            yield tag("ol", *reversed(lines), class_="log")
            lines = []
    if lines:
        yield tag("ol", *reversed(lines), class_="log")


def log(tell: Teller, *, is_whole: bool) -> Markup:
    visit, turns = tell.visit, _turns(tell)
    order = tag(
        "p", visit.say("The latest turn is first. Each link leads to its rule."), class_="hint"
    )
    shown = [*islice(turns, None if is_whole else _TURNS_AT_FIRST)]
    more = [button(visit.say("Show the whole game"), "tab whole-log")] if next(turns, None) else []
    return listed([order, *shown, *more], "")
