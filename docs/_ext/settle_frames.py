"""The questions that can be settled right beside a clause or a misreading."""

from functools import cache

from markup import Page
from tool_pages import frame

from bttf_rules._games import GAMES, game_named
from bttf_rules._presenting.markup import tag
from bttf_rules._site.links import link, values_in
from bttf_rules._text.phrases import slug


@cache
def _starts() -> dict[str, tuple[str, str]]:
    """By clause or misreading, its question's title and the frame's start."""
    return {
        place: (
            question.title,
            link(question=f"{game}/{name}", frame=f"settle-{slug(place)}", **values_in(set_up)),
        )
        for game in GAMES
        for name, question in game_named(game).questions().items()
        for place, set_up in question.beside.items()
    }


def add_question(page: Page, id_: str) -> None:
    """Add the question for this clause or worked example, if it has one. It starts closed."""
    place = id_.rpartition("/")[2]
    if place in _starts():
        title, start = _starts()[place]
        words = tag("b", page.say("Settle it"), ": ") + page.translated(title)
        closed = tag(
            "details", tag("summary", words), frame(page, "settle", start), class_="settle"
        )
        page.add(closed, searched=False)
