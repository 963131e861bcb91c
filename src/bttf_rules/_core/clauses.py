"""The clauses of `spec/`, read on first use."""

import re
from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from pathlib import Path

from attrs import frozen

GAMES = ("back-in-time", "dice-through-time")

_LABEL = re.compile(r"^\(([a-z0-9.-]+)\)=$", re.MULTILINE)


class Basis(StrEnum):
    """How far the rulebook settles a clause."""

    PRINTED = "printed"
    INFERRED = "inferred"
    RULING = "ruling"


@frozen
class Clause:
    """One rule of one game, in this project's words."""

    id: str
    title: str
    text: str
    section: str
    """The numbered section of the rules reference that holds it."""
    basis: Basis
    """Whether it is printed in the rulebook, inferred from it, or this project's ruling."""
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


def parse_section(text: str) -> Iterator[Clause]:
    head, *labelled = _LABEL.split(text)
    section = head.strip().splitlines()[0].removeprefix("# ")
    for clause_id, body in zip(labelled[::2], labelled[1::2], strict=True):
        title, paragraph, *entries = body.strip().split("\n\n")
        terms = dict(entry.split("\n: ", 1) for entry in entries)
        yield Clause(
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


@cache
def all_clauses() -> dict[str, Clause]:
    """Every clause by id, in the order of the spec."""
    files = [path for game in GAMES for path in sorted((spec_folder() / game).glob("[0-9]*.md"))]
    return {
        clause.id: clause for path in files for clause in parse_section(path.read_text("utf-8"))
    }
