"""The DeLorean, Opportunities, Trouble and rewards."""

from tests.back_in_time.misreadings.memory import note, notes
from tests.misreadings.entries import misreading, other_reading, prepend, replace

MISREADINGS = [
    misreading(
        "bit.delorean.result",
        "you ride along with the car",
        replace(
            "_succeed",
            "drive(draft, hits, clause)",
            "(OLD, draft.set_location(draft.active, draft.delorean_location))[0]",
        ),
        traps=["the-car-leaves-without-you"],
    ),
    misreading(
        "bit.delorean.result",
        "a Speed symbol moves the car a whole location",
        replace(
            "_succeed",
            "return drive(draft, hits, clause)",
            "for _ in range(hits):\n"
            "    ahead = draft.rules.track.spots[draft.delorean :]\n"
            "    drive(draft, next((n for n, at in enumerate(ahead)"
            " if at != ahead[0]), 1), clause)\n"
            "return ()",
        ),
        traps=["spots-are-not-locations"],
    ),
    misreading(
        "bit.prepare.result",
        "a part counts only once you have carried it to Doc Brown's House",
        replace(
            "_succeed",
            "gain_part(draft, target, clause)",
            "OLD if draft.player.location == 'doc-browns-house' else ()",
        ),
        traps=["parts-deliver-themselves"],
    ),
    other_reading(
        "bit.delorean.surplus",
        "the car always stops in the driveway",
        replace("drive", "missing_parts(draft)", "OLD or before < track.driveway"),
    ),
    other_reading(
        "bit.delorean.held",
        "the attempt is allowed, and moves nothing",
        replace("obstacle", "is_held(table)", "False"),
    ),
    other_reading(
        "bit.delorean.track-ends",
        "the car can overshoot the Ready Zone",
        replace("drive", "len(track.spots) - 1", "OLD + 3"),
        replace(
            "Table.delorean_location", "self.delorean", "min(OLD, len(self.rules.track.spots) - 1)"
        ),
        replace("at", "table.delorean", "min(OLD, len(rules.track.spots) - 1)"),
    ),
    other_reading(
        "bit.opportunity.downed-biff",
        "Biff has to be standing",
        replace(
            "obstacle",
            "_whereabouts(table, who) != site.location",
            "OLD or (who == 'biff' and table.biff_down)",
        ),
    ),
    misreading(
        "bit.opportunity.refill",
        "a resolved Opportunity is not replaced at once",
        replace("discard_card", "(DrawOpportunity(),)", "() if draft.attempt else OLD"),
        traps=["opportunities-are-replaced"],
    ),
    other_reading(
        "bit.opportunity.shared-location",
        "a card whose location is taken is drawn again",
        prepend(
            "place_opportunity",
            "cards = draft.rules.opportunities\n"
            "if cards[card].location in [cards[other].location"
            " for other in draft.opportunities]:\n"
            "    draft.discard(OPPORTUNITY, card)\n"
            "    return (task,)",
        ),
    ),
    other_reading(
        "bit.trouble.replace",
        "the new card arrives before the old one goes",
        prepend("NewTrouble._run", "return (DrawTrouble(self.trouble),)"),
        prepend(
            "place_trouble",
            "if len(draft.troubles) >= draft.rules.settings.trouble_limit:\n"
            "    _discard_trouble(draft, draft.troubles[0], 'bit.trouble.replace')",
        ),
    ),
    misreading(
        "bit.trouble.several",
        "at the limit, the newest is discarded",
        replace("NewTrouble._run", "draft.troubles[0]", "draft.trouble"),
    ),
    misreading(
        "bit.trouble.effect",
        "Trouble forbids only at its own location",
        replace(
            "restriction",
            "tag in ability.ban",
            "OLD and getattr(ability, 'location', table.player.location) == table.player.location",
        ),
        traps=["trouble-reaches-everywhere"],
    ),
    other_reading(
        "bit.trouble.one-off",
        "its change is made again on every turn",
        replace(
            "start_turn",
            "return (_TURN_START, *[step for icon in column"
            " for step in _ICONS[icon]], *_ACTION_PHASE)",
            "again = on_arrival(draft, draft.rules.troubles[draft.trouble]) if draft.trouble"
            " else ()\n"
            "return (_TURN_START, *again, *[step for icon in column"
            " for step in _ICONS[icon]], *_ACTION_PHASE)",
        ),
    ),
    misreading(
        "bit.trouble.result",
        "resolved Trouble is replaced",
        replace(
            "discard_card",
            "_discard_trouble(draft, task.card, 'bit.trouble.result')",
            "OLD; return (DrawTrouble(draft.rules.troubles[task.card].level),)",
        ),
        traps=["trouble-is-not-replaced"],
    ),
    other_reading(
        "bit.reward.order",
        "the card is discarded only after Biff has acted",
        replace(
            "_succeed",
            "return (Play(target, cards[target].reward), DiscardCard(target))",
            "after_biff = draft._tasks.index(FinishAttempt()) + 1\n"
            "draft._tasks = (*draft._tasks[:after_biff], DiscardCard(target),"
            " *draft._tasks[after_biff:])\n"
            "return (Play(target, cards[target].reward),)",
        ),
    ),
    misreading(
        "bit.reward.exhausted",
        "a new tile can be used at once",
        replace("take_tile", "Held(tile, ready=task.ready)", "Held(tile, ready=True)"),
        traps=["rewards-arrive-exhausted"],
    ),
    misreading(
        "bit.tile.limit-timing",
        "a tile over the limit refreshes the others on the spot",
        replace(
            "take_tile",
            "drawn = (*task.drawn, tile)",
            "OLD\nif excess(draft, DiscardDown()): refresh_all(draft, RefreshAll())",
        ),
        traps=["rewards-arrive-exhausted"],
    ),
    other_reading(
        "bit.reward.gift",
        "the tile that is kept stays exhausted for another turn",
        prepend("share", "note(draft, *(one for one in task.tiles if one != tile))", note=note),
        replace(
            "_refreshed",
            "held if held.ready else holdings.lying(held.id, True)",
            "held if held.id in notes(draft) else OLD",
            notes=notes,
        ),
    ),
    other_reading(
        "bit.reward.unavailable",
        "an Item is taken from the player who holds it",
        prepend(
            "GainItem._run",
            "if not self._is_possible(draft)"
            " and holdings.owner(draft, self.item) != draft.active:\n"
            "    holdings.remove(draft, self.item)",
        ),
    ),
]
