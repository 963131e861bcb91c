"""`new`: taking one of the owner's real cards into the game, and into their file."""

from itertools import count
from pathlib import Path
from typing import Any

from ... import back_in_time as bit
from ..._core.components import Source
from ..._core.errors import Error, RulesError, SetupError
from ..._core.text import N_, Name, say, slug
from ..._rules_files import load_rules
from ..terminal import show
from . import forms, own_file
from .chance import drawable
from .forms import Entry, Form
from .session import Session
from .voice import Voice

OWN_CARDS = "my-cards.toml"
ITEM, STARTER = "item", "tile"
UNDRAWN = (ITEM, STARTER)
"""In place of a pile, for the things of Back in Time that are never drawn."""


def enter(session: Session, voice: Voice, pile: str, name: str) -> str:
    """Ask for a card of `pile`, and return its id."""
    form, game = Form(voice, name), session.state.rules.game
    voice.tell(say("Enter keeps an answer in [brackets]; cancel goes back to the game."), "dim")
    while True:
        table, id, entry = _filled_in(session, form, pile)
        try:
            rules = load_rules({game: {table: {id: entry}}}, base=session.state.rules)
            reading = Voice(voice.lang, session.arranged(rules=rules)).describe(id)
        except RulesError as error:
            for problem in error.problems:
                show((problem.place.rpartition(f"{id}.")[2], "bold"), ": ", problem.message)
        except SetupError as error:
            voice.complain(error)
        else:
            show(reading, indent=2)
            if voice.confirm(say("Is that right?")):
                break
        voice.tell(say("Once more; change what was wrong."))
    _keep(voice, Path(session.cards or OWN_CARDS), own_file.as_toml(game, table, id, entry))
    session.change_rules(rules)
    voice.state = session.state
    return id


def _filled_in(session: Session, form: Form, pile: str) -> tuple[str, str, Entry]:
    if pile == STARTER:
        return "tile", *forms.starter_tile(form)
    table, entry = (ITEM, forms.town_item(form)) if pile == ITEM else forms.drawn_card(form, pile)
    for effect in entry.get("reward", ()):
        _enter_if_unknown(session, form.voice, effect)
    return table, *_placed(session, table, entry, pile)


def _enter_if_unknown(session: Session, voice: Voice, effect: Entry) -> None:
    item = effect.get("item")
    if isinstance(item, str) and slug(item) not in session.state.rules.items:
        question = say("There is no Item “{name}”. Enter it now?", name=Name(item))
        if voice.confirm(question):
            effect["item"] = enter(session, voice, ITEM, item)


def _keep(voice: Voice, path: Path, text: str) -> None:
    try:
        own_file.append(path, text)
    except Error as error:
        voice.complain(error)
        template = N_("The card is in this game, but not in {path}. To keep it, add:")
        voice.tell(say(template, path=Name(str(path))))
        for line in text.splitlines():
            show(line, wrap=False)
    else:
        voice.tell(say("Kept in {path}.", path=Name(path.name)))


def _placed(session: Session, table: str, entry: Entry, pile: str) -> tuple[str, Entry]:
    """The card's id, and its entry with the stand-in that makes way for it, if any can."""
    state = session.state
    cards, name = state.rules._components, slug(entry.get("name", ""))
    unseen = _spare_items(state) if pile == ITEM else drawable(state)
    if name in unseen and cards[name].has_stand_ins:
        id, old = name, name
    else:
        numbered = (f"{name or f'my-{table}'}-{n}" for n in count(2 if name else 1))
        id = name if name and name not in cards else next(n for n in numbered if n not in cards)
        # A card that has been through the discards is still needed to replay the game.
        played = {move.notation for move in session.moves}
        spare = [c for c in unseen if cards[c].source is Source.STAND_IN and not cards[c].sources]
        spare.sort(key=lambda c: (f"drawn {c}" in played, _unlikeness(cards[c], entry)))
        old = spare[0] if spare else ""
    needed = ("reward", "do") if table == "movement" else ("reward",)
    given = {key: value for key, value in entry.items() if value != [] or key in needed}
    return id, given | {"replaces": old or False}


def _unlikeness(card: object, entry: Entry) -> list[bool]:
    return [getattr(card, key, None) != entry.get(key) for key in ("year", "location")]


def _spare_items(state: Any) -> list[str]:
    """The Items that nobody holds, and that neither a card in play nor a real card gives."""
    assert isinstance(state, bit.State)
    used = {held.id for player in state.players for held in player.items}
    for card in (*state.rules.opportunities.values(), *state.rules.troubles.values()):
        if card.source is not Source.STAND_IN or card.id in (*state.opportunities, state.trouble):
            used |= {getattr(effect, "item", "") for effect in getattr(card, "reward", ())}
    return [item for item in state.rules.items if item not in used]
