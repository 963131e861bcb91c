"""The counters, the score and the order of play, as the tools read them."""

from .._text.phrases import Name, Phrase, say
from .looking import turned_up
from .periods import Period
from .ruleset import Ruleset
from .state import Table
from .tasks import effects_of
from .turn_order import NEXT_PLAYER


def counts_of(table: Table, name: str) -> list[int]:
    """A counter's one count, or each seat's if it is kept for each player."""
    counter = table._counter(name)
    kept = {tally.seat: tally.count for tally in table._tallies if tally.name == name}
    owners = range(len(table.players)) if counter.per is Period.PLAYER else [None]
    return [kept.get(owner, counter.start) for owner in owners]


def shared_layout(table: Table) -> dict[str, object]:
    """The keys of a layout that only some rules bring about."""
    found: dict[str, object] = {}
    if table.counters:
        found["counters"] = {
            name: counts_of(table, name) if table._counter(name).per is Period.PLAYER else count
            for name, count in table.counters.items()
        }
    if NEXT_PLAYER in table.rules._decided:
        found["played"] = [table.players[seat].id for seat in table.played]
    return found


def scoreboard(table: Table) -> list[Phrase]:
    """A line for each thing that a house rule keeps track of."""
    lines = [] if table.score is None else [say("Score: {n}", n=table.score)]
    for name, count in table.counters.items():
        shown: object = count
        if table._counter(name).per is Period.PLAYER:
            counts = enumerate(counts_of(table, name))
            shown = tuple(say("{n} for {seat}", n=n, seat=seat) for seat, n in counts)
        lines.append(say("Counter “{name}”: {n}", name=Name(name), n=shown))
    if table.played:
        seats = tuple(say("{seat}", seat=seat) for seat in table.played)
        lines.append(say("Played this round: {who}", who=seats))
    if cards := tuple(card for pile in table.piles for card in turned_up(table, pile.id)):
        lines.append(say("Turned up: {card}", card=cards))
    return lines


def counter_assets(table: Table) -> list[int]:
    """Each counter that a rule can spend or score. One that loses points counts as negative."""
    return [sign * sum(counts_of(table, name)) for name, sign in table.rules._memo[_valued,]]


def _valued(rules: Ruleset) -> list[tuple[str, int]]:
    effects = [effect for _, entry in rules._tables() for effect in effects_of(entry)]
    spent = {
        getattr(effect, "count", None)
        for effect in effects
        if getattr(effect, "by", 0) < 0 or getattr(effect, "to", None) == 0
    }
    found = []
    for name in rules._counters:
        points = sum(ability.score.get(name, 0) for ability in rules._abilities.values())
        if points or name in spent:
            found.append((name, -1 if points < 0 else 1))
    return found
