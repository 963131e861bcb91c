"""Putting actions, events, refusals, outcomes and cards into words."""

from .._engine.actions import Choose
from .._engine.calls import machine_of
from .._engine.pending import Choice
from .._engine.refusal import namer
from .._engine.state import Outcome, State
from .._games import game_of
from .._text.errors import ArgumentError, IllegalAction
from .._text.phrases import Described, Phrase, bind, quoted, say, sentence
from .._text.search import checked_language


def describe(x: object, state: State | None = None, lang: str = "en") -> str:
    """A sentence for an action, event, refusal, outcome, pending question, card or house rule.

    With `state`, players and an owner's own cards are called by their names, and a card or
    house rule may be given by its id.
    """
    lang = checked_language(lang)
    if state is not None:
        machine_of(state)
    if isinstance(x, IllegalAction):
        return sentence(x._reason, lang)
    if isinstance(x, str) and state is not None:
        x = state.rules._components.get(x, x)
    phrase = _phrase(x, state)
    rules = state.rules if state else game_of(x).standard
    return sentence(bind(phrase, namer(rules, state)), lang)


def _phrase(x: object, state: State | None) -> Phrase:
    if isinstance(x, Outcome) and x.clause in game_of(x).standard.words:
        return say(game_of(x).standard.words[x.clause])
    if isinstance(x, Choose) and state and isinstance(state.pending, Choice):
        return say(x.sentence, option=state.pending._label(x.option))
    if isinstance(x, Described):
        return x.phrase()
    raise ArgumentError(
        f"cannot describe {quoted(x)}: it is no action, event, refusal, outcome or card"
    )
