"""The six challenges: where each can be attempted, and what its roll achieves.

A requirement is never about the odds (:clause:`bit.challenge.futile`) or about earlier
attempts (:clause:`bit.challenge.retry`).
"""

from ..._core.refusal import Refusal, refuse
from ..._core.tasks import Moment, Play, Tasks
from .._state import Draft, OpenAttempt, Table
from .._tasks import ApplyResult, DiscardCard
from .._vocabulary import Challenge, Kind
from ..events import AttemptResolved
from .biff import knock_down
from .delorean import drive, gain_part, is_held, missing_parts
from .love import change_love
from .movers import location_of

INFLUENCE_LOVE, MOVE_DELOREAN, FIGHT_BIFF, PREPARE_DELOREAN, OPPORTUNITY, TROUBLE = Challenge

Site = tuple[Challenge, str | None, str]
"""A challenge, its part or card, and its location."""

_REQUIREMENTS = {
    INFLUENCE_LOVE: "bit.influence.requirement",
    MOVE_DELOREAN: "bit.delorean.requirement",
    FIGHT_BIFF: "bit.fight.requirement",
    PREPARE_DELOREAN: "bit.prepare.requirement",
    OPPORTUNITY: "bit.opportunity.requirement",
    TROUBLE: "bit.trouble.requirement",
}
_RESULTS = {
    INFLUENCE_LOVE: "bit.influence.result",
    MOVE_DELOREAN: "bit.delorean.result",
    FIGHT_BIFF: "bit.fight.result",
    PREPARE_DELOREAN: "bit.prepare.result",
    OPPORTUNITY: "bit.opportunity.result",
    TROUBLE: "bit.trouble.result",
}
COUNTED = {INFLUENCE_LOVE: Kind.LOVE, MOVE_DELOREAN: Kind.SPEED, FIGHT_BIFF: Kind.COURAGE}
_APART = refuse(_REQUIREMENTS[INFLUENCE_LOVE], "George and Lorraine are not together")
_SUCCESS, _FAILURE = Moment("success"), Moment("failure")


def on_board(table: Table) -> list[Site]:
    """Every challenge in town."""
    sites = table.rules._sites
    found: list[Site] = [
        (INFLUENCE_LOVE, None, table.george),
        (MOVE_DELOREAN, None, table.rules.track.spots[table.delorean]),
        (FIGHT_BIFF, None, table.biff),
    ]
    for card in table.rules._part_ids + table.opportunities:
        if card not in table.parts:
            found.append(sites[card])
    if table.trouble:
        found.append(sites[table.trouble])
    return found


def requirement(
    table: Table, challenge: Challenge, target: str | None, *, remote: bool
) -> Refusal | None:
    """Why the active player cannot attempt this.

    Being `remote` waives only their own location (:clause:`bit.item.remote-limits`).
    """
    clause = _REQUIREMENTS[challenge]
    if (target is None) != (challenge in COUNTED):
        if target is None:
            return refuse("bit.challenge.declare", "name the part or card to attempt")
        return refuse("bit.challenge.declare", "{what} has no part or card", what=challenge)
    where = next((at for *which, at in on_board(table) if which == [challenge, target]), None)
    if where is None:
        return refuse(clause, "{card} is not on the board", card=target)
    if where != table.player.location and not remote:
        return refuse(clause, "{what} is attempted at {at}", what=target or challenge, at=where)
    return obstacle(table, challenge, target, where)


def obstacle(table: Table, challenge: Challenge, target: str | None, where: str) -> Refusal | None:
    """What stands in the way of a challenge, even for a player who is there."""
    if challenge is INFLUENCE_LOVE and table.george != table.lorraine:
        return _APART
    if challenge is FIGHT_BIFF and table.biff_down:
        return refuse("bit.fight.already-down", "Biff is already down")
    if challenge is MOVE_DELOREAN and is_held(table):
        parts = tuple(missing_parts(table))
        return refuse("bit.delorean.held", "the DeLorean is waiting for {card}", card=parts)
    if challenge is OPPORTUNITY and target:
        # Biff counts whether he is up or down (:clause:`bit.opportunity.downed-biff`).
        for who in table.rules.opportunities[target].requires:
            if location_of(table, who) != where:
                return refuse("bit.opportunity.characters", "{who} must be there too", who=who)
    return None


def cost_of(table: Table, challenge: Challenge, target: str) -> tuple[Kind, ...]:
    """The symbols that a part or card asks for."""
    rules = table.rules
    if challenge is PREPARE_DELOREAN:
        return (Kind.KNOWLEDGE,) * rules.parts[target].cost
    return (rules.opportunities if challenge is OPPORTUNITY else rules.troubles)[target].cost


def _meets(attempt: OpenAttempt, cost: tuple[Kind, ...]) -> bool:
    """:clause:`bit.challenge.cost`, :clause:`bit.dice.wild`"""
    short = 0
    for kind in set(cost):
        short += max(0, cost.count(kind) - attempt.symbols(kind))
    return attempt.wilds >= short


def apply_result(draft: Draft, task: ApplyResult) -> Tasks:
    """Every symbol that can count does (:clause:`bit.challenge.compulsory`)."""
    attempt = draft.attempt
    assert attempt is not None
    challenge, target = attempt.challenge, attempt.target
    if target is None:
        hits = attempt.symbols(COUNTED[challenge]) + attempt.wilds
    else:
        hits = _meets(attempt, cost_of(draft, challenge, target))
    clause = _RESULTS[challenge] if hits else "bit.challenge.fail"
    draft.emit(AttemptResolved, clause, challenge, bool(hits))
    return (*_succeed(draft, attempt, hits, clause), _SUCCESS) if hits else (_FAILURE,)


def _succeed(draft: Draft, attempt: OpenAttempt, hits: int, clause: str) -> Tasks:
    challenge, target = attempt.challenge, attempt.target
    if challenge is INFLUENCE_LOVE:
        return change_love(draft, hits, clause)
    if challenge is MOVE_DELOREAN:
        drive(draft, hits, clause)
        return ()
    if challenge is FIGHT_BIFF:
        return knock_down(draft, hits - 1, clause)
    assert target is not None
    if challenge is PREPARE_DELOREAN:
        return gain_part(draft, target, clause)
    # The reward, then the discard (:clause:`bit.reward.order`).
    cards = draft.rules.opportunities if challenge is OPPORTUNITY else draft.rules.troubles
    return (Play(target, cards[target].reward), DiscardCard(target))
