"""Dice Through Time on the command line."""

from fractions import Fraction
from itertools import takewhile

from ..._engine.actions import Action
from ..._engine.pending import AwaitedDie
from ..._terminal.effects import Entry
from ..._terminal.forms import Form, answers_for
from ..._terminal.game_part import NUMBERS, AwaitedRoll, Settable, Terminal, read_number
from ..._terminal.text import percent
from ..._terminal.voice import Voice
from ..._text.phrases import N_, Name, count, say
from .._state import State
from .._vocabulary import EINSTEIN, EVENTS, Face
from . import position

_COMMAS_OR_SPACES = r"[,\s]+"


def _show_odds(voice: Voice, state: State, action: Action[State] | str) -> None:
    faces, dice = state.rules.die.faces, state.settings.dice
    template = N_("{face}: {one} on a die, {any} for at least one in {n} dice")
    for face in dict.fromkeys(faces):
        chance = Fraction(faces.count(face), len(faces))
        one, some = Name(percent(chance)), Name(percent(1 - (1 - chance) ** dice))
        voice.tell(say(template, face=face, one=one, any=some, n=dice), indent=2)


def _roll(state: State, awaited: AwaitedDie) -> AwaitedRoll:
    n = len(list(takewhile(lambda task: task == state._tasks[0], state._tasks)))
    dice = count(n, "{n} die", "{n} dice")
    forms = say("a(rrow), d(oc), fi(st), fl(ux), l(ightning), w(rench)")
    question = say("{seat} rolls {dice}: {forms}.", seat=awaited.index, dice=dice, forms=forms)
    return AwaitedRoll(question, n, awaited.faces)


def _space(voice: Voice, typed: str) -> list[int | str]:
    return [read_number(part) for part in typed.split(":")]


def _ripple(voice: Voice, typed: str) -> list[object]:
    """From OWNER:FACE:YEAR:COLUMN."""
    parts = _space(voice, typed)
    return [*parts[:2], parts[2:]]


def _ask_card(form: Form, state: State, pile: str, is_new: bool) -> tuple[str, str, Entry]:
    entry: Entry = {"name": form.name()}
    if pile == EVENTS and form.flag("special", say("Is it a Special Event?")):
        entry |= form.ability("outatime 1, events 2, ban drive")
        if "ban" in entry or "adjust" in entry:
            entry["rounds"] = form.number("rounds", say("Rounds it lasts"))
        return "special", "", entry
    entry["year"] = year = int(form.one("year", say("Year it belongs in"), state.rules.years))
    entry["location"] = form.one("location", say("Location"), state.rules.years[year].locations)
    if pile != EVENTS:
        return "item", "", entry | {"deck": int(pile.rpartition("-")[2])}
    entry["icons"] = form.some("icons", say("Icons (such as flux fist)"), Face)
    return "event", "", entry | {"biff": form.flag("biff", say("Does it show Biff?"))}


def _answers(table: str, entry: Entry) -> dict[str, str] | None:
    found = answers_for(entry, ("name", "year", "location", "icons", "rounds"), "biff", "deck")
    flags = {"special": table == "special", "biff": entry.get("biff")}
    return found and found | {key: "yes" if value else "no" for key, value in flags.items()}


TERMINAL = Terminal[State](
    examples={
        "play": ("dice-through-time --players 3 --table",),
        "rule": ("paradox --game dtt",),
        "simulate": ("dtt house.toml --difficulty hard,insane --bot search",),
        "tune": ("dtt --number game-over --target 50% --players 3",),
    },
    show_position=position.show_position,
    show_moment=position.show_moment,
    show_odds=_show_odds,
    set_example="set outatime 3",
    settable={
        **dict.fromkeys(("dice", "einstein"), Settable(separator=_COMMAS_OR_SPACES)),
        **dict.fromkeys(("biffs", "paradoxes"), Settable(_space, _COMMAS_OR_SPACES)),
        "ripples": Settable(_ripple, _COMMAS_OR_SPACES),
        "spaces": Settable(_space, None),
        **dict.fromkeys(("counters", "biffs-away"), NUMBERS),
    },
    roll=_roll,
    token_piles={EINSTEIN: say("Which face is on the Einstein token?")},
    card_tables=("event", "special", "item"),
    ask_card=_ask_card,
    answers=_answers,
)
