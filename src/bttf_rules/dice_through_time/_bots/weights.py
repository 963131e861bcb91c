"""What the bots think things are worth, in spaces of the OUTATIME tracker far from its end.

A weight is three numbers: its worth with three players in the middle of a game, what each further
player adds, and what is added as the last Items come near. Those not marked `Final` were tuned.
"""

from typing import Final

GAME: Final = 50.0
"""A sure win, or a sure loss."""
STAKE: Final = 12.0
"""A sure win over an even game, as the pull of an ending that a house rule adds."""
DIE: Final = 1.0
"""An unspent die, where there is no plan to say what it would do."""
STRANDED: Final = 1.5
"""A rippled die stays out, perhaps for several rounds."""
WARINESS: Final = 1.25
"""A trigger's harm counts this many times, since it is judged before the plan is made."""
DETOUR: Final = 2.0
"""A trigger moves the DeLorean in the middle of a plan."""
HOPELESS: Final = 3.0
"""An offer that loses this much at a glance is not worth planning for."""
MARGIN = (0.27, 0.13, -0.1)
"""What an offer must gain, since its luck is only sampled."""

# The marker, once it has advanced at the end of this round.
RISK = (3.74, -0.08, 0.0)
RISK_FADE = (0.71, -0.05, 0.02)
"""With n spaces left, the danger is RISK * RISK_FADE ** n."""
DOOM = (1.25, 0.18, -2.07)
"""For each space too many, while a player who is still to come might save the game."""

# The board, as it is left for the next round.
COVERED = (0.38, -0.07, -1.0)
PARADOX = (0.18, -0.04, 0.02)
NEXT_ADVANCE = (0.14, -0.04, 0.1)
"""For each covered space and Paradox token in the worst year."""
NO_FIND = (0.28, -0.15, -0.11)
"""A year has Items left, and no Event by which to draw one."""
ICON = (0.43, -0.03, -0.21)
BIFF = (0.19, -0.07, 0.01)
"""He stands on an Event."""
HOME_BLOCKED = (-0.03, 0.11, 0.26)
HOME_ICON = (0.65, 0.06, 0.62)
HOME_BIFF = (0.58, -0.02, 0.67)
"""An Event, each of its icons, or Biff is where somebody must return an Item."""

# Items.
HELD = (3.44, -0.17, 1.18)
ANOTHER_ITEM = (1.05, -0.03, -0.71)
"""How much less is each Item in a hand but the first."""
RETURNED = (1.68, 0.07, 4.43)
"""Apart from its rewards."""
STOCK = (0.1, 0.0, -0.2)
"""Drawing from a year, for each Item that it has left."""
NOT_DRAWN = (1.04, -0.04, 0.73)
"""A later player's plan counts on an Item that somebody else draws first."""

# The way to an Item's home, within the year or to another.
ONE_COLUMN = (0.39, 0.04, 0.41)
TWO_COLUMNS = (0.72, -0.09, 0.07)
MORE_COLUMNS = (0.89, -0.09, 0.57)
YEAR = (0.83, 0.03, -0.02)
YEAR_AND_ONE = (1.17, 0.01, 0.37)
YEAR_AND_TWO = (1.38, 0.03, 0.21)
YEAR_AND_MORE = (1.57, 0.04, 0.04)
UNSEEN_HOME = (0.84, 0.01, -0.66)
"""The Item is still to be drawn."""
FARTHER = (0.38, 0.1, -0.25)
ONWARD = (0.76, 0.05, 0.14)
"""With two Items, the share that counts of the way to the farther home, and between the homes."""

# Where a turn ends, for a player who wants an Item.
ON_EVENT = (0.45, 0.0, -0.18)
BY_EVENT = (0.2, -0.02, -0.08)
YEAR_EVENTS = (0.06, 0.0, 0.01)
"""For each Event in the year."""
NO_STOCK = (0.34, -0.13, -0.25)
"""The share of those three that is left in a year with no Items."""
IN_STOCK = (0.16, -0.04, -0.09)
COMPANY = (0.28, 0.0, 0.07)
"""Another DeLorean is in the year."""
SEEKING_SECOND = (0.51, -0.03, -0.64)
SEEKING_WHEN_FULL = (0.14, -0.02, -0.32)
"""The share of all that for a player who holds an Item, and for one who can hold no more."""
IN_THE_WAY = (1.09, 0.09, 0.53)
"""Another player needs the space."""

# Einstein tokens.
TOKEN = (1.84, -0.06, 0.1)
TOKEN_FADE = (0.87, 0.01, -0.13)
"""Each further token is worth this share of the one before."""
TOKEN_FLUX = (0.44, -0.05, -0.42)
TOKEN_WRENCH = (0.43, 0.1, 0.33)
TOKEN_ARROW = (0.09, -0.03, 0.03)

# Each die that a plan's work leaves over.
SPARE = (0.41, 0.0, 0.15)
SPARE_LATER = (0.38, 0.02, -0.27)
"""Before its use is settled, for the active player and for a later one."""
THRIFT = (0.3, 0.06, 0.13)
"""In choosing between the ways to one space."""
DRAWN = (0.13, -0.01, 0.3)
"""It is kept until an Item has been seen."""
LENT_HERE = (0.41, -0.06, -0.17)
LENT_HOME = (0.44, -0.01, 0.48)
LENT_EVENT = (0.19, 0.02, -0.06)
"""It is rippled within reach of a later player, of their Item's blocked home, or of an Event."""
BORROWED = (0.19, 0.03, 0.14)
"""Spending a rippled die."""
REROLL_ONE = (0.09, 0.04, -0.09)
REROLL_TWO = (0.36, -0.02, -0.56)
REROLL_MORE = (1.19, 0.01, -0.24)
"""What so many fresh dice are likely to achieve."""
