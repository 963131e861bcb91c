"""What comes of a finished roll: its result, and then its Biff symbols."""

from functools import lru_cache

from attrs import evolve

from ..._engine.events import Event
from ..._engine.frozen_map import FrozenMap
from ..._settling.form import Form
from ..._settling.rulings import Ruling, Step, played, unfinished
from ..._text.phrases import say
from .._arranging import arrange
from .._machine import MACHINE
from .._ruleset import Ruleset
from .._supposing import finished_roll
from .._vocabulary import BIFF, Challenge, Kind, Symbol
from ..components import TroubleCard
from ..events import AttemptResolved, BiffChanged, CardDiscarded, LoveChanged, Moved
from . import biff, pieces

_CARD = "the-card-on-the-table"


@lru_cache(maxsize=8)
def _with_card(rules: Ruleset, cost: tuple[Kind, ...]) -> Ruleset:
    """Trouble stands for any card or part, since no other card is drawn in its place."""
    card = TroubleCard(
        id=_CARD, level=1, location=rules.ring[0], cost=cost, reward=(), ban=("escort",)
    )
    return evolve(rules, troubles=FrozenMap(sorted({**rules.troubles, _CARD: card}.items())))


def ask(rules: Ruleset, form: Form) -> Ruling:
    counted = (Challenge.INFLUENCE_LOVE, Challenge.FIGHT_BIFF)
    ways: dict[str, object] = {way: way for way in counted} | {"card": say("a card or a part")}
    way = form.pick("challenge", say("You rolled for"), ways, counted[0])
    challenge, target = (Challenge.TROUBLE, _CARD) if way == "card" else (Challenge(way), None)
    if target:
        cost = form.hand("cost", say("Symbols needed"), pieces.symbols(rules, Kind), most=8)
    shown = form.hand(
        "shown",
        say("Symbols showing"),
        pieces.symbols(rules, Symbol),
        most=16,
        hint=say("Add a double face twice."),
    )
    far = say("Spaces from Biff to George or Lorraine, whoever is nearer")
    distance = form.number("distance", far, range(len(rules.ring) // 2 + 1), 2)
    tokens = None if challenge is Challenge.FIGHT_BIFF else pieces.knocked_down(rules, form)
    love = pieces.love(rules, form)
    if not shown or (target and not cost):
        wanted = say("add the symbols that you need") if shown else say("add what you rolled")
        return Ruling(pieces.bare_table(rules), wanted)
    state = arrange(
        pieces.bare_table(rules),
        rules=_with_card(rules, tuple(map(Kind, cost))) if target else None,
        trouble=target,
        biff=rules.ring[0],
        george=rules.ring[distance],
        lorraine=rules.ring[distance],
        biff_down=tokens is not None,
        knockdown_tokens=tokens or 0,
        love=love,
    )
    after, events = played(MACHINE.freeze(finished_roll(state, challenge, target, shown)))
    is_success = any(isinstance(event, AttemptResolved) and event.success for event in events)
    walked = sum(isinstance(event, Moved) and event.who == BIFF for event in events)
    moving = say("moves {spaces} closer", spaces=biff.spaces(walked)) if walked else None
    fell = not state.biff_down and any(isinstance(event, BiffChanged) for event in events)
    news = [biff.summary(state, after, moving, fell=fell), biff.love_change(state, after)]
    first, second = news[::-1] if challenge is Challenge.INFLUENCE_LOVE else news
    verdict = say("you succeed") if is_success else say("you fail")
    words = say("{verdict}: {first}, and {second}", verdict=verdict, first=first, second=second)
    steps = [_step(rules, event) for event in events if not isinstance(event, CardDiscarded)]
    reached = {love, *(event.after for event in events if isinstance(event, LoveChanged))}
    if reached & {rules.settings.love_min, rules.settings.love_max}:
        steps.append(Step(say("the Love Meter never passes its ends"), ["bit.love.limits"]))
    return Ruling(state, words, steps, "good" if is_success else "bad", unfinished(after))


def _step(rules: Ruleset, event: Event) -> Step:
    match event:
        case AttemptResolved():
            is_cost = event.challenge is Challenge.TROUBLE
            clauses = ["bit.challenge.cost" if is_cost else event.clause, "bit.dice.wild"]
            return Step(event.phrase(), [*clauses, "bit.dice.resolve"])
        case Moved(who="biff", clause="bit.biff.tie"):
            # George and Lorraine were put in one place only to give Biff his distance.
            return Step(say("Biff steps toward the nearer of the two"), ["bit.biff.chase"])
    return biff.step_of(rules, event)
