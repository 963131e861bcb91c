"""Rules from the texts that the tools hold: the owner's box, and house rules laid over it."""

from functools import lru_cache

from .._api.rules_files import load_rules
from .._engine.ruleset import Ruleset
from .._formats.files import parse_toml, tidy_keys, toml_text
from .._formats.loading import problems_in
from .._formats.strict import Entry, Invalid
from .._games import game_named
from .._text.errors import Error, Problem, RulesError
from .links import link
from .visit import Upload, Visit


class BrokenBox(Error):
    """The stored box does not load. Let it through, and `answer` leads the person to it."""

    def __init__(self, visit: Visit, game: str) -> None:
        super().__init__(
            visit.say(
                "The box of {game} that is kept in this browser cannot be read, so it cannot be "
                "played with. Nothing in it is lost.",
                game=game_named(game).title,
            )
        )
        self.way_out = visit.say("Mend it or set it aside"), visit.url("tools/box", link(game=game))


def box_key(game: str) -> str:
    """Where the browser keeps the rules file of an owner's box."""
    return f"box/{game}"


def text_of(upload: Upload) -> str:
    """Raises `RulesError` for what is too large for a rules file, or is no text."""
    try:
        return toml_text(upload.data)
    except Invalid as error:
        raise RulesError(problems_in(upload.name, error)) from None


def _document(text: str) -> Entry:
    try:
        document: Entry = tidy_keys(parse_toml(toml_text(text.encode(errors="replace"))))
    except Invalid as error:
        raise RulesError(problems_in("", error)) from None
    return document


@lru_cache(maxsize=8)
def laid_over(base: Ruleset, text: str) -> Ruleset:
    """Raises `RulesError`, whose problems have their places."""
    document = _document(text)
    try:
        return load_rules(document, base=base)
    except RulesError as error:  # The loader calls it "mapping 1", which means nothing here.
        raise RulesError(Problem("", one.place, one.message) for one in error.problems) from None


@lru_cache(maxsize=8)
def box_from(game: str, text: str) -> Ruleset:
    """What `load_rules` makes of a file with this text, if there is any. Raises `RulesError`."""
    standard: Ruleset = game_named(game).standard
    if not text:
        return standard
    # A mapping may leave its format out, but the file that is downloaded may not.
    return load_rules({"format": None} | _document(text), base=standard)


def box_rules(visit: Visit, game: str) -> Ruleset:
    """The owner's box if one was entered, and else the bundled one. Raises `BrokenBox`."""
    try:
        return box_from(game, visit.stored.get(box_key(game), ""))
    except RulesError:
        raise BrokenBox(visit, game) from None
