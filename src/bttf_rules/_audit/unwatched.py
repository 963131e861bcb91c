"""Holding the play that users get to the play that the laws watch.

The laws see one task at a time. Unwatched, a seeded game rolls its dice in batches and draws its
cards without stopping. That is lawful if it ends just where the watched game does.
"""

from collections.abc import Iterator
from zlib import crc32

import attrs

from .._engine.actions import Action
from .._engine.calls import apply, legal_actions, settled, step, with_seed
from .._engine.events import Event
from .._engine.pending import AwaitedCard, AwaitedDie
from .._engine.state import State
from .._engine.stepping import Watcher
from .._text.errors import RunawayError


def awaits_luck(state: State) -> bool:
    return isinstance(state.pending, AwaitedDie | AwaitedCard)


def seed_for(state: State, action: Action[State]) -> int:
    """A seed that varies with the position, and is the same whenever a scene is played again."""
    return crc32(repr((state.players, action)).encode())


def applied(state: State, action: Action[State], watch: Watcher) -> tuple[State, str | None]:
    """The state after a watched action, and how `apply` or `step` departs from it."""
    if state._seed is None:
        watched = state._machine.apply(state, action, watch=watch)
        return watched, next(_mismatches(watched, apply(state, action)), None)
    # Unwatched first, because effects that run away take far longer to do so under the laws.
    plain, (stepped, events) = apply(state, action), step(state, action)
    log: list[Event] = []
    watched = state._machine.apply(state, action, log, watch)
    found = [*_mismatches(watched, plain), *_mismatches(watched, stepped)]
    if events != tuple(log):
        found.append(_differs("the events", tuple(log), events))
    return watched, next(iter(found), None)


def seeded(state: State, seed: int, watch: Watcher) -> str | None:
    """How `with_seed` departs from watched play, as it answers the die or card that is awaited."""
    plain = with_seed(state, seed)
    return next(_mismatches(settled(attrs.evolve(state, seed=seed), watch), plain), None)


def runs_away_watched(state: State, action: Action[State], seed: int) -> bool:
    """Whether a seedless state's next stretch never ends with this seed, even task by task."""
    try:
        given = settled(attrs.evolve(state, seed=seed), lambda _: None)
        if not awaits_luck(state):
            state._machine.apply(given, action, watch=lambda _: None)
    except RunawayError:
        return True
    return False


def _mismatches(watched: State, plain: State) -> Iterator[str]:
    if watched != plain:
        compared = [field.name for field in attrs.fields(type(watched)) if field.eq]
        for name in compared:
            if getattr(watched, name) != getattr(plain, name):
                yield _differs(name, getattr(watched, name), getattr(plain, name))
    elif watched.pending != plain.pending:
        yield _differs("pending", watched.pending, plain.pending)
    elif watched._seed is not None and legal_actions(watched) != legal_actions(plain):
        yield _differs("the legal actions", legal_actions(watched), legal_actions(plain))


def _differs(part: str, watched: object, plain: object) -> str:
    return f"{part} should be {watched!r}, but unwatched play gives {plain!r}"
