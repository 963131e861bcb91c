"""Whether to use a power, an Item, a modifier or an offer. Each is tried on the engine."""

from collections.abc import Iterator, Sequence
from math import inf

from ..._engine.actions import Action
from ..._engine.calls import apply, legal_actions
from ..._engine.pending import Choice
from ..._text.errors import RunawayError
from .. import Modifier, Modify, State, UseItem, UsePower, UseRule, effects
from . import weights
from .judge import Judge
from .situation import Situation

Actions = Sequence[Action[State]]

EXTRAS = (UsePower, UseItem, UseRule, Modify)
_FURTHEST, _MOST_CHOICES, _LAST_TILES = 4, 2, 1
_MOVING = (effects.Pull, effects.Push, effects.Place, effects.Rotate)


def best_extra(judge: Judge, state: State, extras: Actions) -> Actions:
    """The one that helps most, if any helps, perhaps with the choices that follow it."""
    best: Actions = ()
    most = judge.prospects(state) + weights.LEAST_GAIN
    ready = len(judge.situation(state).hand)
    movers = [one for one in extras if not judge.deep and _only_moves(state, one)]
    # To save time, other Items are tried only as the turn begins and as it runs out.
    is_due = judge.deep or not _LAST_TILES < ready < len(state.player.tiles) - 1
    move = _best_move(judge, state, movers) if movers else None
    if move and (worth := judge.foresight.of(move[1])) > most:
        best, most = move[0], worth
    for action in extras:
        if type(action) is UseRule:
            worth = judge.careful.after(state, action) - weights.OFFER_MARGIN
        elif action not in movers and (is_due or type(action) is Modify):
            worth = judge.foresight.after(state, action)
        else:
            continue
        if worth > most:
            best, most = [action], worth
    return best


def _only_moves(state: State, action: Action[State]) -> bool:
    if type(action) is UseItem:
        does = state.rules.items[action.item].do
    elif type(action) is UsePower:
        does = state.rules.characters[state.player.character].do
    else:
        return False
    return not state.attempt and len(does) == 1 and isinstance(does[0], _MOVING)


def _best_move(judge: Judge, state: State, movers: Actions) -> tuple[Actions, State] | None:
    """The way of moving someone that looks best at a glance, if it looks better than none."""
    agenda, situation = judge.agenda(state), judge.situation(state)
    number, stakes = judge.town.number, agenda.stakes

    def glance(now: Situation) -> float:
        errands = agenda.errands(now, escorts=False) if now.hand else ()
        ahead = (
            max(errands[0][0], -stakes.price * len(now.hand))
            if errands
            else -stakes.price * len(now.hand)
        )
        places = (now.me, errands[0][2]) if errands else (now.me,)
        company = weights.SUMMONS * any(at in places for at, _, _, _ in now.helpers)
        return stakes.parents(now.george, now.lorraine, now.biff) + ahead + company

    best, most = None, glance(situation) + weights.LEAST_GAIN
    if judge.cautions.moves_are_heard or judge.cautions.places_matter:
        most = -inf  # A glance would miss a reward.
    for actions, after in (end for action in movers for end in _ends(state, (action,))):
        others = [number[one.location] for one in after.players]
        me = others.pop(after.active)
        helpers = [(at, *one[1:]) for at, one in zip(others, situation.helpers, strict=True)]
        town = number[after.george], number[after.lorraine], number[after.biff]
        if (worth := glance(Situation(me, *town, 0, situation.hand, tuple(helpers), None))) > most:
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


def can_wait(state: State, action: Action[State], *, will_reroll: bool) -> bool:
    """Whether an action is best kept until the rerolls are over and a Biff has been seen."""
    assert state.attempt is not None
    if type(action) is not Modify:
        return type(action) is not UseRule and (will_reroll or not state.attempt.biffs)
    source = state.rules.tiles.get(action.source) or state.rules.items[action.source]
    is_once = source.modifier is Modifier.REROLL_ALL and not state.settings.second_reroll_all
    return will_reroll and is_once
