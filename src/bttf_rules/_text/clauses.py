"""The clauses of `spec/`, read on first use."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from itertools import repeat
from pathlib import Path
from typing import NamedTuple

from attrs import asdict, evolve, frozen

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
    """The rulebook headings under which to look, in the clause's language."""
    reason: str | None = None
    other_reading: str | None = None
    option: str | None = None
    """The setting that switches to the other reading, and what it does."""
    nothing_to_compute: str | None = None
    """Why no program can check this clause, if none can."""
    see_also: tuple[str, ...] = ()
    """The ids of the clauses to read with it, most needed first."""
    cited_by: tuple[str, ...] = ()
    """The ids of the clauses whose `see_also` names it, in the order of the spec."""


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
        see_also=tuple(terms["See also"].split("; ")) if "See also" in terms else (),
    )


def _section(path: Path) -> Section:
    head, *labelled = _LABEL.split(path.read_text("utf-8"))
    title, _, introduction = head.strip().removeprefix("# ").partition("\n\n")
    clauses = map(_clause, labelled[::2], labelled[1::2], repeat(title))
    return Section(path.stem.partition("-")[2], title, introduction, tuple(clauses))


@cache
def sections(game: str) -> tuple[Section, ...]:
    found = [*map(_section, sorted((spec_folder() / game).glob("[0-9]*.md")))]
    citing: dict[str, list[str]] = defaultdict(list)
    for clause in (clause for section in found for clause in section.clauses):
        for cited in clause.see_also:
            citing[cited].append(clause.id)
    return tuple(
        s._replace(clauses=tuple(evolve(c, cited_by=tuple(citing[c.id])) for c in s.clauses))
        for s in found
    )


class Headings(NamedTuple):
    """A rulebook's headings in another language than English."""

    by_english: Mapping[str, str] = {}
    are_ours: bool = False
    """Whether we translated them, for want of a rulebook in that language."""


@cache
def headings(game: str, lang: str) -> Headings:
    if lang == "en":
        return Headings()
    table = tomllib.loads((spec_folder() / game / "headings.toml").read_text("utf-8"))[lang]
    return Headings(table["headings"], table["are-ours"])


@cache
def all_clauses(lang: str = "en") -> dict[str, Clause]:
    """Every clause by id, in the order of the spec."""
    games = sorted(folder.name for folder in spec_folder().iterdir() if folder.is_dir())
    return {
        clause.id: _translated(clause, game, lang)
        for game in games
        for section in sections(game)
        for clause in section.clauses
    }


def _translated(clause: Clause, game: str, lang: str) -> Clause:
    prose = ("title", "text", "section", "reason", "other_reading", "option", "nothing_to_compute")
    values = asdict(clause, recurse=False)
    values.update((key, translate(values[key], lang)) for key in prose if values[key])
    local = headings(game, lang).by_english
    values["rulebook"] = tuple(local.get(heading, heading) for heading in clause.rulebook)
    return Clause(**values)
