"""The lower part of the page, of which one tab is drawn at a time."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from markupsafe import Markup

from ... import svg
from ..._api.describing import describe
from ..._engine.actions import Action
from ..._engine.calls import why_not
from ..._engine.state import State
from ..._hosting.host import Hand
from ..._presenting.markup import badge, listed, tag
from ..._text.phrases import N_, say
from ..controls import button, row
from .keeping import BOT_NAMES, PACES
from .log import log
from .options import route
from .teller import Teller


@lru_cache(maxsize=2)
def _pictures(state: State, lang: str) -> Markup:
    """The style sheet shows the one that fits."""
    narrow = tag("div", Markup(svg.board(state, lang=lang, narrow=True)), class_="narrow-board")
    return narrow + tag("div", Markup(svg.board(state, lang=lang)), class_="wide-board")


def _cards(tell: Teller) -> Markup:
    state, voice = tell.state, tell.voice
    house = Hand(say("House rules"), [(rule, None) for rule in state.rules.house_rules])
    stand_in = badge("✱", tell.visit.say("Stand-in"), "stand-in")

    def entry(card: str, remark: object) -> Markup:
        parts = [
            describe(card, state, tell.visit.lang),
            remark and tag("i", voice.sentence(remark)),
        ]
        return tag("li", listed(filter(None, [*parts, tell.is_made_up(card) and stand_in]), " "))

    sections = [
        tag("h3", voice.heading(title)) + tag("ul", *(entry(*card) for card in cards))
        for title, cards in (house, *tell.host.hands(state))
        if cards
    ]
    return listed(sections, "") or tag("p", tell.visit.say("No cards are in play."))


def _reasons(tell: Teller, wishes: list[tuple[str, Action[State]]]) -> Iterator[Markup]:
    """Each reason once, with what it rules out unless that is everything."""
    ruled_out: dict[Markup, list[str]] = {}
    for label, action in wishes:
        if refusal := why_not(tell.state, action):
            ruled_out.setdefault(tell.refusal(refusal), []).append(label)
    for reason, labels in ruled_out.items():
        which = "; ".join(dict.fromkeys(filter(None, labels))) * (len(labels) < len(wishes))
        yield tag("li", reason, which and tag("small", which))


def _refusals(tell: Teller) -> Markup:
    voice, say = tell.voice, tell.visit.say
    wishes: dict[str, list[tuple[str, Action[State]]]] = {}
    for action in dict.fromkeys(tell.host.wishes(tell.state)):
        first, *rest = route(tell.host, tell.state, action)
        label = ", ".join(voice(step.label) for step in rest)
        wishes.setdefault(voice.heading(first.label), []).append((label, action))
    answers = [
        tag("details", tag("summary", title), tag("ul", *reasons))
        for title, some in wishes.items()
        if (reasons := [*_reasons(tell, some)])
    ]
    who = voice(tell.state.active, "seat")
    intro = say("What {who} cannot do now, or not in every way. Open one to see why.", who=who)
    return listed([tag("p", intro, class_="hint"), *answers], "")


def _switch(title: str, verb: str, labels: dict[str, str], now: str) -> Markup:
    buttons = (
        button(label, f"{verb} {value}".strip(), aria_pressed=str(value == now).lower())
        for value, label in labels.items()
    )
    return tag("fieldset", tag("legend", title), row(*buttons))


def _game(tell: Teller) -> Markup:
    visit, course = tell.visit, tell.course
    kinds = {"": visit.say("Person")} | {k: visit.translated(v) for k, v in BOT_NAMES.items()}
    paces = {pace: visit.translated(label) for pace, (label, _) in PACES.items()}
    seats = [
        _switch(tell.voice(seat, "seat"), f"seat {seat}", kinds, course.bot_in(seat) or "")
        for seat in range(len(tell.state.players))
    ]
    kept = visit.say("Your games are kept in this browser after every move.")
    file = visit.say("A downloaded game can be opened here again, on any device.")
    parts = [
        row(
            button(visit.say("New game, or another of yours"), "home", data_once=True),
            button(visit.say("Download the game"), "download"),
        ),
        tag("p", kept, " ", file, " ", visit.say("Seed: {n}", n=course.seed), class_="hint"),
        tag("h3", visit.say("Who plays")),
        *seats,
        _switch(visit.say("The bots' pace"), "pace", paces, course.pace) if course.bots else "",
    ]
    return listed(parts, "")


_TABS: dict[str, tuple[str, Callable[[Teller], Markup]]] = {
    "board": (N_("Board"), lambda tell: _pictures(tell.state, tell.visit.lang)),
    "cards": (N_("Cards"), _cards),
    "why": (N_("Why not?"), _refusals),
    "log": (N_("Log"), lambda tell: log(tell, is_whole=False)),
    "game": (N_("Menu"), _game),
}


def tabs(tell: Teller, tab: str) -> Markup:
    is_whole_log = tab == "whole-log"
    current = "log" if is_whole_log else tab if tab in _TABS else "board"
    buttons = (
        button(
            tell.visit.translated(label),
            f"tab {name}",
            id=f"tab-{name}",
            aria_pressed=str(name == current).lower(),
        )
        for name, (label, _) in _TABS.items()
    )
    shown = log(tell, is_whole=True) if is_whole_log else _TABS[current][1](tell)
    return tag(
        "section",
        tag("input", type="hidden", name="tab", value=tab),
        tag("div", *buttons, class_="tabs"),
        tag("div", shown, id=f"shown-{current}", role="region", aria_labelledby=f"tab-{current}"),
        class_="below",
    )
