"""What the bots think things are worth. The unit is about one step of the Love Meter.

`tests/tuning.py` sets the numbers that are not marked `Final`.
"""

from typing import Annotated, Final

Share = Annotated[float, "share"]
"""Between 0 and 1."""

LEAST_GAIN: Final = 0.02
"""Anything that promises less is not worth an action."""
OFFER_MARGIN: Final = 0.1
"""What an offer must gain, since its luck is only sampled."""
NEW_ENDING: Final = 40.0
"""A house rule's win, which also spares all the work that is left."""

# Love, as the turns to come are worked back from lightning.
LOSS = 13.5
NEAR_MISS: Share = 0.516
"""The share of a loss that is forgiven for ending one step short."""
LOVE = 0.698
LOVE_HURRY = 0.137
"""Buying n steps in one turn costs n * (LOVE + n * LOVE_HURRY)."""
LUCK: Share = 0.223
"""The chance of getting one step fewer than was paid for, and that of one more."""
DAMAGE: Share = 0.316
DOUBLE_DAMAGE = 0.35
"""The chance that a Movement Card or a turn's dice cost a step, and against that, two."""
MORE_THIS_TURN: Share = 0.309
"""How much is counted of what the rest of this turn could buy."""
FADING: Final = 2.0
"""A section that a house rule takes every turn."""
SPARE_LOVE = 0.166
PHOTO = 0.302
"""For each step and each section, beyond all that."""

# Biff. His threat is in steps of love, and falls with each symbol that he must spend first.
THREAT = 1.14
FURTHER: Share = 0.493
THREAT_CARD = 0.493
"""How much a second Movement Card in the next turn adds."""
CHASE = 2.52
MUCH_FURTHER: Share = 0.833
"""The same for the turns after that."""
SHIELD = 0.952
"""A symbol that a knockdown will absorb, against a step of distance."""
AT_RISK = 0.441
AT_RISK_SLOPE = 0.227
"""A threatened step costs the first, and the second times what love is worth just there."""
LAST_TURNS = 0.425
"""What share of all this counts for each turn left."""
APART = 0.0107
FAR = 0.151
"""Each step between the parents, and from Biff to the further one."""

# The DeLorean. Its work is in spots of the track.
PART_SYMBOL = 0.999
PART_ERRAND = 1.11
CAR = 0.617
CAR_HURRY = 0.202
"""Each spot costs the first, and the second times the work for each turn left."""
CAR_LOSS = 9.89
CAR_PACE = 3.08
CAR_SPREAD = 0.496
CAR_WORRY = 0.206
"""The chance of being late is logistic in the work beyond the pace, over a spread by the turn."""
SPARE_SPOT = 0.182

# What players hold.
TILE = 0.949
TILE_FADE = 1.02
"""A plain tile is worth TILE * turns ** TILE_FADE, for the turns in which its holder can use it."""
NEW_TILE = 1.16
UPGRADE = 0.229
"""A tile to be drawn, and one for which another must be discarded."""
CROWDED = 0.1
"""The share of a new tile that is lost with room for just one more."""
ITEM = 0.424
SECOND_DIE = 0.338
TO_WILD = 1.07
REROLL_ALL = 1.13
STEP = 0.132
LOVE_DIE = 0.175
SPEED_DIE = 0.0532
COURAGE_DIE = 0.0295
KNOWLEDGE_DIE = 0.107

# Spending tiles within a turn.
OWN_TILE = 0.588
URGENT_TILE = 0.161
"""A plain ready tile is worth the first, and the second times a threatened step of love."""
EARLY_TILE = 0.0416
"""And this share of a new tile, since early on it may earn one."""
PLENTY: Share = 0.97
"""It falls so for each further tile that a player has."""
LAST_TILE = 0.362
"""What a hand loses, in tiles, because its last one cannot both move and roll."""
SPARE_QUALITY = 0.75
SPARE_MODIFIER = 0.879
SPARE_STEP = 0.0649
HELPERS_TILE = 0.617
BACKING = 0.05
"""For each die, having a modifier at hand."""
LOAN_BIAS = 0.285
"""How far a helper's tile must be the better die, for each point that it is dearer."""
WANTED_DIE = 1.96
STEP_COVERED = 0.442
"""Which tile to move with: not one that the roll wants, and one that goes far enough."""
READY_ITEM = 0.0364
FREE_ESCORT = 0.058

# Quick guesses, by which errands are picked to have their dice worked out.
HOPED_ODDS = 0.613
LONG_SHOT: Share = 0.265
"""One die's chance of meeting a cost falls so for each further symbol."""
OFF_COLOR: Share = 0.722
"""The gain that is left for each symbol of whose color the hand has no die."""
HOPED_HITS = 0.95
HOPED_PRICE = 0.95
HOPED_BIFFS = 0.378
"""A die costs so many tiles, and so many Biff symbols."""
SURPRISE: Final = 0.25
"""How far a guess may be too low, for each plan that there is time for."""
PLAYED_OUT: Final = 0.7
"""How far the search bot trusts the rest of the turn as it plays it out."""
SEQUEL = 0.553
SECOND_TRY = 0.577
LAST_TRY = 0.532
"""The share of a next errand that counts: less if it is the same one, or has one tile."""
GLANCE = 0.15
"""What moving someone by a power or an Item must look to gain."""
SUMMONS = 0.451
"""Bringing a helper to where the work is."""

# Leanings between errands that look about as good.
FOR_LOVE = 0.6
FOR_DRIVING = 0.7
FOR_FIGHTS = 0.6
FOR_PARTS = 0.7
FOR_CARDS = 0.6
STROLL = 0.6

# Where to end a turn.
COMPANY = 0.19
NEAR_PARENTS = 0.0725
NEAR_CAR = 0.0705

# Trouble, for each turn that it would stay.
NO_LOVE = 1.54
NO_CAR = 0.472
NO_ESCORT = 0.542
OTHER_BAN = 0.231
ADJUSTMENT = 0.493
TRIGGER = 0.615
REST_OF_TURN = 0.59

# Tolls above which a plan does without.
DEAR_REROLL: Final = 0.25
DEAR_SHORT_CUT: Final = 0.05
