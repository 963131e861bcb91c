"""The list of the games that this browser keeps."""

from markupsafe import Markup

from ..._api.describing import describe
from ..._games import game_for
from ..._presenting.markup import listed, tag
from ..controls import button, row
from ..visit import Visit
from .keeping import Unreadable, glimpse, shelf
from .teller import Teller

_AT_FIRST = 3


def _summary(visit: Visit, text: str) -> tuple[Markup, str]:
    """What a game is, and the label of the button that opens it. Raises `Unreadable`."""
    tell = Teller(visit, glimpse(text))
    state = tell.state
    who = ", ".join(map(tell.who, range(len(state.players))))
    rules = ", ".join(tell.voice(rule, "card") for rule in state.rules.house_rules)
    how = state.outcome and describe(state.outcome, state, visit.lang)
    facts = (who, rules, how or tell.voice(tell.host.standing(state)[0]))
    words = tag("b", game_for(state.rules).title) + tag("small", " · ".join(filter(None, facts)))
    return words, visit.say("Look at it") if state.outcome else visit.say("Go on")


def _entry(visit: Visit, name: str, text: str) -> Markup:
    say, save = visit.say, button(visit.say("Download"), f"download {name}")
    try:
        words, label = _summary(visit, text)
        first = button(label, f"saved {name}", "primary", data_once=True)
    except Unreadable:
        unread = say(
            "This game cannot be read: it is damaged, or from a newer version of the site."
        )
        words, first = tag("span", unread), save
    if (visit.verb, visit.argument) == ("delete", name):
        words += tag("small", tag("b", say("Delete it for good?")), role="alert")
        sure = button(say("Delete it"), f"forget {name}", "danger", data_once=True)
        buttons = row(button(say("Keep it"), "list", id="spare"), save, sure)
    else:
        buttons = row(first, button(say("Delete"), f"delete {name}", "quiet", data_once=True))
    return tag("div", tag("p", words), buttons, class_="card saved")


def saved_games(visit: Visit) -> Markup:
    games = [*shelf(visit).items()]
    if not games:
        return Markup()
    is_whole = visit.verb == "all" or bool(visit.field("all"))
    parts = [
        tag("h2", visit.say("Your games"), tabindex=-1),
        tag("input", type="hidden", name="all", value="yes" * is_whole),
        *(_entry(visit, *game) for game in games[: None if is_whole else _AT_FIRST]),
    ]
    if len(games) > _AT_FIRST and not is_whole:
        parts.append(button(visit.say("Show all {n}", n=len(games)), "all", data_once=True))
    return listed(parts, "")
