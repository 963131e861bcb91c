"""The years, the columns and the piles."""

from tests.dice_through_time.misreadings.legality import forbid
from tests.misreadings.entries import misreading, no_engine_differs, other_reading, replace


def namesake(rules, space, year):
    """The space of a year that has this one's name, or else its column."""
    name, row = rules.location(space), rules.years[year].locations if year in rules.years else ()
    return type(space)(year, row.index(name) if name in row else space.column)


def is_unused(table, year):
    return table.rules.years[year].color not in [player.color for player in table.players]


MISREADINGS = [
    other_reading(
        "dtt.game.board",
        "time travel matches locations by name",
        replace(
            "_destination",
            "_space(action.year, column)",
            "namesake(table.rules, table.player.space, action.year)",
            namesake=namesake,
        ),
    ),
    other_reading(
        "dtt.game.board",
        "a rippled die does not reach a location of another name",
        *forbid(
            "dtt.ripple.reach",
            "type(action) is Pay and any("
            "table.rules.location(Space(one.year, table.player.space.column))"
            " != table.rules.location(table.player.space) for one in action.resources if one.year)",
        ),
    ),
    misreading(
        "dtt.game.players",
        "Events for a year where nobody starts are discarded",
        replace(
            "reveal",
            "draft.event_cards += (placed,)",
            "if is_unused(draft, placed.space.year): return discard(draft, card) or ()\nOLD",
            is_unused=is_unused,
        ),
        traps=["two-players-use-all-four-years"],
    ),
    misreading(
        "dtt.game.players",
        "nobody can travel to a year where nobody starts",
        replace(
            "_trip_refusal",
            "action.year not in table.rules.years",
            "OLD or is_unused(table, action.year)",
            is_unused=is_unused,
        ),
    ),
    no_engine_differs(
        "dtt.game.piles",
        "No rule looks at a pile or arranges it, so a hidden order and a fresh pick at each draw"
        " give every sequence of cards the same chance.",
    ),
]
