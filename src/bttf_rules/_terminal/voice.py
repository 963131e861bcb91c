"""Talking with the players, in their language."""

import os
import sys
from collections.abc import Callable

from attrs import define

from .._engine.refusal import namer
from .._engine.state import State
from .._text.catalogue import LANGUAGES
from .._text.errors import Error, FileError, IllegalAction
from .._text.phrases import Name, Phrase, bind, render, say, slug
from .._text.search import checked_language
from .printing import show
from .text import escaped


class Mistake(Exception):
    """What was typed cannot be used. The game goes on."""

    def __init__(self, phrase: Phrase) -> None:
        self.phrase = phrase


def language(asked: str | None) -> str:
    """The language asked for, or else the locale's if there is a catalogue for it."""
    if asked is not None:
        return checked_language(asked)
    settings = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    codes = (slug(one).partition("-")[0] for one in next(filter(None, settings), "").split(":"))
    return next((code for code in codes if code in LANGUAGES), "en")


@define
class Speaker:
    """All that can be said and asked before there is a game."""

    lang: str

    def text(self, phrase: object) -> str:
        return render(bind(phrase, lambda _, value: value), self.lang)

    def tell(self, phrase: object, style: str = "", indent: int = 0) -> None:
        show((self.text(phrase), style), indent=indent)

    def ask(self, prompt: object) -> str:
        """One line of input. Raises `EOFError` when there is no more."""
        line = input(f"{escaped(self.text(prompt))}> ")
        if not sys.stdin.isatty():
            show(line)
        return line.strip()

    def yes_or_no(self, typed: str) -> bool | None:
        for answer, word in ((True, say("yes")), (False, say("no"))):
            spellings = (slug(self.text(word)), word.template)
            if slug(typed) and any(one.startswith(slug(typed)) for one in spellings):
                return answer
        return None

    def agrees(self, typed: str) -> bool:
        if (answer := self.yes_or_no(typed)) is None:
            raise Mistake(say("Answer yes or no."))
        return answer

    def confirm(self, question: Phrase) -> bool:
        self.tell(question)
        while (answer := self.yes_or_no(self.ask(say("yes or no")))) is None:
            pass
        return answer


@define
class Voice(Speaker):
    """Says ids and seats by the names that they have in `state`."""

    state: State
    _describe: Callable[[object, State, str], str]
    """`bttf.describe`, which knows every game and so cannot be imported from here."""

    def text(self, phrase: object) -> str:
        return render(bind(phrase, namer(self.state.rules, self.state)), self.lang)

    def describe(self, x: object) -> str:
        return self._describe(x, self.state, self.lang)

    def complain(self, error: Mistake | Error) -> None:
        if isinstance(error, Mistake):
            self.tell(error.phrase, "yellow")
        elif isinstance(error, IllegalAction):
            reason, clause = Name(self.describe(error)), Name(error.clause)
            self.tell(say("{reason} (rule {id})", reason=reason, id=clause), "yellow")
        else:
            for problem in error.problems if isinstance(error, FileError) else [error]:
                show((problem._text(self.lang), "yellow"))
