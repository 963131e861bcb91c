"""A position of Back in Time, in words."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ..._drawing.palette import named
from ..._hosting.host import Hand, Piece, Step
from ..._text.phrases import N_, Phrase, count, say
from .._rules.scoring import COUNTED, cost
from .._state import OpenAttempt, State
from .._terms import decided_cost, roll_changes
from .._vocabulary import Challenge, Face, Kind


def standing(state: State) -> list[Phrase]:
    settings = state.rules.settings
    left = count(state.turns_left, "{n} more turn", "{n} more turns")
    return [
        say("Turn {turn} ({left})", turn=state.turn, left=left),
        say("Love {n} (hearts from {goal})", n=state.love, goal=settings.heart_zone),
        say("Photo {n} of {all}", n=state.photo, all=settings.photo_sections),
        say("Parts {n} of {all}", n=len(state.parts), all=len(state.rules.parts)),
    ]


def found_at(state: State, place: str) -> list[object]:
    rules, biff = state.rules, say("Biff")
    if state.biff_down:
        biff = count(state.knockdown_tokens, "Biff (down, {n} token)", "Biff (down, {n} tokens)")
    things: list[tuple[str, object]] = [(one.location, one.id) for one in state.players]
    things += [(state.george, "george"), (state.lorraine, "lorraine"), (state.biff, biff)]
    things += [(state.delorean_location, say("DeLorean"))]
    things += [
        (part.location, say("{part} ({n} Knowledge)", part=part.id, n=part.cost))
        for part in rules.parts.values()
        if part.id not in state.parts
    ]
    things += [(rules.opportunities[c].location, say("Opportunity")) for c in state.opportunities]
    things += [(rules.troubles[card].location, say("Trouble")) for card in state.troubles]
    return [thing for where, thing in things if where == place]


def _counted(symbols: Iterable[str]) -> tuple[Phrase, ...]:
    return tuple(say("{n} {symbol}", n=n, symbol=one) for one, n in Counter(symbols).items())


def needed(state: State, challenge: Challenge, target: str | None) -> Phrase:
    if changed := decided_cost(state, challenge, target):
        return changed
    if target is None:
        return say("Each {kind} counts.", kind=COUNTED[challenge])
    return say("needs {symbols}", symbols=_counted(cost(state, challenge, target)))


def total(attempt: OpenAttempt) -> Phrase:
    totals = [(attempt.symbols(kind), str(kind)) for kind in Kind]
    totals += [(attempt.wilds, "wild"), (attempt.biffs, "biff")]
    worth = tuple(say("{n} {symbol}", n=n, symbol=symbol) for n, symbol in totals if n)
    return say("In all: {worth}", worth=worth)


def moment(state: State) -> Iterator[Step]:
    if attempt := state.attempt:
        what = say("Attempt: {what}", what=attempt.target or attempt.challenge)
        yield Step(what, None, attempt.target)
        yield Step(needed(state, attempt.challenge, attempt.target))
        yield from map(Step, roll_changes(state, attempt))
        if attempt.rolled:
            yield Step(total(attempt))
        return
    player = state.player
    others = tuple(one for one in found_at(state, player.location) if one != player.id)
    yield Step(say("{player}, with {others}", player=player, others=others) if others else player)
    ready = sum(tile.ready for tile in player.tiles)
    yield Step(say("Tiles ready: {n} of {all}", n=ready, all=len(player.tiles)))
    if state.steps_left:
        yield Step(count(state.steps_left, "{n} step left", "{n} steps left"))


def dice(state: State) -> list[Piece]:
    if (attempt := state.attempt) is None:
        return []
    found = []
    for index, die in enumerate(attempt.dice):
        symbols, color = attempt.shown_on(die), named(state.rules.dice[die.kind].color)
        worth = symbols[0] if len(symbols) == 1 else _counted(symbols)
        label = say("Die {n}: {what}", n=index + 1, what=worth if die.face else die.kind)
        found.append(Piece(label, tuple(map(str, symbols)), color, die.face is not Face.BIFF))
    return found


def hands(state: State) -> Iterator[Hand]:
    yield Hand(say("Opportunity"), [(card, None) for card in state.opportunities])
    yield Hand(say("Trouble"), [(card, None) for card in state.troubles])
    for player in state.players:
        power = say(N_("power used") if player.power_used else N_("power ready"))
        held = player.tiles + player.items
        cards = [(one.id, None if one.ready else say("exhausted")) for one in held]
        yield Hand(player.id, [(player.id, power), *cards])
    missing = [(part, None) for part in state.rules.parts if part not in state.parts]
    yield Hand(say("DeLorean Parts still to find"), missing)
