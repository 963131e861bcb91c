"""What the bots think things are worth, in spaces of the OUTATIME tracker far from its end.

A weight is three numbers: its worth with three players in the middle of a game, what each further
player adds, and what is added as the last Items come near. All but the `Final` ones were tuned.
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
MARGIN = (0.3, 0.1, -0.06)
"""What an offer must gain, since its luck is only sampled."""

# The marker, once it has advanced at the end of this round.
RISK = (3.67, -0.51, -1.55)
RISK_FADE = (0.69, -0.04, 0.07)
"""With n spaces left, the danger is RISK * RISK_FADE ** n."""
DOOM = (1.6, 0.05, -2.35)
"""For each space too many, while a player who is still to come might save the game."""

# The board, as it is left for the next round.
COVERED = (0.4, -0.08, -1.04)
PARADOX = (0.2, -0.03, -0.1)
NEXT_ADVANCE = (0.03, -0.06, 0.0)
"""For each covered space and Paradox token in the worst year."""
NO_FIND = (0.27, -0.12, 0.19)
"""A year has Items left, and no Event by which to draw one."""
ICON = (0.48, -0.03, -0.3)
BIFF = (0.23, -0.07, 0.08)
"""He stands on an Event."""
HOME_BLOCKED = (-0.13, 0.13, 0.29)
HOME_ICON = (0.62, 0.1, 0.58)
HOME_BIFF = (0.58, 0.05, 0.93)
"""An Event, each of its icons, or Biff is where somebody must return an Item."""

# Items.
HELD = (3.37, -0.34, 1.34)
ANOTHER_ITEM = (1.05, -0.11, -0.35)
"""How much less is each Item in a hand but the first."""
RETURNED = (1.65, -0.09, 5.1)
"""Apart from its rewards."""
STOCK = (0.14, 0.0, -0.19)
"""Drawing from a year, for each Item that it has left."""
NOT_DRAWN = (1.2, 0.04, 0.07)
"""A later player's plan counts on an Item that somebody else draws first."""

# The way to an Item's home, within the year or to another.
ONE_COLUMN = (0.45, -0.01, 0.45)
TWO_COLUMNS = (0.83, -0.08, 0.28)
MORE_COLUMNS = (0.97, -0.03, 0.4)
YEAR = (0.88, 0.0, 0.29)
YEAR_AND_ONE = (1.2, -0.02, 0.35)
YEAR_AND_TWO = (1.45, 0.04, 0.11)
YEAR_AND_MORE = (1.59, 0.07, 0.07)
UNSEEN_HOME = (0.93, -0.01, -0.62)
"""The Item is still to be drawn."""
FARTHER = (0.43, 0.07, -0.24)
ONWARD = (0.75, 0.03, 0.13)
"""With two Items, the share that counts of the way to the farther home, and between the homes."""

# Where a turn ends, for a player who wants an Item.
ON_EVENT = (0.51, -0.05, -0.07)
BY_EVENT = (0.15, -0.05, -0.04)
YEAR_EVENTS = (0.05, -0.03, -0.12)
"""For each Event in the year."""
NO_STOCK = (0.22, -0.12, 0.12)
"""The share of those three that is left in a year with no Items."""
IN_STOCK = (0.21, -0.05, -0.07)
COMPANY = (0.27, 0.03, 0.04)
"""Another DeLorean is in the year."""
SEEKING_SECOND = (0.5, -0.06, -0.64)
SEEKING_WHEN_FULL = (0.08, -0.04, -0.33)
"""The share of all that for a player who holds an Item, and for one who can hold no more."""
IN_THE_WAY = (1.09, 0.14, 0.51)
"""Another player needs the space."""

# Einstein tokens.
TOKEN = (1.94, -0.06, 0.02)
TOKEN_FADE = (0.8, 0.04, -0.12)
"""Each further token is worth this share of the one before."""
TOKEN_FLUX = (0.53, -0.02, -0.39)
TOKEN_WRENCH = (0.48, 0.1, 0.3)
TOKEN_ARROW = (0.11, -0.07, -0.15)

# Each die that a plan's work leaves over.
SPARE = (0.41, -0.01, 0.19)
SPARE_LATER = (0.41, 0.02, -0.15)
"""Before its use is settled, for the active player and for a later one."""
THRIFT = (0.33, 0.08, 0.16)
"""In choosing between the ways to one space."""
DRAWN = (0.21, -0.02, 0.27)
"""It is kept until an Item has been seen."""
LENT_HERE = (0.49, -0.03, -0.08)
LENT_HOME = (0.45, -0.02, 0.74)
LENT_EVENT = (0.11, 0.02, -0.11)
"""It is rippled within reach of a later player, of their Item's blocked home, or of an Event."""
BORROWED = (0.2, 0.04, 0.13)
"""Spending a rippled die."""
REROLL_ONE = (0.03, 0.0, -0.1)
REROLL_TWO = (0.29, 0.0, -0.6)
REROLL_MORE = (1.18, -0.02, -0.31)
"""What so many fresh dice are likely to achieve."""
