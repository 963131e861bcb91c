"""The menus' labels, and the ids that they offer. Both go by slots, such as "decide.cost.add"."""

from collections.abc import Iterable
from typing import Any

from ..._engine.periods import Period
from ..._engine.ruleset import Ruleset
from ..._game import AnyGame
from ..._text.phrases import N_, Name, bind, render, say

GAP = Name("…")
_LABELS = {
    "name": N_("Name"),
    "text": N_("In your own words"),
    "do": N_("What happens"),
    "if": N_("Only if"),
    "each": N_("For each of these players"),
    "with": N_("With another player"),
    "with.player": N_("Who may be chosen"),
    "with.also": N_("And who is also"),
    "cost": N_("What it costs"),
    "ban": N_("Forbidden actions"),
    "must": N_("Actions that must come first"),
    "action": N_("Limited actions"),
    "limit": N_("How often at most"),
    "limit.times": N_("Times"),
    "per": N_("Counted over"),
    "set": N_("Other numbers and options"),
    "adjust": N_("Numbers that go up or down"),
    "adjust=": N_("By how much (minus for less)"),
    "decide": N_("Other answers to what the rulebook decides"),
    "counter": N_("Counters"),
    "counter.start": N_("Starts at"),
    "counter.at-most": N_("At most"),
    "score": N_("A score"),
    "score=": N_("Points for each"),
    "then": N_("Then"),
    "otherwise": N_("Otherwise"),
    "at": N_("To where"),
    "only": N_("Only this way"),
    "do.either": N_("Choose one of several effects"),
    "do.either.either": N_("The choices"),
    "do.manual": N_("Something done by hand"),
    "do.manual.manual": N_("What to do"),
    "do.if": N_("Something only if…"),
    "do.try": N_("Something, if it is possible"),
    "do.may": N_("Something optional"),
    "do.all": N_("Several effects as one"),
    "do.for-each": N_("Repeat something"),
    "do.for-each.for-each": N_("As many times as"),
    "do.each": N_("Something for each player"),
    "do.each.each": N_("Who"),
    "do.count": N_("Change a counter"),
    "do.count.count": N_("The counter's name"),
    "do.count.by": N_("By how much (minus for less)"),
    "do.count.to": N_("Or set it to"),
    "do.change": N_("Make it more or less"),
    "do.change.change": N_("By how much (minus for less)"),
    "do.cap": N_("Limit its amount"),
    "do.cap.cap": N_("At most"),
    "do.trade": N_("Trade with the other player"),
    "do.place": N_("Put someone somewhere"),
    "do.place.place": N_("Who"),
    "if.cause": N_("What set the rule off"),
    "if.face": N_("The face that set the rule off"),
    "if.counter": N_("A counter"),
    "if.more": N_("One number is more than another"),
    "if.more=": N_("Is more than"),
    "if.won": N_("How the game ended"),
    "if.any": N_("At least one of several conditions"),
    "if.all": N_("All of several conditions"),
    "if.not": N_("The opposite of a condition"),
    "decide.cost.needs": N_("The whole cost"),
    "decide.cost.remove": N_("Taken off the cost"),
    "decide.cost.more": N_("Symbols more (minus for fewer)"),
    "decide.cost.add": N_("Added to the cost"),
    "decide.draw.cards": N_("How many to turn up"),
    "decide.draw.discard": N_("Discard the rest"),
}
_SENTENCE_SLOTS = {
    "on": "moment",
    "each": "each",
    "do.each.each": "each",
    "with.also": "also",
    "if.cause": "source",
    "if.counter#": "number",
    "if.more#": "number",
    "if.more": "number",
    "do.for-each.for-each": "number",
    "score#": "number",
    "decide.draw#": "pile",
    "cost": "icons",
    **dict.fromkeys(("decide.cost.needs", "decide.cost.remove", "decide.cost.add"), "icons"),
}
"""An id may read otherwise in each slot of a sentence."""


class Wording:
    def __init__(self, game: AnyGame, rules: Ruleset, lang: str) -> None:
        self.rules, self.lang = rules, lang
        own, schema = game.menu_words(), game.schema
        self._labels = _LABELS | own.LABELS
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
            **own.options(rules),
        }

    def said(self, words: object) -> str:
        """A phrase, with a capital."""
        text = render(bind(words, self.rules._name), self.lang)
        return text[:1].upper() + text[1:]

    def label(self, *slots: str) -> str:
        """That of the first slot that has one."""
        found = next((self._labels[slot] for slot in slots if slot in self._labels), "")
        return self.said(Name(found))

    def option(self, slot: str, value: Any) -> str:
        if label := self.label(f"{slot} {value}", f"{slot.rpartition('.')[2]} {value}"):
            return label
        if isinstance(value, bool):
            return self.said(say("yes") if value else say("no"))
        if wording := getattr(value, "_wording", ""):
            return self.said(say(wording, things=GAP))
        if slot == "before":
            slot, value = "on", f"before-{value}"
        return self.said(self.rules._name(_SENTENCE_SLOTS.get(slot, ""), value))
