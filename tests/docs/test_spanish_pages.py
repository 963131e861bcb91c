"""No English is left on the Spanish site: in its text, its labels or its pictures."""

import re
from html.parser import HTMLParser

import pytest

from docs import translations
from tests.docs.browsing import SITE

NAMES = {"bttf", "rules", "sphinx", "furo", "pradyunsg", "english"}
FROM_SPHINX = {"búsqueda", "error"}
ENGLISH = {"the", "and", "of", "with", "next", "previous", "home", "true", "false", "new", "list"}
"""Some are in the Spanish catalogue too, as words to type or in a title."""
TITLES = re.compile(r"Back in Time|Back to the Future|Dice Through Time|Game Over|Biff Start")
SPOKEN = ("alt", "title", "aria-label", "placeholder")


class Reader(HTMLParser):
    """All that a person can read or hear. A clause's id and the code behind it stay English."""

    def __init__(self, text):
        super().__init__()
        self.texts, self.is_code, self.is_proof, self.is_program = [], False, False, False
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.texts += [value for name, value in attrs if name in SPOKEN and value]
        self.is_program, self.is_code = tag in ("script", "style"), tag == "code"
        self.is_proof |= bool({("class", "proof"), ("class", "docutils coverage")} & set(attrs))

    def handle_endtag(self, tag):
        self.is_program = self.is_code = False
        self.is_proof &= tag not in ("details", "table")

    def handle_data(self, data):
        if not (self.is_program or (self.is_code and (self.is_proof or "#" in data))):
            self.texts.append(data)


def words_in(text):
    return set(re.findall(r"[^\W\d_]{2,}", TITLES.sub(" ", text).casefold()))


@pytest.fixture(scope="module")
def spanish():
    """The words of the catalogues, less placeholders and code, and of the rulebook's headings."""
    paths = (translations.FOLDER / "es/LC_MESSAGES").glob("*.po")
    texts = [text for path in paths for text in translations.read(path).values()]
    for path in translations.spec_folder().glob("*/headings.toml"):
        texts += re.findall(r'= "(.*)"', path.read_text("utf-8"))
    return (words_in(re.sub(r"{.*?}|`.*?`", " ", " ".join(texts))) - ENGLISH) | NAMES | FROM_SPHINX


def strangers(path, spanish):
    # A picture names each tile's id in a tooltip, which an `img` never shows.
    text = re.sub(r"<g><title>.*?</title>", "", path.read_text("utf-8"))
    return words_in(" ".join(Reader(text).texts)) - spanish


@pytest.mark.usefixtures("server")
@pytest.mark.parametrize("pattern", ["*.html", "*.svg"])
def test_every_word_is_spanish(spanish, pattern):
    paths = [path for path in (SITE / "es").rglob(pattern) if "_static" not in path.parts]
    assert len(paths) > 40
    found = {word: path.name for path in paths for word in strangers(path, spanish)}
    assert found == {}


@pytest.mark.usefixtures("server")
def test_the_check_finds_english(spanish):
    found = strangers(SITE / "en/reference/dice-through-time/components.html", spanish)
    assert {"previous", "next", "orange", "insane", "toggle"} <= found
