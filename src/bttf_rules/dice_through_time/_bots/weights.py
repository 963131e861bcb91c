"""What the bots think things are worth, in spaces of the OUTATIME tracker."""

from .purses import FLUX, WRENCH

GAME = 100.0
"""Winning, or losing."""

# The board.
COVERED = 0.5
CROWDING = 0.09
"""For the square of a year's covered spaces, since only the worst year counts."""
PARADOX = 0.38
ICON = 0.13
BIFF_IN_THE_WAY = 0.25
HOME_BLOCKED = 0.75
"""An Event lies where somebody must return an Item."""
EARLY_ADVANCE = 0.3
"""How much of the coming advance counts while others can still play against it."""

# Items.
RETURNED = 5.9
HELD = 3.9
FULL_HAND = 0.4
CARRYING = 0.72
"""For each die that the way to an Item's home is likely to take."""
SEEKING = 0.8
"""The same for the way to the next Event that would yield an Item."""
SEEKING_ANOTHER = 0.15
UNSEEN_DISTANCE = 2.4
"""How far an Item not yet drawn is from its home, on average."""
YEAR_DISTANCE = 1.5
COLUMN_DISTANCE = (0.0, 1.0, 1.6, 1.9)

# Dice and tokens.
TOKEN = 1.5
"""Dear, because a token keeps until the turn in which it decides something."""
TOKEN_BONUS = {FLUX: 0.2, WRENCH: 0.2}
SPARE_DIE = 0.03
LENT_DIE = 0.2
"""A die rippled where a player who is still to play this round may use it."""
UNBLOCKING_DIE = 0.7
"""A die rippled towards the Events on the home of an Item that such a player holds."""
REROLLED = (0.0, 0.2, 0.7, 1.5)
"""What so many fresh dice are likely to achieve."""
ON_AN_EVENT = 0.2
"""Ending a turn where the next one can start by clearing."""

MARGIN = 0.05
"""What an offer must gain. Being above zero, it keeps a free offer from being taken for ever."""

# How hard to look.
UNSPENT_DIE = 1.2
"""What a die may yet earn, when picking the positions to plan on from."""
HOPELESS = 3.0
"""So far behind the best plan, neither Doc Brown nor a reroll is likely to catch up."""
BEAMS = (2, 2)
"""From how many positions a plan's first journey is tried, and its second."""
WIDE_BEAMS = (4, 6, 3)
