"""The colors. White text is legible on each strong one, and ink on its tint."""

INK, SOFT, LINE = "#1b2130", "#596172", "#d5d0c4"
PAGE, CARD, FADED = "#f5f3ee", "#ffffff", "#ebe8e0"
NIGHT, GOLD = "#161d31", "#ffc247"
RED, GREEN, BLUE, PINK = "#b3261e", "#17703f", "#1f5fbf", "#c2256e"
ORANGE, PURPLE, TEAL, YELLOW = "#c2410c", "#6b3fb5", "#0b6e7a", "#946200"
SEATS = (ORANGE, TEAL, PURPLE, YELLOW)

_NAMED = {
    "black": INK,
    "blue": BLUE,
    "brown": "#74492b",
    "green": GREEN,
    "orange": ORANGE,
    "pink": PINK,
    "purple": PURPLE,
    "red": RED,
    "yellow": YELLOW,
}
COLORS = tuple(_NAMED)


def named(color: str) -> str:
    """Our shade of a color that a rules file names. Its own text never reaches an attribute."""
    return _NAMED.get(color.strip().lower(), SOFT)


def tint(color: str, strength: float = 0.11) -> str:
    """`color` thinned with white."""
    channels = (round(255 - (255 - value) * strength) for value in bytes.fromhex(color[1:]))
    return f"#{bytes(channels).hex()}"
