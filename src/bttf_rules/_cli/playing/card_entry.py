"""`new` and `fix`: taking one of the owner's real cards into the game, and into their file."""

from functools import partial
from itertools import chain, count
from pathlib import Path

from ..._api.describing import describe
from ..._api.rules_files import load_rules
from ..._engine.components import Source
from ..._engine.fields import to_data
from ..._engine.pending import AwaitedCard
from ..._engine.ruleset import Ruleset
from ..._engine.state import State
from ..._formats.displacing import values_of
from ..._formats.files import tidy_keys
from ..._formats.loading import build, problems_in
from ..._formats.strict import Invalid
from ..._games import game_named
from ..._terminal.effects import Entry
from ..._terminal.forms import Form
from ..._terminal.names import named, resembling
from ..._terminal.printing import show
from ..._terminal.voice import Mistake, Voice
from ..._text.errors import Error, RulesError, SetupError
from ..._text.phrases import N_, Name, render, say, slug
from . import card_file
from .card_file import CardPath
from .session import Session

OWN_CARDS = "my-cards.toml"


def drawable(state: State) -> list[str]:
    """What may come up, if a card is awaited."""
    if not isinstance(state.pending, AwaitedCard):
        return []
    return list(dict.fromkeys(state.pile(state.pending.pile)._bag))


def enter(session: Session, voice: Voice, pile: str, name: str) -> str:
    """Ask for a card of `pile`, and return its id."""
    return _ask_for(session, voice, {"name": name}, pile, None)


def fix(session: Session, voice: Voice, name: str) -> None:
    """Ask again for a card that was entered, with its old answers to hand."""
    cards = _entered(session)
    ids = [id for _, _, id in cards]
    found = named(voice, name, ids) or resembling(voice, name, ids) if name else ids[-1:]
    found = [slug(name)] if slug(name) in ids else found
    if len(found) != 1:
        template = N_("Type fix and one of the cards that you entered: {ids}")
        raise Mistake(say(template, ids=tuple(map(Name, found or ids))))
    place = next(place for place in cards if place[2] == found[0])
    if (answers := session.terminal.answers(place[1], cards[place])) is None:
        template = N_("That card says more than these questions can. Edit it in {path}.")
        raise Mistake(say(template, path=Name(_file(session).name)))
    decks = session.state.rules.decks
    pile = next((name for name, deck in decks.items() if found[0] in deck), place[1])
    _ask_for(session, voice, answers, pile, place)


def _file(session: Session) -> Path:
    return Path(session.cards or OWN_CARDS)


def _entered(session: Session) -> dict[CardPath, Entry]:
    """The cards that are both in the owner's file and in this game."""
    rules = session.state.rules
    return {
        (game, table, id): entry
        for (game, table, id), entry in card_file.entries(_file(session), rules.game).items()
        if table in session.terminal.card_tables
        and id in rules._data[table]
        and rules._components[id].source is Source.OWNER
    }


def _ask_for(
    session: Session, voice: Voice, answers: dict[str, str], pile: str, fixed: CardPath | None
) -> str:
    game = session.game.name
    form = Form(voice, answers, session.game.schema.effects, partial(enter, session, voice))
    voice.tell(say("Enter keeps an answer in [brackets]; cancel goes back to the game."), "dim")
    while True:
        table, id, entry = session.terminal.ask_card(form, session.state, pile, not fixed)
        fixed = fixed or (None if id else _mistyped(session, voice, pile, entry))
        if fixed:
            id, entry = fixed[2], entry | _unasked(_entered(session)[fixed])
        elif not id:
            id, entry = _placed(session, table, entry, pile)
        try:
            rules = _with_card(session.state.rules, (game, table, id), entry, fixed)
            reading = describe(id, session.game.arrange(session.state, rules=rules), voice.lang)
        except RulesError as error:
            wrong = [(one.place.rpartition(f"{id}.")[2], one.message) for one in error.problems]
            for key, message in wrong:
                show((key, "bold"), ": ", render(message, voice.lang))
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


def _mistyped(session: Session, voice: Voice, pile: str, entry: Entry) -> CardPath | None:
    """The entered card that this one corrects. A box may also have two cards of one name."""
    state, terminal = session.state, session.terminal
    unseen = state.rules._data[pile] if pile in terminal.undrawn else drawable(state)
    for place, old in reversed(_entered(session).items()):
        id, name = place[2], _name(entry)
        is_undone = f"drawn {id}" in session.taken_back
        if id not in unseen or name != _name(old) or not terminal.answers(place[1], old):
            continue
        if name and is_undone:
            return place
        if name or is_undone:
            show(voice.describe(id), indent=2)
            if voice.confirm(say("You entered that card before. Does this one correct it?")):
                return place
    return None


def _name(entry: Entry) -> str:
    return slug(str(entry.get("name", "")))


def _unasked(old: Entry) -> Entry:
    return {key: old[key] for key in ("starter", "replaces") if key in old}


def _without_extra(entry: Entry, fixed: CardPath | None) -> Entry:
    is_extra = entry.get("replaces") is False and not fixed
    return values_of(entry, "replaces") if is_extra else entry


def _with_card(rules: Ruleset, place: CardPath, entry: Entry, fixed: CardPath | None) -> Ruleset:
    game, table, id = place
    schema = game_named(game).schema
    try:
        if fixed:
            document = to_data(rules)
            del document[fixed[1]][id]
            document[table][id] = tidy_keys(values_of(entry, "replaces"))
            rules = build(schema, document, rules._codes)
        else:
            rules = load_rules({game: {table: {id: entry}}}, base=rules)
        if futile := [(path, why) for path, why in schema.futile(rules) if path[:2] == place[1:]]:
            raise Invalid(futile)
    except Invalid as error:
        raise RulesError(problems_in("", error)) from None
    return rules


def _keep(voice: Voice, path: Path, place: CardPath, entry: Entry, fixed: CardPath | None) -> None:
    try:
        card_file.keep(path, place, entry, fixed)
    except Error as error:
        voice.complain(error)
        template = N_("The card is in this game, but not in {path}. To keep it, add:")
        voice.tell(say(template, path=Name(str(path))))
        for line in card_file.as_toml(place, entry).splitlines():
            show(line, wrap=False)
    else:
        template = N_("Kept in {path}. To correct it, type fix {id}.")
        voice.tell(say(template, path=Name(path.name), id=Name(place[2])))


def _placed(session: Session, table: str, entry: Entry, pile: str) -> tuple[str, Entry]:
    """The card's id, and its entry with the stand-in that makes way for it, if any can."""
    state = session.state
    cards, name = state.rules._components, _name(entry)
    unseen = session.terminal.spare(state) if pile in session.terminal.undrawn else drawable(state)
    filed = {at[2]: old for at, old in card_file.entries(_file(session), state.rules.game).items()}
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
    free = (id for id in ids if (id == old or id not in cards) and (id in known or id not in filed))
    return next(free), entry | {"replaces": old}


def _unlikeness(card: object, entry: Entry) -> list[bool]:
    return [getattr(card, key, None) != entry.get(key) for key in ("year", "location")]
