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
LOSS = 13.8
NEAR_MISS: Share = 0.463
"""The share of a loss that is forgiven for ending one step short."""
LOVE = 0.692
LOVE_HURRY = 0.125
"""Buying n steps in one turn costs n * (LOVE + n * LOVE_HURRY)."""
LUCK: Share = 0.206
"""The chance of getting one step fewer than was paid for, and that of one more."""
DAMAGE: Share = 0.331
DOUBLE_DAMAGE = 0.358
"""The chance that a Movement Card or a turn's dice cost a step, and against that, two."""
MORE_THIS_TURN: Share = 0.253
"""How much is counted of what the rest of this turn could buy."""
FADING: Final = 2.0
"""A section that a house rule takes every turn."""
SPARE_LOVE = 0.157
PHOTO = 0.293
"""For each step and each section, beyond all that."""

# Biff. His threat is in steps of love, and falls with each symbol that he must spend first.
THREAT = 1.15
FURTHER: Share = 0.517
THREAT_CARD = 0.524
"""How much a second Movement Card in the next turn adds."""
CHASE = 2.31
MUCH_FURTHER: Share = 0.865
"""The same for the turns after that."""
SHIELD = 0.966
"""A symbol that a knockdown will absorb, against a step of distance."""
AT_RISK = 0.539
AT_RISK_SLOPE = 0.247
"""A threatened step costs the first, and the second times what love is worth just there."""
LAST_TURNS = 0.452
"""What share of all this counts for each turn left."""
APART = 0.0215
FAR = 0.132
"""Each step between the parents, and from Biff to the further one."""

# The DeLorean. Its work is in spots of the track.
PART_SYMBOL = 1.02
PART_ERRAND = 1.15
CAR = 0.562
CAR_HURRY = 0.209
"""Each spot costs the first, and the second times the work for each turn left."""
CAR_LOSS = 9.59
CAR_PACE = 3.2
CAR_SPREAD = 0.537
CAR_WORRY = 0.213
"""The chance of being late is logistic in the work beyond the pace, over a spread by the turn."""
SPARE_SPOT = 0.179

# What players hold.
TILE = 0.923
TILE_FADE = 1.02
"""A plain tile is worth TILE * turns ** TILE_FADE, for the turns in which its holder can use it."""
NEW_TILE = 1.2
UPGRADE = 0.27
"""A tile to be drawn, and one for which another must be discarded."""
ITEM = 0.429
SECOND_DIE = 0.375
TO_WILD = 1.01
REROLL_ALL = 1.06
STEP = 0.0939
LOVE_DIE = 0.166
SPEED_DIE = 0.058
COURAGE_DIE = 0.0315
KNOWLEDGE_DIE = 0.0757

# Spending tiles within a turn.
OWN_TILE = 0.551
URGENT_TILE = 0.184
"""A plain ready tile is worth the first, and the second times a threatened step of love."""
EARLY_TILE = 0.0324
"""And this share of a new tile, since early on it may earn one."""
LAST_TILE = 0.45
"""What a hand loses, in tiles, because its last one cannot both move and roll."""
SPARE_QUALITY = 0.801
SPARE_MODIFIER = 0.808
SPARE_STEP = 0.0914
HELPERS_TILE = 0.564
LOAN_BIAS = 0.288
"""How far a helper's tile must be the better die, for each point that it is dearer."""
WANTED_DIE = 2.16
STEP_COVERED = 0.437
"""Which tile to move with: not one that the roll wants, and one that goes far enough."""
READY_ITEM = 0.0199
FREE_ESCORT = 0.0397

# Quick guesses, by which errands are picked to have their dice worked out.
HOPED_ODDS = 0.626
LONG_SHOT: Share = 0.263
"""One die's chance of meeting a cost falls so for each further symbol."""
OFF_COLOR: Share = 0.73
"""The gain that is left for each symbol of whose color the hand has no die."""
HOPED_HITS = 1.01
HOPED_PRICE = 1.04
HOPED_BIFFS = 0.402
"""A die costs so many tiles, and so many Biff symbols."""
SURPRISE: Final = 0.25
"""How far a guess may be too low, for each plan that there is time for."""
PLAYED_OUT: Final = 0.7
"""How far the search bot trusts the rest of the turn as it plays it out."""
SEQUEL = 0.507
SECOND_TRY = 0.553
LAST_TRY = 0.497
"""The share of a next errand that counts: less if it is the same one, or has one tile."""
SUMMONS = 0.44
"""Bringing a helper to where the work is."""

# Where to end a turn.
COMPANY = 0.211
NEAR_PARENTS = 0.0927
NEAR_CAR = 0.076

# Trouble, for each turn that it would stay.
NO_LOVE = 1.51
NO_CAR = 0.471
NO_ESCORT = 0.577
OTHER_BAN = 0.234
ADJUSTMENT = 0.525
TRIGGER = 0.633
REST_OF_TURN = 0.519

# Tolls above which a plan does without.
DEAR_REROLL: Final = 0.25
DEAR_SHORT_CUT: Final = 0.05
