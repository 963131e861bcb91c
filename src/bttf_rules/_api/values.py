"""States, actions and events as plain data, and back."""

import re
from collections.abc import Collection, Mapping
from functools import cache
from itertools import islice
from typing import Any, get_args

import attrs
from cattrs import BaseConverter

from .._engine.actions import Action, parse
from .._engine.chance import MASK
from .._engine.events import Event
from .._engine.fields import file_keys, to_data
from .._engine.ruleset import Ruleset
from .._engine.state import State
from .._engine.tasks import Effect, Task
from .._formats.strict import Collector, Invalid, expect, expect_table, hint
from .._games import game_named
from .._text.errors import NotationError, RunawayError
from .._text.phrases import kebab, quoted, slug

MOST_MISTAKES = 100
"""How many are reported."""
_MOST_TASKS = 10_000


def task_types(game: str) -> dict[str, type[Task]]:
    """The tasks that are not effects, by their names in a save."""
    tasks = game_named(game).machine.handlers
    return {kebab(task): task for task in tasks if not issubclass(task, Effect)}


def event_types(game: str) -> dict[str, type[Event]]:
    return {kebab(cls): cls for cls in game_named(game).events}


def state_keys(game: str) -> dict[str, "attrs.Attribute[Any]"]:
    keys = file_keys(game_named(game).machine.state)
    return {key: field for key, field in keys.items() if key != "rules"}


def is_action_type(kind: Any) -> bool:
    members = get_args(kind) or (kind,)
    return all(isinstance(member, type) and issubclass(member, Action) for member in members)


def write_tagged(tag: str, value: object) -> dict[str, Any]:
    if isinstance(value, Effect):
        return {tag: "effect", "effect": to_data(value)}
    return {tag: kebab(type(value))} | {
        key: str(part) if isinstance(part, Action) else to_data(part)
        for key, part in _held(value, file_keys(type(value))).items()
    }


def _held(value: object, keys: Mapping[str, "attrs.Attribute[Any]"]) -> dict[str, Any]:
    """Defaults are left out, so that a field added later changes no older save."""
    parts = {key: getattr(value, field.name) for key, field in keys.items()}
    return {key: part for key, part in parts.items() if part != keys[key].default}


def write_state(state: State) -> dict[str, Any]:
    """Seeds are written as text, because JavaScript would round them."""
    held = _held(state, state_keys(state.rules.game))
    data = {key: to_data(part) for key, part in held.items() if key != "tasks"}
    data["tasks"] = [write_tagged("task", task) for task in state._tasks]
    return data | {"seed": None if state._seed is None else str(state._seed)}


def read_action(game: str, text: object) -> Any:
    try:
        return parse(expect(text, str, "an action's notation"), game_named(game).machine.actions)
    except NotationError as error:
        raise Invalid(str(error)) from None


def read_event(game: str, value: object) -> Any:
    return _read_tagged(game, "type", value, event_types(game))


def check_keys(
    parts: Collector, table: Mapping[str, Any], known: Collection[str], required: Collection[str]
) -> None:
    for key in islice((key for key in table if key not in known), MOST_MISTAKES + 1):
        parts.add(key, f"unknown key{hint(key, known)}")
    for key in required:
        if key not in table:
            parts.add(key, "is missing")


def _read_tagged(game: str, tag: str, value: object, known: Mapping[str, type]) -> Any:
    rest = dict(expect_table(value))
    name = rest.pop(tag, None)
    cls = known.get(slug(name)) if isinstance(name, str) else None
    if cls is None:
        raise Invalid([((tag,), f"{quoted(name)} is not known here{hint(name, known)}")])
    try:
        return _converter(game).structure(rest, cls)
    except NotationError as error:
        raise Invalid(str(error)) from None


@attrs.frozen
class _AnEffect:
    effect: Effect


@cache
def _converter(game: str) -> BaseConverter:
    converter = game_named(game).schema.new_converter()
    tasks: dict[str, type] = {**task_types(game), "effect": _AnEffect}

    def task(value: object, _: object) -> object:
        found = _read_tagged(game, "task", value, tasks)
        return found.effect if isinstance(found, _AnEffect) else found

    def named_tuple(value: object, kind: Any) -> object:
        numbers = converter.structure(value, tuple[int, ...])
        if len(numbers) != len(kind._fields):
            raise Invalid(f"expected [{', '.join(kind._fields)}], not {quoted(value)}")
        return kind(*numbers)

    converter.register_structure_hook_func(lambda kind: kind is Task, task)
    converter.register_structure_hook_func(lambda kind: hasattr(kind, "_fields"), named_tuple)
    converter.register_structure_hook_func(is_action_type, lambda text, _: read_action(game, text))
    return converter


def _seed(value: object, _: object) -> int | None:
    if value is None:
        return None
    digits = value.strip() if isinstance(value, str) else ""
    if not re.fullmatch(r"[0-9]{1,20}", digits) or int(digits) > MASK:
        raise Invalid(f"expected null or a 64-bit number in quotes, not {quoted(value)}")
    return int(digits)


def read_state(rules: Ruleset, value: object) -> Any:
    """The state that `value` holds, unless no game could be like that."""
    game, table, parts = game_named(rules.game), expect_table(value), Collector()
    keys = state_keys(rules.game)
    draft: Any = object.__new__(game.machine.draft)
    for field in attrs.fields(game.machine.state):
        setattr(draft, field.name, None)
    check_keys(parts, table, keys, [k for k, f in keys.items() if f.default is attrs.NOTHING])
    for key, field in keys.items():
        hook = _seed if key == "seed" else _converter(rules.game).structure
        if key in table:
            setattr(draft, field.name, parts.read(key, hook, table[key], field.type))
        else:
            setattr(draft, field.name, field.default)
    parts.finish()
    draft.rules, draft._in_force = rules, rules._in_force(())
    if len(draft._tasks) > _MOST_TASKS:
        raise Invalid(f"a state holds at most {_MOST_TASKS} tasks")
    if mistakes := dict.fromkeys(islice(game.check(draft), MOST_MISTAKES + 1)):
        raise Invalid(((), f"impossible position: {mistake}") for mistake in mistakes)
    try:
        draft.update_abilities()
        return game.machine.settle(draft)
    except RunawayError as error:
        raise Invalid(str(error)) from None
