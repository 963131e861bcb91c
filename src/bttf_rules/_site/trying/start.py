"""The first screen: build a rule, take one from the cookbook, or open a file or a draft."""

from collections.abc import Iterator

from markupsafe import Markup

from ..._games import GAMES, game_named
from ..._presenting.markup import badge, tag
from ..controls import button, file_field, row, tick
from ..visit import Visit
from . import drafts
from .recipes import Recipe, recipes
from .rule_menus import BEGINNINGS


def show_start(visit: Visit, game: str) -> None:
    game, say = game if game in GAMES else GAMES[0], visit.say
    games = (tick(game_named(one).title, "game", one, one == game, "radio") for one in GAMES)
    ways = (button(visit.translated(words), f"new {key}") for key, words in BEGINNINGS.items())
    own = {key: one for key, one in recipes().items() if one.game == game}
    made_up = badge("✱", say("Stand-in"), "stand-in")
    visit.show(
        tag("fieldset", tag("legend", say("Which game?")), *games),
        *_drafts(visit),
        tag("h2", say("Build your own")),
        tag("div", *ways, class_="picks"),
        row(file_field(say("Open a rules file"), "file", ".toml,.txt")),
        tag("h2", say("Or start from the cookbook")),
        _picks(visit, {key: one for key, one in own.items() if not one.is_card}),
        tag("h3", say("Cards"), " ", made_up),
        _picks(visit, {key: one for key, one in own.items() if one.is_card}),
    )


def _picks(visit: Visit, some: dict[str, Recipe]) -> Markup:
    said = visit.translated
    ordered = sorted(some.items(), key=lambda pair: said(pair[1].title))
    picks = (_pick(said(one.title), said(one.summary), f"recipe {key}") for key, one in ordered)
    return tag("div", *picks, class_="picks")


def _pick(title: str, more: str, action: str) -> Markup:
    return button(tag("b", title) + tag("span", more, class_="hint"), action, data_once=True)


def _drafts(visit: Visit) -> Iterator[Markup]:
    say, rows = visit.say, []
    for id_, text in drafts.kept(visit).items():
        games = drafts.games_in(text)
        title = (games and drafts.title_of(text, games[0])) or say("Untitled")
        if (visit.verb, visit.argument) == ("delete", id_):
            sure = button(say("Delete it"), f"forget {id_}", "danger", id="sure", data_once=True)
            question = tag("p", say("Delete “{name}” for good?", name=title))
            rows.append(tag("div", question, row(sure, button(say("Keep it"), "start"))))
        else:
            titles = ", ".join(game_named(game).title for game in games)
            label = say("Remove: {what}", what=title)
            cross = button("\u2715", f"delete {id_}", "quiet", aria_label=label, data_once=True)
            rows.append(tag("div", _pick(title, titles, f"draft {id_}"), cross, class_="draft"))
    if rows:
        yield tag("h2", say("Your rules"))
        yield tag("div", *rows, class_="picks")
