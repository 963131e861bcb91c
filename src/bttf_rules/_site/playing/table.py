"""A game on the page, and what a tap does to it."""

from attrs import evolve

from ..._engine.calls import parse_action
from ..._games import game_for
from ..._presenting.markup import tag
from ..._text.errors import RunawayError
from ..controls import notice
from ..links import link
from ..visit import Visit
from . import deciding, examples, files, log
from .choosing import ticks_name
from .course import By, Course
from .keeping import BOT_NAMES, PACES, keep
from .options import along, options_in, picked
from .tabs import tabs
from .teller import Teller

_MOVES = ("do", "pick", "chance", "allow", "refuse", "bot", "once", "undo", "redo", "again")
_MARKED = (*_MOVES, "menu", "hint")
"""Their argument begins with the mark of the position that they were meant for."""
_TO_THE_DECISION = ("do", "pick", "chance", "allow", "refuse", "again", "menu", "hint")


def _person_plays(course: Course, notation: str) -> Course:
    action = parse_action(course.state, notation)
    if course.example and course.undone and course.undone[0].decision == action:
        return course.at(course.forth or 0)  # The example's own dice and cards follow.
    return course.played(action, By.PERSON)


def _seated(course: Course, argument: str) -> Course:
    seat, _, bot = argument.partition(" ")
    ids = [player.id for player in course.start.players]
    bots = {who: bot if str(n) == seat else course.bots.get(who) for n, who in enumerate(ids)}
    return evolve(course, bots={k: v for k, v in bots.items() if v and v in BOT_NAMES}, request="")


def _changed(visit: Visit, course: Course, verb: str, argument: str) -> Course:
    match verb:
        case "do":
            return _person_plays(course, argument)
        case "pick" if trail := along(options_in(course.host, course.state), argument):
            ticks = visit.fields(ticks_name(Teller(visit, course), argument))
            action = picked(course.host, course.state, trail[-1], ticks)
            return _person_plays(course, str(action)) if action else course
        case "chance":
            return course.settled()
        case "allow" if course.request:
            return course.played(course.request, By.PERSON)
        case "refuse" if course.request:
            return course.refused()
        case "bot" if not course.is_paused and course.pace == "turns":
            return course.after_bots_turn()
        case "bot" | "once" if course.bot and (verb == "once" or not course.is_paused):
            return course.after_bot(course.bot)
        case "undo" if course.back is not None:
            return course.at(course.back)
        case "redo" if course.forth is not None:
            return course.at(course.forth)
        case "pause" | "resume":
            return evolve(course, is_paused=verb == "pause")
        case "pace" if argument in PACES:
            return evolve(course, pace=argument)
        case "seat":
            return _seated(course, argument)
    return course


def _again(course: Course) -> Course:
    """The same rules and seats, with other luck."""
    rules, game = course.start.rules, game_for(course.start.rules)
    start = game.new_game(**game.setup_of(course.start), rules=rules, seed=None)
    return Course(start=start, seed=files.new_seed(), bots=course.bots, pace=course.pace).settled()


def _keep(visit: Visit, course: Course, name: str) -> None:
    """An example is kept only once it is played on from. Until then its link holds the step."""
    script = None if name else examples.script_of(course.example)
    if script and (step := script.step_of(course)) is not None:
        visit.set_link(link(example=course.example, step=str(step)))
    else:
        keep(visit, course, name)


def answer(visit: Visit, course: Course, name: str) -> None:
    """`name` is the one that the game is kept under, if it is."""
    verb, argument, before = visit.verb, visit.argument, course
    if verb in _MARKED:
        mark, _, argument = argument.partition(" ")
        if mark != course.mark:
            return _show_stale(visit, course)
    if verb == "download":
        files.download(visit, course)
    elif verb == "again":
        course, name = _again(course), ""
    else:
        try:
            course = _changed(visit, course, verb, argument)
        except RunawayError:
            visit.alert(visit.say("That move sets off rules that never stop, so it was not made."))
            course = evolve(course, is_paused=True) if course.bot else course
    if course is not before:
        _keep(visit, course, name)
    tell = Teller(visit, course)
    show(tell, path=argument if verb == "menu" else None)
    if verb in _MOVES and course is not before:
        visit.announce(f"{log.news_since(tell, len(before.moves))} {deciding.heading(tell)}")
    if verb in _TO_THE_DECISION and (verb != "pick" or course is not before):
        visit.focus("#decision-heading")


def _show_stale(visit: Visit, course: Course) -> None:
    """The page was behind the game: a tap came twice, or another tab has played."""
    if visit.verb == "bot":
        words = visit.say("This game is being played in another tab too. Here is how it stands.")
    else:
        words = visit.say("The game had already moved on, so that tap did nothing.")
    # Only one tab drives the bots, until somebody does something in this one.
    show(Teller(visit, course), remark=words, drives=visit.verb != "bot")
    visit.announce(words)


def show(tell: Teller, path: str | None = None, remark: str = "", *, drives: bool = True) -> None:
    """Without a `path`, the menu stays where it was if the position does."""
    visit, course = tell.visit, tell.course
    if path is None:
        mark, _, was = visit.field("path").partition(" ")
        path = was if mark == tell.mark else ""
    script = examples.script_of(course.example) if course.example else None
    heading = tag("h2", deciding.heading(tell), id="decision-heading", tabindex=-1)
    above = tag(
        "section",
        tag("input", type="hidden", name="path", value=f"{tell.mark} {path}"),
        script and examples.introduction(tell, script),
        tag(
            "div", deciding.standing(tell), deciding.toolbar(tell), log.recent(tell), class_="desk"
        ),
        tag(
            "div",
            heading,
            remark and notice(remark, tone="warning"),
            script and examples.next_step(tell, script),
            deciding.decision(tell, path, with_hint=visit.verb == "hint" and not remark),
            id="decision",
        ),
        tell.legend(),
        class_="above",
    )
    tab = visit.argument if visit.verb == "tab" else visit.field("tab", "board")
    visit.show(tag("div", above, tabs(tell, tab), class_="playing", id="playing"))
    if drives and course.bot and not course.is_paused:
        visit.then(f"bot {tell.mark}", PACES[course.pace][1])
