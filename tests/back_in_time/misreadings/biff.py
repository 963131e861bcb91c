"""Biff, the Love Meter and the McFly Photo."""

from tests.back_in_time.misreadings.memory import note, notes
from tests.misreadings.entries import misreading, other_reading, prepend, replace

ACROSS_THE_SQUARE = replace(
    "_nearer_parent",
    "table.rules._ring_distances[table.biff]",
    "{place: table.rules.distance(table.biff, place) for place in OLD}",
)

MISREADINGS = [
    other_reading(
        "bit.biff.distance",
        "the nearer parent is found across Town Square",
        ACROSS_THE_SQUARE,
    ),
    other_reading(
        "bit.biff.distance",
        "every distance is measured across Town Square",
        ACROSS_THE_SQUARE,
        prepend("_gap", "return rules.distance(start, place)"),
    ),
    misreading(
        "bit.biff.distance",
        "where both ways are as short, he goes counter-clockwise",
        replace("_step", "(rules.around(start, 1), rules.around(start, -1))", "OLD[::-1]"),
    ),
    misreading(
        "bit.biff.other-target",
        "of players equally near, he picks the one in the first seat",
        replace(
            "_named",
            "table.players[table.active :] + table.players[: table.active]",
            "table.players",
        ),
    ),
    misreading(
        "bit.biff.tie",
        "a tie goes to George",
        replace(
            "_nearer_parent",
            "distance[table.george] < distance[table.lorraine]",
            "distance[table.george] <= distance[table.lorraine]",
        ),
        traps=["biff-prefers-lorraine"],
    ),
    misreading(
        "bit.biff.lower-love",
        "his arrival costs love",
        replace(
            "resolve_symbol",
            "chase(draft)",
            "OLD\n"
            "if draft.biff in (draft.george, draft.lorraine):\n"
            "    return change_love(draft, -1, 'bit.biff.lower-love')",
        ),
        traps=["biff-arrives-for-free"],
    ),
    misreading(
        "bit.biff.lower-love",
        "he costs twice as much with both parents",
        replace(
            "resolve_symbol",
            "draft.settings.biff_damage",
            "OLD * (1 + (draft.george == draft.lorraine))",
        ),
        traps=["biff-arrives-for-free"],
    ),
    other_reading(
        "bit.biff.presence",
        "nobody can influence love where he is",
        prepend(
            "obstacle",
            "if site.challenge is INFLUENCE_LOVE and table.biff == table.george:\n"
            "    return refuse('bit.biff.presence', 'Biff is here')",
        ),
    ),
    misreading(
        "bit.biff.remove-token",
        "he stands up as his last token goes",
        replace(
            "resolve_symbol",
            "draft.knockdown_tokens -= 1",
            "OLD; draft.biff_down = draft.knockdown_tokens > 0",
        ),
        traps=["last-token-leaves-biff-down"],
    ),
    other_reading(
        "bit.biff.card-knockdown",
        "a card's first token is spent on the knockdown",
        replace("KnockDown._run", "self.knock_down", "OLD if draft.biff_down else max(0, OLD - 1)"),
    ),
    misreading(
        "bit.game.town-square",
        "Biff can be driven into Town Square",
        replace("_open_to", "mover in TOWNSFOLK", "mover in (GEORGE, LORRAINE)"),
        replace("Push._options", "self.push in TOWNSFOLK", "self.push in (GEORGE, LORRAINE)"),
        replace(
            "Ruleset.ring_distance",
            "look_up('ring location', end, look_up('ring location', start, self._ring_distances))",
            "self.distance(start, end) if TOWN_SQUARE in (start, end) else OLD",
        ),
        prepend("Ruleset.around", "if location == TOWN_SQUARE: return self.board.square_links[0]"),
        traps=["biff-keeps-to-the-ring"],
    ),
    misreading(
        "bit.fight.result",
        "the first Courage gives a token too",
        replace("_succeed", "hits - 1", "hits"),
        traps=["first-courage-gives-no-token"],
    ),
    misreading(
        "bit.fight.already-down",
        "a downed Biff can be fought for more tokens",
        replace("obstacle", "table.biff_down", "False"),
        traps=["first-courage-gives-no-token"],
    ),
    misreading(
        "bit.fight.result",
        "tokens that he has shaken off are gone for good",
        replace(
            "resolve_symbol", "draft.knockdown_tokens -= 1", "OLD; note(draft, 'token')", note=note
        ),
        replace(
            "knock_down",
            "draft.rules.settings.knockdown_tokens",
            "max(0, OLD - len(notes(draft)))",
            notes=notes,
        ),
        traps=["tokens-come-back"],
    ),
    misreading(
        "bit.love.check",
        "a check at 0 costs two sections",
        replace("check_love", "settings.double_photo_zone", "OLD + 1"),
        traps=["zero-fades-one-section"],
    ),
    misreading(
        "bit.love.check",
        "the photo fades only below zero",
        replace("check_love", "draft.in_love", "draft.love > settings.double_photo_zone"),
        traps=["the-photo-fades-above-zero"],
    ),
    misreading(
        "bit.love.check-twice",
        "a double check costs two sections at most",
        replace(
            "start_turn",
            "_ICONS[icon]",
            "(CheckLove(),) if icon is Icon.LOVE_CHECK_TWICE"
            " and draft.love <= draft.settings.double_photo_zone else OLD",
        ),
        traps=["double-check-below-zero"],
    ),
    misreading(
        "bit.love.limits",
        "love above the top is kept to pay for the roll's Biff symbols",
        replace(
            "change_love",
            "settings.love_max",
            "OLD + (draft.attempt.biffs if draft.attempt and not draft.biff_down"
            " and draft.biff == draft.george else 0)",
        ),
        traps=["love-is-not-netted"],
    ),
]
