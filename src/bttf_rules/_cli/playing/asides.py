"""The commands that tell a player something, and change nothing."""

from fractions import Fraction
from typing import Any

from ... import back_in_time as bit
from ... import dice_through_time as dtt
from ..._engine.actions import Action
from ..._engine.calls import apply, parse_action, why_not, with_seed
from ..._engine.pending import AwaitedCard, AwaitedDie
from ..._text.phrases import N_, Name, say
from ..._text.search import clause
from ...lab import default_bot
from ..terminal import show
from ..words import percent
from .clause_text import find, show_clauses
from .names import named, resembling
from .voice import Mistake, Voice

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


def why(voice: Voice, action: Action[Any] | str) -> None:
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


def odds(voice: Voice, action: Action[Any] | str) -> None:
    state = with_seed(voice.state, None)
    if isinstance(state, bit.State):
        _attempt_odds(voice, apply(state, action) if action else state)
    else:
        _face_odds(voice, state.rules)


def _face_odds(voice: Voice, rules: dtt.Ruleset) -> None:
    faces, dice = rules.die.faces, rules.settings.dice
    template = N_("{face}: {one} on a die, {any} for at least one in {n} dice")
    for face in dict.fromkeys(faces):
        chance = Fraction(faces.count(face), len(faces))
        one, some = Name(percent(chance)), Name(percent(1 - (1 - chance) ** dice))
        voice.tell(say(template, face=face, one=one, any=some, n=dice), indent=2)


def _attempt_odds(voice: Voice, state: bit.State) -> None:
    if state.attempt is None:
        raise Mistake(say("Start an attempt first, or type odds and the number of one."))
    found = bit.odds(state)
    template = N_("With the best rerolls: {chance} to succeed, and {n} Biff symbols on average.")
    chance, biffs = Name(percent(found.success)), Name(f"{float(found.biffs):.2f}")
    voice.tell(say(template, chance=chance, n=biffs))
    if found.reroll:
        voice.tell(say("Best to roll again: {dice}", dice=found.reroll))
