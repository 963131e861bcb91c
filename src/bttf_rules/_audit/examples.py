"""The worked examples in `spec/`: reading them, running them and exporting them.

`spec/README.md` gives their format.
"""

import json
import tomllib
from collections.abc import Iterator

from attrs import Factory, asdict, frozen

from .._api.rules_files import load_rules
from .._engine.calls import apply, legal_actions, why_not
from .._engine.state import State
from .._games import GAMES, game_for, game_named
from .._laws.book import Keywords
from .._text.clauses import spec_folder
from .._text.phrases import kebab


@frozen(kw_only=True, eq=False)
class Example:
    """A position, some actions, and what must come of them."""

    id: str
    game: str
    title: str
    text: str
    kind: str
    """"example" or "faq" if it is the rulebook's, or else "trap" or "ruling"."""
    clauses: list[str]
    setup: Keywords
    rules: Keywords = Factory(dict)
    position: Keywords | None = None
    steps: list[str | Keywords] = Factory(list)
    expect: Keywords = Factory(dict)

    def start(self) -> State:
        """The position before the first step. It has no seed."""
        game = game_named(self.game)
        rules = load_rules({self.game: self.rules}, base=game.standard)
        state: State = game.new_game(**_arguments(self.setup), rules=rules, seed=None)
        if self.position is not None:
            position = {"phase": game.open_phase, **self.position}
            state = game.arrange(state, **_arguments(position))
        return state

    def run(self) -> State:
        """The position after the last step. Raises `AssertionError` where the engine differs."""
        state = self.start()
        for number, step in enumerate([*self.steps, {"expect": self.expect}], 1):
            if isinstance(step, str):
                state = apply(state, step)
            elif wrong := _check(state, step):
                raise AssertionError(f"{self.id}, step {number}: {'; '.join(wrong)}")
        return state


def _arguments(table: Keywords) -> Keywords:
    return {key.replace("-", "_"): value for key, value in table.items()}


def facts(state: State) -> Keywords:
    """What an `expect` may name. TOML has no null, so "nothing" is `false`."""
    pending = state.pending and kebab(type(state.pending))
    found = game_for(state.rules).layout(state) | {
        "outcome": state.outcome and state.outcome.clause,
        "pending": pending,
        "legal": sorted(map(str, legal_actions(state))),
        "pile_sizes": {pile.id: pile.size for pile in state.piles},
    }
    return {key.replace("_", "-"): False if v is None else v for key, v in found.items()}


def _check(state: State, step: Keywords) -> list[str]:
    if "refused" not in step:
        return list(_differences("", step["expect"], facts(state)))
    refusal = why_not(state, step["refused"])
    if refusal is None or refusal.clause != step["clause"]:
        return [f"{step['refused']!r} should be refused by {step['clause']}, but gave {refusal}"]
    return []


def _differences(path: str, expected: object, actual: object) -> Iterator[str]:
    if isinstance(expected, dict) and isinstance(actual, dict):
        for key, value in expected.items():
            yield from _differences(f"{path}.{key}", value, actual.get(key))
    elif _unordered(expected) != _unordered(actual):
        yield f"{path[1:]} should be {expected!r}, but is {actual!r}"


def _unordered(value: object) -> object:
    return sorted(map(repr, value)) if isinstance(value, list) else repr(value)


def worked_examples() -> tuple[Example, ...]:
    """Every example in the spec, in its order."""
    return tuple(
        Example(id=f"{game}/{name}", game=game, **table)
        for game in GAMES
        for path in sorted((spec_folder() / game / "examples").glob("*.toml"))
        for name, table in tomllib.loads(path.read_text("utf-8")).items()
    )


def export_examples() -> str:
    """The spec's worked examples as JSON, for checking an implementation in another language.

    `standard` holds each game's standard rules as a rules file would, and `examples` the
    examples, whose own `rules` are laid over those.
    """
    standard = {game: game_named(game).standard._document()[game] for game in GAMES}
    examples = [asdict(example) for example in worked_examples()]
    return json.dumps({"format": 1, "standard": standard, "examples": examples}, indent=1)
