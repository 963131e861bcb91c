"""A state cut down to numbers, and what its board, Items and places are worth."""

from functools import lru_cache
from math import fsum

from .. import State
from . import weights
from .board import MEMBERS, Board
from .prices import Prices, prices_of
from .purses import NUMBERS, PURSES
from .terms import terms_of

Ripples = tuple[tuple[int, int], ...]
"""The space and the face of each die."""
Seat = tuple[int, int, tuple[int, ...]]
"""A player's space, the purse of their dice, and where their Items belong."""

_CHEAP = 3
"""The most icons that one player can hope to pay after a journey."""


class Table:
    def __init__(self, state: State, prices: Prices | None = None) -> None:
        """Positions can be compared only at the same `prices`."""
        self.state, self.settings = state, state.settings
        self.terms = terms = terms_of(state)
        self.board = board = terms.board
        self.to_return, self.marker = state.items_to_return, state.outatime
        self.prices = prices = prices or prices_of(board, len(state.players), self.to_return)
        self.paradoxes, self.biffs = board.mask(state.paradoxes), board.mask(state.biffs)
        self.stock = tuple([state.piles[deck].size for deck in terms.decks])
        """The Items still to be drawn in each year."""
        self.haste = 0.0
        """What a house rule adds to the worth of a space of the tracker."""

        numbers, home_of, seats, homes = board.numbers, terms.homes, list[Seat](), 0
        for player in state.players:
            theirs: tuple[int, ...] = ()
            for item in player.items:
                theirs += (home_of[item],)
                homes |= 1 << theirs[-1]
            seats.append((numbers[player.space], PURSES[player.dice], theirs))
        first, self.homes = state.first_player, homes
        self.seats, self.turn = seats[first:] + seats[:first], (state.active - first) % len(seats)
        """In the order of play, and the active player's place in it."""
        if "next-player" in terms.force.decisions:
            order = [*range(first, len(seats)), *range(first)]
            order.sort(key=lambda seat: (seat not in state.played, seat != state.active))
            self.seats, self.turn = [seats[seat] for seat in order], order.index(state.active)
        self.ripples: Ripples = ()
        for die in state.ripples:
            if not die.fresh:
                self.ripples += ((numbers[die.space], NUMBERS[die.face]),)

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
        prices = self.prices
        left = self.settings.game_over - (marker if marker > 0 else 0) - outlook[0] + later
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

    def biff_sent(self, space: int, covered: int) -> tuple[float, int]:
        """The gain from sending Biff on to where he does least harm, and that space."""
        others, harm = self.board.row_of[space] ^ 1 << space, 0.0
        if free := others & ~(covered | self.homes):
            to = MEMBERS[free][0]
        else:
            harm, to = min([(self.biff_at(to, covered), to) for to in MEMBERS[others]])
        return self.biff_at(space, covered) - harm, to

    def returning(self) -> float:
        """What a returned Item is worth with its tokens, apart from the marker."""
        prices, tokens = self.prices, len(self.state.einstein)
        reward = prices.hoard(tokens + self.settings.item_einsteins) - prices.hoard(tokens)
        return prices.returned + reward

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
        ways = [*map(distances.__getitem__, homes)]
        nearest = min(ways)
        worth += (count - 1) * (prices.held - prices.another_item)
        worth -= prices.onward * (count - 1) * prices.distances[homes[0]][homes[1]]
        return worth - nearest - prices.farther * (fsum(ways) - nearest)

    def standing(self) -> float:
        """The worth of all that a plan counts only the changes to."""
        prices, tokens = self.prices, self.state.einstein
        worth = prices.hoard(len(tokens)) + prices.faces(tokens) - fsum(self.burdens.values())
        worth -= fsum([self.biff_at(space, self.covered) for space in MEMBERS[self.biffs]])
        worth -= prices.stock * fsum([left * (left + 1) / 2 for left in self.stock])
        worth += fsum([self.seated(seat) for seat in self.seats[: self.turn]])
        if self.turn < len(self.seats) - 1:
            worth += prices.lent[0] * len(self.state.ripples)
        return worth - prices.returned * self.to_return

    def seated(self, seat: Seat) -> float:
        """The worth of a player who stays put."""
        return self.place(seat[0], seat[2], self.stock, self.covered, 0)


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
