"""The things in a box, and the loader's complaints about them, in a person's words."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from ..._engine.components import Component, Source
from ..._engine.refusal import namer
from ..._engine.ruleset import Ruleset
from ..._formats.asking import Ask, Part, Style
from ..._formats.strict import Entry
from ..._presenting.labels import key_label, source_mark, table_label, value_label
from ..._presenting.markup import listed, tag
from ..._text.phrases import bind, count, render, sentence
from ..visit import Visit
from .contents import Contents, Thing


class Reader:
    def __init__(self, visit: Visit, box: Contents) -> None:
        self.visit, self.box, self._lang = visit, box, visit.lang

    def heading(self, part: Part) -> str:
        return table_label(self.box.game.name, part.table, self._lang)

    def left(self, n: int) -> Markup:
        words = render(count(n, "1 left", "{n} left"), self._lang)
        done = tag("span", "✓ ", self.visit.say("Nothing left"), class_="left done")
        return tag("span", words, class_="left") if n else done

    def quoted(self, text: str) -> str:
        return self.visit.say("“{do}”", do=text)

    def label(self, thing: Thing, ask: Ask) -> str:
        own = self.visit.translated(ask.label)
        return own or key_label(self.box.game.name, thing.part.table, ask.key, self._lang)

    def value(self, key: str, value: object) -> str:
        return value_label(self.box.rules, key, value, self._lang)

    def options(self, thing: Thing, ask: Ask, values: Entry) -> dict[Any, str]:
        """With whatever else a file gave, such as a color of its own, but for a moved location."""
        options = [getattr(one, "value", one) for one in ask.options(self.box.rules, values)]
        old = thing.values.get(ask.key) if ask.style is Style.PICK else None
        if old and old not in list(ask.options(self.box.rules, thing.values)):
            options.append(old)
        return {one: self.value(ask.key, one) for one in options}

    def title(self, thing: Thing) -> str:
        if thing.entry is None:
            return self.visit.translated(thing.part.adding)
        if isinstance(thing.entry, Component):
            return self._said(thing.entry.label(), self.box.rules).removesuffix(".")
        if thing.is_whole:
            return f"{self.heading(thing.part)}: {self.value('die', thing.id)}"
        is_alone = len(thing.part.sheets) == 1
        title = self.heading(thing.part) if is_alone else self.label(thing, thing.sheet[0])
        return f"{thing.id}: {title}" if thing.id else title

    def card(self, thing: Thing, rules: Ruleset) -> str:
        """The library's own sentence, for what has one that says it all."""
        is_row = any(ask.style is Style.SPACES for ask in thing.sheet)
        if is_row or not isinstance(thing.entry, Component):
            return ""
        return self._said(thing.entry, rules)

    def summary(self, thing: Thing) -> Markup:
        if text := self.card(thing, self.box.rules):
            return tag("p", text if thing.part.table != "location" else self.title(thing))
        lines = [tag("p", tag("b", self.title(thing)))] if thing.is_whole else []
        for ask in thing.sheet:
            value = thing.values[ask.key]
            if ask.style in (Style.SPOTS, Style.SPACES):
                shown = tag("ol", *(tag("li", self.values(ask.key, one) or "—") for one in value))
            else:
                shown = self.values(ask.key, value + 1 if ask.style is Style.POSITION else value)
            lines.append(tag("div", tag("b", self.label(thing, ask), ": "), shown))
        return Markup().join(lines)

    def marks(self, thing: Thing) -> Markup:
        """A card that is partly real says which of its values are the exceptions."""
        apart = thing.entry.sources if thing.entry and len(thing.sources) > 1 else {}
        marks = []
        for source in filter(thing.sources.__contains__, Source):
            labels = [self.label(thing, ask) for ask in thing.sheet if apart.get(ask.key) is source]
            note = tag("span", f" ({', '.join(labels)})", class_="hint") if labels else ""
            marks.append(source_mark(source, self._lang) + note)
        return listed(marks, " ")

    def pile(self, thing: Thing) -> str:
        """The heading under which it is listed."""
        if not thing.part.pile:
            return "" if thing.is_whole else thing.id
        key, given, unset = thing.part.pile
        value = thing.values.get(key)
        return self.visit.say(given if value else unset, value=self.value(key, value))

    def _said(self, words: object, rules: Ruleset) -> str:
        return sentence(bind(words, namer(rules, None)), self._lang)

    def values(self, key: str, value: object) -> Markup:
        if isinstance(value, Mapping):
            return listed((f"{self.value(key, k)}: {n}" for k, n in value.items()), " · ")
        parts = value if isinstance(value, list) else [value]
        return listed(self.value(key, one) for one in parts)
