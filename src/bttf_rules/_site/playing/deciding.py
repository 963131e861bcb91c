"""The top of the page: how the game stands, and what is to be decided now."""

from collections import Counter
from collections.abc import Sequence

from markupsafe import Markup

from ..._api.describing import describe
from ..._engine.calls import actor, legal_actions, parse_action
from ..._engine.pending import Choice
from ..._engine.scoreboard import scoreboard
from ..._hosting.host import Piece
from ..._hosting.turns import decider, is_manual
from ..._presenting.markup import listed, tag
from ..controls import button, notice, row
from .choosing import forecast, menu
from .log import because_of
from .teller import Teller


def standing(tell: Teller) -> Markup:
    lines = [*tell.host.standing(tell.state), *scoreboard(tell.state)]
    return tag("ul", *(tag("li", tell.voice(line)) for line in lines), class_="standing")


def toolbar(tell: Teller) -> Markup:
    """Its buttons keep their places, so that none slips under a finger as the bots play."""
    say, course = tell.visit.say, tell.course
    can_hint = legal_actions(tell.state) and not (
        course.bot or course.request or course.awaits_luck
    )
    tools = [
        tell.button(label, verb, id=verb, aria_disabled=None if is_open else "true")
        for label, verb, is_open in (
            (say("Undo"), "undo", course.back is not None),
            (say("Redo"), "redo", course.forth is not None),
            (say("Hint"), "hint", can_hint),
        )
    ]
    if course.bots:
        label, verb = (say("Resume"), "resume") if course.is_paused else (say("Pause"), "pause")
        kind = "primary" if course.is_paused and course.bot else ""
        tools.append(button(label, verb, kind, id="pause", data_once=True))
    return tag("div", *tools, class_="toolbar")


def _moment(tell: Teller, shown: Sequence[Piece] = ()) -> Markup:
    """`shown` are the dice that are on the page already, to be ticked."""
    facts = tell.host.moment(tell.state)
    lines = (tag("span", tell.voice.sentence(one.label), tell.star(one.card), " ") for one in facts)
    dice = (Counter(tell.host.dice(tell.state)) - Counter(shown)).elements()
    pieces = [tag("span", tell.piece(one), class_="piece") for one in dice]
    return tag("p", *lines, class_="moment") + tag("div", *pieces, class_="pieces")


def _ending(tell: Teller) -> Markup:
    visit, outcome = tell.visit, tell.state.outcome
    assert outcome
    words = tag("b", describe(outcome, tell.state, visit.lang))
    return notice(
        words, " ", tell.source(outcome.clause), tone="good" if outcome.won else "warning"
    ) + row(
        tell.button(visit.say("Play again"), "again", kind="primary"),
        button(visit.say("Download the game"), "download"),
    )


def _request(tell: Teller) -> Markup:
    say, state = tell.visit.say, tell.state
    action = parse_action(state, tell.course.request)
    names = {"bot": tell.who(state.active), "who": tell.voice(actor(state, action), "seat")}
    return _moment(tell) + notice(
        tag("p", tag("b", say("{bot} asks {who} for help.", **names))),
        tag("p", tell.action(action), tell.star(tell.host.spent_by(action))),
        tag("p", forecast(tell, action), class_="hint"),
        row(
            tell.button(say("Allow it"), "allow", kind="primary"),
            tell.button(say("Refuse"), "refuse"),
        ),
        tone="warning",
    )


def _question(tell: Teller) -> Markup:
    """What is pending, with the card or house rule that asks it."""
    visit, state = tell.visit, tell.state
    if state.pending is None:
        return Markup()
    parts: list[object] = [tag("b", tell.voice.sentence(state.pending))]
    if state._causes:
        cause = state._causes[-1].id
        parts += [" ", tell.voice.sentence(because_of(cause)), tell.star(cause)]
    if isinstance(state.pending, Choice):
        parts += [" ", tell.source(state.pending.clause)]
    if is_manual(state):
        unplayed = visit.say("The program cannot carry this out. It goes on as if nothing changed.")
        parts.append(tag("p", unplayed, class_="hint"))
    return notice(*parts)


def _hint(tell: Teller) -> Markup:
    action = tell.course.advice()
    words = tell.visit.say("Hint: {text}", text=tell.action(action))
    take = tell.button(tell.visit.say("Do that"), "do", action, "primary")
    return notice(tag("p", words), row(take), tone="good")


def decision(tell: Teller, path: str, *, with_hint: bool) -> Markup:
    say, course, state = tell.visit.say, tell.course, tell.state
    if state.outcome:
        return _ending(tell)
    if course.request:
        return _request(tell)
    if course.awaits_luck:
        return _moment(tell) + row(tell.button(say("Let chance decide"), "chance"))
    if not legal_actions(state):
        stuck = say("These rules leave no move that can be made here. You can undo.")
        return _moment(tell) + notice(stuck, tone="warning")
    if course.bot and not course.is_paused:
        return _moment(tell)
    if course.bot:
        once = tell.button(say("Play one move"), "once")
        return _moment(tell) + notice(say("The bots are paused."), row(once))
    options, pieces = menu(tell, path)
    hint = _hint(tell) if with_hint else ""
    return listed([_moment(tell, pieces), _question(tell), hint, options], "")


def heading(tell: Teller) -> str:
    say, course, state = tell.visit.say, tell.course, tell.state
    if state.outcome:
        return say("The game is over")
    if course.bot or course.request:
        return say("{who} is playing", who=tell.who(decider(state)))
    return say("{who} to play", who=tell.who(decider(state)))
