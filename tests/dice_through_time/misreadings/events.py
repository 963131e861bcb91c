"""Drawing Events, and Special Events."""

from tests.misreadings.entries import misreading, other_reading, prepend, replace

MISREADINGS = [
    misreading(
        "dtt.event.draw",
        "each player adds two Events, so four players draw seven",
        replace(
            "start_round",
            "draft.rules.settings.events_per_round[len(draft.players)]",
            "7 if OLD == 8 else OLD",
        ),
        traps=["four-players-draw-eight"],
    ),
    misreading(
        "dtt.event.draw",
        "another card is drawn in place of a Special Event",
        replace("reveal", "_play_special(draft, card)", "(*OLD, DrawEvent())"),
        traps=["a-special-counts-as-a-draw"],
    ),
    other_reading(
        "dtt.event.batch",
        "each card is resolved and discarded before the next is drawn",
        replace("_play_special", "discard(draft, card)", "draft.discard(EVENTS, card)"),
        # A card that draws more Events could otherwise draw itself for ever.
        replace("MoreEvents._run", "batch(self.events)", "OLD if len(draft._causes) < 3 else ()"),
    ),
    other_reading(
        "dtt.event.shortage",
        "the discards are reshuffled as soon as the last card is drawn",
        replace(
            "Draws._take_from",
            "return self._take(draft, task, card)",
            "if not bag and pile.discards: self._reshuffle(draft, task, draft.pile(pile.id))\nOLD",
        ),
    ),
    other_reading(
        "dtt.event.shortage",
        "the team loses if there is no Event to draw",
        prepend(
            "Draws._reshuffle",
            "if pile.id == EVENTS and not pile.discards: draft.end('dtt.end.loss', won=False)",
        ),
    ),
    other_reading(
        "dtt.event.stack",
        "a location holds three Events, and any more are discarded",
        replace(
            "reveal",
            "draft.event_cards += (placed,)",
            "if len(draft.events_at(placed.space)) >= 3: return discard(draft, card) or ()\nOLD",
        ),
    ),
    other_reading(
        "dtt.special.lasting",
        "a lasting Special Event does not run out",
        replace("pass_marker", "expire_specials(draft)", "pass"),
    ),
    other_reading(
        "dtt.special.lasting",
        "the next Special Event replaces a lasting one",
        prepend(
            "_play_special",
            "discard(draft, *draft.specials)\n"
            "draft.specials = draft.expiries = ()\n"
            "draft.update_abilities()",
        ),
    ),
    other_reading(
        "dtt.special.choices",
        "every player in turn is asked to agree to a choice",
        prepend(
            "Asks.answer",
            "if OfferReclaim(0) in draft._tasks and draft._causes[-1].id in draft.rules.specials:\n"
            "    draft.active = (draft.active + 1) % len(draft.players)\n"
            "    if draft.active != draft.first_player: return (task,)",
        ),
    ),
    other_reading(
        "dtt.special.partial",
        "a card that cannot be done in full is ignored",
        replace(
            "on_arrival", "card.is_immediate", "OLD and (card.partner or _can_do(table, card))"
        ),
    ),
]
