"""The translations that ship with the package: gettext catalogues, read on first use.

They are read as `.po` text, so that a checkout needs no compiling and cannot be out of date.
"""

import re
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "es")
FOLDER = Path(__file__).parent.parent / "locale"

_STRINGS = r'((?:"(?:[^"\\\n]|\\.)*"\n?)+)'


@cache
def _catalogue(lang: str) -> dict[str, str]:
    import json

    def joined(strings: str) -> str:
        return "".join(map(json.loads, strings.splitlines()))

    entries: dict[str, str] = {}
    for path in sorted((FOLDER / lang / "LC_MESSAGES").glob("*.po")):
        found = re.findall(rf"^msgid {_STRINGS}msgstr {_STRINGS}", path.read_text("utf-8"), re.M)
        entries.update((joined(english), joined(text)) for english, text in found)
    return {english: text for english, text in entries.items() if english and text}


def translate(text: str, lang: str) -> str:
    """`text` in `lang`, or as it is when the catalogue lacks it (an owner's card, say)."""
    return text if lang == "en" else _catalogue(lang).get(text, text)
