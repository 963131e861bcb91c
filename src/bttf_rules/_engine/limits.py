"""Bans, limits and obligations: what the cards and house rules in force take away."""

from .abilities import Ability
from .periods import Period
from .refusal import Refusal, refuse
from .speed import cached
from .state import Draft, Table, Use

Tags = tuple[str, ...]
"""The words by which a `ban` or an `action` can name one action."""

_one_use, _PER_PLAYER = cached(Use), Period.PLAYER


def applies(table: Table, ability: Ability) -> bool:
    return ability.when is None or ability.when.holds(table)


def use_of(table: Table, ability: str, per: Period) -> Use:
    return _one_use(ability, per, table.active if per is _PER_PLAYER else None)


def is_used_up(table: Table, ability: Ability) -> bool:
    limit = ability.limit
    if limit is None:
        return False
    return table._uses.count(use_of(table, ability.id, limit.per)) >= limit.times


def count_use(draft: Draft, ability: Ability) -> None:
    if ability.limit:
        draft._uses += (use_of(draft, ability.id, ability.limit.per),)


def restriction(table: Table, tags: Tags) -> Refusal | None:
    """The first ban or spent limit in force that names one of `tags`."""
    cites = table._machine.cites
    for ability in table._in_force.restrictions:
        for tag in tags:
            if tag in ability.ban and applies(table, ability):
                clause = ability.cites or cites.ban
                return refuse(clause, "{cause} forbids {action}", cause=ability.id, action=tag)
            if tag in ability.action and is_used_up(table, ability) and applies(table, ability):
                return refuse(
                    ability.cites or cites.limit,
                    "{cause} allows {action} {limit}",
                    cause=ability.id,
                    action=tag,
                    limit=ability.limit,
                )
    return None


def allowance(table: Table, tag: str) -> int | None:
    """How many more times `tag` is allowed, or `None` if nothing restricts it."""
    left = []
    for ability in table._in_force.restrictions:
        if tag in ability.ban and applies(table, ability):
            return 0
        if tag in ability.action and ability.limit and applies(table, ability):
            used = table._uses.count(use_of(table, ability.id, ability.limit.per))
            left.append(max(0, ability.limit.times - used))
    return min(left) if left else None


def count_action(draft: Draft, tags: Tags) -> None:
    """Count an action once against each limit that names it."""
    for ability in draft._in_force.restrictions:
        counted = ability.action + ability.must
        if any(tag in counted for tag in tags) and applies(draft, ability):
            count_use(draft, ability)


def obligations(table: Table) -> list[Ability]:
    """The abilities whose `must` is due."""
    due = (ability for ability in table._in_force.obligations if applies(table, ability))
    return [ability for ability in due if not is_used_up(table, ability)]
