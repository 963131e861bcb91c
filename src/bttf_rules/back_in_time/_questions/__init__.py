"""What people ask at a table of Back in Time."""

from ..._settling.rulings import Question
from ..._text.phrases import N_
from .._ruleset import Ruleset
from . import biff, love_check, odds, result

_TWO_LOVE = "dice=love.love&need=love.love"

QUESTIONS: dict[str, Question[Ruleset]] = {
    "biff": Question(
        N_("Where does Biff go?"),
        biff.ask,
        {
            "bit.biff.chase": "",
            "bit.biff.tie": "george=3&lorraine=8&symbols=1",
            "bit.biff.lower-love": "george=2&lorraine=2&symbols=3",
            "bit.biff.remove-token": "down=1&symbols=3",
            "biff-arrives-for-free": "george=2&symbols=1",
            "biff-prefers-lorraine": "george=3&lorraine=8&symbols=1",
            "last-token-leaves-biff-down": "down=1&symbols=1",
        },
    ),
    "odds": Question(
        N_("What are the odds of this roll?"),
        odds.ask,
        {
            "bit.dice.reroll": _TWO_LOVE,
            "bit.modify.reroll-all": f"{_TWO_LOVE}&modify=yes&modifiers=reroll-all",
            "reroll-as-often-as-you-dare": _TWO_LOVE,
            "only-one-reroll-all": f"{_TWO_LOVE}&modify=yes&modifiers=reroll-all.reroll-all",
        },
    ),
    "result": Question(
        N_("What does this roll do?"),
        result.ask,
        {
            "bit.dice.resolve": "shown=love.love.wild.biff",
            "bit.challenge.cost": "challenge=card&cost=courage.love&shown=love.wild",
            "bit.fight.result": "challenge=fight-biff&shown=courage.courage.wild.biff",
            "first-courage-gives-no-token": "challenge=fight-biff&shown=courage",
            "result-before-biff": "challenge=fight-biff&shown=courage.biff&distance=0",
            "love-is-not-netted": "shown=love.love.biff&distance=0&love=15",
            "one-wild-is-one-symbol": "challenge=card&cost=courage.love&shown=wild",
        },
    ),
    "love-check": Question(
        N_("How much of the photo fades?"),
        love_check.ask,
        {
            "bit.love.check": "",
            "zero-fades-one-section": "love=0",
            "double-check-below-zero": "love=-1&checks=2",
        },
    ),
}
