"""What the bots think things are worth, in spaces of the OUTATIME tracker."""

GAME = 100.0
"""Winning, or losing."""

# The board.
COVERED = 0.5
CROWDING = 0.15
"""For the square of a year's covered spaces, since only the worst year counts."""
PARADOX = 0.45
ICON = 0.15
BIFF_IN_THE_WAY = 0.3
HOME_BLOCKED = 0.5
"""An Event lies where somebody must return an Item."""
EARLY_ADVANCE = 0.4
"""How much of the coming advance counts while others can still play against it."""

# Items.
RETURNED = 4.0
HELD = 2.6
FULL_HAND = 0.3
CARRYING = 0.5
"""For each die that the way to an Item's home is likely to take."""
SEEKING = 0.3
"""The same for the way to the next Event that would yield an Item."""
UNSEEN_DISTANCE = 2.4
YEAR_DISTANCE = 1.5
COLUMN_DISTANCE = (0.0, 1.0, 1.6, 1.9)

# Dice and tokens.
TOKEN = 0.6
TOKEN_BONUS = {"x": 0.2, "w": 0.2}
SPARE_DIE = 0.03
LENT_DIE = 0.2
"""A die rippled where a player who is still to play this round may use it."""
REROLLED = (0.0, 0.2, 0.7, 1.5)
"""What so many fresh dice are likely to achieve."""
ON_AN_EVENT = 0.2
"""Ending a turn where the next one can start by clearing."""

MARGIN = 0.05
"""What an offer must gain. Being above zero, it keeps a free offer from being taken for ever."""

JOURNEYS = 2
"""How many journeys one plan may hold. A turn can have more, since each action plans afresh."""
