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
WARINESS: Final = 1.5
"""A toll counts so many times, since what it buys could often be had later for nothing."""
NEW_ENDING: Final = 40.0
"""A house rule's win, which also spares all the work that is left."""

# Love, as the turns to come are worked back from lightning.
LOSS = 14.9
NEAR_MISS: Share = 0.561
"""The share of a loss that is forgiven for ending one step short."""
LOVE = 0.708
LOVE_HURRY = 0.176
"""Buying n steps in one turn costs n * (LOVE + n * LOVE_HURRY)."""
LUCK: Share = 0.244
"""The chance of getting one step fewer than was paid for, and that of one more."""
DAMAGE: Share = 0.256
DOUBLE_DAMAGE = 0.367
"""The chance that a Movement Card or a turn's dice cost a step, and against that, two."""
MORE_THIS_TURN: Share = 0.352
"""How much is counted of what the rest of this turn could buy."""
SPARE_LOVE = 0.181
PHOTO = 0.309
"""For each step and each section, beyond all that."""

# Biff. His threat is in steps of love, and falls with each symbol that he must spend first.
THREAT = 1.18
FURTHER: Share = 0.454
THREAT_CARD = 0.522
"""How much a second Movement Card in the next turn adds."""
CHASE = 2.51
MUCH_FURTHER: Share = 0.837
"""The same for the turns after that."""
SHIELD = 0.74
"""A symbol that a knockdown will absorb, against a step of distance."""
AT_RISK = 0.397
AT_RISK_SLOPE = 0.213
"""A threatened step costs the first, and the second times what love is worth just there."""
LAST_TURNS = 0.402
"""What share of all this counts for each turn left."""
FAR = 0.186
"""Each step from Biff to the further parent."""

# The DeLorean. Its work is in spots of the track.
PART_SYMBOL = 1.07
PART_ERRAND = 0.967
CAR = 0.618
CAR_HURRY = 0.2
"""Each spot costs the first, and the second times the work for each turn left."""
CAR_LOSS = 9.55
CAR_PACE = 3.1
CAR_SPREAD = 0.533
CAR_WORRY = 0.178
"""The chance of being late is logistic in the work beyond the pace, over a spread by the turn."""
SPARE_SPOT = 0.189

# What players hold.
TILE = 0.921
TILE_FADE = 1.01
"""A plain tile is worth TILE * turns ** TILE_FADE, for the turns in which its holder can use it."""
NEW_TILE = 1.33
UPGRADE = 0.262
"""A tile to be drawn, and one for which another must be discarded."""
CROWDED = 0.0806
"""The share of a new tile that is lost with room for just one more."""
ITEM = 0.378
SECOND_DIE = 0.332
TO_WILD = 1.17
REROLL_ALL = 1.27
STEP = 0.122
LOVE_DIE = 0.152
SPEED_DIE = 0.0408
COURAGE_DIE = 0.0151
KNOWLEDGE_DIE = 0.135

# Spending tiles within a turn.
OWN_TILE = 0.615
"""A plain ready tile."""
EARLY_TILE = 0.0716
"""And this share of a new tile, since early on it may earn one."""
PLENTY: Share = 0.969
"""It falls so for each further tile that a player has."""
LAST_TILE = 0.415
"""What a hand loses, in tiles, because its last one cannot both move and roll."""
SPARE_QUALITY = 0.851
SPARE_MODIFIER = 1.27
SPARE_STEP = 0.0755
HELPERS_TILE = 0.682
BACKING = 0.0259
"""For each die, having a modifier at hand."""
LOAN_BIAS = 0.264
"""How far a helper's tile must be the better die, for each point that it is dearer."""
WANTED_DIE = 1.66
STEP_COVERED = 0.475
"""Which tile to move with: not one that the roll wants, and one that goes far enough."""
READY_ITEM = 0.0421
FREE_ESCORT = 0.0558

# Quick guesses, by which errands are picked to have their dice worked out.
HOPED_ODDS = 0.652
LONG_SHOT: Share = 0.245
"""One die's chance of meeting a cost falls so for each further symbol."""
OFF_COLOR: Share = 0.664
"""The gain that is left for each symbol of whose color the hand has no die."""
HOPED_HITS = 0.824
HOPED_PRICE = 0.885
HOPED_BIFFS = 0.349
"""A die costs so many tiles, and so many Biff symbols."""
SURPRISE: Final = 0.25
"""How far a guess may be too low, for each plan that there is time for."""
PLAYED_OUT: Final = 0.7
"""How far the search bot trusts the rest of the turn as it plays it out."""
SEQUEL = 0.436
SECOND_TRY = 0.502
LAST_TRY = 0.507
"""The share of a next errand that counts: less if it is the same one, or has one tile."""
GLANCE = 0.142
"""What moving someone by a power or an Item must look to gain."""
SUMMONS = 0.371
"""Bringing a helper to where the work is."""

# Leanings between errands that look about as good.
FOR_LOVE = 0.602
FOR_DRIVING = 0.703
FOR_FIGHTS = 0.542
FOR_PARTS = 0.65
FOR_CARDS = 0.544
STROLL = 0.583

# Where to end a turn.
COMPANY = 0.15
NEAR_PARENTS = 0.0691
NEAR_CAR = 0.0866

# Trouble, for each turn that it would stay.
NO_LOVE = 1.63
NO_CAR = 0.468
NO_ESCORT = 0.533
OTHER_BAN = 0.237
ADJUSTMENT = 0.519
TRIGGER = 0.659
REST_OF_TURN = 0.632

# Tolls above which a plan does without.
DEAR_REROLL: Final = 0.25
DEAR_SHORT_CUT: Final = 0.05
