"""Playing either game. The link says which: one that is kept, a worked example, or none yet."""

from ..links import link, values_in
from ..visit import Visit
from . import examples, home, keeping, table
from .course import Course


def _kept(visit: Visit, name: str) -> Course | str:
    """The game, or what is wrong."""
    if (text := keeping.shelf(visit).get(name)) is None:
        return visit.say(
            "That game is not kept in this browser. To bring one from another, download it there."
        )
    try:
        return keeping.game_in(text)
    except keeping.Unreadable:
        return visit.say("That game cannot be read. You can still download it, below.")


def _example(visit: Visit, id_: str, step: str) -> Course | str:
    if not (script := examples.script_of(id_)):
        return visit.say("This link leads to no worked example. It may be cut short.")
    steps = {str(n): n for n in script.course.stops}
    return script.course.at(steps.get(step, 0))


def play(visit: Visit) -> None:
    values = values_in(visit.request.link)
    if visit.verb in ("saved", "home"):
        values = {"saved": visit.argument} if visit.argument else {}
        visit.set_link(link(**values))
    if name := values.get("saved", ""):
        found = _kept(visit, name)
    elif "example" in values:
        found = _example(visit, values["example"], values.get("step", ""))
    else:
        found = ""
    if isinstance(found, str):
        if found:
            visit.set_link("")
        home.answer(visit, values.get("game", ""), values.get("rule", ""), found)
    elif visit.verb == "saved":
        home.enter(visit, found)
    else:
        table.answer(visit, found, name)
