"""Each step copies the stack, so a thousand triggers must never be on it at once."""

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from tests.shorthand import house

IDS = [f"rule-{n:04}" for n in range(1000)]


def crowded(**more):
    counting = {"on": "turn-end", "do": {"count": "fired"}}
    return bit.new_game(2, seed=1, rules=house(bit, **dict.fromkeys(IDS, counting), **more))


def test_all_fire_in_order_over_a_short_stack(monkeypatch):
    state, depths, run = crowded(), [], bit.effects.Count._run

    def noting(effect, draft):
        depths.append(len(draft._tasks))
        return run(effect, draft)

    monkeypatch.setattr(bit.effects.Count, "_run", noting)
    _, events = bttf.step(state, "end-turn")
    assert [event.cause for event in events if isinstance(event, bit.events.Counted)] == IDS
    assert max(depths) < 50


def test_a_game_that_stops_among_them_can_be_saved():
    state = bttf.apply(crowded(ask={"on": "turn-end", "do": {"may": {"love": 1}}}), "end-turn")
    loaded = bttf.loads(bttf.dumps(state))
    assert loaded == state
    assert bttf.apply(loaded, "choose no").counters["fired"] == 1000
