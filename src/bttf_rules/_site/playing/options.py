"""The legal actions, grouped by what a player means to do and narrowed step by step."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from ..._engine.actions import Action, Choose, EndTurn, UseRule, verb_of
from ..._engine.calls import legal_actions
from ..._engine.pending import Choice
from ..._engine.state import State
from ..._engine.tasks import Exchange
from ..._hosting.host import Host, Piece, Step
from ..._text.phrases import Name, say

MOST_SHOWN = 12
Route = tuple[Sequence[Step], Action[State]]


class Option(NamedTuple):
    steps: Sequence[Step]
    """Those that all its actions have in common."""
    actions: Sequence[Action[State]]
    inner: Sequence["Option"] = ()
    pieces: Sequence[Piece] = ()
    """What there is to tick, if its actions are the ways of picking a few of them."""


def _chosen(state: State, choice: Choice, option: str) -> list[Step]:
    value = choice._value(option)
    if isinstance(value, Exchange) and value.given:
        taken = say("take {card}", card=value.taken) if value.taken else say("take nothing")
        return [
            Step(Exchange(value.given, None), None, value.given),
            Step(taken, None, value.taken),
        ]
    if isinstance(value, Exchange):
        return [Step(say("give nothing")), Step(value, None, value.taken)]
    card = state.rules._components.get(value) if isinstance(value, str) else None
    is_read = card is not None and choice.about in ("card", "part")
    label = say("{option}", option=choice._label(option))
    return [Step(label, card if is_read else None, card.id if card else None)]


def route(host: Host[State], state: State, action: Action[State]) -> list[Step]:
    steps = [*host.steps(state, action)]
    if isinstance(action, Choose) and isinstance(state.pending, Choice):
        return [Step(Name("")), *(steps or _chosen(state, state.pending, action.option))]
    if isinstance(action, UseRule) and (rule := state.rules._abilities.get(action.rule)):
        return [Step(action, rule.reading(), rule.id)]
    first, *rest = steps or [Step(action)]
    return [first._replace(label=first.label or host.title(action)), *rest]


def _pieces(host: Host[State], state: State, actions: Sequence[Action[State]]) -> list[Piece]:
    most = Counter[Piece]()
    picks = [host.pieces(state, action) for action in actions]
    for pick in picks:
        most |= Counter(pick)
    return [*most.elements()] if all(picks) and max(map(len, picks)) > 1 else []


def _grouped(host: Host[State], state: State, routes: Iterable[Route]) -> list[Option]:
    groups: dict[Step, list[Route]] = {}
    for steps, action in routes:
        steps = steps or [Step(action)]
        groups.setdefault(steps[0], []).append((steps, action))
    options = []
    for group in groups.values():
        levels = zip(*(steps for steps, _ in group), strict=False)
        shared = [level[0] for level in takewhile(lambda level: len({*level}) == 1, levels)]
        actions = [action for _, action in group]
        if len(actions) == 1:
            options.append(Option(shared, actions))
        elif pieces := _pieces(host, state, actions):
            options.append(Option(shared, actions, pieces=pieces))
        else:
            rest = [(steps[len(shared) :], action) for steps, action in group]
            options.append(Option(shared, actions, _grouped(host, state, rest)))
    return _folded(options)


def _folded(options: list[Option]) -> list[Option]:
    if len(options) <= MOST_SHOWN:
        return options
    shown, rest = options[: MOST_SHOWN - 1], options[MOST_SHOWN - 1 :]
    actions = [action for option in rest for action in option.actions]
    return [*shown, Option([Step(say("Other choices"))], actions, _folded(rest))]


def is_at_hand(host: Host[State], option: Option) -> bool:
    """Whether it is laid open, to save a tap on what is nearly always wanted."""
    verbs = {verb_of(type(action)) for action in option.actions}
    return len(option.actions) > 1 and verbs <= {*host.at_hand, verb_of(Choose)}


def options_in(host: Host[State], state: State) -> list[Option]:
    """What is at hand comes first, and what ends the turn last."""
    legal = sorted(legal_actions(state), key=lambda action: isinstance(action, EndTurn))
    options = _grouped(host, state, ((route(host, state, one), one) for one in legal))
    return sorted(options, key=lambda option: not is_at_hand(host, option))


def along(options: Sequence[Option], path: str) -> list[Option]:
    """The options that a path such as "2.0" goes through, as far as it leads anywhere."""
    found = []
    for part in path.split("."):
        option = {str(n): one for n, one in enumerate(options)}.get(part)
        if option is None or len(option.actions) == 1:
            break
        found.append(option)
        options = option.inner
    return found


def picked(
    host: Host[State], state: State, option: Option, ticks: Sequence[str]
) -> Action[State] | None:
    wanted = Counter(piece for n, piece in enumerate(option.pieces) if str(n) in ticks)
    return next((one for one in option.actions if Counter(host.pieces(state, one)) == wanted), None)
