"""The commands that tell a player something, and change nothing."""

from ..._engine.actions import Action
from ..._engine.calls import parse_action, why_not
from ..._engine.pending import AwaitedCard, AwaitedDie
from ..._engine.state import State
from ..._terminal.names import named, resembling
from ..._terminal.printing import show
from ..._terminal.voice import Mistake, Voice
from ..._text.phrases import N_, Name, say
from ..._text.search import clause
from ...lab import default_bot
from .clause_text import find, show_clauses

_HELP = {
    "3": N_("take option 3; or type an action, such as end-turn"),
    "look": N_("show the whole table and the options again"),
    "more": N_("show more of a long list"),
    "card NAME": N_("read a card, tile, Item or character"),
    "why ACTION": N_("say whether an action is allowed, and by which rule"),
    "rule WORDS": N_("look up a rule by plain words or by id"),
    "odds [N]": N_("the odds of this roll, or of the one that option N starts"),
    "hint": N_("what the default bot would do"),
    "undo": N_("take back your last move"),
    "set ...": N_("correct the position, as in set love 7; set alone lists all"),
    "new": N_("with --table, enter the card just drawn; also new item, new tile"),
    "fix NAME": N_("correct a card that you entered"),
    "quit": N_("leave; the game is saved after every move"),
}
_MOST_CARDS, _MOST_CLAUSES = 6, 3


def show_help(voice: Voice) -> None:
    for command, template in _HELP.items():
        show((f"{command:<12}", "bold"), voice.text(say(template)), indent=2)


def why(voice: Voice, action: Action[State] | str) -> None:
    if not action:
        raise Mistake(say("Name an action, as in: why end-turn"))
    action = parse_action(voice.state, action) if isinstance(action, str) else action
    if refusal := why_not(voice.state, action):
        voice.complain(refusal)
        show_clauses(voice, [clause(refusal.clause, voice.lang)], 1)
    else:
        voice.tell(say("{id} is allowed: {action}.", id=Name(str(action)), action=action))


def rule(voice: Voice, words: str) -> None:
    if not words:
        raise Mistake(say("Give some words, as in: rule end of turn"))
    if not (found := find(words, voice.state.rules.game, voice.lang)):
        raise Mistake(say("No clause matches “{words}”. Try fewer words.", words=Name(words)))
    show_clauses(voice, found, _MOST_CLAUSES)


def card(voice: Voice, name: str) -> None:
    cards = voice.state.rules._components
    if not name:
        raise Mistake(say("Name a card, tile, Item or character."))
    if not (found := named(voice, name, cards) or resembling(voice, name, cards)):
        raise Mistake(say("Nothing in the box is called “{name}”.", name=Name(name)))
    for id in found[:_MOST_CARDS]:
        show(voice.describe(cards[id]), "  ", (id, "dim"))
        if cards[id].has_stand_ins:
            voice.tell(say("A stand-in, wholly or in part: not the published card."), "dim", 2)
    if rest := found[_MOST_CARDS:]:
        voice.tell(say("Others like it: {n}", n=len(rest)), "dim")


def hint(voice: Voice) -> None:
    if isinstance(voice.state.pending, AwaitedDie | AwaitedCard):
        raise Mistake(say("There is nothing to decide: say what came up on the table."))
    action = default_bot(voice.state)
    voice.tell(say("Hint: {text}", text=Name(voice.describe(action))))
    show((str(action), "dim"), indent=2)
