"""The clauses of `spec/`, read on first use."""

import re
from enum import StrEnum
from functools import cache
from itertools import repeat
from pathlib import Path
from typing import NamedTuple

from attrs import asdict, frozen

from .catalogue import translate

_LABEL = re.compile(r"^\(([a-z0-9.-]+)\)=$", re.MULTILINE)


class Basis(StrEnum):
    """How far the rulebook settles a clause."""

    PRINTED = "printed"
    INFERRED = "inferred"
    RULING = "ruling"
    DEPARTURE = "departure"
    """The rulebook's words say otherwise. The clause's reason gives them, and why."""


@frozen
class Clause:
    """One rule of one game, in this project's words."""

    id: str
    title: str
    text: str
    section: str
    """The numbered section of the rules reference that holds it."""
    basis: Basis
    """Whether it is printed in the rulebook, inferred from it, a ruling or a departure from it."""
    rulebook: tuple[str, ...]
    """The rulebook headings under which to look."""
    reason: str | None = None
    other_reading: str | None = None
    option: str | None = None
    """The setting that switches to the other reading, and what it does."""
    nothing_to_compute: str | None = None
    """Why no program can check this clause, if none can."""


def spec_folder() -> Path:
    """The spec inside an installed package, or else the one of this checkout."""
    package = Path(__file__).parent.parent
    bundled = package / "_spec"
    return bundled if bundled.is_dir() else package.parent.parent / "spec"


class Section(NamedTuple):
    name: str
    """Its file's name, without the number."""
    title: str
    introduction: str
    clauses: tuple[Clause, ...]


def _clause(clause_id: str, body: str, section: str) -> Clause:
    title, paragraph, *entries = body.strip().split("\n\n")
    terms = dict(entry.split("\n: ", 1) for entry in entries)
    return Clause(
        id=clause_id,
        title=title.removeprefix("## "),
        text=paragraph,
        section=section,
        basis=Basis(terms["Basis"]),
        rulebook=tuple(terms["Rulebook"].split("; ")) if "Rulebook" in terms else (),
        reason=terms.get("Reason"),
        other_reading=terms.get("Other reading"),
        option=terms.get("Option"),
        nothing_to_compute=terms.get("Nothing to compute"),
    )


def _section(path: Path) -> Section:
    head, *labelled = _LABEL.split(path.read_text("utf-8"))
    title, _, introduction = head.strip().removeprefix("# ").partition("\n\n")
    clauses = map(_clause, labelled[::2], labelled[1::2], repeat(title))
    return Section(path.stem.partition("-")[2], title, introduction, tuple(clauses))


@cache
def sections(game: str) -> tuple[Section, ...]:
    return tuple(map(_section, sorted((spec_folder() / game).glob("[0-9]*.md"))))


@cache
def all_clauses(lang: str = "en") -> dict[str, Clause]:
    """Every clause by id, in the order of the spec. Rulebook headings stay in English."""
    games = sorted(folder.name for folder in spec_folder().iterdir() if folder.is_dir())
    english = [clause for game in games for section in sections(game) for clause in section.clauses]
    return {clause.id: _translated(clause, lang) for clause in english}


def _translated(clause: Clause, lang: str) -> Clause:
    prose = ("title", "text", "section", "reason", "other_reading", "option", "nothing_to_compute")
    values = asdict(clause, recurse=False)
    values.update((key, translate(values[key], lang)) for key in prose if values[key])
    return Clause(**values)
