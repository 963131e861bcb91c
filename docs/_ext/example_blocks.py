"""A worked example as a page shows it: its steps, its pictures, and what in them is made up."""

import json
import re
from collections.abc import Iterator
from functools import cache, reduce

from markup import Page
from markupsafe import Markup

import bttf_rules as bttf
from bttf_rules import svg
from bttf_rules._audit.examples import Example, worked_examples
from bttf_rules._games import game_named
from bttf_rules._presenting.labels import source_mark
from bttf_rules._presenting.markup import homes, listed, prose, tag
from bttf_rules._text.phrases import N_, bind, render

STAR = "✱"
_KINDS = {
    "example": N_("Rulebook example"),
    "faq": N_("Rulebook FAQ"),
    "trap": N_("Easy to get wrong"),
    "ruling": N_("Example of our ruling"),
}
_PHONE = "(max-width: 46em)"
examples = cache(worked_examples)


def example_link(page: Page, example: Example, text: str = "") -> Markup:
    """An example is shown once, under the first of its clauses."""
    text = text or page.translated(example.title)
    return page.link(text, homes()[example.clauses[0]], _anchor(example))


def player_link(page: Page, example: Example) -> Markup:
    return page.link(page.say("Open in the player"), "tools/play", f"example={example.id}")


def _anchor(example: Example) -> str:
    return f"example-{example.id.partition('/')[2]}"


@cache
def _ends(example: Example) -> tuple[bttf.State, bttf.State]:
    start = example.start()
    return start, reduce(bttf.apply, (s for s in example.steps if isinstance(s, str)), start)


@cache
def _made_up(example: Example) -> tuple[bttf.Component, ...]:
    """The cards and tiles in an example that the rulebook does not give in full."""
    game = game_named(example.game)
    seen = json.dumps([*map(game.layout, _ends(example)), example.steps], default=str)
    ids, standard = set(re.findall(r"[\w-]+", seen)), game.standard._components
    return tuple(
        card
        for (table, *_), card in _ends(example)[0].rules._tables()
        if isinstance(card, bttf.Component) and card.id in ids and table != "location"
        if card.id not in standard or standard[card.id].has_stand_ins
    )


@cache
def _names(lang: str, example: Example, *, titled: bool = False) -> list[str]:
    """`titled` leaves out those that are known only by what they show."""
    cards = (card for card in _made_up(example) if card._given_name or not titled)
    namer = _ends(example)[0].rules._name
    return sorted({render(bind(card.label(), namer), lang) for card in cards})


def starred(page: Page, example: Example, text: str) -> Markup:
    """`text`, with a star after each made-up card that it names."""
    names = sorted(_names(page.lang, example), key=len, reverse=True)
    spellings = [form for name in names for form in (name, name[:1].upper() + name[1:])]
    if not spellings:
        return prose(text)
    parts = re.split(rf"(?<!\w)({'|'.join(map(re.escape, spellings))})(?!\w)", text)
    star = tag("abbr", STAR, title=page.say("Made up, wholly or in part"), class_="star")
    return listed((prose(part) + (star if n % 2 else "") for n, part in enumerate(parts)), "")


def _made_up_note(page: Page, example: Example) -> Markup:
    if names := _names(page.lang, example, titled=True):
        words = page.say(
            "Made up by us, wholly or in part: {cards}. So are other pieces in the pictures, and "
            "some of the board.",
            cards=", ".join(page.say("“{do}”", do=name) for name in names),
        )
    else:
        words = page.say("Some of the board and of the pieces in the pictures are made up by us.")
    own = page.say("This example sets some cards or numbers of its own.") if example.rules else ""
    which = page.link(page.say("See which"), f"reference/{example.game}/components")
    mark = source_mark(bttf.Source.STAND_IN, page.lang)
    return tag("p", listed(filter(None, (mark, words, own, which)), " "), class_="see made-up")


def example_block(page: Page, example: Example) -> Markup:
    kind = tag("b", page.translated(_KINDS[example.kind]), ": ")
    return tag(
        "details",
        tag("summary", kind, page.translated(example.title)),
        tag("p", starred(page, example, page.translated(example.text))),
        tag("ol", *_steps(page, example)),
        tag("p", player_link(page, example), class_="open-example"),
        _made_up_note(page, example),
        tag("div", *_figures(page, example), class_="boards"),
        page.see(example.clauses),
        id=_anchor(example),
        class_="example",
    )


def _steps(page: Page, example: Example) -> Iterator[Markup]:
    """Each step in the engine's own words."""
    state = _ends(example)[0]

    def told(*things: object) -> Markup:
        return starred(page, example, " ".join(bttf.describe(x, state, page.lang) for x in things))

    for step in example.steps:
        if isinstance(step, str):
            said = told(action := bttf.parse_action(state, step))
            state, events = bttf.step(state, action)
            yield tag("li", said, " ", tag("span", told(*events), class_="result"))
        elif "refused" in step:
            action = bttf.parse_action(state, step["refused"])
            verdict = tag("b", "✗ ", page.say("Not allowed"), ": ")
            why = told(bttf.why_not(state, action))
            reason = tag("span", why, " ", page.clause(step["clause"]), class_="result")
            yield tag("li", verdict, told(action), " ", reason)


def _figures(page: Page, example: Example) -> Iterator[Markup]:
    captions = {"before": page.say("Before"), "after": page.say("After")}
    shown = ""
    for (moment, caption), state in zip(captions.items(), _ends(example), strict=True):
        picture = svg.board(state, lang=page.lang)
        if picture == shown:
            return
        wide, narrow = (f"boards/{example.id}-{moment}{end}.svg" for end in ("", "-narrow"))
        page.files[wide] = shown = picture
        page.files[narrow] = svg.board(state, lang=page.lang, narrow=True)
        alt = f"{caption}: {page.translated(example.title)}"
        source = tag("source", media=_PHONE, srcset=page.url(narrow))
        image = tag("picture", source, tag("img", src=page.url(wide), alt=alt, loading="lazy"))
        yield tag("figure", tag("figcaption", caption), tag("a", image, href=page.url(wide)))
