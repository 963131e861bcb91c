"""The rules file that a person is working on, what the library makes of it, and where it is kept.

Each draft is its TOML under `try/rule/ID`, and `try/open` holds the id of the one to reopen.
"""

import json
import time
from functools import cached_property
from hashlib import sha256

from attrs import frozen

from ..._engine.ruleset import FORMAT, Ruleset
from ..._formats.strict import Entry, Invalid
from ..._game import AnyGame
from ..._games import GAMES, game_named
from ..._text.errors import Problem, RulesError
from ..documents import document_of
from ..rulesets import box_rules, laid_over
from ..visit import Visit

OPEN, KEPT = "try/open", "try/rule/"
Key = tuple[str, str]
"""The table and the id of a rule or a card."""


def new_id() -> str:
    """Later drafts sort after earlier ones, and two tabs do not pick the same."""
    return str(time.time_ns())


def digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:16]


def read(text: str) -> Entry | None:
    try:
        return document_of(text)
    except Invalid:
        return None


def games_in(text: str) -> list[str]:
    return [game for game in GAMES if game in (read(text) or ())]


def entries_in(text: str, game: str) -> dict[Key, Entry]:
    section = (read(text) or {}).get(game)
    return {
        (name, id_): entry
        for name, table in (section.items() if isinstance(section, dict) else ())
        for id_, entry in (table.items() if isinstance(table, dict) else ())
        if isinstance(entry, dict)
    }


def title_of(text: str, game: str) -> str:
    """The name of its first house rule, or else of whatever comes first."""
    entries = sorted(entries_in(text, game).items(), key=lambda pair: pair[0][0] != "rule")
    return next((str(entry.get("name") or id_)[:80] for (_, id_), entry in entries), "")


@frozen(slots=False)
class Draft:
    visit: Visit
    id: str
    text: str
    asked_game: str = ""
    """Which game to take if the text has both, or neither."""

    @cached_property
    def game(self) -> AnyGame:
        named = games_in(self.text) or GAMES
        return game_named(self.asked_game if self.asked_game in named else named[0])

    @cached_property
    def base(self) -> Ruleset:
        return box_rules(self.visit, self.game.name)

    @cached_property
    def _loaded(self) -> Ruleset | RulesError:
        try:
            return laid_over(self.base, self.text)
        except RulesError as error:
            return error

    @property
    def rules(self) -> Ruleset | None:
        return self._loaded if isinstance(self._loaded, Ruleset) else None

    @property
    def problems(self) -> tuple[Problem, ...]:
        return self._loaded.problems if isinstance(self._loaded, RulesError) else ()

    @cached_property
    def entries(self) -> dict[Key, Entry]:
        return entries_in(self.text, self.game.name)

    @property
    def title(self) -> str:
        return title_of(self.text, self.game.name) or self.visit.say("Untitled")

    @property
    def file(self) -> str:
        """A pasted text may leave its format out, but a file may not."""
        has_format = not self.text or "format" in (read(self.text) or {"format": None})
        return self.text if has_format else f"format = {FORMAT}\n\n{self.text}"

    @property
    def mark(self) -> str:
        """It tells whether the menus on the page were drawn from this draft."""
        return digest(f"{self.game.name} {self.text}")

    @property
    def essence(self) -> str:
        """The same for two drafts that play alike, whatever their names, words and comments."""
        if not self.rules:
            return ""
        played = {
            key: {k: v for k, v in rule.items() if k not in ("name", "text")}
            for key, rule in self.rules._data.get("rule", {}).items()
        }
        return digest(json.dumps(self.rules._data | {"rule": played}, sort_keys=True))

    def keep(self) -> None:
        """From now on a reload opens this draft, and no longer the link that it came from."""
        self.visit.store(KEPT + self.id, self.text)
        self.visit.store(OPEN, self.id)
        if self.visit.request.link:
            self.visit.set_link("")


def kept(visit: Visit) -> dict[str, str]:
    """The text of each draft by its id, the latest first."""
    keys = sorted((key for key in visit.stored if key.startswith(KEPT)), reverse=True)
    return {key.removeprefix(KEPT): visit.stored[key] for key in keys}
