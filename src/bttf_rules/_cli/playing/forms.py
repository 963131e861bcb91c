"""The questions that turn a card in the owner's hand into an entry of a rules file."""

import re
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from ... import back_in_time as bit
from ... import dice_through_time as dtt
from ..._text.phrases import N_, Name, Phrase, say, slug
from ...back_in_time._vocabulary import MOVEMENT, OPPORTUNITY, TILES, TOWN_SQUARE
from ...dice_through_time._vocabulary import EVENTS
from .effects import read_effects, spelled
from .names import one_of, several_of
from .voice import Mistake, Voice

T = TypeVar("T")
Entry = dict[str, Any]

TABLES = ("event", "special", "item", "movement", "opportunity", "trouble", "tile")
_WORDS = (
    *("name", "year", "location", "icons", "requires", "cost", "rounds"),
    *("move", "dice", "modifier", "symbol"),
)
_ASKED = (*_WORDS, "biff", "do", "ban", "adjust", "reward")
_IMPLIED = ("level", "deck", "starter", "replaces")


class Cancelled(Exception):
    """The owner has thought better of it."""


class Form:
    """Keeps each answer by its key in a rules file, so a second try needs only the wrong ones."""

    def __init__(self, voice: Voice, answers: dict[str, str]) -> None:
        self.voice, self._answers = voice, answers
        self._asked: set[str] = set()
        self._settled: set[str] = set()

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

    def effects(self, key: str, question: Phrase, example: str, *, lasting: bool = False) -> Entry:
        if key not in self._settled:
            template = N_("For example: {example}. For anything else: manual TEXT")
            self.voice.tell(say(template, example=Name(example)), "dim")
        return self.ask(key, question, lambda line: read_effects(self.voice, line, lasting=lasting))

    def number(self, key: str, question: Phrase) -> int:
        return self.ask(key, question, _number)

    def flag(self, key: str, question: Phrase) -> bool:
        return self.ask(key, say("{question} (yes or no)", question=question), self._flag)

    def _flag(self, typed: str) -> bool:
        if (answer := self.voice.yes_or_no(typed)) is None:
            raise Mistake(say("Answer yes or no."))
        return answer


def _name(typed: str) -> str:
    if not slug(typed):
        raise Mistake(say("Type the name on the card."))
    return typed


def _number(typed: str) -> int:
    if not typed.isdecimal() or len(typed) > 9:
        raise Mistake(say("Type a whole number."))
    return int(typed)


def drawn_card(form: Form, pile: str) -> tuple[str, Entry]:
    """The table and the entry for a card of this pile."""
    rules = form.voice.state.rules
    if isinstance(rules, dtt.Ruleset):
        return _timeline_card(form, rules, pile)
    if pile == MOVEMENT:
        example = "move george clockwise 2, place lorraine at clock tower, biff 1"
        return "movement", form.effects("do", say("What it does"), example)
    if pile == TILES:
        return "tile", tile(form)
    entry: Entry = {"name": form.name()}
    entry["location"] = form.one("location", say("Location"), (*rules.ring, TOWN_SQUARE))
    if pile == OPPORTUNITY:
        question = say("Who must be there (george, lorraine, biff, or none)")
        entry["requires"] = form.some("requires", question, ("george", "lorraine", "biff"))
    else:
        example = "ban fight-biff, adjust move-bonus -1, love -1"
        entry["level"] = int(pile.rpartition("-")[2])
        entry |= form.effects("do", say("What it does"), example, lasting=True)
    entry["cost"] = form.some("cost", say("Symbols to roll (such as love love speed)"), bit.Kind)
    entry["reward"] = form.effects("reward", say("Reward"), "tiles 1, love 2, item backpack")["do"]
    return "opportunity" if pile == OPPORTUNITY else "trouble", entry


def tile(form: Form) -> Entry:
    move = form.number("move", say("Spaces it moves"))
    dice = form.some("dice", say("Its dice (love speed, any, or none)"), [*bit.Kind, "any"])
    return {"move": move, "dice": dice} | ({} if dice else _modifier(form))


def starter_tile(form: Form) -> tuple[str, Entry]:
    """The id of the stand-in that a real Starter Power Tile takes over, and its entry."""
    state = form.voice.state
    tiles = [state.rules.tiles[held.id] for player in state.players for held in player.tiles]
    spare = {tile.id: tile.starter for tile in tiles if tile.starter and tile.has_stand_ins}
    if not spare:
        raise Mistake(say("Nobody holds a Starter Power Tile that is a stand-in."))
    form.voice.tell(say("Stand-ins: {ids}", ids=Name(", ".join(spare))), "dim")
    id = form.one("replaces", say("Which one it replaces"), spare)
    return id, {"starter": spare[id]} | tile(form)


def town_item(form: Form) -> Entry:
    entry: Entry = {"name": form.name()}
    if modifier := _modifier(form):
        return entry | modifier
    entry |= form.effects("do", say("What it does"), "pull george up-to 2", lasting=True)
    return entry | ({"offer": "own-turn"} if entry["do"] else {})


def _modifier(form: Form) -> Entry:
    kinds = [str(kind) for kind in bit.Modifier]
    question = say("Modifier ({kinds}, or none)", kinds=Name(", ".join(kinds)))
    modifier = form.ask(
        "modifier", question, lambda typed: typed and one_of(form.voice, typed, kinds)
    )
    if modifier in (bit.Modifier.TO_WILD, bit.Modifier.ALL_TO_WILD):
        return {"modifier": modifier, "symbol": form.one("symbol", say("Which symbol"), bit.Kind)}
    return {"modifier": modifier} if modifier else {}


def _timeline_card(form: Form, rules: dtt.Ruleset, pile: str) -> tuple[str, Entry]:
    entry: Entry = {"name": form.name()}
    if pile == EVENTS and form.flag("special", say("Is it a Special Event?")):
        example = "outatime 1, events 2, ban drive"
        entry |= form.effects("do", say("What it does"), example, lasting=True)
        if "ban" in entry or "adjust" in entry:
            entry["rounds"] = form.number("rounds", say("Rounds it lasts"))
        return "special", entry
    entry["year"] = year = int(form.one("year", say("Year it belongs in"), rules.years))
    entry["location"] = form.one("location", say("Location"), rules.years[year].locations)
    if pile != EVENTS:
        return "item", entry | {"deck": int(pile.rpartition("-")[2])}
    entry["icons"] = form.some("icons", say("Icons (such as flux fist)"), dtt.Face)
    return "event", entry | {"biff": form.flag("biff", say("Does it show Biff?"))}


def can_hold(entry: Entry) -> bool:
    """Whether the questions cover all of an entry. Its owner may have added to it by hand."""
    is_plain = entry.get("offer") in (None, "own-turn" if "level" not in entry else None)
    return is_plain and entry.keys() <= {*_ASKED, *_IMPLIED, "offer"}


def answers_for(table: str, entry: Entry) -> dict[str, str]:
    """The answers that would give this entry."""
    answers = {
        key: " ".join(map(str, value)) if isinstance(value, list) else str(value)
        for key, value in entry.items()
        if key in _WORDS
    }
    flags = {"special": table == "special", "biff": entry.get("biff")}
    answers |= {key: "yes" if value else "no" for key, value in flags.items()}
    return answers | {"do": spelled(entry), "reward": spelled({"do": entry.get("reward", [])})}
