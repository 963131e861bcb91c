"""Tables of what is in each box, and of where every value comes from."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import groupby

from markup import Page
from markupsafe import Markup

import bttf_rules as bttf
from bttf_rules._engine.components import Component, Sourced
from bttf_rules._engine.fields import file_keys, to_data
from bttf_rules._games import game_named
from bttf_rules._presenting.labels import key_label, source_mark, table_label, value_label
from bttf_rules._presenting.markup import listed, table, tag
from bttf_rules._text.phrases import N_, bind, sentence

_SOURCES = {
    bttf.Source.RULEBOOK: N_("Stated in the rulebook, or forced by it."),
    bttf.Source.REPORTED: N_("Stated by a public review or summary."),
    bttf.Source.RULING: N_("Our reading of an unclear rule."),
    bttf.Source.STAND_IN: N_("Made up so that the game can be played. Your box will differ."),
}
_ASIDES = {
    "starter": N_("{value} starts with it."),
    "level": N_("Level {value}."),
    "deck": N_("Found in {value}."),
}
_IN_ORDER = ("ring", "spots", "columns", "locations")
"""The lists in which an entry's place matters, so they are numbered."""


def components(game: str, lang: str) -> Page:
    page, rules = Page(f"reference/{game}/components", lang), game_named(game).standard
    page.heading(1, page.say("Components"))
    stand_ins = page.say(
        "The rulebook shows few of the cards, so most of these are stand-ins, not the published "
        "game's."
    )
    page.add(
        tag("p", stand_ins, " ", page.link(page.say("Enter your box"), "tools/box", f"game={game}"))
    )
    legend = ((source_mark(s, page.lang), page.translated(text)) for s, text in _SOURCES.items())
    page.add(table((page.say("Mark"), page.say("Meaning")), legend), searched=False)
    for kind, group in groupby(rules._tables(), key=lambda pair: pair[0][0]):
        page.heading(2, table_label(game, kind, lang), f"{game}-{kind}")
        cards = []
        for path, entry in sorted(group, key=lambda pair: _asides(pair[1])):
            if isinstance(entry, Component) and kind != "tracker":
                cards.append((_card(page, rules, entry), _sources(page, rules, kind, entry)))
            else:
                _values(page, rules, path, entry)
        if cards:
            rows = (
                (f"{n} \u00d7 {text}" if n > 1 else text, by)
                for (text, by), n in Counter(cards).items()
            )
            page.add(table((page.say("Component"), page.say("Source")), rows, "components"))
    return page


def _sources(page: Page, rules: bttf.Ruleset, kind: str, entry: Sourced) -> Markup:
    apart = (
        tag(
            "div", key_label(rules.game, kind, key, page.lang), ": ", source_mark(source, page.lang)
        )
        for key, source in entry.sources.items()
    )
    return listed((source_mark(entry.source, page.lang), *apart), "")


def _asides(entry: Sourced) -> list[str]:
    return [str(getattr(entry, key, None) or "") for key in _ASIDES]


def _card(page: Page, rules: bttf.Ruleset, card: Component) -> str:
    asides = (
        page.say(template, value=value_label(rules, key, value, page.lang))
        for key, template in _ASIDES.items()
        if (value := getattr(card, key, None))
    )
    return " ".join((sentence(bind(card, rules._name), page.lang), *asides))


def _values(page: Page, rules: bttf.Ruleset, path: tuple[str, ...], entry: Sourced) -> None:
    kind, *name = path
    rows = (
        (
            key_label(rules.game, kind, key, page.lang),
            _value(page, rules, key, to_data(getattr(entry, field.name))),
            source_mark(entry.source_of(key), page.lang),
        )
        for key, field in file_keys(type(entry)).items()
        if key not in ("source", "sources", "name")
    )
    first = value_label(rules, kind, name[0], page.lang) if name else page.say("What")
    page.add(table((first, page.say("Value"), page.say("Source")), rows, "components"))


def _value(page: Page, rules: bttf.Ruleset, key: str, value: object) -> Markup:
    def each(parts: Iterable[object]) -> list[str]:
        return [value_label(rules, key, part, page.lang) for part in parts]

    if isinstance(value, Mapping):
        levels = game_named(rules.game).difficulties
        keys = [level for level in levels if level in value] or [*value]
        pairs = zip(each(keys), keys, strict=True)
        return listed((tag("div", f"{label}: {value[one]}") for label, one in pairs), "")
    if not isinstance(value, list):
        return listed(each([value]))
    if key not in _IN_ORDER:
        return listed(each(value))
    items = (each(part if isinstance(part, list) else [part]) for part in value)
    return tag("ol", *(tag("li", " · ".join(item) or "—") for item in items))
