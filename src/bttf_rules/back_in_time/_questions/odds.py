"""The chance of a roll, and which dice to roll again."""

from fractions import Fraction

from ..._engine.supposing import suppose
from ..._settling.form import Form, Option
from ..._settling.rulings import Ruling, Step
from ..._text.phrases import Phrase, say
from .._arranging import arrange
from .._odds import Odds, odds
from .._pieces import Die, OpenAttempt
from .._rules.scoring import COUNTED, wild
from .._ruleset import Ruleset
from .._state import State
from .._supposing import Need
from .._vocabulary import Challenge, Face, Kind, Modifier, dice_by_number
from ..components import _modifier_words
from . import pieces

_MOST_DICE, _MOST_MODIFIERS = 8, 2
_CLAUSES = {
    Modifier.REROLL_ALL: "bit.modify.reroll-all",
    Modifier.DOUBLE_WILD: "bit.modify.double-wild",
    Modifier.TO_WILD: "bit.modify.to-wild",
}


def ask(rules: Ruleset, form: Form) -> Ruling:
    colors = pieces.symbols(rules, Kind, rules.settings.dice_per_color)
    pool = form.hand("dice", say("Dice rolled"), colors, most=_MOST_DICE)
    wanted = pieces.symbols(rules, Kind)
    need = form.hand("need", say("Symbols needed"), wanted, most=8)
    has_modifiers = form.is_so("modify", say("Any tiles or Items that modify the roll?"))
    tiles = _modifiers(rules, form) if has_modifiers else []
    has_landed = form.is_so("landed", say("Have you rolled already?"))
    dice = tuple(
        _landed(rules, form, Kind(kind), n, pool) if has_landed else Die(Kind(kind))
        for n, kind in enumerate(pool)
    )
    state = arrange(pieces.bare_table(rules), tiles={0: tiles})
    if not (pool and need):
        return Ruling(state, say("add the symbols that you need") if pool else say("add your dice"))
    counted = (challenge for challenge, kind in COUNTED.items() if {kind} == set(need))
    attempt = OpenAttempt(next(counted, Challenge.OPPORTUNITY), None, dice, rolled=True)
    state = suppose(state, attempt=attempt)
    found = odds(state, need=need)
    steps = _steps(state, found, tiles)
    advice = _advice(state, found, need) if has_landed else None
    return Ruling(state, _verdict(found.success, advice), steps, doubts=_doubts(rules, pool))


def _modifiers(rules: Ruleset, form: Form) -> list[str]:
    """Tiles of the box that have the modifiers which the person names."""
    alike: dict[str, list[str]] = {}
    for modifier in _CLAUSES:
        for tile in rules.tiles.values():
            if tile.modifier is modifier and not tile.starter:
                name = f"{tile.symbol}-{modifier}" if tile.symbol else str(modifier)
                alike.setdefault(name, []).append(tile.id)
    options = [
        Option(name, _modifier_words(rules.tiles[ids[0]]), most=len(ids))
        for name, ids in alike.items()
    ]
    names = form.hand("modifiers", say("Modifiers ready"), options, most=_MOST_MODIFIERS)
    return [alike[name].pop() for name in names]


def _landed(rules: Ruleset, form: Form, kind: Kind, index: int, pool: list[str]) -> Die:
    words = {
        Face.SINGLE: say("1 {symbol}", symbol=kind),
        Face.DOUBLE: say("2 {symbol}", symbol=kind),
    }
    faces = {face: words.get(face, face) for face in rules.dice[kind].faces}
    label = say("Die {n} ({kind}) shows", n=index + 1, kind=kind)
    name = f"{kind}{pool[:index].count(kind) + 1}"
    return Die(kind, form.pick(name, label, faces, next(iter(faces))))


def _decimal(number: Fraction) -> Phrase:
    whole, tenths = divmod(round(number * 10), 10)
    return say("{whole}.{tenths}", whole=whole, tenths=tenths)


def _verdict(chance: Fraction, advice: Phrase | None) -> Phrase:
    if not chance:
        return say("these dice cannot give you that")
    # A chance is never rounded to a certainty.
    percent = _decimal(min(max(100 * chance, Fraction(1, 10)), Fraction(999, 10)))
    figure = say("{n}%", n=100 if chance == 1 else percent)
    if advice:
        return say("{advice}: your chance is {chance}", advice=advice, chance=figure)
    return say("your chance is {chance}, if you reroll as well as you can", chance=figure)


def _advice(state: State, found: Odds, need: list[str]) -> Phrase:
    assert state.attempt
    if found.reroll:
        dice = dice_by_number(found.reroll)
        if state.attempt.dice[found.reroll[0]].face is Face.BIFF:
            return say("use Reroll All on {dice}", dice=dice)
        return say("roll {dice} again", dice=dice)
    if Need(tuple(need), None, wild(state)).hits(state.attempt._shown()):
        return say("stop here")
    return say("use a modifier now")


def _steps(state: State, found: Odds, tiles: list[str]) -> list[Step]:
    exact = {"n": found.success.numerator, "of": found.success.denominator}
    steps = [
        Step(
            say("every way that the dice can fall is counted, with doubles and Wilds"),
            ["bit.dice.faces", "bit.dice.wild"],
        ),
        Step(
            say("dice are rolled again for as long as that helps, unless they show Biff"),
            ["bit.dice.reroll", "bit.dice.lock"],
        ),
    ]
    if tiles:
        modifiers = [state.rules._modifiers[tile] for tile in tiles]
        second = ["bit.modify.second-reroll-all"] * (modifiers.count(Modifier.REROLL_ALL) > 1)
        clauses = [*dict.fromkeys(map(_CLAUSES.__getitem__, modifiers)), *second]
        words = say("a modifier is used whenever it helps")
        steps.append(Step(words, [*clauses, "bit.modify.order"]))
    if 1 < exact["of"] < 10_000:
        steps.append(Step(say("that comes to exactly {n} in {of}", **exact), []))
    biffs = say("on average, Biff symbols showing at the end: {n}", n=_decimal(found.biffs))
    return [*steps, Step(biffs, ["bit.dice.resolve"])]


def _doubts(rules: Ruleset, pool: list[str]) -> list[Phrase]:
    if all(rules.dice[Kind(kind)].source_of("faces") != "reported" for kind in pool):
        return []
    return [say("The rulebook gives five of a die's faces. The second Biff is from a review.")]
