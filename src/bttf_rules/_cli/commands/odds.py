"""`bttf-rules odds`."""

from fractions import Fraction
from typing import Annotated

from typer import Argument, Option

from ... import back_in_time as bit
from .. import options
from ..inputs import Inputs
from ..terminal import show, show_json

_GAME = "back-in-time"
_LONGEST_FRACTION = 20


def odds(
    dice: Annotated[
        list[str],
        Option(metavar="KINDS", help="The dice, with commas: courage, speed, love or knowledge."),
    ],
    need: Annotated[list[str], Option(metavar="KINDS", help="The symbols needed, with commas.")],
    files: Annotated[
        list[str] | None, Argument(metavar="FILE", help="Rules files to roll under.")
    ] = None,
    reroll_alls: Annotated[int, Option(metavar="N", help="Reroll Alls at hand.")] = 0,
    as_json: options.Json = False,
) -> None:
    """Work out the exact odds of a Back in Time roll.

    The dice are rerolled as well as they can be. For example:

    \b
      bttf-rules odds --dice love,speed --need love,speed --reroll-alls 1
    """
    with Inputs() as inputs:
        dice, need = _kinds(inputs, "--dice", dice), _kinds(inputs, "--need", need)
        inputs.at_least("--reroll-alls", reroll_alls, 0)
        rules = inputs.rules(_GAME, inputs.sections(files or (), [_GAME]))
    assert isinstance(rules, bit.Ruleset)

    found = bit.odds(dice=dice, need=need, reroll_alls=reroll_alls, rules=rules)
    if as_json:
        asked = {"dice": dice, "need": need, "reroll_alls": reroll_alls}
        show_json(asked | {"success": _data(found.success), "biffs": _data(found.biffs)})
    else:
        show("Success: ", (_percent(found.success), "bold"), _exactly(found.success))
        show(f"Biff symbols to expect: {float(found.biffs):.2f}", _exactly(found.biffs))


def _kinds(inputs: Inputs, option: str, typed: list[str]) -> list[str]:
    names = " ".join(typed).replace(",", " ").split()
    if not names:
        inputs.refuse(option, "name at least one kind, such as love")
    return [inputs.word(option, name, bit.Kind) for name in names]


def _data(number: Fraction) -> dict[str, object]:
    return {"exact": str(number), "value": float(number)}


def _percent(chance: Fraction) -> str:
    """Rounding must not turn a long shot into none, nor a good one into a certainty."""
    text = f"{float(chance):.1%}"
    hedged = {"0.0%": "under 0.1%", "100.0%": "over 99.9%"}
    return hedged.get(text, text) if 0 < chance < 1 else text


def _exactly(number: Fraction) -> str:
    return f" (exactly {number})" if len(str(number)) <= _LONGEST_FRACTION else ""
