"""Tables of what is in each box, and of where every value comes from."""

from collections.abc import Mapping
from itertools import groupby

from markup import Page
from markupsafe import Markup

import bttf_rules as bttf
from bttf_rules._engine.components import Component, Sourced
from bttf_rules._engine.fields import to_data
from bttf_rules._games import game_named
from bttf_rules._presenting.markup import badge, listed, table, tag
from bttf_rules._text.phrases import N_, bind, render

_TABLES = {
    "settings": N_("Numbers and options"),
    "board": N_("The board"),
    "track": N_("The DeLorean Track"),
    "location": N_("Locations"),
    "tracker": N_("The Turn Tracker"),
    "die": N_("The dice"),
    "part": N_("DeLorean parts"),
    "character": N_("Characters"),
    "tile": N_("Power Tiles"),
    "item": N_("Items"),
    "movement": N_("Movement Cards"),
    "opportunity": N_("Opportunity Cards"),
    "trouble": N_("Trouble Cards"),
    "einstein": N_("Einstein tokens"),
    "year": N_("The years"),
    "event": N_("Location Events"),
    "special": N_("Special Events"),
}
_SOURCES = {
    bttf.Source.RULEBOOK: ("■", N_("Rulebook"), N_("Stated in the rulebook, or forced by it.")),
    bttf.Source.REPORTED: ("◆", N_("Reported"), N_("Stated by a public review or summary.")),
    bttf.Source.RULING: ("▲", N_("Our ruling"), N_("Our reading of an unclear rule.")),
    bttf.Source.STAND_IN: (
        "✱",
        N_("Stand-in"),
        N_("Made up so that the game can be played. Your box will differ."),
    ),
}
_ICONS = {
    "trouble-1": N_("level 1 Trouble"),
    "trouble-2": N_("level 2 Trouble"),
    "trouble-3": N_("level 3 Trouble"),
    "movement": N_("one Movement Card"),
    "movement-twice": N_("two Movement Cards"),
    "love-check": N_("one love check"),
    "love-check-twice": N_("two love checks"),
}
_ASIDES = {
    "starter": N_("{value} starts with it."),
    "level": N_("Level {value}."),
    "deck": N_("Found in {value}."),
}


def components(game: str, lang: str) -> Page:
    page, rules = Page(f"reference/{game}/components", lang), game_named(game).standard
    page.heading(1, page.say("Components"))
    page.paragraph(
        page.say(
            "The rulebook shows few of the cards, so most of these are stand-ins, not the "
            "published game's. Keys such as `cost` are those of a rules file."
        )
    )
    legend = ((_mark(page, source), page.translated(v[2])) for source, v in _SOURCES.items())
    page.add(table((page.say("Mark"), page.say("Meaning")), legend), searched=False)
    for kind, group in groupby(rules._tables(), key=lambda pair: pair[0][0]):
        page.heading(2, page.translated(_TABLES[kind]), f"{game}-{kind}")
        entries, cards = list(group), []
        for path, entry in entries:
            if isinstance(entry, Component) and kind != "tracker":
                cards.append((_card(page, rules, entry), _sources(page, entry)))
            else:
                _values(page, rules, entry, "" if kind == "tracker" else "".join(path[1:]))
        if cards:
            page.add(table((page.say("Component"), page.say("Source")), cards))
    return page


def _mark(page: Page, source: bttf.Source) -> Markup:
    shape, word, _ = _SOURCES[source]
    return badge(shape, page.translated(word), source)


def _sources(page: Page, entry: Sourced) -> Markup:
    apart = (
        tag("div", tag("code", key), " ", _mark(page, source))
        for key, source in entry.sources.items()
    )
    return listed((_mark(page, entry.source), *apart), "")


def _named(page: Page, rules: bttf.Ruleset, value: object) -> str:
    return render(bind(value, rules._name), page.lang)


def _card(page: Page, rules: bttf.Ruleset, card: Component) -> str:
    text = _named(page, rules, card)
    asides = (
        page.say(template, value=_named(page, rules, value))
        for key, template in _ASIDES.items()
        if (value := getattr(card, key, None))
    )
    return " ".join((f"{text[:1].upper()}{text[1:]}.", *asides))


def _values(page: Page, rules: bttf.Ruleset, entry: Sourced, name: str) -> None:
    rows = (
        (tag("code", key), _value(page, rules, value), _mark(page, entry.source_of(key)))
        for key, value in to_data(entry).items()
        if key not in ("source", "sources")
    )
    head = (_named(page, rules, name) or page.say("Key"), page.say("Value"), page.say("Source"))
    page.add(table(head, rows))


def _value(page: Page, rules: bttf.Ruleset, value: object) -> Markup:
    if isinstance(value, bool):
        return tag("code", str(value).lower())
    if isinstance(value, Mapping):
        return listed((tag("div", _value(page, rules, k), f" → {v}") for k, v in value.items()), "")
    if isinstance(value, list) and value and isinstance(value[0], list):
        return tag("ol", *(tag("li", _value(page, rules, part) or "—") for part in value))
    if isinstance(value, list):
        return listed(_value(page, rules, part) for part in value)
    icon = _ICONS.get(str(value))
    return Markup.escape(page.translated(icon) if icon else _named(page, rules, value))
