"""Tables of dice odds, worked out by the engine."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import product

from babel.numbers import format_decimal, format_percent
from markup import Page
from markupsafe import Markup

from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules._presenting.markup import table, tag
from bttf_rules._text.phrases import N_
from bttf_rules.dice_through_time._purse import UNRESTRICTED, Purse

_ROLLS = {
    "love": ("love", "love love"),
    "speed": ("love",),
    "love speed": ("love", "love love", "love speed"),
    "love love": ("love", "love love", "love love love"),
    "love love speed": ("love", "love love", "love love love", "love love speed"),
    "love love speed speed": ("love love", "love love love", "love love speed speed"),
}
_ACTIONS = {"any": N_("A step, with any result"), "arrow": N_("An action that needs one face")}
_STACKS = (
    "fist",
    "fist arrow",
    "fist fist",
    "fist arrow flux",
    "fist fist arrow",
    "fist fist fist",
    "fist arrow flux doc",
    "fist fist arrow flux",
    "fist fist arrow arrow",
)


def odds(game: str, lang: str) -> Page:
    page = Page(f"reference/{game}/odds", lang)
    page.heading(1, page.say("Dice odds"))
    (_rolling if game == bit.STANDARD.game else _paying)(page)
    faces = page.say("The faces of the dice, and where we found them")
    page.add(tag("p", page.link(faces, f"reference/{game}/components", f"{game}-die")))
    return page


def _counted(page: Page, words: Mapping[str, str], ids: str) -> str:
    counts = Counter(ids.split()).items()
    return " + ".join(f"{n}\N{NO-BREAK SPACE}{page.translated(words[id_])}" for id_, n in counts)


def _chance(page: Page, chance: Fraction) -> Markup:
    if not chance:
        return Markup("—")
    return tag("span", format_percent(float(chance), "0.0%", page.lang), title=chance)


def _rolling(page: Page) -> None:
    page.paragraph(
        page.say(
            "The chance of rolling what you need, if you reroll as well as you can, and the Biff "
            "symbols to expect. Love and Speed stand for any two kinds of dice."
        )
    )
    rows = []
    for dice, needs in _ROLLS.items():
        for need in needs:
            plain, helped = (
                bit.odds(dice=dice.split(), need=need.split(), reroll_alls=n) for n in (0, 1)
            )
            rows.append(
                (
                    *(_counted(page, bit.STANDARD.words, ids) for ids in (dice, need)),
                    _chance(page, plain.success),
                    format_decimal(float(plain.biffs), "0.00", page.lang),
                    _chance(page, helped.success),
                )
            )
    head = (
        page.say("Dice rolled"),
        page.say("Symbols needed"),
        page.say("Success"),
        page.say("Biff symbols"),
        page.say("Success with a Reroll All"),
    )
    page.add(table(head, rows), page.see(("bit.dice.reroll", "bit.modify.reroll-all")))


def _affordable(icons: Sequence[str], dice: int, *, clearing: bool) -> Fraction:
    """The share of all rolls of so many dice that can pay for `icons`."""
    rules = dtt.STANDARD
    rolls = Counter(tuple(sorted(roll)) for roll in product(rules.die.faces, repeat=dice))
    purses = ((Purse(r, (), (), rules.settings.mixed_pairs, UNRESTRICTED), r) for r in rolls)
    paid = sum(
        rolls[r]
        for purse, r in purses
        if purse.can_pay(tuple(icons), wild=(dtt.Face.WRENCH,) * clearing)
    )
    return Fraction(paid, rolls.total())


def _paying(page: Page) -> None:
    page.paragraph(
        page.say(
            "The exact chance that one roll can pay a cost. It counts Mr. Fusion, and Wrenches "
            "when clearing, but no rerolls, rippled dice or Einstein tokens. The icons shown stand "
            "for any others in the same pattern, except Wrenches."
        )
    )
    counts = range(dtt.STANDARD.settings.dice, 0, -1)
    costs = [(page.translated(text), icon, False) for icon, text in _ACTIONS.items()] + [
        (page.say("Clearing {icons}", icons=_counted(page, dtt.STANDARD.words, icons)), icons, True)
        for icons in _STACKS
    ]
    rows = (
        (name, *(_chance(page, _affordable(icons.split(), n, clearing=clearing)) for n in counts))
        for name, icons, clearing in costs
    )
    head = (page.say("{n} dice", n=n) if n > 1 else page.say("1 die") for n in counts)
    clauses = page.see(("dtt.clear.cost", "dtt.action.wrench", "dtt.fusion.pair"))
    page.add(table((page.say("Cost"), *head), rows), clauses)
