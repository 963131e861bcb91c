"""The translations that ship with the package."""

LANGUAGES = ("en",)


def translate(text: str, lang: str) -> str:
    """`text` in `lang`, or as it is when the catalogue lacks it (an owner's card, say)."""
    return text
