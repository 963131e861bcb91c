"""What the bots think things are worth. The unit is about one step of the Love Meter."""

WIN = 1000.0
LEAST_GAIN = 0.02
"""Anything that promises less is not worth an action."""

# The two goals. Each weighs more as its work piles up against the turns left.
LOVE = 0.8
LOVE_URGENCY = 0.2
SPARE_LOVE = 0.7
"""A step above the first heart, which only Biff will take."""
CAR = 0.52
CAR_URGENCY = 0.2
SPARE_SPOT = 0.2
PART_SYMBOL = 1.0
PART_ERRAND = 1.4
"""A part's work, in spots of the track: so much a symbol, and so much for going there."""
DEADLINE = 8.0
"""For having met a goal, when it is about to be judged."""
PHOTO = 1.7
FORESIGHT = 0.35
"""How much of a love check's weight is felt one turn earlier."""

# The town.
DISTANCE = 0.7
FURTHER = 0.85
"""Biff's first step to the parents, and each further step against the one before."""
SHIELD = 0.65
"""Each Biff symbol that a knockdown will absorb."""
APART = 0.15
COMPANY = 0.25
NEAR_WORK = 0.1

# What players hold, for each turn in which they can still use it.
TILE = 0.8
ITEM = 0.35
UPGRADE = 0.3
"""The share of a tile's worth that is left when another must be discarded for it."""
SECOND_DIE = 0.45
ANY_DIE = 0.2
MODIFIER = 0.85
STEP = 0.08
KIND = {"love": 0.15, "speed": 0.08, "courage": 0.04, "knowledge": 0.0}

# Spending tiles within a turn.
OWN_TILE = 0.65
LAST_TILE = 0.35
"""A single tile left over cannot both move and roll."""
HELPERS_TILE = 0.6
READY_ITEM = 0.03

# Optimistic guesses, by which errands are passed over without working out their dice.
HOPED_ODDS = 0.8
HOPED_PRICE = 0.7
"""The tiles and the Biff symbols that one hit costs."""

# Trouble, for each turn that it would stay.
BAN = {"influence-love": 1.5, "move-delorean": 0.5, "escort": 0.7, "fight-biff": 0.3}
OTHER_BAN = 0.2
ADJUSTMENT = 0.5
TRIGGER = 0.8
