"""Hypothesis strategies for valid rulesets, states and play, for testing your own app.

Needs the `testing` extra. A game is given as its package, or as a ruleset of it::

    @given(states(bit))
    def test_my_page_renders(state): ...
"""

from collections.abc import Mapping
from typing import Any, Protocol, TypeVar

from attrs import evolve

from ._api.rules_files import load_rules
from ._audit.examples import export_examples
from ._audit.scene import Scene, Tweak, opening, played
from ._engine.actions import Action
from ._engine.calls import legal_actions, with_seed
from ._engine.ruleset import R, Ruleset
from ._engine.state import S
from ._games import game_for, game_named
from ._laws.book import Keywords
from ._laws.luck import Luck
from ._text.errors import ArgumentError
from ._text.extras import needs
from ._text.phrases import quoted
from .lab._arguments import RulesetOf

with needs("testing"):
    from hypothesis import strategies as st

__all__ = ["actions", "export_examples", "rulesets", "states"]

R_co = TypeVar("R_co", covariant=True)


class _Package(Protocol[R_co]):
    @property
    def STANDARD(self) -> R_co: ...


def _rules_of(game: object) -> Ruleset:
    rules = getattr(game, "STANDARD", game)
    if not isinstance(rules, Ruleset):
        raise ArgumentError(f"expected a game's package or a ruleset, not {quoted(game)}")
    return rules


def _luck(draw: st.DrawFn) -> Luck:
    """Luck from one shrinkable seed, or else drawn choice by choice.

    The first kind is evenly spread, and the second leans to extremes and shrinks far better.
    """
    if draw(st.integers(0, 3)):
        return Luck.seeded(draw(st.integers(0, 2**32)))
    return Luck(lambda n: draw(st.integers(0, n - 1)))


def _variant(luck: Luck, game: str) -> tuple[Ruleset, Keywords]:
    rules_file = {game: game_named(game).sampler.rules_file(luck)}
    return load_rules(rules_file, base=game_named(game).standard), rules_file


def _standard_rules(game: object) -> Ruleset:
    """Variants are made from the standard rules, so other rules would be passed over unseen."""
    rules = _rules_of(game)
    if rules != game_for(rules).standard:
        raise ArgumentError(f"variants are made from a game's standard rules, not from {rules!r}")
    return rules


def rulesets(game: _Package[R] | R) -> st.SearchStrategy[R]:
    """Variants of a game's standard rules: other boards, tiny decks, options and house rules."""
    return _rulesets(_standard_rules(game).game)


@st.composite
def _rulesets(draw: st.DrawFn, game: str) -> Any:
    return _variant(_luck(draw), game)[0]


def _scenes(
    game: object,
    *,
    variants: bool = False,
    from_setup: bool = False,
    steps: int = 25,
    prefer: Mapping[str, int] | None = None,
    tweak: Tweak | None = None,
    rules_file: Keywords | None = None,
) -> st.SearchStrategy[Scene]:
    """Scenes of up to `steps` actions. `prefer` weights verbs, against a usual 10."""
    base = _rules_of(game)
    given = load_rules(rules_file, base=base) if rules_file else base
    known = (rules_file or {}) if base == game_for(base).standard else None

    def scene(draw: st.DrawFn) -> Scene:
        luck = _luck(draw)
        rules, source = _variant(luck, base.game) if variants else (given, known)
        start = evolve(opening(luck, rules, from_setup=from_setup, tweak=tweak), rules_file=source)
        return played(luck, start, steps, prefer or {})

    return st.composite(scene)()


def states(
    game: _Package[RulesetOf[S]] | RulesetOf[S], *, variants: bool = False, seeded: bool = False
) -> st.SearchStrategy[S]:
    """Valid states: early and late, in the middle of a roll, a payment or a choice, and finished.

    With `variants` they are played under `rulesets(game)`. Seedless ones may await a die or a
    card; with `seeded`, none does.
    """
    return _states(_standard_rules(game) if variants else _rules_of(game), variants, seeded)


@st.composite
def _states(draw: st.DrawFn, rules: Ruleset, variants: bool, seeded: bool) -> Any:
    scene = draw(_scenes(rules, variants=variants, from_setup=draw(st.integers(0, 4)) == 0))
    state = draw(st.sampled_from(list(scene.states())))
    return with_seed(state, draw(st.integers(0, 2**64 - 1))) if seeded else state


def actions(state: S) -> st.SearchStrategy[Action[S]]:
    """The legal actions of a state. There are none once the game is over."""
    legal = legal_actions(state)
    return st.sampled_from(legal) if legal else st.nothing()
