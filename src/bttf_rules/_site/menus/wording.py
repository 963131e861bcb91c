"""The menus' labels, and the ids that they offer. Both go by slots, such as "decide.cost.add"."""

from collections.abc import Iterable
from typing import Any

from ..._engine.periods import Period
from ..._engine.ruleset import Ruleset
from ..._formats.labels import SHARED
from ..._game import AnyGame
from ..._presenting.labels import key_label, value_label
from ..._text.phrases import Name, bind, render

_READ_AS = {
    "if.counter#": "for-each",
    "if.more#": "for-each",
    "if.more": "for-each",
    "decide.draw#": "pile",
    "decide.cost#": "action",
    "decide.wild#": "action",
}
"""The key whose wording suits a slot's ids, where that is not the slot's last."""


class Wording:
    def __init__(self, game: AnyGame, rules: Ruleset, lang: str) -> None:
        self.rules, self.lang, schema = rules, lang, game.schema
        self._contents = {**SHARED.contents, **game.labels().contents}
        numbers = (*schema.condition.numbers, *rules._counters)
        periods = sorted(schema.periods, key=lambda period: period is not Period.TURN)
        self.options: dict[str, Iterable[str]] = {
            "on": schema.moments,
            "before": schema.upcoming,
            "offer": schema.times,
            **dict.fromkeys(("each", "do.each.each"), schema.each),
            **dict.fromkeys(("ban", "must", "action"), schema.tags),
            **dict.fromkeys(("with.player", "with.also"), schema.relations),
            **dict.fromkeys(("limit.per", "counter.per", "do.cap.per"), periods),
            **dict.fromkeys(("if.more#", "if.more"), (*numbers, "amount")),
            "adjust#": schema.adjustable,
            "score#": numbers,
            "if.cause": (*schema.causes, *rules._kinds),
            "if.face": schema.faces,
            "decide.draw#": rules.decks,
            **game.choices(rules),
        }

    def said(self, words: object) -> str:
        """A phrase, with a capital."""
        text = render(bind(words, self.rules._name), self.lang)
        return text[:1].upper() + text[1:]

    def label(self, within: str, key: str) -> str:
        """A word that has no label yet goes by its key."""
        try:
            return key_label(self.rules.game, within, key, self.lang)
        except KeyError:
            return key.replace("-", " ").capitalize()

    def content(self, slot: str) -> str:
        return self.said(Name(self._contents.get(slot, "")))

    def option(self, slot: str, value: Any) -> str:
        if slot == "adjust#":
            return self.label("adjust", value)
        key = _READ_AS.get(slot) or slot.rstrip("#").rpartition(".")[2]
        return value_label(self.rules, key, value, self.lang)
