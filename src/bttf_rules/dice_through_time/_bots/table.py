"""A state cut down to numbers, and what its board, Items and places are worth."""

from functools import lru_cache
from typing import NamedTuple

from .. import State
from . import weights
from .board import MEMBERS, Board
from .prices import Prices, prices_of
from .purses import NUMBERS, purse_of
from .terms import terms_of

Ripples = tuple[tuple[int, int], ...]
"""The space and the face of each die."""

_CHEAP = 3
"""The most icons that one player can hope to pay after a journey."""


class Seat(NamedTuple):
    space: int
    purse: int
    """The player's dice."""
    homes: tuple[int, ...]
    """Where the player's Items belong."""


class Table:
    def __init__(self, state: State, prices: Prices | None = None) -> None:
        """Positions can be compared only at the same `prices`."""
        self.state, self.settings = state, state.settings
        self.terms = terms = terms_of(state)
        self.board = board = terms.board
        self.to_return, self.marker = state.items_to_return, state.outatime
        self.prices = prices = prices or prices_of(board, len(state.players), self.to_return)
        self.paradoxes, self.biffs = board.mask(state.paradoxes), board.mask(state.biffs)
        self.stock = tuple([state.pile(deck).size for deck in terms.decks])
        """The Items still to be drawn in each year."""
        self.haste = 0.0
        """What a house rule adds to the worth of a space of the tracker."""

        numbers, home_of = board.numbers, terms.homes.__getitem__
        seats = [
            Seat(numbers[p.space], purse_of(p.dice), tuple(map(home_of, p.items)))
            for p in state.players
        ]
        first = state.first_player
        order = [*range(first, len(seats)), *range(first)]
        if "next-player" in terms.force.decisions:
            order.sort(key=lambda seat: (seat not in state.played, seat != state.active))
        self.seats, self.turn = [seats[seat] for seat in order], order.index(state.active)
        """In the order of play, and the active player's place in it."""
        homes = 0
        for seat in seats:
            for home in seat.homes:
                homes |= 1 << home
        self.homes = homes

        self.stacks = terms.stacks(state)
        self.burdens: dict[int, float] = {}
        """What each stack costs the team, apart from advancing the marker."""
        covered = cheap = 0
        for space, fare in self.stacks.items():
            icons, bit = len(fare.parts), 1 << space
            covered |= bit
            if icons <= _CHEAP:
                cheap |= bit
            burden = prices.icon * icons
            if homes & bit:
                burden += prices.home_blocked + prices.home_icon * icons
            self.burdens[space] = burden
        self.covered, self.cheap = covered, cheap
        self._outlooks: dict[int | tuple[int, int], tuple[int, float]] = {}

    def ripples(self) -> Ripples:
        numbers = self.board.numbers
        return tuple(
            [(numbers[d.space], NUMBERS[d.face]) for d in self.state.ripples if not d.fresh]
        )

    def team(self, covered: int, docs: int, marker: int, returned: int, later: int) -> float:
        """The worth of the board and the marker at the end of the round.

        `docs` is how often Doc Brown was used. `later` players can still hold the marker back.
        """
        if returned >= self.to_return:
            return weights.GAME
        key = (covered, docs) if docs else covered
        outlook = self._outlooks.get(key)
        if outlook is None:
            outlook = self._outlooks[key] = self._outlook(covered, docs)
        prices, left = self.prices, self.settings.game_over - marker - outlook[0] + later
        worth = left + left * self.haste - outlook[1]
        if left > 0:
            return worth - prices.risk * prices.risk_fade**left
        if self.turn == len(self.seats) - 1 and not later:
            return worth - weights.GAME
        return worth - prices.risk - prices.doom * (1 - left)

    def _outlook(self, covered: int, docs: int) -> tuple[int, float]:
        """How far the marker would advance, and the trouble stored up for later rounds."""
        prices, paradoxes = self.prices, self.paradoxes & ~(self.covered ^ covered)
        if docs:
            count = docs * self.settings.paradoxes_removed
            if paradoxes.bit_count() <= count:
                paradoxes = 0
            else:
                paradoxes ^= worst_paradoxes(self.board, covered, paradoxes, count)
        most = worst = 0
        trouble = prices.covered * covered.bit_count()
        for row in self.board.earliest_first:
            events = (covered & row).bit_count()
            if events > most:
                most, worst = events, row
            elif not events and self.stock[(row.bit_length() - 1) // self.board.width]:
                trouble += prices.no_find
        after = paradoxes | covered & worst
        trouble += prices.paradox * after.bit_count()
        trouble += prices.next_advance * (most + (after & worst).bit_count())
        return most + (paradoxes & worst).bit_count(), trouble

    def biff_at(self, space: int, covered: int) -> float:
        """The harm that Biff does on a space."""
        prices = self.prices
        return (covered >> space & 1) * prices.biff + (self.homes >> space & 1) * prices.home_biff

    def place(
        self, space: int, homes: tuple[int, ...], stock: tuple[int, ...], covered: int, company: int
    ) -> float:
        """The worth of a player's Items, and of ending the turn on a space with them."""
        prices, board = self.prices, self.board
        seeking, finds = 0.0, covered & self.cheap & board.row_of[space]
        if finds:
            seeking = finds.bit_count() * prices.year_events
            if finds >> space & 1:
                seeking += prices.on_event
            if finds & board.beside[space]:
                seeking += prices.by_event
        if stock[space // board.width]:
            seeking += prices.in_stock
        else:
            seeking *= prices.no_stock
        if company >> space & 1:
            seeking -= prices.company
        if not homes:
            return seeking
        count, distances = len(homes), prices.distances[space]
        worth = seeking * prices.seeking[1 + (count >= self.settings.item_limit)] + prices.held
        if count == 1:
            return worth - distances[homes[0]]
        ways = [distances[home] for home in homes]
        nearest = min(ways)
        worth += (count - 1) * (prices.held - prices.another_item)
        worth -= prices.onward * (count - 1) * prices.distances[homes[0]][homes[1]]
        return worth - nearest - prices.farther * (sum(ways) - nearest)

    def standing(self) -> float:
        """The worth of all that a plan counts only the changes to."""
        prices, tokens = self.prices, self.state.einstein
        worth = prices.hoard(len(tokens)) + prices.faces(tokens) - sum(self.burdens.values())
        worth -= sum([self.biff_at(space, self.covered) for space in MEMBERS[self.biffs]])
        worth -= prices.stock * sum([left * (left + 1) / 2 for left in self.stock])
        worth += sum([self.seated(seat) for seat in self.seats[: self.turn]])
        return worth - prices.returned * self.to_return

    def seated(self, seat: Seat) -> float:
        """The worth of a player who stays put."""
        return self.place(seat.space, seat.homes, self.stock, self.covered, 0)


@lru_cache(maxsize=10_000)
def worst_paradoxes(board: Board, covered: int, paradoxes: int, count: int) -> int:
    """The tokens most worth removing: those in the years likeliest to count."""
    found = 0
    for row in sorted(board.earliest_first, key=lambda row: -(covered & row).bit_count()):
        # A token under an Event would come back, or go with the Event anyway.
        for space in MEMBERS[paradoxes & row & ~covered] + MEMBERS[paradoxes & row & covered]:
            if found.bit_count() < count:
                found |= 1 << space
    return found
