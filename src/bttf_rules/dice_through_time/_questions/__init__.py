"""What people ask at a table of Dice Through Time."""

from ..._settling.rulings import Question
from ..._text.phrases import N_
from .._ruleset import Ruleset
from . import clearing, outatime

_THREE_WAYS = "icons=arrow.fist.flux&dice=arrow.doc.doc.wrench"

QUESTIONS: dict[str, Question[Ruleset]] = {
    "outatime": Question(
        N_("How far does OUTATIME advance?"),
        outatime.ask,
        {
            "dtt.outatime.advance": "event=2.9.11.11.13.14.17.20&paradox=13",
            "dtt.outatime.tie": "event=6.6.8.16.19&paradox=16",
            "count-locations-not-cards": "event=2.2.2.11.13",
            "years-do-not-add-up": "event=1.7.9.12.15.18",
            "tokens-do-not-pick-the-year": "event=1.3.11.12.14&paradox=1.3",
            "marker-first-then-tokens": "event=7.9",
        },
    ),
    "clear": Question(
        N_("Do these dice clear this stack?"),
        clearing.ask,
        {
            "dtt.clear.cost": _THREE_WAYS,
            "dtt.biff.blocks": "icons=arrow&dice=arrow.doc.fist.flux&biff=yes",
            "dtt.fusion.mixed-pairs": "icons=fist&dice=doc&tokens=doc&help=yes",
            "only-a-fist-moves-biff": "icons=arrow&dice=arrow.wrench&biff=yes",
            "a-stack-is-all-or-nothing": "icons=arrow.fist.flux&dice=arrow.doc.fist.lightning",
            "look-for-every-way-to-pay": _THREE_WAYS,
            "no-die-pays-twice": "icons=arrow.fist&dice=arrow.arrow",
        },
    ),
}
