"""The ids that the site's menus offer, where neither a type nor an effect says which."""

from collections.abc import Iterable, Mapping

from .._engine.prices import ANY, FREE
from ._rules.moving import places
from ._ruleset import Ruleset
from ._vocabulary import PAID_FOR, Face


def choices(rules: Ruleset) -> Mapping[str, Iterable[str]]:
    return {
        "if.at": places(rules),
        "if.color": [row.color for row in rules.years.values()],
        "decide.cost#": PAID_FOR,
        "decide.wild#": PAID_FOR,
        "decide.cost.needs": (*Face, ANY, FREE),
        **dict.fromkeys(("cost", "decide.cost.remove", "decide.cost.add"), (ANY, *Face)),
    }
