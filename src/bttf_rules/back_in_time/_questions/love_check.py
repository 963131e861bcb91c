"""How many sections of the photo a love check costs."""

from ..._settling.form import Form
from ..._settling.rulings import Ruling, Step, played, told, unfinished
from ..._text.phrases import count, say
from .._arranging import arrange
from .._ruleset import Ruleset
from ..effects import LoveChecks
from ..events import LoveChecked
from . import pieces


def ask(rules: Ruleset, form: Form) -> Ruling:
    love, whole = pieces.love(rules, form), rules.settings.photo_sections
    icons = {1: say("one love check"), 2: say("two love checks")}
    checks = form.pick("checks", say("The Turn Tracker shows"), icons, 1)
    photo = form.number("photo", say("Photo sections face up"), range(1, whole + 1), whole)
    state = arrange(pieces.bare_table(rules), love=love, photo=photo)
    after, events = played(state, LoveChecks(checks))
    twice = ["bit.love.check-twice"] * (checks > 1)
    steps = [
        Step(say(event.sentence, love=pieces.meter(rules, event.love)), [event.clause, *twice])
        if isinstance(event, LoveChecked)
        else told(event)
        for event in events
    ]
    if after.outcome and not after.photo:
        return Ruling(state, say("the whole photo fades, and the team loses"), steps, "bad")
    if after.photo >= photo:
        return Ruling(state, say("no section of the photo fades"), steps, "good", unfinished(after))
    sections = count(photo - after.photo, "{n} photo section", "{n} photo sections")
    words = say("turn {sections} face down, which leaves {n}", sections=sections, n=after.photo)
    return Ruling(state, words, steps, doubts=unfinished(after))
