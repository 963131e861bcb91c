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
MARGIN = (0.3, 0.11, -0.07)
"""What an offer must gain, since its luck is only sampled."""

# The marker, once it has advanced at the end of this round.
RISK = (3.61, -0.14, 0.74)
RISK_FADE = (0.67, -0.05, 0.03)
"""With n spaces left, the danger is RISK * RISK_FADE ** n."""
DOOM = (1.17, 0.21, -1.61)
"""For each space too many, while a player who is still to come might save the game."""

# The board, as it is left for the next round.
COVERED = (0.4, -0.09, -0.84)
PARADOX = (0.24, -0.02, 0.14)
NEXT_ADVANCE = (0.16, -0.01, 0.2)
"""For each covered space and Paradox token in the worst year."""
NO_FIND = (0.14, -0.14, -0.17)
"""A year has Items left, and no Event by which to draw one."""
ICON = (0.37, -0.03, -0.13)
BIFF = (0.18, -0.05, 0.0)
"""He stands on an Event."""
HOME_BLOCKED = (0.14, 0.16, 0.26)
HOME_ICON = (0.61, 0.06, 0.49)
HOME_BIFF = (0.49, -0.02, 0.85)
"""An Event, each of its icons, or Biff is where somebody must return an Item."""

# Items.
HELD = (3.45, -0.15, 1.05)
ANOTHER_ITEM = (1.03, -0.04, -0.66)
"""How much less is each Item in a hand but the first."""
RETURNED = (1.75, 0.15, 4.08)
"""Apart from its rewards."""
STOCK = (0.09, 0.0, -0.19)
"""Drawing from a year, for each Item that it has left."""
NOT_DRAWN = (1.03, 0.01, 0.91)
"""A later player's plan counts on an Item that somebody else draws first."""

# The way to an Item's home, within the year or to another.
ONE_COLUMN = (0.41, 0.03, 0.4)
TWO_COLUMNS = (0.74, -0.08, 0.01)
MORE_COLUMNS = (0.8, -0.04, 0.66)
YEAR = (0.84, 0.01, 0.12)
YEAR_AND_ONE = (1.14, 0.0, 0.44)
YEAR_AND_TWO = (1.32, 0.08, 0.35)
YEAR_AND_MORE = (1.53, 0.01, 0.3)
UNSEEN_HOME = (0.94, 0.02, -0.61)
"""The Item is still to be drawn."""
FARTHER = (0.38, 0.07, -0.39)
ONWARD = (0.73, 0.04, 0.07)
"""With two Items, the share that counts of the way to the farther home, and between the homes."""

# Where a turn ends, for a player who wants an Item.
ON_EVENT = (0.43, -0.09, -0.2)
BY_EVENT = (0.1, -0.06, -0.21)
YEAR_EVENTS = (0.11, -0.01, 0.08)
"""For each Event in the year."""
NO_STOCK = (0.29, -0.16, -0.32)
"""The share of those three that is left in a year with no Items."""
IN_STOCK = (0.2, -0.03, -0.04)
COMPANY = (0.22, 0.02, -0.01)
"""Another DeLorean is in the year."""
SEEKING_SECOND = (0.56, -0.01, -0.55)
SEEKING_WHEN_FULL = (0.1, -0.02, -0.23)
"""The share of all that for a player who holds an Item, and for one who can hold no more."""
IN_THE_WAY = (0.95, 0.09, 0.49)
"""Another player needs the space."""

# Einstein tokens.
TOKEN = (1.76, -0.03, 0.22)
TOKEN_FADE = (0.83, 0.02, -0.12)
"""Each further token is worth this share of the one before."""
TOKEN_FLUX = (0.42, -0.02, -0.37)
TOKEN_WRENCH = (0.41, 0.08, 0.23)
TOKEN_ARROW = (0.08, -0.05, -0.03)

# Each die that a plan's work leaves over.
SPARE = (0.4, -0.02, 0.14)
SPARE_LATER = (0.3, 0.04, -0.27)
"""Before its use is settled, for the active player and for a later one."""
THRIFT = (0.29, 0.07, 0.19)
"""In choosing between the ways to one space."""
DRAWN = (0.18, -0.01, 0.21)
"""It is kept until an Item has been seen."""
LENT_HERE = (0.38, -0.03, -0.12)
LENT_HOME = (0.43, 0.02, 0.41)
LENT_EVENT = (0.16, 0.02, -0.1)
"""It is rippled within reach of a later player, of their Item's blocked home, or of an Event."""
BORROWED = (0.15, 0.03, 0.03)
"""Spending a rippled die."""
REROLL_ONE = (0.08, 0.05, 0.0)
REROLL_TWO = (0.44, -0.02, -0.59)
REROLL_MORE = (1.14, -0.08, -0.15)
"""What so many fresh dice are likely to achieve."""
