"""The translations that ship with the package: gettext catalogues, read on first use.

`docs/translations.py` compiles them. The `.mo` files are committed, so that a checkout has them.
"""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

LANGUAGES = ("en", "es")
FOLDER = Path(__file__).parent.parent / "locale"


@cache
def _catalogues(lang: str) -> NullTranslations:
    chain = NullTranslations()
    for path in sorted((FOLDER / lang / "LC_MESSAGES").glob("*.mo")):
        with path.open("rb") as file:
            chain.add_fallback(GNUTranslations(file))
    return chain


def translate(text: str, lang: str) -> str:
    """`text` in `lang`, or as it is when the catalogue lacks it (an owner's card, say)."""
    # gettext answers the empty text with the catalogue's header.
    return _catalogues(lang).gettext(text) if text and lang != "en" else text
