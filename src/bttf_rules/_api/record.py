"""A whole game, from setup on."""

from collections.abc import Iterable, Iterator
from typing import Generic

import attrs

from .._engine.actions import Action
from .._engine.calls import machine_of, step, with_seed
from .._engine.events import Event
from .._engine.pending import AwaitedCard, AwaitedDie
from .._engine.state import S, State, checked_seed
from .._engine.stepping import Transition, Watcher
from .._games import game_for, game_named
from .._laws.book import Keywords
from .._text.errors import ArgumentError, IllegalAction, ReplayError, RunawayError, message_of
from .._text.phrases import N_, fault, quoted

MOST_ACTIONS = 50_000


def setup_of(state: State) -> Keywords:
    """The arguments of `new_game` for a game that is still in its first turn."""
    return game_for(state.rules).setup_of(state)


def _noting(played: list[Action[S]]) -> Watcher:
    def note(transition: Transition) -> None:
        if transition.answer and not transition.is_kept:
            played.append(transition.answer)

    return note


@attrs.frozen(init=False, repr=False)
class Record(Generic[S]):
    """A whole game: every action, die and card since setup, and the final state.

    Give it the state that `new_game` returned and the actions that you applied. If the game
    was seeded, the dice and cards are filled in from the seed, which is not kept.

    :raises IllegalAction: if the rules refuse one of the actions.
    :raises NotationError: if a text spells no action.
    :raises RunawayError: if cards or house rules set each other off without end.
    :raises HouseRuleError: if a rule in Python fails.
    :raises ArgumentError: for an argument that it cannot use.
    """

    start: S
    """The seedless game as it was set up."""
    actions: tuple[Action[S], ...]
    final: S
    """The seedless state after the last action. The game need not be over."""

    def __init__(self, start: S, actions: Iterable[Action[S] | str] = ()) -> None:
        machine, played = machine_of(start), list[Action[S]]()
        if isinstance(actions, str) or not isinstance(actions, Iterable):
            raise ArgumentError(f"expected a list of actions, not {quoted(actions)}")

        note = _noting(played)
        game = game_named(start.rules.game)
        seedless = game.new_game(**game.setup_of(start), rules=start.rules, seed=None)
        draft = machine.thaw(seedless)
        draft._seed = start._seed
        state = machine.settle(draft, watch=note)
        if state != start:
            raise ArgumentError("a record starts from the very state that new_game returned")
        for action in actions:
            state = machine.apply(state, action, watch=note)
            if len(played) > MOST_ACTIONS:
                raise ArgumentError(f"a record holds at most {MOST_ACTIONS} actions")
        self.__attrs_init__(seedless, tuple(played), with_seed(state, None))

    def __repr__(self) -> str:
        return f"<Record of {len(self.actions)} actions, ending in {self.final!r}>"


def luck_awaited(state: S, seed: int) -> list[Action[S]]:
    """The dice and cards with which a seed answers a seedless state, until a player is to act."""
    machine, answers = machine_of(state), list[Action[S]]()
    if isinstance(state.pending, AwaitedDie | AwaitedCard):
        draft = machine.thaw(state)
        draft._seed = checked_seed(seed)
        machine.settle(draft, watch=_noting(answers))
    return answers


def opening_events(state: State) -> tuple[Event, ...]:
    """What happened in `new_game`, given the state that it returned.

    :raises HouseRuleError: if a rule in Python fails.
    :raises ArgumentError: for any other state.
    """
    machine, events = machine_of(state), list[Event]()
    if machine.start(game_for(state.rules).set_up(state), state._seed, events) != state:
        raise ArgumentError("expected the very state that new_game returned")
    return tuple(events)


def stored(start: S, actions: tuple[Action[S], ...], final: S) -> Record[S]:
    """A record as it was saved. It is not played, so a later fix to a rule cannot lock it out."""
    record: Record[S] = object.__new__(Record)
    record.__attrs_init__(start, actions, final)
    return record


def replay(record: Record[S]) -> Iterator[tuple[Action[S], S, tuple[Event, ...]]]:
    """Each action of a record, with the state after it and its events.

    :raises ReplayError: at the first step that the rules no longer allow, or at the end if the
        actions no longer lead to the recorded state.
    :raises HouseRuleError: if a rule in Python fails.
    :raises ArgumentError: if `record` is no `Record`.
    """
    if not isinstance(record, Record):
        raise ArgumentError(f"expected a Record, not {quoted(record)}")
    return _steps(record)


def _steps(record: Record[S]) -> Iterator[tuple[Action[S], S, tuple[Event, ...]]]:
    state = record.start
    for number, action in enumerate(record.actions, 1):
        try:
            state, events = step(state, action)
        except (IllegalAction, RunawayError) as error:
            template, why = N_("`{action}` no longer holds: {reason}"), message_of(error)
            raise ReplayError(number, fault(template, action=str(action), reason=why)) from error
        yield action, state, events
    if state != record.final:
        fields = [
            f.name.lstrip("_")
            for f in attrs.fields(type(state))
            if f.eq and getattr(state, f.name) != getattr(record.final, f.name)
        ]
        reason = fault("the game ends unlike the record, in its {names}", names=", ".join(fields))
        raise ReplayError(len(record.actions), reason)
