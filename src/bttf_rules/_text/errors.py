"""Every error that the library raises."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from attrs import frozen

from .phrases import Sentence, Worded, fault, quoted, render, say, sentence, suggest

K = TypeVar("K")
T = TypeVar("T")


class Error(Exception):
    """The root of every error in this library."""

    def _text(self, lang: str) -> str:
        """What `str` gives, in `lang` if the message is `Worded`."""
        return render(self.args[0], lang) if len(self.args) == 1 else str(self)


class ArgumentError(Error, ValueError):
    """A function was given something that it cannot work with."""


class SetupError(Error, ValueError):
    """The game or position asked for cannot exist."""


class NotationError(Error, ValueError):
    """A text or an argument does not spell an action."""


class UnknownClause(Error, LookupError):
    """No clause has this id."""


class RunawayError(Error):
    """Cards or house rules kept setting each other off, and the action never finished."""


class HouseRuleError(Error):
    """A Python rule's function raised, was not pure, or gave an answer that cannot be used."""

    rule: str
    """The rule's id."""

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(rule, reason)
        self.rule = rule

    def __str__(self) -> str:
        return f"the rule {self.rule!r} failed: {self.args[1]}"


class MissingExtra(Error, ImportError):
    """An optional dependency is not installed."""


class IllegalAction(Error):
    """The rules refuse an action."""

    clause: str
    """The id of the clause that refuses it."""
    cause: str | None
    """The card or house rule behind the refusal, if there is one."""

    def __init__(self, clause: str, reason: object, cause: str | None = None) -> None:
        super().__init__(clause, reason, cause)
        self.clause = clause
        self.cause = cause
        self._reason = reason

    def __str__(self) -> str:
        return f"{sentence(self._reason)} [{self.clause}]"

    def __repr__(self) -> str:
        return f"IllegalAction({str(self)!r})"


@frozen
class Problem:
    """One mistake in a file."""

    file: str
    place: str
    """The dotted path of the value, or a line and column; empty for the whole file."""
    message: str

    def __str__(self) -> str:
        return self._text("en")

    def _text(self, lang: str) -> str:
        parts = (self.file, self.place, self.message)
        return ": ".join(render(part, lang) for part in parts if part)


class FileError(Error, ValueError):
    """Something could not be loaded."""

    problems: tuple[Problem, ...]
    """Every mistake that was found."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return self._text("en")

    def _text(self, lang: str) -> str:
        return "\n".join(problem._text(lang) for problem in self.problems)


class RulesError(FileError):
    """A rules file has mistakes."""


class SaveError(FileError):
    """A save cannot be read or written."""


class ReplayError(Error):
    """A record no longer plays as it did."""

    step: int
    """The first action that does not hold, from 1."""

    def __init__(self, step: int, reason: str) -> None:
        super().__init__(step, reason)
        self.step = step

    def __str__(self) -> str:
        return self._text("en")

    def _text(self, lang: str) -> str:
        return render(say("step {step}: {reason}", step=self.step, reason=self.args[1]), lang)


def message_of(error: Error) -> Worded:
    """What `str` gives for an error, to be passed on in another without losing its phrase."""
    if isinstance(error, IllegalAction):
        return fault("{reason} [{clause}]", reason=Sentence(error._reason), clause=error.clause)
    text = error.args[0]
    return text if isinstance(text, Worded) else fault("{text}", text=str(error))


def no_such(noun: str, value: object, known: Iterable[object]) -> ArgumentError:
    return ArgumentError(f"there is no {noun} {quoted(value)}{suggest(value, known)}")


def look_up(noun: str, key: K, table: Mapping[K, T]) -> T:
    """`table[key]`, for a key that a user gave."""
    try:
        return table[key]
    except (KeyError, TypeError):
        raise no_such(noun, key, table) from None
