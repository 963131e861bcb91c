"""`new` and `fix`: taking one of the owner's real cards into the game, and into their file."""

from itertools import chain, count
from pathlib import Path
from typing import Any

from ... import back_in_time as bit
from ..._api.rules_files import load_rules
from ..._engine.components import Source
from ..._engine.fields import to_data
from ..._engine.ruleset import Ruleset
from ..._formats.displacing import values_of
from ..._formats.files import tidy_keys
from ..._formats.loading import build, problems_in
from ..._formats.strict import Invalid
from ..._games import game_named
from ..._text.errors import Error, RulesError, SetupError
from ..._text.phrases import N_, Name, say, slug
from ..terminal import show
from . import forms, own_file
from .chance import drawable
from .forms import Entry, Form
from .names import named, resembling
from .own_file import Place
from .session import Session
from .voice import Mistake, Voice

OWN_CARDS = "my-cards.toml"
ITEM, STARTER = "item", "tile"
UNDRAWN = (ITEM, STARTER)
"""In place of a pile, for the things of Back in Time that are never drawn."""


def enter(session: Session, voice: Voice, pile: str, name: str) -> str:
    """Ask for a card of `pile`, and return its id."""
    return _ask_for(session, Form(voice, {"name": name}), pile, None)


def fix(session: Session, voice: Voice, name: str) -> None:
    """Ask again for a card that was entered, with its old answers to hand."""
    cards = _entered(session)
    ids = [id for _, _, id in cards]
    found = named(voice, name, ids) or resembling(voice, name, ids) if name else ids[-1:]
    if len(found) != 1:
        template = N_("Type fix and one of the cards that you entered: {ids}")
        raise Mistake(say(template, ids=tuple(map(Name, found or ids))))
    place = next(place for place in cards if place[2] == found[0])
    if not forms.can_hold(cards[place]):
        template = N_("That card says more than these questions can. Edit it in {path}.")
        raise Mistake(say(template, path=Name(_file(session).name)))
    _ask_for(session, Form(voice, forms.answers_for(place[1], cards[place])), "", place)


def _file(session: Session) -> Path:
    return Path(session.cards or OWN_CARDS)


def _entered(session: Session) -> dict[Place, Entry]:
    """The cards that are both in the owner's file and in this game."""
    rules = session.state.rules
    return {
        (game, table, id): entry
        for (game, table, id), entry in own_file.entries(_file(session), rules.game).items()
        if table in forms.TABLES
        and id in rules._data[table]
        and rules._components[id].source is Source.OWNER
    }


def _ask_for(session: Session, form: Form, pile: str, fixed: Place | None) -> str:
    voice, game = form.voice, session.state.rules.game
    voice.tell(say("Enter keeps an answer in [brackets]; cancel goes back to the game."), "dim")
    while True:
        table, id, entry = _filled_in(session, form, pile, fixed)
        fixed = fixed or (None if id else _mistyped(session, form, pile, entry))
        if fixed:
            id, entry = fixed[2], entry | _unasked(_entered(session)[fixed])
        elif not id:
            id, entry = _placed(session, table, entry, pile)
        try:
            rules = _with_card(session.state.rules, (game, table, id), entry, fixed)
            reading = Voice(voice.lang, session.arranged(rules=rules)).describe(id)
        except RulesError as error:
            wrong = [(one.place.rpartition(f"{id}.")[2], one.message) for one in error.problems]
            for key, message in wrong:
                show((key, "bold"), ": ", message)
            form.ask_again([key for key, _ in wrong])
        except SetupError as error:
            voice.complain(error)
            form.ask_again([])
        else:
            show(reading, indent=2)
            if voice.confirm(say("Is that right?")):
                break
            voice.tell(say("Once more; change what was wrong."))
            form.start_over()
    # In this game no stand-in could make room for it, but in the next one can.
    _keep(voice, _file(session), (game, table, id), _without_extra(entry, fixed), fixed)
    session.change_rules(rules)
    voice.state = session.state
    return id


def _filled_in(
    session: Session, form: Form, pile: str, fixed: Place | None
) -> tuple[str, str, Entry]:
    """The card's table, its id if that is settled, and its entry."""
    if fixed:
        decks = session.state.rules.decks
        pile = next((name for name, deck in decks.items() if fixed[2] in deck), fixed[1])
    if pile == STARTER:
        return "tile", *(("", forms.tile(form)) if fixed else forms.starter_tile(form))
    table, entry = (ITEM, forms.town_item(form)) if pile == ITEM else forms.drawn_card(form, pile)
    for effect in entry.get("reward", ()):
        _enter_if_unknown(session, form.voice, effect)
    needed = ("reward", "cost", "icons", *["do"] * (table == "movement"))
    return table, "", {key: value for key, value in entry.items() if value != [] or key in needed}


def _enter_if_unknown(session: Session, voice: Voice, effect: Entry) -> None:
    item = effect.get("item")
    if isinstance(item, str) and slug(item) not in session.state.rules.items:
        question = say("There is no Item “{name}”. Enter it now?", name=Name(item))
        if voice.confirm(question):
            effect["item"] = enter(session, voice, ITEM, item)


def _mistyped(session: Session, form: Form, pile: str, entry: Entry) -> Place | None:
    """The entered card that this one corrects. A box may also have two cards of one name."""
    unseen = session.state.rules.items if pile == ITEM else drawable(session.state)
    for place, old in reversed(_entered(session).items()):
        id, name = place[2], slug(entry.get("name", ""))
        is_undone = f"drawn {id}" in session.taken_back
        if id not in unseen or name != slug(old.get("name", "")) or not forms.can_hold(old):
            continue
        if name and is_undone:
            return place
        if name or is_undone:
            show(form.voice.describe(id), indent=2)
            if form.voice.confirm(say("You entered that card before. Does this one correct it?")):
                return place
    return None


def _unasked(old: Entry) -> Entry:
    return {key: old[key] for key in ("starter", "replaces") if key in old}


def _without_extra(entry: Entry, fixed: Place | None) -> Entry:
    is_extra = entry.get("replaces") is False and not fixed
    return values_of(entry, "replaces") if is_extra else entry


def _with_card(rules: Ruleset, place: Place, entry: Entry, fixed: Place | None) -> Ruleset:
    game, table, id = place
    schema = game_named(game).schema
    try:
        if fixed:
            document = to_data(rules)
            del document[fixed[1]][id]
            document[table][id] = tidy_keys(values_of(entry, "replaces"))
            rules = build(schema, document)
        else:
            rules = load_rules({game: {table: {id: entry}}}, base=rules)
        if futile := [(path, why) for path, why in schema.futile(rules) if path[:2] == place[1:]]:
            raise Invalid(futile)
    except Invalid as error:
        raise RulesError(problems_in("", error)) from None
    return rules


def _keep(voice: Voice, path: Path, place: Place, entry: Entry, fixed: Place | None) -> None:
    try:
        own_file.keep(path, place, entry, fixed)
    except Error as error:
        voice.complain(error)
        template = N_("The card is in this game, but not in {path}. To keep it, add:")
        voice.tell(say(template, path=Name(str(path))))
        for line in own_file.as_toml(place, entry).splitlines():
            show(line, wrap=False)
    else:
        template = N_("Kept in {path}. To correct it, type fix {id}.")
        voice.tell(say(template, path=Name(path.name), id=Name(place[2])))


def _placed(session: Session, table: str, entry: Entry, pile: str) -> tuple[str, Entry]:
    """The card's id, and its entry with the stand-in that makes way for it, if any can."""
    state = session.state
    cards, name = state.rules._components, slug(entry.get("name", ""))
    unseen = _spare_items(state) if pile == ITEM else drawable(state)
    filed = {at[2]: old for at, old in own_file.entries(_file(session), state.rules.game).items()}
    # A card that has been through the discards is still needed to replay the game.
    played = {move.notation for move in session.moves}
    spare = [c for c in unseen if cards[c].source is Source.STAND_IN and not cards[c].sources]
    spare.sort(key=lambda c: (f"drawn {c}" in played, _unlikeness(cards[c], entry)))
    is_twin = name in unseen and cards[name].has_stand_ins
    old = name if is_twin else next(iter(spare), False)
    # Another game may have entered this very card since this one began.
    known = [
        id
        for id, other in filed.items()
        if isinstance(other, dict) and values_of(other, "replaces") == tidy_keys(entry)
    ]
    numbered = (f"{name or f'my-{table}'}-{n}" for n in count(2 if name else 1))
    ids = chain(known, [name] * bool(name), numbered)
    id = next(
        id for id in ids if (id == old or id not in cards) and (id in known or id not in filed)
    )
    return id, entry | {"replaces": old}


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
