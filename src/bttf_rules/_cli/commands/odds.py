"""`bttf-rules odds`."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Annotated

from typer import Option

from ... import back_in_time as bit
from ..._terminal.printing import show, show_json
from ..._terminal.text import percent
from ...back_in_time._odds import NEEDS
from .. import options
from ..inputs import Inputs

_GAME = bit.STANDARD.game
_LONGEST_FRACTION = 20


def odds(
    dice: Annotated[
        list[str],
        Option(metavar="KINDS", help="The dice, with commas: courage, speed, love or knowledge."),
    ],
    need: Annotated[
        list[str], Option(metavar="KINDS", help="The symbols needed, with commas: kinds, or any.")
    ],
    files: options.RulesFiles = None,
    python: options.Python = None,
    reroll_alls: Annotated[int, Option(metavar="N", help="How many Reroll Alls are at hand.")] = 0,
    as_json: options.Json = False,
) -> None:
    """Work out the exact odds of a Back in Time roll.

    The dice are rerolled as well as they can be. For example:

    \b
      bttf-rules odds --dice love,speed --need love,speed --reroll-alls 1
    """
    with Inputs() as inputs:
        dice, need = _words(inputs, "--dice", dice, bit.Kind), _words(inputs, "--need", need, NEEDS)
        inputs.at_least("--reroll-alls", reroll_alls, 0)
        inputs.python(python, [_GAME])
        rules = inputs.rules(_GAME, inputs.sections(files or (), [_GAME]))
    assert isinstance(rules, bit.Ruleset)

    found = bit.odds(dice=dice, need=need, reroll_alls=reroll_alls, rules=rules)
    if as_json:
        asked = {"dice": dice, "need": need, "reroll_alls": reroll_alls}
        show_json(asked | {"success": _data(found.success), "biffs": _data(found.biffs)})
    else:
        show("Success: ", (percent(found.success), "bold"), _exactly(found.success))
        show(f"Biff symbols to expect: {float(found.biffs):.2f}", _exactly(found.biffs))


def _words(inputs: Inputs, option: str, typed: list[str], known: Iterable[str]) -> list[str]:
    return [inputs.word(option, name, known) for name in inputs.listed(option, typed, "love")]


def _data(number: Fraction) -> dict[str, object]:
    return {"exact": str(number), "value": float(number)}


def _exactly(number: Fraction) -> str:
    return f" (exactly {number})" if len(str(number)) <= _LONGEST_FRACTION else ""
