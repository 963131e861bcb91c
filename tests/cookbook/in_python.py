"""The rules of the unforeseen set that a file cannot say: each keeps a count for every card."""

from bttf_rules import back_in_time as bit
from bttf_rules.back_in_time import effects, events

keep_at_it = bit.Rule(
    "keep-at-it",
    version=1,
    text="A failed attempt leaves a counter on its card or part, two at most. Each stands in for "
    "one symbol in later attempts, and they leave with the card.",
)


@keep_at_it.on("failure")
def leave_a_counter(state, seen):
    target = state.attempt.target
    if target and state.counters.get(f"on-{target}", 0) < 2:
        return [effects.Count(f"on-{target}")]
    return []


@keep_at_it.on(events.AttemptDeclared)
def stand_in(state, event):
    return [effects.AddSymbol(bit.Symbol.WILD)] * state.counters.get(f"on-{event.target}", 0)


@keep_at_it.on(events.CardDiscarded)
def leave_with_the_card(state, event):
    name = f"on-{event.card}"
    return [effects.Count(name, to=0)] if state.counters.get(name) else []


helping_hand = bit.Rule(
    "helping-hand",
    version=1,
    text="As your Action Phase begins, refresh one tile that assisted since your last turn.",
)


@helping_hand.on(events.Flipped)
def note_the_loan(state, event):
    is_lent = event.seat != state.active and not event.ready and event.card in state.rules.tiles
    return [effects.Count(f"lent-{event.card}", to=1)] if is_lent else []


@helping_hand.on("action-phase")
def refresh_one(state, seen):
    lent = tuple(held.id for held in state.player.tiles if state.counters.get(f"lent-{held.id}"))
    forgotten = [effects.Count(f"lent-{tile}", to=0) for tile in lent]
    return [effects.Refresh(1, among=lent), *forgotten] if lent else []
