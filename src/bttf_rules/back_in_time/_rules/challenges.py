"""The six challenges: where each can be attempted, and what its roll achieves.

A requirement is never about the odds (:clause:`bit.challenge.futile`) or about earlier
attempts (:clause:`bit.challenge.retry`).
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING

from ..._engine.refusal import Refusal, refuse
from ..._engine.speed import cached
from ..._engine.tasks import Moment, Play, Tasks
from .._pieces import OpenAttempt, Site
from .._tasks import ApplyResult, DiscardCard
from .._vocabulary import TOWN_SQUARE, TOWNSFOLK, Challenge
from ..events import AttemptResolved
from .biff import knock_down
from .delorean import drive, gain_part, is_held, missing_parts
from .love import change_love
from .movers import location_of
from .scoring import COUNTED, hits_of

if TYPE_CHECKING:
    from .._state import Draft, Table

INFLUENCE_LOVE, MOVE_DELOREAN, FIGHT_BIFF, PREPARE_DELOREAN, OPPORTUNITY, TROUBLE = Challenge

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
_APART = refuse(_REQUIREMENTS[INFLUENCE_LOVE], "George and Lorraine are not together")
_SUCCESS, _FAILURE = Moment("success"), Moment("failure")
_site = cached(Site)


def at(table: Table, here: str) -> list[Site]:
    """The challenges at a location."""
    rules, found = table.rules, []
    if table.george == here:
        found.append(_site(INFLUENCE_LOVE, None, here))
    if rules.track.spots[table.delorean] == here:
        found.append(_site(MOVE_DELOREAN, None, here))
    if table.biff == here:
        found.append(_site(FIGHT_BIFF, None, here))
    printed = rules._sites_at[here]
    for card in (*rules._part_ids, *table.opportunities, *table.older_trouble, table.trouble):
        if card in printed and card not in table.parts:
            found.append(printed[card])
    return found


def on_board(table: Table) -> Iterator[Site]:
    """Every challenge in town."""
    for location in (*table.rules.ring, TOWN_SQUARE):
        yield from at(table, location)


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
    here = table.player.location
    sites = chain(at(table, here), on_board(table))
    site = next((one for one in sites if (one.challenge, one.target) == (challenge, target)), None)
    if site is None:
        return refuse(clause, "{card} is not on the board", card=target)
    if site.location != here and not remote:
        what = target or challenge
        return refuse(clause, "{what} is attempted at {at}", what=what, at=site.location)
    return obstacle(table, site)


def obstacle(table: Table, site: Site) -> Refusal | None:
    """What stands in the way of a challenge, even for a player who is there."""
    challenge = site.challenge
    if challenge is INFLUENCE_LOVE and table.george != table.lorraine:
        return _APART
    if challenge is FIGHT_BIFF and table.biff_down:
        return refuse("bit.fight.already-down", "Biff is already down")
    if challenge is MOVE_DELOREAN and is_held(table):
        parts = tuple(missing_parts(table))
        return refuse("bit.delorean.held", "the DeLorean is waiting for {card}", card=parts)
    if challenge is OPPORTUNITY and site.target:
        # Biff counts whether he is up or down (:clause:`bit.opportunity.downed-biff`).
        for who in table.rules.opportunities[site.target].requires:
            if _whereabouts(table, who) != site.location:
                is_player = who not in TOWNSFOLK
                clause = "bit.opportunity.players" if is_player else "bit.opportunity.characters"
                return refuse(clause, "{who} must be there too", who=who)
    return None


def _whereabouts(table: Table, who: str) -> str | None:
    """A character who is not in the game is nowhere."""
    if who in TOWNSFOLK:
        return location_of(table, who)
    return next((player.location for player in table.players if player.character == who), None)


def apply_result(draft: Draft, task: ApplyResult) -> Tasks:
    """Every symbol that can count does (:clause:`bit.challenge.compulsory`)."""
    attempt = draft.attempt
    assert attempt is not None
    challenge, hits = attempt.challenge, hits_of(draft, attempt)
    clause = _RESULTS[challenge] if hits else "bit.challenge.fail"
    draft.emit(AttemptResolved, clause, challenge, bool(hits))
    return (*_succeed(draft, attempt, hits, clause), _SUCCESS) if hits else (_FAILURE,)


def _succeed(draft: Draft, attempt: OpenAttempt, hits: int, clause: str) -> Tasks:
    challenge, target = attempt.challenge, attempt.target
    if challenge is INFLUENCE_LOVE:
        return change_love(draft, hits, clause)
    if challenge is MOVE_DELOREAN:
        return drive(draft, hits, clause)
    if challenge is FIGHT_BIFF:
        return knock_down(draft, hits - 1, clause)
    assert target is not None
    if challenge is PREPARE_DELOREAN:
        return gain_part(draft, target, clause)
    # The reward, then the discard (:clause:`bit.reward.order`).
    cards = draft.rules.opportunities if challenge is OPPORTUNITY else draft.rules.troubles
    return (Play(target, cards[target].reward), DiscardCard(target))
