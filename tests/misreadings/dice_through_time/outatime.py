"""The OUTATIME marker and Paradox tokens."""

from tests.misreadings.entries import misreading, other_reading, prepend, replace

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
    other_reading(
        "dtt.paradox.supply",
        "the supply is unlimited",
        prepend("_has_room", "return space not in table.paradoxes"),
    ),
]
