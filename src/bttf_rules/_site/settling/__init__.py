"""Settle it at the table: set up a few pieces, and see the ruling.

A set-up is a link's values. On the tool's own page it follows the `#`. In a frame beside a clause
it is the frame's start, and its `frame` keeps that frame's ids apart from the others'.
"""

from markupsafe import Markup

from ..._games import GAMES, game_named
from ..._presenting.markup import tag
from ..._presenting.questions import question_named
from ..._settling.form import Form
from ..controls import button, row
from ..links import link, values_in
from ..rulesets import box_rules
from ..visit import Visit
from .pieces import Pieces
from .ruling import explained, headline


def settle(visit: Visit) -> None:
    is_opening = visit.verb == "open"
    given = values_in(visit.argument or visit.request.link if is_opening else visit.field("set-up"))
    name, frame = given.get("question", ""), given.get("frame", "")
    question = question_named(name)
    if question is None:
        visit.show(*_all_questions(visit))
        if given:
            visit.alert(visit.say("That link leads to no question. Pick one from the list."))
        return
    is_framed = bool(visit.argument if is_opening else visit.field("framed"))
    game = name.partition("/")[0]
    rules = box_rules(visit, game)
    control, _, deed = visit.argument.partition(" ")
    tap = {"tap": (control, deed), "edit": (control, visit.field(control))}.get(visit.verb)
    form = Form({} if visit.verb == "reset" else given, tap or ("", ""))
    ruling = question.ask(rules, form)
    set_up = link(question=name, **{key: value for key, value in form.values.items() if value})
    pieces = Pieces(visit, ruling, frame if is_framed else "settle")
    hidden = {"set-up": f"{set_up}&{link(frame=frame)}", "framed": "yes" * is_framed}
    if is_framed:
        top: list[Markup] = []
        away = tag("a", visit.say("Open on its own page"), href=visit.url("tools/settle", set_up))
    else:
        away = tag("a", visit.say("All the questions"), href="#")
        where = tag("p", away, " · ", game_named(game).title, class_="see")
        top = [where, tag("h2", visit.translated(question.title))]
    visit.show(
        *top,
        *(tag("input", type="hidden", name=key, value=value) for key, value in hidden.items()),
        tag("div", pieces.drawn(form.controls), *explained(visit, ruling, game), class_="settling"),
        row(button(visit.say("Start again"), "reset", id=f"{pieces.prefix}-reset"), away),
    )
    if is_opening:
        if form.has_ignored and not is_framed:
            visit.alert(visit.say("Part of that link could not be used. Check the pieces below."))
        return
    visit.announce(headline(visit, ruling))
    if deed.startswith("-"):  # The button that had the focus may have gone with its piece.
        visit.focus(pieces.adder(control, deed[1:]))
    if not is_framed:
        visit.set_link(set_up)


def _all_questions(visit: Visit) -> list[Markup]:
    parts = []
    for game in map(game_named, GAMES):
        links = (
            tag(
                "a",
                visit.translated(question.title),
                href="#" + link(question=f"{game.name}/{name}"),
                class_="button",
            )
            for name, question in game.questions().items()
        )
        parts += [tag("h2", game.title), tag("div", *links, class_="questions")]
    return parts
