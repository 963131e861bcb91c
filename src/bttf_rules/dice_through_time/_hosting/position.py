"""A position of Dice Through Time, in words."""

from collections.abc import Iterator

from ..._drawing.palette import named
from ..._hosting.host import Hand, Piece, Step
from ..._text.phrases import Phrase, say
from .._position import delays
from .._state import State
from .._vocabulary import Face, Space


def standing(state: State) -> list[Phrase]:
    return [
        say("Round {n}", n=state.round),
        say("OUTATIME {n} (lost at {end})", n=state.outatime, end=state.rules.settings.game_over),
        say("Items to return: {n}", n=state.items_to_return),
    ]


def found_at(state: State, space: Space) -> tuple[object, ...]:
    """What the active player would find there."""
    rules = state.rules
    found: list[object] = [p.id for p in state.players if p.space == space and p != state.player]
    found += [say("Biff")] * (space in state.biffs) + [say("Paradox")] * (space in state.paradoxes)
    found += [
        say("an Event ({icons})", icons=rules.events[c].icons) for c in state.events_at(space)
    ]
    for item in map(rules.items.__getitem__, state.player.items):
        if (item.year, item.location) == (space.year, rules.location(space)):
            found.append(say("the home of {item}", item=item.id))
    return tuple(found)


def event_at(state: State, space: Space) -> str | None:
    """One that stands for the stack there: a stand-in, if any is."""
    cards = state.rules.events
    return max(state.events_at(space), key=lambda card: cards[card].has_stand_ins, default=None)


def moment(state: State) -> Iterator[Step]:
    player, others = state.player, found_at(state, state.player.space)
    where = say("{player}, with {others}", player=player, others=others) if others else player
    yield Step(where, None, event_at(state, player.space))
    yield from (Step(state.rules.items[item], None, item) for item in player.items)
    if state.einstein:
        yield Step(say("Einstein tokens: {faces}", faces=state.einstein))


def die(state: State, face: Face) -> Piece:
    return Piece(face, (str(face),), named(state.player.color))


def dice(state: State) -> list[Piece]:
    return [die(state, face) for face in state.player.dice]


def hands(state: State) -> Iterator[Hand]:
    specials = [
        (card, say("waiting for round {n}", n=state.round + wait) if wait else None)
        for card, wait in delays(state).items()
    ]
    yield Hand(say("Special Events"), specials)
    yield from (Hand(one.id, [(item, None) for item in one.items]) for one in state.players)
    events = sorted(state.event_cards, key=lambda card: card.space)
    yield Hand(say("Events on the board"), [(card.id, None) for card in events])
