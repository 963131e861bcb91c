"""Finding a number in a ruleset by its name, and giving it another value."""

import re
from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import Any

from attrs import frozen

from .._engine.components import Source
from .._engine.fields import Path, file_keys, to_data
from .._engine.ruleset import Ruleset
from .._formats.entries import kind_of, mark
from .._formats.loading import build, place
from .._formats.strict import Invalid, few_hints
from .._games import game_for
from .._text.errors import ArgumentError
from .._text.phrases import quoted, slug, suggest

_MOST_LISTED = 6


@frozen
class Number:
    rules: Ruleset
    path: Path
    value: int

    @property
    def name(self) -> str:
        return _name(self.path)

    def at(self, value: int) -> Ruleset:
        """The rules with this value. Raises `ArgumentError` if they do not allow it.

        A setting is changed by one more house rule, and a component becomes the owner's, so that
        neither passes for the rulebook's, or is drawn afresh as a stand-in.
        """
        if value == self.value:
            return self.rules
        document, schema = deepcopy(self.rules._data), game_for(self.rules).schema
        if self.path[0] == "settings":
            document.setdefault("rule", {})[slug(f"tuned {self.name}")] = {
                "set": {self.name: value}
            }
        else:
            tables: list[Any] = [document]
            for step in self.path[:-1]:
                tables.append(tables[-1][step])
            tables[-1][self.path[-1]] = value
            if self.path[0] != "rule":
                depth = 1 if kind_of(schema, str(self.path[0]))[1] else 2
                mark(tables[depth], {str(self.path[depth]): Source.OWNER})
        try:
            with few_hints():
                return build(schema, document, self.rules._codes)
        except Invalid as error:
            raise ArgumentError(f"{self.name} cannot be {value}: {error.problems[0][1]}") from None


def _document(rules: Ruleset) -> dict[str, object]:
    """With every setting, even those that a file leaves at their defaults."""
    settings, keys = rules.base_settings, file_keys(type(rules.base_settings)).items()
    return rules._data | {"settings": {k: to_data(getattr(settings, f.name)) for k, f in keys}}


def _numbers(data: object, path: Path = ()) -> Iterator[tuple[Path, int]]:
    if type(data) is int and path[-1] != "python-version":
        yield path, data
    elif isinstance(data, Mapping | list):
        for step, inner in data.items() if isinstance(data, Mapping) else enumerate(data):
            yield from _numbers(inner, (*path, step))


def _name(path: Path) -> str:
    return place(path).removeprefix("settings.")


def _words(name: str) -> list[str]:
    return [word for part in re.split(r"[.\[\]]", name) if (word := slug(part))]


def _abbreviates(words: list[str], name: str) -> bool:
    """Whether the words come in this order in the name, and the last one ends it."""
    *rest, last = _words(name)
    remaining = iter(rest)
    return words[-1:] == [last] and all(word in remaining for word in words[:-1])


def number_named(rules: Ruleset, name: object) -> Number:
    """A number by its place in a rules file, or by enough of that to tell it from the others.

    A setting that a house rule sets is that rule's number, since the box's is never used.
    """
    if not isinstance(name, str):
        raise ArgumentError(f'a number is named in text, such as "dice", not {quoted(name)}')
    numbers = dict(_numbers(_document(rules)))
    paths = {_name(path): path for path in numbers}
    for rule in rules.house_rules.values():
        for key in rule.set:
            prefix = _name(("rule", rule.id, "set", ""))
            owned = (one for one in [*paths] if f"{one}.".startswith(f"{prefix}{key}."))
            paths |= {one.removeprefix(prefix): paths[one] for one in owned}
    words = _words(name.removeprefix("settings."))
    found = [one for one in paths if _words(one) == words]
    found = found or [one for one in paths if _abbreviates(words, one)]
    found = found or [one for one in paths if words and _words(one)[: len(words)] == words]
    if len(matches := list(dict.fromkeys(paths[one] for one in found))) == 1:
        return Number(rules, matches[0], numbers[matches[0]])
    if matches:
        some = ", ".join(map(_name, matches[:_MOST_LISTED])) + ", ..." * bool(
            matches[_MOST_LISTED:]
        )
        raise ArgumentError(f"{quoted(name)} could be any of these numbers: {some}")
    settings = [one for one, path in paths.items() if path[0] == "settings"]
    hint = suggest(name, paths) or suggest(name, settings)
    raise ArgumentError(f"these rules have no number called {quoted(name)}{hint}")
