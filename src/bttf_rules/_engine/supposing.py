"""Asking the rules what is in force and what would happen, as a bot needs to."""

from attrs import fields

from .._text.errors import ArgumentError, no_such
from .._text.phrases import quoted
from . import limits
from .abilities import BEFORE
from .calls import machine_of
from .fields import file_keys
from .in_force import InForce
from .ruleset import Ruleset
from .state import S, State
from .tasks import Effect, Moment, Seen, Task, Trade, each_effect
from .upcoming import Amendment

_FIXED = frozenset(("rules", "outcome", "pending"))


def in_force(state: State) -> InForce:
    """The house rules and cards that are in force, and what they concern.

    :raises ArgumentError: if `state` is no game's state.
    """
    machine_of(state)
    return state._in_force.summary


def allowance(state: State, action: str) -> int | None:
    """How many more times the bans and limits in force allow an action, or `None` for no limit.

    `action` is a word that `ban` takes, such as "reroll".

    :raises ArgumentError: for an argument that it cannot use.
    """
    machine_of(state)
    if action not in state._in_force.restricted and action not in state.rules.words:
        raise ArgumentError(f"{quoted(action)} is no word for an action")
    return limits.allowance(state, action)


def suppose(state: S, *happenings: Effect | str, **changes: object) -> S:
    """What would come of some effects or moments, with all the triggers that they set off.

    A moment is a word that `on` takes. `changes` first replace attributes of the state, such as
    `love=12`. Unlike `arrange`, this is quick because it does not check them, so look at the result
    but do not play on from it. It has no seed, and may wait for a die, a card or a choice.

    :raises RunawayError: if cards or house rules set each other off without end.
    :raises HouseRuleError: if a rule in Python fails.
    :raises ArgumentError: for an argument that it cannot use.
    """
    machine = machine_of(state)
    kind: type = machine.state
    draft, known = machine.thaw(state), state.rules._memo[_changeable, kind]
    for name, value in changes.items():
        if name not in known:
            raise no_such("attribute", name, known)
        setattr(draft, name, value)
    draft._seed = None
    if changes:
        draft.update_abilities()
    if happenings:
        try:
            draft._tasks = state.rules._memo[_as_tasks, happenings] + draft._tasks
        except TypeError:
            raise ArgumentError(f"expected effects or moments, not {quoted(happenings)}") from None
    return machine.settle(draft)


def _changeable(rules: Ruleset, state: type) -> dict[str, None]:
    names = (one.name for one in fields(state))
    return dict.fromkeys(name for name in names if name[0] != "_" and name not in _FIXED)


def _as_tasks(rules: Ruleset, happenings: tuple[object, ...]) -> tuple[Task, ...]:
    return tuple(_as_task(rules, one) for one in happenings)


def _as_task(rules: Ruleset, happening: object) -> Task:
    if isinstance(happening, str):
        moments = [name for name in rules._moments if not name.startswith(BEFORE)]
        if happening not in moments:
            raise no_such("moment", happening, moments)
        return Moment(happening, Seen())
    game = type(rules).__module__.rpartition(".")[0]
    if not isinstance(happening, Effect) or not type(happening).__module__.startswith(game):
        raise ArgumentError(f"expected one of this game's effects, not {quoted(happening)}")
    for _, effect in each_effect((), [happening]):
        values = [getattr(effect, one.name) for one in file_keys(type(effect)).values()]
        if isinstance(effect, Amendment | Trade) or "partner" in values:
            raise ArgumentError(f"{quoted(effect)} needs a rule's `with` or `before`")
    return happening
