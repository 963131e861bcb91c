"""States, actions and events as plain data, and back."""

import re
from collections.abc import Callable
from functools import cache, partial, reduce
from itertools import islice
from operator import or_
from typing import Any, Generic, NewType, TypeVar

import attrs
from cattrs import Converter
from cattrs.strategies import configure_tagged_union

from .._engine.actions import Action, parse
from .._engine.chance import MASK
from .._engine.events import Event
from .._engine.fields import Keys, file_keys, table_writer
from .._engine.ruleset import Ruleset
from .._engine.state import State
from .._engine.tasks import Effect, Task
from .._formats.converter import draft_reader, is_any_of
from .._formats.strict import Entry, Invalid, expect, expect_table, not_known
from .._games import game_named
from .._text.errors import NotationError, RunawayError, message_of
from .._text.phrases import fault, kebab, quoted, say, slug

T = TypeVar("T")

MOST_MISTAKES = 100
"""How many are reported."""
_NOTATION = say("an action's notation")
_MOST_TASKS = 10_000
_Seed = NewType("_Seed", int)


def tag_of(cls: type) -> str:
    """A task's or event's name in a save: its own `_tag`, which a renamed class must keep."""
    return vars(cls).get("_tag") or kebab(cls)


def task_types(game: str) -> dict[str, type[Task]]:
    """The tasks that are not effects, by their names in a save."""
    tasks = game_named(game).machine.handlers
    return {tag_of(task): task for task in tasks if not issubclass(task, Effect)}


def event_types(game: str) -> dict[str, type[Event]]:
    return {tag_of(cls): cls for cls in game_named(game).events}


def state_keys(game: str) -> Keys:
    keys = file_keys(game_named(game).machine.state)
    return {key: field for key, field in keys.items() if key != "rules"}


@attrs.frozen
class _AnEffect(Task):
    """An effect among the tasks. It is nested, since its own key is its tag."""

    _tag = "effect"
    effect: Effect


class Codec:
    """Writes and reads the states, actions and events of one game."""

    def __init__(self, game: str) -> None:
        self._game = game_named(game)
        self._converter = converter = self._game.schema.new_converter()
        converter.register_unstructure_hook(Action, str)
        register = converter.register_structure_hook_func
        register(lambda kind: is_any_of(kind, Action), lambda text, _: self.read_action(text))
        register(lambda kind: hasattr(kind, "_fields"), self._read_numbers)
        register(lambda kind: kind is _Seed, _read_seed)
        self.events = _Tagged(converter, "type", event_types(game))
        self._tasks = _Tagged(converter, "task", task_types(game) | {"effect": _AnEffect})
        register(lambda kind: kind is Task, self._read_task)
        keys = state_keys(game)
        plain = {key: field for key, field in keys.items() if key not in ("tasks", "seed")}
        self._write_fields = table_writer(State, converter, plain)
        seed = keys["seed"].evolve(type=_Seed)
        self._read_draft = draft_reader(self._game.machine.draft, converter, keys | {"seed": seed})

    def write_state(self, state: State) -> Entry:
        """Seeds are written as text, because JavaScript would round them."""
        tasks = [
            self._tasks.write(_AnEffect(t) if isinstance(t, Effect) else t) for t in state._tasks
        ]
        seed = None if state._seed is None else str(state._seed)
        return self._write_fields(state) | {"tasks": tasks, "seed": seed}

    def read_state(self, rules: Ruleset, value: object) -> State:
        """The state that `value` holds, unless no game could be like that."""
        draft = self._read_draft(value, State)
        draft.rules, draft._in_force = rules, rules._in_force(())
        if len(draft._tasks) > _MOST_TASKS:
            raise Invalid(fault("a state holds at most {most} tasks", most=_MOST_TASKS))
        if mistakes := dict.fromkeys(islice(self._game.check(draft), MOST_MISTAKES + 1)):
            raise Invalid(
                ((), fault("impossible position: {mistake}", mistake=mistake))
                for mistake in mistakes
            )
        try:
            draft.update_abilities()
            state: State = self._game.machine.settle(draft)
        except RunawayError as error:
            raise Invalid(message_of(error)) from None
        return state

    def read_action(self, text: object) -> Action[State]:
        try:
            return parse(expect(text, str, _NOTATION), self._game.machine.actions)
        except NotationError as error:
            raise Invalid(message_of(error)) from None

    def _read_task(self, value: object, _: object) -> Task:
        task = self._tasks.read(value)
        return task.effect if isinstance(task, _AnEffect) else task

    def _read_numbers(self, value: object, named_tuple: Any) -> object:
        numbers = self._converter.structure(value, tuple[int, ...])
        if len(numbers) != len(named_tuple._fields):
            raise Invalid(
                fault(
                    "expected [{names}], not {value}",
                    names=", ".join(named_tuple._fields),
                    value=quoted(value),
                )
            )
        return named_tuple(*numbers)


codec = cache(Codec)


class _Tagged(Generic[T]):
    """A tagged union whose tag may be spelled like any id."""

    def __init__(self, converter: Converter, key: str, classes: dict[str, type[T]]) -> None:
        self._key, self._tags, union = key, classes, reduce(or_, classes.values())
        configure_tagged_union(union, converter, tag_of, key)
        self.write: Callable[[T], Entry] = converter.get_unstructure_hook(union)
        self._read: Callable[[Entry], T] = partial(converter.structure, cl=union)

    def read(self, value: object) -> T:
        table = expect_table(value)
        tag = table.get(self._key)
        if not isinstance(tag, str) or slug(tag) not in self._tags:
            raise Invalid(not_known(tag, self._tags), self._key)
        return self._read(table | {self._key: slug(tag)})


def _read_seed(value: object, _: object) -> int | None:
    if value is None:
        return None
    digits = value.strip() if isinstance(value, str) else ""
    if not re.fullmatch(r"[0-9]{1,20}", digits) or int(digits) > MASK:
        raise Invalid(
            fault("expected null or a 64-bit number in quotes, not {value}", value=quoted(value))
        )
    return int(digits)
