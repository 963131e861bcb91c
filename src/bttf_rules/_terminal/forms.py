"""The questions that turn a card in the owner's hand into an entry of a rules file."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from attrs import Factory, define

from .._engine.tasks import Effect
from .._text.phrases import N_, Name, Phrase, say, slug
from .effects import Entry, can_spell, read_effects, spelled, words_of
from .names import one_of, several_of
from .voice import Mistake, Voice

T = TypeVar("T")


class Cancelled(Exception):
    """The owner has thought better of it."""


@define
class Form:
    """Keeps each answer by its key in a rules file, so a second try needs only the wrong ones."""

    voice: Voice
    _answers: dict[str, str]
    _effects: tuple[type[Effect], ...]
    enter: Callable[[str, str], str]
    """Enters another card that this one names, given its pile and name, and returns its id."""
    _asked: set[str] = Factory(set)
    _settled: set[str] = Factory(set)

    def ask_again(self, places: list[str]) -> None:
        """Keep every answer but those behind these mistakes, such as "reward[1].love"."""
        keys = {re.split(r"[.\[]", place)[0] for place in places}
        keys = {"do" if key in ("ban", "adjust") else key for key in keys}
        self._settled = self._asked - keys if keys & self._asked else {"name"}

    def start_over(self) -> None:
        self._settled = set()

    def ask(self, key: str, question: Phrase, read: Callable[[str], T]) -> T:
        self._asked.add(key)
        while True:
            typed = old = self._answers.get(key, "")
            if key not in self._settled:
                prompt = say("{question} [{old}]", question=question, old=Name(old))
                typed = self.voice.ask(prompt if old else question) or old
            if slug(typed) == "cancel":
                raise Cancelled
            typed = "" if slug(typed) == "none" else typed
            try:
                value = read(typed)
            except Mistake as mistake:
                self.voice.complain(mistake)
                self._settled.discard(key)
            else:
                self._answers[key] = typed
                return value

    def name(self) -> str:
        return self.ask("name", say("Name"), _name)

    def one(self, key: str, question: Phrase, ids: Iterable[object]) -> str:
        return self.ask(key, question, lambda typed: one_of(self.voice, typed, map(str, ids)))

    def some(self, key: str, question: Phrase, ids: Iterable[str]) -> list[str]:
        return self.ask(key, question, lambda typed: several_of(self.voice, typed, map(str, ids)))

    def effects(self, key: str, question: Phrase, example: str) -> list[Entry]:
        return self._ask_effects(key, question, example, lasting=False)[0]

    def ability(self, example: str) -> Entry:
        """Those of `do`, `ban` and `adjust` that the card has."""
        do, others = self._ask_effects("do", say("What it does"), example, lasting=True)
        return ({"do": do} if do else {}) | others

    def _ask_effects(
        self, key: str, question: Phrase, example: str, *, lasting: bool
    ) -> tuple[list[Entry], Entry]:
        if key not in self._settled:
            template = N_("For example: {example}. For anything else: manual TEXT")
            self.voice.tell(say(template, example=Name(example)), "dim")
        read = partial(read_effects, self.voice, effects=self._effects, lasting=lasting)
        return self.ask(key, question, read)

    def number(self, key: str, question: Phrase) -> int:
        return self.ask(key, question, _number)

    def flag(self, key: str, question: Phrase) -> bool:
        return self.ask(key, say("{question} (yes or no)", question=question), self.voice.agrees)


def _name(typed: str) -> str:
    if not slug(typed):
        raise Mistake(say("Type the name on the card."))
    return typed


def _number(typed: str) -> int:
    if not typed.isdecimal() or len(typed) > 9:
        raise Mistake(say("Type a whole number."))
    return int(typed)


def answers_for(entry: Entry, words: Iterable[str], *others: str) -> dict[str, str] | None:
    """The answers that give an entry's ability and `words`. The caller sees to its `others`.

    `None` if it has any further key, or an effect that no line can hold. Its owner must have added
    that by hand.
    """
    answers = {key: words_of(entry[key]) for key in words if key in entry}
    if entry.keys() - {*answers, *others, "do", "ban", "adjust", "replaces"}:
        return None
    if not all(can_spell(entry.get(key, [])) for key in ("do", "reward")):
        return None
    return answers | {"do": spelled(entry)}
