"""A worked example as a game whose steps are all still to be redone."""

from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple
from zlib import crc32

from markupsafe import Markup

from ..._audit.examples import Example, worked_examples
from ..._engine.calls import parse_action, why_not
from ..._presenting.markup import listed, prose, tag
from ..controls import notice
from ..links import link
from .course import By, Course, moves_from
from .files import lines_of
from .teller import Teller

_examples = cache(lambda: {example.id: example for example in worked_examples()})


class Script(NamedTuple):
    example: Example
    course: Course
    refused: list[tuple[int, str]]
    """What the example tries in vain, after so many moves."""

    def step_of(self, course: Course) -> int | None:
        """How far along it a game is, unless people have made the game their own."""
        is_on_script = course.moves + course.undone == self.course.undone and not course.bots
        return len(course.moves) if is_on_script else None


@lru_cache(maxsize=4)
def script_of(id_: str) -> Script | None:
    if not (example := _examples().get(id_)):
        return None
    start, lines, refused = example.start(), list[tuple[By, list[str]]](), []
    steps = [step for step in example.steps if isinstance(step, str) or "refused" in step]
    # A move ends at a refusal, even if a die or a card is awaited there.
    for _, run in groupby(steps, lambda step: isinstance(step, str)):
        some = [*run]
        refused += [(len(lines), step["refused"]) for step in some if not isinstance(step, str)]
        lines += lines_of(parse_action(start, step) for step in some if isinstance(step, str))
    undone = moves_from(start, lines)
    course = Course(start=start, seed=crc32(id_.encode()), undone=undone, example=id_)
    return Script(example, course, refused)


def introduction(tell: Teller, script: Script) -> Markup:
    visit, example = tell.visit, script.example
    title = visit.say("Worked example: {title}", title=visit.translated(example.title))
    if script.step_of(tell.course) is None:
        again = tag("a", visit.say("See it from the start"), href=f"#{link(example=example.id)}")
        return tag("p", title, ". ", again, class_="hint")
    return tag(
        "details",
        tag("summary", tag("b", title)),
        tag("p", prose(visit.translated(example.text))),
        tag("p", listed(map(visit.clause, example.clauses), " · "), class_="hint"),
        tag("p", visit.say("Cards marked ✱ are made up, wholly or in part."), class_="hint"),
        class_="example",
        open=visit.verb == "open",  # Afterwards it stays as the person leaves it.
    )


def next_step(tell: Teller, script: Script) -> Markup:
    """What the example does here, and what it shows to be refused."""
    visit, course, step = tell.visit, tell.course, script.step_of(tell.course)
    if step is None:
        return Markup()
    parts = []
    for action in (parse_action(tell.state, one) for n, one in script.refused if n == step):
        if refusal := why_not(tell.state, action):
            tried = visit.say("Not allowed here: {action}", action=tell.action(action))
            parts.append(notice(tag("b", tried), " ", tell.refusal(refusal), tone="warning"))
    if not course.undone:
        ending = visit.say("That is the end of the example.")
        invitation = "" if tell.state.outcome else visit.say("You can play on from here.")
        return listed([*parts, notice(ending, " ", invitation, tone="good")], "")
    move, steps = course.undone[0], len(script.course.undone)
    label = visit.say("Step {n} of {all}", n=step + 1, all=steps)
    words = tell.action(parse_action(tell.state, move.notations[0]))
    lines = [tag("b", label), tag("small", words)]
    parts.append(tell.option(lines, "redo", kind="primary", id="next-step"))
    return listed([*parts, tag("p", visit.say("Or play on in your own way:"), class_="hint")], "")
