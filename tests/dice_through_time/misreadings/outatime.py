"""The OUTATIME marker and Paradox tokens."""

from tests.misreadings.entries import misreading, other_reading, prepend, replace


def is_tied(years):
    """`years` holds each year once for each of its covered locations."""
    counts = [years.count(year) for year in set(years)]
    return counts.count(max(counts)) > 1


MISREADINGS = [
    misreading(
        "dtt.outatime.year",
        "Event cards are counted, not locations",
        replace(
            "advance",
            "{card.space for card in draft.event_cards}",
            "[card.space for card in draft.event_cards]",
        ),
        traps=["count-locations-not-cards"],
    ),
    misreading(
        "dtt.outatime.advance",
        "the covered locations of every year add up",
        replace("advance", "years.count(worst)", "len(years)"),
        traps=["years-do-not-add-up"],
    ),
    misreading(
        "dtt.outatime.advance",
        "the new Paradox tokens are placed first, and counted",
        replace(
            "advance",
            "worst = max(years, key=years.count)",
            "OLD; add_paradoxes(draft, AddParadoxes(worst))",
        ),
        traps=["marker-first-then-tokens"],
    ),
    misreading(
        "dtt.outatime.year",
        "Paradox tokens help to pick the year",
        replace(
            "advance",
            "max(years, key=years.count)",
            "max(years, key=(years + [year for year, _ in draft.paradoxes]).count)",
        ),
        traps=["tokens-do-not-pick-the-year"],
    ),
    other_reading(
        "dtt.outatime.tie",
        "a tie always goes to 1885",
        replace(
            "advance",
            "max(years, key=years.count)",
            "1885 if is_tied(years) else OLD",
            is_tied=is_tied,
        ),
    ),
    other_reading(
        "dtt.outatime.tie",
        "every Event card is counted in a tie",
        replace(
            "advance",
            "years.count(worst)",
            "sum(c.space.year == worst for c in draft.event_cards) if is_tied(years) else OLD",
            is_tied=is_tied,
        ),
    ),
    other_reading(
        "dtt.outatime.no-events",
        "all four years tie, so the tokens in 1885 count",
        replace(
            "advance", "not years", "OLD and 1885 not in [year for year, _ in draft.paradoxes]"
        ),
        replace("advance", "max(years, key=years.count)", "OLD if years else 1885"),
    ),
    other_reading(
        "dtt.outatime.start",
        "the tracker has spaces to the left of the start",
        replace("move_marker", "0", "-3"),
    ),
    misreading(
        "dtt.paradox.add",
        "every covered location of every year gets a token",
        replace("add_paradoxes", "space.year == task.year", "True"),
        traps=["tokens-in-one-year-only"],
    ),
    other_reading(
        "dtt.paradox.supply",
        "the supply is unlimited",
        prepend("_has_room", "return space not in table.paradoxes"),
    ),
]
