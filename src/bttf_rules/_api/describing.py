"""Putting actions, events, refusals, outcomes, cards and pieces into words."""

from enum import StrEnum

from .._engine.actions import Choose
from .._engine.calls import machine_of
from .._engine.pending import Choice
from .._engine.refusal import namer
from .._engine.ruleset import Ruleset
from .._engine.state import Outcome, Pile, State
from .._engine.terms import Term
from .._games import game_of
from .._text.errors import ArgumentError, Error, IllegalAction, Problem
from .._text.phrases import N_, Described, Name, Worded, bind, quoted, render, say, sentence
from .._text.search import checked_language


def describe(x: object, state: State | None = None, lang: str = "en") -> str:
    """A sentence for an action, event, refusal, outcome, pending question, card or effect.

    It also takes the parts of a state, a member of a game's enums, and a tuple of such things.
    With `state`, players and an owner's own cards are called by their names, and a card, house
    rule, location or pile may be given by its id.

    For a `Problem` it gives the message, without the file and the place, and for any other error
    what `str` gives. An error that only a program can cause stays in English. It also
    translates the lab's sentences for players, such as a headline's `sentence`.

    :raises ArgumentError: for an argument that it cannot use.
    """
    lang = checked_language(lang)
    if state is not None:
        machine_of(state)
    if isinstance(x, IllegalAction):
        return sentence(x._reason, lang)
    if isinstance(x, Problem):
        return render(x.message, lang)
    if isinstance(x, Error):
        return x._text(lang)
    return render(x, lang) if isinstance(x, Worded) else sentence(phrase_for(x, state), lang)


def phrase_for(x: object, state: State | None) -> object:
    """What `describe` would say, before it is put into a language."""
    rules = state.rules if state else game_of(x[0] if type(x) is tuple and x else x).standard
    return bind(_words(x, rules, state), namer(rules, state))


def _words(x: object, rules: Ruleset, state: State | None) -> object:
    match x:
        case Outcome() if x.clause in rules.words:
            return say(rules.words[x.clause])
        case Outcome():
            return say(N_("the players win") if x.won else N_("the players lose"))
        case Choose() if state and isinstance(state.pending, Choice):
            return say(x.sentence, option=state.pending._label(x.option))
        case Described():
            return x.phrase()
        case Term():
            return Name(x._wording)
        case StrEnum() if x in rules.words:
            return Name(rules.words[x])
        case Pile():
            return say("{pile}: {n} left", pile=x.id, n=x.size)
        case str() if state and x in rules._components:
            return rules._components[x].phrase()
        case tuple() if type(x) is tuple:
            return tuple(_words(part, rules, state) for part in x)
        case str() | tuple() if state or isinstance(x, tuple):
            # The ruleset has words for its other ids, and for the spaces of its board.
            if (named := rules._name("pile", x)) is not x:
                return named
    raise ArgumentError(
        f"cannot describe {quoted(x)}: it is no action, event, card or part of a game"
    )
