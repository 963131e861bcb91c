"""Putting actions, events, refusals, outcomes and cards into words."""

from ._api import machine_of
from ._core.actions import Choose
from ._core.errors import ArgumentError, IllegalAction
from ._core.game import game_named, game_of
from ._core.pending import Choice
from ._core.refusal import namer
from ._core.state import Outcome, State
from ._core.text import N_, Described, Phrase, bind, quoted, say, sentence
from ._lookup import checked_language

_ENDINGS = {
    "bit.end.win": N_("the players win: George and Lorraine are in love, and the car is ready"),
    "bit.end.lose": N_("the players lose: lightning struck before both goals were met"),
    "bit.photo.gone": N_("the players lose: the McFly Photo has faded away"),
    "dtt.end.win": N_("the players win: every Item is back where it belongs"),
    "dtt.end.loss": N_("the players lose: the OUTATIME marker has reached Game Over"),
}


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
    rules = state.rules if state else game_named(game_of(x)).standard
    return sentence(bind(phrase, namer(rules, state)), lang)


def _phrase(x: object, state: State | None) -> Phrase:
    if isinstance(x, Outcome) and x.clause in _ENDINGS:
        return say(_ENDINGS[x.clause])
    if isinstance(x, Choose) and state and isinstance(state.pending, Choice):
        return say(x.sentence, option=state.pending._label(x.option))
    if isinstance(x, Described):
        return x.phrase()
    raise ArgumentError(
        f"cannot describe {quoted(x)}: it is no action, event, refusal, outcome or card"
    )
