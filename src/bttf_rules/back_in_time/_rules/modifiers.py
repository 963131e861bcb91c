"""Modifying die rolls with Power Tiles and Items, a helper's too."""

from attrs import evolve

from ..._engine.limits import Tags
from ..._engine.refusal import Refusal, refuse
from ..._engine.speed import cached
from ..._engine.state import replaced
from ..._engine.tasks import Tasks
from ..._engine.verbs import Verb
from ..._text.phrases import N_
from .._actions import Modify
from .._state import Draft, Table
from .._vocabulary import Modifier
from ..components import ItemCard, Tile
from . import holdings
from .bonuses import convert
from .dice import RerollBiffs, open_attempt

TO_WILD, ALL_TO_WILD, DOUBLE_WILD, REROLL_ALL, CONVERT = Modifier
_CLAUSES = {
    TO_WILD: "bit.modify.to-wild",
    ALL_TO_WILD: "bit.modify.all-to-wild",
    DOUBLE_WILD: "bit.modify.double-wild",
    REROLL_ALL: "bit.modify.reroll-all",
    CONVERT: "bit.modify.convert",
}
_ON_ONE_DIE = (TO_WILD, DOUBLE_WILD)
_modify = cached(Modify)


def source_of(table: Table, card: str) -> Tile | ItemCard:
    rules = table.rules
    return rules.tiles[card] if card in rules.tiles else rules.items[card]


def _modifications(table: Table) -> list[Modify]:
    found, modifiers = [], table.rules._modifiers
    for player in holdings.present(table):
        for held in player.tiles + player.items:
            if held.id in modifiers and held.ready:
                dice = range(len(open_attempt(table).dice))
                for die in dice if modifiers[held.id] in _ON_ONE_DIE else [None]:
                    found.append(_modify(held.id, die))
    return found


def _refusal(table: Table, action: Modify) -> Refusal | None:
    """:clause:`bit.assist.modify`"""
    if refusal := holdings.lending_refusal(table, action.source):
        return refusal
    source, attempt = source_of(table, action.source), open_attempt(table)
    if source.modifier is None:
        helping = isinstance(source, ItemCard) and holdings.assist_tag(table, source.id)
        clause = "bit.assist.items" if helping else "bit.modify.use"
        return refuse(clause, "{card} does not modify a roll", card=source.id)
    if source.modifier in _ON_ONE_DIE:
        if action.die is None or not 0 <= action.die < len(attempt.dice):
            return refuse("bit.modify.use", "name one of the dice for {card}", card=source.id)
        return _die_refusal(table, source, action.die)
    if action.die is not None:
        return refuse("bit.modify.use", "{card} is not used on one die", card=source.id)
    if source.modifier is REROLL_ALL:
        if all(die.face != "biff" for die in attempt.dice):
            return refuse("bit.modify.reroll-all-choice", "no die shows Biff")
        if attempt.rerolled_all and not table.settings.second_reroll_all:
            return refuse("bit.modify.second-reroll-all", "only one Reroll All is allowed")
    return None


def _die_refusal(table: Table, source: Tile | ItemCard, index: int) -> Refusal | None:
    attempt = open_attempt(table)
    die = attempt.dice[index]
    if source.modifier is DOUBLE_WILD:
        if not attempt._wilds_on(die):
            return refuse("bit.modify.double-any-wild", "die {n} has no Wild", n=index + 1)
    elif die.kind != source.symbol or not attempt._symbols_on(die):
        template = N_("die {n} shows no {symbol}")
        return refuse("bit.modify.matching", template, n=index + 1, symbol=source.symbol)
    return None


def _apply(draft: Draft, action: Modify) -> Tasks:
    """Exhausting the source is what keeps it to one use (:clause:`bit.modify.once`)."""
    source, attempt = source_of(draft, action.source), open_attempt(draft)
    assert source.modifier is not None
    own_clause = source.clause if isinstance(source, ItemCard) else None
    clause = own_clause or _CLAUSES[source.modifier]
    holdings.flip(draft, holdings.owner(draft, source.id), source.id, clause)
    if source.modifier is REROLL_ALL:
        draft.attempt = evolve(attempt, rerolled_all=True)
        return (RerollBiffs(True),)
    if source.modifier is CONVERT:
        convert(draft, attempt, source.convert)
        return ()
    if action.die is None:
        assert source.symbol is not None
        kinds = tuple(sorted({*attempt.wild_kinds, source.symbol}))
        draft.attempt = evolve(attempt, wild_kinds=kinds)
        return ()
    die = attempt.dice[action.die]
    if source.modifier is TO_WILD:
        die = evolve(die, converted=True)
    else:
        die = evolve(die, extra_wilds=die.extra_wilds + 1)
    draft.attempt = evolve(attempt, dice=replaced(attempt.dice, action.die, die))
    return ()


def _tags(table: Table, action: Modify) -> Tags:
    if holdings.find(table, action.source) is None:
        return ()
    source = source_of(table, action.source)
    return (
        holdings.assist_tag(table, source.id)
        + ("use-item",) * isinstance(source, ItemCard)
        + ("reroll-all",) * (source.modifier is REROLL_ALL)
    )


def _lender(table: Table, action: Modify) -> int:
    return holdings.owner(table, action.source)


MODIFY = Verb(
    Modify,
    _modifications,
    _apply,
    refusal=_refusal,
    tags=_tags,
    aliases=("assist", "use-item", "reroll-all"),
    owner=_lender,
)
