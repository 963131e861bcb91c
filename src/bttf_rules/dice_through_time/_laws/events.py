"""Drawing Events: the deck, Location Events and Special Events."""

from ..._engine.calls import legal_actions
from ..._laws.abilities import opening
from ..._laws.in_force import works
from ..._laws.step import Cases, Step, require
from .._actions import UseRule
from .._state import PlacedEvent, State
from .._tasks import DrawEvent, EndBatch, PassMarker, StartRound
from .._vocabulary import EVENTS
from ..components import EventCard, SpecialCard
from . import BOOK
from .board import home, settings, specials_in_force
from .game import PLAYER_COUNTS, player_count


def is_in_a_batch(step: Step[State]) -> bool:
    """Whether a batch of Events goes on after this step."""
    return EndBatch() in step.before._tasks[1:]


def _location_event(step: Step[State]) -> EventCard | None:
    return step.before.rules.events.get(step.action.card) if step.action else None


def _special_event(step: Step[State]) -> SpecialCard | None:
    return step.before.rules.specials.get(step.action.card) if step.action else None


def _lasts(card: SpecialCard) -> bool:
    standing = (card.ban, card.must, card.action, card.adjust, card.decide, card.score)
    return any((card.on, card.before, card.offer, *standing))


@BOOK.change("dtt.event.draw", *PLAYER_COUNTS, on=StartRound)
def the_first_player_draws_by_the_number_of_players(step: Step[State]) -> Cases:
    state = step.before
    due = state.rules.settings.events_per_round[len(state.players)]
    require(step.follow.count(DrawEvent()) == due, f"{due} Events should be drawn")
    step.sets(active=state.first_player)
    yield player_count(state)


@BOOK.change("dtt.event.draw", "a Location Event", "a Special Event", on=DrawEvent)
def every_card_counts_toward_the_draw(step: Step[State]) -> Cases:
    if step.drawn(EVENTS):
        require(DrawEvent() not in step.follow, "the card should count")
        yield "a Location Event" if _location_event(step) else "a Special Event"


@BOOK.change("dtt.event.reshuffle", "with Events on the board", "with none", on=DrawEvent)
def the_discards_make_a_new_deck(step: Step[State]) -> Cases:
    if step.is_reshuffle(EVENTS):
        step.reshuffles(EVENTS)
        yield "with Events on the board" if step.before.event_cards else "with none"


@BOOK.change("dtt.event.shortage", "the last card", "nothing to draw", on=DrawEvent)
def the_deck_is_remade_only_when_a_card_is_needed(step: Step[State]) -> Cases:
    deck = step.before.pile(EVENTS)
    if deck.size == 1 and deck.discards:
        step.sets_pile(EVENTS, size=0, discards=deck.discards)
        yield "the last card"
    elif not deck.size and not deck.discards:
        require(step.action is None, "there is nothing to draw")
        step.then()
        yield "nothing to draw"


@BOOK.change("dtt.event.batch", "kept out of a reshuffle", on=DrawEvent)
def no_card_comes_up_twice_in_a_batch(step: Step[State]) -> Cases:
    aside = step.before.set_aside
    require(is_in_a_batch(step), "an Event is drawn outside any batch")
    require(not set(aside) & set(step.after.pile(EVENTS)._bag), f"{aside} could come up again")
    if aside and not step.before.pile(EVENTS).size:
        yield "kept out of a reshuffle"


@BOOK.change("dtt.event.batch", "discarded afterward", "an outer batch goes on", on=EndBatch)
def used_cards_are_discarded_after_the_batch(step: Step[State]) -> Cases:
    aside = step.before.set_aside
    if aside and is_in_a_batch(step):
        step.sets(set_aside=aside)
        yield "an outer batch goes on"
    elif aside:
        step.sets(set_aside=())
        step.discards(EVENTS, *aside)
        yield "discarded afterward"


@BOOK.change("dtt.event.place", "an empty location", "a covered location", on=DrawEvent)
def a_location_event_goes_where_it_says(step: Step[State]) -> Cases:
    if card := _location_event(step):
        space, board = home(step.before, card), step.before.event_cards
        step.sets(event_cards=(*board, PlacedEvent(card.id, space)))
        is_covered = any(other.space == space for other in board)
        yield "a covered location" if is_covered else "an empty location"


@BOOK.change("dtt.event.stack", "on a stack", "on a tall stack", "on a DeLorean", on=DrawEvent)
def landing_on_something_costs_nothing(step: Step[State]) -> Cases:
    if card := _location_event(step):
        state, space = step.before, home(step.before, card)
        step.sets(outatime=state.outatime, paradoxes=state.paradoxes)
        step.then()
        if (height := sum(other.space == space for other in state.event_cards)) > 1:
            yield "on a stack" if height == 2 else "on a tall stack"
        if any(player.space == space for player in state.players):
            yield "on a DeLorean"


@BOOK.change("dtt.biff.event", "he comes", "he is there already", "no icon", on=DrawEvent)
def the_biff_icon_brings_that_years_biff(step: Step[State]) -> Cases:
    if card := _location_event(step):
        space, biffs = home(step.before, card), step.before.biffs
        if card.biff:
            others = [biff for biff in biffs if biff.year != space.year]
            step.sets(biffs=tuple(sorted((*others, space))))
            yield "he is there already" if space in biffs else "he comes"
        else:
            step.sets(biffs=biffs)
            yield "no icon"


@BOOK.change(
    "dtt.special.immediate", "done", "done with a partner", "its condition fails", on=DrawEvent
)
def an_immediate_event_is_done_at_once(step: Step[State]) -> Cases:
    card = _special_event(step)
    if not card or not card.do or card.on or card.before or card.offer:
        return
    if not works(step.after, card):
        step.then()
        yield "its condition fails"
    else:
        step.then(opening(step.after, card))
        yield "done with a partner" if card.partner else "done"


@BOOK.change("dtt.special.immediate", "used up", on=DrawEvent)
def an_event_that_does_not_last_is_used_up(step: Step[State]) -> Cases:
    if (card := _special_event(step)) and not _lasts(card):
        step.sets(set_aside=(*step.before.set_aside, card.id))
        yield "used up"


@BOOK.change("dtt.special.lasting", "alone in force", "in force with another", on=DrawEvent)
def a_lasting_event_comes_into_force(step: Step[State]) -> Cases:
    state = step.before
    if (card := _special_event(step)) and _lasts(card):
        last_round = state.round + card.delay + card.rounds - 1
        step.sets(specials=(*state.specials, card.id), expiries=(*state.expiries, last_round))
        yield "in force with another" if state.specials else "alone in force"


@BOOK.change("dtt.special.lasting", "its time is up", "it lasts another round", on=PassMarker)
def a_lasting_event_is_discarded_after_its_last_round(step: Step[State]) -> Cases:
    state = step.before
    ends = dict(zip(state.specials, state.expiries, strict=True))
    kept = {card: end for card, end in ends.items() if end > state.round}
    over = tuple(card for card in ends if card not in kept)
    step.sets(specials=tuple(kept), expiries=tuple(kept.values()))
    step.discards(EVENTS, *over)
    for card in ends:
        yield "it lasts another round" if card in kept else "its time is up"


@BOOK.change("dtt.special.delay", "for one round", "for several", on=DrawEvent)
def a_delay_includes_this_round(step: Step[State]) -> Cases:
    if (card := _special_event(step)) and card.delay:
        first = step.before.round + card.delay
        step.sets(expiries=(*step.before.expiries, first + card.rounds - 1))
        yield "for several" if card.delay > 1 else "for one round"


@BOOK.invariant("dtt.special.delay", "still waiting", "in force at last")
def a_card_that_waits_does_nothing_lasting(state: State) -> Cases:
    for card in (state.rules.specials[id_] for id_ in state.specials):
        if card.delay:
            require(state.settings == settings(state), f"the numbers should be {settings(state)}")
            if card in specials_in_force(state):
                yield "in force at last"
            else:
                require(UseRule(card.id) not in legal_actions(state), f"{card.id} is used too soon")
                yield "still waiting"
