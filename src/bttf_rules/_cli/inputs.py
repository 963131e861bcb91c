"""Checking what was typed, so that one run lists every mistake."""

import shlex
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

from .._api.rules_files import AnyRule, check_header, codes_of, read_document
from .._api.saves import content_of
from .._engine.abilities import HouseRule
from .._engine.fields import to_data
from .._engine.ruleset import FORMAT, Ruleset
from .._engine.state import State
from .._formats.loading import Codes, overlaid, problems_in
from .._formats.strict import Invalid
from .._games import GAMES, game_named
from .._presenting.words import TITLES
from .._text.errors import ArgumentError, FileError, Problem, SetupError
from .._text.phrases import quoted, slug, suggest
from ..lab._bots import BOTS
from ..lab._line_ups import Players, checked_seating
from .python_files import PythonFiles, file_of, is_python
from .saved_files import opened

_SHORT_NAMES = {game_named(name).short_name: name for name in GAMES}
_MOST_WORKERS = 256

Sections = dict[str, list[tuple[str, Mapping[str, object]]]]
"""For each game, the names of the files that have a section for it, with that section."""
PythonRules = dict[tuple[str, str], tuple[str, HouseRule]]
"""By game and id, each Python rule with the name of its file."""


class Inputs:
    """Collects mistakes, and raises them together at the end of its `with` block."""

    def __init__(self) -> None:
        self._problems: list[Problem] = []
        self._python: PythonRules = {}

    def __enter__(self) -> "Inputs":
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        if kind is None and self._problems:
            raise FileError(dict.fromkeys(self._problems))

    def refuse(self, where: str, message: str) -> None:
        self._problems.append(Problem(where, "", message))

    def at_least(self, option: str, value: int | None, least: int) -> None:
        if value is not None and value < least:
            self.refuse(option, f"must be at least {least}, not {quoted(value)}")

    def word(self, option: str, typed: str, known: Iterable[str]) -> str:
        """The known word that was typed, in any letter case, or else ""."""
        words = [str(word) for word in known]
        if slug(typed) in words:
            return slug(typed)
        self.refuse(option, f"{quoted(typed)} is not known{suggest(slug(typed), words)}")
        return ""

    def listed(self, option: str, typed: Sequence[str], example: str) -> list[str]:
        """The values of an option that may be repeated, or hold several with commas."""
        values = " ".join(typed).replace(",", " ").split()
        if typed and not values:
            self.refuse(option, f"needs at least one value, such as {example}")
        return values

    def game(self, option: str, typed: str) -> str:
        name = self.word(option, typed, [*GAMES, *_SHORT_NAMES])
        return _SHORT_NAMES.get(name, name)

    def bot(self, typed: str) -> str:
        return self.word("--bot", typed, BOTS)

    def difficulties(self, typed: Sequence[str], games: Iterable[str]) -> list[str]:
        names = [name for name in games if name] or GAMES
        known = [level for name in names for level in game_named(name).difficulties]
        if typed and not known:
            self.refuse("--difficulty", f"{TITLES[names[0]]} has no difficulty")
            return []
        return list(dict.fromkeys(self.word("--difficulty", one, known) for one in typed))

    def players(self, typed: Sequence[str] | None, rules: Ruleset) -> list[Players]:
        """The counts in order, and then the line-ups."""
        legal, counts, line_ups = sorted(rules.player_counts), set(), list[Players]()
        for value in typed or ():
            listed = self.listed("--players", [value], "2,3")
            if not listed or listed[0].lstrip("+-")[:1].isdecimal():
                counts |= {self._count(one, legal, rules.game) for one in listed}
                continue
            try:
                line_ups.append(checked_seating(rules, listed, None).line_up or ())
            except SetupError as error:
                self.refuse("--players", f"{TITLES[rules.game]}: {error}")
        return [*sorted(counts), *dict.fromkeys(line_ups)] or [*legal]

    def _count(self, typed: str, legal: list[int], game: str) -> int:
        with suppress(ValueError):
            if int(typed) in legal:
                return int(typed)
        takes = f"{TITLES[game]} takes {', '.join(map(str, legal))} players"
        self.refuse("--players", f"{takes}, not {quoted(typed)}")
        return 0

    def workers(self, workers: int | None, scheduler: str | None) -> None:
        if workers is not None and not 1 <= workers <= _MOST_WORKERS:
            self.refuse("--workers", f"must be from 1 to {_MOST_WORKERS}, not {quoted(workers)}")
        if workers is not None and scheduler is not None:
            self.refuse("--workers", "cannot go with --scheduler: a cluster has its own workers")

    def python(self, typed: Iterable[str] | None, needed: Sequence[str] = GAMES) -> list[HouseRule]:
        """Run the files of `--python`. Each must have a rule for one of the `needed` games.

        `sections` and `rules` then take these rules in too.
        """
        files, named = PythonFiles(), dict[AnyRule, str]()
        for one in typed or ():
            with self._collecting():
                rules = files.rules(one)
                named |= dict.fromkeys(rules, file_of(one))
                if not any(rule._ruleset.game in needed for rule in rules):
                    self.refuse(one, f"has no rule for {' or '.join(needed)}")
        for rule, file in named.items():
            try:
                entry = file, rule._house_rule()
            except ArgumentError as error:
                self.refuse(file, str(error))
                continue
            other, first = self._python.setdefault((rule._ruleset.game, rule.id), entry)
            if first is not entry[1]:
                self.refuse(file, f"another rule in {other} has the id {rule.id!r} too")
        return [rule for _, rule in self._python.values()]

    def sections(self, files: Iterable[str], needed: Sequence[str] = GAMES) -> Sections:
        """Read each file, which must have a section for one of the `needed` games."""
        found: Sections = {}
        for file in dict.fromkeys(files):
            if is_python(file):
                cure = f"to run it, pass --python {shlex.quote(file)}"
                self.refuse(file, f"is Python, and a rules file is never run; {cure}")
                continue
            with self._collecting():
                name, document = read_document(file)
                try:
                    check_header(document)
                except Invalid as error:
                    self._problems += problems_in(name, error)
                if type(document.get("format")) is int and document["format"] > FORMAT:
                    continue
                if needed and not any(game in document for game in needed):
                    self.refuse(name, f"has no section for {' or '.join(needed)}")
                for game in GAMES:
                    if isinstance(document.get(game), Mapping):
                        found.setdefault(game, []).append((name, document[game]))
        for (game, id), (file, rule) in self._python.items():
            if game in needed:
                found.setdefault(game, []).append((file, {"rule": {id: to_data(rule)}}))
        return found

    def some_sections(self, files: Sequence[str] | None, python: Sequence[str] | None) -> Sections:
        """For a command that has nothing to do without any."""
        if not (files or python):
            self.refuse("FILE", "is missing; name a rules file, or a Python one with --python")
        self.python(python)
        return self.sections(files or ())

    def rules(self, game: str, sections: Sections, base: Ruleset | None = None) -> Ruleset | None:
        """`base` or the standard rules with the game's sections over them, if those load."""
        schema, base = game_named(game).schema, base or game_named(game).standard
        with self._collecting():
            return overlaid(schema, base, sections.get(game, ()), self.codes(game))
        return None

    def position(self, file: str, game: str, python: Iterable[HouseRule]) -> State | None:
        with self._collecting():
            state = opened(file, content_of(file), State, python)
            if state.rules.game == game:
                return state
            self.refuse(file, f"is a game of {TITLES[state.rules.game]}, not of {TITLES[game]}")
        return None

    def codes(self, game: str) -> Codes:
        return codes_of(rule for (own, _), (_, rule) in self._python.items() if own == game)

    @contextmanager
    def _collecting(self) -> Iterator[None]:
        try:
            yield
        except FileError as error:
            self._problems += error.problems
