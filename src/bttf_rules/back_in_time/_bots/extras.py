"""Whether to use a power, an Item, a modifier or an offer. Each is tried on the engine."""

from collections.abc import Iterator, Sequence
from math import inf
from operator import itemgetter

from ..._engine.actions import Action
from ..._engine.calls import apply, legal_actions
from ..._engine.pending import Choice
from ..._engine.supposing import in_force
from ..._text.errors import RunawayError
from .. import Modifier, Modify, State, UseItem, UsePower, UseRule, effects
from . import weights
from .judge import Judge
from .rolls import Throw
from .situation import Situation

Actions = Sequence[Action[State]]

EXTRAS = (UsePower, UseItem, UseRule, Modify)
_FURTHEST, _MOST_CHOICES = 4, 2
_MOVING = (effects.Pull, effects.Push, effects.Place, effects.Rotate)


def best_extra(judge: Judge, state: State, extras: Actions) -> Actions:
    """The one that helps most, if any helps, perhaps with the choices that follow it."""
    movers = [one for one in extras if not judge.deep and _only_moves(state, one)]
    is_wary = judge.cautions.moves_are_heard or judge.cautions.places_matter
    # Where moving someone may set a rule off, a glance is not enough to take it or to leave it.
    move = _best_move(judge, state, movers, -inf if is_wary else weights.GLANCE) if movers else None
    if move and not is_wary:
        return move[0]
    # To save time, other Items are tried only as the turn begins and once it has run out.
    ready = len(judge.situation(state).hand)
    is_due = judge.deep or is_wary or state.attempt or not 0 < ready < len(state.player.tiles) - 1
    foresight = judge.careful if judge.cautions.moves_are_heard else judge.foresight
    tried = [(foresight.of(move[1]), move[0])] if move else []
    for action in extras:
        if type(action) is UseRule:
            tried.append((judge.careful.after(state, action) - weights.OFFER_MARGIN, [action]))
        elif is_due and action not in movers:
            tried.append((foresight.after(state, action), [action]))
    worth, actions = max(tried, key=itemgetter(0), default=(0, ()))
    return actions if actions and worth > judge.prospects(state) + weights.LEAST_GAIN else ()


def _only_moves(state: State, action: Action[State]) -> bool:
    if type(action) is UseItem:
        does = state.rules.items[action.item].do
    elif type(action) is UsePower:
        does = state.rules.characters[state.player.character].do
    else:
        return False
    return not state.attempt and len(does) == 1 and isinstance(does[0], _MOVING)


def _best_move(
    judge: Judge, state: State, movers: Actions, least: float
) -> tuple[Actions, State] | None:
    """The way of moving someone that looks best at a glance, if it looks to gain over `least`."""
    agenda, situation = judge.agenda(state), judge.situation(state)
    number, stakes = judge.town.number, agenda.stakes

    def glance(now: Situation) -> float:
        ahead, places = -stakes.price * len(now.hand), [now.me]
        for guess, _, place, *_ in agenda.errands(now, escorts=False)[:1] if now.hand else ():
            ahead, places = max(ahead, guess), [now.me, place]
        company = weights.SUMMONS * any(at in places for at, _, _, _ in now.helpers)
        return stakes.parents(now.george, now.lorraine, now.biff) + ahead + company

    best, most = None, glance(situation) + least
    for actions, after in (end for action in movers for end in _ends(state, (action,))):
        others = [number[one.location] for one in after.players]
        me = others.pop(after.active)
        helpers = [(at, *one[1:]) for at, one in zip(others, situation.helpers, strict=True)]
        town = number[after.george], number[after.lorraine], number[after.biff]
        if (
            worth := glance(
                Situation(me, *town, 0, situation.hand, tuple(helpers), situation.character, None)
            )
        ) > most:
            best, most = (actions, after), worth
    return best


def _ends(state: State, actions: tuple[Action[State], ...]) -> Iterator[tuple[Actions, State]]:
    try:
        after = apply(state, actions[-1])
    except RunawayError:
        return
    if not isinstance(after.pending, Choice) or len(actions) > _MOST_CHOICES:
        yield actions, after
        return
    options = legal_actions(after)
    # The furthest places come last, and a shorter move is seldom better.
    for option in options[-_FURTHEST:] if after.pending.about == "location" else options:
        yield from _ends(after, (*actions, option))


def can_wait(state: State, action: Action[State], throw: Throw) -> bool:
    """Whether an action is best kept until the rerolls are over and something is amiss."""
    assert state.attempt is not None
    if type(action) is not Modify:
        return type(action) is not UseRule and bool(throw.dice or not state.attempt.biffs)
    source = state.rules.tiles.get(action.source) or state.rules.items[action.source]
    if source.modifier is Modifier.REROLL_ALL:
        return bool(throw.dice) and not state.settings.second_reroll_all
    return (
        throw.is_met
        and source.modifier is not Modifier.CONVERT
        and "modify" not in in_force(state).moments
    )
