"""How good a position is to stop in."""

from ..._engine.speed import cached
from . import weights
from .board import UNSEEN, Board, members
from .context import Context, Node, Seat, Shared
from .purses import LIGHTNING, WRENCH, less

_CHEAP = 3
"""The most icons that one player can hope to pay after a journey."""


@cached
def outlook(board: Board, covered: int, paradoxes: int) -> tuple[int, float]:
    """How far the marker would advance now, and the trouble stored up for later rounds."""
    most = worst = 0
    trouble = 0.0
    for row in board.earliest_first:
        events = (covered & row).bit_count()
        trouble += events * (weights.COVERED + weights.CROWDING * events)
        if events > most:
            most, worst = events, row
    trouble += weights.PARADOX * (paradoxes | covered & worst).bit_count()
    return most + (paradoxes & worst).bit_count(), trouble


@cached
def worst_paradoxes(board: Board, covered: int, paradoxes: int, count: int) -> int:
    """The tokens most worth removing: those in the years likeliest to count."""

    def harm(space: int) -> tuple[int, int, bool]:
        row = board.rows[space // board.columns]
        # A token under an Event would come back, or go with the Event anyway.
        return (covered & row).bit_count(), -board.spaces[space].year, not covered >> space & 1

    return sum([1 << space for space in sorted(members(paradoxes), key=harm)[-count:]])


@cached
def split(purse: str, tokens: str) -> tuple[str, str, float]:
    """The dice and the tokens in what is left of a purse, and the worth of those tokens."""
    dice = less(purse, tokens)
    kept = less(purse, dice)
    return dice, kept, sum([weights.TOKEN + weights.TOKEN_BONUS.get(face, 0) for face in kept])


@cached
def _stocked(board: Board, stock: tuple[int, ...]) -> int:
    return sum([row for row, left in zip(board.rows, stock, strict=True) if left])


@cached
def _matches(dice: str, icons: str) -> int:
    """How many of these icons the dice pay without Mr. Fusion."""
    return min(len(icons), len(icons) - len(less(icons, dice)) + dice.count(WRENCH))


def rerolled(dice: str) -> float:
    """What the other dice may yet achieve, if one is a Lightning."""
    most = len(weights.REROLLED) - 1
    return weights.REROLLED[min(len(dice) - 1, most)] if LIGHTNING in dice else 0.0


class Evaluator:
    """Values the nodes of one planned turn."""

    def __init__(self, context: Context) -> None:
        self.context, self.board, self.settings = context, context.board, context.state.settings
        others = context.waiting + context.done
        homes = [home for seat in others for home in seat.homes] + [*context.start.homes]
        self.homes = sum({1 << home for home in homes if home != UNSEEN})
        self.taken = sum({1 << seat.space for seat in others})
        self._waiting = sum({1 << seat.space for seat in context.waiting})
        coming = [home for seat in context.waiting for home in seat.homes]
        self._awaited = sum({1 << home for home in coming if home != UNSEEN})
        self._icons = weights.ICON * sum(map(len, context.stacks.values()))
        self._cheap = sum([1 << at for at, icons in context.stacks.items() if len(icons) <= _CHEAP])
        self._teams: dict[tuple[Shared, int], tuple[float, int]] = {}

    def team(self, shared: Shared, marker: int) -> tuple[float, int]:
        """The worth of the board, and the spaces where a player should look for an Item."""
        known = self._teams.get((shared, marker))
        if known is None:
            known = self._teams[shared, marker] = self._board(shared, marker), self._finds(shared)
        return known

    def _board(self, shared: Shared, marker: int) -> float:
        covered, paradoxes, biffs, _, to_return = shared
        if marker >= self.settings.game_over:
            return -3 * weights.GAME
        if not to_return:
            return weights.GAME
        advance, trouble = outlook(self.board, covered, paradoxes)
        if self.context.waiting:
            trouble += weights.EARLY_ADVANCE * advance
        else:
            trouble += advance + weights.GAME * (marker + advance >= self.settings.game_over)
        for space in members(self.context.start.shared.covered & ~covered):
            trouble -= weights.ICON * len(self.context.stacks[space])
        trouble += weights.BIFF_IN_THE_WAY * (biffs & (covered | self.homes)).bit_count()
        trouble += weights.HOME_BLOCKED * (covered & self.homes).bit_count()
        return -trouble - self._icons - marker - weights.RETURNED * to_return

    def _finds(self, shared: Shared) -> int:
        stocked = _stocked(self.board, shared.stock)
        return shared.covered & stocked & self._cheap or stocked

    def seat(self, seat: Seat, shared: Shared) -> float:
        """The worth of another player's place and Items."""
        limit = self.settings.item_limit
        return _prospects(self.board, seat.space, seat.homes, self._finds(shared), limit)

    def stop(self, position: Node) -> tuple[float, float]:
        """The worth of ending the turn here: the team's share, and the player's own."""
        space, purse, _, homes, marker, _, shared = position
        team, finds = self.team(shared, marker)
        own = _prospects(self.board, space, homes, finds, self.settings.item_limit)
        if (shared.covered & self._cheap) >> space & 1:
            own += weights.ON_AN_EVENT
        if purse:
            dice, _, tokens = split(purse, self.context.tokens)
            team += tokens
            own += weights.SPARE_DIE * len(dice)
            if dice:
                team += self._loan(dice, self.board.futures[space], shared.covered)
        return team, own

    def _loan(self, dice: str, reach: int, covered: int) -> float:
        """What spare dice are worth to others, once rippled."""
        worth = 0.0
        if self._waiting and reach & (self._waiting | covered):
            worth = weights.LENT_DIE * len(dice)
        if blocked := reach & covered & self._awaited:
            best = max([_matches(dice, self.context.stacks[home]) for home in members(blocked)])
            worth += weights.UNBLOCKING_DIE * best
        return worth


@cached
def _prospects(board: Board, space: int, homes: tuple[int, ...], finds: int, limit: int) -> float:
    distances = board.distances[space]
    worth = 0.0
    for home in homes:
        distance = weights.UNSEEN_DISTANCE if home == UNSEEN else distances[home]
        worth += weights.HELD - weights.CARRYING * distance
    if len(homes) >= limit:
        return worth - weights.FULL_HAND
    if finds:
        weight = weights.SEEKING_ANOTHER if homes else weights.SEEKING
        worth -= weight * min([distances[find] for find in members(finds)])
    return worth
