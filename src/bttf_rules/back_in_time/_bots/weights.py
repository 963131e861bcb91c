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
LOSS = 14.8
NEAR_MISS: Share = 0.552
"""The share of a loss that is forgiven for ending one step short."""
LOVE = 0.723
LOVE_HURRY = 0.167
"""Buying n steps in one turn costs n * (LOVE + n * LOVE_HURRY)."""
LUCK: Share = 0.239
"""The chance of getting one step fewer than was paid for, and that of one more."""
DAMAGE: Share = 0.254
DOUBLE_DAMAGE = 0.369
"""The chance that a Movement Card or a turn's dice cost a step, and against that, two."""
MORE_THIS_TURN: Share = 0.343
"""How much is counted of what the rest of this turn could buy."""
SPARE_LOVE = 0.172
PHOTO = 0.318
"""For each step and each section, beyond all that."""

# Biff. His threat is in steps of love, and falls with each symbol that he must spend first.
THREAT = 1.18
FURTHER: Share = 0.452
THREAT_CARD = 0.529
"""How much a second Movement Card in the next turn adds."""
CHASE = 2.52
MUCH_FURTHER: Share = 0.834
"""The same for the turns after that."""
SHIELD = 0.771
"""A symbol that a knockdown will absorb, against a step of distance."""
AT_RISK = 0.407
AT_RISK_SLOPE = 0.206
"""A threatened step costs the first, and the second times what love is worth just there."""
LAST_TURNS = 0.409
"""What share of all this counts for each turn left."""
APART = 0.0
FAR = 0.181
"""Each step between the parents, and from Biff to the further one."""

# The DeLorean. Its work is in spots of the track.
PART_SYMBOL = 1.06
PART_ERRAND = 1.01
CAR = 0.616
CAR_HURRY = 0.199
"""Each spot costs the first, and the second times the work for each turn left."""
CAR_LOSS = 9.5
CAR_PACE = 3.13
CAR_SPREAD = 0.543
CAR_WORRY = 0.183
"""The chance of being late is logistic in the work beyond the pace, over a spread by the turn."""
SPARE_SPOT = 0.19

# What players hold.
TILE = 0.922
TILE_FADE = 1.01
"""A plain tile is worth TILE * turns ** TILE_FADE, for the turns in which its holder can use it."""
NEW_TILE = 1.33
UPGRADE = 0.267
"""A tile to be drawn, and one for which another must be discarded."""
CROWDED = 0.0772
"""The share of a new tile that is lost with room for just one more."""
ITEM = 0.39
SECOND_DIE = 0.337
TO_WILD = 1.14
REROLL_ALL = 1.25
STEP = 0.12
LOVE_DIE = 0.149
SPEED_DIE = 0.0438
COURAGE_DIE = 0.0224
KNOWLEDGE_DIE = 0.136

# Spending tiles within a turn.
OWN_TILE = 0.541
URGENT_TILE = 0.136
"""A plain ready tile is worth the first, and the second times a threatened step of love."""
EARLY_TILE = 0.0706
"""And this share of a new tile, since early on it may earn one."""
PLENTY: Share = 0.969
"""It falls so for each further tile that a player has."""
LAST_TILE = 0.405
"""What a hand loses, in tiles, because its last one cannot both move and roll."""
SPARE_QUALITY = 0.851
SPARE_MODIFIER = 1.22
SPARE_STEP = 0.0686
HELPERS_TILE = 0.676
BACKING = 0.0232
"""For each die, having a modifier at hand."""
LOAN_BIAS = 0.265
"""How far a helper's tile must be the better die, for each point that it is dearer."""
WANTED_DIE = 1.72
STEP_COVERED = 0.476
"""Which tile to move with: not one that the roll wants, and one that goes far enough."""
READY_ITEM = 0.0427
FREE_ESCORT = 0.0562

# Quick guesses, by which errands are picked to have their dice worked out.
HOPED_ODDS = 0.656
LONG_SHOT: Share = 0.245
"""One die's chance of meeting a cost falls so for each further symbol."""
OFF_COLOR: Share = 0.667
"""The gain that is left for each symbol of whose color the hand has no die."""
HOPED_HITS = 0.829
HOPED_PRICE = 0.91
HOPED_BIFFS = 0.349
"""A die costs so many tiles, and so many Biff symbols."""
SURPRISE: Final = 0.25
"""How far a guess may be too low, for each plan that there is time for."""
PLAYED_OUT: Final = 0.7
"""How far the search bot trusts the rest of the turn as it plays it out."""
SEQUEL = 0.448
SECOND_TRY = 0.511
LAST_TRY = 0.511
"""The share of a next errand that counts: less if it is the same one, or has one tile."""
GLANCE = 0.138
"""What moving someone by a power or an Item must look to gain."""
SUMMONS = 0.382
"""Bringing a helper to where the work is."""

# Leanings between errands that look about as good.
FOR_LOVE = 0.615
FOR_DRIVING = 0.724
FOR_FIGHTS = 0.542
FOR_PARTS = 0.654
FOR_CARDS = 0.526
STROLL = 0.597

# Where to end a turn.
COMPANY = 0.149
NEAR_PARENTS = 0.0677
NEAR_CAR = 0.0828

# Trouble, for each turn that it would stay.
NO_LOVE = 1.63
NO_CAR = 0.455
NO_ESCORT = 0.542
OTHER_BAN = 0.234
ADJUSTMENT = 0.508
TRIGGER = 0.647
REST_OF_TURN = 0.623

# Tolls above which a plan does without.
DEAR_REROLL: Final = 0.25
DEAR_SHORT_CUT: Final = 0.05
