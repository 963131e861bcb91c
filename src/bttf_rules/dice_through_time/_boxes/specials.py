"""Other Special Events: mild ones, of which none suspends a printed rule."""

from ..._engine.components import Source
from ..._formats.strict import Entry
from ..._stand_ins import Box, amounts, shuffled
from .cards import still_wanted

_ONCE_A_TURN = {"offer": "own-turn", "limit": {"times": 1, "per": "turn"}}
# In each list the first is immediate and the second lasts, so that a box has both kinds.
_HARMFUL: tuple[Entry, ...] = (
    {"do": [{"outatime": 1}]},
    {"adjust": {"encounter-penalty": 1}},
    {"do": [{"outatime": 2}]},
    {"do": [{"events": 1}]},
    {"do": [{"events": 2}]},
    {"do": [{"shift-biff": 1}]},
    {"do": [{"shift-biff": -1}]},
    {"do": [{"paradox": 1, "where": "covered"}]},
    {"do": [{"einstein": -1}]},
    {"do": [{"recall": True}]},
    {"adjust": {"paradoxes-removed": -1}},
)
_HELPFUL: tuple[Entry, ...] = (
    {"do": [{"einstein": 1}]},
    {**_ONCE_A_TURN, "do": [{"turn-die": "wrench"}]},
    {"do": [{"outatime": -1}]},
    {"do": [{"paradox": -2}]},
    {"do": [{"discard-event": 1}]},
    {**_ONCE_A_TURN, "do": [{"reroll": True}]},
    {**_ONCE_A_TURN, "do": [{"free": "walk"}]},
    {"adjust": {"item-einsteins": 1}},
)
_GOOD_SIGNS = {"outatime": -1, "paradox": -1, "einstein": 1, "item": 1, "discard-event": 1}
_GOOD_ADJUSTMENTS = {"encounter-penalty": -1, "events-per-round": -1}
"""More of any other setting is better."""


def hurts(special: Entry) -> bool:
    """Whether it does nothing that plainly helps."""
    effects = [one for effect in special.get("do", ()) for one in effect.get("either", [effect])]
    gains = [amounts(effects, key) * sign for key, sign in _GOOD_SIGNS.items()]
    adjusted = special.get("adjust", {})
    gains += [amounts([adjusted], key) * _GOOD_ADJUSTMENTS.get(key, 1) for key in adjusted]
    return "offer" not in special and max(gains) <= 0


def vary(box: Box) -> None:
    luck, cards = box.luck("specials"), box.cards("special")
    free = shuffled(luck, [card for card in cards if _is_all_made_up(card)])
    total = box.total("harmful-specials", luck.between(3, 10))
    harmful = still_wanted(total, cards, free, hurts)
    for group, kinds in ((free[:harmful], _HARMFUL), (free[harmful:], _HELPFUL)):
        for n, card in enumerate(group):
            kept = {key: card[key] for key in ("name", "source", "sources") if key in card}
            card.clear()
            card |= kept | (kinds[n] if n < 2 else luck.pick(kinds))


def _is_all_made_up(special: Entry) -> bool:
    """But for its name, which stays anyway."""
    known = special.get("sources", {}).keys()
    return bool(special.get("source") == Source.STAND_IN and known <= {"name"})
