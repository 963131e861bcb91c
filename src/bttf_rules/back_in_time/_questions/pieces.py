"""The pieces that several questions have in common."""

from collections.abc import Iterable
from functools import lru_cache

from ..._drawing.palette import INK, SOFT, named
from ..._settling.form import Form, Option
from ..._text.phrases import Phrase, count, say
from .._arranging import arrange
from .._ruleset import Ruleset
from .._starting import new_game
from .._state import State
from .._vocabulary import Kind, Symbol


@lru_cache(maxsize=8)
def bare_table(rules: Ruleset) -> State:
    """A player's Action Phase, with no card on the board."""
    return arrange(new_game(min(rules.player_counts), seed=None, rules=rules), phase="actions")


def symbols(rules: Ruleset, names: Iterable[str], most: int = 99) -> list[Option]:
    colors = {str(kind): named(rules.dice[kind].color) for kind in Kind} | {Symbol.BIFF: INK}
    return [Option(str(name), name, name, colors.get(name, SOFT), most) for name in names]


def meter(rules: Ruleset, love: int) -> object:
    """A space of the Love Meter. Those of the Heart Zone have no printed number."""
    heart = love - rules.settings.heart_zone + 1
    return say("heart {n}", n=heart) if heart > 0 else love


def love(rules: Ruleset, form: Form) -> int:
    low, high = rules.settings.love_min, rules.settings.love_max
    spaces = {n: meter(rules, n) for n in range(low, high + 1)}
    return form.pick("love", say("Love Meter"), spaces, (low + high) // 2)


def down_with(tokens: int) -> Phrase:
    if not tokens:
        return say("down with no tokens")
    return count(tokens, "down with {n} token", "down with {n} tokens")


def knocked_down(rules: Ruleset, form: Form) -> int | None:
    """Biff's Knockdown Tokens, or `None` if he is standing."""
    ways: dict[int | str, Phrase] = {"no": say("standing")}
    ways |= {n: down_with(n) for n in range(rules.settings.knockdown_tokens + 1)}
    tokens = form.pick("down", say("Biff is"), ways, "no")
    return tokens if isinstance(tokens, int) else None
