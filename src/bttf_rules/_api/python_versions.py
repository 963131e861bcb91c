"""Which Python rules a save was made with. It holds their ids and versions, and no code."""

from collections.abc import Iterable, Mapping
from itertools import islice

from .._engine.abilities import HouseRule
from .._engine.fields import Id
from .._engine.frozen_map import FrozenMap
from .._engine.ruleset import Ruleset
from .._formats.files import tidy_keys
from .._formats.strict import Entry, Invalid, read_at
from .._games import game_named
from .._text.phrases import N_, Worded, fault, quoted, say, slug
from .values import MOST_MISTAKES

PYTHON = "python-rules"
"""The key that names them in a save that has only a digest."""
Versions = FrozenMap[Id, int]


class OtherPythonRules(Exception):
    """A save's Python rules are not those at hand. The cure depends on who is asking."""

    def __init__(self, reasons: Iterable[Worded]) -> None:
        self.reasons = list(islice(reasons, MOST_MISTAKES))


def versions_in(rules: Ruleset) -> dict[str, int]:
    return _versions(rules.house_rules.values())


def _versions(rules: Iterable[HouseRule]) -> dict[str, int]:
    return {rule.id: rule.python_version for rule in rules if rule.python_version is not None}


def saved_versions(game: str, document: Entry) -> Mapping[str, int] | None:
    """`None` if the embedded rules are too damaged to tell, which building them will report."""
    if "rules" not in document:
        if PYTHON not in document:
            return {}
        table = read_at(PYTHON, tidy_keys, document[PYTHON])
        versions: Versions = read_at(PYTHON, game_named(game).schema.read, table, Versions)
        return versions
    if PYTHON in document:
        raise Invalid(fault("goes only with a `digest`"), PYTHON)
    rules = _under(document["rules"], "rule") or {}
    if not isinstance(document["rules"], Mapping) or not isinstance(rules, Mapping):
        return None
    found = {slug(id): _under(rule, "python-version") for id, rule in rules.items()}
    whole = {id: version for id, version in found.items() if type(version) is int}
    return whole if all(id in whole or found[id] is None for id in found) else None


def _under(table: object, key: str) -> object:
    pairs = table.items() if isinstance(table, Mapping) else ()
    return next((value for name, value in pairs if slug(name) == key), None)


def check_versions(saved: Mapping[str, int] | None, at_hand: Iterable[HouseRule]) -> None:
    given = _versions(at_hand)
    if saved is not None and dict(saved) != given:
        ids = [id for id in {**saved, **given} if saved.get(id) != given.get(id)]
        raise OtherPythonRules(_reason(id, saved.get(id), given.get(id)) for id in ids)


def _reason(id: str, saved: int | None, given: int | None) -> Worded:
    if saved is None:
        return fault("the save was made without the Python rule {rule}", rule=quoted(id))
    instead = N_("which was not given") if given is None else N_("but version {n} was given")
    return fault(
        "the save was made with version {version} of the Python rule {rule}, {instead}",
        version=quoted(saved),
        rule=quoted(id),
        instead=say(instead, n=given),
    )
