"""What is good for the players of Back in Time."""

from collections import Counter

from .._engine.pending import AwaitedDie
from .._engine.prices import ANY
from .._engine.scoreboard import counter_assets
from .._laws.luck import Luck
from . import Challenge, Die, Face, Kind, OpenAttempt, Ruleset, State
from ._rules.scoring import COUNTED, cost, face_worth, wild

_SCORING = {**COUNTED, Challenge.PREPARE_DELOREAN: Kind.KNOWLEDGE}
_GOOD = (Face.DOUBLE, Face.WILD)
_SIDESHOWS = ("fight-biff", "opportunity", "trouble")
_MOST_COUNTED = 12
FREE_VERBS: tuple[str, ...] = ("reroll",)
HABITS: tuple[tuple[str, ...], ...] = (
    ("fight-biff",),
    (*_SIDESHOWS, "move-delorean", "prepare-delorean"),
    ("fight-biff", "move-delorean", "prepare-delorean", "assist"),
    _SIDESHOWS,
    ("fight-biff", "influence-love", "assist"),
    ("use-power", "use-item"),
)


def optimism(rules: Ruleset) -> dict[str, object]:
    return {
        "die": {
            kind: {"color": die.color, "faces": [f for f in die.faces if f in _GOOD] or die.faces}
            for kind, die in rules.dice.items()
        }
    }


def lucky_face(luck: Luck, state: State) -> str:
    die, attempt = state.pending, state.attempt
    assert isinstance(die, AwaitedDie) and attempt
    best = [Face.WILD, Face.DOUBLE, Face.SINGLE, Face.BIFF]
    if _wants_two(state.rules, attempt, Kind(die.die)):
        best.insert(0, Face.DOUBLE)
    faces = [face for face in best if face in die.faces]
    if state._in_force.deciders:
        return max(faces, key=lambda face: _use_of(state, attempt, Die(Kind(die.die), face)))
    return faces[0]


def _use_of(state: State, attempt: OpenAttempt, die: Die) -> int:
    """How far a die goes toward the attempt, where rules decide what is needed and what counts."""
    missing = Counter(cost(state, attempt.challenge, attempt.target)) - Counter(attempt._shown())
    if counted := COUNTED.get(attempt.challenge):
        missing[counted] += len(Face)
    use = 0
    for symbol in face_worth(state, die):
        if symbol == "biff":
            use -= 1
        elif kinds := wild(state) if symbol == "wild" else (symbol,):
            met = [kind for kind in (*kinds, ANY) if missing[kind] > 0][:1]
            missing.subtract(met)
            use += 2 * len(met)
    return use


def _wants_two(rules: Ruleset, attempt: OpenAttempt, kind: Kind) -> bool:
    card = rules.opportunities.get(attempt.target or "") or rules.troubles.get(attempt.target or "")
    if card:
        return card.cost.count(kind) - attempt.symbols(kind) >= 2
    return _SCORING.get(attempt.challenge) is kind


def prospects(state: State) -> float:
    rules, settings = state.rules, state.rules.settings
    ready = len(rules.track.spots) - settings.ready_zone
    from_biff = min(rules.ring_distance(state.biff, to) for to in (state.george, state.lorraine))
    worth = 2.0 * state.photo + state.love + 3 * state.in_love + 4 * len(state.parts)
    worth += 1.5 * min(state.delorean, ready) + 3 * state.delorean_ready
    worth += 0.4 * (from_biff + state.biff_down + state.knockdown_tokens)
    worth -= 0.6 * rules.ring_distance(state.george, state.lorraine)
    worth -= 0.2 * rules.distance(state.player.location, state.george)
    held = sum(len(player.tiles) + len(player.items) for player in state.players)
    worth += held * state.turns_left / 10
    worth += sum(max(-_MOST_COUNTED, min(n, _MOST_COUNTED)) for n in counter_assets(state)) / 4
    for card in map(rules.troubles.__getitem__, state.troubles):
        worth -= card.is_lasting + len(card.ban)
    return worth


def assets(state: State) -> tuple[int, ...]:
    held = [card for player in state.players for card in player.tiles + player.items]
    return (
        *(state.love, state.photo, state.delorean, len(state.parts), -len(state.troubles)),
        *(state.biff_down + state.knockdown_tokens, len(held), sum(card.ready for card in held)),
        *counter_assets(state),
        *_given(state),
    )


def _given(state: State) -> tuple[int, int]:
    """Steps and symbols, where an effect can give them for nothing."""
    bonus = state.attempt.bonus if state.attempt else ()
    steps = state.steps_left if state.rules._can("steps") else 0
    return steps, sum(-1 if symbol == "biff" else 1 for symbol in bonus)
